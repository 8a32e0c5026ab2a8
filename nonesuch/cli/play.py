"""`nonesuch play`"""

from contextlib import suppress
from itertools import zip_longest
from typing import TYPE_CHECKING

from nonesuch.cli.common import PackArgument, need_torch, opened
from nonesuch.core.errors import NonesuchError

if TYPE_CHECKING:
    from nonesuch.export.inventor import Inventor

HELP = """Type the start of a name, or nothing. Settings:
  /model NAME   /model all   /region NAME   /region   /temperature 0.8   /accent 2   /quit"""
SHOWN = 6
SIGNS = {"": "end", " ": "space"}


def play(where: PackArgument) -> None:
    """Type a prefix, and see the next letter's chances and some completions."""
    need_torch()
    from nonesuch.export.inventor import Inventor

    with suppress(ImportError):
        import readline  # noqa: F401  (gives input() a history)

    with opened(where) as pack, suppress(EOFError):
        game = Game(Inventor(pack, seed=None))
        print(f"Models: {', '.join(pack.manifest.models)}\n{HELP}")
        while (line := input(game.prompt)).strip() not in ("/quit", "/exit", "/q"):
            try:
                game.answer(line)
            except NonesuchError as error:
                print(error)


class Game:
    def __init__(self, inventor: "Inventor") -> None:
        self.inventor = inventor
        self.models = [inventor.manifest.default_model]
        self.prefix = ""

    @property
    def prompt(self) -> str:
        regions = ["anywhere", *(region.name for region in self.inventor.manifest.regions)]
        model = self.models[0] if len(self.models) == 1 else "all"
        return f"{model}, {regions[self.inventor.region]}, {self.inventor.sampling.temperature:g}> "

    def answer(self, line: str) -> None:
        """After a change of setting, the last prefix is shown again."""
        inventor = self.inventor
        match line.split(maxsplit=1) if line.startswith("/") else None:
            case None:
                self.show(line)
                return
            case ["/model", "all"] | ["/all"]:
                self.models = list(inventor.manifest.models)
            case ["/model", name]:
                self.models = [inventor.pack.model_name(name.strip())]
            case ["/region"] | ["/region", "anywhere"]:
                inventor.region = inventor.find_region(None)
            case ["/region", name]:
                inventor.region = inventor.find_region(name.strip())
            case ["/temperature" | "/accent" as setting, value]:
                inventor.set(**{setting[1:]: value.strip().replace(",", ".")})
            case _:
                print(HELP)
                return
        self.show(self.prefix)

    def show(self, prefix: str) -> None:
        from nonesuch.cli.tables import print_table

        columns = [self.column(model, prefix) for model in self.models]
        self.prefix = prefix
        rows = ([*row] for row in zip_longest(*columns, fillvalue=""))
        print_table(f"After {prefix!r}", self.models, rows, figures=False)

    def column(self, model: str, prefix: str) -> list[str]:
        bars = [
            f"{SIGNS.get(letter, letter):5} {chance:4.0%} {'█' * round(10 * chance)}"
            for letter, chance in self.inventor.next_letters(model, prefix)[:SHOWN]
        ]
        try:
            return [*bars, "", *self.inventor.names(model, SHOWN, prefix, allow_real=False)]
        except NonesuchError:
            return [*bars, "", "(too few new names start like this)"]
