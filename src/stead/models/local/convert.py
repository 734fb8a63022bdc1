"""Turning a Llama-style model's safetensors into one quantised GGUF file, a tensor at a time."""

import json
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import gguf
import ml_dtypes  # noqa: F401  (teaches numpy bfloat16)
import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open

from stead.config.errors import SteadError

QUANTISATION = gguf.GGMLQuantizationType.Q8_0


def convert(source: Path, target: Path) -> None:
    try:
        _write(source, target)
    except (ValueError, KeyError, SafetensorError) as error:
        raise SteadError(f"The download in {source} is damaged ({error}). Delete it and try again.") from error
    with target.open("rb+") as written:
        os.fsync(written.fileno())


def _write(source: Path, target: Path) -> None:
    config, tokenizer = _read_json(source / "config.json"), _read_json(source / "tokenizer.json")
    if not _is_smollm(config, tokenizer):
        raise SteadError("Only SmolLM2 models are converted from safetensors. Name a repository of GGUF files.")
    writer = gguf.GGUFWriter(target, "llama")
    try:
        _add_shape(writer, config)
        _add_tokenizer(writer, tokenizer, source)
        for name, weight in _weights(source, config):
            kind = QUANTISATION if weight.ndim == 2 else gguf.GGMLQuantizationType.F32
            writer.add_tensor(name, gguf.quantize(weight, kind), raw_dtype=kind)
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_tensors_to_file()
    finally:
        writer.close()


def _read_json(path: Path) -> Any:
    return json.loads(path.read_text(encoding="utf-8"))


def _is_smollm(config: Any, tokenizer: Any) -> bool:
    """A GGUF file names its way of splitting text, and `smollm` is right only for this one."""
    splitters = (tokenizer.get("pre_tokenizer") or {}).get("pretokenizers", [])
    plain_llama = config.get("model_type") == "llama" and not config.get("rope_scaling")
    return plain_llama and [splitter["type"] for splitter in splitters] == ["Digits", "ByteLevel"]


def _add_shape(writer: gguf.GGUFWriter, config: Any) -> None:
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])


def _add_tokenizer(writer: gguf.GGUFWriter, tokenizer: Any, source: Path) -> None:
    vocabulary = tokenizer["model"]["vocab"]
    special = {token["id"] for token in tokenizer["added_tokens"]}
    kinds = gguf.TokenType
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(sorted(vocabulary, key=vocabulary.get))
    writer.add_token_types([kinds.CONTROL if i in special else kinds.NORMAL for i in range(len(vocabulary))])
    gguf.SpecialVocab(source, load_merges=True).add_to_gguf(writer, quiet=True)
    writer.add_add_bos_token(False)


def _weights(source: Path, config: Any) -> Iterator[tuple[str, NDArray[np.float32]]]:
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    with safe_open(source / "model.safetensors", "numpy") as stored:
        for name in stored.offset_keys():
            weight = stored.get_tensor(name).astype(np.float32)
            if "q_proj" in name:
                weight = _pair_rotary_halves(weight, config["num_attention_heads"])
            elif "k_proj" in name:
                weight = _pair_rotary_halves(weight, config["num_key_value_heads"])
            yield names.get_name(name, try_suffixes=(".weight",)) or name, weight


def _pair_rotary_halves(weight: NDArray[np.float32], heads: int) -> NDArray[np.float32]:
    """Transformers keeps each head's rotary halves apart; llama.cpp wants them paired."""
    return weight.reshape(heads, 2, -1, weight.shape[1]).swapaxes(1, 2).reshape(weight.shape)
