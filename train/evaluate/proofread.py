"""What the proofreader makes of a model's raw names, for the site to show."""

from functools import partial
from statistics import mean

from nonesuch.core.namelist import Region
from nonesuch.core.results import Proofread
from nonesuch.train.evaluate.samples import Samples, request_for

RAW_NAMES = 100
SHOWN = 8


def proofread(samples: Samples) -> Proofread | None:
    """In the largest region. A name's worst sign adds most to its risk, against passed names'."""
    generator, manifest = samples.generator, samples.generator.manifest
    if not manifest.get("proofreading") or samples.is_late:
        return None
    largest = max(manifest["regions"], key=lambda each: each["names"], default=None)
    # As in js/generate/homes.js: a writer's own settings hold, then a region's, then the pack's.
    owners = manifest["models"][samples.model], largest or {}, manifest
    weights = next(own["weights"] for each in owners if (own := each.get("proofreading")))
    where = request_for(largest and Region(largest["name"], kind=largest.get("kind")))
    (passed,) = samples.draw([where], 3 * SHOWN)
    (raw,) = samples.draw([where | {"proofread": False}], RAW_NAMES)
    if not (passed and raw):
        return None
    judge = partial(generator.proofread, region=where.get("region"), kind=where.get("kind"))
    usual = [judge(name).signs for name in passed]
    means = {sign: mean(signs[sign] for signs in usual) for sign in usual[0]}

    def worst(signs: dict[str, float]) -> str:
        return max(signs, key=lambda s: weights.get(s, 0) * (signs[s] - means[s]))

    verdicts = {name: judge(name) for name in raw}
    failed = [(name, v.slip or worst(v.signs)) for name, v in verdicts.items() if v.chance < 0.01]
    return Proofread(
        passing=mean(verdict.chance for verdict in verdicts.values()),
        passed=list(dict.fromkeys(passed))[:SHOWN],
        turned_down=by_turns(failed)[:SHOWN],
    )


def by_turns(failed: list[tuple[str, str]]) -> list[tuple[str, str]]:
    """The first name for each reason, then the second: eight with one reason would teach little."""
    reasons = [reason for _, reason in failed]
    turns = [reasons[:at].count(reason) for at, reason in enumerate(reasons)]
    return [failed[at] for at in sorted(range(len(failed)), key=turns.__getitem__)]
