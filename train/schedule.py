"""How long and how hard to train, from the size of the list and of the model."""

import math
from dataclasses import dataclass, replace

from nonesuch.train.models import ModelConfig
from nonesuch.train.shapes import weight_count

FEWEST_STEPS = 150
COMPILE_FROM = 10_000_000  # symbols: below this, compiling takes longer than it saves


@dataclass(frozen=True)
class Schedule:
    steps: int
    batch: int  # symbols
    matrix_rate: float
    matrix_decay: float
    table_rate: float
    table_decay: float
    dropout: float
    compile: bool
    seconds: float | None = None  # if set, the schedule shrinks to fit
    seed: int = 0
    device: str = "cpu"


def useful_epochs(config: ModelConfig, symbols: int) -> float:
    """How often a model can read the list before it starts to learn it by heart."""
    epochs = 20 if config.architecture == "transformer" else 36
    return epochs * min(4, max(1, math.sqrt(0.7 * symbols / weight_count(config))))


def default_epochs(config: ModelConfig, symbols: int) -> float:
    """Keeps 10,000 names to about a minute, and the longest lists to a few."""
    return min(useful_epochs(config, symbols), max(4_000_000 / symbols, 6), 15_000_000 / symbols)


def schedule_for(config: ModelConfig, symbols: int, epochs: float) -> Schedule:
    """For reading a list of `symbols` symbols `epochs` times."""
    weights = weight_count(config)
    batch = min(4096, max(256, 256 * round(math.sqrt(symbols) / 50)))
    steps = max(FEWEST_STEPS, round(epochs * symbols / batch))
    # The risk of learning by heart grows with the weights for each symbol, and with repetition.
    risk = min(1.5, math.sqrt(weights / symbols)) * min(1, epochs / 20)
    rate = 0.04 if batch < 4096 else 0.02
    if config.architecture == "transformer":
        dropout, decay_per_epoch = 0.06 * risk, 1.3 * risk**1.5
    else:
        dropout, decay_per_epoch = 0.15 * risk, 0.15 * risk**2
    return Schedule(
        steps=steps,
        batch=batch,
        matrix_rate=rate,
        matrix_decay=min(1, 0.02 * min(1, weights / 100_000) + decay_per_epoch * batch / symbols / rate),
        table_rate=0.03,
        table_decay=0.05 * risk**2,
        dropout=dropout if dropout > 0.03 else 0,
        compile=steps * batch >= COMPILE_FROM,
    )


def student_schedule(config: ModelConfig, symbols: int, epochs: float) -> Schedule:
    """Teachers' names never run out, so there is nothing to hold a student back from."""
    plain = schedule_for(config, symbols, epochs)
    return replace(
        plain, matrix_rate=0.02, matrix_decay=0.03, table_rate=0.02, table_decay=0, dropout=0
    )
