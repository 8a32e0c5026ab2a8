"""The files of a pack, as bytes."""

import json
import re
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from typing import Any

import numpy as np
import torch
from anyascii import anyascii

from nonesuch.core.manifest import (
    FORMAT,
    PRECISIONS,
    Counting,
    Kind,
    Manifest,
    Person,
    RegionEntry,
    Sampling,
    weights_file,
)
from nonesuch.core.namelist import NO_REGION, NameList, Source
from nonesuch.export.aliases import aliases, elsewhere
from nonesuch.export.checks import build_checks
from nonesuch.export.proofreading import Leanings, exceptions, proofreading
from nonesuch.export.weights import load_model, save_model
from nonesuch.train.data.corpus import Corpus
from nonesuch.train.data.neighbours import landmarks, lenders, names_by_region
from nonesuch.train.data.split import Splits
from nonesuch.train.models import NameModel
from nonesuch.train.models.conditions import Origins
from nonesuch.train.runner import Trained

Files = dict[str, bytes]


@dataclass(frozen=True)
class About:
    """What a list does not say about itself. What is not set keeps the value that a pack has."""

    title: dict[str, str] | None = None
    kind: Kind | None = None
    licence: str | None = None
    sampling: Sampling | None = None
    person: Person | None = None
    sources: list[Source] = field(default_factory=list)
    known: list[str] = field(default_factory=list)  # further real names
    hashes: set[int] = field(default_factory=set)  # of those that a pack knew before
    avoid: list[str] = field(default_factory=list)  # words that may well be real names
    avoid_licence: str | None = None
    block: list[str] = field(default_factory=list)
    leanings: Leanings = field(default_factory=dict)  # of the proofreader
    famous: list[str] = field(default_factory=list)  # no invented name is one edit from these
    languages: dict[str, list[str]] = field(default_factory=dict)  # by region, the main one first


def as_json(value: Any) -> bytes:
    """With six decimals, which is more than any figure here means."""
    rounded = json.loads(json.dumps(value), parse_float=lambda text: round(float(text), 6))
    return json.dumps(rounded, ensure_ascii=False, separators=(",", ":")).encode() + b"\n"


def names_file(splits: Splits) -> bytes:
    headings = ["name", "region", "latitude", "longitude", "count", "split"]
    headings += ["note"] if any(names.notes for names in splits.sides.values()) else []
    lines = ["\t".join(headings)]
    for side, names in splits.sides.items():
        columns = names.cells(digits=10) | {"split": [side] * len(names)}
        lines += map("\t".join, zip(*(columns[heading] for heading in headings), strict=True))
    return "\n".join([*lines, ""]).encode()


def lengths_of(names: Iterable[str]) -> tuple[int, int]:
    lengths = list(map(len, names))
    return min(lengths, default=1), max(lengths, default=1)


def describe(title: str, splits: Splits, about: About, order: int) -> tuple[Manifest, Files]:
    """The manifest and check files of a pack that has no models yet."""
    train, sides = splits.train, splits.sides.values()
    names = [name for side in sides for name in side.names]
    region_ids = np.concatenate([side.region_ids for side in sides])
    sizes = np.bincount(region_ids[region_ids != NO_REGION], minlength=len(train.regions))
    lengths = {
        kind: lengths_of(name for side in sides for name in side.of_kind(kind).names)
        for kind in {region.kind for region in train.regions} - {None}
    }
    places = np.concatenate([side.places[side.has_place] for side in sides])
    files, checks, word_lists = build_checks(
        names,
        train.language,
        about.known,
        about.avoid,
        block=about.block,
        avoid_licence=about.avoid_licence,
        languages_by_region=about.languages,
        taught=names_by_region(train),
        famous=about.famous,
        hashes=about.hashes,
    )
    manifest = Manifest.model_construct(  # checked when it is written, with its models
        format=FORMAT,
        name=re.sub(r"[^a-z0-9]+", "-", anyascii(title).lower())[:64].strip("-") or "names",
        title=about.title or {"en": title},
        kind=about.kind or ("places" if len(places) or train.sources else "names"),
        language=train.language,
        regions=[
            RegionEntry(
                **asdict(region),
                names=size,
                aliases=typed,
                lengths=lengths.get(region.kind),
                borrows=lent,
                landmarks=marks,
                proofreading=own,
            )
            for region, size, typed, lent, marks, own in zip(
                train.regions,
                sizes.tolist(),
                aliases(train.regions),
                lenders(train, about.languages),
                landmarks(train),
                exceptions(
                    about.leanings, train.regions, about.person.real if about.person else ()
                ),
                strict=True,
            )
        ],
        bounds=(*places.min(0).tolist(), *places.max(0).tolist()) if len(places) else None,
        lengths=lengths_of(names),
        default_model="",
        models={},
        counting=Counting(order=order),
        sampling=about.sampling or Sampling(),
        proofreading=proofreading(about.leanings),
        person=about.person,
        elsewhere=elsewhere(train.regions),
        checks=checks,
        licence=about.licence,
        sources=list(dict.fromkeys([*train.sources, *about.sources, *word_lists])),
        files={},
    )
    return manifest, files


def model_files(name: str, trained: Trained, splits: Splits) -> Files:
    weights = {precision: save_model(trained.model, precision) for precision in PRECISIONS}
    probes = splits.held_out.select(
        np.arange(len(splits.held_out))[:: -(-len(splits.held_out) // 4)]
    )
    return {weights_file(name, precision): content for precision, content in weights.items()} | {
        f"{name}.training.json": as_json(
            {
                "seconds": trained.seconds,
                "teachers": trained.teachers,
                "chosen_step": trained.chosen_step,
                "curve": trained.curve,
            }
        ),
        f"{name}.reference.json": as_json(
            {
                precision: reference_logits(load_model(content), probes)
                for precision, content in weights.items()
            }
        ),
    }


@torch.no_grad()
def reference_logits(model: NameModel, names: NameList) -> list[dict[str, Any]]:
    """What PyTorch computes, for a browser to check itself by. Every other name has its region."""
    references = []
    for row, name in enumerate(names.names):
        origins = Origins.of(names)[row : row + 1].showing(region=row % 2 == 0, place=False)
        (batch,) = Corpus.of([name], model.config.alphabet).in_order(origins)
        references.append(
            {
                "name": name,
                "region": [None, *model.config.regions][int(origins.rows)],
                "logits": batch.logits(model)[0, : len(name) + 1].tolist(),
            }
        )
    return references
