"""The loss of counting letters, which a network has to beat."""

from nonesuch.core.namelist import NameList
from nonesuch.train.data.split import Splits
from nonesuch.train.models.counting import CountingModel


def counting_loss(splits: Splits, names: NameList, order: int) -> float:
    """A network is always told the kind, so each kind is counted by itself."""
    total = 0.0
    for kind in dict.fromkeys([None, *(region.kind for region in names.regions)]):
        if asked := names.of_kind(kind).names:
            taught = splits.train.of_kind(kind).names or splits.train.names
            total += float(CountingModel(taught, splits.alphabet, order).surprises(asked).sum())
    return total / sum(len(name) + 1 for name in names.names)
