"""Start here: from a list of names to a trained model.

The list is split, a first stage fits a network to it, and further stages teach that network more.
All of them run the same loop, which is in `loop.py`.
"""

from collections.abc import Callable

from nonesuch.core.errors import NonesuchError
from nonesuch.core.namelist import NameList
from nonesuch.train.data.dataset import Dataset
from nonesuch.train.data.split import split_names
from nonesuch.train.models.sizing import sized_config
from nonesuch.train.pretrained import World
from nonesuch.train.runner import Runner, Trained
from nonesuch.train.stages.accent import learn_accent
from nonesuch.train.stages.from_world import learn_from_world
from nonesuch.train.stages.polish import polish
from nonesuch.train.stages.real_names import learn_real_names
from nonesuch.train.stages.small_student import teach_small_student
from nonesuch.train.stages.teachers import learn_from_teachers, teacher_count

STAGE_SHARE = 0.3  # of a budget in seconds, for each further stage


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
    if options.accent_epochs and len(runner.data.vocabulary.regions) < 2:
        raise NonesuchError("--accent-epochs needs a list with regions.")
    further = [polish] * bool(options.polish) + [learn_accent] * bool(options.accent_epochs)

    first = runner.within(1 - STAGE_SHARE * len(further))
    if not world:
        trained = learn_from_scratch(first)
    elif options.is_own_network:
        trained = teach_small_student(first, world)
    else:
        trained = learn_from_world(first, world)
    for done, stage in enumerate(further):
        then = stage(runner.within(1 / (len(further) - done)), trained.model)
        trained = trained.followed_by(then)
    return trained


def learn_from_scratch(runner: Runner) -> Trained:
    config = sized_config(runner.data.vocabulary, runner.options, runner.data.symbols)
    if count := teacher_count(runner, config):
        return learn_from_teachers(runner, config, count)
    return learn_real_names(runner, config)
