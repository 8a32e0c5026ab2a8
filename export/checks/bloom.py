"""A Bloom filter: a set in a byte a word, which now and then holds a word that was never put in."""

from collections.abc import Collection, Iterator

from nonesuch.export.checks.hashing import fnv1a

BITS_PER_KEY = 8
PROBES = 5  # wrong about one time in 46


def write_bloom(keys: Collection[str], licence: str | None) -> bytes:
    """A line of text with the licence, a byte for the number of probes, and the bits."""
    bits = bytearray(max(64, len(keys) * BITS_PER_KEY // 8))
    for key in keys:
        for bit in _positions(key, len(bits) * 8):
            bits[bit >> 3] |= 1 << (bit & 7)
    line = " ".join(f"Bloom filter. Licence: {licence or 'as the pack'}".split())
    return f"{line}\n".encode() + bytes([PROBES]) + bits


def _positions(key: str, bits: int) -> Iterator[int]:
    state = fnv1a(key)
    for _ in range(PROBES):
        state = (state ^ state >> 15) * 0x2C1B3C6D & 0xFFFFFFFF
        yield state % bits
