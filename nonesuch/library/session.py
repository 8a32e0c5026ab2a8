"""Calls to one JavaScript generator, with Python's names, errors and threads."""

import json
import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from threading import RLock
from typing import Any

from nonesuch.core.errors import NonesuchError
from nonesuch.core.locations import MANIFEST, Fetch
from nonesuch.library.engine import Callbacks, Engine

DRAWN_AT_ONCE = 256
IN_PYTHON = {"inPython": True}  # stands in for a callback
OnProgress = Callable[[int, int], object]


class Session:
    """`opening` is the bridge's operation that makes the generator, and its values."""

    def __init__(
        self, *opening: Any, fetch: Fetch | None = None, on_progress: OnProgress | None = None
    ) -> None:
        self.opening = opening
        self.files: dict[str, bytes] = {}
        self.lock, self.process = RLock(), os.getpid()
        engine = Engine()
        # The library says which files it lacks: first the manifest, then all the rest.
        while (reply := engine.call(opening[0], opening[1:], {})).get("missing") and fetch:
            self.download(reply["missing"], fetch, on_progress)
            for name in reply["missing"]:
                engine.add_file(name, self.files[name])
        self.about: dict[str, Any] = unwrap(reply)
        self.idle = [engine]

    def download(self, names: list[str], fetch: Fetch, on_progress: OnProgress | None) -> None:
        if MANIFEST not in self.files:
            self.files[MANIFEST] = fetch(MANIFEST, None)
            return
        listed = json.loads(self.files[MANIFEST])["files"]  # the library has checked it
        sizes = [listed[name]["bytes"] for name in names]
        for index, name in enumerate(names):
            self.files[name] = fetch(name, sizes[index])
            if on_progress:
                on_progress(sum(sizes[: index + 1]), sum(sizes))

    def __getstate__(self) -> dict[str, object]:
        return {"opening": self.opening, "files": self.files, "about": self.about, "process": 0}

    @contextmanager
    def engine(self) -> Iterator[Engine]:
        """Another is started in a new process, after a call that raised, or within `accept`."""
        if self.process != os.getpid():
            self.lock, self.idle, self.process = RLock(), [], os.getpid()
        with self.lock:
            engine = self.idle.pop() if self.idle else self.reopen()
            yield engine
            self.idle.append(engine)

    def reopen(self) -> Engine:
        engine = Engine()
        for name, content in self.files.items():
            engine.add_file(name, content)
        unwrap(engine.call(self.opening[0], self.opening[1:], {}))
        return engine

    def call(self, method: str, *values: object, options: Mapping[str, Any] | None = None) -> Any:
        sent, callbacks = to_javascript(options or {})
        taken = as_set(sent.get("exclude"))
        with self.engine() as engine:
            if taken is not None:
                sent["exclude"] = engine.exclude(taken)
            reply = engine.call(method, values if options is None else (*values, sent), callbacks)
        return unwrap(reply)


def as_set(exclude: object) -> set[object] | None:
    """None for what is no list at all, which the library refuses."""
    if not isinstance(exclude, Iterable) or isinstance(exclude, str | bytes):
        return None
    try:
        return set(exclude)
    except TypeError as error:
        message = f"exclude must be made of strings: {error}."
        raise NonesuchError(message, "option", option="exclude") from None


def to_javascript(options: Mapping[str, Any]) -> tuple[dict[str, Any], Callbacks]:
    sent = {re.sub(r"_(.)", lambda m: m[1].upper(), key): value for key, value in options.items()}
    accept, random, seed = map(sent.get, ("accept", "random", "seed"))
    if isinstance(seed, int) and not isinstance(seed, bool):
        sent["seed"] = str(seed)  # the same seed to the library, and exact beyond 2⁵³
    callbacks: dict[str, Callable[..., object]] = {}
    if callable(accept):
        callbacks["accept"] = lambda name: bool(accept(name))
    if callable(random):
        callbacks["random"] = lambda: [number(random()) for _ in range(DRAWN_AT_ONCE)]
    return sent | dict.fromkeys(callbacks, IN_PYTHON), callbacks


def number(value: Any) -> float | None:
    """None for what JSON cannot carry; the library refuses that like any other wrong number."""
    return float(value) if hasattr(value, "__float__") and abs(value) <= 1 else None


def unwrap(reply: dict[str, Any]) -> Any:
    if "error" not in reply:
        return reply.get("value")
    error = reply["error"]
    details = {key: error[key] for key in ("letter", "nearest", "names", "index") if key in error}
    options = {key: snake_case(error[key]) for key in ("option", "other") if key in error}
    message = in_python(error["message"])
    if "option" in options:  # an unknown one stands in quotes
        message = message.replace(f'option "{error["option"]}"', f'option "{options["option"]}"')
    raise NonesuchError(message, error["code"], **details, **options)


def snake_case(option: str) -> str:
    return re.sub("[A-Z]", lambda capital: f"_{capital[0].lower()}", option)


def in_python(message: str) -> str:
    """With options as Python spells them. What stands in quotes is the caller's text, and stays."""
    return re.sub(
        r'"(?:\\.|[^"\\])*"|\b((?:min|max|starts|ends|allow)[A-Z][a-z]+)\b',
        lambda found: snake_case(found[1]) if found[1] else found[0],
        message,
    )
