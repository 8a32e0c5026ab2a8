"""The build: what it writes, what it leaves alone, and what a stranger's pack cannot make it do."""

import errno
import re
import select
import shlex
import subprocess
import sys
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from nonesuch.core.errors import NonesuchError
from nonesuch.core.pack import SHIPPED, open_pack, shipped_packs
from nonesuch.site_src.assets import LIBRARY
from nonesuch.site_src.build import INVENTORY, build_site, site_contents
from nonesuch.site_src.settings import Settings
from tests.support.tampering import tamper

REPOSITORY = Path(__file__).parents[2]
HANG_GUARD = 120
NONESUCH = [sys.executable, "-c", "from nonesuch.cli.app import main; main()"]


def snapshot(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


@pytest.fixture
def site(pack, tmp_path):
    build_site([open_pack(pack)], tmp_path / "site")
    return tmp_path / "site"


def test_the_library_is_copied_as_it_is(site_dir):
    (built,) = site_dir.glob("code/*/js")
    modules = {path.relative_to(LIBRARY): path.read_bytes() for path in LIBRARY.rglob("*.js")}
    assert snapshot(built) == {
        p: modules[p]
        for p in modules
        if p.parts[0] not in ("bin", "dist", "python") or p.name == "cultures.js"
    }


def test_every_link_is_relative_and_leads_to_a_file(site_dir):
    pages = set(site_dir.rglob("*.html")) - {site_dir / "404.html"}
    assert site_dir / "de" / "world" / "quiz.html" in pages
    for page in pages:
        html = page.read_text("utf-8")
        links = re.findall(r'<(\w+) [^>]*?(?:href|src)="([^"#]+)', html)
        assert {tag for tag, _ in links} == {"a", "link", "script"}, page
        for tag, address in links:
            if tag == "a" and address.startswith("http"):
                continue
            target = page.parent / address / ("index.html" if address.endswith("/") else "")
            assert target.resolve().is_relative_to(site_dir) and target.is_file(), (page, address)
        assert re.search(r'<meta name="description" content=".{40,}">', html), page


def test_a_build_is_reproducible_and_new_data_gets_a_new_folder(pack):
    first = site_contents([open_pack(pack)])
    assert site_contents([open_pack(pack)]) == first
    tamper(pack, {"notes.txt": b"other\n"})
    second = site_contents([open_pack(pack)])
    assert not [name for name in first.keys() & second.keys() if name.startswith("packs/")]
    assert first["sw.js"] != second["sw.js"]


def test_the_preview_picture_is_absolute_once_the_address_is_known(pack):
    contents = site_contents([open_pack(pack)], "https://example.org/towns")
    html = contents["de/turkish/quiz.html"].decode()
    (path,) = re.findall(r'og:image" content="https://example.org/towns/([^"]+)', html)
    assert contents[path].startswith(b"\x89PNG")


def test_a_folder_of_other_files_is_refused_and_kept(pack, tmp_path):
    (tmp_path / "thesis").mkdir()
    (tmp_path / "thesis" / "index.html").write_text("mine")
    before = snapshot(tmp_path)
    for out in (tmp_path / "thesis", tmp_path / "thesis" / "index.html", pack):
        with pytest.raises(NonesuchError, match="--out"):
            build_site([open_pack(pack)], out)
    assert snapshot(tmp_path) == before


def test_a_rebuild_drops_its_own_old_files_and_keeps_everybody_elses(pack, site):
    (site / ".git" / "refs").mkdir(parents=True)
    (site / "CNAME").write_text("example.org")
    (site / "de" / "turkish" / "notes.txt").write_text("mine")
    tamper(pack, name="renamed")
    build_site([open_pack(pack)], site)
    assert [path.name for path in (site / "packs").iterdir()] == ["renamed"]
    assert snapshot(site / "de" / "turkish") == {Path("notes.txt"): b"mine"}
    assert (site / "CNAME").read_text() == "example.org" and (site / ".git" / "refs").is_dir()


def test_a_full_disk_leaves_the_earlier_site(pack, site, monkeypatch):
    before, write, room = snapshot(site.parent), Path.write_bytes, iter(range(5))

    def write_until_full(path, content):
        if next(room, None) is None:
            raise OSError(errno.ENOSPC, "No space left on device")
        return write(path, content)

    monkeypatch.setattr(Path, "write_bytes", write_until_full)
    with pytest.raises(OSError, match=f"No space.*{site.name}.*html"):
        build_site([open_pack(pack)], site, "https://example.org/")
    assert snapshot(site.parent) == before


def test_a_site_works_at_every_moment_of_a_rebuild(pack, tmp_path, monkeypatch):
    site, settings, renamed = tmp_path / "site", Settings(languages=["en"], views=["invent"]), []
    build_site([open_pack(pack)], site, settings=settings)
    tamper(pack, {"notes.txt": b"other\n"})
    expected = site_contents([open_pack(pack)], settings=settings)

    def checked(change):
        def check_and_change(path, *target, **options):
            for page in site.rglob("index.html"):
                (folder,) = set(re.findall(r'"url":"([^"]+)"', page.read_text("utf-8")))
                published = open_pack(page.parent / folder)
                assert all((published.folder / name).exists() for name in published.manifest.files)
            renamed.extend(target)
            return change(path, *target, **options)

        return check_and_change

    for change in ("replace", "unlink"):
        monkeypatch.setattr(Path, change, checked(getattr(Path, change)))
    build_site([open_pack(pack)], site, settings=settings)
    assert renamed[-1] == site / "index.html"
    assert snapshot(site) == {Path(name): content for name, content in expected.items()}


def test_a_killed_build_leaves_the_earlier_pages_and_the_next_one_tidies_up(pack, site):
    before = snapshot(site)
    die_before_the_first_page = (
        "import os, sys; from nonesuch.cli.app import main; sys.addaudithook(lambda event, args: "
        "event == 'os.rename' and str(args[1]).endswith('.html') and os.kill(os.getpid(), 9)); "
        "main()"
    )
    command = [sys.executable, "-c", die_before_the_first_page, "site", "germany", "--out", site]
    assert subprocess.run(command, timeout=HANG_GUARD).returncode == -9
    after = snapshot(site)
    assert [path for path in before if after[path] != before[path]] == [Path(INVENTORY)]
    build_site([open_pack(pack)], site)
    assert snapshot(site) == before


def test_a_site_is_updated_from_within_and_survives_a_clone_on_windows(pack, site, monkeypatch):
    site.chmod(0o750)
    monkeypatch.chdir(site)
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.org"]
    subprocess.run([*git, "init", "--quiet"], check=True, timeout=HANG_GUARD)
    tamper(pack, {"notes.txt": b"other\n"})
    build_site([open_pack(pack)], Path())
    for step in ("add -A", "commit -qm Publish", "clone -qc core.autocrlf=true . ../clone"):
        subprocess.run([*git, *step.split()], check=True, timeout=HANG_GUARD)
    assert site.stat().st_mode & 0o777 == 0o750
    clone = site.parent / "clone"
    assert b"\r\n" in (clone / "index.html").read_bytes()
    for folder in (*site.glob("packs/*/*/"), *site.glob("learner/*/")):
        assert snapshot(clone / folder.relative_to(site)) == snapshot(folder)


def test_a_site_carries_and_links_the_terms_of_what_it_holds(site_dir):
    def linked(page):
        links = re.findall(r'href="([^"]+)"[^>]*rel="license"', page.read_text("utf-8"))
        return {(page.parent / link).read_bytes() for link in links}

    for name in shipped_packs():
        page = site_dir / "en" / name / "about.html"
        terms = {path for pack in (name, "world") for path in (SHIPPED / pack).glob("LICEN*")}
        assert linked(page) == {path.read_bytes() for path in (*terms, REPOSITORY / "LICENSE")}
        for source in open_pack(name).manifest.sources:
            for licence in source.licence.split(" AND "):
                assert f"https://spdx.org/licenses/{licence}.html" in page.read_text("utf-8")


def test_only_plain_licence_texts_are_published_from_beside_a_pack(pack, tmp_path):
    for name in ("COPYING", "LICENSE.html", "LICENCE-invoice.pdf", "notices.txt", "../secret"):
        (pack / name).write_text("extra")
    (pack / "NOTICE").symlink_to(tmp_path / "secret")
    contents = site_contents([open_pack(pack)], settings=Settings(views=["quiz"]))
    (extra,) = (name for name, content in contents.items() if content == b"extra")
    assert extra.endswith("/COPYING.txt") and extra.encode() in contents["index.html"]


def test_a_strangers_pack_adds_no_markup_and_no_page_of_its_own(pack):
    attack = "</script><script>alert(1)</script>{{ 6 * 7 }}{0.__class__}\"'"
    source = {"name": attack, "url": "javascript:alert(1)", "licence": attack, "used_for": attack}
    files = {"page.html": b"<script></script>", "script.js": b"0", "picture.svg": b"<svg/>"}
    tamper(pack, files, title={"en": attack}, language=attack, sources=[source], licence=attack)
    contents = site_contents([open_pack(pack)])
    assert not [name for name in contents if name.endswith(tuple(files))]
    assert b"{{ 6 * 7 }}" in contents["about.html"]
    for name, content in contents.items():
        if name.endswith(".html"):
            assert b"<script>alert" not in content and b"javascript:" not in content, name


@pytest.mark.parametrize("name", ["../secret.txt", "/secret.txt", ".hidden.txt"])
def test_a_pack_cannot_name_a_path(pack, name):
    original = (pack / "manifest.json").read_bytes()
    for changes in ({"name": name}, {"files": {name: {"bytes": 0, "crc32": 0}}}):
        (pack / "manifest.json").write_bytes(original)
        tamper(pack, **changes)
        with pytest.raises(NonesuchError, match="not a pack manifest"):
            site_contents([open_pack(pack)])


def test_a_pack_cannot_publish_a_file_by_linking_to_it(pack, tmp_path):
    tamper(pack, {"extra.txt": b"secret"})
    (pack / "extra.txt").rename(tmp_path / "secret.txt")
    (pack / "extra.txt").symlink_to(tmp_path / "secret.txt")
    with pytest.raises(NonesuchError, match="is a link"):
        site_contents([open_pack(pack)])


def test_bad_input_is_named(pack):
    with pytest.raises(NonesuchError, match="Two of the packs are called turkish"):
        site_contents([open_pack(pack), open_pack("turkish")])
    with pytest.raises(NonesuchError, match="https://example"):
        site_contents([open_pack(pack)], "example.org")
    tamper(pack, {"results.json": b'{"models": 3}'})
    with pytest.raises(NonesuchError, match=r"results\.json is malformed"):
        site_contents([open_pack(pack)])


def test_the_commands_in_the_deploying_guide_build_and_serve_a_site(pack, tmp_path):
    guide = (REPOSITORY / "docs" / "deploying.md").read_text("utf-8")
    (tmp_path / "site.toml").write_text(
        re.search(r"```toml\n(.+?)```", guide, re.DOTALL)[1], "utf-8"
    )
    (tmp_path / "logo.svg").write_text("<svg/>")
    build, serve, own, publish, update = map(shlex.split, re.findall(r"(?m)^nonesuch (.+)", guide))
    without_torch = [*NONESUCH[:2], "import sys; sys.modules['torch'] = None; " + NONESUCH[2]]
    for arguments in (build, own, publish):
        subprocess.run([*without_torch, *arguments], cwd=tmp_path, check=True, timeout=HANG_GUARD)
    subprocess.run(
        [*without_torch, *update], cwd=tmp_path / "my-site", check=True, timeout=HANG_GUARD
    )

    (tmp_path / "secret.txt").write_text("not part of the site")
    command = [*NONESUCH, *serve, "--port", "0", "--no-browser"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert select.select([server.stdout], [], [], HANG_GUARD)[0]
            address = urlsplit(re.search(r"http\S+", server.stdout.readline())[0])
            assert address.hostname == "127.0.0.1"
            for path, status in {"/": 200, "/quiz.html": 200, "/../secret.txt": 404}.items():
                connection = HTTPConnection(address.netloc, timeout=HANG_GUARD)
                connection.request("GET", path)
                assert connection.getresponse().status == status
                connection.close()
        finally:
            server.terminate()


def test_a_long_list_gets_an_even_sample_for_the_quiz(site_dir):
    (germany,) = (open_pack(folder) for folder in site_dir.glob("packs/germany/*"))
    rows, sample = (germany.read(name).splitlines() for name in ("names.tsv", "sample.tsv"))
    assert sample[0] == rows[0] and set(sample) < set(rows) and 3000 < len(sample) <= 6001
    assert {row.split(b"\t")[1] for row in sample} == {row.split(b"\t")[1] for row in rows}
