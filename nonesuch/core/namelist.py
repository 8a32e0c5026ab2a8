"""A cleaned list of names: what every reader returns and every later stage takes."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Self

import numpy as np
from numpy.typing import NDArray

NO_REGION = -1
LONGEST_NAME = 64  # letters; js/core/fold.js has the same
LONGEST_NOTE = 300  # letters


@dataclass(frozen=True)
class Region:
    """A part of a list that a model can be told about.

    Where a list has kinds, such as `place` and `female`, each kind in each region is such a part.
    Its name is then `Bavaria/place`, or just `place` if it has no region.
    """

    name: str
    code: str | None = None
    kind: str | None = None

    @property
    def area(self) -> str:
        """The region without the kind: `Bavaria`, or nothing."""
        return self.name.removesuffix(self.kind)[:-1] if self.kind else self.name


@dataclass(frozen=True)
class Source:
    """Credit for data that went into a pack."""

    name: str
    url: str
    licence: str
    used_for: str


@dataclass(frozen=True)
class NameList:
    """Columns with one row for each distinct name, region and place."""

    names: list[str]  # NFC
    region_ids: NDArray[np.int32]  # [rows] an index into `regions`, or NO_REGION
    places: NDArray[np.float64]  # [rows, 2] latitude and longitude, NaN where unknown
    counts: NDArray[np.float64]  # [rows] how often the list has the row
    regions: list[Region] = field(default_factory=list)
    language: str | None = None  # BCP 47
    sources: list[Source] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # [rows] one line each; or none at all

    def __len__(self) -> int:
        return len(self.names)

    @property
    def has_place(self) -> NDArray[np.bool_]:
        return ~np.isnan(self.places[:, 0])

    @property
    def has_kinds(self) -> bool:
        return any(region.kind for region in self.regions)

    def of_kind(self, kind: str | None) -> Self:
        kinds = np.array([*(region.kind for region in self.regions), None])  # and NO_REGION's
        return self.select(kinds[self.region_ids] == kind)

    def cells(self, digits: int) -> dict[str, Iterable[str]]:
        """Each column as text, by its heading. What is unknown is empty."""

        def text(values: NDArray[np.float64]) -> Iterable[str]:
            return (f"{value:.{digits}g}" if value == value else "" for value in values.data)

        labels = [*(region.name for region in self.regions), ""]  # the last is NO_REGION's
        return {
            "name": self.names,
            "region": map(labels.__getitem__, self.region_ids.data),
            "latitude": text(self.places[:, 0]),
            "longitude": text(self.places[:, 1]),
            "count": text(self.counts),
            "note": map(text_cell, self.notes or [""] * len(self)),
        }

    def select(self, keep: NDArray[np.bool_] | NDArray[np.int64]) -> Self:
        """The rows that a mask or a list of indices picks."""
        rows = np.arange(len(self))[keep]
        return replace(
            self,
            names=[self.names[row] for row in rows.tolist()],
            region_ids=self.region_ids[rows],
            places=self.places[rows],
            counts=self.counts[rows],
            notes=self.notes and [self.notes[row] for row in rows.tolist()],
        )


def text_cell(text: str) -> str:
    """With an apostrophe first, if a spreadsheet would take it for a formula or a quoted cell."""
    return f"'{text}" if text.startswith(tuple('=+-@"')) else text
