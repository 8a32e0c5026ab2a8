"""An account of what became of each row of a list, so that nothing vanishes silently."""

import re
from array import array
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import islice

EXAMPLES = 5
NOTE = "a comment or a note"


@dataclass
class Report:
    unit: str = "line"  # what the numbers count: a line, a sheet's row or a JSON item
    encoding: str = "utf-8"
    notes: list[str] = field(default_factory=list)
    events: dict[str, "array[int]"] = field(default_factory=dict)  # the lines of each
    examples: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))

    def add(self, event: str, lines: Sequence[int], texts: Iterable[str]) -> None:
        """`event` says what happened and why: "dropped, no letters"."""
        if len(lines):
            self.events.setdefault(event, array("q")).extend(lines)
            self.examples[event] += map(quoted, islice(texts, EXAMPLES - len(self.examples[event])))

    def drop(self, reason: str, line: int, text: str) -> None:
        self.add(f"dropped, {reason}", (line,), (text,))

    def choice(self, kind: str, chosen: str, among: Iterable[str]) -> None:
        others = ", ".join([other for other in among if other != chosen][:8])
        unread = f" (not read: {others}; --{kind.lower()} picks another)" if others else ""
        self.notes.append(f"{kind}: {chosen}{unread}.")

    def lines(self, *, every_number: bool = False) -> list[str]:
        described = []
        for event, lines in self.events.items():
            examples = zip(lines, self.examples[event], strict=False)
            shown = [f"{self.unit} {line} {text}" for line, text in examples]
            if rest := lines[len(shown) :]:
                shown += map(str, rest) if every_number else [f"and {len(rest):,} more"]
            described.append(f"{len(lines):,} {event}: {', '.join(shown)}")
        return self.notes + described


def quoted(text: str, longest: int = 40) -> str:
    """Text from a file, short and with nothing in it that a terminal would act on."""
    return repr(shortened(re.sub(" +", " ", text.strip()[:1000]), longest))


def shortened(text: str, longest: int) -> str:
    return text if len(text) <= longest else text[: longest - 1] + "…"
