"""Fine-tuning: start from a shipped `world` model, and not from random weights.

That model reads the real names, and so does the largest of `world`. The two of them and the
counting model together are better than any one, and teach the first what they know.
"""

from nonesuch.train.models.resizing import fitted
from nonesuch.train.pretrained import STARTS, TEACHER, World
from nonesuch.train.runner import Runner, Trained
from nonesuch.train.schedule import Schedule, student_schedule, tuning_schedule
from nonesuch.train.stages.real_names import read_real_names
from nonesuch.train.stages.teachers import invent, train_teachers

REREADS, SPLICED = 5, 0.4  # of the lessons
FEWEST_FOR_LESSONS = 150_000  # symbols; fewer are not worth inventing
LARGE_COST = 6  # what a symbol costs the large teacher, where it costs the student 1
# Shares of the time that is left, under a budget.
REAL_SHARE, TEACHERS_SHARE = 0.5, 0.3


def learn_from_world(runner: Runner, world: World) -> Trained:
    data, options = runner.data, runner.options
    country = world.nearest_country(data.splits.train.names)
    start = fitted(world.adapted(STARTS[options.model], data.vocabulary, country), data)
    epochs = options.epochs if options.teachers == 0 else None
    real, large = tuning_schedule(data.symbols, epochs), tuning_schedule(data.symbols, large=True)

    # Under a budget, the real names come first, then lessons, and only then a second teacher.
    spare = runner.affordable_symbols(start.config) - real.symbols
    if options.teachers == 0 or (not options.teachers and spare < FEWEST_FOR_LESSONS):
        return read_real_names(runner, start, real)
    first = read_real_names(runner.within(REAL_SHARE), start, real)
    teaching, teachers = runner.within(TEACHERS_SHARE), []
    count = options.teachers or int(TEACHERS_SHARE * spare > LARGE_COST * large.symbols)
    if count:
        largest = world.adapted(TEACHER, data.vocabulary, country)
        teachers.append(read_real_names(teaching.within(1 / count).of_teacher(0), largest, large))
        teachers += train_teachers(teaching, range(1, count))

    models, schedule = [first.model, *(each.model for each in teachers)], lesson_schedule(runner)
    student = runner.fit(
        "teachers",
        first.model,
        schedule,
        lambda: invent(runner, models, schedule.symbols // REREADS, SPLICED),
        models,
    )
    return first.followed_by(student).taught_by(teachers)


def lesson_schedule(runner: Runner) -> Schedule:
    """Sized for half a minute in all on one core, up to 5,000 names. A budget may buy more."""
    options, symbols = runner.options, runner.data.symbols
    usual = min(max(1_000_000, 16 * symbols), 250 * symbols)
    usual //= 1 + len(runner.data.splits.alphabet) // 400  # a lesson has a chance for each letter
    usual *= 8 if options.seconds else 1
    wanted = (options.epochs or 0) * symbols or usual
    return student_schedule(wanted, rate=0.08, batch=2048 if wanted > 600_000 else None)
