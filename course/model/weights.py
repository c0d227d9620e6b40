"""Reads a model's weights from its files, as the float32 arrays that the forward pass takes."""

import re
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

import ml_dtypes  # noqa: F401 - teaches numpy bfloat16, in which the weights are published
import numpy as np
from safetensors import SafetensorError, safe_open

from course.errors import UserError, os_cause
from course.model.catalog import Shape
from course.model.stopping import checkpoint
from course.model.transformer import Array, Layer, Weights

_EMBEDDINGS = "model.embed_tokens"


def load_embeddings(files: Sequence[Path], shape: Shape) -> Array:
    """Only the table: neighbours and maps need a fifth of the memory that writing does."""
    _check_memory(4 * shape.vocabulary * shape.width)
    with _opened(files) as tensors:
        return tensors.stacked(shape.width, {_EMBEDDINGS: shape.vocabulary})


def load_weights(files: Sequence[Path], shape: Shape, embeddings: Array) -> Weights:
    _check_memory(shape.memory - embeddings.nbytes)
    with _opened(files) as tensors:
        output = embeddings
        if not shape.tied:
            output = tensors.stacked(shape.width, {"lm_head": shape.vocabulary})
        layers = [_layer(tensors, f"model.layers.{n}", shape) for n in range(shape.layers)]
        return Weights(shape, embeddings, layers, tensors.vector("model.norm", shape.width), output)


def _layer(tensors: "_Tensors", prefix: str, shape: Shape) -> Layer:
    def stacked(columns: int, block: str, **rows: int) -> Array:
        return tensors.stacked(columns, {f"{prefix}.{block}.{k}_proj": n for k, n in rows.items()})

    width, inner = shape.width, shape.inner_width
    queries, keys = shape.heads * shape.head_width, shape.key_heads * shape.head_width
    return Layer(
        attention_scale=tensors.vector(f"{prefix}.input_layernorm", width),
        query_key_value=stacked(width, "self_attn", q=queries, k=keys, v=keys),
        attention_out=stacked(queries, "self_attn", o=width),
        feed_scale=tensors.vector(f"{prefix}.post_attention_layernorm", width),
        gate_and_up=stacked(width, "mlp", gate=inner, up=inner),
        down=stacked(inner, "mlp", down=width),
    )


class _Tensors:
    def __init__(self, folder: Path, file_of: dict[str, Any]) -> None:
        self._folder, self._file_of = folder, file_of

    def vector(self, name: str, length: int) -> Array:
        return self._read(name, (length,)).astype(np.float32)

    def stacked(self, columns: int, rows: dict[str, int]) -> Array:
        """Matrices that multiply the same vector, as one: a large product is quicker than three."""
        parts = [self._read(name, (count, columns)) for name, count in rows.items()]
        return np.concatenate(parts, dtype=np.float32, casting="unsafe")

    def _read(self, name: str, size: tuple[int, ...]) -> Array:
        checkpoint()
        name += ".weight"
        file = self._file_of.get(name)
        found = file and file.get_slice(name)
        is_float = found and found.get_dtype() in ("BF16", "F16", "F32")
        if not (file and found and is_float) or tuple(found.get_shape()) != size:
            raise UserError("model.wrong_weights", path=self._folder, tensor=name)
        tensor: Array = file.get_tensor(name)
        return tensor


@contextmanager
def _opened(files: Sequence[Path]) -> Iterator[_Tensors]:
    with ExitStack() as stack:
        file_of: dict[str, Any] = {}
        try:
            for path in files:
                # Mapping the file instead would count all of it as memory in use.
                file = stack.enter_context(safe_open(path, "numpy", backend="pread"))
                file_of |= dict.fromkeys(file.keys(), file)
            yield _Tensors(path.parent, file_of)
        except SafetensorError as error:
            raise UserError("model.cut_file", path=path) from error
        except OSError as error:
            raise UserError("files.unreadable", path=path, cause=os_cause(error)) from error


def _check_memory(needed: int) -> None:
    """Linux promises memory that it lacks, and then ends the program. Others raise MemoryError."""
    with suppress(OSError):
        report = Path("/proc/meminfo").read_text(encoding="ascii")
        free = re.findall(r"^(?:MemAvailable|SwapFree): *(\d+) kB", report, re.MULTILINE)
        if len(free) == 2 and 1024 * sum(map(int, free)) < needed:
            raise MemoryError
