"""What happens to names, and what the report says about it."""

import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nonesuch.cli.names import as_tsv
from nonesuch.core.errors import NonesuchError
from nonesuch.train.lists import ReadOptions, Report, numbers
from nonesuch.train.lists.profile import Column
from nonesuch.train.lists.read import read_content


def test_every_script_stays_intact(read):
    names = ["横浜", "𠮷田", "Łódź", "Þórshöfn", "Москва", "বরুড়া", "თბილისი", "می\u200cمه", "R2-D2"]
    assert read("\n".join(names)).names == [unicodedata.normalize("NFC", name) for name in names]


def test_nfc_and_nfd_are_one_name(read):
    assert read("München\nMu\u0308nchen").rows == [("München", None, 2, None)]


def test_rows_merge_only_when_name_region_and_place_agree(read):
    result = read(
        "name,region,count,lat,lon\n"
        "Aach,BW,1,47.8,8.8\nAach,RP,2,47.8,8.8\nAach,BW,4,47.9,8.8\nAACH,bw,8,47.8,8.8\n"
        "Aach,,16,,\nAach,,32,,"
    )
    assert result.counts == [9, 2, 4, 48]
    assert result.labels == ["BW", "RP", "BW", None]
    assert list(result.report.events["merged into an earlier row"]) == [5, 7]


def test_huge_counts_are_not_expanded(read):
    assert read("name,count\nAda,9000000000000\nBo,0.5").counts == [9e12, 0.5]


@pytest.mark.parametrize(
    ("given", "choices", "expected"),
    [
        ("irem|ışık|İPEK", {"language": "tr"}, "İrem|Işık|İpek"),
        ("irem|ışık|İPEK", {}, "İrem|Işık|İpek"),
        ("IRMAK|ALİ", {"language": "tr-TR", "casing": "lower"}, "ırmak|ali"),
        ("ijmuiden", {"language": "nl"}, "IJmuiden"),
        ("FRANKFURT AM MAIN|GIEßEN|O'BRIEN|ULM", {}, "Frankfurt am Main|Gießen|O'Brien|Ulm"),
        ("SAINT-JEAN-D'ANGÉLY|ΒΟΛΟΣ|MCKAY", {}, "Saint-Jean-d'Angély|Βολος|McKay"),
        ("emma|anna lena", {}, "emma|anna lena"),
        ("emma|anna lena", {"casing": "title"}, "Emma|Anna Lena"),
        ("DESHAWN|deshawn|DeShawn|bo|USA|Chad|Peru|Mali", {}, "DeShawn|Bo|USA|Chad|Peru|Mali"),
        ("EMMA|emma", {"casing": "keep"}, "EMMA|emma"),
    ],
)
def test_casing(read, given, choices, expected):
    assert read(given.replace("|", "\n"), **choices).names == expected.split("|")


def test_allowed_letters_and_compounds(read):
    result = read("Ayşe Nur\nAnna-Lena\nQuinn\nNur", letters="a-pr-vyzş", split_compounds=True)
    assert (result.names, result.counts) == (["Ayşe", "Nur", "Anna", "Lena"], [1, 2, 1, 1])
    assert list(result.report.events["dropped, letters outside --letters"]) == [3]
    assert list(result.report.events["split into single names"]) == [1, 2]


def test_drops_are_reported_by_reason_with_their_lines(read):
    lines = ["Aach", "", "x" * 65, "1234", "=1+A1", "<b>Ulm</b>", "Bo\x07nn", "y" * 64, "N/A"]
    result = read("\n".join(lines), casing="keep")
    assert result.names == ["Aach", "y" * 64]
    assert {event: list(result.report.events[event]) for event in result.report.events} == {
        "dropped, longer than 64 letters": [3],
        "dropped, no letters": [4],
        "dropped, markup, a formula or an address": [5, 6],
        "dropped, bytes that are not text in this encoding": [7],
        "dropped, a placeholder": [9],
    }
    assert "\x07" not in "".join(result.report.lines())


def test_one_malformed_line_in_fifty_thousand(read):
    lines = ["name,region"] + [f"Town{index},North" for index in range(50_000)]
    lines[31_336] = "Frankfurt, Oder,East"
    result = read("\n".join(lines))
    assert len(result.names) == 49_999
    assert "1 dropped, more cells than the other rows: line 31337 " in result.report.lines()[-1]


def test_a_bad_number_does_not_cost_the_name(read):
    result = read("name,count,lat,lon\nAach,n/a,47.8,8.8\nUlm,5,148.4,10\nHof,5,0,0\nKehl,7,48,8")
    assert result.counts == [1, 5, 5, 7]
    assert result.places == [(47.8, 8.8), None, None, (48, 8)]
    assert list(result.report.events["kept as rare, no count above zero"]) == [2]
    assert list(result.report.events["kept without a place, unreadable coordinates"]) == [3, 4]


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["1.234", "12"], [1234, 12]),
        (["1.234", "0.5"], [1.234, 0.5]),
        (["1,234,567", "1'000", "12.0", "1.234,00"], [1234567, 1000, 12, 1234]),
        (["१४", "１２", "1e3"], [14, 12, 1000]),
    ],
)
def test_the_column_settles_what_a_point_means(cells, expected):
    assert numbers.counts(cells, Column(0, "", cells).is_whole, [], Report()).tolist() == expected


def test_too_many_rows_are_refused_before_any_is_read(read):
    with pytest.raises(NonesuchError, match="more than 5,000,000 rows"):
        read(b'a,"never closed\n' + b"a\n" * 5_000_200)


def test_the_row_limit_is_exact_and_counts_cells_on_one_line(read, monkeypatch):
    monkeypatch.setattr("nonesuch.train.lists.options.MAX_ROWS", 3)
    assert len(read("Aach,Ulm,Hof").names) == 3
    with pytest.raises(NonesuchError, match="more than 3 rows"):
        read("Aach,Ulm,Hof,Kehl")


def test_names_with_the_rarest_letters_make_way(read):
    letters = [chr(0x4E00 + index) for index in range(5500)]
    rare, common = letters[:1404], letters[1404:]
    result = read("\n".join([*(letter + common[0] for letter in rare), *(c * 2 for c in common)]))
    assert result.names == [letter * 2 for letter in common]
    dropped = list(result.report.events["dropped, a letter rarer than the 4,096 commonest"])
    assert dropped == list(range(1, 1405))


def test_the_limit_on_regions(read):
    letters = [chr(0x4E00 + index) for index in range(4097)]
    with pytest.raises(NonesuchError, match="4,096 regions"):
        read("name,region\n" + "\n".join(f"Aach,{letter}" for letter in letters))


WORDS = st.text("abcöşж横", min_size=2, max_size=5).map(str.title)
PLACES = st.none() | st.tuples(st.integers(1, 90), st.integers(-180, 180))


@settings(max_examples=60)
@given(st.lists(st.tuples(WORDS, st.sampled_from("NS"), st.integers(1, 9), PLACES), min_size=1))
def test_counts_are_conserved_and_the_output_reads_back(rows):
    lines = ["{},{},{},{},{}".format(*row[:3], *row[3] or ("", "")) for row in rows]
    content = "\n".join(["name,region,count,lat,lon", *lines]).encode()
    report = Report()
    names = read_content(content, ReadOptions(), report)
    assert names.counts.sum() == sum(row[2] for row in rows)
    assert len(names) + len(report.events.get("merged into an earlier row", ())) == len(rows)
    output = "".join(as_tsv(names))
    assert "".join(as_tsv(read_content(output.encode(), ReadOptions(), Report()))) == output
