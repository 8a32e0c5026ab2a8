"""The plain way: read the real names, and guess each next letter."""

from nonesuch.train.lessons.kinds import RealNames
from nonesuch.train.models import ModelConfig, NameModel
from nonesuch.train.runner import Runner, Trained
from nonesuch.train.schedule import Schedule, default_epochs, schedule_for, useful_epochs


def learn_real_names(runner: Runner, config: ModelConfig) -> Trained:
    data, options = runner.data, runner.options
    usual = useful_epochs if options.seconds else default_epochs
    epochs = options.epochs or usual(config, data.symbols)
    return read_real_names(runner, config, schedule_for(config, data.symbols, epochs))


def read_real_names(runner: Runner, start: ModelConfig | NameModel, schedule: Schedule) -> Trained:
    return runner.fit(
        "real", start, schedule, lambda: RealNames.of(runner.data, runner.options.by_frequency)
    )
