"""The twin of replay.js."""

import json
import sys
import time
from typing import Any

from nonesuch import NonesuchError, learn, load, restore
from nonesuch.library.session import snake_case


def reopened(generator: Any, method: str, values: list[Any], options: dict[str, Any]) -> Any:
    if method == "restore":
        return restore(generator.save())
    return load(*values, **options) if method == "load" else learn(*values)


def call(
    generator: Any, method: str, values: list[Any], options: dict[str, Any], names: list[str]
) -> None:
    options = {snake_case(option): value for option, value in options.items()}
    if "exclude" in options:
        options["exclude"] = names
    if "accept" in options:
        options["accept"] = bool
    try:
        found = getattr(generator, snake_case(method))(*values, **options)
    except NonesuchError as error:
        if error.code != "exhausted":
            raise
        found = error.names
    if method == "name":
        names.append(found)
    if method in ("names", "people"):
        names.extend(getattr(each, "full", each) for each in found)


def main() -> None:
    generator, results = None, []
    for batch in json.load(sys.stdin):
        names: list[str] = []
        start = time.perf_counter()
        for method, values, options in batch:
            if method in ("load", "learn", "restore"):
                generator = reopened(generator, method, values, options)
            else:
                call(generator, method, values, options, names)
        results.append([time.perf_counter() - start, names])
    json.dump(results, sys.stdout)


if __name__ == "__main__":
    main()
