"""However a list was saved or typed, it reads the same."""

import gzip
import json
import unicodedata
import zipfile

import pytest
import yaml

from nonesuch.core.errors import NonesuchError
from nonesuch.train.sources.any_list import read_list

CSV = """name,region,count,latitude,longitude
München,Bayern,1512,48.137,11.575
Bad Tölz,Bayern,19,47.76,11.55
Görlitz,Sachsen,56,51.15,14.99
Pirna,Sachsen,3800,50.96,13.94
"""
ROWS = [
    ("München", "Bayern", 1512, (48.137, 11.575)),
    ("Bad Tölz", "Bayern", 19, (47.76, 11.55)),
    ("Görlitz", "Sachsen", 56, (51.15, 14.99)),
    ("Pirna", "Sachsen", 3800, (50.96, 13.94)),
]
NAMES = [row[0] for row in ROWS]
HEADER, *CELLS = [line.split(",") for line in CSV.splitlines()]
TYPED = [[name, region, count, *place] for name, region, count, place in ROWS]
OBJECTS = [dict(zip(HEADER, row, strict=True)) for row in TYPED]
GERMAN = CSV.replace(",", ";").replace(".", ",")

TABLES = {
    "plain": CSV,
    "CRLF": CSV.replace("\n", "\r\n"),
    "CR": CSV.replace("\n", "\r"),
    "tabs": CSV.replace(",", "\t"),
    "spaces": CSV.replace(",", " , "),
    "NFD": unicodedata.normalize("NFD", CSV),
    "quoted": "\n".join(" , ".join(f'"{cell}"' for cell in row) for row in [HEADER, *CELLS]),
    "decimal commas": GERMAN,
    "thousands points": GERMAN.replace("1512", "1.512").replace("3800", "3.800"),
    "thousands spaces": GERMAN.replace("1512", "1\xa0512"),
    "thousands commas": CSV.replace("1512", '"1,512"'),
    "degree signs": CSV.replace("47.76,11.55", "47.76° N,11°33′E"),
    "header case": CSV.replace("name,region,count", "NAME ,Region, Count"),
    "German header": "Ort,Bundesland,Anzahl,Breite,Länge" + CSV[CSV.index("\n") :],
    "no header": CSV[CSV.index("\n") :],
    "reversed": "\n".join(",".join(row[::-1]) for row in [HEADER, *CELLS]),
    "title": "Towns, as of May\n\n" + CSV,
    "metadata": "Exported,2026-01-01\nRows,4,4\n\n" + CSV,
    "group names": "Who,,How many,Where,\n" + CSV,
    "units": CSV.replace("longitude\n", "longitude\n,,people,deg,deg\n"),
    "sep line": "sep=;\n" + GERMAN,
    "empty rows": CSV.replace("\n", ",\n,,,,,\n \n"),
    "total and source": CSV + "Total,,5387,,\n\nSource: the statistics office\n",
    "header again": CSV.replace("Görlitz", ",".join(HEADER) + "\nGörlitz"),
    "label spellings": CSV.replace("Bayern", "BAYERN", 1).replace("Sachsen", "Sachsen.", 1),
    "Markdown": "".join(f"| {' | '.join(row)} |\n" for row in [HEADER, ["---"] * 5, *CELLS]),
    "code fence": f"```csv\n{CSV}```",
    "JSON objects": json.dumps(OBJECTS, indent=1),
    "JSON rows": json.dumps([HEADER, *TYPED]),
    "JSON columns": json.dumps({key: [item[key] for item in OBJECTS] for key in HEADER}),
    "JSON wrapped": json.dumps({"about": "towns", "data": OBJECTS}),
    "JSON by id": json.dumps({str(index): item for index, item in enumerate(OBJECTS)}),
    "YAML": yaml.dump(OBJECTS),
    "gzip": gzip.compress(CSV.encode()),
    "comments": "# Towns\n#\n# from our atlas, 2020\n#" + CSV,
    "JSON Lines": "\n".join(map(json.dumps, OBJECTS)),
    "GeoJSON": json.dumps(
        {
            "type": "FeatureCollection",
            "features": [
                {
                    "properties": {"name": name, "region": region, "count": count},
                    "geometry": {"type": "Point", "coordinates": place[::-1]},
                }
                for name, region, count, place in ROWS
            ],
        }
    ),
}
LISTS = {
    "lines": "\n".join(NAMES),
    "blank lines": "\n \n\t\n".join(NAMES),
    "one line": ",".join(NAMES),
    "one line under a title": "My towns\n" + ", ".join(NAMES),
    "semicolons": "; ".join(NAMES) + ";\n",
    "wrapped": "München, Bad Tölz, Görlitz,\nPirna",
    "trailing commas": ",\n".join(f'"{name}"' for name in NAMES),
    "header": "Town name\n" + "\n".join(NAMES),
    "title and header": "Quarterly overview\n\nOrt\n" + "\n".join(NAMES),
    "quoted empty row": 'Yearly report\n""\nOrt\n' + "\n".join(NAMES),
    "comment": "# where we went\n" + "\n".join(NAMES),
    "bullets": "".join(f"- {name}\n" for name in NAMES),
    "numbered": "".join(f"{index}. {name}\n" for index, name in enumerate(NAMES, 1)),
    "counts after spaces": "".join(f"{row[0]:12}{row[2]}\n" for row in ROWS),
    "Python": repr(NAMES),
    "JSON": json.dumps(NAMES),
    "JSON wrapped": json.dumps({"description": "towns", "towns": NAMES}),
    "JSON counts": json.dumps({row[0]: row[2] for row in ROWS}),
}


@pytest.mark.parametrize("form", TABLES)
def test_tables(read, form):
    assert read(TABLES[form]).rows == ROWS


@pytest.mark.parametrize("form", LISTS)
def test_lists(read, form):
    result = read(LISTS[form])
    assert (result.names, result.list.regions) == (NAMES, [])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-32"])
def test_encodings(read, encoding):
    assert read("name\nÅsa\nBjörn\n".encode(encoding)).names == ["Åsa", "Björn"]
    assert read('["Åsa"]'.encode(encoding)).names == ["Åsa"]


@pytest.mark.parametrize(
    ("names", "encodings"),
    [
        ("Ząbki Świnoujście Łódź Kraśnik Dąbrowa Śrem Wąchock", "iso8859-2 cp1250 cp852"),
        ("Aasbüttel Görlitz Meißen Lübeck Färbig Köln Jülich", "mac-roman cp1252 cp850"),
        ("Москва Тверь Казань Самара Пермь Рязань Калуга", "koi8-r cp1251 cp866"),
    ],
)
def test_older_encodings(read, names, encodings):
    for encoding in encodings.split():
        assert read(names.replace(" ", "\n").encode(encoding)).names == names.split()


def test_an_accent_far_into_the_file(read):
    assert read(("Aachen\n" * 40_000 + "Görlitz").encode("cp1252")).names == ["Aachen", "Görlitz"]


def test_the_encoding_can_be_given(read):
    assert read("Москва".encode("koi8-r"), encoding="koi8-r").names == ["Москва"]
    assert read("name\nÅsa".encode("utf-8-sig"), encoding="utf-8").names == ["Åsa"]
    with pytest.raises(NonesuchError, match="--encoding klingon"):
        read("Åsa", encoding="klingon")


def test_lines_that_are_not_in_the_given_encoding_are_reported(read):
    content = "München\nFüssen\n".encode() + "Görlitz\n".encode("cp1252") + b"Pirna"
    result = read(content, encoding="utf-8")
    assert result.names == ["München", "Füssen", "Pirna"]
    assert list(result.report.events["dropped, bytes that are not text in this encoding"]) == [3]


@pytest.mark.parametrize(
    "content",
    [
        '{"North": ["Kiel", "Husum"], "South": ["Ulm"]}',
        '[{"name": "North", "cities": ["Kiel", "Husum"]}, {"state": "South", "cities": ["Ulm"]}]',
        "North|5|12|lt|0|Kiel,Husum\nSouth|4|9||0.1|Ulm,",
    ],
)
def test_groups_become_regions(read, content):
    result = read(content)
    assert (result.names, result.labels) == (["Kiel", "Husum", "Ulm"], ["North", "North", "South"])


def test_a_sheet_is_found_among_notes(read, workbook):
    indented = [[None, *row] for row in [[], HEADER, *TYPED, TYPED[0]]]
    result = read(workbook(Notes=[["Read me"]] * 9, Data=indented))
    assert result.rows[1:] == ROWS[1:]
    assert list(result.report.events["merged into an earlier row"]) == [7]


def test_a_sheets_columns_count_from_a_even_if_it_is_empty(read, workbook):
    content = workbook(Data=[[None, "Anna", "Berg"], [None, "Bo", "Dahl"]])
    assert read(content, name_column="2").names == ["Anna", "Bo"]
    with pytest.raises(NonesuchError, match="column 3: 'Berg'"):
        read(content)
    assert read(workbook(Data=[[None, name] for name in ["Ort", *NAMES]])).names == NAMES


def test_rival_sheets_need_a_choice(read, workbook):
    content = workbook(Girls=[["name"], ["Åsa"]], Boys=[["name"], ["Bo"]])
    with pytest.raises(NonesuchError, match=r"'Girls', 'Boys'.*--sheet"):
        read(content)
    assert read(content, sheet="boys").names == read(content, sheet="2").names == ["Bo"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "empty"),
        ("\n \n", "empty"),
        ("name,region\n", "no names below"),
        ("1\n2\n3\n", "no names were found"),
        ('[\n"Aach",\n"Aalen', "broken at line 3"),
        ('["Aach", "Aalen"', "cut short"),
        ("[" * 5000, "nested too deeply"),
        ('name,region\nAach,BW\n"Aalen,BW\nUlm,BW\n', "line 3 opens a quote"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "not text"),
        (b"PK\x03\x04 cut short", "not a readable spreadsheet"),
        (gzip.compress(CSV.encode())[:-9], "gzip file is damaged"),
        (gzip.compress(b"a" * 20_000_000), "unpacks to over 13 MB"),
        ('name "towns" {\n  starts = "Ald, Brin"\n  ends = "moor, wick"\n}', "not one that"),
        ("ELF = {\n\tnames = {\n" + "\t\tAelin Belwen\n" * 40 + "\t}\n}", "not one that"),
        ("<ul>\n<li>Aach</li>\n<li>Ulm</li>\n</ul>", "not one that"),
        ("Aach\n" + "AAL:Aalborg:DK\n" * 30, "most rows hold no name"),
    ],
    ids=lambda value: repr(value[:20] if isinstance(value, str) else len(value)),
)
def test_errors_name_the_cause(read, content, message):
    with pytest.raises(NonesuchError, match=message):
        read(content)


def test_an_archive_and_a_missing_file(tmp_path):
    with zipfile.ZipFile(tmp_path / "names.zip", "w") as archive:
        archive.writestr("names.txt", "Aach")
    with pytest.raises(NonesuchError, match="unpack it"):
        read_list(tmp_path / "names.zip")
    with pytest.raises(NonesuchError, match=r"absent\.csv: No such file"):
        read_list(tmp_path / "absent.csv")


def test_open_document(read, tmp_path):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    rows = "".join(f"<table:table-row>{cell.format(name)}</table:table-row>" for name in NAMES)
    with zipfile.ZipFile(tmp_path / "list.ods", "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        archive.writestr("content.xml", f'<table:table table:name="A">{rows}</table:table>')
    assert read((tmp_path / "list.ods").read_bytes()).names == NAMES
