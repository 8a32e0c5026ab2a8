"""Lists as people write them, in Markdown or not: headings, bullets, numbers and notes."""

import re
from itertools import chain, islice, pairwise, zip_longest

from markdown_it import MarkdownIt

from nonesuch.core.errors import NonesuchError
from nonesuch.train.lists.headers import ASIDE, SEX, is_heading, means, words
from nonesuch.train.lists.report import NOTE, Report
from nonesuch.train.lists.table import SAMPLE, Section

# What starts an item: a bullet or a number, a table's edge, or bold type. A list has one kind.
_MARKERS = [
    re.compile(r"\s*([-*+•–] +(\[.\] )?|[(#]?\d+([.):]| [-–—]| )\s*+(?=[^\d,;|][^\t]*$))"),
    re.compile(r"\|"),
    re.compile(r"(?=\*\*)"),
]
_TITLE = r"[^\s,;:|#][^\s,;:|]{0,40}(?: [^\s,;:|]{1,40}){0,4}?"
_HEADING = re.compile(rf"(#+ +)?({_TITLE})(?<![.!?])(:?)(?: #+)?")
_LABELLED = re.compile(rf"({_TITLE}): ((?:[^\W_a-z][^,:]{{0,30}}, ?){{2,}}[^,:]{{0,30}})\s*$")
_SEXES = "|".join(word for word in SEX if len(word) > 1)
_GROUP = re.compile(rf"(?i)(\[\w[\w ]*\]|(\w+ ){{0,2}}\w*names|{_SEXES})\s*$")  # a bare heading
# "**Aelin** - Mage", "[Aelin](…), who left" and "Aelin: a mage", but not "**Aelin** - 120".
_NOTED = re.compile(
    r"(\*\*[^*]+\*\*|\[[^]]+\]\(\S*\))(?: ?[-–—:(,]|(?<=:\*\*)| (?=[a-z]))(?=.*[^\W\d])[^|]*$"
    r"|([^|]+?)(?: [-–—]|:) [a-z]"
)
# Excel's "sep=;", a code fence, and Markdown's rules.
_FURNITURE = re.compile(r"sep=.$|```|[-=|:+*_ ]++$")
_MARKDOWN = MarkdownIt()

Parsed = tuple[int, str, str]  # the level and title of a heading, if any, and the names on its line


def is_outline(start: list[str]) -> bool:
    items = max(sum(map(bool, map(marker.match, start))) for marker in _MARKERS)
    signs = (re.match("#|.*:$", s) or _FURNITURE.match(s) or _LABELLED.match(s) for s in start)
    return any(signs) or any(map(_GROUP.match, start)) or items > len(start) / 3


def strip_outline(lines: list[str], report: Report) -> tuple[list[Section], int]:
    """Leave each of `lines` bare or blank. Returns the sections, and the line of a header."""
    bare = [i for i, s in enumerate(lines) if (not i or lines[i - 1].isspace()) and _GROUP.match(s)]
    for index in bare if len(bare) > 1 else ():
        lines[index] = lines[index].strip().strip("[]") + ":\n"
    sample = list(islice(filter(str.strip, lines), SAMPLE))
    marker = max(_MARKERS, key=lambda marker: sum(map(bool, map(marker.match, sample))))
    items = list(filter(marker.match, sample))
    plain = (s for s in sample if re.match(r" ?\w.*[^.:\n]$", s) and not marker.match(s))
    is_list = len(items) > sum(s.count(" ") < 4 + 2 * s.count(",") for s in plain)
    inner = {item for item in items if re.match(r"(  |\t)\s*[-*+•] [^\W_a-z][^:.]*$", item)}
    is_grouped = len(inner) >= 2 * sum(_depth(item) < 2 for item in items)
    has_title = sum(line.startswith("# ") for line in lines) == 1

    trail: dict[int, str] = {}  # the titles above this line, by level
    sections, header_line, is_aside = [], 0, False
    for index, after in enumerate(chain(islice(lines, 1, None), [""])):
        line = lines[index]
        if not is_list and line[0].isalnum() and after[:1].isalnum() and ":" not in line:
            continue  # the common case, quickly
        if line.isspace() or _FURNITURE.match(line):
            lines[index] = "\n"
            continue
        item = marker.match(line) if is_list else None
        is_apart = not index or lines[index - 1] == "\n"
        parsed = _item(item, after, is_grouped) if item else _other(line, after, is_apart, is_list)
        level, title, text = parsed
        if level:
            trail = {above: trail[above] for above in trail if above < level}
            trail |= {level: title} if level > has_title and len(title) > 1 else {}
            is_aside = is_list and any(means(title, ASIDE) for title in trail.values())
            sections.append((index + 1, " ".join(trail.values())))
        elif "|" in line and "-" in after and _FURNITURE.match(after) and not is_aside:  # a header
            pairs = zip_longest(*(map(words, s.split("|")) for s in (text, lines[header_line - 1])))
            if header_line and sum(a != b for a, b in pairs) > 1:  # one may differ: Boys, Girls
                raise NonesuchError(f"the table at line {index + 1} has other columns. Remove it.")
            text, header_line = ("", header_line) if header_line else (text, index + 1)
        if is_aside or not text:
            report.drop("a heading" if level else NOTE, index + 1, line)
        lines[index] = text if text and not is_aside else "\n"
    spans = pairwise([*sections, (len(lines) + 1, "")])
    used = {name for (top, name), (end, _) in spans if "".join(lines[top - 1 : end - 1]).strip()}
    return sections if len(used - {""}) > 1 else [], header_line


def _item(marker: re.Match[str], after: str, is_grouped: bool) -> Parsed:
    text, depth = marker.string[marker.end() :].strip().removesuffix("|"), _depth(marker.string)
    if labelled := _LABELLED.match(bare := _without_markup(text)):
        return 8, labelled[1], labelled[2]
    if is_grouped and _depth(after) > depth:
        return 9 + depth, bare.rstrip(":"), ""
    if "](#" in text or (not is_grouped and depth > 1 and re.match(r"\s*[-*+•] ", marker[0])):
        return 0, "", ""  # a table of contents, or a note on the item above
    noted = _NOTED.match(text[:500])
    return 0, "", _without_markup(noted[1] or noted[2]).rstrip(":") if noted else bare


def _other(line: str, after: str, is_apart: bool, is_list: bool) -> Parsed:
    if labelled := _LABELLED.match(bare := _without_markup(line.strip())):
        return 8, labelled[1], labelled[2]
    if (heading := _HEADING.fullmatch(bare)) and (is_apart or heading[3] or "##" in bare):
        hashes, title, colon = heading.groups("")
        level = hashes.count("#") or {"===": 1, "---": 2}.get(after[:3], 7 * bool(colon or is_list))
        return level, title, "" if level else line
    is_header = sum(map(is_heading, re.split("[,;\t]", bare)[:20])) > 1
    is_comment = re.match(r"#(?![\w ]?\w*[,;\t]\S)", bare) and not is_header
    return 0, "", "" if is_comment or is_list else line


def _depth(line: str) -> int:
    return len(line[: len(line.rstrip()) - len(line.strip())].expandtabs())


def _without_markup(text: str) -> str:
    if len(text) > 2000 or not re.search(r"[*_`[<&\\]", text):
        return text
    tokens = _MARKDOWN.parseInline(text)[0].children or []
    return "".join(t.content for t in tokens if t.type in ("text", "code_inline")).strip()
