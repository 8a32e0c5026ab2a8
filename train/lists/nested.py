"""Parsing JSON, JSON Lines and YAML. Numbers stay text, like the cells of every other format."""

import json
import re
from collections.abc import Callable, Iterator
from itertools import takewhile
from typing import Any

import yaml

from nonesuch.core.errors import NonesuchError
from nonesuch.train.lists.headers import is_heading

_DECODER = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str, strict=False)
_GAP = re.compile(r"(?:[\s,]+|(?://|```).*)*+")
_JSON = re.compile(_GAP.pattern + r'(?:\{\s*["}]|\[\s*[]["{])')
_YAML_LINE = re.compile(r"""\s|- |[^*,;\t]+:(?:\s|$)|['"].*['"]:|\]""")
# What only YAML has: brackets, or a key in a key. A key above bullets may be Markdown, too.
_YAML = re.compile(
    r"""(?m)\A(?:\{(?!\\)|\[\s*'|- [{'"])|: [\[{&](?!.*\]\()|:.*\n +[^\s*-][^:\n]*:"""
)
_KEYED_BULLETS = re.compile(r"(?m):\s*\n *- ")
_MARKDOWN = re.compile(r"(?m)^[ -]*\*\*|\]\(|^ *- .* [-–—] |\A(\S+ ){3}.*:$")
_MOST_ALIASED = 5_000_000  # letters


def parser(start: str) -> Callable[[str], Iterator[Any]] | None:
    """What parses a text that starts like this into the values of its top list, if anything."""
    if _JSON.match(start):
        return _json_items
    lines = [line for line in start.split("\n") if not re.match(r"\s*(#|$)|---|%YAML|```", line)]
    text = "\n".join(lines)
    is_record = text.startswith("- ") and ": " in text and is_heading(text.partition(":")[0])
    is_bare = (is_record or _KEYED_BULLETS.search(text)) and not _MARKDOWN.search(text)
    is_keyed = all(map(_YAML_LINE.match, lines[:-1] or lines)) or text[0] in "{["
    return _yaml_items if is_keyed and (is_bare or _YAML.search(text)) else None


def _json_items(text: str) -> Iterator[Any]:
    """One at a time, they take far less memory."""
    in_list = text.startswith("[", position := _after_gap(text, 0))
    position = _after_gap(text, position + in_list)
    try:
        while position < len(text) and not (in_list and text[position] == "]"):
            item, position = _DECODER.raw_decode(text, position)
            position = _after_gap(text, position)
            yield item
        if in_list and (position == len(text) or _after_gap(text, position + 1) < len(text)):
            raise json.JSONDecodeError("The list is cut short, or more follows it", text, position)
    except json.JSONDecodeError as error:
        raise NonesuchError(f"the JSON is broken at line {error.lineno}: {error.msg}.") from error


def _after_gap(text: str, position: int) -> int:
    return gap.end() if (gap := _GAP.match(text, position)) else position


def _yaml_items(text: str) -> Iterator[Any]:
    """Built from the parser's events: tags run nothing, `no` stays a name, aliases are weighed."""
    events = yaml.parse(re.sub(r"(?m)^```.*", "", text), yaml.CBaseLoader)
    anchors: dict[str, tuple[Any, int]] = {}

    def build(event: Any) -> tuple[Any, int]:
        """A value, and the letters that it has with its aliases written out."""
        if isinstance(event, yaml.AliasEvent):
            return anchors[event.anchor or ""]
        if isinstance(event, yaml.ScalarEvent):
            built: tuple[Any, int] = event.value, len(event.value) + 1
        else:
            inner = takewhile(lambda later: not isinstance(later, yaml.CollectionEndEvent), events)
            values, sizes = [*zip(*map(build, inner), strict=True)] or [(), ()]
            if sum(sizes) > len(text) + _MOST_ALIASED:
                raise NonesuchError(f"its aliases add over {_MOST_ALIASED:,} letters, the limit.")
            pairs = zip(map(str, values[::2]), values[1::2], strict=False)
            is_list = isinstance(event, yaml.SequenceStartEvent)
            built = list(values) if is_list else dict(pairs), sum(sizes) + 1
        anchors[event.anchor] = built
        return built

    try:
        for value, _ in (build(event) for event in events if isinstance(event, yaml.NodeEvent)):
            yield from value if type(value) is list else [value]
            anchors.clear()
    except (KeyError, yaml.YAMLError) as error:
        fault = f"it has an alias {error} with no anchor" if type(error) is KeyError else str(error)
        raise NonesuchError(f"the YAML is broken: {' '.join(fault.split())}.") from error
