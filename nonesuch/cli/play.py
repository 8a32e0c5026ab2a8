"""`nonesuch play`"""

from contextlib import suppress
from functools import cache
from itertools import zip_longest
from typing import Any

from nonesuch.cli.common import PackArgument
from nonesuch.cli.name_options import FLAGS, SWITCHES, with_name_options
from nonesuch.core.errors import NonesuchError
from nonesuch.library.generator import load
from nonesuch.library.options import Voice

HELP = """Type the start of a name, or nothing. Settings:
  /model NAME   /model all   /region NAME   /temperature 0.8   /ends-with ing   /allow-real on
Every option of `nonesuch sample` is one. Without a value, it is cleared. /quit ends."""
SHOWN = 6
SIGNS = {"": "end", " ": "space"}


@with_name_options
def play(where: PackArgument, options: dict[str, Any]) -> None:
    """Type a prefix, and see the next letter's chances and some completions."""
    with suppress(ImportError):
        import readline  # noqa: F401  (gives input() a history)

    game = Game(where, options)
    print(f"Models: {', '.join(game.manifest['models'])}\n{HELP}")
    with suppress(EOFError):
        while (line := input(game.prompt)).strip() not in ("/quit", "/exit", "/q"):
            try:
                game.answer(line)
            except NonesuchError as error:
                print(error)


class Game:
    def __init__(self, where: str, options: dict[str, Any]) -> None:
        self.generator = cache(lambda model: load(where, model=model))
        self.manifest = self.generator(None).manifest
        self.models = [self.manifest["default_model"]]
        self.options = options
        self.generator(None).names(0, **self.options)  # refuses what is wrong

    @property
    def prompt(self) -> str:
        model = self.models[0] if len(self.models) == 1 else "all"
        region = " + ".join(self.options.get("region") or ["anywhere"])
        kind = f"{self.options['kind']}, " if self.options.get("kind") else ""
        return f"{model}, {kind}{region}, {self.voice(self.options)['temperature']:g}> "

    def answer(self, line: str) -> None:
        """A line changes one thing. If that cannot be shown, nothing changes."""
        models, options = self.models, dict(self.options)
        command, _, value = (part.strip() for part in line.partition(" "))
        setting = command[1:].replace("-", "_")
        if not line.startswith("/"):
            options["starts_with"] = line
        elif (command, value) == ("/model", "all"):
            entries = self.manifest["models"]  # a writer's names are its model's
            models = [name for name in entries if not entries[name].get("proofreading")]
        elif command == "/model" and value:
            models = [value]
        elif setting in SWITCHES:
            options[setting] = {"": None, "on": True, "off": False}.get(value, value)
        elif setting in FLAGS and value and (setting, value) != ("region", "anywhere"):
            flag = FLAGS[setting]
            options[setting] = flag.parse(value.split(" + ") if flag.repeats else value)
        elif setting in FLAGS:
            options[setting] = None
        else:
            print(HELP)
            return
        self.show(models, options)
        self.models, self.options = models, options

    def voice(self, given: dict[str, Any]) -> dict[str, Any]:
        """The options that decide the next letter's chances, with the pack's own as defaults."""
        usual = {key: self.manifest["sampling"][key] for key in ("temperature", "accent")}
        return usual | {k: given[k] for k in Voice.__annotations__ if given.get(k) is not None}

    def show(self, models: list[str], options: dict[str, Any]) -> None:
        from nonesuch.cli.tables import print_table

        columns = [self.column(model, options) for model in models]
        rows = ([*row] for row in zip_longest(*columns, fillvalue=""))
        print_table(f"After {options.get('starts_with') or ''!r}", models, rows, figures=False)

    def column(self, model: str, options: dict[str, Any]) -> list[str]:
        generator = self.generator(None if model == self.manifest["default_model"] else model)
        chances = generator.next(options.get("starts_with") or "", **self.voice(options))
        bars = [
            f"{SIGNS.get(letter, letter):5} {chance:4.0%} {'█' * round(10 * chance)}"
            for letter, chance in chances[:SHOWN]
        ]
        try:
            return [*bars, "", *generator.names(SHOWN, **options)]
        except NonesuchError as error:
            if error.code != "exhausted":
                raise
            return [*bars, "", *error.names, "(no more new names fit)"]
