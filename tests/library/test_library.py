import asyncio
import multiprocessing
import pickle
import random
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from textwrap import dedent

import numpy as np
import pytest
from faker import Faker

import nonesuch
from nonesuch.core.locations import SHIPPED
from nonesuch.faker import Provider
from tests.support.node import ROOT, node

REQUESTS = [
    {"seed": 7, "region": "Bayern", "ends_with": "ing"},
    {"seed": "ö𠮷", "at": (54.2, 9.0), "accent": 2, "temperature": 0.8, "min_distance": 3},
    {"seed": 1.5, "region": {"SN": 1, "BY": 2}, "starts_with": "bad ", "min_length": 12},
    {"seed": 0, "like": "Rosenheim", "block": ["dorf"], "max_length": 12, "allow_real": True},
    {"seed": 2, "contains": "ö", "min_surprise": 14, "exclude": ["Aach"]},
]


@pytest.fixture(scope="module")
def towns():
    return nonesuch.load("germany")


def in_node(code, given=None):
    prelude = (
        'import { learn, load, restore } from "./js/index.js"; const towns = await load("germany");'
    )
    return node(prelude + code, given)


def test_a_seed_gives_nodes_names(towns):
    camel = [
        {re.sub("_(.)", lambda m: m[1].upper(), key): value for key, value in options.items()}
        for options in REQUESTS
    ]
    expected = in_node("answer(given.map((options) => towns.names(30, options)))", camel)
    assert [towns.names(30, **options) for options in REQUESTS] == expected


def test_every_method_of_the_javascript_generator_is_there_and_agrees(towns):
    methods, chances, score, homes = in_node(
        """answer([Object.keys(towns).filter((key) => typeof towns[key] === "function"),
        towns.next("Ober", { region: "BY" }), towns.score("Görlitz"), towns.locate("Görlitz")])"""
    )
    assert all(hasattr(towns, re.sub("([A-Z])", r"_\1", name).lower()) for name in methods)
    assert [row._asdict() for row in towns.next("Ober", region="BY")] == chances
    assert towns.score("Görlitz").loss == score["loss"]
    assert [row._asdict() for row in towns.locate("Görlitz")] == homes
    assert (towns.is_known("gorlitz"), towns.is_known("Görlatz\ud800")) == (True, False)


def test_every_option_of_the_javascript_generator_is_typed():
    options = node(
        'import { NAME_OPTIONS } from "./js/generate/options.js"; answer(Object.keys(NAME_OPTIONS))'
    )
    snake = {re.sub("([A-Z])", r"_\1", option).lower() for option in options}
    assert snake == nonesuch.NameOptions.__annotations__.keys()


def test_a_learned_style_passes_between_the_languages(towns):
    names = towns.names(60, seed=1)
    learned = nonesuch.learn(iter(names))
    saved, fresh, restored = in_node(
        """const own = await learn(given.names);
        const both = [own, restore(given.saved)];
        answer([own.save(), ...both.map((style) => style.names(9, { seed: 1 }))])""",
        {"names": names, "saved": learned.save()},
    )
    assert learned.names(9, seed=1) == fresh == restored == nonesuch.restore(saved).names(9, seed=1)


def test_callbacks_steer_as_they_do_in_javascript(towns):
    draws = random.Random(0)
    numbers = [draws.random() for _ in range(50_000)]
    expected = in_node(
        """let at = 0;
        const accept = (name) => !name.includes("e");
        answer(towns.names(5, { random: () => given[at++], accept }))""",
        numbers,
    )
    tape = iter(numbers)
    assert towns.names(5, random=tape.__next__, accept=lambda name: "e" not in name) == expected


def test_accept_may_use_the_generator_and_may_fail(towns):
    def is_bavarian(name):
        return towns.locate(name)[0].region == "Bayern"

    before = towns.names(3, seed=1)
    assert all(map(is_bavarian, towns.names(3, seed=1, accept=is_bavarian)))
    with pytest.raises(ZeroDivisionError):
        towns.name(accept=lambda name: 1 / 0)
    assert towns.names(3, seed=1) == before


@pytest.mark.parametrize("kind", [list, set, np.array, iter])
def test_exclude_may_grow_and_shrink(towns, kind):
    first = towns.names(4, seed=1)
    for count in (1, 2, 3, 0, 2):
        assert towns.name(seed=1, exclude=kind(first[:count])) == first[count]


def test_numbers_arrive_whole(towns):
    assert towns.names(np.int64(2), seed=np.int64(3)) == towns.names(2, seed="3")
    assert towns.names(2, seed=2**64) != towns.names(2, seed=2**64 + 1)
    assert towns.name(seed=1, max_length=float("inf"), at=np.array([50.0, 9.0]))


@pytest.mark.parametrize(
    ("options", "code", "detail", "message"),
    [
        ({"end_with": "a"}, "option", {"option": "end_with"}, '"end_with". Did you mean ends'),
        ({"min_length": 9, "max_length": 3}, "option", {"option": "min_length"}, "max_length is"),
        ({"exclude": "Aach"}, "option", {"option": "exclude"}, "exclude must be"),
        ({"exclude": [["Aach"]]}, "option", {"option": "exclude"}, "made of strings"),
        ({"exclude": [3]}, "option", {"option": "exclude"}, "made of strings"),
        ({"seed": object()}, "option", {"option": "seed"}, "seed must be"),
        ({"random": lambda: "x"}, "option", {"option": "random"}, "from 0 up to 1"),
        ({"region": "maxLength"}, "region", {}, 'no region "maxLength"'),
        ({"starts_with": "Ж"}, "letter", {"letter": "Ж", "option": "starts_with"}, "starts_with"),
        ({"at": (0, 0)}, "off-map", {}, "far off"),
    ],
)
def test_an_error_has_its_code_and_speaks_python(towns, options, code, detail, message):
    with pytest.raises(nonesuch.NonesuchError, match=re.escape(message)) as raised:
        towns.name(**options)
    error = pickle.loads(pickle.dumps(raised.value))
    assert (error.code, {key: getattr(error, key) for key in detail}) == (code, detail)


def test_a_pack_comes_from_anywhere_and_is_checked(towns, serve):
    folder = SHIPPED / "germany"
    files = {path.name: path.read_bytes() for path in folder.iterdir()}
    progress = []
    for source in (folder, folder / "manifest.json", serve(folder), files):
        loaded = nonesuch.load(source, on_progress=lambda *sizes: progress.append(sizes))
        assert loaded.name(seed=1) == towns.name(seed=1)
        assert progress[-1][0] == progress[-1][1] > 100_000
    later = re.sub(rb'"format":\d+', b'"format":99', files["manifest.json"])
    for code, source in [
        ("download", "no-such-pack"),
        ("download", serve(folder) + "nothing"),
        ("download", {"manifest.json": files["manifest.json"]}),
        ("damaged", files | {"known.txt": b""}),
        ("damaged", files | {"manifest.json": b"\xff"}),
        ("version", files | {"manifest.json": later}),
        ("option", 3),
    ]:
        with pytest.raises(nonesuch.NonesuchError) as raised:
            nonesuch.load(source)
        assert raised.value.code == code


def test_threads_and_event_loops_may_share_a_generator():
    async def load():
        return nonesuch.load("turkish")

    with ThreadPoolExecutor(1) as pool:  # the main thread may be running Playwright's loop
        people = pool.submit(asyncio.run, load()).result()
    expected = [people.names(5, seed=seed, exclude=[str(seed)]) for seed in range(40)]
    with ThreadPoolExecutor(8) as pool:
        names = pool.map(lambda seed: people.names(5, seed=seed, exclude=[str(seed)]), range(40))
        assert list(names) == expected


@pytest.fixture
def output_of(tmp_path):
    """What a program prints. It must exit, and without a complaint."""

    def run(program):
        (tmp_path / "main.py").write_text(dedent(program))
        command = [sys.executable, "-W", "ignore::DeprecationWarning", "-X", "utf8", "main.py"]
        done = subprocess.run(
            command, cwd=tmp_path, capture_output=True, encoding="utf-8", timeout=120
        )
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout.strip()

    return run


@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_another_process_gives_the_same_names_and_all_exit_cleanly(towns, method, output_of):
    program = f"""
        import multiprocessing, os, sys, threading, nonesuch
        if __name__ == "__main__":
            towns = nonesuch.load("germany")
            with multiprocessing.get_context("{method}").Pool(1) as pool:
                print(pool.apply(towns.name, kwds={{"seed": 1}}), flush=True)
            if "{method}" == "fork":
                if not os.fork():
                    sys.exit(not towns.name())
                assert os.wait()[1] == 0
            threading.Thread(target=towns.names, args=[900_000], daemon=True).start()
            nonesuch.load("turkish").name()
            assert not {{"torch", "numpy", "pydantic"}} & sys.modules.keys()
        """
    assert output_of(program) == towns.name(seed=1)


def test_neither_ctrl_c_nor_exit_waits_for_a_long_call(towns, output_of):
    program = """
        import signal, threading, nonesuch
        signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it
        towns = nonesuch.load("germany")
        try:
            threading.Timer(0.1, signal.raise_signal, [signal.SIGINT]).start()
            towns.names(900_000)
        except KeyboardInterrupt:
            print(towns.name(seed=1))

        is_asked, never = threading.Event(), threading.Event()
        options = {"accept": lambda name: is_asked.set() or never.wait()}
        threading.Thread(target=towns.name, kwargs=options, daemon=True).start()
        is_asked.wait()
        """
    assert output_of(program) == towns.name(seed=1)


def test_a_thread_that_is_older_than_the_engine_may_load_and_drop_a_generator(towns, output_of):
    program = """
        import nonesuch
        from concurrent.futures import ThreadPoolExecutor
        from nonesuch.library.worker import WORKER
        with ThreadPoolExecutor(1) as pool:
            pool.submit(int).result()
            kept = nonesuch.load("turkish")
            print(pool.submit(lambda: nonesuch.load("germany").name(seed=1)).result())
        while len(WORKER.opened) > 1:
            kept.name()
        """
    assert output_of(program) == towns.name(seed=1)


def test_the_provider_follows_fakers_seed(towns):
    def names(seed):
        fake = Faker()
        fake.add_provider(Provider)
        fake.seed_instance(seed)
        return [fake.invented_name(pack, ends_with="ing") for pack in ("germany", towns, towns)]

    assert names(1) == names(1) != names(2)
    assert len({name for name in names(1) if name.endswith("ing")}) == 3


def test_the_manuals_examples_run():
    examples = re.findall(
        r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text("utf-8"), re.S
    )
    assert len(examples) >= 4
    for example in examples:
        exec(example, {})
