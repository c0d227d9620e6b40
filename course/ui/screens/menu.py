"""Draws a page of places to go: home, a menu, progress or an ending."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.content import Content
from textual.geometry import Size
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from course.errors import UserError
from course.i18n import say, t
from course.keys import Key
from course.study.destination import Destination
from course.study.menu_at import menu_at
from course.study.menu_page import MenuEntry, MenuPage
from course.study.study import Study
from course.ui.screens.study import StudyScreen
from course.ui.widgets.bars import bar
from course.ui.widgets.celebration import Celebration
from course.ui.widgets.keybar import KeyBar
from course.ui.widgets.label import Label
from course.ui.widgets.options import STATE_MARKS, Options, heading_option
from course.ui.widgets.titlebar import TitleBar

# Of a row, less its number and mark, on the smallest terminal.
_ROW_WIDTH = 68
_BAR_WIDTH = 24
# What a page needs besides its list: bars, margins, and the line about the entry.
_OTHER_ROWS = 6
_LEADING_ON = ("lesson", "path", "quiz", "assignment", "ending")


class _EntryOption(Option):
    def __init__(self, number: int, entry: MenuEntry, about: Content) -> None:
        self._number, self._row = f"{number:>2} ", _row(entry) + about
        super().__init__(self.drawn(is_pointed=False))

    def drawn(self, *, is_pointed: bool) -> Content:
        pointer = ("▶" if is_pointed else " ", "bold $primary")
        return Content.assemble(pointer, (self._number, "$text-muted"), self._row)


class MenuScreen(StudyScreen):
    HELP_KEY = "home.help"
    DEFAULT_CSS = """
    MenuScreen > Vertical { max-width: 84; padding: 1 1 0 2; }
    MenuScreen > Vertical.full { padding-top: 0; }
    MenuScreen.-tall.-wide > .page { max-width: 100; height: 40; max-height: 100%; }
    MenuScreen #head { margin-bottom: 1; }
    MenuScreen OptionList {
        height: 1fr; max-height: 100%; text-wrap: nowrap; text-overflow: ellipsis;
    }
    MenuScreen #about { height: 2; color: $text-muted; }
    """
    BINDINGS = [
        Binding("enter", "choose", "home.key.open", priority=True),
        Binding(Key.JUMP, "quiz", "home.key.quiz"),
        Binding(Key.PRACTISE, "practice", "home.key.practice", show=False),
        Binding(Key.WRITE, "summary", "home.key.summary"),
    ]

    def __init__(self, study: Study, destination: Destination) -> None:
        super().__init__(study)
        self.destination = destination
        self.page = MenuPage("", [])
        self._drawn_for = Size()
        # By row of the list.
        self._entries: dict[int, MenuEntry] = {}

    @property
    def current(self) -> MenuEntry | None:
        return (
            self._entries.get(self.query_one(OptionList).highlighted or 0)
            if self._entries
            else None
        )

    def compose(self) -> ComposeResult:
        self._entries = {}
        yield TitleBar()
        with Vertical(classes="page"):
            yield Celebration()
            yield Label(id="head")
            yield Options(compact=True)
            yield Label(id="about")
        yield KeyBar()

    def on_resize(self) -> None:
        if self._entries and self._drawn_for != self.app.size:
            self.call_later(self.settle)

    async def returned(self) -> None:
        self.settle()

    def settle(self) -> None:
        left_on, self._drawn_for = self.current, self.app.size
        try:
            self.page = page = menu_at(self.study, self.destination)
        except UserError as error:
            self.page = page = MenuPage("", [], say(error))
        head, listed = self._head(), self.query_one(Options)
        self.query_one(Celebration).show(page.celebrates)
        self.query_one("#head", Label).update(Content("\n").join(head))
        self.query_one("#head").display = bool(head)
        listed.set_options(self._options(rows_taken=len(head) + 2 * page.celebrates))
        rows = list(self._entries)
        listed.numbers = dict(enumerate(rows, start=1))
        listed.highlighted = rows[self._start_on(left_on)] if rows else None
        self.set_focus(listed)  # At once, so that the first frame has the cursor.
        self.draw_title()
        self._describe()

    def _start_on(self, left_on: MenuEntry | None) -> int:
        """The next step if the page has it, or else where the learner was."""
        places = [entry.destination for entry in self.page.entries]
        has_step = any(entry.state == "next" for entry in self.page.entries)
        if left_on and left_on.destination in places and not has_step:
            return places.index(left_on.destination)
        return self.page.first

    @property
    def _is_titled_on_page(self) -> bool:
        return self.destination.kind == "ending" or self.destination == Destination("menu")

    def draw_title(self) -> None:
        title = self.study.course.outline.title if self._is_titled_on_page else self.page.title
        self.query_one(TitleBar).show(title)

    def _head(self) -> list[Content]:
        page, lines = self.page, []
        if self._is_titled_on_page:
            lines.append(Content.styled(page.title, "bold $success" if page.can_do else "bold"))
        if page.lead:
            lines.append(Content(page.lead))
        if page.marks:
            lines += [Content(), Content.styled("   ".join(page.marks), "$success")]
        if page.can_do:
            lines += [Content(), *can_do_lines(page.can_do)]
        return lines

    def _options(self, rows_taken: int) -> list[Option]:
        """Blank lines part the groups if they fit, and a large screen describes every entry."""
        entries, options = self.page.entries, list[Option]()
        groups = {entry.group for entry in entries}
        spare = self.app.size.height - _OTHER_ROWS - rows_taken - len(entries) - len(groups - {""})
        self.query_one(Vertical).set_class(spare < 0, "full")
        is_large = self.has_class("-tall") and self.has_class("-wide")
        is_described = is_large and spare >= 2 * len(entries) + len(groups)
        self.query_one("#about").visible = not is_described
        self._entries = {}
        for number, entry in enumerate(entries, start=1):
            before = entries[number - 2] if number > 1 else None
            is_new_group = entry.group != (before.group if before else "")
            is_apart = before and (is_new_group or (before.state == "next" and not entry.group))
            if is_apart and spare >= len(groups):
                options.append(heading_option(""))
            if is_new_group and entry.group:
                options.append(heading_option(entry.group))
            self._entries[len(options)] = entry
            about = Content.styled(f"\n      {entry.about}", "not bold $text-muted")
            options.append(_EntryOption(number, entry, about if is_described else Content()))
        return options

    def _describe(self) -> None:
        listed = self.query_one(Options)
        for row, option in enumerate(listed.options):
            if isinstance(option, _EntryOption):
                prompt = option.drawn(is_pointed=row == listed.highlighted)
                if prompt != option.prompt:
                    listed.replace_option_prompt_at_index(row, prompt)
        self.query_one("#about", Label).update(self.current.about if self.current else "")
        self.refresh_bindings()

    def on_option_list_option_highlighted(self) -> None:
        self._describe()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if entry := self._entries.get(event.option_index):
            # An ending is left behind by the next step. After anything else, it is still there.
            is_over = self.destination.kind == "ending" and entry.destination.kind in _LEADING_ON
            self.go(entry.destination, instead=is_over)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("quiz", "practice"):
            return bool(self.current and self.current.quiz)
        return action != "summary" or (self._is_titled_on_page and bool(self.study.store.places()))

    def action_quiz(self) -> None:
        if self.current and self.current.quiz:
            self.go(self.current.quiz)

    def action_practice(self) -> None:
        if self.current and self.current.quiz:
            self.go(Destination("practice", self.current.quiz.name))

    def action_summary(self) -> None:
        self.go(Destination("summary"))


def can_do_lines(can_do: Sequence[str]) -> list[Content]:
    lines = (Content.assemble(("✓ ", "$success"), line) for line in can_do)
    return [Content.styled(t("ending.can_do"), "bold $accent"), *lines]


def _row(entry: MenuEntry) -> Content:
    mark, style = STATE_MARKS[entry.state]
    note = Content.styled(entry.note, style if entry.state else "$text-muted")
    if entry.percent is not None:
        figure = t("progress.percent", n=entry.percent)
        note = Content.assemble(bar(entry.percent, 100, _BAR_WIDTH), f"{figure:>6}")
    label = Content.styled(entry.label, style if entry.state == "next" else "")
    if entry.destination.kind == "menu":
        label += Content.styled(" ›", "$accent")
    label = label.truncate(_ROW_WIDTH - note.cell_length, ellipsis=True, pad=True)
    return Content.assemble((mark, style), " ", label, " ", note)
