"""The plain way: read the real names, and guess each next letter."""

from dataclasses import replace

from nonesuch.train.lessons.kinds import RealNames
from nonesuch.train.models import ModelConfig
from nonesuch.train.runner import Runner, Trained
from nonesuch.train.schedule import default_epochs, schedule_for, useful_epochs


def learn_real_names(runner: Runner, config: ModelConfig, seconds: float | None) -> Trained:
    data, options = runner.data, runner.options
    epochs = options.epochs or (useful_epochs if seconds else default_epochs)(config, data.symbols)
    schedule = replace(schedule_for(config, data.symbols, epochs), seconds=seconds)
    return runner.fit("real", config, schedule, lambda: RealNames.of(data, options.by_frequency))
