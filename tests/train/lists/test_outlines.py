"""Lists that people type or paste, in Markdown or not."""

import pytest

NAMES = ["Aelin", "Bel Wen", "Cörra", "Dorn"]
COUNTS = [120, 75, 9, 30]


def written(form):
    rows = enumerate(zip(NAMES, COUNTS, strict=True), 8)
    return "".join(form.format(i=i, name=name, count=count) + "\n" for i, (name, count) in rows)


@pytest.mark.parametrize("above", ["", "Here are four names for you:\n\n", "# Mages\n"])
@pytest.mark.parametrize(
    "form",
    [
        "{i}.{name}",
        "{i} {name}",
        "{i:2}. {name}",
        "{i} - {name}",
        "({i}) {name}",
        "{i}) {name}",
        "{i}: {name}",
        "{i}.\t{name}",
        "• {name}",
        "* *{name}*",
        "**{name}**",
        "**{name}** - a mage",
        "**{name}:** Mage of the North, exiled",
        "{i}. **{name}** – Mage, thief, and cook",
        "{i}. **{name}** (she/her)",
        "{i}. {name} - a mage, exiled",
        "{name} - a mage of rank {count}",
        "{name}: a mage, number {count}",
        "- {name}: a mage",
        "- [{name}](https://example.org/{i}), who left",
        "- {name}[{i}]",
        "- [ ] [[{name}]]",
        "- {name} # a comment",
        "{i}. {name}\n   - Role: mage\n   - born in the hills",
        "{i}. **{name}**\n   A mage who lives in the hills.\n",
    ],
)
def test_markers_and_notes_are_no_part_of_a_name(read, above, form):
    assert read(above + written(form)).rows == [(name, None, 1, None) for name in NAMES]


@pytest.mark.parametrize(
    "form",
    [
        "{name} {count}",
        "{name}: {count}",
        "{name} ({count})",
        "{name} F {count}",
        "{i}. {name} {count}",
        "{i} {name} {count}",
        "- **{name}** - {count}",
        "{i}.\t{name}\t{count}",
    ],
)
def test_counts_after_names(read, form):
    result = read(written(form))
    assert (result.names, result.counts) == (NAMES, COUNTS)


@pytest.mark.parametrize(
    "content",
    [
        "# Names\n\n## Elves\n\n- {}\n- {}\n\n## Dwarves\n\n- {}\n- {}\n",
        "# Elves\n{}\n{}\n\n# Dwarves\n{}\n{}\n",
        "## Elves\n### A\n- {}\n### B\n- {}\n## Dwarves\n- {}\n- {}\n## Sources\n- My atlas\n",
        "Elves\n=====\n\n* {}\n* {}\n\nDwarves\n=======\n\n* {}\n* {}\n",
        "---\ntags:\n  - rpg\n---\n\n## Elves\n- {}\n- {}\n## Dwarves\n- {}\n- {}\n",
        "Elves:\n{}\n{}\nDwarves:\n{}\n{}\n",
        "Elves:\n- **{}** - a mage\n- **{}** - a cook\nDwarves:\n- **{}** - a smith\n- **{}**\n",
        "Sure! Here are some names.\n\n**Elves**\n1. {}\n2. {}\n\n**Dwarves**\n1. {}\n2. {}\n",
        "- Elves\n  - {}\n  - {}\n- Dwarves\n  - {}\n  - {}\n",
        "- [Elves](#elves)\n\n## Elves\nTall, and old.\n- {}\n- {}\n## Dwarves\n- {}\n- {}",
        "## Elves\n| Elf |\n|---|\n| {} |\n| {} |\n\n## Dwarves\n| Dwarf |\n|---|\n| {} |\n| {} |",
    ],
)
def test_headings_become_regions(read, content):
    result = read(content.format(*NAMES))
    assert (result.names, result.labels) == (NAMES, ["Elves", "Elves", "Dwarves", "Dwarves"])


def test_a_label_before_names_on_one_line(read):
    result = read("**Male:** Adran, Bel, Cor\n**Female:** Dia, Enna, Fay")
    assert result.names == ["Adran", "Bel", "Cor", "Dia", "Enna", "Fay"]
    assert result.labels == ["Male"] * 3 + ["Female"] * 3


def test_a_table_among_prose(read):
    table = "| Mage | Seen |\n|:--|--:|\n" + written("| **{name}** | {count} |")
    result = read(f"# Mages\n\nThese are the ones that we met.\n\n{table}\nMore will follow.\n")
    assert result.names == NAMES
    assert list(result.report.events["dropped, a comment or a note"]) == [3, 12]
    assert read(table, name_column="1", count_column="2").counts == COUNTS


def test_comments_are_not_published_as_regions(read):
    result = read("# my names\n\n# by me\nAelin\n# Bob\nDorn\n")
    assert (result.names, result.list.regions) == (["Aelin", "Dorn"], [])


def test_the_odd_number_or_dash_is_part_of_a_name(read):
    names = ["29 Palms", "Aach", "Castrop - Rauxel", "Halle (Saale)", "Route 66", "Ulm"]
    assert read("\n".join(names)).names == names
