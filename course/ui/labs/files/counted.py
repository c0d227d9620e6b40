"""The counted files as a tree, heaviest first, with each folder's total."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from textual.binding import Binding
from textual.content import Content
from textual.message import Message

from course.budget.counting import Skipped, Tally
from course.i18n import language, t
from course.text.numbers import format_number
from course.ui.labs.files.ticktree import ALL, NO_BOX, NONE, SOME, TickTree, TreeRow
from course.ui.labs.windowbar import COLOURS
from course.ui.widgets.bars import chart_bar

TOKENS_WIDTH, RATIO_WIDTH = 11, 6
_SHORTEST_BAR = 10


@dataclass(eq=False)
class Node:
    name: str
    is_open: bool | None = None
    tokens: int = 0
    characters: int = 0
    # The counted files at or below it.
    paths: list[str] = field(default_factory=list)
    children: dict[str, "Node"] = field(default_factory=dict)
    skipped: Skipped | None = None


def grow(name: str, tally: Tally, *, is_open: bool) -> Node:
    root = Node(name, is_open=True)

    def branch(path: str) -> list[Node]:
        *folders, last = path.split("/")
        nodes = [root]
        for folder in folders:
            children = nodes[-1].children
            if folder not in children:
                children[folder] = Node(f"{folder}/", is_open)
            nodes.append(children[folder])
        return [*nodes, nodes[-1].children.setdefault(last, Node(last))]

    for file in tally.files:
        for node in branch(file.path):
            node.tokens += file.tokens
            node.characters += file.characters
            node.paths.append(file.path)
        if file.extracted:
            branch(file.path)[-1].name += f" ({t('documents.mark')})"
    for skip in tally.skipped:
        branch(skip.path)[-1].skipped = skip
    return root


class CountedTree(TickTree[Node]):
    BINDINGS = [
        Binding("enter", "open", "budget.key.look"),
        # Unbound, these would turn a lesson's page under someone who is opening a folder.
        Binding("right", "fold(True)", "budget.key.fold", key_display="←→", show=False),
        Binding("left", "fold(False)", show=False),
    ]

    class Ticked(Message):
        def __init__(self, node: Node) -> None:
            super().__init__()
            self.node = node

    class Opened(Message):
        def __init__(self, node: Node) -> None:
            super().__init__()
            self.node = node

    def __init__(self, *, can_tick: bool) -> None:
        super().__init__()
        self._can_tick = can_tick
        self._root = Node("")
        self._sent: frozenset[str] = frozenset()

    def plant(self, root: Node, sent: frozenset[str]) -> None:
        if root is not self._root:
            self.action_go(0)
        self._root, self._sent = root, sent
        self.show(list(self._rows()))

    def _rows(self) -> Iterator[TreeRow[Node]]:
        pending = [(self._root, 0)]
        while pending:
            node, depth = pending.pop()
            yield TreeRow(node, node.name, max(depth - 1, 0), self._box(node), node.is_open)
            if node.is_open:
                children = sorted(node.children.values(), key=lambda child: -child.tokens)
                pending += ((child, depth + 1) for child in reversed(children))

    def _box(self, node: Node) -> str:
        if not node.paths:
            return NO_BOX
        if self._sent.isdisjoint(node.paths):
            return NONE
        return ALL if self._sent.issuperset(node.paths) else SOME

    def figures(self, row: TreeRow[Node]) -> str:
        node = row.key
        if node.skipped:
            return t("budget.skipped_mark").rjust(TOKENS_WIDTH).ljust(TOKENS_WIDTH + RATIO_WIDTH)
        tokens = format_number(node.tokens, language())
        ratio = format_number(node.characters / max(node.tokens, 1), language(), places=1)
        return tokens.rjust(TOKENS_WIDTH) + (ratio if node.tokens else "").rjust(RATIO_WIDTH)

    def bar(self, row: TreeRow[Node], width: int) -> Content:
        """Its share of the whole. An open folder has none, since its files show theirs."""
        if row.is_open or width < _SHORTEST_BAR:
            return Content()
        bar = chart_bar(row.key.tokens / (self._root.tokens or 1), width - 2)
        return Content.styled(
            f"  {bar}", "$text-muted" if row.box == NONE else COLOURS["documents"]
        )

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "tick" or self._can_tick

    def tick(self, row: TreeRow[Node]) -> None:
        if self._can_tick:
            self.post_message(self.Ticked(row.key))

    def open(self, row: TreeRow[Node]) -> None:
        if row.is_open is None:
            self.post_message(self.Opened(row.key))
        else:
            row.key.is_open = not row.is_open
            self.show(list(self._rows()))

    def action_fold(self, is_open: bool) -> None:
        if self.rows and self.current.is_open is (not is_open):
            self.open(self.current)

    def action_open(self) -> None:
        if self.rows:
            self.open(self.current)
