"""What is timed. Options are spelled as in JavaScript.

For `exclude` and `accept`, True stands in for all names so far, and for a function that takes any.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import Any

from nonesuch.core.pack import open_pack

Call = tuple[str, list[Any], dict[str, Any]]  # a method, its arguments and its options
Calls = Callable[[int], list[Call]]  # for a size


@dataclass(frozen=True)
class Job:
    title: str
    source: str  # a pack, and perhaps one of its models
    size: int  # the usual one
    calls: Calls
    least: int = 1  # however far it is scaled down


def opening(source: str) -> list[Call]:
    pack, _, model = source.partition(" ")
    return [("load", [pack], {"model": model} if model else {}), ("name", [], {"seed": 0})]


@cache
def real_names(pack: str) -> list[str]:
    return sorted(set(filter(str.isalpha, open_pack(pack).splits["train"].names)))


def some_names(pack: str, count: int) -> list[str]:
    return Random(count).sample(real_names(pack), count)


def in_one_call(method: str = "names", **options: Any) -> Calls:
    return lambda size: [(method, [size], {"seed": size, **options})]


def call_by_call(options: Callable[[Random], dict[str, Any]]) -> Calls:
    return lambda size: [
        ("name", [], {"seed": f"{size}/{number}", **options(Random(number))})
        for number in range(size)
    ]


def asking(method: str, pack: str) -> Calls:
    return lambda size: [(method, [name], {}) for name in some_names(pack, size)]


def somewhere(chance: Random) -> dict[str, Any]:
    return {"at": [chance.uniform(48, 54), chance.uniform(8, 13)]}


def learning(*then: Call) -> Calls:
    return lambda size: [("learn", [some_names("world", size)], {}), *then]


def names(title: str, size: int, source: str = "germany", **options: Any) -> Job:
    return Job(f"`names`{title and ', '}{title}", source, size, in_one_call(**options))


TEN_NAMES: Call = ("names", [10], {"seed": 1})
RESTORE: Call = ("restore", [], {})
JOBS = [
    Job("`load`, and a first name", "germany", 1, lambda size: opening("germany") * size),
    Job("`load`, and a first name", "world", 1, lambda size: opening("world") * size),
    names("", 2000),
    names("", 2000, "world"),
    names("", 100, "germany transformer"),
    names("`region`", 2000, region="Bayern"),
    names("`region`", 100, "turkish", region="female"),
    names("a blend, `accent`", 200, region={"Bayern": 7, "Sachsen": 3}, accent=1),
    names("`proofread: false`", 1000, proofread=False),
    names("`startsWith`", 20, startsWith="Bad "),
    names("`endsWith`", 20, endsWith="büttel"),
    names("`contains`, `endsWith`", 20, contains="ö", endsWith="itz"),
    names("`minLength: 20`", 10, minLength=20),
    names("`like`", 20, like="Rosenheim"),
    names("`like`", 20, "world", like="Kumamoto"),
    names("`minDistance: 3`", 500, minDistance=3),
    names("`ascii`, `maxWords`, `block`", 500, ascii=True, maxWords=1, block=["dorf"]),
    names("`accept`", 500, accept=True),
    names("more than there are", 10_000, startsWith="Ul", maxLength=4),
    Job("`name`, by seed", "germany", 500, call_by_call(lambda _: {"region": "Bayern"})),
    Job("`name`, each `at` its point", "germany", 200, call_by_call(somewhere)),
    Job("`name`, a growing `exclude`", "germany", 500, call_by_call(lambda _: {"exclude": True})),
    Job("`people`", "cultures/elven", 100, in_one_call("people")),
    *(
        Job(f"`{method}`", "germany", 100, asking(method, "germany"))
        for method in ("next", "score", "proofread", "isKnown", "locate")
    ),
    Job("`locate`", "world", 10, asking("locate", "world")),
    Job("`learn`, and ten names", "world", 100, learning(TEN_NAMES), least=20),
    Job("`learn`, `save`, `restore`", "world", 1000, learning(RESTORE, TEN_NAMES), least=20),
]
