"""A pack as a site publishes it: its files, and what the pages know about it."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

from pydantic import TypeAdapter, ValidationError

from nonesuch.core.errors import NonesuchError
from nonesuch.core.manifest import Manifest, Precision, weights_file
from nonesuch.core.pack import Pack
from nonesuch.core.results import Results
from nonesuch.site_src.assets import Folder, pack_folder

RESULTS = "results.json"
REAL_NAMES = "names.tsv"
FEWEST_FOR_A_QUIZ = 10


@dataclass(frozen=True)
class PublishedPack:
    manifest: Manifest
    folder: Folder
    results: Results | None

    @classmethod
    def of(cls, pack: Pack) -> Self:
        folder = pack_folder(pack)
        if RESULTS not in folder.files:
            return cls(pack.manifest, folder, None)
        try:
            results = TypeAdapter(Results).validate_json(folder.files[RESULTS])
        except ValidationError as error:
            problem = error.errors()[0]
            field = ".".join(map(str, problem["loc"]))
            raise NonesuchError(
                f"{pack.folder / RESULTS} is malformed: {field} {problem['msg']}. "
                "`nonesuch eval` measures it again."
            ) from error
        return cls(pack.manifest, folder, results)

    @property
    def name(self) -> str:
        return self.manifest.name

    @cached_property
    def real_names(self) -> int:
        return self.folder.files.get(REAL_NAMES, b"\n").count(b"\n") - 1

    @property
    def has_quiz(self) -> bool:
        return self.real_names >= FEWEST_FOR_A_QUIZ

    @property
    def has_map(self) -> bool:
        return self.manifest.bounds is not None and self.real_names > 0

    def title(self, language: str) -> str:
        return self.manifest.title.get(language, self.manifest.title["en"])

    def kilobytes(self, precision: Precision) -> float:
        """The size of the default model's file."""
        name = weights_file(self.manifest.default_model, precision)
        return len(self.folder.files.get(name, b"")) / 1000

    def models_with(self, suffix: str) -> list[str]:
        return [model for model in self.manifest.models if model + suffix in self.folder.files]

    def largest(self, architecture: str) -> str | None:
        """The model that stands for an architecture: the default, or else the largest."""
        models, default = self.manifest.models, self.manifest.default_model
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
            endings += [ending for ending in typical if len(ending) > 2 and ending not in endings][
                :1
            ]
        return endings[:8]

    @cached_property
    def common_letters(self) -> str:
        """The small letters that names use most. A rare letter's vector is mostly noise."""
        rows = self.folder.files.get(REAL_NAMES, b"").decode(errors="replace").split("\n")[1:]
        sample = rows[:: 1 + len(rows) // 10_000]
        counts = Counter("".join(row.partition("\t")[0] for row in sample))
        return "".join([letter for letter, _ in counts.most_common() if not letter.isupper()][:32])

    @property
    def counting_order(self) -> int:
        """A tab counts for itself, and on a long list the best order would take it seconds."""
        order = self.manifest.counting.order
        return order if self.real_names < 50_000 else min(order, 4)

    def for_scripts(self, root: str) -> dict[str, Any]:
        """`PackInfo` in scripts/shared/page-data.js."""
        manifest = self.manifest
        return {
            "name": manifest.name,
            "url": root + self.folder.path,
            "kind": manifest.kind,
            "language": manifest.language or "",
            "regions": [region.name for region in manifest.regions],
            "bounds": manifest.bounds if self.has_map else None,
            "models": list(manifest.models),
            "defaultModel": manifest.default_model,
            "temperature": manifest.sampling.temperature,
            "accent": manifest.sampling.accent,
        }
