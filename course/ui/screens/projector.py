"""One page or question at a time, for a whole room to read."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container
from textual.content import Content
from textual.widget import Widget

from course.errors import UserError
from course.i18n import say, t
from course.keys import Key
from course.labs.bpe import BpeLab
from course.quiz.drawn import Drawn
from course.study.presentation import Presentation
from course.study.votes import Votes, hands_example, takes_hands
from course.tokens.installed import InstalledTokenizers
from course.tokens.selection import TokenizerChooser
from course.ui.dialogs import Menu, Prompt
from course.ui.labs.base import OpenLab
from course.ui.painting import one_paint
from course.ui.screens.base import CourseScreen
from course.ui.screens.lab import LabScreen
from course.ui.shell import Shell
from course.ui.widgets.activity import ActivityView
from course.ui.widgets.keybar import KeyBar
from course.ui.widgets.label import Label
from course.ui.widgets.slide import SlideView, slide_view
from course.ui.widgets.titlebar import TitleBar

_MENU_WIDTH = 60


class ProjectorScreen(CourseScreen):
    HELP_KEY = "present.help"
    AUTO_FOCUS = ""
    DEFAULT_CSS = """
    ProjectorScreen > #stage { align-horizontal: center; }
    ProjectorScreen ActivityView { max-width: 140; }
    """
    BINDINGS = [
        Binding("enter", "reveal", "present.key.reveal"),
        Binding("enter", "next", "rounds.key.next"),
        # A lab may take Enter and the arrows, but never the keys of a presenter's remote.
        Binding("pagedown", "past_lab", "rounds.key.next", priority=True),
        Binding("pagedown", "onward", show=False, priority=True),
        Binding("enter", "go_on", show=False),
        Binding("right,n", "onward", show=False),
        Binding("pageup", "backward", show=False, priority=True),
        Binding("left", "backward", "lesson.key.previous", show=False),
        Binding(Key.PREVIOUS_PAGE, "backward", show=False),
        Binding(Key.EDIT, "hands", "present.key.hands"),
        Binding("1", "discuss(0)", "present.key.discuss", key_display="1-9"),
        *(Binding(str(n + 1), f"discuss({n})", show=False) for n in range(1, 9)),
        Binding(Key.NEXT_EXAMPLE, "vary", "rounds.key.variant"),
        Binding(Key.CONTENTS, "contents", "lesson.key.contents", show=False),
        Binding(Key.ANIMATE, "animate", "present.key.animate", show=False),
        Binding("down", "scroll(1)", "ui.key.scroll", key_display="↑↓", show=False),
        Binding("up", "scroll(-1)", show=False),
        Binding(Key.QUIT, "app.quit", "ui.key.quit"),
    ]

    def __init__(self, flow: Presentation, studio: BpeLab) -> None:
        super().__init__()
        self.flow, self.studio = flow, studio
        self._drawn: Drawn | None = None
        self._view: Widget | None = None

    @property
    def activity(self) -> ActivityView | None:
        return self._view if isinstance(self._view, ActivityView) else None

    def help_keys(self) -> list[str]:
        lab = self.activity and self.activity.attempt.lab
        return [self.HELP_KEY, *([f"{lab.kind}.help"] if lab else [])]

    def compose(self) -> ComposeResult:
        self._view = None
        yield TitleBar()
        yield Container(id="stage")
        yield KeyBar(rows=2)

    def settle(self) -> None:
        # Not in the app's task, which handles keys: a lab's focus goes through it.
        self.call_later(self._show)

    async def _show(self) -> None:
        async with one_paint(self):
            self.set_focus(None)
            flow, title, stage = self.flow, "", self.query_one("#stage")
            try:
                self._drawn, title, view = flow.slide.drawn, flow.slide.title, slide_view(flow)
            except UserError as error:
                self._drawn, view = None, SlideView(Label(say(error), classes="problem"))
            self.query_one(TitleBar).show(title, flow.place)
            self._view = None
            await stage.remove_children()
            await stage.mount(view)
            self._view = view
            if isinstance(view, ActivityView):
                view.take_focus()
            elif flow.revealed:
                view.scroll_end(animate=False)
            self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        drawn, flow, lab = self._drawn, self.flow, self.activity
        is_hidden = drawn is not None and not flow.revealed
        return {
            "reveal": is_hidden,
            "next": not (is_hidden or flow.is_last or lab),
            "past_lab": bool(lab) and not flow.is_last,
            "backward": flow.revealed or flow.index > 0,
            "hands": takes_hands(drawn),
            "discuss": flow.revealed and takes_hands(drawn),
            "vary": bool(drawn and drawn.varies),
            "back": False,
        }.get(action, True)

    def action_onward(self) -> None:
        if self.flow.onward():
            self.settle()

    def action_go_on(self) -> None:
        if not self.activity or self.activity.lets_go_on():
            self.action_onward()

    on_activity_view_continued = action_onward
    # One action under several names, since the footer calls a key by what it does next.
    action_reveal = action_next = action_past_lab = action_onward

    def action_backward(self) -> None:
        self.flow.backward()
        self.settle()

    def action_discuss(self, index: int) -> None:
        self.flow.discuss(index)
        self.settle()

    def action_vary(self) -> None:
        self.flow.vary()
        self.settle()

    def action_hands(self) -> None:
        if drawn := self._drawn:
            heading = t("present.hands.ask", n=len(drawn.options))
            prompt = _HandsPrompt(heading, self.flow.count_hands, placeholder=hands_example(drawn))
            prompt.ask(self, lambda _: self.settle())

    def action_contents(self) -> None:
        def chosen(index: int) -> None:
            if self.flow.turn_to(index):
                self.settle()

        entries = {
            index: Content(entry).truncate(_MENU_WIDTH, ellipsis=True)
            for index, entry in enumerate(self.flow.contents())
        }
        Menu(t("present.contents"), entries, self.flow.index).ask(self, chosen)

    def action_animate(self) -> None:
        self.post_message(OpenLab(self.studio))

    def action_scroll(self, rows: int) -> None:
        if isinstance(self._view, SlideView):
            self._view.scroll_relative(y=3 * rows, animate=False)


class _HandsPrompt(Prompt[Votes]):
    """At the foot of the screen, so that the room can still read the options that it votes on."""

    DEFAULT_CSS = """
    _HandsPrompt { align: center bottom; background: transparent; }
    _HandsPrompt .heading { margin-bottom: 0; }
    """


class _StudioScreen(LabScreen):
    """The studio with nothing behind it to go back to."""

    BINDINGS = [Binding(Key.QUIT, "app.quit", "ui.key.quit")]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "back"


class ProjectorApp(Shell):
    """With no `show`, only the studio."""

    def __init__(
        self, installed: InstalledTokenizers, show: Presentation | None, studio: BpeLab
    ) -> None:
        super().__init__(installed)
        chooser = TokenizerChooser(installed)
        self._first = ProjectorScreen(show, studio) if show else _StudioScreen(studio, chooser)

    def on_mount(self) -> None:
        self.push_screen(self._first)
