"""The npm package as a stranger gets it: installed outside the checkout, following the docs."""

import base64
import csv
import gzip
import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
TOOLS = ROOT / "node_modules/.bin"
MANUAL = (ROOT / "docs/library.md").read_text(encoding="utf-8")
STRICT_CSP = "default-src 'none'; script-src 'self'; connect-src 'self'; worker-src 'self'"
WEBPACK = f"""
    require({json.dumps(str(ROOT / "node_modules/webpack"))})(
        {{ mode: "production", entry: "./main.js", performance: false }},
        (error, stats) => console.log(error ?? stats.toString("errors-warnings")),
    );"""
RESOLVE = ROOT / "node_modules/@rollup/plugin-node-resolve/dist/cjs/index.js"
BUNDLERS = {
    "esbuild": [TOOLS / "esbuild", "main.js", "--bundle", "--format=esm", "--outdir=dist"],
    "rollup": [TOOLS / "rollup", "main.js", "--plugin", RESOLVE, "--dir", "dist"],
    "webpack": ["node", "--input-type=commonjs", "--eval", WEBPACK],
    "vite": [TOOLS / "vite", "build", "--base", "./"],
}


def examples(language):
    found = re.findall(rf"^```{language}\n(.*?)^```", MANUAL, re.MULTILINE | re.DOTALL)
    assert found
    return found


def run(folder, *command, given=None, status=0):
    done = subprocess.run(command, cwd=folder, input=given, capture_output=True, encoding="utf-8")
    assert done.returncode == status, done.stdout + done.stderr
    return done.stderr if status else done.stdout


def install(folder, source):
    (folder / "package.json").write_text('{ "type": "module" }')
    cache = f"--cache={folder}/.cache"
    run(folder, "npm", "install", "--offline", "--no-audit", "--no-fund", cache, source)
    return folder


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    folder = tmp_path_factory.mktemp("game")
    run(ROOT, "npm", "pack", f"--cache={folder}/.cache", "--pack-destination", folder)
    return install(folder, *folder.glob("*.tgz"))


@pytest.fixture(scope="module")
def game_from_git(tmp_path_factory):
    """From a copy of the working tree, so that edits count before they are committed."""
    repository = tmp_path_factory.mktemp("repository")
    for folder in ("js", "packs/germany"):
        shutil.copytree(ROOT / folder, repository / folder)
    for file in ("package.json", ".gitignore", ".gitattributes"):
        shutil.copy(ROOT / file, repository)
    settings = ["user.name=test", "user.email=test@example.org", "commit.gpgsign=false"]
    git = ["git", *(part for setting in settings for part in ("-c", setting))]
    for command in (["init"], ["add", "."], ["commit", "-m", "Release"]):
        run(repository, *git, *command)
    return install(tmp_path_factory.mktemp("game"), f"git+{repository.as_uri()}")


def title_once_set(page, url):
    page.goto(url)
    page.wait_for_selector("title", state="attached")
    return page.title()


def test_the_committed_build_is_current(tmp_path):
    run(ROOT, "node", "scripts/dist.js", tmp_path)

    def unzipped(found):  # another zlib may choose other bytes for the same file
        return gzip.decompress(base64.b64decode(found[1]))

    fresh, committed = (
        {
            path.relative_to(folder): re.sub(rb'"(H4sI[^"]+)"', unzipped, path.read_bytes())
            for path in folder.rglob("*.*")
        }
        for folder in (tmp_path, ROOT / "js/dist")
    )
    stale = [path for path in fresh | committed if fresh.get(path) != committed.get(path)]
    assert not stale, "Run `npm run dist`."


def test_the_package_carries_the_terms_of_what_it_holds(game):
    installed = game / "node_modules/nonesuch"
    declared = json.loads((installed / "package.json").read_text())["license"].split(" AND ")
    assert (ROOT / "LICENSE").read_text() in (installed / "js/dist/nonesuch.js").read_text("utf-8")
    assert (installed / "LICENSE").is_file()
    for manifest in installed.glob("packs/**/manifest.json"):
        terms = {path.name for path in manifest.parent.glob("LICEN*")}
        assert terms == {
            p.name for p in (ROOT / manifest.parent.relative_to(installed)).glob("LICEN*")
        }
        assert "LICENSE-NOTICES.txt" in terms
        for source in json.loads(manifest.read_bytes())["sources"]:
            assert set(source["licence"].split(" AND ")) <= set(declared)


def test_no_script_runs_on_install():
    package = json.loads((ROOT / "package.json").read_text())
    assert not [name for name in package["scripts"] if re.search("build|prep|install", name)]
    assert "dependencies" not in package


@pytest.fixture(scope="module")
def imported_bytes(game):
    entry = 'export { load } from "nonesuch";'
    bundle = run(game, TOOLS / "esbuild", "--bundle", "--minify", "--format=esm", given=entry)
    return len(gzip.compress(bundle.encode()))


@pytest.mark.xfail(strict=True, reason="with the proofreader and cultures, it is 18 KB")
def test_what_a_game_imports_is_at_most_16_kb(imported_bytes):
    assert imported_bytes <= 16 * 1024


def test_what_a_game_imports_does_not_grow(imported_bytes):
    assert imported_bytes <= 18_700


@pytest.mark.parametrize("example", examples("js"), ids=lambda code: str(len(code)))
def test_the_manuals_examples_run(game, example):
    run(game, "node", "--input-type=module", given=example)


def test_an_imported_pack_runs_in_node(game):
    run(
        game,
        "node",
        "--input-type=module",
        given="const document = {};" + examples("js bundled")[0],
    )


def test_the_manuals_commands_run(game):
    table, blend, usage = (run(game, *line.split()) for line in examples("sh")[0].splitlines())
    assert len({row["name"] for row in csv.DictReader(table.splitlines())}) == 1000
    assert [len(name) <= 10 for name in blend.splitlines()] == [True] * 10
    assert "--ends-with" in usage


def test_the_command_line_excludes_and_explains(game):
    nonesuch = [game / "node_modules/.bin/nonesuch", "germany", "--seed", "1"]
    names = json.loads(run(game, *nonesuch, "--format", "json"))
    (game / "taken.txt").write_text("\r\n".join(names[:4]), encoding="utf-8-sig")
    assert run(game, *nonesuch, "-n", "6", "--exclude", "taken.txt").splitlines() == names[4:]
    complaint = run(game, *nonesuch, "--region", "Bayren", status=1)
    assert re.fullmatch(r"nonesuch: .*Nearest: Bayern.*\n", complaint)


def test_a_git_install_runs_in_node(game_from_git):
    run(game_from_git, "node", "--input-type=module", given=examples("js")[0])


@pytest.mark.parametrize("bundler", BUNDLERS)
def test_a_bundle_holds_one_pack_and_no_path_and_runs(game, bundler, page, serve):
    folder = game / bundler
    folder.mkdir()
    (folder / "main.js").write_text(examples("js bundled")[0])
    (folder / "index.html").write_text('<script type="module" src="main.js"></script>')
    (folder / "dist").mkdir()
    shutil.copy(folder / "index.html", folder / "dist")
    done = subprocess.run(BUNDLERS[bundler], cwd=folder, capture_output=True, encoding="utf-8")
    assert not done.returncode, done.stdout + done.stderr
    assert not re.search("warn|externalized|doesn't exist|\\(!\\)", done.stdout + done.stderr, re.I)

    built = [path for path in folder.glob("dist/**/*.*") if path.suffix != ".html"]
    bundle = "".join(path.read_text("utf-8") for path in built)
    pack = (ROOT / "js/dist/packs/germany.js").stat().st_size
    assert pack < len(bundle) < pack + 150_000
    assert game.name not in bundle and "file:///" not in bundle
    expected = run(ROOT, "node", "js/bin/nonesuch.js", "germany", "-n", "1", "--seed", "7")
    assert title_once_set(page, serve(folder / "dist")) == expected.strip()


def test_vite_adds_another_model_from_a_git_install(game_from_git, page, serve):
    (game_from_git / "index.html").write_text("""<script type="module">
        import { load } from "nonesuch";
        import germany from "nonesuch/germany";
        import url from "nonesuch/packs/germany/gru-fast.int8.safetensors?url";
        const more = { ...germany, "gru-fast.int8.safetensors": url };
        document.title = (await load(more, { model: "gru-fast" })).name();
    </script>""")
    run(game_from_git, *BUNDLERS["vite"])
    assert title_once_set(page, serve(game_from_git / "dist"))[0].isupper()


def test_the_script_tag(game, page, serve):
    (game / "classic.html").write_text(examples("html")[0])
    assert title_once_set(page, serve(game) + "classic.html")[0].isupper()


def test_a_worker_under_a_strict_csp(game, page, serve):
    (game / "strict.html").write_text('<script src="start.js"></script>')
    (game / "start.js").write_text("""
        new Worker("worker.js", { type: "module" }).onmessage = ({ data }) => {
            document.title = data;
        };""")
    (game / "worker.js").write_text("""
        import { load } from "./node_modules/nonesuch/js/index.js";
        postMessage((await load("germany")).name({ seed: 1 }));""")

    def add_policy(route):  # a worker takes its policy from its own response
        response = route.fetch()
        headers = {"content-type": response.headers["content-type"]}
        route.fulfill(
            body=response.body(), headers=headers | {"content-security-policy": STRICT_CSP}
        )

    page.context.route(re.compile(r"strict\.html|worker\.js"), add_policy)
    expected = run(game, game / "node_modules/.bin/nonesuch", "germany", "-n", "1", "--seed", "1")
    assert title_once_set(page, serve(game) + "strict.html") == expected.strip()


def test_the_types_accept_good_calls_and_refuse_bad_ones(game):
    (game / "typed.ts").write_text("""
        import { cultures, learn, load, NonesuchError, type NameOptions } from "nonesuch";
        import type { Person } from "nonesuch";
        import germany from "nonesuch/germany";

        const options: NameOptions = { at: [54.2, 9], exclude: new Set(["Ulm"]) };
        const towns = await load(germany, { precision: "f32" });
        const names: string[] = towns.names(20, options);
        const loss: number = (await learn(names)).score("Ulm").loss;
        const { given, family, full }: Person = towns.person({ gender: "female", ascii: true });
        const first: string | undefined = cultures[0] ?? towns.kinds[0];
        // @ts-expect-error
        towns.person({ kind: "river" });
        const isOurs = (error: unknown) => error instanceof NonesuchError && error.names?.length;
        // @ts-expect-error
        towns.name({ endswith: "itz" });
    """)
    run(game, TOOLS / "tsc", "--noEmit", "--strict", "--module", "nodenext", "typed.ts")
