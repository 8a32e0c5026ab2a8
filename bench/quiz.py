"""Is the quiz fair, and are its labels true?

python -m bench.quiz [--pack germany] [--rounds 2000] [--settlements FILE]
"""

import argparse
import json
import re
import subprocess
from collections import Counter
from pathlib import Path
from typing import Any

import numpy as np
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from nonesuch.core.folding import fold
from nonesuch.core.pack import open_pack

Card = dict[str, Any]


def deal(folder: Path, rounds: int, opponent: str | None) -> list[dict[str, Any]]:
    command = ["node", str(Path(__file__).with_suffix(".js")), str(folder), str(rounds)]
    output = subprocess.check_output(command + ([opponent] if opponent else []))
    return [json.loads(line) for line in output.splitlines()]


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


def main() -> None:
    parser = argparse.ArgumentParser(description="How fair the quiz is.")
    parser.add_argument("--pack", default="germany")
    parser.add_argument("--rounds", type=int, default=2000)
    parser.add_argument("--opponent", help="model-NAME or order-N; default: the pack's default")
    parser.add_argument("--settlements", type=Path, help="real names, one a line")
    options = parser.parse_args()

    dealt = deal(open_pack(options.pack).folder, options.rounds, options.opponent)
    rounds = [entry["cards"] for entry in dealt]
    fakes = [card["name"] for cards in rounds for card in cards if not card["real"]]
    real = {card["name"] for cards in rounds for card in cards if card["real"]}
    median, slow = np.percentile([entry["milliseconds"] for entry in dealt], [50, 99])

    print(f"| {options.pack}, {len(rounds):,} rounds | Measured | Target |\n|---|---|---|")
    for name, accuracy in guessability(rounds).items():
        print(f"| Guessed from shape, region and position, by {name} | {accuracy:.1%} | ≤ 52% |")
    if options.settlements:
        settlements = set(map(fold, options.settlements.read_text("utf-8").splitlines()))
        share = np.mean([fold(name) in settlements for name in fakes])
        print(f"| Fakes that are in {options.settlements.name} | {share:.2%} | ≤ 1% |")
    print(f"| Different real names, different fakes | {len(real):,}, {len(set(fakes)):,} | |")
    print(f"| CPU time to deal, median and 99th percentile | {median:.0f} ms, {slow:.0f} ms | |")


if __name__ == "__main__":
    main()
