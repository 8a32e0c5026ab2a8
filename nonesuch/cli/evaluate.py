"""`nonesuch eval`"""

import json
import sys
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from nonesuch.cli.common import PackArgument, need_torch, opened
from nonesuch.cli.read_options import read_and_report, with_read_options
from nonesuch.core.errors import NonesuchError
from nonesuch.core.folding import fold
from nonesuch.train.lists import ReadOptions

if TYPE_CHECKING:
    from nonesuch.core.namelist import NameList
    from nonesuch.train.data.split import Splits


@with_read_options
def evaluate(
    where: PackArgument,
    reading: ReadOptions,
    names: Annotated[
        str | None, Argument(metavar="[LIST]", help="Grade on this, not the pack's test names.")
    ] = None,
    model: Annotated[str | None, Option(help="Only this model.")] = None,
    as_json: Annotated[bool, Option("--json", help="Print JSON, not tables.")] = False,
) -> None:
    """Measure a pack's models: loss, novelty, regional agreement and detection."""
    need_torch()
    from nonesuch.cli.grading import grade
    from nonesuch.cli.tables import print_results, print_samples
    from nonesuch.export.writer import Draft
    from nonesuch.train.data.split import Splits
    from nonesuch.train.evaluate.grader import Grader
    from nonesuch.train.pretrained import CREDITED_FOR

    with opened(where) as pack:
        headline = pack.model_name(model)
        splits, draft = Splits(**pack.splits), Draft.of(pack)
    from_world = any(source.used_for == CREDITED_FOR for source in draft.manifest.sources)
    held_out = splits.held_out
    if names:
        held_out = gradable(read_and_report(names, reading), splits, from_world)
    grader = Grader(splits, held_out)
    results = grader.baselines(draft.manifest.counting.order)
    for name in [model] if model else draft.manifest.models:
        results["models"][name] = grade(grader, draft, name)

    if as_json:
        print(json.dumps({"model": headline, **results["models"][headline], **results}, indent=2))
    else:
        print_results(results)
        for name, figures in results["models"].items():
            print_samples(name, figures, results)


def gradable(names: "NameList", splits: "Splits", from_world: bool) -> "NameList":
    """The names that a model can be fairly graded on. What is left out is reported."""
    import numpy as np

    from nonesuch.cli.starting import is_new_to_world
    from nonesuch.train.data.split import with_regions_of

    trained, alphabet = set(map(fold, splits.train.names)), set(splits.alphabet)
    seen = np.array([fold(name) in trained for name in names.names])
    if from_world:
        seen |= [not is_new_to_world(name) for name in names.names]
    strange = np.array([not alphabet.issuperset(name) for name in names.names])
    for rows, reason in ((seen, "were trained on"), (strange, "have letters that the pack lacks")):
        if rows.any():
            example = names.names[rows.argmax()]
            print(f"Left out {rows.sum():,} that {reason}, such as {example}.", file=sys.stderr)
    if (seen | strange).all():
        raise NonesuchError("no name is left to grade on. Give a list that was not trained on.")
    kept = with_regions_of(splits.train, names.select(~(seen | strange)))
    if lost := int((names.region_ids[~(seen | strange)] >= 0).sum() - (kept.region_ids >= 0).sum()):
        print(f"{lost:,} are in regions that the pack lacks, and get none.", file=sys.stderr)
    return kept
