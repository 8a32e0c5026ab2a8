"""The site's words in one language. What its file lacks comes from translations/en.toml."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from markupsafe import Markup, escape

from nonesuch.core.errors import NonesuchError
from nonesuch.site_src.assets import SOURCE
from nonesuch.site_src.settings import Settings, read_toml, unknown

FOLDER = SOURCE / "translations"
ENGLISH = "en"
SHIPPED_LANGUAGES = sorted(path.stem for path in FOLDER.glob("*.toml"))
LANGUAGE_TAG = re.compile(r"[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2}|-\d{3})?")
PLACEHOLDER = re.compile(r"\{(\w+)\}")
# A text with this after its name stands in for it where a pack's groups are not places.
FOR_STYLES = "_styles"

Texts = dict[str, str]  # by "section.name"


@dataclass(frozen=True)
class Translation:
    language: str
    files: Sequence[Texts]  # each overrides English, and those before it
    has_styles: bool = False

    @cached_property
    def texts(self) -> Texts:
        texts: Texts = {}
        for file in (_shipped(ENGLISH), *self.files):
            texts |= file
            if self.has_styles:
                texts |= {k.removesuffix(FOR_STYLES): file[k] for k in file if FOR_STYLES in k}
        return {key: text for key, text in texts.items() if FOR_STYLES not in key}

    def covers(self, view: str) -> bool:
        """Whether it has more of a view than the word on its tab."""
        keys = (key for file in self.files for key in file)
        return any(key.startswith(f"{view}.") and key != f"{view}.tab" for key in keys)

    def text(self, key: str, **values: object) -> str:
        """The text with its {placeholders} filled. If a value is markup, so is the result."""
        parts = PLACEHOLDER.split(self.texts[key])
        filled = [values[part] if index % 2 else part for index, part in enumerate(parts)]
        if any(isinstance(part, Markup) for part in filled):
            return Markup().join(map(escape, filled))
        return "".join(map(str, filled))

    def for_scripts(self, view: str) -> Texts:
        sections = ("script.", f"{view}-script.")
        return {k.split(".")[1]: text for k, text in self.texts.items() if k.startswith(sections)}

    def number(self, value: float, decimals: int = 0) -> str:
        marks = {",": self.text("script.thousands"), ".": self.text("script.decimal")}
        return f"{value:,.{decimals}f}".translate(str.maketrans(marks))

    def percent(self, share: float, decimals: int = 0) -> str:
        return self.text("script.percent", number=self.number(100 * share, decimals))


def english() -> Translation:
    return Translation(ENGLISH, [_shipped(ENGLISH)])


def find_translation(entry: str, settings: Settings) -> Translation:
    """`entry` is a language such as "pt-BR", or the path of its file from the settings' folder."""
    is_path = entry.endswith(".toml")
    language = Path(entry).stem if is_path else entry
    if not LANGUAGE_TAG.fullmatch(language):
        raise NonesuchError(f'languages: "{language}" is not a language code such as pt or pt-BR.')
    base, own = language.split("-")[0], settings.beside(entry if is_path else f"{language}.toml")
    files = [_shipped(base) if base in SHIPPED_LANGUAGES else {"language.name": language}]
    if own:
        files.append(_checked(own))
    elif is_path or base not in SHIPPED_LANGUAGES:
        raise NonesuchError(
            f"languages: there is no {entry if is_path else language + '.toml'} beside the "
            f"settings. Shipped are {', '.join(SHIPPED_LANGUAGES)}. For another, translate a copy "
            f"of {FOLDER / 'en.toml'}."
        )
    return Translation(language, files)


@cache
def _shipped(language: str) -> Texts:
    return _read(FOLDER / f"{language}.toml")


def _read(path: Path) -> Texts:
    texts = {}
    for section, entries in read_toml(path).items():
        if not isinstance(entries, dict):
            raise NonesuchError(f"{path}: {section} must stand in a section, such as [site].")
        for name, text in entries.items():
            if not isinstance(text, str):
                raise NonesuchError(f"{path}: {section}.{name} must be text in quotes.")
            texts[f"{section}.{name}"] = text
    return texts


def _checked(path: Path) -> Texts:
    texts, model = _read(path), _shipped(ENGLISH)
    for key, text in texts.items():
        if key not in model:
            raise NonesuchError(f"{path}: {unknown('text', key, model)}")
        allowed = PLACEHOLDER.findall(model[key])
        for name in PLACEHOLDER.findall(text):
            if name not in allowed:
                raise NonesuchError(f"{path}: {key}: {unknown('placeholder', name, allowed)}")
    return texts
