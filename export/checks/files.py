"""Writing the three files of a pack that hold its checks."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from nonesuch.core.folding import fold
from nonesuch.core.namelist import Source
from nonesuch.core.pack import AVOID, BLOCKED, KNOWN
from nonesuch.export.checks.bloom import write_bloom
from nonesuch.export.checks.known import hashes_of, write_known
from nonesuch.export.checks.word_files import NAUGHTY_WORDS
from nonesuch.export.checks.wordlists import languages_for, rules_for


def build_checks(
    names: Sequence[str],
    language: str | None,
    known: Iterable[str] = (),
    avoid: Iterable[str] = (),
    *,
    block: Iterable[str] = (),
    avoid_licence: str | None = None,
    languages_by_region: Mapping[str, Sequence[str]] | None = None,
    taught: Sequence[Iterable[str]] = (),
    famous: Iterable[str] = (),
    hashes: Iterable[int] = (),
) -> tuple[dict[str, bytes], dict[str, Any], list[Source]]:
    """The check files by name, the manifest's `checks`, and the credit for the word lists.

    `names` and `known` are real for certain; `avoid` is never invented, but not called real.
    `taught` are the training names by region, and `hashes` those of further real names.
    """
    known_keys = {fold(name) for name in {*names, *known}} - {""}
    avoid_keys = {fold(word) for word in avoid} - known_keys - {""}
    hashed = hashes_of(known_keys).union(hashes)
    rules = rules_for(names, language, block, languages_by_region)
    files = {
        KNOWN: write_known(taught, hashed, famous),
        BLOCKED: f"{rules.model_dump_json()}\n".encode(),
    }
    summary: dict[str, Any] = {
        "known": {"names": len(hashed)},
        "blocked": {"languages": languages_for(language, rules), "rules": len(rules.blocked)},
    }
    if avoid_keys:
        files[AVOID] = write_bloom(avoid_keys, avoid_licence)
        summary["avoid"] = {"words": len(avoid_keys), "licence": avoid_licence}
    return files, summary, [NAUGHTY_WORDS]
