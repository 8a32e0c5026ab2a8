import csv
import io
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nonesuch.cli.names import as_tsv
from nonesuch.cli.recipe_file import read_recipe
from nonesuch.core.errors import NonesuchError
from nonesuch.export.contents import names_file
from nonesuch.train.data.split import split_names
from nonesuch.train.lists import ReadOptions, Report
from nonesuch.train.lists.read import read_content
from nonesuch.train.sources.any_list import read_list

NOTES = {
    "Aach": ('a "spring"\twith; a tab', 'a "spring" with; a tab'),
    "Bonn": ("Sights:\r\n# one\n\n- two {\n<b>three</b>", "Sights: # one - two { <b>three</b>"),
    "Celle": ("=SUM(A1:A2)", "=SUM(A1:A2)"),
    "Daun": ("", ""),
}
ROWS = [["name", "story"], *([name, given] for name, (given, _) in NOTES.items())]
SHOWN = [shown for _, shown in NOTES.values()]


def table(rows, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue()


def test_notes_come_from_any_format_but_only_when_asked_for(read, workbook):
    sheet = [[cell.replace("=", " =") for cell in row] for row in ROWS]  # text, not a formula
    records = json.dumps([dict(zip(ROWS[0], row, strict=True)) for row in ROWS[1:]])
    for content in (*(table(ROWS, separator) for separator in ",;\t"), workbook(a=sheet), records):
        result = read(content, note_column="story")
        assert (result.names, result.list.notes) == (list(NOTES), SHOWN)
        assert read(content).list.notes == read(content, note_column="none").list.notes == []


def test_notes_of_several_lines_below_a_comment(read):
    assert read("# Towns\n" + table(ROWS), note_column="story").list.notes == SHOWN


@settings(max_examples=150)
@given(st.lists(st.text("ab ,;:|\t\n\"'#=-*<>{}[]", max_size=20), min_size=4, max_size=4))
def test_no_note_changes_the_names(notes):
    rows = [ROWS[0], *zip(NOTES, notes, strict=True), ["Emden", "a port"]]
    names = read_content(table(rows).encode(), ReadOptions(note_column="story"), Report())
    assert names.names == [*NOTES, "Emden"]
    assert names.notes == [" ".join(note.split()) for note in [*notes, "a port"]]


def test_merged_rows_keep_the_first_note_and_parts_of_a_name_have_none(read):
    content = "name,note\nAnna-Lena,double\nAnna,\n???,none\nANNA,grace\nAnna,later\nBo,short\n"
    names = read(content, note_column="2", split_compounds=True).list
    assert (names.names, names.notes) == (["Anna", "Lena", "Bo"], ["grace", "", "short"])


def test_tables_side_by_side_have_their_own_notes(read):
    names = read("girls,note,boys,note\nAda,noble,Bert,bright\n", note_column="note").list
    assert (names.names, names.notes) == (["Ada", "Bert"], ["noble", "bright"])


def test_a_long_note_is_cut_and_reported(read):
    result = read(f"name,note\nAach,{'a' * 300}\nBonn,{'b' * 301}\n", note_column="note")
    assert result.list.notes == ["a" * 300, "b" * 299 + "…"]
    assert list(result.report.events["with a note cut to 300 letters"]) == [3]


def test_notes_that_are_not_there_are_an_error(read):
    with pytest.raises(NonesuchError, match="there is no column 'tale'"):
        read(table(ROWS), note_column="tale")
    with pytest.raises(NonesuchError, match="gives no name a note"):
        read("name,note\nAach,\n", note_column="note")


def test_printed_notes_are_no_formulas(read):
    printed = "".join(as_tsv(read(table(ROWS), note_column="story").list))
    assert printed.startswith("name\tnote\n") and "Celle\t'=SUM(A1:A2)\n" in printed


def test_a_recipes_notes_stay_with_their_names_in_the_pack(tmp_path):
    names = [a + b for a in ("Ba", "Ko", "Mi", "Su", "Te") for b in ("la", "mo", "ni", "ru", "va")]
    (tmp_path / "a.csv").write_text(table([ROWS[0], *([n, f"={n}"] for n in names[::-1])]))
    recipe = 'list = "a.csv"\nreading.note_column = "story"\n[models.gru]\n'
    (tmp_path / "recipe.toml").write_text(recipe)
    noted, plain = (
        names_file(split_names(read_list(tmp_path / "a.csv", options)[0])).decode().splitlines()
        for options in (read_recipe(tmp_path).reading, ReadOptions())
    )
    assert plain[0] == "name\tregion\tlatitude\tlongitude\tcount\tsplit"
    assert noted == [f"{plain[0]}\tnote", *(f"{row}\t'={row[:4]}" for row in plain[1:])]
