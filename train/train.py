"""Start here: from a list of names to a trained model.

The list is split, a network is sized for it, and each stage teaches that network in its own way.
All of them run the same loop, which is in `loop.py`.
"""

from nonesuch.core.errors import NonesuchError
from nonesuch.core.namelist import NameList
from nonesuch.train.data.dataset import Dataset
from nonesuch.train.data.split import split_names
from nonesuch.train.models.sizing import sized_config
from nonesuch.train.runner import Runner, Trained
from nonesuch.train.stages.accent import learn_accent
from nonesuch.train.stages.polish import polish
from nonesuch.train.stages.real_names import learn_real_names
from nonesuch.train.stages.teachers import learn_from_teachers, teacher_count

STAGE_SHARE = 0.3  # of a budget in seconds, for each further stage


def prepare(names: NameList, validation: NameList | None = None) -> Dataset:
    """Set some names aside to measure with. All the models of a pack share one split."""
    return Dataset(split_names(names, validation))


def train_model(runner: Runner, seconds: float | None = None) -> Trained:
    data, options = runner.data, runner.options
    config = sized_config(data.vocabulary, options, data.symbols)
    if options.accent_epochs and len(config.regions) < 2:
        raise NonesuchError("--accent-epochs needs a list with regions.")
    further = [polish] * bool(options.polish) + [learn_accent] * bool(options.accent_epochs)

    first_seconds = seconds and seconds * (1 - STAGE_SHARE * len(further))
    if count := teacher_count(config, data.symbols, options):
        trained = learn_from_teachers(runner, config, count, first_seconds)
    else:
        trained = learn_real_names(runner, config, first_seconds)
    for stage in further:
        then = stage(runner, trained.model, seconds and seconds * STAGE_SHARE)
        trained = trained.followed_by(then)
    return trained
