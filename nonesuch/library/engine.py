"""The JavaScript library in an embedded V8. js/python/bridge.js is the other side."""

import json
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, cast

from py_mini_racer import JSPromise

from nonesuch.core.locations import JAVASCRIPT
from nonesuch.library.worker import WORKER

SCRIPTS = ("python/host.js", "dist/nonesuch.js", "python/bridge.js")
Callbacks = Mapping[str, Callable[..., object]]


class Engine:
    """It takes one call at a time, and is of no further use after one that raised."""

    def __init__(self) -> None:
        source = ";\n".join(Path(JAVASCRIPT, name).read_text("utf-8") for name in SCRIPTS)
        self.excluded: set[object] = set()

        async def open_v8() -> None:
            self.v8, self.mailbox = WORKER.open(self, source)

        WORKER.start(open_v8).result()

    def add_file(self, name: str, content: bytes) -> None:
        async def add() -> None:
            room = self.v8.eval(f"makeFile({json.dumps(name)}, {len(content)})")
            if content:
                cast(memoryview, room)[:] = content

        WORKER.start(add).result()

    def call(self, operation: str, values: Sequence[object], callbacks: Callbacks) -> Any:
        """The bridge's reply: a `value`, or an `error` and the files that were `missing`."""
        code = f"call({json.dumps(operation)}, {json.dumps(values, default=plain)})"

        async def evaluate() -> str:
            reply = await self.v8.eval_cancelable(code)
            return str(await reply if isinstance(reply, JSPromise) else reply)

        job = None
        try:
            job = WORKER.start(evaluate)
            while callbacks and not job.is_done:
                self.answer(callbacks)
            reply = job.result()
        except BaseException:  # Ctrl-C, or an error in a callback
            self.mailbox.stop()
            while job and not job.is_done:  # a fork might catch the script holding a lock of V8's
                time.sleep(1e-3)
            raise
        WORKER.leave_if_ended()  # the script may have been stopped
        return json.loads(reply)

    def answer(self, callbacks: Callbacks) -> None:
        if question := self.mailbox.question():
            name, *values = json.loads(question)
            self.mailbox.answer(json.dumps(callbacks[name](*values), default=plain))
        else:
            time.sleep(2e-5)

    def exclude(self, names: set[object]) -> dict[str, object]:
        """What the bridge needs to make its copy of `exclude` the same as `names`."""
        added = names - self.excluded
        is_new = len(self.excluded) + len(added) != len(names)
        self.excluded = names
        return {"isNew": is_new, "added": list(names if is_new else added)}


def plain(value: Any) -> object:
    """As JSON. What has no such form goes as an object, for the library to refuse by name."""
    if hasattr(value, "tolist"):  # NumPy's and pandas' numbers and arrays
        return value.tolist()
    if isinstance(value, Mapping):
        return dict(value)
    is_list = hasattr(value, "__iter__") and not isinstance(value, bytes)
    return list(value) if is_list else {}
