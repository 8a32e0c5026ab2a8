"""The generators that sheets are drawn from, by ids like `world` or `learn it surnames 300`."""

import json
import random
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import nonesuch
from bench.running import train
from nonesuch.core.pack import open_pack
from nonesuch.library.options import Where
from nonesuch.train.sources.any_list import read_list
from nonesuch.train.sources.packages import package_text

TRAINED = Path(".cache/blind")


@dataclass(frozen=True)
class Source:
    generator: nonesuch.NameGenerator
    real: list[tuple[str, str | None]]  # names, with their regions
    places: list[tuple[float, float, str]]  # where real names lie, with their regions
    folder: Path | None = None

    def where(self, part: str | None) -> Where:
        """A culture's parts are kinds, and those of the other packs are regions."""
        return {"kind": part} if self.generator.kinds else {"region": part or None}


def real_list(where: str, kind: str) -> list[str]:
    """GeoNames' `places` of a country, or Mimesis' `female`, `male` or `surnames`."""
    if kind == "places":
        return sorted(set(read_list(f"geonames:{where}")[0].names))
    people = json.loads(package_text("mimesis", f"datasets/{where}/person.json"))
    names = people["surnames"] if kind == "surnames" else people["names"][kind]
    return sorted(set(names["male"] if isinstance(names, dict) else names))


@cache
def source(identity: str, packs: Path | None = None) -> Source:
    """A pack's name, or `learn` or `train` with a list and how many of its names to take."""
    how, *list_ = identity.split()
    if not list_:
        pack = open_pack(packs / how if packs else how)
        names = pack.splits["train"]
        labels = [pack.manifest.regions[region].name for region in names.region_ids]
        places = [
            (*place, label) for place, label in zip(names.places.tolist(), labels, strict=True)
        ]
        real: list[tuple[str, str | None]] = list(zip(names.names, labels, strict=True))
        return Source(nonesuch.load(pack.folder), real, places, pack.folder)

    where, kind, count = list_
    whole = real_list(where, kind)
    taught = random.Random(identity).sample(whole, min(int(count), len(whole)))
    generator: nonesuch.NameGenerator
    if how == "learn":
        generator = nonesuch.learn(taught, base=packs and packs / "world")
    else:
        generator = nonesuch.load(trained(TRAINED / identity.replace(" ", "-"), taught))
    return Source(generator, [(name, None) for name in taught], [])


def trained(folder: Path, names: list[str]) -> Path:
    """By `nonesuch train`, with no options."""
    if not folder.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        folder.with_suffix(".txt").write_text("\n".join(names), "utf-8")
        train(folder.with_suffix(".txt"), folder)
    return folder
