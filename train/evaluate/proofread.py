"""What the proofreader makes of a model's raw names, for the site to show."""

from statistics import mean

from nonesuch.core.results import Proofread
from nonesuch.train.evaluate.samples import Samples

RAW_NAMES = 100
SHOWN = 8


def proofread(samples: Samples, delivered: list[str]) -> Proofread | None:
    """A name's worst sign is the one that adds most to its risk, against the delivered names'."""
    generator = samples.generator
    if not (settings := generator.manifest.get("proofreading")) or not delivered or samples.is_late:
        return None
    usual = [generator.proofread(name).signs for name in delivered[:RAW_NAMES]]
    means = {sign: mean(signs[sign] for signs in usual) for sign in usual[0]}

    def worst(signs: dict[str, float]) -> str:
        return max(signs, key=lambda s: settings["weights"].get(s, 0) * (signs[s] - means[s]))

    (raw,) = samples.draw([{"proofread": False}], RAW_NAMES)
    verdicts = {name: generator.proofread(name) for name in raw}
    failed = [(name, v.slip or worst(v.signs)) for name, v in verdicts.items() if v.chance < 0.01]
    passing = mean(verdict.chance for verdict in verdicts.values()) if verdicts else 0
    return Proofread(passing=passing, turned_down=failed[:SHOWN])
