"""The site's words in one language, from translations/LANGUAGE.toml."""

import tomllib

from nonesuch.site_src.assets import SOURCE

LANGUAGES = ("en", "de")


class Translation:
    def __init__(self, language: str) -> None:
        self.language = language
        path = SOURCE / "translations" / f"{language}.toml"
        self.sections: dict[str, dict[str, str]] = tomllib.loads(path.read_text(encoding="utf-8"))

    def text(self, key: str, **values: object) -> str:
        """The text under "section.name", with its {placeholders} filled."""
        section, name = key.split(".")
        return self.sections[section][name].format(**values)

    def for_scripts(self, view: str) -> dict[str, str]:
        return self.sections["script"] | self.sections.get(f"{view}-script", {})

    def number(self, value: float, decimals: int = 0) -> str:
        marks = {",": self.text("script.thousands"), ".": self.text("script.decimal")}
        return f"{value:,.{decimals}f}".translate(str.maketrans(marks))

    def percent(self, share: float, decimals: int = 0) -> str:
        return self.text("script.percent", number=self.number(100 * share, decimals))
