"""A lesson's activity: what to do, and below it the lab to do it in."""

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.content import Content
from textual.message import Message
from textual.widget import Widget

from course.content.attempt import Attempt
from course.content.prose import Prose
from course.errors import UserError
from course.i18n import say, t
from course.keys import Key
from course.ui.jobs import start_job
from course.ui.labs.base import LabChanged, LabWidget, OpenLab
from course.ui.labs.widget_for import lab_widget
from course.ui.widgets.feedback import led
from course.ui.widgets.prose import ProseView
from course.ui.widgets.sizing import settled_size
from course.ui.widgets.status_line import StatusLine


class _Brief(Vertical):
    virtual_size = settled_size()


class ActivityView(Widget):
    """A hint, and then the reveal, take the text's place, so that the lab never moves."""

    virtual_size = settled_size()
    DEFAULT_CSS = """
    ActivityView { padding: 0 1; }
    ActivityView > #brief {
        height: auto; min-height: 7; max-height: 50%; overflow-y: auto;
        padding: 0 1; border-bottom: solid $panel;
    }
    ActivityView #task { text-style: bold; }
    """

    BINDINGS = [
        Binding("enter", "go_on", "lesson.key.go_on", priority=True),
        Binding(Key.HINT, "hint", "lesson.key.hint"),
        Binding(Key.SOLUTION, "solution", "lesson.key.solution"),
        Binding(Key.FULL_SCREEN, "full_screen", "lesson.key.full_screen", show=False),
    ]

    class Continued(Message):
        """The learner goes on from an activity that is solved."""

    class Met(Message):
        """The goal was met, and so progress was saved."""

    def __init__(self, attempt: Attempt, title: str, text: Prose) -> None:
        super().__init__()
        self.attempt = attempt
        self._title = title
        self._text = text
        self._task_text = attempt.task()
        # Why Enter did not go on. It stays until the learner's next move.
        self._not_met = ""

    def compose(self) -> ComposeResult:
        with _Brief(id="brief"):
            yield StatusLine(id="state")
            yield ProseView(id="before")
            yield ProseView(id="task")
            yield ProseView(id="after")
        yield self._lab_widget()

    def _lab_widget(self) -> Widget:
        widget = lab_widget(self.attempt.lab, self.attempt.chooser)
        widget.judge = self.attempt.judge
        return widget

    def on_mount(self) -> None:
        self._draw()
        if self.attempt.takes_text:
            # So that the first key typed does not wait for a vocabulary. Its lab reports errors.
            installed, name = self.attempt.chooser.installed, self.attempt.chooser.live_name
            start_job(self, lambda _: installed.load(name), lambda _: None, lambda _: None)

    def take_focus(self) -> None:
        self.query_one(LabWidget).focus_first()

    def _draw(self) -> None:
        attempt = self.attempt
        before, task, after = self._text, led("▶", self._task_text), Prose()
        state = Content.styled(f"◆ {t('lesson.your_turn')}", "$text-muted")
        try:
            if attempt.outcome:
                is_praised = attempt.meets_now and not attempt.solution_shown
                mark, style = ("✓", "bold $success") if is_praised else ("◇", "$text-muted")
                state = Content.styled(f"{mark} {attempt.outcome}", style)
            if self._not_met:
                before, after = Prose(), Prose.of(self._not_met)
            elif attempt.is_hinting:
                before, after = Prose(), led(f"{attempt.hint_label}:", attempt.hint())
            elif attempt.meets_now and (reveal := attempt.reveal(attempt.lab)):
                before, task = reveal, Prose()
        except UserError as error:
            after = Prose.of(say(error))
        title = (f"{self._title}   " if self._title else "", "bold $accent")
        onward = f" {t('ui.keyname.enter')}: {t('lesson.go_on')} ▶ " if attempt.is_solved else ""
        button = Content.styled(onward, "bold $block-cursor-foreground on $success")
        line = Content.assemble(title, state)
        if line.cell_length + button.cell_length + 2 > (self.size.width or 78) - 2:
            line = state
        self.query_one(StatusLine).show(line, button)
        for name, prose in (("before", before), ("task", task), ("after", after)):
            self.query_one(f"#{name}", ProseView).show(prose)

    def on_lab_changed(self, event: LabChanged) -> None:
        event.stop()
        attempt = self.attempt
        was_met, was_solved = attempt.meets_now, attempt.is_solved
        attempt.accept(event.lab, event.meets_goal)
        if was_met or attempt.meets_now or self._not_met:
            self._not_met = ""
            self._draw()
        if attempt.is_solved and not was_solved:
            self.refresh_bindings()
            self.post_message(self.Met())

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "go_on":  # Enter still sends what is waiting in a box.
            return self.attempt.is_solved and not getattr(self.screen.focused, "is_unsent", False)
        return action != "hint" or bool(self.attempt.activity.hints)

    def key_label(self, binding: Binding) -> str | None:
        return self.attempt.solution_label if binding.key == Key.SOLUTION else None

    def action_go_on(self) -> None:
        self.post_message(self.Continued())

    def on_click(self, event: events.Click) -> None:
        if isinstance(event.widget, StatusLine) and self.attempt.is_solved:
            self.action_go_on()

    def lets_go_on(self) -> bool:
        """Whether Enter may leave the page. If not, it says how to get help, or to skip."""
        if not self.attempt.is_solved:
            focused = self.screen.focused
            is_typing = focused and focused.check_consume_key(Key.HINT, Key.HINT)
            self._not_met = t("lesson.not_met_in_box" if is_typing else "lesson.not_met")
            self._draw()
        return self.attempt.is_solved

    def action_hint(self) -> None:
        self._not_met = ""
        self.attempt.take_hint()
        self._draw()

    async def action_solution(self) -> None:
        attempt, self._not_met = self.attempt, ""
        try:
            attempt.show_solution()
        except UserError as error:
            self.query_one(LabWidget).complain(error)
            return
        async with self.batch():
            await self.query_one(LabWidget).remove()
            await self.mount(self._lab_widget())
        self._draw()
        # Not in a box, where a second `s` would be text.
        self.query_one(LabWidget).focus()
        self.refresh_bindings()

    def action_full_screen(self) -> None:
        self.post_message(OpenLab(self.attempt.lab.on_its_own()))
