"""What stands around and between the names in public lists is not read as names."""

import json

import pytest

from nonesuch.core.errors import NonesuchError

NAMES = [a + b for a in ("Ba", "Ko", "Mi", "Su", "Te") for b in ("la", "mo", "ni", "ru", "va")]


def lines(pattern, names=NAMES):
    return "".join(pattern.format(name=name, n=90 - n) + "\n" for n, name in enumerate(names))


@pytest.mark.parametrize(
    ("first", "second"), [("MALE", "FEMALE"), ("First names", "Surnames"), ("[elf]", "[orc]")]
)
def test_bare_headings_become_regions(read, first, second):
    result = read(f"{first}\nBert\nDirk\n\n{second}\nAda\nCleo\n")
    assert result.names == ["Bert", "Dirk", "Ada", "Cleo"]
    assert result.labels == [first.strip("[]")] * 2 + [second.strip("[]")] * 2


def test_one_bare_heading_is_a_header_and_a_town_called_male_stays(read):
    assert read("Names\nAda\nCleo\n", name_column="Names").names == ["Ada", "Cleo"]
    assert read("Hithadhoo\nMale\nNaifaru\n").names == ["Hithadhoo", "Male", "Naifaru"]


def test_girls_and_boys_above_the_header(read):
    result = read(",Boys,,Girls,\nRank,Name,Count,Name,Count\n1,Bert,9,Ada,8\n2,Dirk,7,Cleo,5\n")
    assert result.labels == ["Boys", "Boys", "Girls", "Girls"]


@pytest.mark.parametrize(
    "content",
    [
        "Name,Count\n" + lines("{name},{n}") + "\nOffice for Statistics\nCrown copyright,\n",
        "name,count\n" + lines("{name},{n}") + "ALL OTHER NAMES,9000\n",
        lines("{name}/MS"),
        lines("{name} f Irish"),
        lines("{name} female"),
        lines("F {name}"),
        "word\n" + lines("{name}"),
        " name | n\n------+---\n" + lines(" {name} | {n}") + "(25 rows)\n",
        json.dumps({letter: [n for n in NAMES if n[0] == letter] for letter in "BKMST"}),
        "slug,label\n" + "".join(f"{name.lower()},{name}\n" for name in NAMES),
        "* [[Bala, Ohio|Bala]]\n" + lines("* [[{name}]]", NAMES[1:]),
        "## Names\n" + lines("- {name}") + "\n## Related\n- [dogs](a.md)\n",
        "## Usage\n| Flag | Does |\n|-|-|\n| x | y |\n## All\n| Name | n |\n|-|-|\n"
        + lines("| {name} | {n} |"),
        json.dumps({"wolves": NAMES[:9], "lions": NAMES[9:], "quotes": ["Mind the wolves."]}),
    ],
    ids=lambda content: content[:20],
)
def test_only_the_names_are_read(read, content):
    assert read(content).names == NAMES


def test_a_name_without_a_count_is_no_footnote(read):
    assert read("name,count\nAda,3\nCleo,2\nDirk,\nEdda,1\n").names[2] == "Dirk"
    assert read("name,count\n\nAda,3\n\nCleo,2\n\nDirk,\n\nEdda,1\n").names[2] == "Dirk"


def test_decimal_degrees_come_before_other_coordinates(read):
    header = "name|lat_dms|long_dms|lat_dec|long_dec\n"
    assert read(header + "Alma|362740N|1092842W|36.46|-109.48\n").places == [(36.46, -109.48)]


def test_the_type_of_a_record_is_no_region(read):
    assert read(json.dumps([{"type": "node", "name": name} for name in NAMES])).list.regions == []


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (lines("## {name}\n- Domain: War\n- Symbol: {name}ra"), "may be the headings"),
        (lines("{name} {name}ra {name}ri {name}ro {name}ru"), "more than a name"),
        (lines("{n}^{name}"), "more than a name"),
        (lines("{name} 19{n}-2001"), "more than a name"),
        ("Country,Capital\n" + lines("{name},Port {name}"), "column 2 'Capital'"),
        ("Owner name,Dog\n" + lines("{name},{name}bo"), "column 2 'Dog'"),
        ("name,title\n" + lines("town_{n},{name}"), "column 2 'title'"),
        ("name,town\n" + lines("Ohio,{name}"), "column 2 'town'"),
        ("|Name|Sex|\n|-|-|\n|Ada|f|\n\n|Origin|Name|\n|-|-|\n|Irish|Bran|\n", "line 5 has other"),
        ("{\\rtf1\\ansi\n" + lines("{name}\\") + "}", "not one that nonesuch reads"),
    ],
    ids=[
        "headings",
        "spaces",
        "carets",
        "years",
        "capitals",
        "owners",
        "codes",
        "states",
        "tables",
        "rtf",
    ],
)
def test_a_doubtful_reading_is_refused(read, content, message):
    with pytest.raises(NonesuchError, match=message):
        read(content)
