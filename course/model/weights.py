"""Reads a model's weights from its files, as the float32 arrays that the forward pass takes."""

import json
import math
import os
import re
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from contextvars import copy_context
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open

from course.errors import UserError, os_cause
from course.model.catalog import Shape
from course.model.transformer import Array, Layer, Weights
from course.slow_work import checkpoint

# numpy has no bfloat16, and ml_dtypes, which adds it, takes most of a second to import and holds
# up every thread meanwhile. A bfloat16 is the upper half of a float32, so it is read as bits.
_STORED_AS = {"BF16": "<u2", "F16": "<f2", "F32": "<f4"}
# Rows converted at once: few enough to stay in the processor's cache.
_ROWS = 192
_MOST_THREADS = 4


def load_embeddings(files: Sequence[Path], shape: Shape) -> Array:
    """Only the table: neighbours and maps need a fifth of the memory that writing does."""
    tensors = _Tensors(files, shape.vocabulary * shape.width)
    table = tensors.stacked(shape.width, {"model.embed_tokens": shape.vocabulary})
    tensors.fill()
    return table


def load_weights(files: Sequence[Path], shape: Shape, embeddings: Array) -> Weights:
    tensors = _Tensors(files, shape.parameters - embeddings.size)
    layers = [_layer(tensors, f"model.layers.{n}", shape) for n in range(shape.layers)]
    output = embeddings
    if not shape.tied:
        output = tensors.stacked(shape.width, {"lm_head": shape.vocabulary})
    tensors.fill()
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
    """Fills one block of memory, which the system hands over faster than a hundred small ones."""

    def __init__(self, files: Sequence[Path], numbers: int) -> None:
        self._folder = files[0].parent
        self._index = {name: place for path in files for name, place in _index_of(path).items()}
        _check_memory(4 * numbers)
        self._free = np.empty(numbers, np.float32)
        # Each has a tensor's name and size, a row of it, and the place for the rows from there on.
        self._unfilled: list[tuple[str, list[int], int, Array]] = []

    def vector(self, name: str, length: int) -> Array:
        return _widened(self._read(name, [length], 0, length))

    def stacked(self, columns: int, rows: dict[str, int]) -> Array:
        """Matrices that multiply the same vector, as one: a large product is quicker than three.

        It is laid out column by column, in which order BLAS multiplies it by a vector sooner. It is
        empty until `fill`.
        """
        size, top = columns * sum(rows.values()), 0
        matrix, self._free = self._free[:size].reshape(-1, columns, order="F"), self._free[size:]
        for name, count in rows.items():
            part, top = matrix[top : top + count], top + count
            for first in range(0, count, _ROWS):
                self._unfilled.append((name, [count, columns], first, part[first : first + _ROWS]))
        return matrix

    def fill(self) -> None:
        """Each core takes a stretch of the rows."""

        def fill_stretch(start: int) -> None:
            for name, size, first, place in self._unfilled[start : start + each]:
                place[:] = _widened(self._read(name, size, first, len(place)))

        cores = min(os.cpu_count() or 1, _MOST_THREADS)
        each = math.ceil(len(self._unfilled) / cores)
        with ThreadPoolExecutor(cores) as pool:
            # The copy of the context lets the caller stop these threads too.
            starts = range(0, len(self._unfilled), each)
            for done in [pool.submit(copy_context().run, fill_stretch, n) for n in starts]:
                done.result()

    def _read(self, name: str, size: list[int], first: int, rows: int) -> NDArray[Any]:
        checkpoint()
        path, start, kind, stored_size = self._index.get(f"{name}.weight", (None, 0, "", []))
        if path is None or kind not in _STORED_AS or stored_size != size:
            raise UserError("model.wrong_weights", path=self._folder, tensor=f"{name}.weight")
        row = math.prod(size[1:])
        start += first * row * np.dtype(_STORED_AS[kind]).itemsize
        try:
            numbers = np.fromfile(path, _STORED_AS[kind], rows * row, offset=start)
        except OSError as error:
            raise UserError("files.unreadable", path=path, cause=os_cause(error)) from error
        if len(numbers) < rows * row:
            raise UserError("model.cut_file", path=path)
        return numbers.reshape(rows, *size[1:])


def _widened(numbers: NDArray[Any]) -> Array:
    if numbers.dtype == _STORED_AS["BF16"]:
        bits: NDArray[np.uint32] = np.left_shift(numbers, 16, dtype=np.uint32)
        return bits.view(np.float32)
    return numbers.astype(np.float32)


def _index_of(path: Path) -> dict[str, tuple[Path, int, str, list[int]]]:
    """Where each tensor starts, with its type and size. The library checks the header first."""
    try:
        with path.open("rb") as file, safe_open(path, "numpy") as checked:
            length = int.from_bytes(file.read(8), "little")
            header = json.loads(file.read(length))
            entries = {name: header[name] for name in checked.offset_keys()}
    except SafetensorError as error:
        raise UserError("model.cut_file", path=path) from error
    except OSError as error:
        raise UserError("files.unreadable", path=path, cause=os_cause(error)) from error
    return {
        name: (path, 8 + length + entry["data_offsets"][0], entry["dtype"], entry["shape"])
        for name, entry in entries.items()
    }


def _check_memory(needed: int) -> None:
    """Linux promises memory that it lacks, and then ends the program. Others raise MemoryError."""
    with suppress(OSError):
        report = Path("/proc/meminfo").read_text(encoding="ascii")
        free = re.findall(r"^(?:MemAvailable|SwapFree): *(\d+) kB", report, re.MULTILINE)
        if len(free) == 2 and 1024 * sum(map(int, free)) < needed:
            raise MemoryError
