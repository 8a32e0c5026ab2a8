"""Where the names are in JSON or YAML. If two places are plausible, the user picks one."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import reduce
from itertools import chain, islice, repeat
from typing import Any, NamedTuple

from nonesuch.core.errors import NonesuchError
from nonesuch.train.lists import headers
from nonesuch.train.lists.headers import SEX, holds_names, is_heading, means, mentions
from nonesuch.train.lists.layout import Layout
from nonesuch.train.lists.paths import FEW_KEYS, Item, as_table, branches, members, step
from nonesuch.train.lists.report import Report, quoted
from nonesuch.train.lists.table import MAX_COLUMNS, Table

_SAMPLE = 1_000
_PARENTS = 200  # the records that are searched for lists of their own


class Reading(NamedTuple):
    path: tuple[str, ...]
    names: list[str]  # the distinct ones in a sample
    is_aside: bool = False

    def __str__(self) -> str:
        return quoted(".".join(key.replace(".", "%2E") for key in self.path) or ".", 200)


def tree_table(values: Iterator[Any], wanted: str | None, report: Report) -> Table:
    report.unit = "item"
    items = zip(repeat(""), values)
    start = list(islice(items, _SAMPLE))
    if len(start) == 1 and type(start[0][1]) is dict:
        start = [("", record) for record in members(start[0][1])]
    path = tuple(key.replace("%2E", ".") for key in (wanted or "").split(".") if key)
    sample = list(islice(reduce(step, path, iter(start)), _SAMPLE))
    if path and not sample:
        raise _pick_one(f"there is nothing at {wanted!r}", _readings(start, ()))
    if not (wanted and _are_rows(sample)) and (readings := _readings(sample, path)):
        main = [reading for reading in readings if not reading.is_aside] or readings
        least = max(len(reading.names) for reading in main) / 10
        rivals = [r for r in main if len(r.names) >= least or any(map(holds_names, r.path[-1:]))]
        if len(rivals) > 1:
            raise _pick_one("it is not clear where the names are", readings)
        report.choice("Path", str(rivals[0]), map(str, readings))
        path = rivals[0].path
    return as_table(reduce(step, path, iter(chain(start, items))))


def _pick_one(problem: str, readings: list[Reading]) -> NonesuchError:
    likeliest = sorted(readings, key=lambda reading: (reading.is_aside, -len(reading.names)))
    listing = [f"  --path {r}: {', '.join(map(quoted, r.names[:3]))}" for r in likeliest[:40]]
    advice = "Pick one. In a path, * stands for every key, and ~ reads the keys themselves."
    return NonesuchError("\n".join([f"{problem}.", *listing, advice]))


def _readings(items: list[Item], path: tuple[str, ...], is_field: bool = False) -> list[Reading]:
    """Every place at or below `items` that could hold names. A field is read with its record."""
    parents, are_rows = items[:_PARENTS], _are_rows(items)
    objects = [item for _, item in parents if type(item) is dict]
    nested = {k: v for item in objects for k, v in item.items() if v and type(v) in (list, dict)}
    groups = {key: nested[key] for key in branches(nested)}
    is_by_sex = len(groups) > 1 and all(mentions(key, SEX) for key in groups)

    def below(keys: Iterable[str]) -> Iterator[Reading]:
        for key in islice(keys, MAX_COLUMNS):
            inner = list(islice(step(parents, key), _SAMPLE))
            for found in _readings(inner, (*path, key), are_rows and type(nested.get(key)) is dict):
                yield found._replace(is_aside=found.is_aside or means(key, headers.ASIDE))

    if are_rows:
        inner = list(below("*" if is_by_sex else nested))
        return inner if is_field else _with_own(items, path, inner)
    if not (is_by_sex or _are_groups(groups)):
        is_keyed = not nested or sum(map(len, objects)) > len(nested) + FEW_KEYS
        return list(below([*nested, "~"] if is_keyed and not is_field else nested))
    if dict in map(type, groups.values()) and _are_rows([*islice(step(parents, "*"), _SAMPLE)]):
        return list(below("~"))
    # In {"Anna": ["Annie"], "Bo": ["Bobby"]}, the keys are as likely to be the names.
    is_thin = sum(map(len, groups.values())) <= len(groups) * (2 if len(groups) > FEW_KEYS else 1)
    inner = list(below(["*", *(key for key in nested if key not in groups)]))
    return [*inner, *below("~" if not inner or (is_thin and not is_by_sex) else "")]


def _with_own(items: list[Item], path: tuple[str, ...], inner: list[Reading]) -> list[Reading]:
    """Weigh records against the lists in them: towns in a state, or hobbies of a person."""
    table = as_table(iter(items))
    layout = Layout(table.header, list(table.rows))
    names, is_named = layout.most_words(), any(map(headers.name_rank, table.header or ()))
    limit = min(len(names), _PARENTS) * (2 if is_named else 0.5)
    held = [r for r in inner if r.path[:-1] == path and holds_names(r.path[-1])]
    rest = [r if r in held or len(r.names) > limit else r._replace(is_aside=True) for r in inner]
    is_settings = path[-1:] == ("~",) and len(names) < 9 and "".join(names).islower()
    return [Reading(path, names, is_aside=bool(held) or is_settings), *rest] if names else inner


def _are_rows(items: list[Item]) -> bool:
    """Whether these are names, rows, or objects with the same keys."""
    objects = [item for _, item in items if type(item) is dict]
    uses = Counter(chain.from_iterable(objects))
    if len(objects) == len(items) == 1:
        return "name" in uses and len(uses) <= FEW_KEYS and not branches(objects[0])
    is_shared = max(uses.values(), default=0) > len(objects) / 2
    is_bounded = len(uses) < 2 * max(len(objects), FEW_KEYS) or "name" in uses
    return len(objects) <= len(items) / 2 or (is_shared and is_bounded)


def _are_groups(nested: dict[str, Any]) -> bool:
    """Whether the values are alike, and the keys labels: `river` and `hill`, but not `city`."""
    firsts = [value[0] if type(value) is list else None for value in nested.values()]
    shapes = {tuple(first)[:1] if type(first) is dict else type(first) for first in firsts}
    parts = [*headers.PERSONAL, "prefix", "prefixes", "suffix", "suffixes", "start", "end"]
    is_known = any(holds_names(k) or is_heading(k.removesuffix("s")) for k in nested if k[1:])
    are_labels = not is_known or all(map(holds_names, nested))
    are_labels &= not any(means(key, parts) or mentions(key, parts) for key in nested)
    return len(nested) > 1 and len(shapes) == 1 and (len(nested) > FEW_KEYS or are_labels)
