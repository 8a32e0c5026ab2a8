"""Checked names and next-letter chances from a pack, for `nonesuch sample` and `play`."""

import difflib
import unicodedata
from functools import cache

import torch
from pydantic import ValidationError

from nonesuch.core.errors import NonesuchError, option_error
from nonesuch.core.manifest import Sampling, weights_file
from nonesuch.core.pack import Pack
from nonesuch.export.checks import Checks, fold
from nonesuch.export.weights import load_model
from nonesuch.train.lists.casing import lower, title
from nonesuch.train.models import ANYWHERE, MARK, NameModel
from nonesuch.train.models.conditions import Origins
from nonesuch.train.models.sampling import AT_ONCE, Reader, draw, sampling_chances

PATIENCE = 4_000  # samples in a row that may all be refused


class Inventor:
    def __init__(self, pack: Pack, seed: int | None) -> None:
        self.pack, self.manifest, self.checks = pack, pack.manifest, Checks(pack)
        self.sampling = pack.manifest.sampling
        self.region = ANYWHERE  # a row of the condition table
        self.random = torch.Generator()
        self.random.manual_seed(self.random.seed() if seed is None else seed % 2**63)
        self.model = cache(self.load)

    def load(self, name: str) -> NameModel:
        file = weights_file(name, "int8")
        return load_model(self.pack.read(file), file)

    def set(self, **settings: float | str | None) -> None:
        changed = {key: value for key, value in settings.items() if value is not None}
        try:
            self.sampling = Sampling.model_validate(dict(self.sampling) | changed)
        except ValidationError as error:
            raise option_error(error) from error

    def find_region(self, wanted: str | None) -> int:
        if not wanted:
            return ANYWHERE
        regions = self.manifest.regions
        for spelled in (str, fold):  # an exact match wins
            for row, region in enumerate(regions, 1):
                if spelled(wanted) in (spelled(region.name), spelled(region.code or region.name)):
                    return row
        if not regions:
            raise NonesuchError(f"{self.manifest.name} has no regions.")
        names = {fold(region.name): region.name for region in regions}
        nearest = [names[key] for key in difflib.get_close_matches(fold(wanted), names, cutoff=0)]
        raise NonesuchError(f"there is no region {wanted!r}. The nearest: {', '.join(nearest)}.")

    def spell_prefix(self, model: NameModel, prefix: str) -> list[int]:
        """As letter numbers. Text typed in one case gets the casing that is likeliest."""
        typed, language = unicodedata.normalize("NFC", prefix).lstrip(), self.manifest.language
        numbers = {letter: number for number, letter in enumerate(model.config.alphabet)}
        if len(typed) > self.manifest.lengths[1]:
            raise NonesuchError(
                f"the prefix is longer than the longest name, {self.manifest.lengths[1]} letters."
            )
        spellings = [typed, title(typed, language), lower(typed, language)]
        known = [[numbers[c] for c in text] for text in spellings if set(text) <= numbers.keys()]
        if not known:
            strangers = (c for c in typed if not {c, lower(c, language)} & numbers.keys())
            stranger = next(strangers, next(c for c in typed if c not in numbers))
            raise NonesuchError(f"{self.manifest.name} has no letter {stranger!r}.")
        if not (typed.islower() or typed.isupper()):
            return known[0]

        def surprise(letters: list[int]) -> float:
            given, random = Origins.region(ANYWHERE, 1), torch.Generator()
            (spelled,) = draw(model, given, random, prefix=letters, longest=len(letters))
            return spelled.surprise

        return min(known, key=surprise)

    def names(self, model_name: str, count: int, prefix: str, allow_real: bool) -> list[str]:
        model = self.model(model_name)
        letters = self.spell_prefix(model, prefix)
        shortest, longest = self.manifest.lengths
        sampling = self.sampling
        if self.region == ANYWHERE:
            sampling = sampling.model_copy(update={"accent": 0})
        found: dict[str, str] = {}
        refused, size = 0, 64
        while len(found) < count:
            if refused > PATIENCE:
                raise NonesuchError(
                    f"found only {len(found)} of {count} names: the rest were real, repeated or "
                    "offensive. Ask for fewer, shorten the prefix or raise the temperature."
                )
            given = Origins.region(self.region, size)
            for sample in draw(model, given, self.random, sampling, letters, longest + 1):
                name, refused = sample.name, refused + 1
                is_real = self.checks.may_be_real(name) or sample.surprise < sampling.min_surprise
                if (
                    shortest <= len(name) <= longest
                    and fold(name) not in found
                    and (allow_real or not is_real)
                    and is_well_formed(name)
                    and not self.checks.is_blocked(name)
                ):
                    found[fold(name)], refused = name, 0
            size = min(2 * size, AT_ONCE)
        return list(found.values())[:count]

    @torch.no_grad()
    def next_letters(self, model_name: str, prefix: str) -> list[tuple[str, float]]:
        """The chances that the next letter is drawn with, likeliest first."""
        model = self.model(model_name)
        reader = Reader(model, Origins.regions(torch.tensor([self.region, ANYWHERE])))
        for letter in (MARK, *self.spell_prefix(model, prefix)):
            here, anywhere = reader.step(torch.tensor([letter, letter]))
        chances = sampling_chances(here, anywhere, self.sampling).tolist()
        return sorted(zip(model.config.alphabet, chances, strict=True), key=lambda pair: -pair[1])


def is_well_formed(name: str) -> bool:
    """No space or hyphen at either end, or next to another."""
    return all(name.replace("-", " ").split(" "))
