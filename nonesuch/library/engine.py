"""The JavaScript library in an embedded V8. js/python/bridge.js is the other side."""

import asyncio
import ctypes
import json
import os
import weakref
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import wait
from contextlib import ExitStack
from functools import cache
from pathlib import Path
from threading import Thread
from typing import Any, cast

from py_mini_racer import DEFAULT_V8_FLAGS, JSPromise, MiniRacer, init_mini_racer, mini_racer

from nonesuch.core.locations import JAVASCRIPT

SCRIPTS = ("python/host.js", "dist/nonesuch.js", "python/bridge.js")
# With protection keys, a thread that is older than V8 crashes the process when it opens or closes
# an engine, as one of a web server's pool would.
FLAGS = (*DEFAULT_V8_FLAGS, "--no-memory-protection-keys")
Callbacks = Mapping[str, Callable[..., object]]


@cache
def event_loop() -> asyncio.AbstractEventLoop:
    """One of our own: the caller's may be blocked by the call, or closed before the next."""
    loop = asyncio.new_event_loop()
    Thread(target=loop.run_forever, name="nonesuch", daemon=True).start()
    return loop


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=event_loop.cache_clear)


class Engine:
    """It takes one call at a time, and is of no further use after one that was interrupted."""

    def __init__(self) -> None:
        init_mini_racer(flags=FLAGS, ignore_duplicate_init=True)
        resources = ExitStack()
        self.process = os.getpid()
        self.v8 = resources.enter_context(mini_racer(event_loop()))
        self.close = weakref.finalize(self, close, resources, self.process)
        source = ";\n".join(Path(JAVASCRIPT, name).read_text("utf-8") for name in SCRIPTS)
        self.mailbox = cast(memoryview, self.v8.eval(f"{source}; mailbox"))
        self.excluded: set[object] = set()

    def add_file(self, name: str, content: bytes) -> None:
        room = self.v8.eval(f"makeFile({json.dumps(name)}, {len(content)})")
        if content:
            cast(memoryview, room)[:] = content

    def call(self, operation: str, values: Sequence[object], callbacks: Callbacks) -> Any:
        """The bridge's reply: a `value`, or an `error` and the files that were `missing`."""
        code = f"call({json.dumps(operation)}, {json.dumps(values, default=plain)})"
        reply = asyncio.run_coroutine_threadsafe(evaluate(self.v8, code), event_loop())
        try:
            while callbacks and not reply.done():
                if self.mailbox[0]:
                    try:
                        self.answer(callbacks)
                    except BaseException:
                        # No answer is an error there. Stopping a script that waits can crash V8.
                        self.send("")
                        wait([reply])
                        raise
                else:
                    wait([reply], timeout=2e-5)
            return json.loads(reply.result())
        except Exception:
            if not self.close.alive:  # the process is ending, and this is a daemon thread
                raise SystemExit from None
            raise
        finally:
            reply.cancel()  # stops the script, after Ctrl-C

    def answer(self, callbacks: Callbacks) -> None:
        head, letters = self.mailbox[:8].cast("i"), self.mailbox[8:]
        name, *values = json.loads(bytes(letters[: 2 * head[1]]).decode("utf-16-le"))
        self.send(json.dumps(callbacks[name](*values), default=plain))

    def send(self, answer: str) -> None:
        head, letters = self.mailbox[:8].cast("i"), self.mailbox[8:]
        text = answer.encode("utf-16-le")
        letters[: len(text)] = text
        head[1] = len(text) // 2
        head[0] = 0

    def exclude(self, names: set[object]) -> dict[str, object]:
        """What the bridge needs to make its copy of `exclude` the same as `names`."""
        added = names - self.excluded
        is_new = len(self.excluded) + len(added) != len(names)
        self.excluded = names
        return {"isNew": is_new, "added": list(names if is_new else added)}


async def evaluate(v8: MiniRacer, code: str) -> str:
    result = await v8.eval_cancelable(code)
    return str(await result if isinstance(result, JSPromise) else result)


def close(resources: ExitStack, owner: int) -> None:
    if os.getpid() == owner:
        resources.close()
    else:
        # A forked process has its parent's engines without their threads, and would hang in
        # closing them. So they are never freed, not even at exit.
        ctypes.pythonapi.Py_IncRef(ctypes.py_object(resources))


def plain(value: Any) -> object:
    """As JSON. What has no such form goes as an object, for the library to refuse by name."""
    if hasattr(value, "tolist"):  # NumPy's and pandas' numbers and arrays
        return value.tolist()
    if isinstance(value, Mapping):
        return dict(value)
    is_list = hasattr(value, "__iter__") and not isinstance(value, bytes)
    return list(value) if is_list else {}
