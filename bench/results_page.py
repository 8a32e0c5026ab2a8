"""docs/results.md: prose, and each part's output between `<!-- NAME -->` and `<!-- end -->`."""

import re
from pathlib import Path

PAGE = Path(__file__).parents[1] / "docs/results.md"
SLOT = re.compile(r"^<!-- (?P<part>[\w-]+) -->\n(?P<output>.*?)^<!-- end -->$", re.M | re.S)


def outputs(page: str) -> dict[str, str]:
    return {slot["part"]: slot["output"].strip() for slot in SLOT.finditer(page)}


def with_output(page: str, part: str, output: str) -> str:
    for slot in SLOT.finditer(page):
        if slot["part"] == part:
            return (
                f"{page[: slot.start('output')]}\n{output.strip()}\n\n{page[slot.end('output') :]}"
            )
    raise LookupError(f"{PAGE.name} has no place for the part {part}.")
