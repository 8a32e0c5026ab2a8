"""How often chardet names an encoding that gives back a list's text."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from statistics import mean
from typing import Any

import chardet
from mimesis import Address, Locale, Person

from bench.running import print_markdown
from nonesuch.train.lists.read import DETECTION

# Languages, and their older encodings. That of Windows comes first.
ENCODINGS = {
    "da de es fi fr is it nl no pt sv": "cp1252 iso8859-15 mac-roman cp850",
    "cs hr hu pl sk": "cp1250 iso8859-2 cp852",
    "tr": "cp1254 iso8859-9 cp857",
    "et": "cp1257 iso8859-13 cp775",
    "ru": "cp1251 koi8-r cp866",
    "uk": "cp1251 koi8-u",
    "el": "cp1253 iso8859-7",
    "ar-sy": "cp1256 iso8859-6",
    "ja": "cp932 euc-jp",
    "zh": "gb18030",
    "ko": "cp949",
}
LENGTHS = [20, 1_000]
_LINES = ["{1}\n", "{0};{1};F;0,25\n", '{{"id": {0}, "name": "{1}"}}\n']
SETTINGS: dict[str, dict[str, Any]] = {"As the reader asks": DETECTION, "From all encodings": {}}


def encoded_lists(length: int) -> Iterator[tuple[str, str, bytes]]:
    """The family of the encoding, the text and its bytes, for first names, surnames and towns."""
    for languages, encodings in ENCODINGS.items():
        families = dict.fromkeys(encodings.split(), "ISO, Mac, DOS and others")
        families |= {encodings.split()[0]: "Windows", "utf-8": "UTF-8"}
        for locale in map(Locale, languages.split()):
            person, address = Person(locale, seed=length), Address(locale, seed=length)
            for draw, form in product([person.first_name, person.last_name, address.city], _LINES):
                names = [draw() for _ in range(length)]
                for encoding, family in families.items():
                    fitting = [
                        n for n in names if n.encode(encoding, "ignore").decode(encoding) == n
                    ]
                    text = "".join(form.format(*row) for row in enumerate(fitting))
                    if len(fitting) > length / 2 and not text.isascii():
                        yield family, text, text.encode(encoding)


def is_guessed(text: str, content: bytes, setting: dict[str, Any]) -> bool:
    found = chardet.detect(content, max_bytes=len(content), **setting)["encoding"]
    return content.decode(found or "ascii", "replace") == text


def rows() -> Iterator[list[str]]:
    lists = defaultdict(list)
    for length in LENGTHS:
        for family, text, content in encoded_lists(length):
            lists[family, length].append((text, content))
    for (family, length), some in sorted(lists.items()):
        shares = (mean(is_guessed(*each, how) for each in some) for how in SETTINGS.values())
        yield [family, f"{length:,}", f"{len(some)}", *(f"{share:.0%}" for share in shares)]


if __name__ == "__main__":
    print_markdown(["Encodings", "Names in a list", "Lists", *SETTINGS], rows())
