"""An account of what became of each row of a list, so that nothing vanishes silently."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

EXAMPLES = 5


@dataclass
class Tally:
    lines: list[Sequence[int]] = field(default_factory=list)  # in runs, as they were reported
    examples: list[str] = field(default_factory=list)  # the text of the first few

    def __len__(self) -> int:
        return sum(map(len, self.lines))


@dataclass
class Report:
    unit: str = "line"  # what the numbers count: a line, a sheet's row or a JSON item
    notes: list[str] = field(default_factory=list)
    events: dict[str, Tally] = field(default_factory=lambda: defaultdict(Tally))

    def add(self, event: str, lines: Sequence[int], texts: Sequence[str]) -> None:
        """`event` says what happened and why: "dropped, no letters"."""
        if len(lines):
            tally = self.events[event]
            tally.lines.append(lines)
            tally.examples += map(quoted, texts[: EXAMPLES - len(tally.examples)])

    def drop(self, reason: str, line: int, text: str) -> None:
        self.add(f"dropped, {reason}", (line,), (text,))

    def numbers(self, event: str) -> list[int]:
        """Every line that this happened to."""
        return [int(line) for run in self.events.get(event, Tally()).lines for line in run]

    def lines(self, *, every_number: bool = False) -> list[str]:
        return self.notes + [self._describe(event, every_number) for event in self.events]

    def _describe(self, event: str, every_number: bool) -> str:
        tally = self.events[event]
        first = [line for run in tally.lines[:EXAMPLES] for line in run[:EXAMPLES]]
        shown = [f"{self.unit} {n} {text}" for n, text in zip(first, tally.examples, strict=False)]
        if every_number:
            shown += map(str, self.numbers(event)[len(shown) :])
        elif len(tally) > len(shown):
            shown.append(f"and {len(tally) - len(shown):,} more")
        return f"{len(tally):,} {event}: {', '.join(shown)}"


def quoted(text: str) -> str:
    """Text from a file, short and with nothing in it that a terminal would act on."""
    text = re.sub(" +", " ", text.strip()[:1000])
    return repr(text if len(text) <= 40 else text[:39] + "…")
