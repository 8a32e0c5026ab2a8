"""Grading the models of a pack."""

from nonesuch.core.errors import NonesuchError
from nonesuch.core.manifest import Precision, weights_file
from nonesuch.core.results import ModelResults
from nonesuch.export.weights import load_model
from nonesuch.export.writer import Draft
from nonesuch.train.evaluate.grader import Grader
from nonesuch.train.models import NameModel


def grade(grader: Grader, draft: Draft, name: str) -> ModelResults:
    def load(precision: Precision) -> NameModel:
        file = weights_file(name, precision)
        model = load_model(draft.files.get(file, b""), file)
        regions = [region.name for region in draft.manifest.regions]
        if (model.config.alphabet, model.config.regions) != (grader.splits.alphabet, regions):
            raise NonesuchError(f"{file} has other letters or regions than the pack's names.")
        return model

    return grader.grade(load("f32"), load("int8"))
