"""Is the quiz fair, and are its labels true?"""

import json
import re
import subprocess
from collections import Counter
from pathlib import Path
from statistics import mean
from typing import Any

import typer
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from bench.settlements import real_places
from nonesuch.core.pack import open_pack

Card = dict[str, Any]


def deal(folder: Path, rounds: int) -> list[list[Card]]:
    command = ["node", str(Path(__file__).with_suffix(".js")), str(folder), str(rounds)]
    return [json.loads(line)["cards"] for line in subprocess.check_output(command).splitlines()]


def giveaways(card: Card, position: int) -> dict[str, Any]:
    """All that a card shows, other than which letters its name has."""
    name = card["name"]
    words = re.split(r"[\s-]", name)
    return {
        "length": len(name),
        "words": len(words),
        "capitals": sum(map(str.isupper, name)),
        "small words": sum(map(str.islower, words)),
        "region": card["region"],
        "position": position,
        **Counter(mark for mark in name if not mark.isalpha()),
    }


def guessability(rounds: list[list[Card]]) -> dict[str, float]:
    """How often classifiers tell real from invented, on rounds that they were not fitted to."""
    rows = [giveaways(card, position) for cards in rounds for position, card in enumerate(cards)]
    features = DictVectorizer(sparse=False).fit_transform(rows)
    real = [card["real"] for cards in rounds for card in cards]
    groups = [index for index, cards in enumerate(rounds) for _ in cards]
    classifiers = {
        "logistic regression": make_pipeline(StandardScaler(), LogisticRegression()),
        "boosted trees": HistGradientBoostingClassifier(random_state=0),
    }
    return {
        name: cross_val_score(classifier, features, real, groups=groups, cv=GroupKFold(5)).mean()
        for name, classifier in classifiers.items()
    }


def main(settlements: Path, rounds: int = 500) -> None:
    dealt, is_real = deal(open_pack("germany").folder, rounds), real_places(settlements)
    fakes = [card["name"] for cards in dealt for card in cards if not card["real"]]
    guessed = " and ".join(f"{share:.1%} by {name}" for name, share in guessability(dealt).items())
    print(
        f"Over {rounds:,} rounds of the quiz, {mean(map(is_real, fakes)):.1%} of the fakes "
        f"are real places. From a name's shape, region and position alone, the share of right "
        f"answers is {guessed}."
    )


if __name__ == "__main__":
    typer.run(main)
