"""Turning Whisper's published weights into CTranslate2's format, without PyTorch."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from safetensors import safe_open
from tokenizers import Tokenizer


def convert(source: Path, target: Path) -> None:
    """Write the model in `source` to the folder `target`, with 8-bit weights."""
    config = json.loads((source / "config.json").read_bytes())
    spec = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    with safe_open(source / "model.safetensors", "numpy") as weights:
        _Filler(weights).fill(spec)
    generation = json.loads((source / "generation_config.json").read_bytes())
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.lang_ids = sorted(generation["lang_to_id"].values())
    spec.config.alignment_heads = generation["alignment_heads"]
    tokenizer = Tokenizer.from_file(str(source / "tokenizer.json"))
    numbers = range(config["vocab_size"])
    spec.register_vocabulary([tokenizer.id_to_token(n) or f"<|{n}|>" for n in numbers])
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(target))
    shutil.copyfile(source / "tokenizer.json", target / "tokenizer.json")


class _Filler:
    def __init__(self, weights: Any) -> None:
        self._weights = weights

    def fill(self, spec: Any) -> None:
        for side, part in (("encoder", spec.encoder), ("decoder", spec.decoder)):
            part.position_encodings.encodings = self._tensor(f"{side}.embed_positions.weight")
            self._norm(part.layer_norm, f"{side}.layer_norm")
            for number, layer in enumerate(part.layer):
                self._layer(layer, f"{side}.layers.{number}")
                if side == "decoder":
                    self._cross_attention(layer.attention, f"{side}.layers.{number}.encoder_attn")
        self._linear(spec.encoder.conv1, "encoder.conv1")
        self._linear(spec.encoder.conv2, "encoder.conv2")
        spec.decoder.embeddings.weight = self._tensor("decoder.embed_tokens.weight")
        spec.decoder.projection.weight = spec.decoder.embeddings.weight

    def _layer(self, layer: Any, name: str) -> None:
        attention = layer.self_attention
        self._linear(attention.linear[0], *(f"{name}.self_attn.{x}_proj" for x in "qkv"))
        self._linear(attention.linear[1], f"{name}.self_attn.out_proj")
        self._norm(attention.layer_norm, f"{name}.self_attn_layer_norm")
        self._linear(layer.ffn.linear_0, f"{name}.fc1")
        self._linear(layer.ffn.linear_1, f"{name}.fc2")
        self._norm(layer.ffn.layer_norm, f"{name}.final_layer_norm")

    def _cross_attention(self, attention: Any, name: str) -> None:
        self._linear(attention.linear[0], f"{name}.q_proj")
        self._linear(attention.linear[1], f"{name}.k_proj", f"{name}.v_proj")
        self._linear(attention.linear[2], f"{name}.out_proj")
        self._norm(attention.layer_norm, f"{name}_layer_norm")

    def _linear(self, spec: Any, *names: str) -> None:
        """Several projections are stacked into one. Whisper's keys have no bias."""
        weights = [self._tensor(f"{name}.weight") for name in names]
        biases = [
            np.zeros(len(weight), np.float32) if "k_proj" in name else self._tensor(f"{name}.bias")
            for name, weight in zip(names, weights, strict=True)
        ]
        spec.weight, spec.bias = np.concatenate(weights), np.concatenate(biases)

    def _norm(self, spec: Any, name: str) -> None:
        spec.gamma, spec.beta = self._tensor(f"{name}.weight"), self._tensor(f"{name}.bias")

    def _tensor(self, name: str) -> Any:
        return self._weights.get_tensor(f"model.{name}").astype(np.float32)
