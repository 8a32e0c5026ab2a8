"""What a model is told about a name: a weighted mean of the rows of its condition table."""

from dataclasses import dataclass
from typing import Self

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

from nonesuch.core.namelist import NameList
from nonesuch.train.models import ANYWHERE, ModelConfig, NameModel


@dataclass(frozen=True)
class Origins:
    """The region and place of each of some names. Either may be withheld."""

    rows: Tensor  # [names] the region's row in the condition table, or ANYWHERE
    places: Tensor  # [names, 2] latitude and longitude, or NaN

    @classmethod
    def of(cls, names: NameList) -> Self:
        return cls(torch.tensor(names.region_ids).long() + 1, torch.tensor(names.places))

    @classmethod
    def region(cls, row: int, count: int) -> Self:
        return cls(torch.full((count,), row), torch.full((count, 2), torch.nan).double())

    def __len__(self) -> int:
        return len(self.rows)

    def __getitem__(self, index: Tensor | slice) -> Self:
        return type(self)(self.rows[index], self.places[index])

    def showing(self, region: Tensor | bool, place: Tensor | bool) -> Self:
        """The same with things withheld, for all names or name by name."""
        return type(self)(
            self.rows.where(torch.as_tensor(region), ANYWHERE),
            self.places.where(torch.as_tensor(place)[..., None], torch.nan),
        )


def on_sphere(places: Tensor) -> Tensor:
    """[…, 2] degrees → […, 3] unit vectors, which have no seam at the date line."""
    latitude, longitude = places.deg2rad().unbind(-1)
    ring = latitude.cos()
    return torch.stack([ring * longitude.cos(), ring * longitude.sin(), latitude.sin()], dim=-1)


def anchor_weights(config: ModelConfig, places: Tensor) -> Tensor:
    """[places, 2] → [places, anchors]. The long tail covers the gaps between distant anchors."""
    anchors = on_sphere(torch.tensor(config.anchors, dtype=torch.float64))
    chord_squared = 2 - 2 * on_sphere(places) @ anchors.T
    nearness = (1 + chord_squared / config.spread**2) ** -4
    weights: Tensor = nearness / nearness.sum(dim=1, keepdim=True)
    return weights.float()


def condition_weights(config: ModelConfig, origins: Origins) -> Tensor:
    """[names, condition rows], each summing to one."""
    weights = functional.one_hot(origins.rows, config.condition_rows).float()
    placed = ~origins.places[:, 0].isnan()
    if config.anchors and placed.any():
        weights[placed, ANYWHERE] = 0
        weights[placed, -len(config.anchors) :] = anchor_weights(config, origins.places[placed])
    return weights / weights.sum(dim=1, keepdim=True)


def condition_vectors(model: NameModel, origins: Origins) -> Tensor:
    """[names, embedding]"""
    table = model.conditions.weight
    with torch.autocast(table.device.type, enabled=False):
        return condition_weights(model.config, origins).to(table.device) @ table


def place_anchors(
    places: NDArray[np.float64], count: int
) -> tuple[list[tuple[float, float]], float]:
    """Up to `count` points spread over where the names are, and how far each should reach."""
    distinct = np.unique(places[~np.isnan(places[:, 0])].round(3), axis=0)
    count = min(count, len(distinct) // 4)
    if count < 2:
        return [], 1.0
    from sklearn.cluster import KMeans  # takes a second

    points = on_sphere(torch.tensor(distinct[:: 1 + len(distinct) // 20_000])).numpy()
    centres = KMeans(count, n_init=1, random_state=0).fit(points).cluster_centers_
    x, y, z = centres.T
    degrees = np.degrees([np.arctan2(z, np.hypot(x, y)), np.arctan2(y, x)]).T.round(4)
    gaps = np.sort(np.linalg.norm(centres[:, None] - centres, axis=-1), axis=1)[:, 1]
    spread = float(f"{1.7 * np.median(gaps):.3g}")
    return [(latitude, longitude) for latitude, longitude in degrees.tolist()], spread


class Borrowing(torch.nn.Module):
    """While training, a region's vector is its own part plus the anchors under its places.

    So a small region starts from what its neighbours taught. The sum is what gets exported.
    """

    footprints: Tensor

    def __init__(self, config: ModelConfig, origins: Origins) -> None:
        super().__init__()
        origins = origins[~origins.places[:, 0].isnan() & (origins.rows != ANYWHERE)]
        origins = origins[:: 1 + len(origins) // 200_000]
        footprints = torch.zeros(config.condition_rows, len(config.anchors))
        footprints.index_add_(0, origins.rows, anchor_weights(config, origins.places))
        self.register_buffer("footprints", functional.normalize(footprints, p=1, dim=1))

    def forward(self, table: Tensor) -> Tensor:
        return table + self.footprints @ table[-self.footprints.shape[1] :]
