"""A lesson, a page at a time."""

from contextlib import suppress

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container
from textual.content import Content
from textual.timer import Timer
from textual.widget import Widget

from course.content.attempt import Attempt
from course.content.lessons import Lesson, Page
from course.content.prose import render
from course.content.scopes import scope_of, tokenizer_name
from course.errors import UserError
from course.i18n import say, t
from course.labs.tokenizer_names import tokenizer_label
from course.study.destination import Destination
from course.study.study import Study
from course.ui.backstage import bring_on, rehearse, send_backstage
from course.ui.dialogs import Menu
from course.ui.painting import one_paint
from course.ui.screens.study import Saved, StudyScreen
from course.ui.widgets.activity import ActivityView
from course.ui.widgets.answers import Answered, AnswerWidget
from course.ui.widgets.keybar import KeyBar
from course.ui.widgets.label import Label
from course.ui.widgets.page import Guesses, text_page
from course.ui.widgets.reading import Reading
from course.ui.widgets.titlebar import TitleBar

_MOST_DOTS = 12
_PAUSE_SECONDS = 0.4


class LessonScreen(StudyScreen):
    HELP_KEY = "lesson.help"
    DEFAULT_CSS = """
    LessonScreen > #pages { align-horizontal: center; }
    LessonScreen.-tall > #pages { padding-top: 1; }
    LessonScreen.-tall.-wide > #pages { align-vertical: middle; }
    LessonScreen ActivityView { max-width: 140; }
    """
    BINDINGS = [
        Binding("right", "turn(1)", "lesson.key.next"),
        Binding("pagedown", "turn(1)", "lesson.key.next", priority=True),
        Binding("enter,space,n", "turn(1)", show=False),
        Binding("left", "turn(-1)", "lesson.key.previous"),
        Binding("pageup", "turn(-1)", "lesson.key.previous", priority=True),
        Binding("b", "turn(-1)", show=False),
        Binding("h", "hint", "lesson.key.hint"),
        Binding("s", "solution", "lesson.key.solution"),
        Binding("c", "contents", "lesson.key.contents"),
        Binding("f", "full_screen", "lesson.key.full_screen", show=False),
    ]

    def __init__(self, study: Study, lesson_id: str, page_id: str = "") -> None:
        super().__init__(study)
        self.lesson_id = lesson_id
        index = self.lesson.page_index(page_id)
        self.index = study.resume_index(self.lesson) if index is None else index
        # By page id. They last while the lesson is open, so that going back loses nothing.
        self._guesses: Guesses = {}
        self._attempts: dict[str, Attempt] = {}
        self._seed = study.new_seed()
        self._view: Widget | None = None
        self._ahead: tuple[Page, Widget] | None = None
        self._pause: Timer | None = None

    @property
    def lesson(self) -> Lesson:
        return self.study.course.lesson(self.lesson_id)

    @property
    def page(self) -> Page:
        return self.lesson.pages[min(self.index, len(self.lesson.pages) - 1)]

    @property
    def activity(self) -> ActivityView | None:
        return self._view if isinstance(self._view, ActivityView) else None

    @property
    def answer(self) -> AnswerWidget | None:
        """Of the guess on show, until it is made."""
        return next(iter(self._view.query(AnswerWidget)), None) if self._view else None

    def help_keys(self) -> list[str]:
        lab = self.page.activity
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
                self.index = min(self.index, len(self.lesson.pages) - 1)
                self._draw_title(self.lesson)
                ready = self._ahead and self._ahead[0] is self.page and self._ahead[1]
                view = ready or await self._mount_backstage(self.page)
                place = (self.lesson, self.index)
            except UserError as error:
                view = Reading(Label(say(error), classes="problem"))
                await self.query_one("#pages").mount(view)
            self._view, self._ahead = view, None
            for other in self.query_one("#pages").children:
                other.display = other is view
            bring_on(view)
            if isinstance(view, ActivityView):
                view.take_focus()
            elif self.answer:
                self.answer.take_focus()
            self.refresh_bindings()
        if place:  # After the paint, so that a slow disk never slows a page turn.
            self.call_after_refresh(self._save_place, *place)
        if self._pause:
            self._pause.stop()
        self._pause = self.set_timer(_PAUSE_SECONDS, self._look_ahead)

    async def _mount_backstage(self, page: Page) -> Widget:
        course, lesson = self.study.course, self.lesson
        view: Widget
        if page.activity:
            text = render(page.text, scope_of(course, lesson))
            view = ActivityView(self._attempt(lesson, page), page.title or "", text)
        else:
            view = text_page(course, lesson, page, self._guesses, self._seed)
        send_backstage(view)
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
                for page in self.lesson.pages[self.index + 1 : self.index + 2]:
                    self._ahead = (page, await self._mount_backstage(page))
                    self._pause = self.set_timer(_PAUSE_SECONDS / 2, self._rehearse)

    def _rehearse(self) -> None:
        if self._ahead:
            rehearse(self._ahead[1])

    def _draw_title(self, lesson: Lesson) -> None:
        course, total = self.study.course, len(lesson.pages)
        name = "" if self.page.activity else tokenizer_label(tokenizer_name(course, lesson))
        status = Content.assemble(
            (f"{name}  " if name else "", "$text-muted"),
            ("●" * (self.index + 1) if total <= _MOST_DOTS else "", "$primary"),
            ("○" * (total - self.index - 1) if total <= _MOST_DOTS else "", "$text-muted"),
            f" {self.index + 1}/{total}",
        )
        number = course.lesson_ids.index(self.lesson_id) + 1
        self.query_one(TitleBar).show(f"{number} · {lesson.title}", status)

    def _attempt(self, lesson: Lesson, page: Page) -> Attempt:
        attempt = self._attempts.get(page.id)
        if attempt is None:
            attempt = Attempt(self.study.course, lesson, page)
        elif attempt.activity is not page.activity:
            attempt = attempt.reworded(self.study.course, lesson, page)
        self._attempts[page.id] = attempt
        return attempt

    def _save_place(self, lesson: Lesson, index: int) -> None:
        self.study.visit(lesson, index)
        self.post_message(Saved())

    async def on_answered(self, event: Answered) -> None:
        if (answer := self.answer) and event.source is answer:
            self._guesses.setdefault((self.page.id, answer.drawn.answer_key), event.response)
            await self._show()

    def on_activity_view_met(self, event: ActivityView.Met) -> None:
        page, shown = event.attempt.page, event.attempt.solution_shown
        self.study.mark(self.lesson_id, page.id, "shown" if shown else "solved")
        self.post_message(Saved())

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "turn":
            return parameters == (1,) or self.index > 0
        if action not in ("hint", "solution", "full_screen"):
            return True
        if view := self.activity:
            return action != "hint" or bool(view.attempt.activity.hints)
        return action == "solution" and self.answer is not None

    def action_turn(self, step: int) -> None:
        course = self.study.course
        if self.index + step < len(self.lesson.pages):
            self.index = max(self.index + step, 0)
            # Not here, in the app's task: a lab's focus goes through it, and would miss the paint.
            self.call_later(self._show)
        elif self.lesson_id in course.quiz_ids:
            self.go(Destination("quiz", self.lesson_id), instead=True)
        else:
            self.action_back()

    def action_hint(self) -> None:
        if view := self.activity:
            view.hint()

    async def action_solution(self) -> None:
        if view := self.activity:
            await view.solve()
        elif answer := self.answer:
            self._guesses.setdefault((self.page.id, answer.drawn.answer_key), None)
            await self._show()

    def action_full_screen(self) -> None:
        if view := self.activity:
            view.open_full_screen()

    def action_contents(self) -> None:
        lesson, solved = self.lesson, self.study.solved_pages(self.lesson_id)
        entries: dict[int, str] = {}
        for index, page in enumerate(lesson.pages):
            mark = "✓" if page.id in solved else "◆" if page.activity else " "
            entries[index] = f"{index + 1:>2} {mark} {page.title or page.id}"
        if self.lesson_id in self.study.course.quiz_ids:
            entries[len(entries)] = f"     {t('study.round.quiz')}"

        def chosen(index: int | None) -> None:
            if index is not None:
                self.action_turn(index - self.index)

        self.app.push_screen(Menu(lesson.title, entries, self.index), chosen)
