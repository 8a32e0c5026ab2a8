"""How long and how hard to train, from the size of the list and of the model."""

import math
from dataclasses import dataclass

from nonesuch.train.models import ModelConfig
from nonesuch.train.models.sizing import weight_count

FEWEST_STEPS = 150


@dataclass(frozen=True)
class Schedule:
    steps: int
    batch: int  # symbols
    matrix_rate: float
    matrix_decay: float
    table_rate: float
    table_decay: float
    dropout: float
    condition_prior: float = 0
    seconds: float = math.inf  # the schedule shrinks to fit
    seed: int = 0
    device: str = "cpu"

    @property
    def symbols(self) -> int:
        return self.steps * self.batch

    @property
    def is_long(self) -> bool:
        """Whether compiling the model saves more time than it takes."""
        return self.symbols >= 10_000_000 and self.seconds > 150


def useful_epochs(config: ModelConfig, symbols: int) -> float:
    """How often a model can read the list before it starts to learn it by heart."""
    epochs = 20 if config.architecture == "transformer" else 36
    return epochs * min(4, max(1, math.sqrt(0.7 * symbols / weight_count(config))))


def default_epochs(config: ModelConfig, symbols: int) -> float:
    """Keeps 10,000 names to a minute or two on one core, and the longest lists to under ten."""
    return min(useful_epochs(config, symbols), max(4_000_000 / symbols, 20), 15_000_000 / symbols)


def batch_for(symbols: float) -> int:
    return min(4096, max(256, 256 * round(math.sqrt(symbols) / 50)))


def schedule_for(config: ModelConfig, symbols: int, epochs: float) -> Schedule:
    """For reading a list of `symbols` symbols `epochs` times."""
    weights, batch = weight_count(config), batch_for(symbols)
    rate = 0.04 if batch < 4096 else 0.02
    # The risk of learning by heart grows with the weights for each symbol, and with repetition.
    risk = min(1.5, math.sqrt(weights / symbols)) * min(1, epochs / 20)
    if config.architecture == "transformer":
        dropout, decay = 0.06 * risk, min(1, 1.3 * risk**1.5 * batch / symbols / rate)
    else:
        dropout, decay = 0.16 * risk, 0.06 * risk
    return Schedule(
        steps=max(FEWEST_STEPS, round(epochs * symbols / batch)),
        batch=batch,
        matrix_rate=rate,
        matrix_decay=decay + 0.02 * min(1, weights / 100_000),
        table_rate=0.03,
        table_decay=0.07 * min(1, risk**2),
        dropout=dropout if dropout > 0.03 else 0,
        condition_prior=condition_prior(symbols),
    )


def condition_prior(symbols: int) -> float:
    return 10 / symbols * min(1, 20_000 / symbols) ** 2  # it only hurts a long list


def tuning_schedule(symbols: int, epochs: float | None = None, large: bool = False) -> Schedule:
    """For a trained model to read another list. A large one needs far fewer and smaller steps."""
    batch = 512 if symbols < (20_000 if large else 12_000) else 1024
    # Even a short list takes some steps, to learn its letters and its style.
    fewest, usual, most = (32_768, 1.2, 6) if large else (170 * batch, 5, 30)
    epochs = epochs or min(most, max(usual, fewest / symbols))
    return Schedule(
        steps=max(10, round(epochs * symbols / batch)),
        batch=batch,
        matrix_rate=0.007 if large else 0.025,
        matrix_decay=0 if large else 0.05,
        table_rate=0.01 if large else 0.02,
        table_decay=0,
        dropout=0.08 if large else min(0.2, 0.1 * (25_000 / symbols) ** 0.25),
        condition_prior=condition_prior(symbols),
    )


def student_schedule(symbols: float, rate: float = 0.03, batch: int | None = None) -> Schedule:
    """For reading so many invented symbols. They never run out, so nothing holds a student back."""
    batch = batch or batch_for(symbols / 32)
    return Schedule(
        steps=max(FEWEST_STEPS, round(symbols / batch)),
        batch=batch,
        matrix_rate=rate,
        matrix_decay=0.02,
        table_rate=min(rate, 0.04),
        table_decay=0,
        dropout=0,
    )
