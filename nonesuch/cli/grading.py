"""Grading the models of a pack."""

from nonesuch.core.errors import NonesuchError
from nonesuch.core.manifest import Precision, weights_file
from nonesuch.core.results import ModelResults
from nonesuch.export.weights import load_model
from nonesuch.export.writer import Draft, with_manifest
from nonesuch.library.generator import load
from nonesuch.train.evaluate.grader import Grader
from nonesuch.train.evaluate.samples import Samples
from nonesuch.train.models import NameModel


def grade(grader: Grader, draft: Draft, name: str, deadline: float | None = None) -> ModelResults:
    """With a `deadline` on `time.monotonic`, fewer names are drawn and judged."""

    def network(precision: Precision) -> NameModel:
        file = weights_file(name, precision)
        model = load_model(draft.files.get(file, b""), file)
        regions = [region.name for region in draft.manifest.regions]
        if (model.config.alphabet, model.config.regions) != (grader.splits.alphabet, regions):
            raise NonesuchError(f"{file} has other letters or regions than the pack's names.")
        return model

    generator = load(with_manifest(draft.manifest, draft.files), model=name)
    return grader.grade(network("f32"), network("int8"), Samples(generator, name, deadline))
