"""Distillation: teachers invent names for a student, with the chance of every letter at each step.

Together they generalise better than any one of them, and their names never run out.
"""

from collections.abc import Sequence
from dataclasses import replace

from nonesuch.train.evaluate.curve import Stage
from nonesuch.train.hardware import fast_arithmetic
from nonesuch.train.lessons.ensemble import Ensemble
from nonesuch.train.lessons.kinds import InventedNames, RealNames, join_lessons, lesson_count
from nonesuch.train.models import ModelConfig, NameModel
from nonesuch.train.models.sizing import sized_config, table_rows, weight_count
from nonesuch.train.options import TrainOptions
from nonesuch.train.runner import Runner, Trained
from nonesuch.train.schedule import Schedule, student_schedule, useful_epochs
from nonesuch.train.stages.real_names import learn_real_names

# Shares of the time that is left, under a budget.
TEACHERS_SHARE, INVENTING_SHARE = 0.35, 0.3
TEACHER_EPOCHS = 24
SHORT_LIST = 80_000  # symbols
FEWEST_FOR_A_STUDENT = 1_000_000  # symbols; with fewer, the real names alone teach more
MOST_LETTERS = 500  # a lesson holds a chance for each


def teacher_count(runner: Runner, config: ModelConfig) -> int:
    """One for a short list, or as many as a budget has room for at this machine's pace."""
    options, symbols = runner.options, runner.data.symbols
    if options.teachers is not None:
        return options.teachers
    if len(config.alphabet) > MOST_LETTERS or weight_count(config) < symbols / 4:
        return 0
    if not options.seconds:
        return int(symbols < SHORT_LIST)
    room = runner.affordable_symbols(config)
    each = max(TEACHER_EPOCHS * symbols, TEACHERS_SHARE * FEWEST_FOR_A_STUDENT)
    return min(6, int(TEACHERS_SHARE * room / each))


def learn_from_teachers(runner: Runner, config: ModelConfig, count: int) -> Trained:
    teachers = train_teachers(runner.within(TEACHERS_SHARE), range(count))
    options, symbols = runner.options, runner.data.symbols
    usual = 300 * symbols if options.seconds else min(300 * symbols, 3_000_000)
    schedule = student_schedule((options.epochs or 0) * symbols or usual)
    models = [teacher.model for teacher in teachers]
    return teach(runner, config, models, schedule).taught_by(teachers)


def train_teachers(runner: Runner, numbers: range) -> list[Trained]:
    """A GRU, then two transformers, and so on: their mistakes differ."""
    data, asked, teachers = runner.data, runner.options, []
    weights = min(round(1.4 * data.symbols), 1_000_000) + 20_000 + 64 * table_rows(data.vocabulary)
    for number in numbers:
        options = TrainOptions(
            model="transformer" if number % 3 else "gru",
            weights=weights,
            seed=(asked.seed + number) % 2**32,
            **asked.model_dump(include={"by_frequency", "seconds", "device"}),
        )
        config = sized_config(data.vocabulary, options, data.symbols)
        epochs = min(TEACHER_EPOCHS, useful_epochs(config, data.symbols))
        own = runner.within(1 / (numbers.stop - number)).of_teacher(number)
        own = replace(own, options=options.model_copy(update={"epochs": epochs}))
        teachers.append(learn_real_names(own, config))
    return teachers


def teach(
    runner: Runner,
    student: ModelConfig | NameModel,
    teachers: Sequence[NameModel],
    schedule: Schedule,
    rereads: int = 5,
    spliced: float = 0,
    stage: Stage = "teachers",
) -> Trained:
    """The student reads each lesson `rereads` times. The share `spliced` is cut from real names."""

    def write_lessons() -> InventedNames:
        return invent(runner, teachers, schedule.symbols // rereads, spliced)

    return runner.fit(stage, student, schedule, write_lessons, teachers)


def invent(
    runner: Runner, teachers: Sequence[NameModel], symbols: int, spliced: float
) -> InventedNames:
    """Lessons of about so many symbols, or as many as there is time for."""
    runner, data, options = runner.within(INVENTING_SHARE), runner.data, runner.options
    real, count = RealNames.of(data, options.by_frequency), lesson_count(data, symbols)
    parts = []
    with runner.waiting("inventing lessons", count) as advance, fast_arithmetic(runner.device):
        ensemble = Ensemble([teacher.to(runner.device) for teacher in teachers], data)
        for part in ensemble.invent(real, count, options.seed, spliced):
            parts.append(part)
            advance(len(part.origins))
            if runner.seconds_left <= 0:
                break
    return join_lessons(parts)
