"""Fine-tuning: start from a shipped `world` model, and not from random weights.

That model reads the real names, and where there is time, so does the largest of `world`. Together
with the counting model they are better than any one, and teach the first what they know.
"""

from dataclasses import replace

from nonesuch.train.models.resizing import fitted
from nonesuch.train.pretrained import STARTS, TEACHER, World
from nonesuch.train.runner import Runner, Trained
from nonesuch.train.schedule import Schedule, student_schedule, tuning_schedule
from nonesuch.train.stages.real_names import read_real_names
from nonesuch.train.stages.teachers import teach, train_teachers

SPLICED = 0.8  # of the lessons
SHORT_LIST = 20_000  # symbols; of a quick list, the most that the large teacher has time for
FEWEST_FOR_LESSONS = 150_000  # symbols; fewer are not worth inventing
LARGE_COST = 7  # what a symbol costs the large teacher, where it costs the student 1
# Shares of the time that is left, under a budget.
REAL_SHARE, TEACHERS_SHARE = 0.5, 0.3


def learn_from_world(runner: Runner, world: World) -> Trained:
    data, options = runner.data, runner.options
    country = world.nearest_country(data.splits.train.names)
    start = fitted(world.adapted(STARTS[options.model], data.vocabulary, country), data)
    real, large = real_schedule(runner), tuning_schedule(data.symbols, large=True)

    # Under a budget, the real names come first, then lessons, and only then a second teacher.
    spare = runner.affordable_symbols(start.config) - real.symbols
    if options.teachers == 0 or (not options.teachers and spare < FEWEST_FOR_LESSONS):
        return read_real_names(runner, start, real)
    first = read_real_names(runner.within(REAL_SHARE), start, real)
    has_room = TEACHERS_SHARE * spare > LARGE_COST * large.symbols
    is_usual = data.symbols < SHORT_LIST or not data.is_quick
    count = options.teachers or int(has_room if options.seconds else is_usual)
    teaching, teachers = runner.within(TEACHERS_SHARE), []
    if count:
        largest = world.adapted(TEACHER, data.vocabulary, country)
        teachers.append(read_real_names(teaching.within(1 / count).of_teacher(0), largest, large))
        teachers += train_teachers(teaching, range(1, count))

    models = [first.model, *(each.model for each in teachers)]
    rereads = 5 if teachers else 3  # their lessons cost more to write than to read
    student = teach(runner, first.model, models, lesson_schedule(runner), rereads, SPLICED)
    return first.followed_by(student).taught_by(teachers)


# For a quick list, both schedules go by names and not by symbols: long names must not take longer.
def real_schedule(runner: Runner) -> Schedule:
    data, options = runner.data, runner.options
    if options.teachers == 0:
        return tuning_schedule(data.symbols, options.epochs)
    if not data.is_quick:
        return tuning_schedule(data.symbols)
    usual = tuning_schedule(data.symbols, min(12, max(80_000, 30 * data.size) / data.symbols))
    return replace(usual, dropout=usual.dropout / 2)  # the lessons undo what it learns by heart


def lesson_schedule(runner: Runner) -> Schedule:
    data, options = runner.data, runner.options
    quick = min(max(340_000, 100 * data.size), 250 * data.symbols)
    usual = quick if data.is_quick else min(max(1_000_000, 16 * data.symbols), 7_000_000)
    usual //= 1 + len(data.splits.alphabet) // 400  # a lesson has a chance for each letter
    usual *= 16 if options.seconds else 1
    wanted = (options.epochs or 0) * data.symbols or usual
    return student_schedule(wanted, rate=0.05, batch=2048 if wanted >= 300_000 else None)
