"""What goes on each sheet: names as the library delivers them, with default options."""

import json
import subprocess
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Unpack

from bench.blind.lists import Source, source
from bench.blind.sheets import Line
from bench.peers import contestants
from nonesuch import NameOptions, cultures
from nonesuch.core.pack import open_pack

ROW = 300  # names
GERMAN = "Places in Germany"
ENDINGS = ("büttel", "ingen", "itz", "ow", "rode", "hausen", "bach", "by", "leben", "scheid")
KINDS = {
    "place": "towns and villages",
    "female": "women's first names",
    "male": "men's first names",
    "family": "family names",
    "river": "rivers",
    "mountain": "mountains",
}
# The proofreader was fitted on none of these.
TRAINED = {
    "train PT places 1000": "Places in Portugal",
    "train RO places 3000": "Places in Romania",
    "train CZ places 2000": "Places in Czechia",
    "train nl surnames 1000": "Dutch family names",
    "train is male 1500": "Icelandic men's first names",
    "train en female 2000": "English women's first names",
}
LEARNED = {
    "learn fi surnames 60": "Finnish family names",
    "learn IT places 60": "Places in Italy",
    "learn no male 100": "Norwegian men's first names",
    "learn NL places 100": "Places in the Netherlands",
    "learn sv surnames 200": "Swedish family names",
    "learn uk surnames 150": "Ukrainian family names",
    "learn it female 300": "Italian women's first names",
    "learn PL places 500": "Places in Poland",
    "learn GB places 1000": "Places in the United Kingdom",
    "learn cs surnames 300": "Czech family names",
}


@dataclass(frozen=True)
class Drawing:
    chance: Random
    packs: Path | None

    def source(self, identity: str) -> Source:
        return source(identity, self.packs)

    def names(self, identity: str, count: int, **options: Unpack[NameOptions]) -> list[str]:
        options["seed"] = self.chance.getrandbits(32)
        return self.source(identity).generator.names(count, **options)

    def lines(
        self, row: str, heading: str, identity: str, names: list[str], region: str | None = None
    ) -> Iterator[Line]:
        """The names, and half as many real ones."""
        real = sorted({name for name, home in self.source(identity).real if region in (None, home)})
        half = min(len(real), int(len(names) / 2 + self.chance.random()))
        for kind, some in (("invented", names), ("real", self.chance.sample(real, half))):
            yield from (Line(row, heading, identity, region or "", name, kind) for name in some)

    def countries(self) -> list[str]:
        """The largest first."""
        homes = Counter(str(home) for _, home in self.source("world").real)
        return [country for country, count in homes.most_common() if count >= 10]

    def by_country(self, row: str, countries: list[str], each: int) -> Iterator[Line]:
        for country in countries:
            names = self.names("world", each, region=country)
            yield from self.lines(row, f"Places in {country}", "world", names, country)


def germany(draw: Drawing) -> Iterator[Line]:
    states = draw.source("germany").generator.regions
    return german_rows(
        draw,
        {
            "anywhere": draw.names("germany", ROW),
            "by state": [name for s in states for name in draw.names("germany", 19, region=s)],
        },
    )


def germany_at_points(draw: Drawing) -> Iterator[Line]:
    towns = draw.source("germany")
    points = [at[:2] for at in draw.chance.sample(towns.places, ROW)]
    script = Path(__file__).parents[1] / "quiz.js"
    dealt = subprocess.check_output(["node", str(script), str(towns.folder), "400"]).splitlines()
    cards = (card for line in dealt for card in json.loads(line)["cards"])
    fakes = sorted({card["name"] for card in cards if not card["real"]})
    return german_rows(
        draw,
        {
            "at a point": [draw.names("germany", 1, at=at)[0] for at in points],
            "the quiz's fakes": draw.chance.sample(fakes, ROW),
        },
    )


def germany_constrained(draw: Drawing) -> Iterator[Line]:
    models = draw.chance.sample([name for name, _ in draw.source("germany").real], ROW // 3)
    return german_rows(
        draw,
        {
            "with an ending": [
                name for end in ENDINGS for name in draw.names("germany", 30, ends_with=end)
            ],
            "like a real name": [n for like in models for n in draw.names("germany", 3, like=like)],
        },
    )


def germany_late(draw: Drawing) -> Iterator[Line]:
    return german_rows(draw, {"the last 300 of 20,000": draw.names("germany", 20_000)[-ROW:]})


def german_rows(draw: Drawing, rows: dict[str, list[str]]) -> Iterator[Line]:
    for row, names in rows.items():
        yield from draw.lines(row, GERMAN, "germany", names)


def peers(draw: Drawing, each: int = 150) -> Iterator[Line]:
    """Under one heading, so that the reader cannot tell whose a name is."""
    pack = open_pack(draw.source("germany").folder or "germany")
    for contestant in contestants.FILES:
        asked = contestants.ask(contestant, pack, 2 * each, draw.chance.getrandbits(32)).names
        yield from draw.lines(contestant, GERMAN, "germany", list(dict.fromkeys(asked))[:each])


def world_largest(draw: Drawing) -> Iterator[Line]:
    return draw.by_country("the 40 largest countries", draw.countries()[:40], 15)


def world_others(draw: Drawing) -> Iterator[Line]:
    asked = ["Iceland", "Ireland"]
    others = [country for country in draw.countries()[40:] if country not in asked]
    yield from draw.by_country("20 others", asked + draw.chance.sample(others, 18), 15)
    for latitude, longitude, country in draw.chance.sample(draw.source("world").places, 300):
        names = draw.names("world", 1, at=(latitude, longitude))
        yield from draw.lines("at a point", f"Places in {country}", "world", names, country)


def turkish(draw: Drawing) -> Iterator[Line]:
    for region, whose in (("female", "women's "), ("male", "men's "), (None, "")):
        names = draw.names("turkish", 110, region=region)
        yield from draw.lines(
            "first names", f"Turkish {whose}first names", "turkish", names, region
        )


def own_lists(lists: dict[str, str], each: int) -> Callable[[Drawing], Iterator[Line]]:
    def lines(draw: Drawing) -> Iterator[Line]:
        for identity, heading in lists.items():
            row = "places" if "places" in identity else "people"
            yield from draw.lines(row, heading, identity, draw.names(identity, each))

    return lines


def culture(name: str, each: int = 100) -> Callable[[Drawing], Iterator[Line]]:
    def lines(draw: Drawing) -> Iterator[Line]:
        identity = f"cultures/{name}"
        generator = draw.source(identity).generator
        manifest = open_pack(identity).manifest
        title = manifest.title["en"]
        if not manifest.language:
            title += " (a people in a fantasy game)"
        for kind in generator.kinds:
            names = draw.names(identity, each, kind=kind)
            yield from draw.lines(kind, f"{title}: {KINDS[kind]}", identity, names, kind)

    return lines


SHEETS = {
    "germany": germany,
    "germany-at-points": germany_at_points,
    "germany-constrained": germany_constrained,
    "germany-late": germany_late,
    "peers": peers,
    "world-largest": world_largest,
    "world-others": world_others,
    "turkish": turkish,
    "train": own_lists(TRAINED, 60),
    "learn": own_lists(LEARNED, 40),
} | {f"cultures/{name}": culture(name) for name in cultures}
