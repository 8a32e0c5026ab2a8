"""A pack's GRU as ONNX models, for onnxruntime-web to run, in every form that may be the fastest.

The region is built in, and so is whatever does not depend on earlier letters.
"""

from dataclasses import dataclass, field
from itertools import count
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray
from onnx import GraphProto, NodeProto, TensorProto, ValueInfoProto, helper, numpy_helper

from nonesuch.core.manifest import Sampling
from nonesuch.train.models import MARK, NameModel

Weights = dict[str, NDArray[np.float32]]
# ONNX's GRU operator, or its parts, with the large product in float32 or in int8.
Cell = Literal["fused", "float", "int8"]
CELLS: tuple[Cell, ...] = ("fused", "float", "int8")
LONGEST_NAME = 64
FLOAT, INT32, INT64 = TensorProto.FLOAT, TensorProto.INT32, TensorProto.INT64
_labels = (f"v{number}" for number in count())


def weights_of(model: NameModel, region: str, temperature: float, width: int = 0) -> Weights:
    """Padded with zeros to `width`, it costs what a wider GRU costs, and spells as before."""
    weights = {name: tensor.numpy() for name, tensor in model.state_dict().items()}
    own = model.config.width
    more = max(0, width - own)
    for name in ("input.weight", "input.bias", "hidden.weight", "hidden.bias"):
        gates = weights[name].reshape(3, own, -1)
        padded = np.pad(gates, [(0, 0), (0, more), (0, more * (name == "hidden.weight"))])
        weights[name] = padded.reshape(3 * (own + more), -1).squeeze()
    condition = weights["conditions.weight"][1 + model.config.regions.index(region)]
    return weights | {
        "x": weights["letters.weight"] + condition,
        "output.weight": np.pad(weights["output.weight"], [(0, 0), (0, more)]) / temperature,
        "output.bias": weights["output.bias"] / temperature,
    }


def reach_of(sampling: Sampling) -> float:
    """The pack's floor, as how far a letter's logit may lie below the highest."""
    return float(-np.log(sampling.floor or 1e-30) / sampling.temperature)


@dataclass
class Graph:
    nodes: list[NodeProto] = field(default_factory=list)
    constants: list[TensorProto] = field(default_factory=list)

    def constant(self, values: ArrayLike) -> str:
        self.constants.append(numpy_helper.from_array(np.asarray(values), next(_labels)))
        return self.constants[-1].name

    def several(self, results: int, operator: str, *inputs: Any, **attributes: Any) -> list[str]:
        """An input is a value's label, or an array."""
        sources = [each if isinstance(each, str) else self.constant(each) for each in inputs]
        outputs = [next(_labels) for _ in range(results)]
        self.nodes.append(helper.make_node(operator, sources, outputs, **attributes))
        return outputs

    def __call__(self, operator: str, *inputs: Any, **attributes: Any) -> str:
        return self.several(1, operator, *inputs, **attributes)[0]

    def finish(self, inputs: list[ValueInfoProto], outputs: list[ValueInfoProto]) -> GraphProto:
        return helper.make_graph(self.nodes, next(_labels), inputs, outputs, self.constants)


def port(label: str, kind: int, *shape: int | str) -> ValueInfoProto:
    return helper.make_tensor_value_info(label, kind, shape)


def step(op: Graph, weights: Weights, cell: Cell, letter: str, h: str) -> tuple[str, str]:
    """letter [1, batch], h [1, batch, width] → logits [1, batch, alphabet], the next h"""
    if cell == "fused":
        u, v, b, c = (
            np.concatenate([np.split(weights[name], 3)[gate] for gate in (1, 0, 2)])[None]
            for name in ("input.weight", "hidden.weight", "input.bias", "hidden.bias")
        )
        inputs = op("Gather", weights["x"], letter), u, v, np.hstack([b, c]), "", h
        _, h = op.several(2, "GRU", *inputs, hidden_size=v.shape[2], linear_before_reset=1)
    else:
        h = written_out(op, weights, cell, letter, h)
    return op("Add", op("MatMul", h, weights["output.weight"].T), weights["output.bias"]), h


def written_out(op: Graph, weights: Weights, cell: Cell, letter: str, h: str) -> str:
    v, c = weights["hidden.weight"].T, weights["hidden.bias"]
    width = len(v)
    if cell == "int8":
        scale = np.abs(v).max(axis=0).clip(1e-9) / 127
        whole, zero = (v / scale).round().astype(np.int8), np.zeros(3 * width, np.int8)
        from_h = op("DynamicQuantizeMatMul", h, whole, scale, zero, c, domain="com.microsoft")
    else:
        from_h = op("Add", op("MatMul", h, v), c)
    h_gates, h_new = op.several(2, "Split", from_h, [2 * width, width], axis=2)
    projected = weights["x"] @ weights["input.weight"].T + weights["input.bias"]
    x_gates, x_new = (op("Gather", part, letter) for part in np.hsplit(projected, [2 * width]))
    reset, update = op.several(2, "Split", op("Sigmoid", op("Add", x_gates, h_gates)), axis=2)
    candidate = op("Tanh", op("Add", x_new, op("Mul", reset, h_new)))
    return op("Add", candidate, op("Mul", update, op("Sub", h, candidate)))


def step_model(weights: Weights, cell: Cell) -> bytes:
    """One letter of a batch of names for each call. JavaScript draws the letters."""
    op, (size, width) = Graph(), weights["output.weight"].shape
    logits, h = step(op, weights, cell, "letter", "h")
    inputs = [port("letter", INT32, 1, "batch"), port("h", FLOAT, 1, "batch", width)]
    outputs = [port(logits, FLOAT, 1, "batch", size), port(h, FLOAT, 1, "batch", width)]
    return serialized(op.finish(inputs, outputs))


def name_model(weights: Weights, cell: Cell, sampling: Sampling) -> bytes:
    """A whole name for each call, which spares the way to JavaScript and back for each letter."""
    size, width = weights["output.weight"].shape
    mark = np.full((1, 1), MARK, np.int32)

    def draw(op: Graph, logits: str) -> str:
        row = op("Reshape", logits, [1, size])
        is_rare = op("Less", row, op("Sub", op("ReduceMax", row), np.float32(reach_of(sampling))))
        return op("Multinomial", op("Where", is_rare, np.float32(-np.inf), row))

    op = Graph()
    logits, h = step(op, weights, cell, "last", "before")
    letter = draw(op, logits)
    goes_on = op("Cast", letter, to=TensorProto.BOOL)  # the mark is 0
    body = op.finish(
        [
            port("turn", INT64),
            port("went_on", TensorProto.BOOL, 1, 1),
            port("last", INT32, 1, 1),
            port("before", FLOAT, 1, 1, width),
        ],
        [
            port(goes_on, TensorProto.BOOL, 1, 1),
            port(letter, INT32, 1, 1),
            port(h, FLOAT, 1, 1, width),
            port(op("Identity", letter), INT32, 1, 1),
        ],
    )
    # The first step is the same in every name, and is worked out as the model loads.
    op = Graph()
    blank = op.constant(np.zeros((1, 1, width), np.float32))
    logits, h = step(op, weights, "float", op.constant(mark), blank)
    first = draw(op, logits)
    *_, rest = op.several(3, "Loop", LONGEST_NAME, [[True]], first, h, body=body)
    letters = op("Concat", first, op("Reshape", rest, [1, -1]), axis=1)
    return serialized(op.finish([], [port(letters, INT32, 1, "length")]))


def serialized(graph: GraphProto) -> bytes:
    sets = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
    return bytes(helper.make_model(graph, opset_imports=sets, ir_version=8).SerializeToString())
