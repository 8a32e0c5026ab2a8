"""The baseline to beat: count which letter follows which, and smooth the counts.

This is interpolated modified Kneser-Ney (Chen and Goodman, 1998). js/model/counting.js is its twin.
"""

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from nonesuch.core.errors import NonesuchError
from nonesuch.train.models.config import MARK

Integers = NDArray[np.int64]
Floats = NDArray[np.float64]

MAX_ORDER = 10
UNSEEN = -1


def find(keys: Integers, wanted: Integers) -> Integers:
    """Where each of `wanted` lies in the sorted `keys`, or UNSEEN."""
    if not len(keys):
        return np.full_like(wanted, UNSEEN)
    at = np.searchsorted(keys, wanted).clip(max=len(keys) - 1)
    return np.where(keys[at] == wanted, at, UNSEEN)


@dataclass(frozen=True)
class _Grams:
    """The runs of n symbols that the names hold. A run's index is its place in `keys`."""

    keys: Integers  # sorted: index of the run's first n − 1 symbols × alphabet + its last symbol
    counts: Integers  # how often the run occurs
    spreads: Integers  # how many different symbols come before it; its count, if it starts a name


@dataclass(frozen=True)
class Level:
    """chance(letter | context) = own[run] + left[context] × chance(letter | shorter context)."""

    keys: Integers
    own: Floats  # [runs + 1]; the last entry, 0, serves UNSEEN
    left: Floats  # [contexts + 1]; the last entry, 1, serves UNSEEN


class CountingModel:
    """Predicts a letter from the `order − 1` symbols before it. A repeated name counts once."""

    def __init__(self, names: Sequence[str], alphabet: Sequence[str], order: int) -> None:
        if not names or order < 1:
            raise NonesuchError("A counting model needs a name, and an order of at least 1.")
        self.alphabet = list(alphabet)
        self._grams = _count(*self._encode(list(dict.fromkeys(names))), len(alphabet), order)
        self._smooth(order)

    def smoothed(self, order: int, discounting: float = 1) -> Self:
        """Another order, or a share of the usual discounts, without counting again."""
        model = copy(self)
        model._smooth(min(order, len(self._grams)), discounting)
        return model

    def loss(self, names: Sequence[str]) -> float:
        """Mean nats a symbol, counting the end mark."""
        return float(self.surprises(names).sum()) / sum(len(name) + 1 for name in names)

    def surprises(self, names: Sequence[str]) -> Floats:
        """−log of each name's chance."""
        symbols, starts = self._encode(names)
        nats = np.where(starts, 0, -np.log(self._chances(symbols)))
        return np.add.reduceat(nats, np.flatnonzero(starts))

    def probabilities(self, prefix: str) -> Floats:
        """The chance of each entry of the alphabet after `prefix`; entry 0 ends the name."""
        size = len(self.alphabet)
        symbols, _ = self._encode([prefix] * size)  # each to go on in a different way
        last = slice(len(prefix) + 1, None, len(prefix) + 2)
        symbols[last] = np.arange(size)
        return self._chances(symbols)[last]

    def contexts(self, symbols: Integers) -> Iterator[Integers]:
        """For each level, the run of that many symbols which ends at each step of the last axis."""
        before = np.zeros_like(symbols)
        yield before
        for level in self.levels[:-1]:
            run = find(level.keys, before * len(self.alphabet) + symbols)
            yield run
            before = np.where(symbols == MARK, UNSEEN, np.roll(run, 1, axis=-1))

    def _encode(self, names: Sequence[str]) -> tuple[Integers, NDArray[np.bool_]]:
        """All names in one row, each between two marks, and which symbols are start marks."""
        text = "".join(names)
        if strangers := set(text).difference(self.alphabet):
            raise NonesuchError(f"The alphabet has no {min(strangers)!r}.")
        ids = {letter: index for index, letter in enumerate(self.alphabet)}
        sizes = np.array([len(name) + 2 for name in names], dtype=np.int64)
        starts = np.zeros(sizes.sum(), dtype=np.bool_)
        starts[sizes.cumsum() - sizes] = True
        symbols = np.zeros(len(starts), dtype=np.int64)
        symbols[~(starts | np.roll(starts, -1))] = [ids[letter] for letter in text]
        return symbols, starts

    def _smooth(self, order: int, discounting: float = 1) -> None:
        self.order = order
        self.levels = []
        contexts = 1
        for length, grams in enumerate(self._grams[:order], start=1):
            # A short run matters only where the long one is unseen, so what counts is how many
            # contexts it turns up in, not how often. That is Kneser and Ney's idea.
            counts = grams.counts if length == order else grams.spreads
            taken = discounting * _discounts(counts)[np.minimum(counts, 3)]
            context = grams.keys // len(self.alphabet)
            totals = np.bincount(context, counts, contexts + 1)
            freed = np.bincount(context, taken, contexts + 1)
            own = np.append((counts - taken) / totals[context], 0)
            left = np.where(totals > 0, freed / np.maximum(totals, 1), 1)
            self.levels.append(Level(grams.keys, own, left))
            contexts = len(grams.keys)

    def _chances(self, symbols: Integers) -> Floats:
        """The chance of each symbol, given those before it in its name."""
        size = len(self.alphabet)
        chances = np.full(len(symbols), 1 / size)
        for level, ending_here in zip(self.levels, self.contexts(symbols), strict=True):
            context = np.roll(ending_here, 1)
            run = find(level.keys, context * size + symbols)
            chances = level.own[run] + level.left[context] * chances
        return chances


def best_counting_model(
    train: Sequence[str], validation: Sequence[str], alphabet: Sequence[str]
) -> CountingModel:
    """The model of `train` whose order gives the lowest loss on `validation`."""
    if not validation:
        raise NonesuchError("Choosing a counting model's order needs validation names.")
    longest = CountingModel(train, alphabet, MAX_ORDER)
    models = (longest.smoothed(order) for order in range(1, MAX_ORDER + 1))
    return min(models, key=lambda model: model.loss(validation))


def _count(symbols: Integers, starts: NDArray[np.bool_], size: int, order: int) -> list[_Grams]:
    """The runs of each length from 1 to `order`."""
    levels: list[_Grams] = []
    ends = np.flatnonzero(~starts)  # where a run of the present length ends
    run_at = np.zeros_like(symbols)  # the run, one symbol shorter, that ends at each place
    for length in range(1, order + 1):
        keys, run, counts = np.unique(
            run_at[ends - 1] * size + symbols[ends], return_inverse=True, return_counts=True
        )
        if levels:
            tails = np.empty_like(keys)
            tails[run] = run_at[ends]
            spreads = np.bincount(tails, minlength=len(levels[-1].keys))
            np.copyto(levels[-1].spreads, spreads, where=spreads > 0)
        levels.append(_Grams(keys, counts, counts.copy()))
        # The start mark stays run 0, which is the mark's own index: every name ends with one.
        run_at[ends] = run
        ends = ends[~starts[ends - length + 1]]
    return levels


def _discounts(counts: Integers) -> Floats:
    """What to take from a run counted 0, 1, 2, and 3 or more times, for those never seen."""
    # One imagined run of each count, and the floor, keep the estimates sane on a short list.
    runs = np.bincount(np.minimum(counts, 5), minlength=6) + 1
    ratio = runs[1] / (runs[1] + 2 * runs[2])
    times = np.arange(4)
    estimates = times - (times + 1) * ratio * runs[1:5] / runs[:4]
    discounts: Floats = np.maximum(estimates, times * 0.3)
    return discounts
