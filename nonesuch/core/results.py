"""The shape of a pack's `results.json`. Losses are mean nats a symbol; shares run from 0 to 1."""

from typing import NotRequired

from typing_extensions import TypedDict  # the one that pydantic can check on Python 3.11


class Losses(TypedDict):
    loss: float  # given no region; where a list has kinds, given the part of it
    loss_with_region: float | None
    loss_with_place: float | None  # given region and coordinates


class Baselines(TypedDict):
    uniform: float
    bigram: float
    kneser_ney: float
    order: int


class Novelty(TypedDict):
    """What the library's names are when real ones are allowed."""

    temperature: float
    count: int
    copies: float
    held_out: float
    new: float
    distinct: float


class RegionAgreement(TypedDict):
    agreement: float  # invented names that the judge places in this region
    judge_accuracy: float | None  # real names that it does
    endings: list[str]


class Agreement(TypedDict):
    mean: float
    judge_accuracy: float
    regions: dict[str, RegionAgreement]


class Pronounceable(TypedDict):
    no_consonant_run: float
    vowel_harmony: float


class Proofread(TypedDict):
    passing: float  # the share of raw names that the proofreader lets through
    passed: list[str]  # as delivered
    turned_down: list[tuple[str, str]]  # raw names, each with its slip or its worst sign


class ModelResults(Losses):
    weights: int
    int8: Losses
    samples: Novelty
    temperatures: list[Novelty]
    agreement: Agreement | None  # None where there are too few names or regions to judge
    detection: float | None  # 0.5 is perfect. None after `train`, which grades briefly
    pronounceable: Pronounceable | None  # Turkish only
    examples: list[str]
    examples_by_kind: NotRequired[dict[str, list[str]]]
    proofread: NotRequired[Proofread | None]  # a pack of format 1 has none


class Results(TypedDict):
    held_out_names: int
    baselines: Baselines
    pronounceable: Pronounceable | None  # of the real names
    models: dict[str, ModelResults]
