"""Text that passes for names, and numbers that pass for counts."""

import pytest

from nonesuch.core.errors import NonesuchError


@pytest.mark.parametrize(
    "text",
    [
        "A\nAach\nAalen\n\nB\nBonn\n",
        "A\r\n\r\nAach\r\nAalen\r\nB\r\n\r\nBonn",
        "- A\n- Aach\n- Aalen\n- B\n- Bonn\n",
    ],
)
def test_letters_that_head_sections(read, text):
    result = read(text)
    assert result.names == ["Aach", "Aalen", "Bonn"]
    assert len(result.report.events["dropped, a letter as a heading"]) == 2


def test_villages_of_one_letter(read):
    names = ["Bodø", "Hamar", "Moss", "Y", "Å", "Ålesund"]
    assert read("\n".join(names)).names == names


@pytest.mark.parametrize(
    "text",
    [
        "It was late, the road was long, and we had no map. Nobody spoke, not even Anna.",
        "Dear Anna, here is the list, as promised.\nIt took a while, sorry, but it is done.\n",
        "The rain had stopped.\nWe went out, at last.\nNobody was there.\n",
    ],
)
def test_prose_is_refused_unless_it_is_asked_for(read, text):
    with pytest.raises(NonesuchError, match="--name-column"):
        read(text)
    assert read(text, name_column="all").names


def test_names_of_several_words_are_not_prose(read):
    names = ["Frankfurt am Main", "Weiden i.d. OPf.", "Stow on the Wold", "Rio de Janeiro"]
    assert read(", ".join(names)).names == read("\n".join(names)).names == names


def test_aligned_columns_with_gaps_give_no_counts(read):
    rows = [
        "M  Aad    4        $",
        "F  Abby        12  $",
        "F  Ada    1    3   $",
        "M  Abe    2        $",
    ]
    result = read("\n".join(rows))
    assert (result.names, result.counts) == (["Aad", "Abby", "Ada", "Abe"], [1] * 4)
