"""Which column is which."""

import pytest

from nonesuch.core.errors import NonesuchError

TOWNS = ["Aach", "Bonn", "Celle", "Dachau", "Emden", "Fulda", "Gera", "Hof", "Jena", "Kiel"]
TOWNS += ["Lahr", "Mainz"]


def table(header, row):
    lines = [
        row.format(town=t, id=i + 1, side="North" if i % 2 else "South", count=3 ** (i * 5 % 7))
        for i, t in enumerate(TOWNS)
    ]
    return "\n".join([header, *lines])


@pytest.mark.parametrize(
    ("header", "row", "has_regions", "has_counts"),
    [
        ("", "{town},{side}", True, False),
        ("", "{town},F,{count}", True, True),
        ("", "{id},{town},www.{town}.example.org", False, False),
        ("", "{town},2020", False, False),
        ("anzahl;vorname;geschlecht;position", "{count};{town};w;1", True, True),
        ("sexe;preusuel;annais;nombre", "1;{town};1990;{count}", True, True),
        ("id,district_id,name", "{id},{count},{town}", False, False),
        ("Number,City,State,Population", "{id},{town},{side},{count}", True, False),
        ("state_name,city_name,city_ascii", "{side},{town},{town}", True, False),
        ("name,colour", "{town},{side}ish", False, False),
        ("name,2023,2024", "{town},{count},{count}", False, False),
        ("Hold,Realm", "{town},{side}", True, False),
        ("Hold,Hearths", "{town},{count}", False, False),
        ("", "{town},Town,{side}", True, False),
    ],
)
def test_obvious_columns_need_no_option(read, header, row, has_regions, has_counts):
    result = read(table(header, row))
    assert result.names == TOWNS
    assert (bool(result.list.regions), set(result.counts) != {1}) == (has_regions, has_counts)


def test_a_header_cell_may_hold_a_line_break(read):
    header = '"Codice\n(valido)";Denominazione (bilingue);Denominazione breve;Nome regione'
    result = read(table(header, "{id};{town};{town};{side}").replace("Hof;", "Hof/Corte;", 1))
    assert (result.names, result.labels[:2]) == (TOWNS, ["South", "North"])


def test_a_headword_with_its_spellings(read):
    assert read("うみ,umi,海,宇美\nそら,sora,空\nはな,hana,花,華,波奈").names == [
        "うみ",
        "そら",
        "はな",
    ]


@pytest.mark.parametrize("header", ["", "first name,last name"])
def test_ambiguity_shows_the_columns_and_the_option(read, header):
    content = f"{header}\nAnna,Berg\nBo,Dahl\nEva,Ek"
    with pytest.raises(NonesuchError) as error:
        read(content)
    assert "'Anna', 'Bo', 'Eva'" in str(error.value)
    assert "'Berg', 'Dahl', 'Ek'" in str(error.value)
    assert "--name-column" in str(error.value)
    assert read(content, name_column="2").names == ["Berg", "Dahl", "Ek"]
    assert len(read(content, name_column="all").names) == 6


def test_columns_by_heading(read):
    content = "Elf,Dwarf,Realm,Seen,Y,X\nLuin,Bor,West,3,1.5,2.5\nMir,Dun,East,4,3.5,4.5"
    options = {"name_column": "dwarf", "region_column": "Realm", "count_column": "SEEN"}
    result = read(content, **options, latitude_column="y", longitude_column="x")
    assert result.rows == [("Bor", "West", 3, (1.5, 2.5)), ("Dun", "East", 4, (3.5, 4.5))]
    with pytest.raises(NonesuchError, match=r"(?s)no column 'orc'.*'Elf'.*--name-column"):
        read(content, name_column="orc")
    with pytest.raises(NonesuchError, match="--longitude-column"):
        read(content, **options, latitude_column="y")


def test_columns_can_be_turned_off(read):
    content = "name,region,count,lat,lon\nAach,BW,3,47.8,8.8\nAach,RP,4,49.8,6.6"
    result = read(content, region_column="none", count_column="none", latitude_column="none")
    assert result.rows == [("Aach", None, 2, None)]


def test_regions_are_not_taken_for_missing_names(read):
    with pytest.raises(NonesuchError, match="not clear which column"):
        read(table("region,count", "{side},{count}"))


def test_a_first_row_with_a_bad_number_is_no_header(read):
    assert read("Ida,F,about 9\nEva,F,15\nBo,M,130\nAda,F,7\nUlf,M,2").names[0] == "Ida"


@pytest.mark.parametrize("town", ["Land", "Nome", "Kansas City", "nan", "None", "Total"])
def test_names_that_look_like_something_else(read, town):
    assert read(f"Aach\n{town}\nUlm", casing="keep").names == ["Aach", town, "Ulm"]
    rows = read(f"name,region\nAach,DE\n{town},NA\nUlm,DE", casing="keep").rows
    assert rows[1][:2] == (town, "NA")


def test_a_comma_in_the_odd_name_is_no_separator(read):
    assert read("Aach\nWashington, D.C.\nUlm\nBonn").names[1] == "Washington, D.C."


def test_a_title_after_a_name_is_no_heading(read):
    result = read("Kiel, Stadt\nAu, Markt\nBuch, Markt\nGars, Markt\nZell, Markt")
    assert result.names == ["Kiel", "Au", "Buch", "Gars", "Zell"]


def test_short_codes_are_regions(read):
    assert read("Aach,BW\nHof,BY\nPirna,SN").labels == ["BW", "BY", "SN"]


@pytest.mark.parametrize(
    ("labels", "are_regions"),
    [
        ("asthma gout", False),
        ("AB O", False),
        ("HIV TB", False),
        ("Sales Legal", False),
        ("girl boy", True),
        ("NY TX", True),
        ("France Norway", True),
        ("Bayern Hessen", True),
    ],
)
@pytest.mark.parametrize("header", ["", "name,xyz\n"])
def test_an_unlabelled_column_is_published_only_if_plainly_regions(
    read, header, labels, are_regions
):
    labels = labels.split() * 6
    content = header + "\n".join(map(",".join, zip(TOWNS, labels, strict=True)))
    assert read(content).labels == (labels if are_regions else [None] * 12)
    assert read(content, region_column="2").labels == labels


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("Topónimo;Distrito;Origem do nome", "{town};{side};De {town}us"),
        ("Country,Region,Name", "{side},,{town}"),
        (
            "town,townLabel,country,countryLabel",
            "http://a.org/{id},{town},http://a.org/{side},{side}",
        ),
        ("", "{town},{side},a town of {count} souls"),
    ],
)
def test_notes_addresses_and_gaps_are_passed_over(read, header, row):
    result = read(table(header, row).replace(",,Aach", ",Wales,Aach"))
    assert (result.names, result.labels[:2]) == (TOWNS, ["South", "North"])


@pytest.mark.parametrize(
    "content",
    [
        table("Osada,Name of the founder,id", "{town},Lord {town}son,{id}"),
        table("Hero,City,id", "{town},New {town},{id}"),
        "Aach,Zeitz\nBonn,Worms\nCelle,Vechta\nDachau,\nEmden,\nFulda,\nGera,\nHof,",
        "Aelin - Mage\nBelwen - Thief\nCorra - Cook",
    ],
)
def test_a_rival_column_is_not_left_unread_without_asking(read, content):
    with pytest.raises(NonesuchError, match="not clear which column"):
        read(content)


@pytest.mark.parametrize(
    ("content", "labels"),
    [
        ("Girl Names,Count of Girl Names,Boy Names,Count of Boy Names", ["Girl", "Boy"]),
        ("female_name,Number of females,male_name,Number of males", ["female", "male"]),
        ("Name,Count,Name,Count", [None, None]),
    ],
)
def test_tables_side_by_side(read, content, labels):
    one, other = labels
    assert read(f"{content}\nAda,30,Bert,40\nCleo,20,Dirk,25\nEdda,10,,").rows == [
        ("Ada", one, 30, None),
        ("Cleo", one, 20, None),
        ("Edda", one, 10, None),
        ("Bert", other, 40, None),
        ("Dirk", other, 25, None),
    ]


def test_counts_before_their_names_side_by_side(read):
    assert read("count,girls,count,boys\n30,Ada,40,Bert\n20,Cleo,25,Dirk").counts == [
        30,
        20,
        40,
        25,
    ]


@pytest.mark.parametrize("header", ["name,height,weight", "name,Attack,Total"])
def test_other_measures_are_not_counts(read, header):
    assert read(f"{header}\nFlarbit,7,69\nGloomux,10,13").counts == [1, 1]


def test_a_footnote_on_a_heading_and_the_name_sum(read):
    content = "Rank,Name,Count3\n1,ADA,300\n2,SUM,3\n3,ZORA,3\n"
    assert read(content).rows == read(content + ",Sum,306").rows
    assert (read(content).names, read(content).counts) == (["Ada", "Sum", "Zora"], [300, 3, 3])
