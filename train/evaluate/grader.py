"""Grading a model: its loss on names that it never saw, and what its samples are like."""

import math
from functools import cached_property

import numpy as np
import torch

from nonesuch.core.folding import fold
from nonesuch.core.manifest import Sampling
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
from nonesuch.train.evaluate.pronounceable import pronounceable
from nonesuch.train.models import ANYWHERE, NameModel
from nonesuch.train.models.conditions import Origins
from nonesuch.train.models.counting import CountingModel
from nonesuch.train.models.sampling import RAW, draw, draw_by_region

SAMPLES = 10_000
TEMPERATURES = (0.6, 0.8, 1.0, 1.2)
PER_REGION = 200
MOST_JUDGED_REGIONS = 60


def losses(model: NameModel, names: NameList) -> Losses:
    corpus, given = Corpus.of(names.names, model.config.alphabet), Origins.of(names)
    has_regions = bool((given.rows != ANYWHERE).any())
    has_places = bool(model.config.anchors and names.has_place.any())

    def loss(region: bool, place: bool) -> float:
        return mean_loss(model, corpus, given.showing(region, place))

    return Losses(
        loss=loss(region=False, place=False),
        loss_with_region=loss(region=True, place=False) if has_regions else None,
        loss_with_place=loss(region=True, place=True) if has_places else None,
    )


class Grader:
    """Grades the models of one pack on `held_out`, which none of them has seen."""

    def __init__(self, splits: Splits, held_out: NameList, sampling: Sampling) -> None:
        self.splits, self.held_out, self.sampling = splits, held_out, sampling
        self.unseen = [splits.validation, splits.test]
        self.trained_keys = {fold(name) for name in splits.train.names}
        self.unseen_keys = {fold(name) for part in (*self.unseen, held_out) for name in part.names}
        self.is_turkish = (splits.train.language or "").split("-")[0] == "tr"

    def baselines(self, order: int) -> Results:
        """The results of a pack that has no models yet."""
        alphabet = self.splits.alphabet

        def counting_loss(order: int) -> float:
            return CountingModel(self.splits.train.names, alphabet, order).loss(self.held_out.names)

        return Results(
            held_out_names=len(self.held_out),
            baselines=Baselines(
                uniform=math.log(len(alphabet)),
                bigram=counting_loss(2),
                kneser_ney=counting_loss(order),
                order=order,
            ),
            pronounceable=pronounceable(self.splits.train.names) if self.is_turkish else None,
            models={},
        )

    def grade(self, model: NameModel, int8: NameModel) -> ModelResults:
        random = torch.Generator().manual_seed(0)
        samples = {}
        for temperature in TEMPERATURES:
            sampling = RAW.model_copy(update={"temperature": temperature})
            drawn = draw(model, Origins.region(ANYWHERE, SAMPLES), random, sampling)
            samples[temperature] = [sample.name for sample in drawn]
        new = self.new(samples[1.0])
        return ModelResults(
            **losses(model, self.held_out),
            weights=model.weight_count,
            int8=losses(int8, self.held_out),
            samples=self.novelty(1.0, samples[1.0]),
            temperatures=[self.novelty(*item) for item in samples.items()],
            agreement=self.agreement(model, random),
            detection=self.detection(model, random),
            pronounceable=pronounceable(new) if self.is_turkish and new else None,
            examples=new[:24],
        )

    def is_new(self, name: str) -> bool:
        key = fold(name)
        return bool(key) and key not in self.trained_keys and key not in self.unseen_keys

    def new(self, names: list[str]) -> list[str]:
        return [name for name in names if self.is_new(name)]

    def novelty(self, temperature: float, names: list[str]) -> Novelty:
        keys = [fold(name) for name in names]
        copies = sum(key in self.trained_keys for key in keys)
        hits = sum(key in self.unseen_keys and key not in self.trained_keys for key in keys)
        return Novelty(
            temperature=temperature,
            count=len(keys),
            copies=copies / len(keys),
            held_out=hits / len(keys),
            new=(len(keys) - copies - hits) / len(keys),
            distinct=len(set(keys)) / len(keys),
        )

    @cached_property
    def judge(self) -> judges.RegionJudge | None:
        return judges.region_judge(self.unseen, MOST_JUDGED_REGIONS)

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

    def agreement(self, model: NameModel, random: torch.Generator) -> Agreement | None:
        """For new names at the pack's own accent."""
        if not self.judge or not self.judge_accuracies:
            return None
        drawn = draw_by_region(model, self.judge.regions, PER_REGION, random, self.sampling)
        invented = {region: self.new(names) for region, names in drawn.items()}
        endings = judges.characteristic_endings(invented)
        regions = {
            model.config.regions[region]: RegionAgreement(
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

    def detection(self, model: NameModel, random: torch.Generator) -> float | None:
        """Each held-out name meets a new invented one of the same region."""
        real = self.held_out.select(
            np.arange(0, len(self.held_out), 1 + len(self.held_out) // 2000)
        )
        given = Origins.of(real).showing(region=True, place=False)
        rivals: dict[int, str] = {}
        for _ in range(10):
            rows = [row for row in range(len(real)) if row not in rivals]
            drawn = draw(model, given[torch.tensor(rows).long()], random, self.sampling)
            pairs = zip(rows, drawn, strict=True)
            rivals |= {row: sample.name for row, sample in pairs if self.is_new(sample.name)}
        if len({real.names[row] for row in rivals}) < judges.FEWEST_FOR_DETECTION:
            return None
        return judges.detection([real.names[row] for row in rivals], list(rivals.values()))
