"""The offensive-word rules, as `blocked.json` holds them."""

from functools import cached_property

from pydantic import BaseModel

from nonesuch.core.folding import fold_words


class Rules(BaseModel):
    """Folded text, in which a space is the edge of a word."""

    blocked: list[str]
    innocent: list[str]  # a blocked word is let through where it lies inside one of these
    names: list[str] = []  # blocked only as the whole name

    def blocks(self, name: str) -> bool:
        words = fold_words(name).strip()
        key = words.replace(" ", "")  # finds what a hyphen would hide
        return key in self._names or any(self._offends(f" {text} ") for text in {words, key})

    def _offends(self, text: str) -> bool:
        return any(
            text.startswith(word, at) and not self._is_excused(text, at, at + len(word))
            for at in range(len(text))
            for opening in {text[at], text[at : at + 2]}
            for word in self._by_opening.get(opening, ())
        )

    def _is_excused(self, text: str, start: int, end: int) -> bool:
        return any(
            excuse in text[max(0, end - len(excuse)) : start + len(excuse)]
            for excuse in self.innocent
        )

    @cached_property
    def _names(self) -> set[str]:
        return set(self.names)

    @cached_property
    def _by_opening(self) -> dict[str, list[str]]:
        groups: dict[str, list[str]] = {}
        for word in self.blocked:
            groups.setdefault(word[:2], []).append(word)
        return groups
