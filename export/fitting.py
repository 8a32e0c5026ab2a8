"""Fitting a pack's checks into a download of a given size."""

import gzip
from dataclasses import replace

from nonesuch.core.errors import NonesuchError
from nonesuch.core.namelist import NameList
from nonesuch.export.checks import build_checks
from nonesuch.export.checks.bloom import BITS_PER_KEY
from nonesuch.export.contents import About
from nonesuch.train.data.neighbours import names_by_region

MANIFEST_BYTES = 2_000  # gzipped, of a pack that has a few parts and no coordinates


def fitted(about: About, names: NameList, most_bytes: int) -> About:
    """With as many of the first words to avoid as the manifest and the other checks leave room for.

    Every name counts as taught here, which is more than a held-out name's hash takes.
    """
    files, _, _ = build_checks(
        names.names,
        names.language,
        about.known,
        languages_by_region=about.languages,
        taught=names_by_region(names),
        famous=about.famous,
    )
    taken = MANIFEST_BYTES + sum(len(gzip.compress(content, 6)) for content in files.values())
    if taken > most_bytes:
        raise NonesuchError(
            f"the names alone take {taken:,} bytes, and `check_bytes` is {most_bytes:,}. "
            "Raise it, or keep fewer names with `most`."
        )
    return replace(about, avoid=about.avoid[: (most_bytes - taken) * 8 // BITS_PER_KEY])
