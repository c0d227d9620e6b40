"""A lesson, a page at a time."""

from contextlib import suppress

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container
from textual.content import Content
from textual.timer import Timer
from textual.widget import Widget

from course.content.lessons import Page
from course.errors import UserError
from course.i18n import has, say, t
from course.keys import Key
from course.labs.lab import Lab
from course.study.lesson_flow import LessonFlow
from course.ui.dialogs import Menu
from course.ui.labs.base import OpenLab
from course.ui.offscreen import draw_off_screen, move_off_screen, move_on_screen
from course.ui.painting import one_paint
from course.ui.screens.study import Saved, StudyScreen
from course.ui.widgets.activity import ActivityView
from course.ui.widgets.answers import Answered, AnswerWidget
from course.ui.widgets.keybar import KeyBar, key_name
from course.ui.widgets.label import Label
from course.ui.widgets.page import text_page
from course.ui.widgets.reading import Reading
from course.ui.widgets.titlebar import TitleBar

_MOST_DOTS = 12
_PAUSE_SECONDS = 0.4
_MARKS = {"solved": "✓", "activity": "◆", "": " "}


class LessonScreen(StudyScreen):
    HELP_KEY = "lesson.help"
    DEFAULT_CSS = """
    LessonScreen > #pages { align-horizontal: center; }
    LessonScreen.-tall > #pages { padding-top: 1; }
    LessonScreen.-tall.-wide > #pages { align-vertical: middle; }
    LessonScreen ActivityView { max-width: 140; }
    """
    BINDINGS = [
        Binding("enter", "go_on", "lesson.key.next"),
        Binding("right", "turn(1)", "lesson.key.next"),
        Binding("pagedown", "turn(1)", "lesson.key.next", priority=True),
        Binding(Key.NEXT_PAGE, "turn(1)", show=False),
        Binding("left", "turn(-1)", "lesson.key.previous"),
        Binding("pageup", "turn(-1)", "lesson.key.previous", priority=True),
        Binding(Key.PREVIOUS_PAGE, "turn(-1)", show=False),
        Binding(Key.SOLUTION, "solution", "lesson.key.solution"),
        Binding(Key.CONTENTS, "contents", "lesson.key.contents"),
    ]

    def __init__(self, flow: LessonFlow) -> None:
        super().__init__(flow.study)
        self.flow = flow
        self._view: Widget | None = None
        self._ahead: tuple[Page, Widget] | None = None
        self._pause: Timer | None = None

    @property
    def activity(self) -> ActivityView | None:
        return self._view if isinstance(self._view, ActivityView) else None

    @property
    def answer(self) -> AnswerWidget | None:
        """Of the guess on show, until it is made."""
        return next(iter(self._view.query(AnswerWidget)), None) if self._view else None

    def help_keys(self) -> list[str]:
        lab = self.flow.page.activity
        return [self.HELP_KEY, *([f"{lab.start.kind}.help"] if lab else [])]

    def compose(self) -> ComposeResult:
        self._view = self._ahead = None
        yield TitleBar()
        yield Container(id="pages")
        yield KeyBar(rows=2)

    def settle(self) -> None:
        self.call_later(self._show)

    async def _show(self) -> None:
        # Keys are handled in the app's task and messages in the screen's: this is also a lock.
        async with one_paint(self):
            self.set_focus(None)
            place = None
            try:
                page = self.flow.page
                self._draw_title()
                ready = self._ahead and self._ahead[0] is page and self._ahead[1]
                view = ready or await self._mount_off_screen(page)
                place = self.flow.index
            except UserError as error:
                view = Reading(Label(say(error), classes="problem"))
                await self.query_one("#pages").mount(view)
            self._view, self._ahead = view, None
            for other in self.query_one("#pages").children:
                other.display = other is view
            move_on_screen(view)
            if isinstance(view, ActivityView):
                view.take_focus()
            elif self.answer:
                self.answer.take_focus()
            self.refresh_bindings()
        if place is not None:  # After the paint, so that a slow disk never slows a page turn.
            self.call_after_refresh(self._save_place, place)
        if self._pause:
            self._pause.stop()
        self._pause = self.set_timer(_PAUSE_SECONDS, self._look_ahead)

    async def _mount_off_screen(self, page: Page) -> Widget:
        view: Widget
        if page.activity:
            view = ActivityView(self.flow.attempt(page), page.title or "", self.flow.text(page))
        else:
            view = text_page(self.flow, page)
        move_off_screen(view)
        await self.query_one("#pages").mount(view)
        return view

    async def _look_ahead(self) -> None:
        """While the learner reads, clears the pages behind and makes the next one."""
        async with self.batch():
            if not self.is_active:
                return
            pages = self.query_one("#pages")
            await pages.remove_children([old for old in pages.children if old is not self._view])
            self._ahead = None
            with suppress(UserError):  # It is shown if the learner turns to that page.
                for page in self.flow.pages[self.flow.index + 1 :][:1]:
                    self._ahead = (page, await self._mount_off_screen(page))
                    self._pause = self.set_timer(_PAUSE_SECONDS / 2, self._draw_ahead)

    def _draw_ahead(self) -> None:
        if self._ahead:
            draw_off_screen(self._ahead[1])

    def _draw_title(self) -> None:
        flow = self.flow
        number, total = flow.index + 1, len(flow.pages)
        status = Content.assemble(
            ("" if flow.page.activity else f"{flow.page_tokenizer_label}  ", "$text-muted"),
            ("●" * number if total <= _MOST_DOTS else "", "$primary"),
            ("○" * (total - number) if total <= _MOST_DOTS else "", "$text-muted"),
            f" {number}/{total}",
        )
        self.query_one(TitleBar).show(
            flow.heading, t("lesson.leads_back") if flow.leads_back else status
        )

    def _save_place(self, index: int) -> None:
        self.flow.save_place(index)
        self.post_message(Saved())

    async def on_answered(self, event: Answered) -> None:
        if (answer := self.answer) and event.source is answer:
            self.flow.make_guess(answer.drawn, event.response)
            await self._show()

    def on_open_lab(self, event: OpenLab) -> None:
        def start() -> Lab:
            activity = self.flow.page.activity
            return activity.start.on_its_own() if activity else event.lab

        event.start = start

    def holds_typing(self) -> bool:
        attempt = self.activity and self.activity.attempt
        return super().holds_typing() or bool(attempt and attempt.holds_own_text)

    def on_activity_view_continued(self) -> None:
        self.action_turn(1)

    def key_label(self, binding: Binding) -> tuple[str, str, bool] | None:
        """An activity's footer is for its task. The keys that turn pages are under `?`."""
        if not self.activity or binding.key == Key.CANCEL:
            return None
        label = t(binding.description) if has(binding.description) else ""
        return key_name(binding.key), label, False

    def on_activity_view_met(self) -> None:
        self.post_message(Saved())

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "turn":
            return parameters == (1,) or self.flow.index > 0
        return action != "solution" or self.answer is not None

    def action_turn(self, step: int) -> None:
        if self.flow.turn_to(self.flow.index + step):
            # Not here, in the app's task: a lab's focus goes through it, and would miss the paint.
            self.call_later(self._show)
        elif after := self.flow.after:
            self.go(after, instead=True)
        else:
            self.leave()

    def action_go_on(self) -> None:
        if not self.activity or self.activity.lets_go_on():
            self.action_turn(1)

    async def action_solution(self) -> None:
        if answer := self.answer:
            self.flow.make_guess(answer.drawn, None)
            await self._show()

    def action_contents(self) -> None:
        entries = {
            index: f"{_MARKS[page.state]} {page.title}"
            for index, page in enumerate(self.flow.contents())
        }
        if self.flow.quiz:
            entries[len(entries)] = f"  {t('study.round.quiz')}"

        def chosen(index: int | None) -> None:
            if self.flow.quiz and index == len(self.flow.pages):
                self.go(self.flow.quiz, instead=True)
            elif index is not None:
                self.action_turn(index - self.flow.index)

        self.app.push_screen(Menu(self.flow.title, entries, self.flow.index), chosen)
