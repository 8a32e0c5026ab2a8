"""A pack as a site publishes it: its files, and what the pages know about it."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self, TypeVar

import numpy as np
import pycountry
from pydantic import TypeAdapter, ValidationError

from nonesuch.core.errors import NonesuchError
from nonesuch.core.manifest import Manifest, ModelEntry, Precision, weights_file
from nonesuch.core.namelist import Source
from nonesuch.core.pack import AVOID, BLOCKED, Pack
from nonesuch.core.results import Results
from nonesuch.site_src.assets import Folder, first_files, pack_folder, usual_files
from nonesuch.site_src.kinds import Choice, choices_of, region_of
from nonesuch.site_src.mainland import mainland
from nonesuch.site_src.training_story import TrainingStory

RESULTS = "results.json"
REAL_NAMES = "names.tsv"
TRAINING = ".training.json"
AT = re.compile(r"[^\t]*\t[^\t]*\t(-?\d+\.?\d*)\t(-?\d+\.?\d*)\t")  # in a row of real names
COUNTRY_CODE = re.compile("[A-Z]{2}")
FEWEST_FOR_A_QUIZ = 10
FOR_A_HEAD_START = "the models of the world pack, which training started from"  # in a source
MODEL_WRITTEN = "Model-written"  # begins the name of such a source

Shape = TypeVar("Shape")


@dataclass(frozen=True)
class PublishedPack:
    manifest: Manifest
    folder: Folder
    results: Results | None
    stories: dict[str, TrainingStory]  # by model

    @classmethod
    def of(cls, pack: Pack) -> Self:
        folder = pack_folder(pack)
        results = _parsed(pack, RESULTS, Results) if RESULTS in folder.files else None
        stories = {
            model: _parsed(pack, model + TRAINING, TrainingStory)
            for model in pack.manifest.offered_models
            if model + TRAINING in folder.files
        }
        return cls(pack.manifest, folder, results, stories)

    @property
    def name(self) -> str:
        return self.manifest.name

    @property
    def query(self) -> str:
        """What follows a page's path in the pack's addresses."""
        return ""

    @property
    def members(self) -> Sequence["PublishedPack"]:
        """The packs that its pages can show."""
        return [self]

    @cached_property
    def choices(self) -> list[Choice]:
        return choices_of(self.manifest)

    @cached_property
    def regions(self) -> dict[str, int]:
        """How many real names each has, of all kinds together."""
        sizes: Counter[str] = Counter()
        for part in self.manifest.regions:
            sizes[region_of(part)] += part.names
        return {region: size for region, size in sizes.items() if region}

    @cached_property
    def countries(self) -> list[tuple[str, str]]:
        """With their codes. A code alone proves nothing: BY is Bayern as well as Belarus."""
        codes = {region_of(part): part.code or "" for part in self.manifest.regions}
        coded = [(region, code) for region, code in codes.items() if COUNTRY_CODE.fullmatch(code)]
        found = ((region, pycountry.countries.get(alpha_2=code)) for region, code in coded)
        agreeing = sum(bool(country and country.name == region) for region, country in found)
        return coded if agreeing > len(codes) / 2 else []

    @property
    def is_model_written(self) -> bool:
        """A real culture may have such a list too, beside its real ones."""
        has_list = any(source.name.startswith(MODEL_WRITTEN) for source in self.data_sources)
        return has_list and not self.manifest.language

    @cached_property
    def real_names(self) -> int:
        return self.folder.files.get(REAL_NAMES, b"\n").count(b"\n") - 1

    @property
    def has_quiz(self) -> bool:
        return self.real_names >= FEWEST_FOR_A_QUIZ

    @property
    def has_map(self) -> bool:
        return self.manifest.bounds is not None and self.real_names > 0

    @cached_property
    def mainland(self) -> list[float]:
        """The bounds that the map opens on."""
        points = [tuple(map(float, at.groups())) for row in self._sample if (at := AT.match(row))]
        return mainland(np.array(points)) or list(self.manifest.bounds or ())

    @property
    def data_sources(self) -> list[Source]:
        """Those of the names themselves, and not of the checks or of first weights."""
        others = (BLOCKED, AVOID, FOR_A_HEAD_START)
        return [s for s in self.manifest.sources if not s.used_for.startswith(others)]

    @property
    def started_from_world(self) -> bool:
        return any(source.used_for == FOR_A_HEAD_START for source in self.manifest.sources)

    @cached_property
    def models(self) -> dict[str, ModelEntry]:
        return self.manifest.offered_models

    @property
    def models_by_size(self) -> list[str]:
        return sorted(self.models, key=lambda name: self.models[name].weights)

    def kilobytes(self, precision: Precision) -> float:
        """The size of the default model's file."""
        name = weights_file(self.manifest.default_model, precision)
        return len(self.folder.files.get(name, b"")) / 1000

    def models_with(self, suffix: str) -> list[str]:
        return [model for model in self.models if model + suffix in self.folder.files]

    def largest(self, architecture: str) -> str | None:
        """The model that stands for an architecture: the default, or else the largest."""
        models, default = self.models, self.manifest.default_model
        alike = [name for name, entry in models.items() if entry.architecture == architecture]
        return max(alike, key=lambda name: (name == default, models[name].weights), default=None)

    def telling_endings(self) -> list[str]:
        """For each of the largest regions, a characteristic ending of three letters or more."""
        measured = self.results["models"].get(self.manifest.default_model) if self.results else None
        regions = measured["agreement"]["regions"] if measured and measured["agreement"] else {}
        largest = sorted(self.manifest.regions, key=lambda region: -region.names)
        endings: list[str] = []
        for region in largest:
            typical = regions[region.name]["endings"] if region.name in regions else []
            fit = (ending for ending in typical if len(ending) > 2 and " " not in ending)
            endings += [ending for ending in fit if ending not in endings][:1]
        return endings[:8]

    @cached_property
    def _sample(self) -> list[str]:
        """Up to 10,000 rows of the real names."""
        rows = self.folder.files.get(REAL_NAMES, b"").decode(errors="replace").split("\n")[1:]
        return rows[:: 1 + len(rows) // 10_000]

    @cached_property
    def common_letters(self) -> str:
        """The small letters that names use most. A rare letter's vector is mostly noise."""
        counts = Counter("".join(row.partition("\t")[0] for row in self._sample))
        return "".join([letter for letter, _ in counts.most_common() if not letter.isupper()][:32])

    @property
    def counting_order(self) -> int:
        """A tab counts for itself, and on a long list the best order would take it seconds."""
        order = self.manifest.counting.order
        return order if self.real_names < 50_000 else min(order, 4)

    def for_scripts(self, root: str, view: str) -> dict[str, Any]:
        """`PackInfo` in scripts/shared/page-types.js, but for its words and signs."""
        manifest, files = self.manifest, self.folder.files
        return {
            "name": self.name,
            "query": self.query,
            "files": [(name, len(files[name])) for name in usual_files(manifest, files)],
            "first": first_files(manifest, files, view),
            "url": root + self.folder.path,
            "language": manifest.language or "",
            "regions": list(self.regions),
            "bounds": manifest.bounds if self.has_map else None,
            "mainland": self.mainland if self.has_map else None,
            "models": list(self.models),
            "defaultModel": manifest.default_model,
            "temperature": manifest.sampling.temperature,
            "accent": manifest.sampling.accent,
        }


def _parsed(pack: Pack, name: str, shape: type[Shape]) -> Shape:
    try:
        return TypeAdapter(shape).validate_json(pack.read(name))
    except ValidationError as error:
        problem = error.errors()[0]
        field = ".".join(map(str, problem["loc"]))
        raise NonesuchError(
            f"{pack.folder / name} is malformed: {field} {problem['msg']}. Train the pack again."
        ) from error
