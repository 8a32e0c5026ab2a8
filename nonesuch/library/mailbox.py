"""The memory that Python shares with a running script. js/python/bridge.js has its layout."""

from threading import Lock

IS_ASKING, LENGTH, IS_STOPPED = range(3)
HEAD_BYTES = 12


class Mailbox:
    def __init__(self, memory: memoryview) -> None:
        self.lock = Lock()
        self.head, self.letters = memory[:HEAD_BYTES].cast("i"), memory[HEAD_BYTES:]
        self.is_stopped = False

    def question(self) -> str | None:
        """What the script is waiting to be told, if anything."""
        with self.lock:
            if self.is_stopped or not self.head[IS_ASKING]:
                return None
            return str(self.letters[: 2 * self.head[LENGTH]], "utf-16-le")

    def answer(self, text: str) -> None:
        encoded = text.encode("utf-16-le")
        with self.lock:
            if not self.is_stopped:
                self.letters[: len(encoded)] = encoded
                self.head[LENGTH] = len(encoded) // 2
                self.head[IS_ASKING] = 0

    def stop(self) -> None:
        """Ask the script to end. The memory is never touched again, so V8 may then free it."""
        with self.lock:
            if not self.is_stopped:
                self.head[IS_STOPPED] = self.is_stopped = True
