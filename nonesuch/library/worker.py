"""The thread on which every V8 is opened, run and closed.

No script is ever terminated, for that can crash the process. Ctrl-C does not reach this thread,
nothing here is cancelled, and a V8 is closed only after its script has ended by itself.
"""

import asyncio
import atexit
import ctypes
import os
import weakref
from collections.abc import Callable, Coroutine
from contextlib import ExitStack, suppress
from queue import Empty, SimpleQueue
from threading import Lock, Thread
from typing import Any, Generic, TypeVar, cast

from py_mini_racer import DEFAULT_V8_FLAGS, MiniRacer, init_mini_racer, mini_racer

from nonesuch.library.mailbox import Mailbox

# With protection keys, a thread that is older than V8 crashes the process when it opens one.
FLAGS = (*DEFAULT_V8_FLAGS, "--no-memory-protection-keys")
T = TypeVar("T")
Work = Callable[[], Coroutine[Any, Any, T]]


class Job(Generic[T]):
    """Not a `Future`: Ctrl-C can leave the lock of one held, and the worker waiting for ever."""

    def __init__(self, loop: asyncio.AbstractEventLoop, work: Work[T]) -> None:
        self.finished: SimpleQueue[asyncio.Task[T]] = SimpleQueue()
        self.is_done = False
        loop.call_soon_threadsafe(lambda: loop.create_task(work()).add_done_callback(self.finish))

    def finish(self, task: asyncio.Task[T]) -> None:
        task.exception()  # or asyncio would print it, if the caller has stopped waiting
        self.is_done = True
        self.finished.put(task)

    def result(self) -> T:
        while True:
            with suppress(Empty):  # Windows notices Ctrl-C only between waits
                return self.finished.get(timeout=0.1).result()


class Worker:
    def __init__(self) -> None:
        self.lock = Lock()
        # Not the caller's loop: that may be blocked by a call, or closed before the next.
        self.loop: asyncio.AbstractEventLoop | None = None
        self.opened: dict[Mailbox, ExitStack] = {}
        self.has_ended = False

    def start(self, work: Work[T]) -> Job[T]:
        with self.lock:
            self.leave_if_ended()
            if not self.loop:
                loop = asyncio.new_event_loop()
                Thread(target=loop.run_forever, name="nonesuch", daemon=True).start()
                self.loop = loop
            return Job(self.loop, work)

    def leave_if_ended(self) -> None:
        if self.has_ended:  # a daemon thread ends on this without a word
            raise SystemExit("nonesuch has stopped, because Python is exiting.")

    def open(self, owner: object, source: str) -> tuple[MiniRacer, Mailbox]:
        """Within a job. The V8 lasts as long as `owner`, which each job that uses it must hold."""
        with self.lock, ExitStack() as resources:
            init_mini_racer(flags=FLAGS, ignore_duplicate_init=True)
            v8 = resources.enter_context(mini_racer())
            mailbox = Mailbox(cast(memoryview, v8.eval(f"{source}; mailbox")))
            self.opened[mailbox] = resources.pop_all()
        soon = asyncio.get_running_loop().call_soon_threadsafe
        weakref.finalize(owner, soon, self.close, mailbox).atexit = False
        return v8, mailbox

    def close(self, mailbox: Mailbox) -> None:
        with self.lock:
            if resources := self.opened.pop(mailbox, None):
                resources.close()

    def end(self) -> None:
        """At exit, when daemon threads may still be in a call."""
        with self.lock:
            self.has_ended = True
        if self.loop:
            Job(self.loop, self.close_all).result()

    async def close_all(self) -> None:
        for mailbox in self.opened:
            mailbox.stop()
        if running := asyncio.all_tasks() - {asyncio.current_task()}:
            await asyncio.wait(running)
        for mailbox in list(self.opened):
            self.close(mailbox)

    def start_afresh(self) -> None:
        """A forked process has its parent's V8s without their threads, and would hang in closing
        them. So they are never freed, not even at exit."""
        ctypes.pythonapi.Py_IncRef(ctypes.py_object(self.opened))
        self.loop, self.opened = None, {}
        self.lock.release()


WORKER = Worker()
atexit.register(WORKER.end)
if hasattr(os, "register_at_fork"):
    # While a V8 opens or closes, it holds locks that the child would find held for ever.
    os.register_at_fork(
        before=WORKER.lock.acquire,
        after_in_parent=WORKER.lock.release,
        after_in_child=WORKER.start_afresh,
    )
