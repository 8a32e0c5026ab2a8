"""What a pack keeps when it is trained into again."""

from dataclasses import replace

from nonesuch.core.pack import AVOID, BLOCKED, KNOWN, Pack
from nonesuch.export.checks.hashing import fnv1a
from nonesuch.export.checks.known import hashes_in, hashes_of
from nonesuch.export.checks.rules import Rules
from nonesuch.export.contents import About
from nonesuch.export.writer import Draft
from nonesuch.train.pretrained import CREDITED_FOR


def with_settings_of(old: Pack, about: About) -> About:
    """Whatever the list: what is not given again stays."""
    manifest = old.manifest
    return replace(
        about,
        title=about.title or manifest.title,
        kind=about.kind or manifest.kind,
        licence=about.licence or manifest.licence,
        sampling=about.sampling or manifest.sampling,
        person=about.person or manifest.person,
    )


def with_known_of(old: Pack, about: About) -> About:
    """Whatever the list: the names of every `--known` so far, but not the old list's own."""
    if KNOWN not in old.manifest.files:
        return about
    listed = hashes_of(name for side in old.splits.values() for name in side.names)
    return replace(about, hashes=hashes_in(old.read(KNOWN)) - listed)


def keep_words(old: Pack, new: Draft) -> None:
    """Whatever the list: the words of every `--block` so far, and those to avoid."""
    if BLOCKED in old.manifest.files:
        before, now = map(Rules.model_validate_json, (old.read(BLOCKED), new.files[BLOCKED]))
        plain = set() if "hashes" in before.model_fields_set else own_words(before, now)
        now.hashes = sorted({*now.hashes, *before.hashes, *map(fnv1a, plain)})
        now.lengths = sorted({*now.lengths, *before.lengths, *(len(w.encode()) for w in plain)})
        if not now.regions:  # only a built-in source knows its regions' languages
            now.languages, now.regions = before.languages, before.regions
        new.files[BLOCKED] = f"{now.model_dump_json()}\n".encode()
    if AVOID in old.manifest.files and AVOID not in new.files:
        new.files[AVOID] = old.read(AVOID)
        new.manifest.checks["avoid"] = old.manifest.checks["avoid"]
        new.manifest.sources += [s for s in old.manifest.sources if s.used_for.startswith(AVOID)]


def own_words(before: Rules, now: Rules) -> set[str]:
    """Release 0.1.0 put them among the other rules: blocked anywhere, and with no excuse."""
    anywhere = {rule for rule in before.blocked if " " not in rule} - set(now.blocked)
    return {word for word in anywhere if not any(word in excuse for excuse in before.innocent)}


def keep_what_the_source_knew(old: Pack, new: Draft, about: About) -> None:
    """Only for the same list: a built-in source's famous names, and who borrows from whom."""
    if old.manifest.format == new.manifest.format:
        # The same names.tsv can stand for regions with kinds or without.
        if old.manifest.kinds == new.manifest.kinds:
            new.manifest.regions = old.manifest.regions
        if KNOWN in old.manifest.files and not about.known:
            new.files[KNOWN] = old.read(KNOWN)


def keep_models(old: Draft, new: Draft, all_credit: bool) -> None:
    """Only for the same list."""
    new.files = old.files | new.files
    new.results["models"] = old.results["models"]
    new.manifest.models = old.manifest.models
    new.manifest.default_model = old.manifest.default_model
    credit = [s for s in old.manifest.sources if all_credit or s.used_for == CREDITED_FOR]
    new.manifest.sources = list(dict.fromkeys(new.manifest.sources + credit))
