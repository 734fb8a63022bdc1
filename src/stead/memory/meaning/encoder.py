"""Running an embedding model or a reranker of the BERT or XLM-RoBERTa kind on the processor."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from safetensors import safe_open
from tokenizers import Tokenizer, Truncation

from stead.config.errors import BadInputError
from stead.memory.meaning.graph import Tensor, encoder_graph
from stead.models.local.hub import Repository

FILES = ("config.json", "tokenizer.json", "model.safetensors")
MOST_TOKENS = 160
KINDS = ("bert", "xlm-roberta")


class Encoder:
    def __init__(self, name: str, say: Callable[[str], None]) -> None:
        """`name` is a folder, or a repository on the Hugging Face hub."""
        folder = Path(name) if Path(name).is_dir() else Repository.parse(name).fetch(FILES, say)
        if missing := [file for file in FILES if not (folder / file).is_file()]:
            raise BadInputError(f"{folder} has no {missing[0]}.")
        config = json.loads((folder / "config.json").read_bytes())
        if config.get("model_type") not in KINDS:
            raise BadInputError(f"{name} is not a model of a kind that memory can run: {' or '.join(KINDS)}.")
        self._name = name
        self._weights: Any = safe_open(folder / "model.safetensors", "numpy")
        keys = self._weights.keys()  # type: ignore[no-untyped-call]
        self._names = {key.removeprefix("bert.").removeprefix("roberta."): key for key in keys}
        self._tokenizer = Tokenizer.from_file(folder / "tokenizer.json").compile()
        self._words, self._types = (self._tensor(f"embeddings.{of}_embeddings.weight") for of in ("word", "token_type"))
        unused = 0 if config["model_type"] == "bert" else config["pad_token_id"] + 1
        self._positions = self._tensor("embeddings.position_embeddings.weight")[unused:]
        shape = config["num_hidden_layers"], config["num_attention_heads"], config["layer_norm_eps"]
        self._session = _session(encoder_graph(self._tensor, *shape))

    def embed(self, text: str) -> Tensor:
        """The mean of the tokens' states, at length 1."""
        mean: Tensor = self._states(text).mean(axis=0)
        return mean / np.linalg.norm(mean)

    def relevance(self, query: str, text: str) -> float:
        """A logit."""
        is_bert = "classifier.weight" in self._names
        first, last = ("pooler.dense", "classifier") if is_bert else ("classifier.dense", "classifier.out_proj")
        return float(self._dense(np.tanh(self._dense(self._states((query, text))[0], first)), last)[0])

    def _states(self, text: str | tuple[str, str]) -> Tensor:
        encoded = self._tokenizer.encode(text, padding=None, truncation=Truncation(MOST_TOKENS))
        types = np.minimum(encoded.type_ids, len(self._types) - 1)
        tokens = self._words[encoded.ids] + self._types[types] + self._positions[: len(types)]
        states: Tensor = self._session.run(None, {"tokens": tokens[None]})[0][0]
        return states

    def _dense(self, value: Tensor, name: str) -> Tensor:
        return self._tensor(f"{name}.weight") @ value + self._tensor(f"{name}.bias")

    def _tensor(self, name: str) -> Tensor:
        if name not in self._names:
            raise BadInputError(f"{self._name} cannot be used for this: it has no weights {name}.")
        return np.asarray(self._weights.get_tensor(self._names[name]), np.float32)


def _session(graph: bytes) -> onnxruntime.InferenceSession:
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    return onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])
