"""The workshop: the learner edits their file elsewhere, and each save is checked here."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content

from course.errors import UserError
from course.i18n import say, t
from course.keys import Key
from course.study.destination import Destination
from course.study.study import WORKSHOP, Study
from course.ui.jobs import start_job
from course.ui.labs.base import OpenLab
from course.ui.screens.study import StudyScreen
from course.ui.widgets.keybar import KeyBar
from course.ui.widgets.label import Label
from course.ui.widgets.reading import Reading
from course.ui.widgets.titlebar import TitleBar
from course.workshop.feedback import Chips, FeedbackRow, Line, styled, styled_steps
from course.workshop.session import POLL_SECONDS, Session
from course.workshop.steps import STEPS


class WorkshopScreen(StudyScreen):
    HELP_KEY = "workshop.help"
    DEFAULT_CSS = """
    WorkshopScreen #steps { margin: 1 0 0 2; max-width: 100; }
    WorkshopScreen #file { margin: 0 0 1 2; max-width: 100; color: $text-muted; }
    WorkshopScreen Reading > .title { text-style: bold; color: $accent; }
    WorkshopScreen Reading > .code { padding-left: 2; color: $primary; }
    WorkshopScreen Reading > .mistake { border-left: outer $warning; padding-left: 1; }
    WorkshopScreen Reading > .aside { border-left: outer $primary; padding-left: 1; }
    WorkshopScreen Reading > .joined { margin-bottom: 0; }
    """
    BINDINGS = [
        Binding("enter", "play", "workshop.key.play"),
        Binding("right", "finish", "workshop.key.finish"),
        Binding(Key.HINT, "hint", "workshop.key.hint"),
        Binding(Key.RUN, "check", "workshop.key.check"),
    ]

    def __init__(self, study: Study, session: Session) -> None:
        super().__init__(study)
        self._session = session
        self._is_checking = False
        self._problem: UserError | None = None

    def compose(self) -> ComposeResult:
        yield TitleBar()
        yield Label(id="steps")
        yield Label(id="file")
        yield Reading()
        yield KeyBar()

    def on_mount(self) -> None:
        self.set_interval(POLL_SECONDS, self._check_if_saved)
        self.action_check()

    def settle(self) -> None:
        self.call_later(self._draw)

    def _check_if_saved(self) -> None:
        if self.is_active and not self._is_checking and self._session.has_changed():
            self.action_check()

    def action_check(self) -> None:
        if not self._is_checking:
            self._is_checking = True
            self._draw_head()
            start_job(self, lambda job: self._session.check(), self._checked, self._checked)

    async def _checked(self, result: object) -> None:
        self._is_checking = False
        self._problem = result if isinstance(result, UserError) else None
        if self._session.merges:
            self.study.mark(WORKSHOP, "", "finished")
        await self._draw()

    def action_finish(self) -> None:
        self.go(Destination("ending", WORKSHOP), instead=True)

    async def action_hint(self) -> None:
        self._session.take_hint()
        await self._draw()
        self.query_one(Reading).scroll_end(animate=False)

    def action_play(self) -> None:
        self.post_message(OpenLab(self._session.studio()))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("play", "finish"):
            return bool(self._session.merges)
        return action != "hint" or bool(self._session.hints())

    def _draw_head(self) -> None:
        outcome = self._session.outcome
        status = f"{sum(map(outcome.passed, STEPS)) if outcome else 0}/{len(STEPS)}"
        self.query_one(TitleBar).show(
            t("workshop.title"), t("workshop.checking") if self._is_checking else status
        )
        self.query_one("#steps", Label).update(Content.assemble(*styled_steps(outcome, "$success")))
        self.query_one("#file", Label).update(t("workshop.edit", path=self._session.folder.file))

    async def _draw(self) -> None:
        self._draw_head()
        rows = [Line(say(self._problem), "mistake")] if self._problem else self._session.rows()
        labels = [_label(row) for row in rows]
        for label, row, following in zip(labels, rows, rows[1:], strict=False):
            label.set_class(_belong_together(row, following), "joined")
        await self.query_one(Reading).replace(*labels)
        self.refresh_bindings()


def _belong_together(row: FeedbackRow, following: FeedbackRow) -> bool:
    if isinstance(following, Chips):
        return isinstance(row, Chips)
    return following.role == "code" and isinstance(row, Line)


def _label(row: FeedbackRow) -> Label:
    if isinstance(row, Chips):
        return Label(Content.assemble(*styled(row)))
    return Label(row.text, classes=row.role)
