"""The stages of training: the real names or teachers' first, then polish and accent if asked."""

import math
import time
from dataclasses import replace

import torch

from nonesuch.core.errors import NonesuchError
from nonesuch.train import schedule as schedules
from nonesuch.train.hardware import fast_arithmetic, find_device
from nonesuch.train.models import ModelConfig
from nonesuch.train.models.sampling import AT_ONCE
from nonesuch.train.models.sizing import shape_for, weight_count
from nonesuch.train.options import TrainOptions
from nonesuch.train.schedule import Schedule
from nonesuch.train.stages.accent import accent_lessons
from nonesuch.train.stages.counting_teacher import CountingTeacher
from nonesuch.train.stages.lessons import InventedNames, join_lessons
from nonesuch.train.stages.teachers import Panel
from nonesuch.train.workshop import TEACHER, Trained, Workshop

# With a budget in seconds: the shares of it for the teachers' training and for their inventing.
TEACHERS_SHARE, INVENTING_SHARE = 0.35, 0.15
STAGE_SHARE = 0.3  # for each further stage
SYMBOLS_A_SECOND = 60_000  # a fixed guess, so that the plan is the same on every machine
TEACHER_EPOCHS = 24
SHORT_LIST = 80_000  # symbols
MOST_LETTERS = 500  # a lesson holds a chance for each
MOST_CHANCES = 300_000_000  # of 2 bytes each


def train_model(shop: Workshop, name: str, options: TrainOptions, overhead: float = 0) -> Trained:
    """`overhead` is the part of a budget in seconds that goes to other things."""
    config = shape_for(shop.vocabulary, options, shop.symbols)
    seconds = options.seconds and max(options.seconds / 2, options.seconds - overhead)
    if options.accent_epochs and len(config.regions) < 2:
        raise NonesuchError("--accent-epochs needs a list with regions.")
    stages = [polished] * bool(options.polish) + [accented] * bool(options.accent_epochs)
    first_seconds = seconds and seconds * (1 - STAGE_SHARE * len(stages))
    if count := teacher_count(config, shop.symbols, options):
        trained = taught(shop, name, config, options, first_seconds, count)
    else:
        trained = direct(shop, name, config, options, first_seconds)
    for stage in stages:
        trained = joined(trained, stage(shop, trained, options, seconds and seconds * STAGE_SHARE))
    return trained


def joined(first: Trained, then: Trained) -> Trained:
    steps = first.curve[-1]["step"]
    curve = first.curve + [point | {"step": steps + point["step"]} for point in then.curve]
    seconds = first.seconds + then.seconds
    return Trained(then.model, curve, steps + then.chosen_step, seconds, first.teachers)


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


def direct(
    shop: Workshop, name: str, config: ModelConfig, options: TrainOptions, seconds: float | None
) -> Trained:
    usual = schedules.useful_epochs if seconds else schedules.default_epochs
    epochs = options.epochs or usual(config, shop.symbols)
    schedule = replace(schedules.schedule_for(config, shop.symbols, epochs), seconds=seconds)
    return shop.run(name, config, schedule, shop.real_names(options), options)


def taught(
    shop: Workshop,
    name: str,
    config: ModelConfig,
    options: TrainOptions,
    seconds: float | None,
    count: int,
) -> Trained:
    each = seconds and seconds * TEACHERS_SHARE / count
    teachers = [teacher(shop, number, options, each) for number in range(count)]
    usual = 300 * shop.symbols if seconds else min(300 * shop.symbols, 3_000_000)
    schedule = schedules.student_schedule((options.epochs or 0) * shop.symbols or usual)
    lessons, spent = invent(shop, teachers, schedule, options, seconds, rereads=5)
    spent += sum(teacher.seconds for teacher in teachers)
    student = shop.run(name, config, within(schedule, seconds, spent), lessons, options)
    return replace(student, seconds=spent + student.seconds, teachers=count)


def polished(
    shop: Workshop, trained: Trained, options: TrainOptions, seconds: float | None
) -> Trained:
    """Where teachers would cost too much, a model is its own, together with the counting model."""
    schedule = schedules.student_schedule(options.polish * shop.symbols, rate=0.004)
    lessons, spent = invent(shop, [trained], schedule, options, seconds, rereads=2)
    run = shop.run("polish", trained.model, within(schedule, seconds, spent), lessons, options)
    return replace(run, seconds=spent + run.seconds)


def accented(
    shop: Workshop, trained: Trained, options: TrainOptions, seconds: float | None
) -> Trained:
    schedule = schedules.student_schedule(options.accent_epochs * shop.symbols, rate=0.01)
    started, device = time.monotonic(), find_device(options.device)
    task = shop.progress.add_task("inventing lessons", total=None, note="")
    with fast_arithmetic(device):
        count = lesson_count(shop, schedule, rereads=1)
        lessons = accent_lessons(trained.model.to(device), shop.splits.train, count, options.seed)
    shop.progress.remove_task(task)
    spent = time.monotonic() - started
    run = shop.run("accent", trained.model, within(schedule, seconds, spent), lessons, options)
    return replace(run, seconds=spent + run.seconds)


def lesson_count(shop: Workshop, schedule: Schedule, rereads: int) -> int:
    """How many names to invent."""
    symbols = schedule.steps * schedule.batch // rereads
    symbols = min(symbols, MOST_CHANCES // len(shop.vocabulary.alphabet))
    return max(AT_ONCE, symbols * len(shop.corpus.lengths) // len(shop.corpus.owners))


def within(schedule: Schedule, seconds: float | None, spent: float) -> Schedule:
    return replace(schedule, seconds=seconds and max(seconds - spent, seconds / 4))


def teacher(shop: Workshop, number: int, options: TrainOptions, seconds: float | None) -> Trained:
    """A GRU, then two transformers, and so on: their mistakes differ."""
    tables = 2 * len(shop.vocabulary.alphabet) + shop.vocabulary.condition_rows
    wanted = TrainOptions(
        model="transformer" if number % 3 else "gru",
        weights=min(round(1.4 * shop.symbols), 1_000_000) + 20_000 + 64 * tables,
        seed=(options.seed + number) % 2**32,
        **options.model_dump(include={"by_frequency", "seconds", "device"}),
    )
    config = shape_for(shop.vocabulary, wanted, shop.symbols)
    epochs = min(TEACHER_EPOCHS, schedules.useful_epochs(config, shop.symbols))
    schedule = replace(schedules.schedule_for(config, shop.symbols, epochs), seconds=seconds)
    return shop.run(f"{TEACHER} {number + 1}", config, schedule, shop.real_names(wanted), wanted)


def invent(
    shop: Workshop,
    teachers: list[Trained],
    schedule: Schedule,
    options: TrainOptions,
    seconds: float | None,
    rereads: int,
) -> tuple[InventedNames, float]:
    """Lessons enough for the schedule, and the seconds that inventing them took."""
    started, device = time.monotonic(), find_device(options.device)
    panel = Panel(
        [teacher.model.to(device) for teacher in teachers],
        CountingTeacher(shop.counting, shop.vocabulary).to(device),
        # The shorter the list, the more there is that only counting remembers.
        say=min(0.6, max(0.3, 0.3 * (100_000 / shop.symbols) ** 0.25)),
    )
    count = lesson_count(shop, schedule, rereads)
    random = torch.Generator().manual_seed(options.seed)
    task = shop.progress.add_task("inventing lessons", total=count, note="")
    parts = []
    with fast_arithmetic(device):
        for part in panel.invent(shop.real_names(options), count, random):
            parts.append(part)
            shop.progress.advance(task, len(part.given))
            if time.monotonic() - started > (seconds or math.inf) * INVENTING_SHARE:
                break
    shop.progress.remove_task(task)
    return join_lessons(parts), time.monotonic() - started
