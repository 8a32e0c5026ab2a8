"""Whether a model starts from the shipped `world`, and the split that this calls for."""

from collections.abc import Callable, Collection, Iterator
from functools import cache

from nonesuch.core.errors import NonesuchError
from nonesuch.core.namelist import NameList
from nonesuch.core.pack import NAMES, SHIPPED, Pack, open_pack
from nonesuch.export.contents import names_file
from nonesuch.export.weights import load_model
from nonesuch.train.data.dataset import Dataset
from nonesuch.train.data.split import name_key
from nonesuch.train.options import TrainOptions
from nonesuch.train.pretrained import World
from nonesuch.train.train import prepare

LONG_LIST = 40_000  # names; it teaches a model enough by itself
FEWEST_HELD_OUT = 10  # names on a side


@cache
def shipped_world() -> World:
    return World(open_pack(SHIPPED / "world"), load_model)


def wants_world(options: TrainOptions, names: int) -> bool:
    if options.start == "world" and options.is_own_network and options.teachers == 0:
        raise NonesuchError(
            "With --model rnn, --size, --weights or --width, the world pack's models are the "
            "teachers, so --start world does not go with --teachers 0."
        )
    suits = not options.is_own_network and names < LONG_LIST
    return options.start == "world" or (options.start is None and suits)


def dataset_for(
    names: NameList, validation: NameList | None, old: Pack | None, models: Collection[TrainOptions]
) -> Dataset:
    """The split of the pack if it has this list, and else one that `world` has not seen into."""
    plain = prepare(names, validation)
    if old:
        for may_hold_out in splits_of(old, validation):
            data = prepare(names, validation, may_hold_out)
            if names_file(data.splits) == old.read(NAMES):
                return data
    if not any(wants_world(options, len(plain.splits.train)) for options in models):
        return plain
    unseen = prepare(names, validation, is_new_to_world)
    usual = len(plain.splits.validation)
    # Whoever gives a validation list wants the loss on that list, and not on a few of its names.
    enough = usual / 2 if validation is not None else min(usual / 2, FEWEST_HELD_OUT)
    if any(options.start == "world" for options in models):
        enough = 1
    return unseen if len(unseen.splits.validation) >= enough else plain


def splits_of(old: Pack, validation: NameList | None) -> Iterator[Callable[[str], bool]]:
    """The rules by which the pack may have held names out."""
    yield lambda name: True
    held = {name_key(name) for side in ("validation", "test") for name in old.splits[side].names}
    yield lambda name: name_key(name) in held or (validation is not None and is_new_to_world(name))


def is_new_to_world(name: str) -> bool:
    return not shipped_world().saw(name)


def world_for(data: Dataset, options: TrainOptions, say: Callable[[str], None]) -> World | None:
    """None for a start from scratch. No figure may come from a name that `world` was trained on."""
    splits = data.splits
    if not wants_world(options, len(splits.train)):
        return None
    if all(map(is_new_to_world, splits.validation.names + splits.test.names)):
        return shipped_world()
    reason = "the world pack was trained on names that are needed to measure with"
    if options.start == "world":
        raise NonesuchError(f"--start world is not possible: {reason}.")
    say(f"Starting from scratch, because {reason}.")
    return None
