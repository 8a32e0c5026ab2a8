"""Russian, Greek and Chinese in Latin letters, spelled as spelling.toml has their places."""

import re
from collections.abc import Callable

from nonesuch.train.sources.packages import package_module
from nonesuch.train.sources.spelling import map_name


def _russian(text: str) -> str:
    """BGN/PCGN, without its marks."""
    marked = (
        package_module("iuliia").BGN_PCGN.translate(text).replace("·", "").replace("ё", "ë")
    )  # it leaves the Cyrillic one
    return map_name(marked.capitalize(), "RU") or ""


def _greek(text: str) -> str:
    """ELOT 743."""
    romanize = package_module("romanize").romanize
    return map_name(romanize(text.lower()).capitalize(), "GR") or ""


def _chinese(text: str) -> str:
    """Hanyu Pinyin without tones, in which an apostrophe parts `Xi'an` from `Xian`."""
    syllables = package_module("pypinyin").lazy_pinyin(text, v_to_u=True)
    return re.sub("'(?![aeo])", "", "'".join(syllables)).capitalize()


# A language's script, and its romanisation. That gives "" for what has no usual spelling.
_SYSTEMS: dict[str, tuple[str, Callable[[str], str]]] = {
    "ru-Latn": ("[а-яё]", _russian),
    "el-Latn": ("[α-ω]", _greek),
    "zh-Latn": ("[\u4e00-\u9fff]", _chinese),
}


def romanised(text: str, language: str | None) -> str:
    """Unchanged, unless the language is one such as `ru-Latn` and the text is in its own script."""
    if language not in _SYSTEMS:
        return text
    script, romanise = _SYSTEMS[language]
    return romanise(text) if re.search(script, text) else text
