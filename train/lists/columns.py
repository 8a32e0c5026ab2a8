"""Which column holds the names, and which the regions, counts and coordinates."""

import re
import unicodedata
from dataclasses import replace
from itertools import pairwise
from statistics import median_low

from nonesuch.core.errors import NonesuchError
from nonesuch.train.lists import headers
from nonesuch.train.lists.headers import means, mentions, name_rank, terms, words
from nonesuch.train.lists.layout import Layout
from nonesuch.train.lists.options import EVERY_COLUMN, NO_COLUMN, ReadOptions
from nonesuch.train.lists.profile import Column
from nonesuch.train.lists.report import quoted
from nonesuch.train.lists.table import MAX_COLUMNS

Roles = dict[str, Column]  # has "name", and may have the others of `ReadOptions.columns`
_AXES = {"latitude": headers.LATITUDE, "longitude": headers.LONGITUDE}
_SEX = re.compile(rf"(?i)(?<![^\W_])(?:{'|'.join(headers.SEX)}|m.nnlich|m.dchen)(?![^\W_])")
_WITH_KIND = re.compile(".*/|(place|family|river|mountain)$")  # `female` may as well be a region
_MOST_REGIONS = 300  # in a column that is taken for regions without being asked for


def is_all_names(layout: Layout, options: ReadOptions, has_sections: bool) -> bool:
    """Whether this is no table, but names with commas between them, on one line or several."""
    if {*options.columns().values()} - {NO_COLUMN} or layout.header is not None:
        return options.name_column == EVERY_COLUMN
    columns = layout.columns
    are_names = len(columns) > 2 and all(c.is_text and not c.is_repetitive for c in columns)
    is_loose = (layout.is_ragged or has_sections) and are_names and not _has_headword(columns)
    return is_loose or len(layout.body) == 1 or layout.width > MAX_COLUMNS


def find_roles(layout: Layout, options: ReadOptions) -> list[tuple[str, Roles]]:
    """The roles in each of the tables that stand side by side, with the sex that heads it."""
    columns = layout.columns
    texts = [column for column in columns if column.is_text and not column.is_sex]
    names = [c for c in texts if name_rank(c.heading) or mentions(c.heading, headers.SEX)]
    sexes = [" ".join(re.findall(_SEX, column.heading)) for column in names]
    is_counted = any(mentions(column.heading, headers.COUNT) for column in columns)
    is_repeated = is_counted and len({column.heading for column in names}) == 1
    if options.name_column or len(names) < 2 or not (all(sexes) or is_repeated):
        return [("", _roles(layout, columns, options))]
    shift = names[0].index if names[-1] is columns[-1] else 0  # the counts come first
    blocks = []
    for start, end in pairwise([*(column.index for column in names), 2 * MAX_COLUMNS]):
        block = [column for column in columns if start <= column.index + shift < end]
        blocks.append(_roles(layout, block, replace(options, name_column=str(start + 1))))
    return list(zip(sexes, blocks, strict=True))


def _roles(layout: Layout, columns: list[Column], options: ReadOptions) -> Roles:
    wanted = options.columns()
    roles = {r: _wanted(w, r, columns, layout) for r, w in wanted.items() if w != NO_COLUMN}
    free = [c for c in columns if all(c.index != taken.index for taken in roles.values())]
    kinds = [c for c in free if _holds_kinds(c, layout)]
    if kinds and "kind" not in wanted and len(columns) > 1:
        roles["kind"], free = kinds[0], [column for column in free if column not in kinds]
    if not (name := roles.get("name") or _name(free, layout)):
        raise _pick_one("it is not clear which column holds the names", "name", layout)
    free = [column for column in free if column is not name]
    guesses = {"region": _region(free), "count": _count(free, layout)} | _place(free, layout)
    found = {"name": name} | {r: c for r, c in guesses.items() if c and r not in wanted} | roles
    if (lacking := _AXES.keys() - found.keys() - wanted.keys()) and _AXES.keys() & roles.keys():
        raise _pick_one(f"no column holds the {min(lacking)}", min(lacking), layout)
    return {r: c for r, c in found.items() if r not in _AXES or found.keys() >= _AXES.keys()}


def _holds_kinds(column: Column, layout: Layout) -> bool:
    """A pack's names.tsv has them in its regions: `North/river`, or just `place`."""
    if column.heading == "region" and (layout.header or [])[4:6] == ["count", "split"]:
        are_small = all(cell.rpartition("/")[2].islower() for cell in column.cells)
        return are_small and any(map(_WITH_KIND.match, column.uses))
    return column.heading.lower() == "kind" and column.is_few_words


def _wanted(wanted: str, role: str, nearest: list[Column], layout: Layout) -> Column:
    for column in nearest + layout.columns:
        if "".join(words(column.heading)) == "".join(words(wanted)) != "":
            return column
    if wanted.isdecimal() and 1 <= float(wanted) <= max(len(cells) for _, cells in layout.body):
        return layout.column(int(wanted) - 1)
    raise _pick_one(f"there is no column {wanted!r}", role, layout)


def _pick_one(problem: str, role: str, layout: Layout) -> NonesuchError:
    firsts = {c.label: ", ".join(map(quoted, [*c.uses][:3])) for c in layout.columns[:40]}
    listing = "\n".join(f"  {label}: {values or 'empty'}" for label, values in firsts.items())
    example = max(layout.columns, key=lambda column: column.is_text).index + 1
    advice = f"Pick one by heading or number, as in --{role}-column {example}"
    every = f", or read every cell with --name-column {EVERY_COLUMN}" * (role == "name")
    return NonesuchError(f"{problem}.\n{listing}\n{advice}{every}.")


def _name(columns: list[Column], layout: Layout) -> Column | None:
    plain = [c for c in columns if name_rank(c.heading) == 3 and not c.numbers]
    texts = [column for column in columns if column.is_text and not column.is_sex]
    if plain or len(columns) == 1:
        # Under `name` may be codes such as town_12, or each town's state.
        rivals = (c for c in texts if not (c.is_notes or c.is_repetitive))
        most = max((len(c.uses) for c in rivals if not means(c.heading, headers.REGION)), default=0)
        return _one_of([c for c in plain or columns if len(c.uses) * c.is_text * 10 >= most])
    texts = [column for column in texts if not column.is_code] or texts
    texts[1:] = [column for column in texts[1:] if not column.is_notes]
    others = [column for column in texts if not mentions(column.heading, headers.REGION)]
    if best := max((name_rank(column.heading) for column in others), default=0):
        headed = [column for column in others if name_rank(column.heading) == best]
        # Names tend to come first, so `Hero` is a rival to a later `City` or `Name origin`.
        rival = [] if name_rank(others[0].heading) else others[:1]
        return chosen if (chosen := _one_of(headed + rival)) in headed else None
    if layout.header is None and layout.is_ragged and _has_headword(columns):
        return columns[0]
    # In `Country,Capital`, either may be meant.
    varied = [c for c in texts if not (c.is_repetitive or (others and len(c.uses) <= 20))]
    return _one_of([column for column in texts if column in others + varied])


def _one_of(columns: list[Column]) -> Column | None:
    """The most varied column, unless a different one comes close."""
    most = max((len(column.uses) for column in columns), default=0)
    # First names repeat more than surnames do, and are no less likely to be meant.
    most *= not any(means(column.heading, headers.PERSONAL) for column in columns)
    rivals = [c for c in columns if len(c.uses) >= most * (0.7 if c.is_repetitive else 0.25)]
    for one, other in pairwise(rivals):
        pairs = list(zip(one.cells, other.cells, strict=True))[:300]
        if sum(words(a) == words(b) for a, b in pairs) < 0.8 * len(pairs):
            return None
    # Of `Bolzano/Bozen`, `bolzano` and `Bolzano`, the last.
    return min(rivals, key=lambda c: len(re.findall("[/(]|;[a-z]", ";".join(c.uses))), default=None)


def _has_headword(columns: list[Column]) -> bool:
    """Whether each row is a word and its spellings in other scripts, as in a dictionary."""
    scripts = [{unicodedata.name(v[0], "?")[:5] for v in c.values[:100]} for c in columns[:2]]
    return len(scripts) == 2 and columns[0].is_text and scripts[0].isdisjoint(scripts[1])


def _region(columns: list[Column]) -> Column | None:
    """Regions are published, so a column needs a heading or values that leave no doubt."""
    ranked = {}
    for c in columns:
        ranks = [headers.REGION.index(t) for t in terms(c.heading) if t in headers.REGION]
        is_few = 0 < len(c.uses) <= _MOST_REGIONS or means(c.heading, ["region"])
        # Numbers are labels under `sex`, but not under `district_id` or `Area of the state`.
        is_label = not c.numbers or headers.is_heading(c.heading)
        is_idle = len(c.uses) == 1 and not c.is_sex and min(ranks, default=0) > 0
        is_junk = "://" in "".join(c.values[:5]) or (is_idle and "type" in terms(c.heading))
        if ranks and is_few and is_label and not is_junk:
            is_code = mentions(c.heading, headers.CODE)
            ranked[c] = not c.is_filled, is_idle, is_code, min(ranks), not c.is_text
    few = (c for c in columns if 1 < len(c.uses) <= min(_MOST_REGIONS, max(len(c.values) / 2, 9)))
    plain = [c for c in columns if c.is_sex] or [c for c in few if c.is_filled and c.is_geography()]
    return min(ranked, key=ranked.__getitem__) if ranked else next(iter(plain), None)


def _count(columns: list[Column], layout: Layout) -> Column | None:
    if layout.header is None:
        tallies = list(filter(_is_tally, columns))
        return tallies[0] if len(tallies) == 1 else None
    # Among other measures, `Number` or `Total` could be of anything.
    known = headers.COUNT + headers.CODE + headers.SEX
    has_measures = any(c.numbers and not mentions(c.heading, known) for c in columns)
    for c in columns:
        first, *rest = terms(c.heading) or [""]
        is_rank = c.is_ascending and len(c.uses) == len(c.values)
        is_doubtful = first in ("number", "num", "n", "total") and (is_rank or has_measures)
        is_other = mentions(c.heading, [*headers.CODE, "population", "phone", "house"])
        is_count = first in headers.COUNT or rest[-1:] in (["count"], ["counts"], ["frequency"])
        if is_count and not (c.is_text or is_doubtful or is_other):
            return c
    return None


def _is_tally(column: Column) -> bool:
    """Counts are published, so they must look it: ranked, or a few far above the rest."""
    values = column.numbers or [0]
    is_ranked = sum(a < b for a, b in pairwise(values)) <= len(values) / 20 and len({*values}) > 1
    is_skewed = max(values) >= max(120, 2.5 * median_low(values))  # below 120, they may be ages
    is_year = all(1800 <= value <= 2100 for value in values)
    return column.is_whole and (is_ranked or is_skewed) and not (column.is_ascending or is_year)


def _place(columns: list[Column], layout: Layout) -> Roles:
    """By their headings, or else two of fractions side by side, latitude first if it can."""
    if layout.header:
        # The last wins, which is the first in decimal degrees, if any is.
        numeric = sorted((c for c in columns[::-1] if not c.is_text), key=lambda c: not c.is_whole)
        return {axis: c for axis in _AXES for c in numeric if mentions(c.heading, _AXES[axis])}
    fractions = [c for c in columns if sum(v % 1 > 0 for v in c.numbers) > len(c.numbers) / 2]
    angles = [c for c in fractions if max(map(abs, c.numbers)) <= 180 and not c.is_ascending]
    pair = next((p for p in pairwise(angles) if p[1].index == p[0].index + 1), ())
    by_size = sorted(pair, key=lambda c: sum(abs(v) > 90 for v in c.numbers) > len(c.numbers) / 10)
    return dict(zip(_AXES, by_size, strict=False))
