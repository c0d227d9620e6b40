"""A class assignment: joining it, what is left of it, and handing it in."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from textual.app import App, ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from course.classroom.assignment import Assignment
from course.classroom.assignment_file import preset_names
from course.classroom.handin import HandIn
from course.classroom.students import student_name
from course.errors import UserError
from course.i18n import say, t
from course.keys import Key
from course.study.destination import Destination
from course.study.enrolled import Enrolment
from course.study.enrolment import enrol_new, enrolments, namesakes, new_student, reopen
from course.study.handin_files import hand_in, read_joinable, take_back
from course.study.homework import (
    Homework,
    Task,
    enrolment_in,
    homework_of,
    is_it_you_choices,
    whose_text,
)
from course.study.next_step import next_step
from course.study.study import Study
from course.text.display import visible
from course.ui.dialogs import Menu, Prompt
from course.ui.screens.study import Saved, StudyScreen
from course.ui.widgets.bars import bar
from course.ui.widgets.keybar import KeyBar
from course.ui.widgets.label import Label
from course.ui.widgets.options import STATE_MARKS, Options, heading_option
from course.ui.widgets.titlebar import TitleBar

_SEEN_MARK = ("◇", "$warning")
_KIND_WIDTH, _TITLE_WIDTH, _BAR_WIDTH = 13, 38, 24


class _Entry(Option):
    def __init__(self, label: Content, act: Callable[[], object], about: str) -> None:
        super().__init__(label)
        self.act, self.about = act, about


def _action(label: str, act: Callable[[], object], about: str) -> _Entry:
    return _Entry(Content.assemble(("› ", "$primary"), label), act, about)


class AssignmentScreen(StudyScreen):
    """With `joining`, it opens by asking who is there. `wanted` is an assignment's id."""

    HELP_KEY = "classroom.help"
    DEFAULT_CSS = """
    AssignmentScreen > Vertical { max-width: 100; padding: 1 2 0 2; }
    AssignmentScreen OptionList {
        height: 1fr; max-height: 100%; margin: 1 0; text-wrap: nowrap; text-overflow: ellipsis;
    }
    AssignmentScreen #about { min-height: 2; color: $text-muted; }
    """
    BINDINGS = [
        Binding("enter", "choose", "home.key.open", priority=True),
        Binding(Key.WRITE, "hand_in", "classroom.key.hand_in"),
        Binding(Key.USER, "other_student", "classroom.key.other_student"),
        Binding(Key.OPEN, "join", "classroom.key.join", show=False),
    ]

    def __init__(
        self, study: Study, joining: Assignment | HandIn | None = None, wanted: str = ""
    ) -> None:
        super().__init__(study)
        self._joining = joining
        self._enrolment = None if joining else enrolment_in(study, wanted)
        self._tasks: list[Task] = []
        # Where the hand-in went, and how things stood then.
        self._handed: tuple[Path, list[Task]] | None = None

    def compose(self) -> ComposeResult:
        yield TitleBar()
        with Vertical(classes="page"):
            yield Label(id="standing")
            yield Options(compact=True)
            yield Label(id="about")
        yield KeyBar()

    def on_mount(self) -> None:
        self.call_after_refresh(self._join, self._joining)

    async def returned(self) -> None:
        self.settle()

    def settle(self) -> None:
        enrolment, listed = self._enrolment, self.query_one(Options)
        standing, options, work = Content(t("classroom.welcome")), [], None
        if enrolment:
            try:
                work = homework_of(self.study, enrolment)
                self._tasks, standing = work.tasks, self._standing(work)
                options = [_task_entry(task, self.go) for task in work.tasks]
            except UserError as error:
                standing = Content.styled(say(error), "$error")
        title = enrolment.assignment.title if enrolment else t("home.name.assignment")
        self.query_one(TitleBar).show(title, visible(enrolment.student.name) if enrolment else "")
        self.query_one("#standing", Label).update(standing)
        gap = [heading_option("")] if options else []
        left = (index for index, task in enumerate(self._tasks) if task.state != "done")
        start = next(left, len(options) + len(gap)) if options else 0
        listed.set_numbered([*options, *gap, *self._actions(work)], start)
        listed.focus()

    def _standing(self, work: Homework) -> Content:
        style = "$success" if work.is_complete else "$primary"
        filled = bar(work.done, len(work.tasks), _BAR_WIDTH, style)
        line = Content.assemble(filled, "  ", (work.left_text, "bold"))
        if work.due:
            line += Content.styled(f"\n{work.due}", "$text-muted")
        if not self._handed:
            return line
        path, then = self._handed
        if then != work.tasks:
            return line + Content.styled(f"\n\n{t('classroom.hand_in_again')}", "$warning")
        return line + Content.styled(f"\n\n✓ {t('classroom.handed', path=path)}", "$success")

    def _actions(self, work: Homework | None) -> list[Option]:
        def action(name: str, act: Callable[[], object]) -> _Entry:
            return _action(t(f"classroom.do.{name}"), act, t(f"classroom.about.{name}"))

        mine, options = self._enrolment, list[Option]()
        if work and work.is_closed:
            step = next_step(self.study)
            options.append(
                _action(step.label, partial(self.go, step.destination, instead=True), "")
            )
        if mine:
            options.append(action("hand_in", self.action_hand_in))
            options.append(action("other_student", self.action_other_student))
        options.append(action("join", self.action_join))
        others = [each for each in enrolments(self.study, everyone=not mine) if each != mine]
        if others:
            options += [heading_option(""), heading_option(t("classroom.joined_here"))]
        for other in others:
            resume = partial(self._become, partial(reopen, self.study, other))
            options.append(_action(whose_text(other), resume, t("classroom.about.resume")))
        return options

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        if isinstance(event.option, _Entry):
            self.query_one("#about", Label).update(event.option.about)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if isinstance(event.option, _Entry) and self.is_active:
            event.option.act()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return bool(self._enrolment) or action not in ("hand_in", "other_student")

    def action_hand_in(self) -> None:
        def written(path: Path) -> None:
            self._handed = (path, self._tasks)
            self.settle()

        assert self._enrolment
        folder = str(self._handed[0].parent) if self._handed else ""
        write = partial(hand_in, self.study, self._enrolment)
        Prompt(t("classroom.ask.folder"), write, folder, placeholder=_here()).ask(self, written)

    def action_other_student(self) -> None:
        assert self._enrolment
        self._ask_name(self._enrolment.assignment)

    def action_join(self) -> None:
        heading = t("classroom.ask.file", presets=", ".join(preset_names()))
        read = partial(read_joinable, course=self.study.course)
        Prompt(heading, read, placeholder=t("ui.path_hint")).ask(self, self._join)

    def _join(self, joining: Assignment | HandIn | None) -> None:
        if isinstance(joining, HandIn):
            self._become(partial(take_back, self.study, joining))
        elif joining:
            self._ask_name(joining)

    def _ask_name(self, assignment: Assignment, question: str = "classroom.ask.name") -> None:
        def named(name: str) -> None:
            if known := namesakes(self.study, name):
                self._ask_if_known(assignment, known)
            else:
                self._become(partial(enrol_new, self.study, assignment, new_student(name)))

        Prompt(f"{assignment.title}\n{t(question)}", student_name).ask(self, named)

    def _ask_if_known(self, assignment: Assignment, known: list[Enrolment]) -> None:
        def answered(index: int) -> None:
            if index == len(known):
                self._ask_name(assignment, "classroom.ask.longer_name")
            else:
                self._become(partial(reopen, self.study, known[index], assignment))

        Menu(t("classroom.ask.is_it_you"), is_it_you_choices(known)).ask(self, answered)

    def _become(self, join: Callable[[], Enrolment]) -> None:
        self.app.call_later(_reopen_as, self.app, self.study, join)


async def _reopen_as(app: App[Any], study: Study, join: Callable[[], Enrolment]) -> None:
    """Whatever is open belongs to the student before, and closes while the profile is theirs."""
    while len(app.screen_stack) > 1:
        await app.pop_screen()
    try:
        join()
    except UserError as error:
        app.notify(say(error), severity="error", markup=False, timeout=20)
    app.post_message(Saved())
    await app.push_screen(AssignmentScreen(study))


def _task_entry(task: Task, go: Callable[[Destination], None]) -> _Entry:
    mark = _SEEN_MARK if task.solution_seen else STATE_MARKS[task.state]
    label = Content.assemble(
        mark,
        (f" {t(f'classroom.kind.{task.kind}'):<{_KIND_WIDTH}} ", "$text-muted"),
        Content(task.title).truncate(_TITLE_WIDTH, ellipsis=True, pad=True),
        (f" {task.note}", mark[1]),
    )
    is_retake = (task.kind, task.state) == ("quiz", "done")
    about = "seen" if task.solution_seen else "retake" if is_retake else task.kind
    return _Entry(label, partial(go, task.destination), t(f"classroom.about.{about}"))


def _here() -> str:
    try:
        return visible(str(Path.cwd()))
    except OSError:  # The USB stick that it was started from is gone.
        return ""
