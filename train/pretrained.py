"""The shipped `world` models, made to fit another list: they already know how names go."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property

import torch
from anyascii import anyascii
from torch import Tensor

from nonesuch.core.manifest import Architecture, weights_file
from nonesuch.core.namelist import Source
from nonesuch.core.pack import AVOID, BLOCKED, KNOWN, Pack
from nonesuch.train.data.corpus import Corpus, mean_loss
from nonesuch.train.data.split import name_key
from nonesuch.train.hardware import fast_arithmetic
from nonesuch.train.models import ANYWHERE, ModelConfig, NameModel, build_model
from nonesuch.train.models.conditions import Origins

# For each kind of network, the one to start from. All of them teach along with the largest.
STARTS: dict[Architecture, str] = {"gru": "gru", "transformer": "transformer-small"}
TEACHER = "transformer-large"
CREDITED_FOR = "the models of the world pack, which training started from"
LETTER_TABLES = ("letters.weight", "output.weight", "output.bias")
COUNTRIES_TRIED, NAMES_TRIED = 60, 20


class World:
    def __init__(self, pack: Pack, load_model: Callable[[bytes], NameModel]) -> None:
        self.pack, self.load_model = pack, load_model

    def model(self, name: str) -> NameModel:
        return self.load_model(self.pack.read(weights_file(name, "f32")))

    @cached_property
    def trained_keys(self) -> set[str]:
        return {latin_key(name) for name in self.pack.splits["train"].names}

    def saw(self, name: str) -> bool:
        """In any spelling or script: a model that has read `Moskva` has an edge on `Москва`."""
        return latin_key(name) in self.trained_keys

    @property
    def credit(self) -> list[Source]:
        """The sources of the weights, without those that serve only the checks."""
        return [
            replace(source, used_for=CREDITED_FOR)
            for source in self.pack.manifest.sources
            if not any(word in source.used_for for word in (AVOID, BLOCKED, KNOWN, "check"))
        ]

    def nearest_country(self, names: list[str]) -> int:
        """The row of the condition table under which the names are least surprising."""
        model, regions = self.model(STARTS["gru"]), self.pack.manifest.regions
        alphabet = model.config.alphabet
        some = [spelled_in(alphabet, name) for name in names[:: 1 + len(names) // NAMES_TRIED]]
        corpus = Corpus.of(some, alphabet)
        largest = sorted(range(len(regions)), key=lambda region: -regions[region].names)
        rows = [ANYWHERE, *(1 + region for region in largest[:COUNTRIES_TRIED])]
        with fast_arithmetic(torch.device("cpu")):
            losses = [mean_loss(model, corpus, Origins.region(row, len(some))) for row in rows]
        return rows[losses.index(min(losses))]

    def adapted(self, name: str, vocabulary: ModelConfig, country: int) -> NameModel:
        """The model for other letters and regions, all of which start out as that country."""
        model = self.model(name)
        weights = dict(model.state_dict())
        mapping = letter_mapping(vocabulary.alphabet, model.config.alphabet)
        weights |= {table: mapping @ weights[table] for table in LETTER_TABLES}
        weights["letters.weight"] += weights["conditions.weight"][country]
        config = replace(
            model.config,
            alphabet=vocabulary.alphabet,
            regions=vocabulary.regions,
            anchors=vocabulary.anchors,
            spread=vocabulary.spread,
        )
        weights["conditions.weight"] = torch.zeros(config.condition_rows, config.embedding)
        adapted = build_model(config)
        adapted.load_state_dict(weights)
        return adapted.eval()


def latin_key(name: str) -> str:
    return name_key(anyascii(name) or name)


def spelled_in(alphabet: list[str], text: str) -> str:
    """Letters that the alphabet lacks are transliterated, or else left out."""
    latin = "".join(letter if letter in alphabet else anyascii(letter) for letter in text)
    return "".join(letter for letter in latin if letter in alphabet)


def letter_mapping(ours: list[str], theirs: list[str]) -> Tensor:
    """[ours, theirs] Each of our letters is the mean of those that spell it: ж of z and h."""
    mapping = torch.zeros(len(ours), len(theirs))
    for row, letter in enumerate(ours):
        spelling = [letter] if letter in theirs else list(spelled_in(theirs, letter)) or theirs
        for each in spelling:
            mapping[row, theirs.index(each)] += 1 / len(spelling)
    return mapping
