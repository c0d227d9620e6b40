"""Home, and the menus that are one step from it."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from course.i18n import t
from course.progress.profiles import DEFAULT, has_assignments, profile_names
from course.study import milestones
from course.study.destination import Destination
from course.study.menu_page import MenuEntry, MenuPage, step_entry, tool_entry
from course.study.next_step import assigned_work, next_step
from course.study.study import COURSE, Standing, Study

if TYPE_CHECKING:
    from course.study.homework import Homework

# A lab that is in no group comes before them.
LAB_GROUPS = {
    "tokenizers": ("trained", "vocabulary", "compare"),
    "model": ("pipeline", "embeddings", "next"),
    "context": ("context", "chat", "chunking"),
    "cost": ("cost", "agent", "stopwatch", "files"),
}
# A term's worth of finished assignments would crowd the page.
_MOST_CLOSED = 3


def home(study: Study) -> MenuPage:
    course, standings, assigned = study.course, study.standings(), assigned_work(study)
    coming = next_step(study, standings, assigned)
    step = step_entry(study, coming)
    if not assigned and _is_new(study):
        return _welcome(study, step)
    lessons, path = standings[: len(course.lesson_ids)], _path_entry(study)
    done = t("home.done_of", done=sum(standing.done for standing in lessons), total=len(lessons))
    entries = [
        step,
        *(_assignment_entry(work) for work in assigned if not work.is_closed),
        *([] if assigned else _way_back_to_class(study)),
        *(entry for entry in path if entry.state == "started"),
        _menu_entry("lessons", done if lessons else ""),
        *([tool_entry("practice", Destination.of_tool("practice"))] if course.quiz_ids else []),
        _menu_entry("labs"),
        tool_entry("progress", Destination("progress")),
        _menu_entry("more"),
    ]
    once = [step, *(entry for entry in entries if entry.destination != step.destination)]
    closed = [f"✓ {work.title}" for work in assigned if work.is_closed][-_MOST_CLOSED:]
    marks = [*milestones.marks(study, standings), *closed]
    is_lesson = coming.kind == "lesson"
    lead = milestones.placement_reason(study, standings, coming.id) if is_lesson else ""
    return MenuPage(course.outline.title, once, lead, marks=marks, assigned=assigned)


def _is_new(study: Study) -> bool:
    store = study.store
    return not (store.places() or store.latest_rounds() or store.marks())


def _welcome(study: Study, step: MenuEntry) -> MenuPage:
    course = study.course
    minutes = sum(course.heading(name).minutes for name in course.lesson_ids)
    length = t("home.length", n=len(course.lesson_ids), minutes=minutes)
    ways = [replace(step, label=t("home.whole_course"), about=step.label, note=length)]
    ways += [replace(entry, state="") for entry in _path_entry(study)]
    if len(course.quiz_ids) > 1:
        note = t("classroom.note.questions", n=len(course.quiz_ids))
        ways.append(tool_entry("placement", Destination("placement"), note))
    ways += _way_back_to_class(study)
    entries = [replace(entry, group=t("home.how_to_begin")) for entry in ways]
    rest = map(_menu_entry, ("lessons", "labs", "more"))
    entries += [replace(entry, group=t("home.look_around")) for entry in rest]
    return MenuPage(course.outline.title, entries)


def _way_back_to_class(study: Study) -> list[MenuEntry]:
    """A student's work is in a profile of their own, which a start with no arguments is not on."""
    if (
        study.is_served
        or study.profile != DEFAULT
        or not any(map(has_assignments, profile_names()))
    ):
        return []
    return [tool_entry("assignment", Destination("assignment"))]


def _menu_entry(name: str, note: str = "") -> MenuEntry:
    return tool_entry(name, Destination("menu", name), note)


def _path_entry(study: Study) -> list[MenuEntry]:
    """Empty if the course has no short path."""
    if (path := study.course.outline.short_path) is None:
        return []
    entry = MenuEntry(path.title, Destination("path"), path.summary or "")
    return [_with_standing(entry, study.path_standing(), path.minutes)]


def _with_standing(entry: MenuEntry, standing: Standing, minutes: int) -> MenuEntry:
    if standing.best is not None:
        note = t("progress.percent", n=standing.best)
    elif standing.place and standing.finished:
        note = t("classroom.note.read")
    elif standing.place:
        note = t("progress.page", n=standing.place.number, total=standing.place.pages)
    else:
        note = t("study.minutes", n=minutes) if minutes else ""
    is_begun = standing.place is not None or standing.best is not None
    return replace(
        entry, state="done" if standing.done else "started" if is_begun else "todo", note=note
    )


def _assignment_entry(work: "Homework") -> MenuEntry:
    about = work.due or t("home.about.assignment")
    note = t("home.done_of", done=work.done, total=len(work.tasks))
    return MenuEntry(work.title, work.destination, about, "started" if work.done else "todo", note)


def _lessons(study: Study) -> MenuPage:
    """Each lesson's place in the list is its number in the course."""
    course, entries = study.course, []
    part_of = {
        str(name): part.title or "" for part in course.outline.parts for name in part.lessons
    }
    standings = study.standings()
    step = next_step(study, standings)
    for standing in standings:
        name, quiz = standing.id, Destination("quiz", standing.id)
        entry, minutes = MenuEntry(course.title(name), quiz, group=t("home.name.quizzes")), 0
        if name in part_of:
            heading, lesson = course.heading(name), Destination("lesson", name)
            entry = MenuEntry(heading.title, lesson, heading.summary or "", group=part_of[name])
            entry = replace(entry, quiz=quiz if standing.has_quiz else None)
            minutes = heading.minutes
        entries.append(_with_standing(entry, standing, minutes))
    first = next((index for index, each in enumerate(standings) if each.id == step.id), 0)
    return MenuPage(t("home.name.lessons"), entries, first=first)


def _quizzes(study: Study) -> MenuPage:
    entries = [
        replace(entry, destination=entry.quiz or entry.destination, note="", quiz=None)
        for entry in _lessons(study).entries
        if entry.quiz or entry.destination.kind == "quiz"
    ]
    return MenuPage(t("home.name.quizzes"), entries)


def _labs(study: Study) -> MenuPage:
    from course.labs.lab import LAB_KINDS  # Here, so that a start does not import the labs.

    group_of = {kind: name for name, kinds in LAB_GROUPS.items() for kind in kinds}
    entries = [
        replace(
            lab_entry(kind), group=t(f"home.group.{group_of[kind]}") if kind in group_of else ""
        )
        for kind in (*(kind for kind in LAB_KINDS if kind not in group_of), *group_of)
    ]
    return MenuPage(t("home.name.labs"), entries)


def lab_entry(kind: str) -> MenuEntry:
    return MenuEntry(t(f"lab.name.{kind}"), Destination("lab", kind), t(f"lab.about.{kind}"))


def tools(study: Study) -> list[MenuEntry]:
    """All but lessons and labs. The workshop and assignment files need the learner's own disk."""
    has_quizzes, is_local = bool(study.course.quiz_ids), not study.is_served
    offered = {
        Destination.of_tool("practice"): has_quizzes,
        Destination("exam"): has_quizzes,
        Destination("placement"): has_quizzes,
        Destination("progress"): True,
        Destination("glossary"): True,
        Destination("summary"): True,
        Destination("assignment"): is_local,
        Destination("workshop"): is_local,
    }
    entries = [tool_entry(where.kind, where) for where, is_offered in offered.items() if is_offered]
    return [*entries, *(replace(entry, state="") for entry in _path_entry(study))]


def _more(study: Study) -> MenuPage:
    entries = [*tools(study), *([_menu_entry("quizzes")] if study.course.quiz_ids else [])]
    if milestones.has_finished_course(study, study.standings()):
        entries.append(tool_entry("ending", Destination("ending", COURSE)))
    return MenuPage(t("home.name.more"), entries)


MENUS: dict[str, Callable[[Study], MenuPage]] = {
    "": home,
    "lessons": _lessons,
    "quizzes": _quizzes,
    "labs": _labs,
    "more": _more,
}
