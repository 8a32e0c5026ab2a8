"""Names to grade, drawn through the library: they are the names that users get."""

import time
from collections.abc import Iterator, Sequence
from itertools import count

from nonesuch.core.errors import NonesuchError
from nonesuch.core.namelist import Region
from nonesuch.library.generator import LoadedGenerator
from nonesuch.library.options import NameOptions


def request_for(part: Region | None) -> NameOptions:
    return {"region": part.area or None, "kind": part.kind} if part else {}


class Samples:
    """Every name has a call and a seed of its own, so that repeats can happen."""

    def __init__(self, generator: LoadedGenerator, model: str, deadline: float | None) -> None:
        self.generator, self.model = generator, model
        self.deadline, self.seeds = deadline, count()

    @property
    def is_late(self) -> bool:
        return self.deadline is not None and time.monotonic() > self.deadline

    def draw(self, requests: Sequence[NameOptions], rounds: int) -> list[list[str]]:
        """For each request, up to `rounds` names. They take half of the time left, at most."""
        names: list[list[str]] = [[] for _ in requests]
        invented = (None, *self.generator.kinds)
        open_requests = {
            at: each for at, each in enumerate(requests) if each.get("kind") in invented
        }
        for _ in self.rounds(rounds):
            for index, options in list(open_requests.items()):
                try:
                    names[index].append(self.generator.name(**options | {"seed": next(self.seeds)}))
                except NonesuchError as error:
                    if error.code != "exhausted":
                        raise
                    del open_requests[index]
        return names

    def rounds(self, most: int) -> Iterator[int]:
        started = time.monotonic()
        for number in range(most):
            yield number
            if self.deadline and time.monotonic() > (started + self.deadline) / 2:
                return
