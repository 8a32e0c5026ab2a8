"""The register, in small files of the same layout as the published ones."""

import pytest

from nonesuch.core.namelist import Region
from nonesuch.train.lists.german import everyday_name

RECORDS = [
    ("10", "", "01", "Schleswig-Holstein"),
    ("40", "44", "01", "Dithmarschen"),
    ("50", "55", "01", "Geest und Marsch Südholstein"),
    ("60", "64", "01", "Averlak"),
    ("60", "61", "01", "Lübeck, Hansestadt"),
    ("60", "66", "09", "Ebershauser-Nattenhauser Wald"),
    ("60", "65", "03", "Osterheide, gemfr. Bezirk"),
    ("60", "60", "09", "Au i.d.Hallertau, M"),
]
MUNICIPALITIES = ["Averlak", "Lübeck", "Au in der Hallertau"]


def extract(longitude, latitude):
    rows = [
        ["Gemeinden in Deutschland"],
        [],
        ["Satz-art", "Text-kenn-zeichen", "Regionalschlüssel", "", "Gemeindename", "Koordinaten"],
        ["", "", "Land", "RB", "", "Längengrad", "Breitengrad"],
    ]
    rows += [[*record[:3], "0", record[3], longitude, latitude] for record in RECORDS]
    return [*rows, ["1) Eine Fußnote."]]


def check(result):
    assert result.names == MUNICIPALITIES
    assert result.list.regions == [Region("Bayern", "BY"), Region("Schleswig-Holstein", "SH")]
    assert result.list.language == "de"
    assert "Destatis" in result.list.sources[0].name
    assert len(list(result.report.events["dropped, an unincorporated area"])) == 2


def test_the_excel_extract(read, workbook):
    result = read(workbook(Inhalt=[["Gemeindeverzeichnis"]], Daten=extract("9,43751", "54,78252")))
    check(result)
    assert result.places[0] == (54.78252, 9.43751)
    assert 6 in result.report.events["dropped, not a municipality"]


def test_older_extracts_have_degrees_minutes_and_seconds(read, workbook):
    assert read(workbook(Daten=extract(9.2615, 54.4657))).places[0] == (54.7825, 9.4375)


def test_extracts_up_to_1990_have_no_textkennzeichen(read, workbook):
    rows = [
        ["Satz-art", "Gemeindeschlüssel", "", "Gemeindename", "Verbandszugehörigkeit"],
        ["", "Land", "Kreis", "", "Name"],
        *([int(record), state, "51", name, "Amt Moorland"] for record, _, state, name in RECORDS),
    ]
    rows[7][3] += ", gemeindefreies Gebiet"
    check(read(workbook(Daten=rows)))


def test_the_extract_saved_as_csv_without_leading_zeros(read):
    text = "\n".join(";".join(row) for row in extract("9,43751", "54,78252")).replace(";0", ";")
    check(read(text.encode("cp1252")))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252"])
def test_gv100ad(read, encoding):
    lines = [
        f"{r}20250831{state}{'':10}{name:100}{kind:98}\r\n" for r, kind, state, name in RECORDS
    ]
    result = read(("".join(lines) + lines[3][:40]).encode(encoding))
    check(result)
    assert list(result.report.events["dropped, a damaged record"]) == [9]


@pytest.mark.parametrize(
    ("official", "everyday"),
    [
        ("Cottbus/Chóśebuz, Stadt", "Cottbus"),
        ("Weißwasser/O.L., Stadt / Běła Woda", "Weißwasser"),
        ("Krauschwitz i.d. O.L. / Krušwica", "Krauschwitz in der Oberlausitz"),
        ("Halle (Saale), Stadt", "Halle"),
        ("Berg b.Neumarkt i.d.OPf.", "Berg bei Neumarkt in der Oberpfalz"),
        ("Limburg a. d. Lahn, Kreisstadt", "Limburg an der Lahn"),
        ("Haag i.OB, M", "Haag in Oberbayern"),
        ("Höchst i. Odw.", "Höchst im Odenwald"),
        ("St.Gangloff", "Sankt Gangloff"),
        ("Ostseebad Binz", "Binz"),
        ("Weil der Stadt, Stadt", "Weil der Stadt"),
    ],
)
def test_everyday_names(official, everyday):
    assert everyday_name(official) == everyday
