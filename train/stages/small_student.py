"""A network of a chosen size, which no shipped `world` model has: those can only teach it.

They read the real names first. Then they and the counting model invent the student's lessons.
"""

from nonesuch.train.models.resizing import fitted
from nonesuch.train.models.sizing import sized_config
from nonesuch.train.pretrained import STARTS, TEACHER, World
from nonesuch.train.runner import Runner, Trained
from nonesuch.train.schedule import student_schedule, tuning_schedule
from nonesuch.train.stages.from_world import TEACHERS_SHARE
from nonesuch.train.stages.real_names import read_real_names
from nonesuch.train.stages.teachers import teach, train_teachers

SHORT_LIST = 40_000  # symbols; a longer one has more to teach than a small student can hold
FEWEST_READ, MOST_READ = 1_500_000, 2_500_000  # symbols of lessons
SPLICED = 0.4  # of them; a new network has to learn from drawn names what a trained one knows


def teach_small_student(runner: Runner, world: World) -> Trained:
    data, options = runner.data, runner.options
    config = sized_config(data.vocabulary, options, data.symbols)
    teachers = tuned_teachers(runner.within(TEACHERS_SHARE), world)
    usual = min(max(FEWEST_READ, 30 * data.symbols), MOST_READ) * (8 if options.seconds else 1)
    schedule = student_schedule((options.epochs or 0) * data.symbols or usual, 0.05, batch=2048)
    models = [teacher.model for teacher in teachers]
    return teach(runner, config, models, schedule, spliced=SPLICED).taught_by(teachers)


def tuned_teachers(runner: Runner, world: World) -> list[Trained]:
    """The GRU of `world`, then its largest model, then new ones."""
    data = runner.data
    count = runner.options.teachers or 1 + (data.symbols < SHORT_LIST)
    country = world.nearest_country(data.splits.train.names)
    teachers = []
    for number, name in enumerate([STARTS["gru"], TEACHER][:count]):
        start = fitted(world.adapted(name, data.vocabulary, country), data)
        schedule = tuning_schedule(data.symbols, large=name == TEACHER)
        own = runner.within(1 / (count - number)).of_teacher(number)
        teachers.append(read_real_names(own, start, schedule))
    return teachers + train_teachers(runner, range(2, count))
