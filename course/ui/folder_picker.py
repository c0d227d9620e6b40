"""Picks files and folders from the learner's disk."""

import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.geometry import Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip

from course.errors import UserError, os_cause
from course.i18n import say, t
from course.keys import Key
from course.paths import working_folder
from course.text.display import visible
from course.ui.dialogs import Dialog, Prompt
from course.ui.widgets.label import Label
from course.ui.widgets.status_line import StatusLine

_MOST_INDENT = 12
# The pointer and the tick box, which a click ticks.
_BOX_CELLS = len("▶[x] ")


@dataclass(frozen=True, slots=True)
class DiskEntry:
    path: Path
    depth: int = 0
    is_folder: bool = False
    # The first row, which leads to the folder above.
    is_way_up: bool = False


class DiskTree(ScrollView, can_focus=True):
    """It draws only its visible rows, so a folder may hold any number of files."""

    ALLOW_SELECT = False
    DEFAULT_CSS = "DiskTree { height: 1fr; overflow-x: hidden; scrollbar-gutter: stable; }"
    BINDINGS = [
        Binding("space", "tick", "budget.key.tick"),
        Binding("right", "fold(True)", "budget.key.fold", key_display="←→"),
        Binding("left", "fold(False)", show=False),
        Binding("down", "move(1)", "ui.key.choose", key_display="↑↓", show=False),
        Binding("up", "move(-1)", show=False),
        Binding("home", "go(0)", show=False),
        Binding("end", "go(-1)", show=False),
    ]

    class Moved(Message):
        """The cursor or the ticks have changed."""

    def __init__(self, root: Path) -> None:
        super().__init__()
        self.root = root
        self.ticked: set[Path] = set()
        self._entries: list[DiskEntry] = []
        self._cursor = 0
        # What each open folder holds, and whether that is a folder.
        self._open: dict[Path, list[tuple[Path, bool]]] = {}

    @property
    def current(self) -> DiskEntry:
        return self._entries[self._cursor]

    def on_mount(self) -> None:
        self._climb_to(self.root)

    def _climb_to(self, root: Path) -> None:
        self.root = root
        self._read_folder(root)
        self._list_entries()
        self.action_go(int(root.parent != root))

    def _read_folder(self, folder: Path) -> None:
        try:
            with os.scandir(folder) as listing:
                entries = [(Path(entry.path), os.path.isdir(entry)) for entry in listing]  # noqa: PTH112
        except OSError as error:
            problem = UserError("files.unreadable", path=folder, cause=os_cause(error))
            self.notify(say(problem), severity="warning", markup=False)
            return
        entries.sort(key=lambda e: (e[0].name.startswith("."), not e[1], e[0].name.casefold()))
        self._open[folder] = entries

    def _list_entries(self) -> None:
        up = [DiskEntry(self.root.parent, is_way_up=True)] if self.root.parent != self.root else []
        self._entries = [*up, *self._entries_from(self.root, 0, is_folder=True)]
        self.virtual_size = Size(0, len(self._entries))
        self.refresh()

    def _entries_from(self, path: Path, depth: int, is_folder: bool) -> Iterator[DiskEntry]:
        yield DiskEntry(path, depth, is_folder)
        for child, child_is_folder in self._open.get(path, ()):
            yield from self._entries_from(child, depth + 1, child_is_folder)

    def render_line(self, y: int) -> Strip:
        index = y + self.scroll_offset.y
        if index >= len(self._entries):
            return Strip.blank(self.size.width, self.rich_style)
        entry, is_current = self._entries[index], index == self._cursor
        box = ("[x]", "bold $success") if entry.path in self.ticked else ("[ ]", "$text-muted")
        name = f"  {entry.path.name}"
        if entry.is_way_up:
            box, name = ("   ", ""), f"  {t('budget.pick.up')}"
        elif entry.is_folder:
            mark = "▾" if entry.path in self._open else "▸"
            name = f"{mark} {entry.path.name or entry.path.anchor.rstrip('/')}/"
        indent = " " * min(2 * entry.depth, _MOST_INDENT)
        pointer = ("▶" if is_current else " ", "$accent")
        line = Content.assemble(pointer, box, " ", indent, visible(name))
        line = line.truncate(self.scrollable_content_region.width, ellipsis=True, pad=True)
        line = line.stylize_before("bold on $panel") if is_current else line
        strip = Strip(line.render_segments(self.visual_style, end=""))
        return strip.adjust_cell_length(self.size.width, self.rich_style)

    def action_go(self, index: int) -> None:
        self._cursor = index % len(self._entries)
        self.scroll_to_region(Region(0, self._cursor, 1, 1), animate=False)
        self.refresh()
        self.post_message(self.Moved())

    def action_move(self, step: int) -> None:
        self.action_go(max(min(self._cursor + step, len(self._entries) - 1), 0))

    def action_tick(self) -> None:
        if not self.current.is_way_up:
            self.ticked ^= {self.current.path}
            self.action_go(self._cursor)

    def action_fold(self, unfold: bool) -> None:
        entry = self.current
        if entry.is_way_up or (entry.path == self.root and not unfold):
            self._climb_to(self.root.parent)
        elif entry.is_folder and (entry.path in self._open) != unfold:
            if self._open.pop(entry.path, None) is None:
                self._read_folder(entry.path)
            self._list_entries()
        elif not unfold:
            self.action_go([other.path for other in self._entries].index(entry.path.parent))

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        if offset is not None and (index := offset.y + self.scroll_offset.y) < len(self._entries):
            self.action_go(index)
            if offset.x < _BOX_CELLS:
                self.action_tick()
            else:
                self.action_fold(self.current.path not in self._open)


class Picker(Dialog[tuple[Path, ...]]):
    DEFAULT_CSS = """
    Picker > Vertical { height: 85%; }
    Picker #choice { color: $accent; }
    """
    BINDINGS = [
        Binding("enter", "accept", "budget.key.count", priority=True),
        Binding(Key.EDIT, "type", "budget.key.type"),
    ]

    def __init__(self, start: Path | None, read: Callable[[str], tuple[Path, ...]]) -> None:
        super().__init__(t("budget.pick.heading"))
        self._read = read
        self._tree, self._choice = DiskTree(start or working_folder()), StatusLine(id="choice")

    def compose_body(self) -> ComposeResult:
        yield from (self._tree, self._choice)
        yield Label(t("budget.pick.private"), classes="muted")

    def on_disk_tree_moved(self) -> None:
        tree = self._tree
        if tree.current.is_way_up:
            self._choice.show("")
        elif tree.ticked:
            self._choice.show(t("budget.pick.ticked", n=len(tree.ticked)))
        else:
            self._choice.show(t("budget.pick.will_count", name=tree.current.path))

    def action_accept(self) -> None:
        tree = self._tree
        if tree.current.is_way_up:
            tree.action_fold(True)
        else:
            self.answer(tuple(sorted(tree.ticked or {tree.current.path})))

    def action_type(self) -> None:
        prompt = Prompt(t("budget.field.project"), self._read, placeholder=t("ui.path_hint"))
        prompt.ask(self, lambda paths: self.call_later(self.answer, paths))
