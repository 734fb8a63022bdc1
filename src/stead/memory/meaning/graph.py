"""A BERT-style encoder's layers as an ONNX graph with 8-bit weights.

It is built from the publisher's safetensors, so neither PyTorch nor a converted copy is needed.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import NodeProto, TensorProto, helper, numpy_helper

Tensor = NDArray[np.float32]

LARGEST_WEIGHT = 63
"""Seven bits: with eight, the sums overflow on processors that have AVX2 and no VNNI."""


def encoder_graph(tensor: Callable[[str], Tensor], layers: int, heads: int, epsilon: float) -> bytes:
    """From `tokens`, the summed embeddings of one text, to the last layer's states."""
    graph = _Graph(tensor, epsilon)
    state = graph.normalised("tokens", "embeddings.LayerNorm")
    for layer in (f"encoder.layer.{number}" for number in range(layers)):
        asked = [graph.dense(state, f"{layer}.attention.self.{part}") for part in ("query", "key", "value")]
        attended = graph.node("MultiHeadAttention", *asked, domain="com.microsoft", num_heads=heads)
        state = graph.residual(attended, state, f"{layer}.attention.output")
        inner = graph.node("Gelu", graph.dense(state, f"{layer}.intermediate.dense"), domain="com.microsoft")
        state = graph.residual(inner, state, f"{layer}.output")
    return graph.finished(state)


class _Graph:
    def __init__(self, tensor: Callable[[str], Tensor], epsilon: float) -> None:
        self._tensor, self._epsilon = tensor, epsilon
        self._nodes: list[NodeProto] = []
        self._constants: list[TensorProto] = []

    def node(self, operator: str, *inputs: str, **attributes: Any) -> str:
        output = f"value{len(self._nodes)}"
        self._nodes.append(helper.make_node(operator, inputs, [output], **attributes))
        return output

    def dense(self, value: str, name: str) -> str:
        weight = self._tensor(f"{name}.weight").T
        scale = np.maximum(np.abs(weight).max(axis=0), 1e-9) / LARGEST_WEIGHT
        whole, bias = np.rint(weight / scale).astype(np.int8), self._tensor(f"{name}.bias")
        inputs = self._constant(whole), self._constant(scale), "", self._constant(bias)
        return self.node("DynamicQuantizeMatMul", value, *inputs, domain="com.microsoft")

    def normalised(self, value: str, name: str) -> str:
        weight, bias = (self._constant(self._tensor(f"{name}.{part}")) for part in ("weight", "bias"))
        return self.node("LayerNormalization", value, weight, bias, epsilon=self._epsilon)

    def residual(self, value: str, earlier: str, name: str) -> str:
        return self.normalised(self.node("Add", self.dense(value, f"{name}.dense"), earlier), f"{name}.LayerNorm")

    def finished(self, output: str) -> bytes:
        first, last = (
            helper.make_tensor_value_info(name, TensorProto.FLOAT, [1, "length", "width"])
            for name in ("tokens", output)
        )
        graph = helper.make_graph(self._nodes, "encoder", [first], [last], self._constants)
        versions = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
        return bytes(helper.make_model(graph, opset_imports=versions, ir_version=8).SerializeToString())

    def _constant(self, array: NDArray[Any]) -> str:
        self._constants.append(numpy_helper.from_array(array, f"constant{len(self._constants)}"))
        return self._constants[-1].name
