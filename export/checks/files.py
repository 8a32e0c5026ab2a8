"""Writing and reading the three files of a pack that hold its checks."""

from collections.abc import Iterable, Sequence
from typing import Any

from nonesuch.core.errors import NonesuchError
from nonesuch.core.folding import fold
from nonesuch.core.namelist import Source
from nonesuch.core.pack import AVOID, BLOCKED, KNOWN, Pack
from nonesuch.export.checks.bloom import Bloom, write_bloom
from nonesuch.export.checks.rules import Rules
from nonesuch.export.checks.wordlists import NAUGHTY_WORDS, languages_for, rules_for


def build_checks(
    names: Sequence[str],
    language: str | None,
    known: Iterable[str] = (),
    avoid: Iterable[str] = (),
    *,
    block: Iterable[str] = (),
    avoid_licence: str | None = None,
) -> tuple[dict[str, bytes], dict[str, Any], list[Source]]:
    """The check files by name, the manifest's `checks`, and the credit for the word lists.

    `names` and `known` are real for certain; `avoid` is never invented, but not called real.
    """
    known_keys = {fold(name) for name in {*names, *known}} - {""}
    avoid_keys = {fold(word) for word in avoid} - known_keys - {""}
    rules = rules_for(names, language, block)
    files = {
        KNOWN: "".join(f"{key}\n" for key in sorted(known_keys)).encode(),
        BLOCKED: f"{rules.model_dump_json()}\n".encode(),
    }
    summary: dict[str, Any] = {
        "known": {"names": len(known_keys)},
        "blocked": {"languages": languages_for(language), "rules": len(rules.blocked)},
    }
    if avoid_keys:
        files[AVOID] = write_bloom(avoid_keys, avoid_licence)
        summary["avoid"] = {"words": len(avoid_keys), "licence": avoid_licence}
    return files, summary, [NAUGHTY_WORDS]


class Checks:
    """A pack's checks. A file that the pack does not have rejects nothing."""

    def __init__(self, pack: Pack) -> None:
        has = pack.manifest.files
        try:
            self._known = set(pack.read(KNOWN).decode().split()) if KNOWN in has else set()
            self._avoid = Bloom(pack.read(AVOID)) if AVOID in has else ()
            self._rules = Rules.model_validate_json(pack.read(BLOCKED)) if BLOCKED in has else None
        except ValueError as error:
            raise NonesuchError(f"{pack.folder} has a malformed check file: {error}") from error

    def is_known(self, name: str) -> bool:
        """Exact: never true of an invented name."""
        return fold(name) in self._known

    def may_be_real(self, name: str) -> bool:
        """Known, or perhaps one of the wider words."""
        key = fold(name)
        return key in self._known or key in self._avoid

    def is_blocked(self, name: str) -> bool:
        return self._rules is not None and self._rules.blocks(name)
