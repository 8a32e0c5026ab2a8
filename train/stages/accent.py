"""Teaching a trained model a better accent.

Left alone, accent piles on a region's commonest endings, which makes names easy to unmask. So the
accented model is taught on invented names that use the region's own stems, picked for sounding like
that region, and weighted until together they are as varied as the real ones.
"""

from dataclasses import dataclass, replace

import numpy as np
import torch
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression
from torch import Tensor

from nonesuch.core.namelist import NO_REGION, NameList
from nonesuch.train.data.corpus import Batch, Corpus
from nonesuch.train.evaluate.judges import letter_classifier
from nonesuch.train.hardware import fast_arithmetic
from nonesuch.train.lessons.kinds import RealNames, lesson_count, mismatch
from nonesuch.train.lessons.local_counts import LocalCounts
from nonesuch.train.models import NameModel
from nonesuch.train.models.conditions import Origins, on_sphere
from nonesuch.train.models.sampling import draw
from nonesuch.train.runner import Runner, Trained
from nonesuch.train.schedule import student_schedule

TAUGHT_ACCENT = 1.25
PICKINESS = 3  # the power of a name's chance of being placed in its region
ENOUGH = 220  # names for a region to need no neighbours
ROUNDS = 2
LESSON_COST = 10  # under a budget: of writing a symbol, where reading one costs 1
HEAVIEST = 12  # times the mean weight


def learn_accent(runner: Runner, model: NameModel) -> Trained:
    data, options = runner.data, runner.options
    schedule = student_schedule(options.accent_epochs * data.symbols, rate=0.01)

    def write_lessons() -> AccentLessons:
        room = runner.affordable_symbols(model.config) / LESSON_COST
        count = lesson_count(data, int(min(schedule.symbols, room)))
        with runner.waiting("inventing lessons"), fast_arithmetic(runner.device):
            return accent_lessons(model.to(runner.device), data.splits.train, count, options.seed)

    return runner.fit("accent", model, schedule, write_lessons)


@dataclass(frozen=True)
class AccentLessons(RealNames):
    plain: Tensor  # [steps, alphabet] the model's chances with nothing given, which are to stay

    def losses(self, model: NameModel, batch: Batch) -> Tensor:
        here = batch.logits(model)
        anywhere = replace(batch, origins=batch.origins.showing(False, False)).logits(model)
        accented = here + TAUGHT_ACCENT * (here - anywhere)
        return self.corpus.surprises(accented, batch) + mismatch(anywhere, self.plain[batch.steps])


@torch.no_grad()
def accent_lessons(model: NameModel, real: NameList, count: int, seed: int) -> AccentLessons:
    real = real.select(real.region_ids != NO_REGION)
    local = with_neighbours(real)
    random, alphabet = torch.Generator().manual_seed(seed), model.config.alphabet
    corpus, sizes = Corpus.of(local.names, alphabet), np.bincount(local.region_ids)
    # Small regions get more than their share of lessons.
    picker = RealNames(corpus, Origins.of(local), torch.tensor(sizes[local.region_ids] ** -0.5), 0)
    origins = picker.origins[picker.choose(count, random)]
    author = LocalCounts(model, corpus, picker.origins.rows).to(model.output.weight.device)
    drawn = draw(author, origins.showing(True, False), random, longest=corpus.row_length - 1)

    taken = {"", *real.names}
    # Each only once in its region, or the likeliest few would come up again and again.
    rows = {key: row for row, key in enumerate(zip(drawn, origins.rows.tolist(), strict=True))}
    new = [row for (name, _), row in rows.items() if name not in taken]
    names, origins = [drawn[row] for row in new], origins[torch.tensor(new).long()]
    regions = origins.rows.numpy() - 1
    weights = weigh(names, regions, real, local) * sizes[regions] ** 0.5
    weights /= np.bincount(real.region_ids)[regions]

    lessons = Corpus.of(names, alphabet)
    plain = torch.zeros(len(lessons.letters), len(alphabet), dtype=torch.half)
    for batch in lessons.in_order(origins.showing(False, False)):
        plain[batch.steps] = batch.logits(model).softmax(dim=-1).cpu().half()
    # The names were drawn for whole regions, so they say nothing of a place within one.
    return AccentLessons(lessons, origins.showing(True, False), torch.tensor(weights), 0, plain)


def with_neighbours(real: NameList) -> NameList:
    """A region with few names is topped up with those that lie nearest to its centre."""
    points = on_sphere(torch.tensor(real.places)).numpy()
    rows, regions = [np.arange(len(real))], [real.region_ids]
    enough = min(ENOUGH, len(real) // 40)
    for region, size in enumerate(np.bincount(real.region_ids)):
        inside = real.region_ids == region
        outside = np.flatnonzero(~inside & real.has_place)
        if size < enough and real.has_place[inside].any():
            nearness = points[outside] @ np.nanmean(points[inside], axis=0)
            rows.append(outside[np.argsort(-nearness)[: enough - size]])
            regions.append(np.full(len(rows[-1]), region, dtype=np.int32))
    return replace(real.select(np.concatenate(rows)), region_ids=np.concatenate(regions))


def weigh(
    names: list[str], regions: NDArray[np.int64], real: NameList, local: NameList
) -> NDArray[np.float64]:
    """Weights that add up, in each region, to its number of real names."""
    sizes = np.bincount(real.region_ids)

    def mean_in_region(weights: NDArray[np.float64]) -> NDArray[np.float64]:
        return np.bincount(regions, weights)[regions] / np.bincount(regions)[regions]

    def shared_out(weights: NDArray[np.float64]) -> NDArray[np.float64]:
        weights = np.minimum(weights, HEAVIEST * mean_in_region(weights))
        shares: NDArray[np.float64] = weights / np.bincount(regions, weights)[regions]
        return shares * sizes[regions]

    letters, judge = letter_classifier(1, keep_case=True)
    features = letters.fit(real.names).transform(real.names + names)
    judge.fit(letters.transform(local.names), local.region_ids)
    placed = judge.predict_proba(features[len(real) :])
    weights = shared_out(
        placed[range(len(names)), judge.classes_.searchsorted(regions)] ** PICKINESS
    )

    # A detector's odds that a name is real say how much too rare its kind is among the invented.
    is_real = np.arange(features.shape[0]) < len(real)
    for _ in range(ROUNDS):
        detector = LogisticRegression(max_iter=300)
        detector.fit(features, is_real, sample_weight=np.append(np.ones(len(real)), weights))
        weights = shared_out(weights * np.exp(detector.decision_function(features[len(real) :])))
    return weights
