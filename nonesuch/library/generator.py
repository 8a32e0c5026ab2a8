"""`load`, `learn` and `restore`, and the generators that they return."""

from collections.abc import Iterable
from typing import Any, Literal, Unpack

from nonesuch.core.locations import PackSource, fetcher
from nonesuch.library.options import (
    LetterChance,
    NameOptions,
    Person,
    PersonOptions,
    RegionChance,
    Score,
    Verdict,
    Voice,
    Where,
)
from nonesuch.library.session import OnProgress, Session


class NameGenerator:
    """Invents names, and reports what its model thinks. Threads may share one."""

    def __init__(self, session: Session) -> None:
        self._session = session

    @property
    def kinds(self) -> list[str]:
        return list(self._session.about["kinds"])

    @property
    def regions(self) -> list[str]:
        return list(self._session.about["regions"])

    def name(self, **options: Unpack[NameOptions]) -> str:
        return self.names(1, **options)[0]

    def names(self, count: int, **options: Unpack[NameOptions]) -> list[str]:
        """All distinct."""
        names: list[str] = self._session.call("names", count, options=options)
        return names

    def person(self, **options: Unpack[PersonOptions]) -> Person:
        return self.people(1, **options)[0]

    def people(self, count: int, **options: Unpack[PersonOptions]) -> list[Person]:
        """Of distinct full names."""
        return [Person(**row) for row in self._session.call("people", count, options=options)]

    def next(self, prefix: str = "", **options: Unpack[Voice]) -> list[LetterChance]:
        """The chance of each next letter, likeliest first."""
        return [LetterChance(**row) for row in self._session.call("next", prefix, options=options)]

    def score(self, name: str, **options: Unpack[Where]) -> Score:
        score = self._session.call("score", name, options=options)
        return Score(score["loss"], [LetterChance(**row) for row in score["letters"]])

    def locate(self, name: str) -> list[RegionChance]:
        """Where a name sounds at home, likeliest first."""
        return [RegionChance(**row) for row in self._session.call("locate", name)]

    def proofread(self, name: str, **options: Unpack[Where]) -> Verdict:
        """What the proofreader thinks of a name."""
        return Verdict(**self._session.call("proofread", name, options=options))

    def is_known(self, name: str) -> bool:
        """Whether it is on the pack's lists of real names."""
        return bool(self._session.call("isKnown", name))


class LoadedGenerator(NameGenerator):
    @property
    def manifest(self) -> dict[str, Any]:
        """As docs/pack-format.md describes it."""
        return dict(self._session.about["manifest"])


class LearnedGenerator(NameGenerator):
    def save(self) -> str:
        """Text that `restore` opens, in Python or in JavaScript."""
        return str(self._session.call("save"))


def load(
    source: PackSource,
    *,
    model: str | None = None,
    precision: Literal["int8", "f32"] | None = None,
    on_progress: OnProgress | None = None,
) -> LoadedGenerator:
    """One model of a pack: a shipped one's name, a folder, a URL, or the files by name."""
    options = {"model": model, "precision": precision}
    return LoadedGenerator(Session("load", options, fetch=fetcher(source), on_progress=on_progress))


def learn(
    names: Iterable[str], *, base: PackSource | None = None, on_progress: OnProgress | None = None
) -> LearnedGenerator:
    """The style of 20 to 50,000 names, in any script. `base` is where the world pack is."""
    listed = list(names) if isinstance(names, Iterable) and not isinstance(names, str) else names
    fetch = fetcher(base or "world")
    return LearnedGenerator(Session("learn", listed, fetch=fetch, on_progress=on_progress))


def restore(saved: str) -> LearnedGenerator:
    """Open what `save` gave."""
    return LearnedGenerator(Session("restore", saved))
