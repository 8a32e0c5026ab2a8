"""Noticing names whose accents are garbled, as in `MÃ¼nchen`."""

from collections.abc import Iterable, Iterator
from itertools import chain, filterfalse

from ftfy import fix_encoding

from nonesuch.core.errors import NonesuchError
from nonesuch.train.lists.entries import Entries
from nonesuch.train.lists.report import Report, quoted

_MISREAD = "Give --encoding utf-8, which drops and reports any lines with damaged bytes."
_SAVED = "It was saved so. Export it again, or mend a text file with: ftfy FILE -o NEW"
_LOST = {"?", "\ufffd"}  # what encoding and decoding put for a letter that they cannot take


def ungarbled(batches: Iterable[Entries], report: Report) -> Iterator[Entries]:
    """Pass the batches on, and fail after the last if more than the odd name is garbled."""
    texts: list[str] = []
    for batch in batches:
        texts += filterfalse(str.isascii, chain(batch.names, sorted({*batch.labels}), batch.notes))
        yield batch
    texts = [text[:500] for text in texts[:: len(texts) // 300 + 1]]
    # ftfy cannot undo DOS or East Asian code pages, so the file's own is undone here.
    own = "utf-8" if "utf" in report.encoding.lower() else report.encoding
    reread = (text.encode(own, "replace").decode(errors="replace") for text in texts)
    for mended, share, advice in (reread, 0.4, _MISREAD), (map(fix_encoding, texts), 0.1, _SAVED):
        pairs = zip(texts, mended, strict=True)
        if found := [(old, new) for old, new in pairs if old != new and _LOST.isdisjoint(new)]:
            example = "{} should be {}".format(*map(quoted, found[0]))
            if len(found) > share * len(texts):
                raise NonesuchError(f"the accents are garbled: {example}. {advice}")
    if found:
        report.notes.append(f"A few accents are garbled: {example}.")
