"""Classifiers that grade samples where the loss cannot: do they sound regional, and real?"""

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from nonesuch.core.namelist import NO_REGION, NameList

if TYPE_CHECKING:  # it takes a second to import, and a list without regions needs no judge
    from sklearn.pipeline import Pipeline

FEWEST_FOR_A_REGION = 5
FEWEST_FOR_DETECTION = 50


def letter_classifier(shortest: int, keep_case: bool, most: int | None = None) -> "Pipeline":
    """Logistic regression on runs of up to five letters, the start and end marks among them."""
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.linear_model import LogisticRegression
    from sklearn.pipeline import make_pipeline

    return make_pipeline(
        TfidfVectorizer(
            analyzer="char",
            ngram_range=(shortest, 5),
            preprocessor=lambda name: f"^{name if keep_case else name.lower()}$",
            max_features=most,
        ),
        LogisticRegression(C=3, class_weight="balanced", max_iter=300),
    )


class RegionJudge:
    """Guesses a name's region. Teach it names that the model never saw: a judge that shares the
    model's training names rewards splicing them."""

    def __init__(self, names: Sequence[str], regions: Sequence[int], most: int | None) -> None:
        self.regions = sorted(set(regions))
        self.classifier = letter_classifier(2, keep_case=False, most=most).fit(names, regions)

    def share_placed(self, names: Sequence[str], region: int) -> float:
        return float(np.mean(self.classifier.predict(names) == region)) if names else 0.0

    def mean_share_placed(self, names: dict[int, list[str]]) -> float:
        return float(np.mean([self.share_placed(names[region], region) for region in names]))


def region_judge(unseen: Sequence[NameList], most_regions: int) -> RegionJudge | None:
    """A judge of the regions with the most names, or None if fewer than two have enough."""
    rows = [
        row for part in unseen for row in zip(part.names, part.region_ids.tolist(), strict=True)
    ]
    sizes = Counter(region for _, region in rows if region != NO_REGION).most_common(most_regions)
    judged = {region for region, size in sizes if size >= FEWEST_FOR_A_REGION}
    if len(judged) < 2:
        return None
    names, regions = zip(*(row for row in rows if row[1] in judged), strict=True)
    return RegionJudge(names, regions, most=600_000 // len(judged))  # bounds the time to fit


def detection(real: Sequence[str], invented: Sequence[str]) -> float:
    """How often a classifier tells as many invented names from real ones. 0.5 is chance."""
    from sklearn.model_selection import StratifiedGroupKFold, cross_val_score

    names = [*real, *invented]
    labels: NDArray[np.bool_] = np.arange(len(names)) < len(real)
    # A name that two places share must not be both taught and asked.
    folds = StratifiedGroupKFold(5, shuffle=True, random_state=0)
    classifier = letter_classifier(1, keep_case=True)
    return float(cross_val_score(classifier, names, labels, groups=names, cv=folds).mean())


def characteristic_endings(samples: dict[int, list[str]], count: int = 5) -> dict[int, list[str]]:
    """For each region, the endings that most set its names apart from the other regions'."""
    endings = {
        region: Counter(name[-size:] for name in names for size in range(2, min(len(name), 9)))
        for region, names in samples.items()
    }
    everywhere: Counter[str] = Counter()
    for here in endings.values():
        everywhere.update(here)

    def pick(here: Counter[str]) -> list[str]:
        def evidence(ending: str) -> tuple[float, int]:
            expected = (everywhere[ending] - here[ending] + 1) / (len(samples) - 1)
            return here[ending] * float(np.log(here[ending] / (expected + 1))), len(ending)

        # "im" is a stub where nearly all of its names end in "heim".
        stubs = {longer[1:] for longer in here if here[longer] >= 0.7 * here[longer[1:]]}
        picked: list[str] = []
        for ending in sorted((e for e in here if here[e] >= 3), key=evidence, reverse=True):
            overlaps = any(ending.endswith(other) or other.endswith(ending) for other in picked)
            if evidence(ending)[0] > 0 and not overlaps and ending not in stubs:
                picked.append(ending)
        return picked[:count]

    return {region: pick(here) for region, here in endings.items()}
