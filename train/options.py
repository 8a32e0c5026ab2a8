"""What a user can ask of a training run. Whatever is None follows from the list."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from nonesuch.core.manifest import Architecture

Size = Literal["nano", "small", "large"]
Start = Literal["world", "scratch"]
SIZES: dict[Size, int] = {"nano": 4_560, "small": 105_000, "large": 1_000_000}


class TrainOptions(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    model: Architecture = "gru"
    start: Start | None = None  # a shipped model's weights, or random ones
    size: Size | None = None
    weights: int | None = Field(default=None, ge=500, le=5_000_000)  # at most
    width: int | None = Field(default=None, ge=4, le=1024)
    epochs: float | None = Field(default=None, gt=0)
    seconds: float | None = Field(default=None, gt=0)
    teachers: int | None = Field(default=None, ge=0, le=32)
    # In epochs. The repr names a run's file, and polish changes nothing in the stages before it.
    polish: float = Field(default=0, ge=0, repr=False)
    by_frequency: bool = False
    seed: int = Field(default=0, ge=0, lt=2**32)
    device: str = "auto"

    @property
    def is_own_network(self) -> bool:
        """Whether it is of a shape or size that no model of the world pack has."""
        return self.model == "rnn" or bool(self.size or self.weights or self.width)

    @property
    def default_name(self) -> str:
        return f"{self.model}-{self.size}" if self.size else self.model
