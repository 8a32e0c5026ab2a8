"""JSON: a list of names, rows or objects, at the top or inside an object; JSON Lines; GeoJSON."""

import json
import re
from collections.abc import Iterator
from itertools import chain, islice
from typing import Any

from nonesuch.core.errors import NonesuchError
from nonesuch.train.lists.headers import is_heading, is_kind_of_place
from nonesuch.train.lists.report import Report, quoted
from nonesuch.train.lists.table import SAMPLE, Table

# Numbers stay text, like the cells of every other format.
_DECODER = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str, strict=False)
_GAP = re.compile(r"(?:[\s,]+|(?://|```).*)*+")
_MAX_KEYS = 200


def json_table(text: str, report: Report) -> Table:
    report.unit = "item"
    items = _items(text)
    start = list(islice(items, SAMPLE))
    if len(start) == 1 and isinstance(start[0], dict):
        start = _unwrapped(start[0], report)
    items = chain(start, items)
    if start and (key := _key_of_members(start[0])):
        items = (member for group in items for member in _members(group, key))
        items = chain(start := list(islice(items, SAMPLE)), items)
    numbered = enumerate(items, 1)
    records = [_record(item) for item in start[:SAMPLE] if isinstance(item, dict)]
    if len(records) <= len(start[:SAMPLE]) / 2:
        return Table(
            (n, list(map(_text, i)) if type(i) is list else [_text(i)]) for n, i in numbered
        )
    keys = list(dict.fromkeys(chain.from_iterable(records)))[:_MAX_KEYS]
    return Table(((number, _cells(item, keys)) for number, item in numbered), header=keys)


def _items(text: str) -> Iterator[Any]:
    """The values of the top list, or of each line. One at a time, they take far less memory."""
    position = _after_gap(text, 0)
    in_list = text.startswith("[", position)
    position = _after_gap(text, position + in_list)
    try:
        while position < len(text) and not (in_list and text[position] == "]"):
            item, position = _DECODER.raw_decode(text, position)
            position = _after_gap(text, position)
            yield item
        if in_list and position == len(text):
            raise json.JSONDecodeError("The list is cut short", text, position)
        if in_list and (position := _after_gap(text, position + 1)) < len(text):
            raise json.JSONDecodeError("More follows the list", text, position)
    except json.JSONDecodeError as error:
        raise NonesuchError(f"the JSON is broken at line {error.lineno}: {error.msg}.") from error
    except RecursionError as error:
        raise NonesuchError("the JSON is nested too deeply to be a list.") from error


def _after_gap(text: str, position: int) -> int:
    gap = _GAP.match(text, position)
    return gap.end() if gap else position


def _unwrapped(wrapper: dict[str, Any], report: Report) -> list[Any]:
    """The rows of an object that is not itself a row."""
    while len(wrapper) == 1 and isinstance(inner := next(iter(wrapper.values())), dict):
        wrapper = inner
    lists = {key: value for key, value in wrapper.items() if isinstance(value, list)}
    if "features" in lists:
        return lists["features"]
    if lists and len(lists) < len(wrapper):
        others = [quoted(key) for key in wrapper if key not in lists]
        report.notes.append(f"Keys that hold no list, and were not read: {', '.join(others[:8])}.")
    if len(lists) == 1:
        return next(iter(lists.values()))
    if sum(map(is_heading, lists)) > 1 and any(key.lower() == "name" for key in lists):
        columns = [(key, iter(values)) for key, values in lists.items()][:_MAX_KEYS]
        length = max(map(len, lists.values()))
        return [{key: next(values, None) for key, values in columns} for _ in range(length)]
    if lists:  # {"female": [...], "male": [...]}
        return [row for key, values in lists.items() for row in _in_region(key, values)]
    if all(isinstance(value, dict) for value in wrapper.values()):
        return [{"key": key, **value} for key, value in wrapper.items()]
    if len(wrapper) <= _MAX_KEYS and "name" in wrapper:
        return [wrapper]
    return [[key, value] for key, value in wrapper.items()]  # {"Anna": 12}


def _key_of_members(item: Any) -> str | None:
    """The key of the names in a group such as `{"name": "Bayern", "cities": [...]}`."""
    for key, value in item.items() if isinstance(item, dict) else ():
        if isinstance(value, list) and (is_kind_of_place(key) or key.lower() == "names"):
            return str(key)
    return None


def _members(group: Any, key: str) -> list[Any]:
    if not isinstance(group, dict) or not isinstance(group.get(key), list):
        return [None]  # reported as a row with no name
    titles = (text for heading, text in group.items() if is_heading(heading) and heading != "id")
    return _in_region(next((text for text in titles if isinstance(text, str)), ""), group[key])


def _in_region(region: str, items: list[Any]) -> list[Any]:
    return [{"region": region, **(i if isinstance(i, dict) else {"name": i})} for i in items]


def _record(item: dict[str, Any]) -> dict[str, Any]:
    """An object with its nested objects laid flat, such as `location.lat`."""
    if dict not in map(type, item.values()):
        return item
    match item:
        case {"properties": dict(properties), "geometry": {"coordinates": [str(x), str(y), *_]}}:
            return {**properties, "longitude": x, "latitude": y}
        case {"properties": dict(properties), "geometry": _}:
            return properties
    flat: dict[str, Any] = {}
    for key, value in item.items():
        inner = value if isinstance(value, dict) else {"": value}
        flat |= {f"{key}.{part}" if part else key: leaf for part, leaf in inner.items()}
    return flat


def _cells(item: Any, keys: list[str]) -> list[str]:
    record = _record(item) if type(item) is dict else {}
    return [value if type(value) is str else "" for value in map(record.get, keys)]


def _text(value: Any) -> str:
    return value if type(value) is str else ""
