"""Whether a trained model is good enough to hand over."""

from dataclasses import dataclass
from typing import Self

from nonesuch.core.results import Baselines
from nonesuch.train.data.split import Splits
from nonesuch.train.evaluate.baseline import counting_loss
from nonesuch.train.evaluate.curve import loss_on, some_of
from nonesuch.train.models import NameModel


@dataclass(frozen=True)
class Verdict:
    loss: float  # on the held-out names
    counting: float
    is_garbage: bool

    @classmethod
    def on(cls, model: NameModel, splits: Splits, baselines: Baselines) -> Self:
        """Garbage loses to the bigram, and on training names too: a few held out may mislead."""
        told = splits.train.has_kinds
        loss = loss_on(model, splits.held_out, region=told)
        is_garbage = loss > baselines["bigram"]
        if is_garbage:
            some = some_of(splits.train, 500)
            is_garbage = loss_on(model, some, region=told) > counting_loss(splits, some, order=2)
        return cls(loss, baselines["kneser_ney"], is_garbage)

    @property
    def beats_counting(self) -> bool:
        return self.loss < self.counting

    def complaint(self, name: str) -> str:
        figures = f"its loss is {self.loss:.3f}, and that of counting {self.counting:.3f}"
        if self.is_garbage:
            return f"{name} has learned less than which letter follows which: {figures}."
        return f"{name} does not beat counting letters: {figures}."
