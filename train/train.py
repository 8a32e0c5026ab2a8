"""Start here: from a list of names to a trained model.

The list is split, and stages teach a network: with the real names, or with lessons that teachers
invent. All of them run the same loop, which is in `loop.py`.
"""

from collections.abc import Callable

from nonesuch.core.namelist import NameList
from nonesuch.train.data.dataset import Dataset
from nonesuch.train.data.split import split_names
from nonesuch.train.models.sizing import sized_config
from nonesuch.train.pretrained import World
from nonesuch.train.runner import Runner, Trained
from nonesuch.train.stages.from_world import learn_from_world
from nonesuch.train.stages.polish import polish
from nonesuch.train.stages.real_names import learn_real_names
from nonesuch.train.stages.small_student import teach_small_student
from nonesuch.train.stages.teachers import learn_from_teachers, teacher_count

POLISH_SHARE = 0.3  # of a budget in seconds


def prepare(
    names: NameList,
    validation: NameList | None = None,
    may_hold_out: Callable[[str], bool] = lambda name: True,
) -> Dataset:
    """Set some names aside to measure with. All the models of a pack share one split."""
    return Dataset(split_names(names, validation, may_hold_out))


def train_model(runner: Runner, world: World | None = None) -> Trained:
    """From random weights, unless there is a `world` to start from."""
    options = runner.options
    first = runner.within(1 - POLISH_SHARE) if options.polish else runner
    if not world:
        trained = learn_from_scratch(first)
    elif options.is_own_network:
        trained = teach_small_student(first, world)
    else:
        trained = learn_from_world(first, world)
    return trained.followed_by(polish(runner, trained.model)) if options.polish else trained


def learn_from_scratch(runner: Runner) -> Trained:
    config = sized_config(runner.data.vocabulary, runner.options, runner.data.symbols)
    if count := teacher_count(runner, config):
        return learn_from_teachers(runner, config, count)
    return learn_real_names(runner, config)
