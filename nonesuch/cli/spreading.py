"""Many options that a command takes as one parameter, so that commands can share them."""

import functools
import inspect
from collections.abc import Callable, Mapping
from typing import Any

Command = Callable[..., None]


def spread(
    command: Command, name: str, options: Mapping[str, tuple[Any, Any]], gather: Callable[..., Any]
) -> Command:
    """Typer sees `options`, each an annotation and a default. `gather` makes `name` of them."""
    signature, keyword = inspect.signature(command), inspect.Parameter.KEYWORD_ONLY
    parameters = [own for own in signature.parameters.values() if own.name != name] + [
        inspect.Parameter(option, keyword, default=default, annotation=annotation)
        for option, (annotation, default) in options.items()
    ]

    @functools.wraps(command)
    def wrapper(**arguments: Any) -> None:
        gathered = gather(**{option: arguments.pop(option) for option in options})
        command(**arguments, **{name: gathered})

    wrapper.__signature__ = signature.replace(parameters=parameters)  # type: ignore[attr-defined]
    wrapper.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return wrapper
