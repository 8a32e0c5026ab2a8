import numpy as np
import pytest
import safetensors.numpy
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from nonesuch.core.errors import NonesuchError
from nonesuch.export.weights import load_model, quantize, save_model
from tests.support.random_models import ARCHITECTURES, random_model


@settings(max_examples=50)
@given(arrays(np.float32, (3, 5), elements=st.floats(-100, 100, width=32)))
def test_quantizing_is_off_by_half_a_step_at_most_and_no_scale_is_zero(matrix):
    whole, scales = quantize(matrix)
    assert (scales > 0).all()
    steps = np.abs(matrix).max(axis=1, keepdims=True) / 127
    assert (np.abs(whole * scales[:, None] - matrix) <= 0.501 * steps + 1e-30).all()


@pytest.mark.parametrize("architecture", ARCHITECTURES)
def test_a_file_describes_its_model_and_is_the_same_every_time(architecture):
    model = random_model(architecture)
    model.output.weight.data = model.output.weight.data.T.contiguous().T  # not row by row
    content = save_model(model, "f32")
    loaded = load_model(content)
    assert loaded.config == model.config
    torch.testing.assert_close(loaded.state_dict(), model.state_dict(), rtol=0, atol=0)
    assert save_model(loaded, "f32") == content


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda content: content[:-1], "not a whole safetensors"),
        (lambda content: b"<!doctype html>", "not a whole safetensors"),
        (lambda content: content.replace(b'format\\":1', b'format\\":2'), "format 2"),
        (lambda content: content.replace(b'width\\":12', b'width\\":99'), "does not hold a model"),
        (lambda content: safetensors.numpy.save({"x": np.zeros(1)}), "not a nonesuch model"),
    ],
)
def test_a_bad_file_says_what_is_wrong(damage, message):
    with pytest.raises(NonesuchError, match=message):
        load_model(damage(save_model(random_model("gru"), "int8")))
