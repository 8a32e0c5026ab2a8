"""Files that look like a commoner kind, and must not be read as one."""

import pytest

from nonesuch.core.errors import NonesuchError

NAMES = ["Aelin", "Belwen", "Corra", "Dorn"]
MANY = [a + b + c for a in "BDFGKLMNPRST" for b in "aeiou" for c in ("la", "mo", "ni", "ru", "va")]


def rows(*columns):
    return "".join(",".join(map(str, row)) + "\n" for row in zip(*columns, strict=False))


@pytest.mark.parametrize("terms", [6, 60])
def test_a_glossary_does_not_beat_a_short_list(read, workbook, terms):
    glossary = [["Name", "Description"], *([term, "what it means"] for term in MANY[:terms])]
    content = workbook(Glossary=glossary, Data=[[name] for name in NAMES])
    with pytest.raises(NonesuchError, match=r"'Glossary', 'Data'.*--sheet"):
        read(content)
    assert read(content, sheet="Data").names == NAMES


def test_a_long_list_beats_a_glossary(read, workbook):
    glossary = [["Name", "Description"], *([term, "what it means"] for term in NAMES)]
    assert read(workbook(Glossary=glossary, Data=[[name] for name in MANY])).names == MANY


@pytest.mark.parametrize("header", ["", "Rank Male Female\n"])
def test_words_after_a_rank_may_be_columns(read, header):
    content = header + "1 Jacob Emily\n2 Ethan Emma\n3 Noah Ava\n"
    with pytest.raises(NonesuchError, match=r"--split-compounds.*--name-column 1"):
        read(content)
    assert read(content, split_compounds=True).names[:3] == ["Jacob", "Emily", "Ethan"]
    assert read(content, name_column="1").names == ["Jacob Emily", "Ethan Emma", "Noah Ava"]


@pytest.mark.parametrize(
    "matter",
    [
        "---\ntitle: Elves\nauthor: Ada\n---\n",
        "---\nTitle: Elves\n\ntags: [Rpg, Lore]\naliases:\n  - Fey\n---\n\n",
        '+++\ntitle = "Elves"\n+++\n',
    ],
)
@pytest.mark.parametrize("form", ["{}\n", "- {}\n", "1. {}\n", "- name: {}\n"])
def test_front_matter_holds_no_names(read, matter, form):
    result = read(matter + "".join(map(form.format, NAMES)))
    assert (result.names, result.list.regions) == (NAMES, [])


def test_yaml_documents_are_no_front_matter(read):
    assert read("".join(f"---\nname: {name}\ntags: [elf]\n" for name in NAMES)).names == NAMES


@pytest.mark.parametrize("end", [", and Dorn.", " and Dorn.", ", or Dorn", " & Dorn", ", Dorn."])
@pytest.mark.parametrize("start", ["", "Elves: "])
def test_the_end_of_a_sentence_is_no_part_of_a_name(read, start, end):
    assert read(f"{start}Aelin, Belwen, Corra{end}\n").names == NAMES


def test_and_within_a_name(read):
    names = ["Brighton and Hove", "Leeds", "Bosnia and Herzegovina"]
    assert read("{}, {}, and {}.".format(*names)).names == names


def test_longitude_before_latitude(read):
    result = read(rows(NAMES, [139.7, 135.5, 141.3, 130.4], [35.7, 34.7, 43.1, 33.6]))
    assert result.places[0] == (35.7, 139.7)


def test_a_late_sign_of_the_other_order_is_refused(read):
    content = rows(MANY, [20.5, 10.5] * 150, [40.5, 30.5] * 150) + "Tokyo,139.7,35.7\n"
    with pytest.raises(NonesuchError, match="--latitude-column"):
        read(content)
    assert read(content, latitude_column="3", longitude_column="2").places[-1] == (35.7, 139.7)


@pytest.mark.parametrize("ages", [[34, 71, 8, 52], [7, 9, 6, 8], [34, 71, 8, 52] * 70])
def test_ages_are_not_published_as_counts(read, ages):
    result = read(rows(MANY, ages))
    assert set(result.counts) == {1}
    assert "Not used: column 2." in " ".join(result.report.notes)
    assert read(rows(MANY, ages), count_column="2").counts == ages


@pytest.mark.parametrize("counts", [[40, 12, 12, 3], [5, 900, 31, 12]])
def test_ranked_or_skewed_numbers_are_counts(read, counts):
    assert read(rows(NAMES, counts)).counts == counts
