"""Feed mutated lists and registers to the reader: python -m support.fuzz_lists [COUNT] [SEED]

Each must give a clear error or a sound list, and soon. If the damage is to one row, the names in
the other rows must all still be read, and no district may turn into a municipality.
"""

import gzip
import io
import json
import random
import resource
import sys
import time
import unicodedata
import zipfile
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from nonesuch.core.errors import NonesuchError
from nonesuch.core.namelist import NO_REGION, NameList
from nonesuch.train.lists import ReadOptions, Report
from nonesuch.train.lists.read import read_content

_SLOWEST = 5  # seconds of CPU
_TOWNS = [
    ("Aach", "Baden", 2300, 47.84, 8.85),
    ("Bad Tölz", "Bayern", 19000, 47.76, 11.55),
    ("Görlitz", "Sachsen", 56, 51.15, 14.99),
    ("Pirna", "Sachsen", 380, 50.96, 13.94),
    ("Füssen", "Bayern", 15, 47.57, 10.7),
    ("Lörrach", "Baden", 4900, 47.61, 7.66),
    ("Passau", "Bayern", 520, 48.57, 13.43),
    ("Meißen", "Sachsen", 28, 51.16, 13.47),
    ("Kehl", "Baden", 3600, 48.57, 7.81),
    ("Hof", "Bayern", 45, 50.31, 11.91),
]
_HEADER = ("name", "region", "count", "latitude", "longitude")
_GEONAMES = "{2}\t{0}\t\t\t{3}\t{4}\tP\tPPL\tDE\t\t02"
_DISTRICT = "Dithmarschen"
_TOKENS = [
    *(bytes([byte]) for byte in b"\0\t\n\r \"',;|:{}[]\\#=-.09\xc3\xff"),
    *(b"\xef\xbb\xbf", b"\xcc\x88", b"\xe2\x80\xa8", b"\\ud800", b"1e999", b"NaN", b"null"),
    *(b"name", b"Total", b"9" * 400, b"x" * 5000, b"[" * 3000, b"," * 3000, "İ𠮷ß²".encode()),
]
_OPTIONS = [
    ReadOptions(language="tr", split_compounds=True),
    ReadOptions(name_column="2", count_column="1", casing="lower"),
    ReadOptions(name_column="all", letters="a-zäöüß"),
    ReadOptions(name_column="name", region_column="none", encoding="utf-16"),
    ReadOptions(path="towns.*.~"),
]


@dataclass(frozen=True)
class Sample:
    lines: list[bytes]
    towns: dict[int, str]  # by index into `lines`: damage to one of these must spare the others
    wrap: Callable[[bytes], bytes] = bytes


def _sample(above: list[str], rows: list[str], below: tuple[str, ...] = ()) -> Sample:
    lines = [f"{line}\n".encode() for line in (*above, *rows, *below)]
    return Sample(lines, {len(above) + index: town[0] for index, town in enumerate(_TOWNS)})


def _fixed_width(record: str, name: str, kind: str) -> str:
    return f"{record}20250831090010000001{name:100}{kind:98}"


def _sheet_row(cells: tuple[object, ...]) -> str:
    return "<row>" + "".join(f'<c t="str"><v>{cell}</v></c>' for cell in cells) + "</row>"


def _workbook(sheet: bytes) -> bytes:
    relation = '<Relationships><Relationship Id="a" Type="{}" Target="{}"/></Relationships>'
    kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/"
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, part in {
            "_rels/.rels": relation.format(kinds + "officeDocument", "xl/workbook.xml"),
            "xl/_rels/workbook.xml.rels": relation.format(kinds + "worksheet", "worksheets/a.xml"),
            "xl/workbook.xml": '<workbook><sheets><sheet name="A" r:id="a"/></sheets></workbook>',
        }.items():
            archive.writestr(zipfile.ZipInfo(name), part)
        archive.writestr(zipfile.ZipInfo("xl/worksheets/a.xml"), sheet)
    return content.getvalue()


def samples() -> dict[str, Sample]:
    objects = [json.dumps(dict(zip(_HEADER, t, strict=True)), ensure_ascii=False) for t in _TOWNS]
    sheet = _sample(
        ["<worksheet><sheetData>", _sheet_row(_HEADER)],
        list(map(_sheet_row, _TOWNS)),
        ("</sheetData></worksheet>",),
    )
    return {
        "lines": _sample([], [town[0] for town in _TOWNS]),
        "csv": _sample([",".join(_HEADER)], [",".join(map(str, town)) for town in _TOWNS]),
        "no header": _sample([], ['"{}";"{}";{}'.format(*town) for town in _TOWNS]),
        "json": _sample(["["], [f"{item}," for item in objects], ("]",)),
        "json lines": _sample([], objects),
        "nested json": _sample(
            ['{"about": "towns", "towns": {"old": ["Ulm", "Trier"], "new": ['],
            [f'"{town[0]}",' for town in _TOWNS],
            ('"Kiel"]}}',),
        ),
        "yaml": _sample(["towns:"], [f"  - {item}" for item in objects]),
        "markdown": _sample(["# Towns", "## South"], [f"- **{t[0]}** - in {t[1]}" for t in _TOWNS]),
        "gzip": Sample([gzip.compress("\n".join(objects).encode(), mtime=0)], {}),
        "GeoNames": _sample([], [_GEONAMES.format(*town) for town in _TOWNS]),
        "xlsx": Sample(sheet.lines, {}, _workbook),
        "xlsx archive": Sample([_workbook(b"".join(sheet.lines))], {}),
        "GV100AD": _sample(
            [_fixed_width("10", "Bayern", ""), _fixed_width("40", _DISTRICT, "44")],
            [_fixed_width("60", f"{town[0]}, St", "63") for town in _TOWNS],
        ),
        "register extract": _sample(
            [
                "Satz-art;Text-kenn-zeichen;Land;Gemeindename;Breitengrad;Längengrad",
                f"40;44;01;{_DISTRICT};;",
            ],
            ["60;64;09;{0}, M;{3};{4}".format(*town) for town in _TOWNS],
        ),
    }


def mutate(content: bytes, rng: random.Random) -> bytes:
    start = rng.randrange(len(content) + 1)
    end = min(start + rng.choice((0, 1, 1, 3, 20, 1000)), len(content))
    patch = rng.choice(
        (b"", rng.choice(_TOKENS), rng.randbytes(max(end - start, 1) % 9), content[start:end] * 3)
    )
    return content[:start] + patch + content[end:]


def check_sound(names: NameList) -> None:
    assert len(names) == len(names.region_ids) == len(names.places) == len(names.counts) > 0
    for name in names.names:
        assert 0 < len(name) <= 64 and name == " ".join(name.split()), name
        assert unicodedata.is_normalized("NFC", name) and name.encode(), name
    assert all(region.name.encode() and "\t" not in region.name for region in names.regions)
    assert ((names.region_ids >= NO_REGION) & (names.region_ids < len(names.regions))).all()
    assert (np.isfinite(names.counts) & (names.counts > 0)).all()
    assert (np.abs(names.places[names.has_place]) <= (90, 180)).all()
    rows = zip(names.names, names.region_ids.tolist(), map(bytes, names.places), strict=True)
    assert len(set(rows)) == len(names)


def try_one(sample: Sample, rng: random.Random) -> str:
    """Returns "read" or "refused", and fails an assertion for anything else."""
    lines, options, spared = list(sample.lines), ReadOptions(), set()
    if sample.towns and rng.random() < 0.5:
        victim = rng.choice(list(sample.towns))
        lines[victim] = mutate(lines[victim][:-1], rng) + b"\n"
        spared = {town for index, town in sample.towns.items() if index != victim}
        options = ReadOptions(encoding="utf-8")  # one stray byte makes a file pass for another
        content = b"".join(lines)
    else:
        content = b"".join(lines)
        for _ in range(rng.randint(1, 4)):
            content = mutate(content, rng)
        options = rng.choice([options] * 4 + _OPTIONS)
    report, started = Report(), time.process_time()
    try:
        names = read_content(sample.wrap(content), options, report)
        check_sound(names)
        "".join(report.lines(every_number=True)).encode()
        assert spared <= set(names.names), spared - set(names.names)
        assert not spared or _DISTRICT not in names.names
        return "read"
    except NonesuchError:
        return "refused"
    except BaseException as error:
        error.add_note(f"Input: {content[:1500]!r}\nOptions: {options}\nReport: {report.notes}")
        raise
    finally:
        assert time.process_time() - started < _SLOWEST, content


def fuzz(count: int, seed: int) -> Counter[tuple[str, str]]:
    forms = list(samples().items())
    outcomes: Counter[tuple[str, str]] = Counter()
    for index in range(count):
        form, sample = forms[index % len(forms)]
        outcomes[form, try_one(sample, random.Random(f"{seed}/{index}"))] += 1
    return outcomes


def main(count: int = 45_000, seed: int = 1) -> None:
    outcomes = fuzz(count, seed)
    print("| Form | Read | Refused with a message |\n|---|---|---|")
    for form in samples():
        print(f"| {form} | {outcomes[form, 'read']:,} | {outcomes[form, 'refused']:,} |")
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(f"\nNo fault in {count:,} inputs. Peak memory: {peak / 1e3:.0f} MB.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
