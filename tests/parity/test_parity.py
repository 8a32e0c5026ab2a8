"""The built site's own JavaScript, run in Chromium, against PyTorch."""

import base64
import itertools
import random

import numpy as np
import pytest
import torch

from nonesuch.core.manifest import weights_file
from nonesuch.core.pack import SHIPPED, open_pack, shipped_packs
from nonesuch.export.weights import load_model, save_model
from nonesuch.train.models import ModelConfig, build_model
from nonesuch.train.models.conditions import Origins, condition_vectors

TOLERANCE = 1e-4
NAMES = 200
PRECISIONS = ("f32", "int8")
PACKS = {name: open_pack(SHIPPED / name) for name in shipped_packs()}

# A model comes from a pack of the site, through `load`, or as bytes.
LOGITS_IN_BROWSER = """async ({ code, pack, model, precision, bytes, names, places }) => {
    const [{ load }, { trace }, { createNetwork }, { readWeights }] = await Promise.all(
        ["index", "inspect", "model/network", "model/weights"].map(
            (name) => import(`${code}/${name}.js`)));
    const network = pack
        ? (await load(pack, { model, precision })).network
        : createNetwork(readWeights(Uint8Array.from(atob(bytes), (c) => c.charCodeAt(0))));
    const steps = names.flatMap((name, i) => trace(network, name, places[i]));
    const reader = new FileReader();
    reader.readAsDataURL(new Blob([Float32Array.from(steps.flatMap((step) => step.logits))]));
    await new Promise((resolve) => { reader.onload = resolve; });
    return reader.result.split(",")[1];
}"""


class Site:
    """An empty page beside the site's pages, which runs nothing but what a test imports."""

    def __init__(self, page, folder, url):
        self.page, self.folder, self.url = page, folder, url
        self.code = self.address("code/*/js")
        page.route("**/empty", lambda route: route.fulfill(content_type="text/html", body=""))
        page.goto(url + "empty")

    def address(self, pattern):
        (path,) = self.folder.glob(pattern)
        return self.url + path.relative_to(self.folder).as_posix()

    def error(self, model, names, given, /, **source):
        """The largest difference between a logit in the browser and in PyTorch."""
        places = [
            {"regions": [[row - 1, 1]] if row else [], "at": None if np.isnan(at[0]) else at}
            for row, at in zip(given.rows.tolist(), given.places.tolist(), strict=True)
        ]
        encoded = self.page.evaluate(
            LOGITS_IN_BROWSER, {"code": self.code, "names": names, "places": places, **source}
        )
        found = np.frombuffer(base64.b64decode(encoded), dtype=np.float32)
        expected = torch_logits(model, names, given).flatten().numpy()
        assert found.shape == expected.shape
        return np.abs(found - expected).max()

    def shipped_error(self, pack, model, precision, count=NAMES):
        (path,) = self.folder.glob(f"packs/{pack}/*/{weights_file(model, precision)}")
        network = load_model(path.read_bytes())  # int8 is compared on the same rounded weights
        real = [name for split in PACKS[pack].splits.values() for name in split.names]
        names = [max(real, key=len), *random.Random(0).sample(real, count - 1)]
        regions = 1 + torch.arange(count) % len(network.config.regions)
        given = Origins(torch.cat([regions, 0 * regions]), Origins.region(0, 2 * count).places)
        source = {"pack": self.address(f"packs/{pack}/*"), "model": model, "precision": precision}
        return self.error(network, names * 2, given, **source)


@pytest.fixture
def site(page, site_dir, site_url):
    return Site(page, site_dir, site_url)


@torch.no_grad()
def torch_logits(model, names, given):
    """[every position of every name, alphabet]"""
    ids = {letter: index for index, letter in enumerate(model.config.alphabet)}
    logits = {}
    for length in set(map(len, names)):
        some = [index for index, name in enumerate(names) if len(name) == length]
        letters = torch.tensor([[0, *map(ids.get, names[index])] for index in some])
        conditions = condition_vectors(model, given[torch.tensor(some)])[:, None]
        logits |= dict(zip(some, model(letters, conditions), strict=True))
    return torch.cat([logits[index] for index in range(len(names))])


def random_model(architecture, chance):
    """Sizes are odd as often as even, so that every leftover row and column is exercised."""
    width, heads = chance.randint(1, 21), chance.randint(1, 3)
    sizes = {"embedding": chance.randint(1, 12)}
    if architecture == "transformer":
        sizes = {
            "embedding": width,
            "layers": chance.randint(1, 3),
            "heads": heads,
            "attention": heads * chance.randint(1, 6),
            "mlp": chance.randint(1, 20),
            "window": chance.randint(1, 5),
            "positions": chance.randint(1, 30),
        }
    config = ModelConfig(
        architecture,
        alphabet=["", *chance.sample("abcdeßİı -𠮷横Ж", chance.randint(1, 12))],
        regions=[f"region {index}" for index in range(chance.randint(0, 4))],
        anchors=[random_point(chance) for _ in range(chance.randint(1, 6))],
        spread=chance.uniform(0.02, 1),
        width=width,
        **sizes,
    )
    model = build_model(config)
    generator = torch.Generator().manual_seed(chance.getrandbits(32))
    for parameter in model.parameters():
        parameter.data.normal_(std=0.25, generator=generator)
    return model


def random_point(chance):
    return chance.uniform(-90, 90), chance.uniform(-180, 180)


@pytest.mark.parametrize("precision", PRECISIONS)
@pytest.mark.parametrize(
    ("pack", "model"), [(name, model) for name in PACKS for model in PACKS[name].manifest.models]
)
def test_shipped_models(site, pack, model, precision):
    assert site.shipped_error(pack, model, precision) < TOLERANCE


@pytest.mark.parametrize("architecture", ["rnn", "gru", "transformer"])
def test_random_models_with_regions_and_points(site, architecture):
    chance = random.Random(architecture)
    for precision in PRECISIONS * 3:
        content = save_model(random_model(architecture, chance), precision)
        model = load_model(content)
        config = model.config
        lengths = [64, *(chance.randint(0, 12) for _ in range(NAMES - 1))]
        names = ["".join(chance.choices(config.alphabet[1:], k=length)) for length in lengths]
        given = Origins(
            torch.tensor([chance.randint(0, len(config.regions)) for _ in names]),
            torch.tensor(
                [chance.choice([random_point(chance), (np.nan, np.nan)]) for _ in names],
                dtype=torch.float64,
            ),
        )
        error = site.error(model, names, given, bytes=base64.b64encode(content).decode())
        assert error < TOLERANCE, config


HIDDEN_N = "reset[i] * fromHidden[2 * W + i]"
BIAS_N = "weights.hidden.bias[2 * W + i]"
MISTAKES = {
    "reset before the multiply": (
        "gru",
        HIDDEN_N,
        f"dot(weights.hidden.weight[2 * W + i], h.map((x, j) => x * reset[j]))"
        f" + reset[i] * {BIAS_N}",
    ),
    "b_hn outside the reset": ("gru", HIDDEN_N, f"{HIDDEN_N} + (1 - reset[i]) * {BIAS_N}"),
    "z reversed": (
        "gru",
        "(1 - update[i]) * candidate[i] + update[i] * h[i]",
        "update[i] * candidate[i] + (1 - update[i]) * h[i]",
    ),
    "attention unscaled": ("transformer", " / Math.sqrt(size)", ""),
}


@pytest.mark.parametrize("mistake", MISTAKES)
def test_a_plausible_mistake_is_caught(site, mistake):
    model, right, wrong = MISTAKES[mistake]
    (path,) = site.folder.glob("code/*/js/forward.js")
    source = path.read_text(encoding="utf-8")
    assert source.count(right) == 1
    body = source.replace(right, wrong)
    site.page.route(
        "**/forward.js", lambda route: route.fulfill(content_type="text/javascript", body=body)
    )
    assert site.shipped_error("germany", model, "f32", count=5) > 10 * TOLERANCE


@torch.no_grad()
def test_blends_points_and_accents_through_the_public_interface(site):
    pack = PACKS["germany"]
    model = load_model(pack.read(weights_file(pack.manifest.default_model, "int8")))
    config, table = model.config, model.conditions.weight
    row = {name: 1 + index for index, name in enumerate(config.regions)}
    coast = [54.2, 9.0]
    at_coast = condition_vectors(model, Origins(torch.tensor([0]), torch.tensor([coast]).double()))[
        0
    ]
    blend = 0.7 * table[row["Bayern"]] + 0.3 * table[row["Sachsen"]]
    places = [
        ({"region": "Saarland"}, table[row["Saarland"]]),
        ({"region": {"Bayern": 7, "Sachsen": 3}}, blend),
        ({"at": coast}, at_coast),
        ({"region": {"Bayern": 7, "Sachsen": 3}, "at": coast}, (blend + at_coast) / 2),
    ]
    voices = [{"accent": a, "temperature": t} for a, t in [(-1, 1), (0, 0.6), (1, 1), (3, 1.4)]]
    cases = list(itertools.product(["", "Ober", "Bad Kleinb"], places, voices))
    found = site.page.evaluate(
        """async ({ code, pack, requests }) => {
            const towns = await (await import(`${code}/index.js`)).load(pack);
            return requests.map(([prefix, options]) => towns.next(prefix, options));
        }""",
        {
            "code": site.code,
            "pack": site.address("packs/germany/*"),
            "requests": [[prefix, where | voice] for prefix, (where, _), voice in cases],
        },
    )
    for (prefix, (_, condition), voice), bars in zip(cases, found, strict=True):
        letters = torch.tensor([[0, *map(config.alphabet.index, prefix)]] * 2)
        logits = model(letters, torch.stack([condition, table[0]])[:, None])[:, -1]
        here, anywhere = logits.log_softmax(dim=-1)
        scores = here + voice["accent"] * (here - anywhere)
        scores[here.exp() < pack.manifest.sampling.floor * here.exp().max()] = -torch.inf
        expected = (scores / voice["temperature"]).softmax(dim=-1)
        chances = {bar["letter"]: bar["probability"] for bar in bars}
        assert [chances[letter] for letter in config.alphabet] == pytest.approx(
            expected.tolist(), abs=TOLERANCE
        )
