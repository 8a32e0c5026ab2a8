"""GeoNames' dumps, in small files of the same layout."""

import gzip

import pytest


def dump(*places):
    line = (
        "{}\t{}\t\t{}\t50.5\t8.25\t{}\tPPL\t{}\t\t{}\t00\t\t\t900\t\t130\tEurope/Berlin\t2020-01-01"
    )
    return "\n".join(line.format(id, *place) for id, place in enumerate(places, 101))


TOWNS = [("Aldmöor", "Altmoor,Old Moor", "P", "DE", "03"), ("Brinwick", '"Brin', "P", "DE", "04")]
HILL = ("Dunberg", 'Dun"', "T", "DE", "04")


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_a_country_gives_its_towns_with_first_level_regions(read, pack):
    result = read(pack(dump(*TOWNS, HILL).encode()))
    assert result.rows == [
        ("Aldmöor", "Bremen", 1, (50.5, 8.25)),
        ("Brinwick", "Hamburg", 1, (50.5, 8.25)),
    ]
    assert list(result.report.events["dropped, not a populated place"]) == [3]
    assert result.list.sources[0].licence == "CC-BY-4.0"


def test_several_countries_are_the_regions(read):
    assert read(dump(*TOWNS, ("Garrou", "", "P", "FR", "53"))).labels == ["DE", "DE", "FR"]


def test_a_dump_without_towns_is_read_whole(read):
    assert read(dump(HILL, ("Eskelsee", "", "H", "DE", "03"))).names == ["Dunberg", "Eskelsee"]


def test_postcodes(read):
    content = "DE\t01234\tAldmoor\tSachsen\tSN\t\t00\tNordkreis\t146\t51.5\t13.25\t4\n"
    assert read(content).rows == [("Aldmoor", "Sachsen", 1, (51.5, 13.25))]
