"""Reading the word lists beside this file. words/README.md has their format."""

import json
import tomllib
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from nonesuch.core.folding import fold
from nonesuch.core.namelist import Source

NAUGHTY_WORDS = Source(
    name="List of Dirty, Naughty, Obscene, and Otherwise Bad Words, by Shutterstock and others",
    url="https://www.npmjs.com/package/naughty-words",
    licence="CC-BY-4.0",
    used_for="blocked.json, in folded spelling and with additions",
)
NAUGHTY_FILE = Path(__file__).with_name("naughty-words.json")
WORDS_FOLDER = Path(__file__).with_name("words")

Place = Literal["anywhere", "start", "end", "word", "name", "innocent"]
Entry = tuple[str, Place]


class Language(BaseModel, extra="forbid"):
    also: list[str] = []
    spellings: dict[str, str] = {}
    naughty_words: list[str] = []
    naughty_words_everywhere: bool = False
    everywhere: dict[Place, str] = {}
    at_home: dict[Place, str] = {}

    def entries(self, table: dict[Place, str]) -> set[Entry]:
        return {
            (word, place) for place, words in table.items() for word in self._spelled(words.split())
        }

    def unplaced(self) -> set[str]:
        """The keys of the naughty words to which the language's own file gives no place."""
        placed = self.entries(self.everywhere) | self.entries(self.at_home)
        keys = set(map(fold, self._spelled(self.naughty_words)))
        return keys - {fold(word) for word, _ in placed} - {""}

    def _spelled(self, words: list[str]) -> set[str]:
        respell = str.maketrans(self.spellings)
        return {*words, *(word.translate(respell) for word in words)}


@cache
def languages() -> dict[str, Language]:
    naughty = json.loads(NAUGHTY_FILE.read_text("utf-8"))["words"]
    own = {
        path.stem: tomllib.loads(path.read_text("utf-8")) for path in WORDS_FOLDER.glob("*.toml")
    }
    return {
        code: Language(naughty_words=naughty.get(code, []), **own.get(code, {}))
        for code in sorted({*naughty, *own})
    }


def list_codes(tags: Iterable[str]) -> list[str]:
    """The keys of `languages()` that serve tags such as `fr-CA` and `nb`."""
    wanted = {tag.partition("-")[0].lower() for tag in tags}
    return [code for code, language in languages().items() if wanted & {code, *language.also}]
