"""Which column holds the names, and which the regions, counts and coordinates."""

import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

from nonesuch.core.errors import NonesuchError
from nonesuch.train.lists import headers
from nonesuch.train.lists.layout import MAX_COLUMNS, Layout
from nonesuch.train.lists.numbers import are_whole
from nonesuch.train.lists.options import EVERY_COLUMN, NO_COLUMN, ReadOptions
from nonesuch.train.lists.profile import Column

_MOST_REGIONS = 300  # in a column that is taken for regions without being asked for


@dataclass(frozen=True)
class Roles:
    name: Column
    region: Column | None
    count: Column | None
    latitude: Column | None
    longitude: Column | None


def is_all_names(layout: Layout, columns: list[Column], options: ReadOptions) -> bool:
    """Whether this is no table, but names with commas between them, on one line or several."""
    chosen = {options.name_column, options.region_column, options.count_column} - {None, NO_COLUMN}
    if chosen or layout.header is not None:
        return options.name_column == EVERY_COLUMN
    if len(layout.body) == 1 or layout.usual_width > MAX_COLUMNS:
        return True
    are_names = len(columns) > 2 and all(c.is_text and not c.is_repetitive for c in columns)
    return layout.is_ragged and are_names and not _has_headword(columns)


def find_roles(layout: Layout, columns: list[Column], options: ReadOptions) -> Roles:
    def choose(role: str, guess: Callable[[], Column | None]) -> Column | None:
        wanted: str | None = getattr(options, f"{role}_column")
        if wanted is None:
            return guess()
        return None if wanted == NO_COLUMN else _wanted(wanted, layout, columns, role)

    taken = [choose(role, lambda: None) for role in ("region", "count")]
    free = [column for column in columns if column not in taken]
    name = choose("name", lambda: _name(layout, free))
    if name is None:
        raise _pick_one("it is not clear which column holds the names", "name", columns)
    others = [column for column in free if column is not name]
    # Under headings that are known, a column with an unknown one is not taken for regions.
    is_headed = any(headers.is_heading(column.heading) for column in columns)
    place = _headed_place(others) if layout.header else _unheaded_place(others)
    latitude = choose("latitude", lambda: place[0])
    longitude = choose("longitude", lambda: place[1])
    if latitude is None or longitude is None:
        given = {options.latitude_column, options.longitude_column}
        if given != {None} and NO_COLUMN not in given:
            missing = "longitude" if latitude else "latitude"
            raise _pick_one(f"no column holds the {missing}", missing, columns)
        latitude = longitude = None
    others = [column for column in others if column not in (latitude, longitude)]
    region = choose("region", lambda: _headed_region(others) or _labels(others, is_headed))
    count = choose("count", lambda: _headed_count(others) if layout.header else _tally(others))
    return Roles(name, region, count, latitude, longitude)


def _wanted(wanted: str, layout: Layout, columns: list[Column], role: str) -> Column:
    key = "".join(headers.words(wanted))
    for column in columns:
        if key and "".join(headers.words(column.heading)) == key:
            return column
    if wanted.isdecimal() and 1 <= float(wanted) <= max(len(cells) for _, cells in layout.body):
        return layout.column(int(wanted) - 1)
    raise _pick_one(f"there is no column {wanted!r}", role, columns)


def _pick_one(problem: str, role: str, columns: list[Column]) -> NonesuchError:
    listing = "\n".join(column.describe() for column in columns[:40])
    example = next((column for column in columns if column.is_text), columns[0]).index + 1
    advice = f"Pick one by heading or number, as in --{role}-column {example}"
    if role == "name":
        advice += f", or read every cell with --name-column {EVERY_COLUMN}"
    return NonesuchError(f"{problem}.\n{listing}\n{advice}.")


def _name(layout: Layout, columns: list[Column]) -> Column | None:
    if len(columns) == 1:
        return columns[0]
    ranks = {c.index: rank for c in columns if (rank := headers.name_rank(c.heading)) is not None}
    if plain := [c for c in columns if ranks.get(c.index) == 0 and not c.numbers]:
        return _one_of(plain)
    texts = [column for column in columns if column.is_text and not column.is_sex]
    texts = [column for column in texts if not column.is_code] or texts
    if headed := [column for column in texts if column.index in ranks]:
        best = min(ranks[column.index] for column in headed)
        return _one_of([column for column in headed if ranks[column.index] == best])
    if layout.header is None and layout.is_ragged and _has_headword(columns):
        return columns[0]
    unlike_regions = [column for column in texts if headers.region_rank(column.heading) is None]
    return _one_of(unlike_regions or [column for column in texts if not column.is_repetitive])


def _one_of(columns: list[Column]) -> Column | None:
    """The most varied column, unless a different one comes close."""
    most = max((len(column.uses) for column in columns), default=0)
    # First names repeat more than surnames do, and are no less likely to be meant.
    is_personal = any(headers.is_personal(column.heading) for column in columns)
    rivals = [c for c in columns if is_personal or len(c.uses) >= 0.7 * most]
    if not rivals or not all(_is_twin(rivals[0], rival) for rival in rivals[1:]):
        return None
    # Of `Bolzano/Bozen` and `Bolzano`, the plain one.
    return min(rivals, key=lambda column: sum("/" in cell or "(" in cell for cell in column.cells))


def _is_twin(one: Column, other: Column) -> bool:
    pairs = list(zip(one.cells, other.cells, strict=True))[:300]
    return sum(headers.words(a) == headers.words(b) for a, b in pairs) >= 0.8 * len(pairs)


def _has_headword(columns: list[Column]) -> bool:
    """Whether each row is a word and its spellings in other scripts, as in a dictionary."""
    scripts = [
        {unicodedata.name(value[0], "?").split()[0] for value in column.values[:100]}
        for column in columns[:2]
    ]
    return len(scripts) == 2 and columns[0].is_text and scripts[0].isdisjoint(scripts[1])


def _headed_region(columns: list[Column]) -> Column | None:
    ranked = []
    for column in columns:
        rank = headers.region_rank(column.heading)
        if headers.words(column.heading) == ["region"]:
            return column
        if rank is None or not column.values:
            continue
        # Numbers are labels under `sex`, but not under `district_id` or `Area of the state`.
        is_label = not column.numbers or headers.is_heading(column.heading)
        if is_label and len(column.uses) <= _MOST_REGIONS:
            ranked.append((len(column.uses) == 1 and not column.is_sex, rank, column.index, column))
    return min(ranked)[-1] if ranked else None


def _labels(columns: list[Column], is_headed: bool) -> Column | None:
    for column in columns:
        is_few = column.is_repetitive or column.is_code
        is_labels = column.is_text and is_few and 1 < len(column.uses) <= _MOST_REGIONS
        if column.is_sex or (is_labels and not is_headed):
            return column
    return None


def _headed_count(columns: list[Column]) -> Column | None:
    for column in columns:
        is_rank = column.is_ascending and len(column.uses) == len(column.values)
        is_vague = headers.words(column.heading)[:1] in (["number"], ["num"], ["n"])
        if headers.is_count(column.heading) and not column.is_text and not (is_vague and is_rank):
            return column
    return None


def _tally(columns: list[Column]) -> Column | None:
    """The only column of whole numbers that are not ids, years or postcodes."""

    def is_tally(column: Column) -> bool:
        values = column.numbers
        is_shuffled_id = len(set(values)) == len(values) > 20 and values != sorted(values)[::-1]
        is_year = all(1800 <= value <= 2100 for value in values)
        is_postcode = len(values) > 9 and len({len(value) for value in column.uses}) == 1
        is_other = column.is_ascending or is_shuffled_id or is_year or is_postcode
        return bool(values) and not is_other and are_whole(column.values)

    found = list(filter(is_tally, columns))
    return found[0] if len(found) == 1 else None


def _headed_place(columns: list[Column]) -> tuple[Column | None, Column | None]:
    numeric = [c for c in columns if not c.values or any(map(str.isdigit, "".join(c.values[:20])))]
    return (
        next((column for column in numeric if headers.is_latitude(column.heading)), None),
        next((column for column in numeric if headers.is_longitude(column.heading)), None),
    )


def _unheaded_place(columns: list[Column]) -> tuple[Column | None, Column | None]:
    """Two columns of fractions side by side, in the usual order."""

    def is_angle(column: Column, most: int) -> bool:
        is_fraction = sum(value % 1 > 0 for value in column.numbers) > len(column.numbers) / 2
        return is_fraction and max(map(abs, column.numbers)) <= most and not column.is_ascending

    pairs = ((a, b) for a, b in pairwise(columns) if is_angle(a, 90) and is_angle(b, 180))
    return next(pairs, (None, None))
