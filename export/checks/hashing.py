"""The twin of js/checks/hash.js."""


def fnv1a(text: str) -> int:
    """The 32-bit FNV-1a hash of the UTF-8 bytes."""
    state = 0x811C9DC5
    for byte in text.encode():
        state = (state ^ byte) * 0x01000193 & 0xFFFFFFFF
    return state
