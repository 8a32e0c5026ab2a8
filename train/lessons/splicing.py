"""Lessons cut from real names. Drawn ones seldom reach a rare stem; these reach all equally."""

import random
from collections import defaultdict


class Splicer:
    def __init__(self, names: list[str], seed: int) -> None:
        self.random = random.Random(seed)
        self.tails: defaultdict[str, list[str]] = defaultdict(list)  # by their first letter
        for name in names:
            for at, letter in enumerate(name):
                self.tails[letter].append(name[at:])

    def splice(self, name: str) -> str:
        """It goes on as another name does after one of its letters: Lüb-eck, Ham-burg, Lüburg."""
        at = self.random.randrange(len(name))
        return name[:at] + self.random.choice(self.tails[name[at]])
