"""A group's assignments: changing one, releasing its keys, printing it or exporting it."""

from dataclasses import replace
from decimal import Decimal

from starlette.responses import Response
from starlette.routing import Route

from course.classroom.assignment import Assignment
from course.classroom.choosing import Chosen
from course.classroom.exports.bank import chosen_bank
from course.classroom.exports.files import exported_file
from course.classroom.group_course import withdraw
from course.classroom.results import results_of
from course.classroom.worksheet.paper_quiz import paper_html, paper_versions
from course.errors import UserError
from course.i18n import LANGUAGES
from course.text.files import repair
from course.web.limits import Refused
from course.web.room import GROUP, Room
from course.web.teacher.assigning import own_banks, posted_deadline
from course.web.teacher.console import posted_group
from course.web.teacher.downloads import download, standalone_page
from course.web.visits import Visit, teacher_page

_VERSIONS, _VARIANTS = 4, 5
_SUFFIXES = {"moodle": ".xml", "qti": ".zip", "gift": ".txt"}


def _named(visit: Visit) -> Assignment:
    if (assignment := visit.room.served.assignment(visit.param("id"))) is None:
        raise Refused(404, "web.not_found")
    return assignment


def _finished(room: Room, assignments: list[Assignment]) -> dict[str, int]:
    results = results_of(room.served, room.course, assignments)
    return {name: sum(r.is_finished for r in own.values()) for name, own in results.items()}


@teacher_page
def listing(visit: Visit) -> Response:
    room, banks = visit.room, own_banks(visit)
    course = banks.course()
    return visit.render(
        "teacher/assignments.html",
        finished=_finished(room, room.assignments),
        banks=[(name, course.title(name), len(course.question_keys(name))) for name in banks.ids()],
    )


@teacher_page
def one(visit: Visit) -> Response:
    room, assignment = visit.room, _named(visit)
    if visit.is_post:
        with visit.site.changing:
            onward = _change(visit, assignment)
            room.reload()
            visit.site.refresh_projectors()
        return visit.redirect(onward)
    return visit.render(
        "teacher/assignment.html",
        assignment=assignment,
        finished=_finished(room, [assignment])[assignment.id],
        asks={
            quiz: len(assignment.question_keys(room.course, quiz)) for quiz in assignment.quizzes
        },
        formats=_SUFFIXES,
        lacking=[
            each for each in visit.site.by_name() if not each.served.assignment(assignment.id)
        ],
    )


def _change(visit: Visit, assignment: Assignment) -> str:
    """Gives the page to go to."""
    served, here = visit.room.served, visit.request.url.path
    match visit.field("do"):
        case "release" | "hold" as action:
            served.release(assignment, released=action == "release")
            return here
        case "also":
            other = posted_group(visit)
            other.give(assignment)
            return f"{other.path}/assignments?done=given"
        case "withdraw":
            withdraw(served, assignment, visit.site.course)
            return f"{visit.room.path}/assignments?done=withdrawn"
    changed, title = assignment, " ".join(repair(visit.field("title")).text.split())
    if title and title != assignment.title:
        changed = replace(changed, titles=dict.fromkeys(LANGUAGES, title))
    changed = replace(changed, due=posted_deadline(visit))
    served.keep_assignments(
        [changed if each is assignment else each for each in served.assignments]
    )
    return f"{here}?done=saved"


def _questions(visit: Visit) -> tuple[Chosen, Assignment]:
    room, assignment = visit.room, _named(visit)
    if not (keys := assignment.every_question(room.course)):
        raise UserError("study.no_questions")
    return Chosen(room.course, dict.fromkeys(keys, assignment.seed), assignment.title), assignment


@teacher_page
def paper(visit: Visit) -> Response:
    chosen, assignment = _questions(visit)
    title, points = f"{chosen.title} · {visit.room.name}", Decimal(len(chosen.seeds))
    with visit.site.slow_lane.turn():
        versions = paper_versions(chosen, assignment.seed, _VERSIONS)
        is_key = bool(visit.query("key"))
        return standalone_page(paper_html(title, versions, assignment.seed, points, key=is_key))


@teacher_page
def export(visit: Visit) -> Response:
    """A page that says what the file will have, and then the file."""
    (chosen, assignment), kind = _questions(visit), visit.param("format")
    if kind not in _SUFFIXES:
        raise Refused(404, "web.not_found")
    with visit.site.slow_lane.turn():
        file = exported_file([chosen_bank(chosen, _VARIANTS, assignment.seed)], kind)
    if visit.query("download"):
        return download(visit.room, assignment.title, _SUFFIXES[kind], file.data)
    return visit.render("teacher/export.html", assignment=assignment, file=file, format=kind)


ROUTES = [
    Route(f"{GROUP}/assignments", listing),
    Route(f"{GROUP}/assignment/{{id}}", one, methods=["GET", "POST"]),
    Route(f"{GROUP}/assignment/{{id}}/paper", paper),
    Route(f"{GROUP}/assignment/{{id}}/export/{{format}}", export),
]
