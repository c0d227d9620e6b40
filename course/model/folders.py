"""Reads the measurements of a model that is given as a folder, in the Hugging Face layout."""

import json
from pathlib import Path
from typing import Any

from course.errors import UserError
from course.model.catalog import Shape
from course.text.files import MEGABYTE, read_text
from course.tokens.sources import HUB_FILE

CONFIG_FILE = "config.json"
# What the forward pass computes. A setting that is left out has this value.
_SUPPORTED = {
    "model_type": "llama",
    "hidden_act": "silu",
    "attention_bias": False,
    "mlp_bias": False,
    "rope_interleaved": False,
    "rope_scaling": None,
    "rope_type": "default",
    "quantization_config": None,
}


def weight_files(folder: Path) -> list[Path]:
    """A large model comes in several files."""
    return sorted(folder.glob("[!.]*.safetensors"))


def read_shape(folder: Path) -> Shape:
    for name in (CONFIG_FILE, HUB_FILE):
        if not (folder / name).is_file():
            raise UserError("model.folder_lacks", path=folder, file=name)
    if not weight_files(folder):
        raise UserError("model.folder_lacks", path=folder, file="*.safetensors")
    path = folder / CONFIG_FILE
    try:
        config = json.loads(read_text(path, limit=MEGABYTE).text)
        # From version 5, transformers keeps the settings of the rotation in a block of their own.
        config |= config.get("rope_parameters") or {}
        for setting, supported in _SUPPORTED.items():
            if config.get(setting, supported) != supported:
                value = json.dumps(config[setting])[:60]
                raise UserError("model.other_kind", path=folder, setting=setting, value=value)
        return _shape(config)
    except KeyError as error:
        raise UserError("model.config_lacks", path=path, setting=error.args[0]) from error
    except (ValueError, TypeError, AttributeError, OverflowError, RecursionError) as error:
        raise UserError("model.bad_config", path=path) from error


def _shape(config: dict[str, Any]) -> Shape:
    def count(setting: str, default: int = 0) -> int:
        number = int((config.get(setting) or default) if default else config[setting])
        if number < 1:
            raise ValueError(setting)
        return number

    width, heads = count("hidden_size"), count("num_attention_heads")
    ends = config.get("eos_token_id")
    shape = Shape(
        layers=count("num_hidden_layers"),
        width=width,
        inner_width=count("intermediate_size"),
        heads=heads,
        key_heads=count("num_key_value_heads", heads),
        head_width=count("head_dim", width // heads),
        vocabulary=count("vocab_size"),
        positions=count("max_position_embeddings", 2_048),
        rope_base=float(count("rope_theta", 10_000)),
        epsilon=float(config.get("rms_norm_eps", 1e-6)),
        tied=bool(config.get("tie_word_embeddings", False)),
        end_ids=(ends,) if isinstance(ends, int) else tuple(map(int, ends or ())),
    )
    if shape.heads % shape.key_heads or shape.head_width % 2:
        raise ValueError(shape)
    return shape
