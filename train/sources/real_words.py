"""What a source has beyond its list, and must never be offered as invented."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from nonesuch.core.folding import fold
from nonesuch.core.namelist import Source
from nonesuch.train.models.counting import CountingModel

_ORDER = 4


@dataclass(frozen=True)
class RealWords:
    known: Sequence[str]  # real names for certain
    famous: Sequence[str] = ()  # known to everybody, so that a near miss reads as a misprint
    avoid: Sequence[str] = ()  # for the Bloom filter, where each costs a byte
    avoid_licence: str | None = None
    languages: Mapping[str, list[str]] = field(default_factory=dict)  # by region, if they differ
    sources: Sequence[Source] = ()  # those that the list does not credit already


def surprises(words: Iterable[str], names: Iterable[str]) -> dict[str, float]:
    """−log of the chance that a model of `names` invents each word, by folded key.

    Leaves out the names themselves, and words with a letter that no name has.
    """
    keys = {fold(name) for name in names}
    letters = set("".join(keys))
    folded = {fold(word) for word in set(words)} - keys - {""}
    candidates = sorted(filter(letters.issuperset, folded))
    if not candidates:
        return {}
    model = CountingModel(sorted(keys), ["", *sorted(letters)], _ORDER)
    return dict(zip(candidates, model.surprises(candidates).tolist(), strict=True))


def within_reach(words: Iterable[str], names: Iterable[str]) -> list[str]:
    """The words that a beginning and an end of `names` make together, as the guide does."""
    marked = {f"^{fold(name)}$" for name in names}
    heads = {name[:end] for name in marked for end in range(len(name))}
    tails = {name[start:] for name in marked for start in range(len(name))}

    def is_spliced(word: str) -> bool:
        return any(word[: at + 2] in heads and word[at:] in tails for at in range(len(word) - 1))

    return [word for word in words if is_spliced(f"^{fold(word)}$")]


def likeliest(surprise_of: dict[str, float], count: int) -> list[str]:
    return sorted(sorted(surprise_of, key=surprise_of.__getitem__)[:count])


def most_name_like(words: Iterable[str], names: Iterable[str], count: int) -> list[str]:
    """The words that a model of `names` is likeliest to invent. The rest are not worth a byte."""
    return likeliest(surprises(words, names), count)
