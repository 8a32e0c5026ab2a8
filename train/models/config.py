"""Everything about a model except its weights. It travels in the safetensors header."""

from dataclasses import dataclass, field

from nonesuch.core.manifest import Architecture

MARK = 0  # the alphabet's first entry: it starts a name, and ends it
ANYWHERE = 0  # the first row of the condition table


@dataclass(frozen=True)
class ModelConfig:
    architecture: Architecture
    alphabet: list[str]
    regions: list[str] = field(default_factory=list)
    anchors: list[tuple[float, float]] = field(default_factory=list)  # latitude, longitude
    spread: float = 1.0  # how far an anchor reaches, on the unit sphere
    embedding: int = 32
    width: int = 32
    # The rest is for the transformer alone.
    layers: int = 0
    attention: int = 0  # the size of a query, key or value, over all heads
    heads: int = 0
    mlp: int = 0
    window: int = 0  # how many steps each learned mix sees
    positions: int = 0

    @property
    def condition_rows(self) -> int:
        return 1 + len(self.regions) + len(self.anchors)
