"""Giving an assignment by ticking what is in it, and uploading questions to tick."""

from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache

from starlette.responses import Response
from starlette.routing import Route

from course.check.assigning import new_assignment
from course.check.own_banks import OwnBanks
from course.classroom.assignment import Assignment
from course.classroom.assignment_file import assignment_path, preset_names, read_assignment
from course.classroom.group_course import give
from course.classroom.imports.quiz import Imported, import_bank
from course.content.course import Course
from course.errors import UserError
from course.i18n import language, say
from course.quiz.seeded_random import MAX_SEED
from course.quiz.variants import draw
from course.study.study import fresh_seed
from course.text.dates import parse_deadline
from course.text.numbers import parse_count
from course.web.room import GROUP
from course.web.teacher.pending import hold, take, uploaded
from course.web.visits import Visit, teacher_page

_SEEDS = 10**6


@dataclass(frozen=True)
class Topic:
    id: str
    title: str
    # Of its lesson, or None for a quiz that stands alone.
    minutes: int | None
    # How many questions its quiz asks.
    asks: int
    # The words of each, by `lesson/page` and by `quiz/question`.
    activities: dict[str, str]
    questions: dict[str, str]


def own_banks(visit: Visit) -> OwnBanks:
    return OwnBanks(visit.site.course, visit.site.folder.path)


def posted_deadline(visit: Visit) -> datetime | None:
    day, hour = visit.field("day").strip(), visit.field("hour").strip()
    if hour and not day:
        raise UserError("console.assign.needs_day")
    return parse_deadline(f"{day} {hour}") if day else None


@lru_cache(maxsize=128)
def _topic(course: Course, name: str, in_language: str) -> Topic:
    """Kept for each language, since wording every question takes a second or so."""
    lesson = course.lesson(name) if name in course.lesson_ids else None
    pages = [page for page in lesson.pages if page.activity] if lesson else []
    keys = course.question_keys(name) if name in course.quiz_ids else []
    return Topic(
        name,
        course.title(name),
        course.heading(name).minutes if lesson else None,
        min(course.quiz(name).asks or len(keys), len(keys)) if keys else 0,
        {f"{name}/{page.id}": page.title or page.id for page in pages},
        {key: draw(course, key, 0).ask.text for key in keys},
    )


@teacher_page
def assign(visit: Visit) -> Response:
    problem, room, opened, banks = "", visit.room, visit.site.course, own_banks(visit)
    if visit.is_post:
        try:
            assignment = _ticked(visit, banks)
            others = (visit.site.rooms.get(name) for name in visit.fields("also"))
            for each in (room, *filter(None, others)):
                each.give(assignment)
            return visit.redirect(f"{room.path}/assignments?done=given")
        except UserError as error:
            problem = say(error)
    course, own = banks.course(), banks.ids()
    names = dict.fromkeys([*own, *course.lesson_ids, *course.quiz_ids])
    presets = preset_names() if opened.is_ours or opened.outline.extends else []
    return visit.render(
        "teacher/assign.html",
        422 if problem else 200,
        problem=problem,
        own=own,
        topics=[_topic(course if name in own else opened, name, language()) for name in names],
        ready=[read_assignment(assignment_path(name), opened.bundled) for name in presets],
        # In the form, so that sending it twice gives the assignment once.
        seed=visit.field("seed") or fresh_seed() % _SEEDS,
    )


def _ticked(visit: Visit, banks: OwnBanks) -> Assignment:
    quizzes, questions, preset = (
        visit.fields("quiz"),
        visit.fields("question"),
        visit.field("ready"),
    )
    if not any(map(visit.field, ("quiz", "question", "lesson", "activity", "ready"))):
        raise UserError("console.assign.nothing")
    return new_assignment(
        banks.course_for([*quizzes, *questions]),
        lessons=visit.fields("lesson"),
        activities=visit.fields("activity"),
        quizzes=quizzes,
        questions=questions,
        preset=preset if preset in preset_names() else "",
        title=visit.field("title"),
        due=posted_deadline(visit),
        kind="test" if visit.field("kind") == "test" else "exercise",
        seed=parse_count(visit.field("seed"), most=MAX_SEED),
    )


@teacher_page
def bank(visit: Visit) -> Response:
    """Shows what came over from a file, and keeps it once the teacher has seen that."""
    banks = own_banks(visit)
    if visit.field("pending"):
        name, imported = take(visit)
        quiz_id = banks.id_for(name, replacing=visit.field("do") == "replace")
        is_mended = _keep(visit, banks, quiz_id, imported)
        onward = "assignments?done=mended" if is_mended else f"assign?quiz={quiz_id}&done=kept"
        return visit.redirect(f"{visit.room.path}/{onward}")
    if not visit.is_post:
        return visit.redirect(f"{visit.room.path}/assignments")
    if (file := uploaded(visit)) is None:
        raise UserError("console.bank.nothing")
    quiz_id = banks.id_for(file[1], replacing=True)
    with visit.site.slow_lane.turn():
        imported = import_bank(*file, visit.site.course.bundled, earlier=banks.questions(quiz_id))
        questions = banks.preview(imported.yaml) if imported.count else []
    return visit.render(
        "teacher/bank.html",
        name=file[1],
        imported=imported,
        questions=questions,
        is_known=quiz_id in banks.ids(),
        is_same_bank=banks.is_mended_by(quiz_id, questions),
        pending=hold(visit, (file[1], imported)),
    )


def _keep(visit: Visit, banks: OwnBanks, quiz_id: str, imported: Imported) -> bool:
    """Whether it has mended an assignment."""
    site, is_mended = visit.site, False
    with site.changing:
        banks.save(quiz_id, imported.yaml)
        if site.course.is_editable:
            site.course = site.course.without([quiz_id])
            banks = own_banks(visit)
        for room in site.rooms.values():
            for assignment in room.served.assignments:
                if mended := banks.mended(assignment, quiz_id):
                    give(room.served, mended, site.course)
                    is_mended = True
            room.reload()
        site.refresh_projectors()
    return is_mended


ROUTES = [
    Route(f"{GROUP}/assign", assign, methods=["GET", "POST"]),
    Route(f"{GROUP}/bank", bank, methods=["GET", "POST"]),
]
