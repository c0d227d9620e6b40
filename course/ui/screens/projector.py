"""One question at a time, for a whole room to read."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Digits

from course.classroom.slides import Slides
from course.errors import UserError
from course.i18n import language, say, t
from course.labs.bpe import BpeLab
from course.quiz.drawn import Drawn, Option
from course.quiz.grading import explanation
from course.quiz.options import number_text
from course.study.presentation import Presentation
from course.text.display import piece_label
from course.tokens.installed import Shelf
from course.tokens.selection import Bench
from course.ui.dialogs import Menu
from course.ui.screens.base import CourseScreen
from course.ui.screens.lab import LabScreen
from course.ui.shell import Shell
from course.ui.widgets.feedback import Panel, led, solution_panel
from course.ui.widgets.keybar import KeyBar
from course.ui.widgets.label import Label
from course.ui.widgets.prose import ProseView
from course.ui.widgets.reading import Reading
from course.ui.widgets.titlebar import TitleBar

_MENU_WIDTH = 60


class _Choice(Horizontal):
    def __init__(self, index: int, option: Option, *, revealed: bool) -> None:
        mark, tone = (
            ("", "") if not revealed else ("✓", "right") if option.right else ("✗", "wrong")
        )
        badge = Label(f" {index + 1} ", classes="badge")
        super().__init__(badge, Label(mark, classes="mark"), ProseView(option.text), classes=tone)
        self.index = index

    async def on_click(self) -> None:
        await self.run_action(f"screen.discuss({self.index})")


class ProjectorScreen(CourseScreen):
    HELP_KEY = "present.help"
    AUTO_FOCUS = ""
    DEFAULT_CSS = """
    ProjectorScreen { align-horizontal: center; }
    ProjectorScreen > Reading { margin-top: 2; max-width: 90; }
    ProjectorScreen.-tall > Reading { margin-top: 4; }
    ProjectorScreen #ask { text-style: bold; }
    ProjectorScreen.-tall #ask { margin-bottom: 2; }
    ProjectorScreen _Choice { height: auto; }
    ProjectorScreen _Choice ProseView { width: 1fr; }
    ProjectorScreen .badge { width: 3; text-style: bold reverse; color: $primary; }
    ProjectorScreen .mark { width: 3; text-align: center; text-style: bold; }
    ProjectorScreen _Choice.right, ProjectorScreen .right .badge { color: $success; }
    ProjectorScreen _Choice.right ProseView { text-style: bold; }
    ProjectorScreen _Choice.wrong, ProjectorScreen .wrong .badge { color: $text-muted; }
    ProjectorScreen Digits { color: $success; text-align: center; }
    ProjectorScreen .subject { text-align: center; text-style: bold; color: $primary; }
    """
    BINDINGS = [
        Binding("space", "reveal", "present.key.reveal"),
        Binding("space", "next", "rounds.key.next"),
        Binding("enter,right,pagedown,n", "onward", show=False),
        Binding("left", "backward", "lesson.key.previous", show=False),
        Binding("pageup,b", "backward", show=False),
        Binding("1", "discuss(0)", "present.key.discuss", key_display="1-9"),
        *(Binding(str(n + 1), f"discuss({n})", show=False) for n in range(1, 9)),
        Binding("v", "vary", "rounds.key.variant"),
        Binding("c", "contents", "lesson.key.contents", show=False),
        Binding("a", "animate", "present.key.animate", show=False),
        Binding("d", "app.theme", "ui.key.theme", show=False),
        Binding("down", "scroll(1)", "ui.key.scroll", key_display="↑↓", show=False),
        Binding("up", "scroll(-1)", show=False),
        Binding("q", "app.quit", "ui.key.quit"),
    ]

    def __init__(self, slides: Slides, studio: BpeLab) -> None:
        super().__init__()
        self.slides, self.studio = slides, studio
        self.flow = Presentation.of_questions(slides)
        self._drawn: Drawn | None = None

    def compose(self) -> ComposeResult:
        yield TitleBar()
        yield Reading()
        yield KeyBar()

    def settle(self) -> None:
        self.call_later(self._show)

    async def _show(self) -> None:
        flow, title = self.flow, ""
        try:
            self._drawn = flow.slide.drawn
            title, parts = flow.slide.title, self._parts(self._drawn) if self._drawn else []
        except UserError as error:
            self._drawn, parts = None, [Label(say(error), classes="problem")]
        number = t("study.question_number", n=flow.index + 1, total=len(flow.slides))
        self.query_one(TitleBar).show(title, number)
        await self.query_one(Reading).replace(*parts)
        if self.flow.revealed:
            self.query_one(Reading).scroll_end(animate=False)
        self.refresh_bindings()

    def _parts(self, drawn: Drawn) -> list[Widget]:
        parts: list[Widget] = [ProseView(drawn.ask, id="ask")]
        rules = drawn.rules
        if rules.view == "cuts":
            letters = " ".join(piece_label(char.encode()) for char in drawn.subject)
            parts.append(Label(letters, classes="subject"))
        elif rules.picks:
            is_sorted = self.flow.revealed and rules.picks == "ordered"
            listed = drawn.right_options if is_sorted else drawn.options
            parts += [
                _Choice(drawn.options.index(o), o, revealed=self.flow.revealed) for o in listed
            ]
        if not self.flow.revealed:
            how = rules.task(drawn)
            return [*parts, *([Label(how, classes="muted")] if how else [])]
        if mistake := self.flow.mistake:
            lead = f"✗ {drawn.options.index(mistake) + 1}:"
            return [*parts, Panel(led(lead, mistake.why), "wrong")]
        if rules.view == "number":
            unit = drawn.unit if drawn.unit == "$" else ""
            figure = number_text(drawn.right_options[0].number, unit, language())
            parts.append(Digits(figure.replace("\u00a0", " ")))
        if not rules.picks:
            return [*parts, solution_panel(drawn)]
        return [*parts, Panel(explanation(drawn), "right")]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        drawn = self._drawn
        has_options = bool(drawn and drawn.rules.picks in ("one", "several"))
        return {
            "reveal": not self.flow.revealed,
            "next": self.flow.revealed and not self.flow.is_last,
            "backward": self.flow.revealed or self.flow.index > 0,
            "discuss": self.flow.revealed and has_options,
            "vary": bool(drawn and drawn.varies),
            "back": False,
        }.get(action, True)

    async def action_onward(self) -> None:
        self.flow.onward()
        await self._show()

    # One action under three names, since the footer calls Space by what it does next.
    action_reveal = action_next = action_onward

    async def action_backward(self) -> None:
        self.flow.backward()
        await self._show()

    async def action_discuss(self, index: int) -> None:
        self.flow.discuss(index)
        await self._show()

    async def action_vary(self) -> None:
        self.flow.vary()
        await self._show()

    def action_contents(self) -> None:
        async def chosen(index: int | None) -> None:
            if index is not None and self.flow.turn_to(index):
                await self._show()

        entries = {
            index: Content(f"{index + 1:>3}  {key}").truncate(_MENU_WIDTH, ellipsis=True)
            for index, key in enumerate(self.slides.keys)
        }
        self.app.push_screen(Menu(t("present.contents"), entries, self.flow.index), chosen)

    def action_animate(self) -> None:
        self.app.push_screen(LabScreen(self.studio, Bench(self.slides.course.shelf)))

    def action_scroll(self, rows: int) -> None:
        self.query_one(Reading).scroll_relative(y=3 * rows, animate=False)


class _StudioScreen(LabScreen):
    """The studio with nothing behind it to go back to."""

    BINDINGS = [Binding("q", "app.quit", "ui.key.quit")]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "back"


class ProjectorApp(Shell):
    """With no `slides`, only the studio."""

    def __init__(self, shelf: Shelf, slides: Slides | None, studio: BpeLab) -> None:
        super().__init__(shelf)
        self._first = (
            ProjectorScreen(slides, studio) if slides else _StudioScreen(studio, Bench(shelf))
        )

    def on_mount(self) -> None:
        self.push_screen(self._first)
