"""Counted files as a tree, heaviest first, with each folder's total."""

from collections.abc import Container, Iterator
from dataclasses import dataclass, field, replace

from course.budget.counting import Skipped, Tally
from course.labs.result_cache import Recent

# A project with no more files than this starts with its folders open.
_FEW_FILES = 40
MOST_IN_A_FOLDER = 300


@dataclass(eq=False)
class Node:
    """A file or a folder. A folder's `path` ends in a slash, and the root's is empty."""

    path: str
    name: str
    tokens: int = 0
    characters: int = 0
    # The counted files at or below it.
    files: list[str] = field(default_factory=list)
    children: dict[str, "Node"] = field(default_factory=dict)
    skipped: Skipped | None = None
    is_extracted: bool = False


_trees: Recent[Node] = Recent(2)


def tree_of(tally: Tally) -> Node:
    return _trees.get(None, lambda: _grown(tally), tally, is_quick=len(tally.files) <= _FEW_FILES)


def _grown(tally: Tally) -> Node:
    root = Node("", "")

    def branch(path: str) -> list[Node]:
        *folders, last = path.split("/")
        nodes = [root]
        for name in (*(f"{folder}/" for folder in folders), last):
            parent = nodes[-1]
            if name not in parent.children:
                parent.children[name] = Node(parent.path + name, name)
            nodes.append(parent.children[name])
        return nodes

    for file in tally.files:
        nodes = branch(file.path)
        nodes[-1].is_extracted = bool(file.extracted)
        for node in nodes:
            node.tokens += file.tokens
            node.characters += file.characters
            node.files.append(file.path)
    for skip in tally.skipped:
        branch(skip.path)[-1].skipped = skip
    return root


def is_open(node: Node, root: Node, toggled: Container[str]) -> bool:
    return node is root or (len(root.files) <= _FEW_FILES) != (node.path in toggled)


def listed(root: Node, toggled: Container[str]) -> Iterator[tuple[Node, int]]:
    """Each node on show, with its depth. What is alone in its folder stands for that folder."""
    pending = [(root, 0)]
    while pending:
        node, depth = pending.pop()
        while depth and len(node.children) == 1:
            (only,) = node.children.values()
            node = replace(only, name=node.name + only.name)
        yield node, depth
        if node.children and is_open(node, root, toggled):
            children = sorted(node.children.values(), key=lambda child: -child.tokens)
            pending += ((child, depth + 1) for child in reversed(children[:MOST_IN_A_FOLDER]))
