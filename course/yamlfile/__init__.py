"""YAML files as dataclasses. Every problem is reported with its file, its line and a mend."""

from pathlib import Path
from typing import TypeVar

from course.yamlfile.builder import Builder, Invalid
from course.yamlfile.nodes import Keys, Node, read_nodes
from course.yamlfile.problems import FileProblems

T = TypeVar("T")


def read_yaml(path: Path, shape: type[T], builder: Builder | None = None, until: Keys = ()) -> T:
    """Raises FileProblems if anything is wrong. Reading stops at a top-level key in `until`."""
    builder = builder or Builder()
    return build_yaml(read_nodes(path, builder.problems, until), shape, builder)


def build_yaml(root: Node, shape: type[T], builder: Builder) -> T:
    builder.root = root
    try:
        built: T = builder.build(root, shape)
    except Invalid:
        raise FileProblems(builder.problems) from None
    if any(not problem.warning for problem in builder.problems):
        raise FileProblems(builder.problems)
    return built
