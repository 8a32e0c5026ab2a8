import json

import pytest

from nonesuch.cli.kept import keep_what_the_source_knew
from nonesuch.cli.names import as_tsv
from nonesuch.core.errors import NonesuchError
from nonesuch.core.namelist import Region
from nonesuch.core.pack import Pack
from nonesuch.export.contents import About, describe, names_file
from nonesuch.export.writer import Draft
from nonesuch.train.data.split import split_names
from nonesuch.train.lists import ReadOptions, Report
from nonesuch.train.lists.entries import Entry, batched
from nonesuch.train.lists.gather import gather

LAND = "name,state,sort\nAach,Bayern,Place\nAach,BAYERN,river \nResi,,FEMALE\nUrsel,n/a,female\n"


def test_each_kind_in_each_region_is_a_region(read):
    result = read(LAND + "Aach,Bayern,place\n", kind_column="sort")
    assert result.labels == ["Bayern/place", "Bayern/river", "female", "female"]
    assert [region.kind for region in result.list.regions] == ["place", "river", "female"]
    assert result.counts == [2, 1, 1, 1]
    assert read(LAND, kind_column="3", region_column="none").labels[:2] == ["place", "river"]


def test_a_kind_has_its_regions_code():
    entries = batched([Entry(1, "Isar", "Bayern", kind="river")])
    names = gather(entries, ReadOptions(), Report(), codes={"Bayern": "BY"})
    assert names.regions == [Region("Bayern/river", "BY", "river")]


def test_only_a_few_short_words_under_kind_are_taken_unasked(read):
    def kinds(content, **options):
        return {region.kind for region in read(content, **options).list.regions}

    headed = LAND.replace("sort", "Kind")
    assert kinds(headed) == {"place", "river", "female"}
    assert kinds(json.dumps([{"kind": "hill", "name": name} for name in ("Alb", "Elm")])) == {
        "hill"
    }
    assert kinds(LAND) == kinds(LAND.replace("sort", "kind of name")) == {None}
    assert kinds(headed, kind_column="none") == kinds(headed, region_column="kind") == {None}
    assert kinds(headed.replace("Place", "a small town by the spring")) == {None}


@pytest.mark.parametrize("options", [{}, {"kind_column": "kind"}])
def test_a_name_without_a_kind_is_an_error(read, options):
    content = "name,kind\nAach,place\n???,\nIsar,river\n"
    assert read(content, **options).names == ["Aach", "Isar"]
    with pytest.raises(NonesuchError, match="line 5 has no kind"):
        read(content + "Resi, \n", **options)


def test_printed_kinds_read_back_and_are_no_formulas(read):
    first = read(LAND, kind_column="sort")
    printed = "".join(as_tsv(first.list))
    assert printed.startswith("name\tregion\tkind\nAach\tBayern\tplace\n")
    assert read(printed).list.regions == first.list.regions
    assert "".join(as_tsv(read("name,a\nBo,=b\n", kind_column="a").list)) == "name\tkind\nBo\t'=b\n"


def listed(header, labels):
    names = [a + b for a in ("Ba", "Ko", "Mi", "Su", "Te") for b in "aeiou"]
    return "\n".join([header, *(f"{n},{labels[i % 2]}" for i, n in enumerate(names))])


@pytest.mark.parametrize(
    ("header", "labels"),
    [
        ("name,region,kind", ["North,river", ",hill"]),
        ("name,region,kind", ["Bolzano/Bozen,place", "South,place"]),
        ("name,kind", ["place", "female"]),
        ("name,region", ["Bolzano/Bozen", "South"]),
        ("name,sex", ["female", "male"]),
    ],
)
def test_a_packs_names_read_back(read, header, labels):
    first = read(listed(header, labels))
    again = read(names_file(split_names(first.list)))
    assert (sorted(again.rows), again.list.regions) == (sorted(first.rows), first.list.regions)


@pytest.mark.parametrize("format", [1, 2])
def test_a_pack_without_kinds_takes_those_of_its_list(read, tmp_path, format):
    content = listed("name,kind", ["place", "river"])
    before, now = (
        describe("land", split_names(read(content, kind_column=column).list), About(), 2)[0]
        for column in ("none", "kind")
    )
    before.format = format
    draft = Draft(now, {}, {})
    keep_what_the_source_knew(Pack(tmp_path, before), draft, About())
    assert (before.kinds, draft.manifest.kinds) == ([], ["place", "river"])
