"""The rival in the race must compute the same model as the library."""

import numpy as np
import pytest
import torch
from onnx.reference import ReferenceEvaluator

from bench.onnx_gru import step_model, weights_of
from nonesuch.core.pack import open_pack
from nonesuch.export.weights import load_model
from nonesuch.train.models.conditions import Origins, condition_vectors


@pytest.mark.parametrize("cell", ["fused", "float"])
def test_a_widened_onnx_step_gives_pytorchs_logits(cell):
    model = load_model(open_pack("germany").read("gru.int8.safetensors"))
    letters = [0, *map(model.config.alphabet.index, "Oberau")]
    with torch.no_grad():
        origins = Origins.region(1 + model.config.regions.index("Bayern"), 1)
        expected = model(torch.tensor([letters]), condition_vectors(model, origins)[:, None])[0]

    session = ReferenceEvaluator(step_model(weights_of(model, "Bayern", 1, 160), cell))
    h = np.zeros((1, 1, 160), np.float32)
    for letter, wanted in zip(letters, expected, strict=True):
        logits, h = session.run(None, {"letter": np.array([[letter]], np.int32), "h": h})
        np.testing.assert_allclose(logits[0, 0], wanted, atol=1e-4)
