"""Following a path through lists and objects, and laying out what it finds as a table.

A path is keys with dots between them, and passes through lists. `*` stands for every key of an
object, and these become regions. `~` reads the keys themselves, each with its value.
"""

from collections.abc import Iterable, Iterator
from itertools import chain, islice, repeat
from typing import Any

from nonesuch.train.lists.headers import ASIDE, SEX, is_heading, means, mentions
from nonesuch.train.lists.table import MAX_COLUMNS, SAMPLE, Row, Table

Item = tuple[str, Any]  # the region that a value was found under, and the value
FEW_KEYS = 20  # an object with more is a collection, whatever its keys say


def step(items: Iterable[Item], key: str) -> Iterator[Item]:
    objects = (item for item in items if type(item[1]) is dict)
    first = list(islice(objects, 2))
    for region, item in chain(first, objects):
        for name, value in item.items() if key == "~" else ():
            yield region, {"key": name, **value} if type(value) is dict else [name, *members(value)]
        for name in branches(item) if key == "*" else [key] * (key in item):
            is_record = len(first) > 1 and type(item[name]) is not str
            titles = (v for k, v in item.items() if is_record and (is_heading(k) or k == "key"))
            label = region or next((t for t in titles if type(t) is str and not t.isdigit()), "")
            is_letter = len(name) == 1 and "A" in item
            if key == "*" and not is_letter and (not label or mentions(name, SEX)):
                label = f"{label} {name}".strip()
            yield from zip(repeat(label), members(item[name]))


def branches(item: dict[str, Any]) -> list[str]:
    """The keys that `*` stands for."""
    keys = [key for key, value in item.items() if value and type(value) in (list, dict)]
    return [key for key in keys if len(keys) > FEW_KEYS or not means(key, ASIDE)]


def members(value: Any) -> list[Any]:
    """The items of a list, or the rows of `{"name": [...], "count": [...]}`, or just the value."""
    if type(value) is not dict:
        return value if type(value) is list else [value]
    lengths = {len(column) if type(column) is list else 0 for column in value.values()}
    is_table = len(lengths) == 1 and 0 not in lengths and "name" in map(str.lower, value)
    if is_table and sum(map(is_heading, value)) > 1:
        return [dict(zip(value, row, strict=True)) for row in zip(*value.values(), strict=True)]
    return [value]


def as_table(items: Iterator[Item]) -> Table:
    start = list(islice(items, SAMPLE))
    records = [_flat(item) for _, item in start if type(item) is dict]
    keys = list(dict.fromkeys(chain.from_iterable(records)))[:MAX_COLUMNS]

    def rows() -> Iterator[Row]:
        latest = ""
        for number, (region, item) in enumerate(chain(start, items), 1):
            if region != latest:
                table.sections.append((number, latest := region))
            cells = map(_flat(item).get, keys) if type(item) is dict else members(item)
            yield number, [cell if type(cell) is str else "" for cell in cells]

    is_names = not any(type(item) is list for _, item in start)
    table = Table(rows(), keys if len(records) > len(start) / 2 else ["name"] * is_names)
    return table


def _flat(record: dict[str, Any]) -> dict[str, Any]:
    """An object with its inner objects laid flat, such as `location.lat`."""
    if dict not in map(type, record.values()):
        return record
    match record:  # GeoJSON
        case {"properties": dict(properties), "geometry": {"coordinates": [str(x), str(y), *_]}}:
            return {**_flat(properties), "longitude": x, "latitude": y}
        case {"properties": dict(properties), "type": _}:
            return _flat(properties)
    flat: dict[str, Any] = {}
    for key, value in record.items():
        inner = _flat(value) if type(value) is dict else {"": value}
        flat |= {f"{key}.{part}" if part else key: leaf for part, leaf in inner.items()}
    return flat
