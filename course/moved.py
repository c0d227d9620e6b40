"""Keeps every released import path working, wherever its code lives today."""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType
from typing import Any

# A released path, and its place today. A package takes along the modules that have no row.
# `module:name` is a function or class that left its module.
MOVED = {
    "course.content.activities": "course.labs",
    "course.content.activities.comparecells": "course.labs.compare_cells",
    "course.content.activities.context_desk": "course.labs.context_request",
    "course.content.activities.live": "course.labs.document_tokenizer",
    "course.content.activities.lookup": "course.labs.vocabulary_lookup",
    "course.content.activities.recent": "course.labs.result_cache",
    "course.content.controls": "course.labs.controls",
    "course.content.corpora": "course.labs.corpora",
    "course.content.lab": "course.labs.lab",
    "course.content.names": "course.content.identifiers",
    "course.content.naming": "course.labs.tokenizer_names",
    "course.content.passage": "course.labs.passage",
    "course.quiz.chance": "course.quiz.seeded_random",
    "course.study.handing": "course.study.handin_files",
    "course.study.keeping": "course.study.progress_files",
    "course.tokens.bench": "course.tokens.selection",
    "course.tokens.shelf": "course.tokens.installed",
}
_LOST_NAMES = {path.partition(":")[0] for path in MOVED if ":" in path}


def _current_name(released: str) -> str:
    package, _, last = released.rpartition(".")
    if released in MOVED or not package:
        return MOVED.get(released, released)
    return f"{_current_name(package)}.{last}"


def _lend_moved_names(module: ModuleType) -> None:
    def find(name: str) -> Any:
        if place := MOVED.get(f"{module.__name__}:{name}"):
            home, _, current = place.partition(":")
            return getattr(import_module(home), current)
        raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")

    vars(module)["__getattr__"] = find


class _AliasLoader(SourceFileLoader):
    """Gives the module itself and not a copy, so that its classes and state are shared."""

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(_current_name(module.__name__))


class _LendingLoader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        if self.path:  # A module that lost every name has no file left.
            super().exec_module(module)
        _lend_moved_names(module)


class MovedFinder:
    """An entry of `sys.meta_path`. It answers only for the paths in the table."""

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if not name.startswith("course."):
            return None
        if (current := _current_name(name)) != name:
            from importlib.util import find_spec

            return find_spec(current) and ModuleSpec(name, _AliasLoader(name, ""))
        if name not in _LOST_NAMES:
            return None
        spec = PathFinder.find_spec(name, path) or ModuleSpec(name, None)
        spec.loader = _LendingLoader(name, spec.origin or "")
        return spec
