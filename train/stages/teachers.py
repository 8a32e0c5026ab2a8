"""Distillation: teachers invent names for a student, with the chance of every letter at each step.

Together they generalise better than any one of them, and their names never run out.
"""

import math
import time
from collections.abc import Sequence
from dataclasses import replace

import torch

from nonesuch.train.hardware import fast_arithmetic
from nonesuch.train.lessons.ensemble import Ensemble
from nonesuch.train.lessons.kinds import InventedNames, RealNames, join_lessons, lesson_count
from nonesuch.train.models import ModelConfig, NameModel
from nonesuch.train.models.sizing import sized_config, table_rows, weight_count
from nonesuch.train.options import TrainOptions
from nonesuch.train.runner import Runner, Trained
from nonesuch.train.schedule import Schedule, student_schedule, useful_epochs
from nonesuch.train.stages.real_names import learn_real_names

# With a budget in seconds: the shares of it for the teachers' training and for their inventing.
TEACHERS_SHARE, INVENTING_SHARE = 0.35, 0.15
SYMBOLS_A_SECOND = 60_000  # a fixed guess, so that the plan is the same on every machine
TEACHER_EPOCHS = 24
SHORT_LIST = 80_000  # symbols
MOST_LETTERS = 500  # a lesson holds a chance for each


def teacher_count(config: ModelConfig, symbols: int, options: TrainOptions) -> int:
    """One for a short list, or as many as a budget has room for."""
    if options.teachers is not None:
        return options.teachers
    if len(config.alphabet) > MOST_LETTERS or weight_count(config) < symbols / 4:
        return 0
    if not options.seconds:
        return int(symbols < SHORT_LIST)
    each = max(3, TEACHER_EPOCHS * symbols / SYMBOLS_A_SECOND)
    return min(6, int(TEACHERS_SHARE * options.seconds / each))


def learn_from_teachers(
    runner: Runner, config: ModelConfig, count: int, seconds: float | None
) -> Trained:
    each = seconds and seconds * TEACHERS_SHARE / count
    teachers = [train_teacher(runner, number, each) for number in range(count)]
    spent, symbols = sum(teacher.seconds for teacher in teachers), runner.data.symbols
    usual = 300 * symbols if seconds else min(300 * symbols, 3_000_000)
    schedule = student_schedule((runner.options.epochs or 0) * symbols or usual)
    schedule = replace(schedule, seconds=seconds and max(seconds - spent, seconds / 4))
    models = [teacher.model for teacher in teachers]
    student = runner.fit(
        "teachers", config, schedule, lambda: invent(runner, models, schedule, rereads=5), models
    )
    return replace(student, seconds=spent + student.seconds, teachers=count)


def train_teacher(runner: Runner, number: int, seconds: float | None) -> Trained:
    """A GRU, then two transformers, and so on: their mistakes differ."""
    data, asked = runner.data, runner.options
    options = TrainOptions(
        model="transformer" if number % 3 else "gru",
        weights=min(round(1.4 * data.symbols), 1_000_000)
        + 20_000
        + 64 * table_rows(data.vocabulary),
        seed=(asked.seed + number) % 2**32,
        **asked.model_dump(include={"by_frequency", "seconds", "device"}),
    )
    config = sized_config(data.vocabulary, options, data.symbols)
    epochs = min(TEACHER_EPOCHS, useful_epochs(config, data.symbols))
    options = options.model_copy(update={"epochs": epochs})
    runner = replace(runner, name=f"teacher {number + 1}", options=options, is_teacher=True)
    return learn_real_names(runner, config, seconds)


def invent(
    runner: Runner, teachers: Sequence[NameModel], schedule: Schedule, rereads: int
) -> InventedNames:
    """Lessons enough for the schedule, each to be read `rereads` times."""
    data, options, started = runner.data, runner.options, time.monotonic()
    ensemble = Ensemble([teacher.to(runner.device) for teacher in teachers], data).to(runner.device)
    count = lesson_count(data, schedule.symbols // rereads)
    real = RealNames.of(data, options.by_frequency)
    parts = []
    with runner.waiting("inventing lessons", count) as advance, fast_arithmetic(runner.device):
        for part in ensemble.invent(real, count, torch.Generator().manual_seed(options.seed)):
            parts.append(part)
            advance(len(part.origins))
            if time.monotonic() - started > (schedule.seconds or math.inf) * INVENTING_SHARE:
                break
    return join_lessons(parts)
