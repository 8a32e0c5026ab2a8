"""What a visitor can ask of a pack with kinds: each kind of name, and whole people."""

from dataclasses import dataclass

from nonesuch.core.manifest import Manifest, RegionEntry

PLACE = "place"
PARTS_OF_A_PERSON = ("female", "male", "family")
USUAL_ORDER = (PLACE, "river", "mountain", *PARTS_OF_A_PERSON)
WHOLE_PEOPLE = {"person": {}, "woman": {"gender": "female"}, "man": {"gender": "male"}}


@dataclass(frozen=True)
class Choice:
    name: str
    options: dict[str, str]  # for the library
    is_whole_person: bool = False

    @property
    def names_people(self) -> bool:
        return self.is_whole_person or self.name in PARTS_OF_A_PERSON


def choices_of(manifest: Manifest) -> list[Choice]:
    """The first is the default."""
    kinds = manifest.kinds
    ordered = dict.fromkeys([*(kind for kind in USUAL_ORDER if kind in kinds), *kinds])
    choices = [Choice(kind, {"kind": kind}) for kind in ordered]
    if manifest.has_people:
        people = (name for name in WHOLE_PEOPLE if name not in kinds)
        choices += [Choice(name, WHOLE_PEOPLE[name], True) for name in people]
    return choices


def region_of(part: RegionEntry) -> str:
    """`Bayern` for `Bayern/river`, and none for `river`."""
    return part.name[: -len(part.kind) - 1] if part.kind else part.name
