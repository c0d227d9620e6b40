"""Keeps the app in step with a course folder that someone is editing.

Screens only ever see a course that has loaded whole. While a file is broken they keep the last
such course, under a list of the errors.
"""

from collections.abc import Awaitable, Callable
from typing import Any

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.content import Content
from textual.screen import ModalScreen, Screen

from course.check.watching import Watcher, load_whole
from course.content.course import Course
from course.errors import UserError
from course.i18n import say, t
from course.keys import Key
from course.quiz.variants import draw
from course.study.study import Study
from course.text.display import visible
from course.ui.dialogs import Dialog
from course.ui.screens.lab import LabScreen
from course.ui.screens.lesson import LessonScreen
from course.ui.screens.quiz import QuizScreen
from course.ui.screens.result import ResultScreen, ReviewScreen
from course.ui.shell import Shell
from course.ui.widgets.label import Label
from course.yamlfile.problems import Problem

POLL_SECONDS = 0.2


class ProblemsDialog(Dialog[None]):
    """It can be put away only if there is a `usable` course, as saved, to go on with."""

    DEFAULT_CSS = """
    ProblemsDialog > Vertical { width: 100; border: round $error; }
    ProblemsDialog .heading { color: $error; }
    ProblemsDialog VerticalScroll { height: auto; max-height: 58vh; }
    ProblemsDialog .muted { margin-top: 1; }
    """
    BINDINGS = [
        Binding("down", "scroll_down", "ui.key.scroll", key_display="↑↓"),
        Binding("escape", "cancel", "ui.key.close", priority=True),
        Binding(Key.QUIT, "app.quit", "ui.key.quit"),
    ]

    def __init__(self, course: Course, problems: list[Problem], *, usable: bool) -> None:
        super().__init__(t("authoring.to_mend", n=len(problems)))
        self._folder, self._problems, self._usable = course.folder, problems, usable

    def compose_body(self) -> ComposeResult:
        with VerticalScroll():
            yield Label(Content("\n\n").join(map(self._entry, self._problems)))
        yield Label(t("authoring.will_reload"), classes="muted")

    def _entry(self, problem: Problem) -> Content:
        name = visible(problem.origin.path.relative_to(self._folder).as_posix())
        kind = f" ({t('authoring.warning')})" if problem.warning else ""
        place = f"{name}:{problem.origin.line}{kind}\n"
        return Content.assemble((place, "bold $accent"), say(problem.what))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "cancel" or self._usable

    def action_scroll_down(self) -> None:
        self.query_one(VerticalScroll).scroll_down()


class Reloader:
    """If the course is broken from the start, `begin` is called once it has been mended."""

    def __init__(self, app: Shell, study: Study, begin: Callable[[], Awaitable[None]]) -> None:
        self._app, self._study, self._begin = app, study, begin
        self._watcher = Watcher(study.course)
        self._first_errors = load_whole(study.course)

    @property
    def is_waiting(self) -> bool:
        """Whether the course has never loaded."""
        return bool(self._first_errors)

    def start(self) -> None:
        if self.is_waiting:
            dialog = ProblemsDialog(self._study.course, self._first_errors, usable=False)
            self._app.push_screen(dialog)
        # In the app's own task, so that it never runs in the middle of a key's action.
        self._app.set_interval(POLL_SECONDS, lambda: self._app.call_later(self.poll))

    async def poll(self) -> None:
        if not self._watcher.has_changed():
            return
        edition = self._watcher.reread()
        if isinstance(self._app.screen, ProblemsDialog):
            await self._app.pop_screen()
        if edition.course and self.is_waiting:
            self._study.course, self._first_errors = edition.course, []
            await self._begin()
        elif edition.course:
            await self._replace(edition.course)
        if edition.problems:
            usable = edition.course is not None
            self._app.push_screen(
                ProblemsDialog(self._study.course, edition.problems, usable=usable)
            )
        else:
            self._app.clear_notifications()
            self._app.notify(t("authoring.reloaded"), markup=False, timeout=1.5)

    async def _replace(self, new: Course) -> None:
        app, study, old = self._app, self._study, self._study.course
        is_other = new.outline.id != old.outline.id
        screens = app.screen_stack[1:]
        lost = (i for i, s in enumerate(screens) if is_other or not _can_stay(s, study, new))
        for _ in screens[next(lost, len(screens)) :]:
            await app.pop_screen()
        study.course = new
        if is_other:  # Progress is filed under the course's id.
            study.switch_profile(study.profile)
        for screen in app.screen_stack:
            if isinstance(screen, QuizScreen):
                screen.sitting.drop_removed_questions()
        await app.rebuild()


def _can_stay(screen: Screen[Any], study: Study, new: Course) -> bool:
    """Whether what `screen` shows is still in the course."""
    if isinstance(screen, LessonScreen):
        return screen.flow.is_in(new)
    if isinstance(screen, QuizScreen):
        return any(map(new.question, screen.sitting.keys[screen.sitting.index :]))
    if isinstance(screen, ResultScreen | ReviewScreen):
        seed = screen.sitting.round.seed
        return all(_can_be_drawn(new, key, seed) for key in screen.sitting.keys)
    if isinstance(screen, LabScreen | ModalScreen):
        # A menu lists what was there when it opened.
        return isinstance(screen, LabScreen)
    old = study.course
    return {*old.lesson_ids} <= {*new.lesson_ids} and {*old.quiz_ids} <= {*new.quiz_ids}


def _can_be_drawn(course: Course, key: str, seed: int) -> bool:
    try:
        draw(course, key, seed)
    except UserError:
        return False
    return True
