"""Grading a model: its loss on names that it never saw, and what its samples are like."""

import math
from functools import cached_property

import numpy as np

from nonesuch.core.folding import fold
from nonesuch.core.namelist import NameList
from nonesuch.core.results import (
    Agreement,
    Baselines,
    Losses,
    ModelResults,
    Novelty,
    RegionAgreement,
    Results,
)
from nonesuch.train.data.corpus import Corpus, mean_loss
from nonesuch.train.data.split import Splits
from nonesuch.train.evaluate import judges
from nonesuch.train.evaluate.baseline import counting_loss
from nonesuch.train.evaluate.pronounceable import pronounceable
from nonesuch.train.evaluate.proofread import proofread
from nonesuch.train.evaluate.samples import Samples, request_for
from nonesuch.train.models import ANYWHERE, NameModel
from nonesuch.train.models.conditions import Origins

SAMPLES = 400  # at each temperature
TEMPERATURES = (0.6, 0.8, 1.0, 1.2)
PER_REGION = 200
MOST_REGIONAL_SAMPLES = 1_000
MOST_JUDGED_REGIONS = 60
MOST_RIVALS = 300
EXAMPLES = 24
# For a brief grading, which has to fit into half a minute of training.
BRIEF_REGIONAL_SAMPLES, BRIEF_JUDGED_REGIONS = 160, 8


def losses(model: NameModel, names: NameList) -> Losses:
    corpus, origins = Corpus.of(names.names, model.config.alphabet), Origins.of(names)
    has_regions = bool((origins.rows != ANYWHERE).any()) and not names.has_kinds
    has_places = bool(model.config.anchors and names.has_place.any())

    def loss(region: bool, place: bool) -> float:
        return mean_loss(model, corpus, origins.showing(region, place))

    return Losses(
        loss=loss(region=names.has_kinds, place=False),  # no request leaves the kind open
        loss_with_region=loss(region=True, place=False) if has_regions else None,
        loss_with_place=loss(region=True, place=True) if has_places else None,
    )


class Grader:
    """Grades the models of one pack on `held_out`, which none of them has seen."""

    def __init__(self, splits: Splits, held_out: NameList, brief: bool = False) -> None:
        """A `brief` one draws fewer names, judges the largest regions, and skips detection."""
        self.splits, self.held_out, self.brief = splits, held_out, brief
        self.unseen = [splits.validation, splits.test]
        self.trained_keys = {fold(name) for name in splits.train.names}
        self.unseen_keys = {fold(name) for part in (*self.unseen, held_out) for name in part.names}
        self.is_turkish = (splits.train.language or "").split("-")[0] == "tr"

    def baselines(self, order: int) -> Results:
        """The results of a pack that has no models yet."""
        return Results(
            held_out_names=len(self.held_out),
            baselines=Baselines(
                uniform=math.log(len(self.splits.alphabet)),
                bigram=counting_loss(self.splits, self.held_out, 2),
                kneser_ney=counting_loss(self.splits, self.held_out, order),
                order=order,
            ),
            pronounceable=pronounceable(self.splits.train.names) if self.is_turkish else None,
            models={},
        )

    def grade(self, model: NameModel, int8: NameModel, samples: Samples) -> ModelResults:
        count = SAMPLES // 2 if self.brief else SAMPLES
        (names,) = samples.draw([{}], count if self.is_turkish else 2 * EXAMPLES)
        unchecked = samples.draw(
            [{"temperature": t, "allow_real": True, "proofread": False} for t in TEMPERATURES],
            count,
        )
        novelties = list(map(self.novelty, TEMPERATURES, unchecked))
        kinds = samples.generator.kinds
        by_kind = samples.draw([{"kind": kind} for kind in kinds], EXAMPLES // 3)
        return ModelResults(
            **losses(model, self.held_out),
            weights=model.weight_count,
            int8=losses(int8, self.held_out),
            samples=novelties[TEMPERATURES.index(1.0)],
            temperatures=novelties,
            agreement=self.agreement(samples),
            detection=None if self.brief else self.detection(samples),
            pronounceable=pronounceable(names) if self.is_turkish and names else None,
            examples=list(dict.fromkeys(names))[:EXAMPLES],
            examples_by_kind=dict(zip(kinds, by_kind, strict=True)),
            proofread=proofread(samples),
        )

    def novelty(self, temperature: float, names: list[str]) -> Novelty:
        keys = [fold(name) for name in names]
        count = max(1, len(keys))
        copies = sum(key in self.trained_keys for key in keys)
        hits = sum(key in self.unseen_keys and key not in self.trained_keys for key in keys)
        return Novelty(
            temperature=temperature,
            count=len(keys),
            copies=copies / count,
            held_out=hits / count,
            new=(len(keys) - copies - hits) / count,
            distinct=len(set(keys)) / count,
        )

    @cached_property
    def judge(self) -> judges.RegionJudge | None:
        most = BRIEF_JUDGED_REGIONS if self.brief else MOST_JUDGED_REGIONS
        return judges.region_judge(self.unseen, most)

    @cached_property
    def judge_accuracies(self) -> dict[int, float]:
        """On the training names, which are new to the judge."""
        assert self.judge
        train, accuracies = self.splits.train, {}
        for region in self.judge.regions:
            rows = np.flatnonzero(train.region_ids == region)
            if len(rows):
                spread = train.select(rows[:: 1 + len(rows) // 500])
                accuracies[region] = self.judge.share_placed(spread.names, region)
        return accuracies

    def agreement(self, samples: Samples) -> Agreement | None:
        if samples.is_late or not self.judge or not self.judge_accuracies:
            return None
        parts, judged = self.splits.train.regions, self.judge.regions
        most = BRIEF_REGIONAL_SAMPLES if self.brief else MOST_REGIONAL_SAMPLES
        each = min(PER_REGION, most // len(judged))
        drawn = samples.draw([request_for(parts[region]) for region in judged], each)
        invented = dict(zip(judged, drawn, strict=True))
        endings = judges.characteristic_endings(invented)
        regions = {
            parts[region].name: RegionAgreement(
                agreement=self.judge.share_placed(names, region),
                judge_accuracy=self.judge_accuracies.get(region),
                endings=endings[region],
            )
            for region, names in invented.items()
        }
        return Agreement(
            mean=float(np.mean([region["agreement"] for region in regions.values()])),
            judge_accuracy=float(np.mean(list(self.judge_accuracies.values()))),
            regions=regions,
        )

    def detection(self, samples: Samples) -> float | None:
        """Each held-out name meets an invented one of the same region and kind."""
        real, parts = self.held_out, [*self.splits.train.regions, None]
        pairs = []
        for row in range(0, len(real), 1 + len(real) // MOST_RIVALS):
            if samples.is_late:
                return None
            (rivals,) = samples.draw([request_for(parts[real.region_ids[row]])], 1)
            pairs += [(real.names[row], rival) for rival in rivals]
        if len({name for name, _ in pairs}) < judges.FEWEST_FOR_DETECTION:
            return None
        return judges.detection(*zip(*pairs, strict=True))
