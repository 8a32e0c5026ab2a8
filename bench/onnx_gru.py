"""One step of a pack's GRU as an ONNX model, for onnxruntime-web to run."""

from typing import Literal

import numpy as np
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

from nonesuch.train.models import NameModel

Weights = dict[str, NDArray[np.float32]]
Graph = Literal["fused", "gemm"]  # the GRU operator, or its parts: either may be the faster
GRAPHS: tuple[Graph, ...] = ("fused", "gemm")


def widened(model: NameModel, width: int) -> Weights:
    """The weights, padded with zeros. It costs what a wider GRU costs, and spells as before."""
    weights = {name: tensor.numpy() for name, tensor in model.state_dict().items()}
    more = width - model.config.width
    for name in ("input.weight", "input.bias", "hidden.weight", "hidden.bias"):
        gates = weights[name].reshape(3, model.config.width, -1)
        padded = np.pad(gates, [(0, 0), (0, more), (0, more * (name == "hidden.weight"))])
        weights[name] = padded.reshape(3 * width, -1).squeeze()
    weights["output.weight"] = np.pad(weights["output.weight"], [(0, 0), (0, more)])
    return weights


def gru_step(weights: Weights, graph: Graph) -> bytes:
    """(x [1, batch, embedding], h [1, batch, width]) → (logits, next_h)"""
    node = helper.make_node
    width = weights["hidden.weight"].shape[1]
    if graph == "fused":

        def reordered(name: str) -> NDArray[np.float32]:
            reset, update, candidate = np.split(weights[name], 3)
            return np.concatenate([update, reset, candidate])[None]

        biases = np.concatenate([reordered("input.bias"), reordered("hidden.bias")], axis=1)
        constants = {"W": reordered("input.weight"), "R": reordered("hidden.weight"), "B": biases}
        inputs = ["x", "W", "R", "B", "", "h"]
        nodes = [node("GRU", inputs, ["", "next_h"], hidden_size=width, linear_before_reset=1)]
    else:
        constants = {}
        nodes = []
        for layer, source in (("input", "x"), ("hidden", "h")):
            constants |= {
                f"{layer}.T": weights[f"{layer}.weight"].T,
                layer: weights[f"{layer}.bias"],
            }
            gates = [f"{source}_{gate}" for gate in "rzn"]
            nodes += [
                node("MatMul", [source, f"{layer}.T"], [f"{source}_product"]),
                node("Add", [f"{source}_product", layer], [f"{source}_gates"]),
                node("Split", [f"{source}_gates"], gates, axis=2),
            ]
        nodes += [
            node("Add", ["x_r", "h_r"], ["r_sum"]),
            node("Sigmoid", ["r_sum"], ["r"]),
            node("Add", ["x_z", "h_z"], ["z_sum"]),
            node("Sigmoid", ["z_sum"], ["z"]),
            node("Mul", ["r", "h_n"], ["read"]),
            node("Add", ["x_n", "read"], ["n_sum"]),
            node("Tanh", ["n_sum"], ["n"]),
            node("Sub", ["h", "n"], ["change"]),
            node("Mul", ["z", "change"], ["kept"]),
            node("Add", ["n", "kept"], ["next_h"]),
        ]
    constants |= {"output.T": weights["output.weight"].T, "output": weights["output.bias"]}
    nodes += [
        node("MatMul", ["next_h", "output.T"], ["unbiased"]),
        node("Add", ["unbiased", "output"], ["logits"]),
    ]

    sizes = {
        "x": weights["input.weight"].shape[1],
        "h": width,
        "logits": len(weights["output.bias"]),
        "next_h": width,
    }
    ports = [
        helper.make_tensor_value_info(name, TensorProto.FLOAT, [1, "batch", size])
        for name, size in sizes.items()
    ]
    tensors = [numpy_helper.from_array(values, name) for name, values in constants.items()]
    model = helper.make_model(
        helper.make_graph(nodes, "gru_step", ports[:2], ports[2:], tensors),
        opset_imports=[helper.make_opsetid("", 17)],
        ir_version=8,
    )
    return bytes(model.SerializeToString())
