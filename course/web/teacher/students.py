"""One student, as the teacher sees them: their marks, name and code, and merging or moving them."""

import time

from starlette.responses import Response
from starlette.routing import Route

from course.classroom.gradebook import gradebook_of
from course.classroom.gradebook_files import remark_on
from course.classroom.members import Member
from course.classroom.transfers import merge, move
from course.errors import UserError
from course.i18n import say, speaking, t
from course.text.accents import folded
from course.text.numbers import parse_count
from course.web.limits import Refused
from course.web.room import GROUP
from course.web.teacher.announcing import announce
from course.web.teacher.board import class_board, presence
from course.web.teacher.console import posted_group
from course.web.visits import Visit, teacher_page


@teacher_page
def student(visit: Visit) -> Response:
    room, problem = visit.room, ""
    view = room.part(class_board)
    lines = view.lines(presence(room), time.time())
    line = next((x for x in lines if str(x.member.number) == visit.param("number")), None)
    if line is None:
        raise Refused(404, "serve.no_student")
    if visit.is_post:
        try:
            with visit.site.changing:
                return visit.redirect(_change(visit, line.member))
        except UserError as error:
            problem = say(error)
    book = gradebook_of(room.served, room.course)
    return visit.render(
        "teacher/student.html",
        422 if problem else 200,
        line=line,
        beliefs=view.beliefs([line.member]),
        problem=problem,
        columns=book.columns,
        remark_on=remark_on,
        results=next(each.results for each in book.lines if each.id == line.member.id),
        others=sorted((x.member for x in lines if x is not line), key=lambda m: folded(m.name)),
    )


def _change(visit: Visit, member: Member) -> str:
    """Gives the page to go to."""
    room, members, here = visit.room, visit.room.served.members, visit.request.url.path
    poll, onward = room.projection.box.poll, f"{here}?done=saved"
    match visit.field("do"):
        case "rename":
            members.rename(member, visit.field("name"))
        case "reset":
            # A form that is sent twice must not spoil the code that it has just made.
            if visit.field("code") == member.code:
                members.reset_code(member)
            onward = f"{here}?new=code#reset"
        case "correct" | "restore" as action:
            _correct(visit, member, is_restored=action == "restore")
        case "merge":
            _merge(visit, member)
            onward = f"{here}?done=merged"
        case "move":
            _move(visit, member)
            onward = f"{room.path}/people?done=moved"
        case "remove":
            members.remove(member)
            onward = f"{room.path}/people?done=removed"
    room.projection.end_vote_if_refused()
    # Their open pages then ask, and learn of a new name or that they were signed out.
    room.events.publish(member.number, "you")
    announce(room, to_students=room.projection.box.poll != poll)
    return onward


def _correct(visit: Visit, member: Member, *, is_restored: bool) -> None:
    room, name = visit.room, visit.field("assignment")
    (line,) = (
        each for each in gradebook_of(room.served, room.course).lines if each.id == member.id
    )
    if name not in line.results:
        raise Refused(404, "web.not_found")
    most = line.results[name].total
    right = None if is_restored else parse_count(visit.field("right"), most=most)
    room.correct(member, name, right, visit.field("note"))


def _merge(visit: Visit, member: Member) -> None:
    room = visit.room
    others = (each for each in room.served.members.all() if each.id != member.id)
    if (other := next((each for each in others if each.id == visit.field("other")), None)) is None:
        raise UserError("serve.no_student")
    merge(room.served, member, other)
    room.student_states.pop(other.number, None)
    room.reload()
    room.events.publish(other.number, "you")


def _move(visit: Visit, member: Member) -> None:
    room, target = visit.room, posted_group(visit)
    if target is room:
        raise Refused(404, "groups.gone")
    moved = move(member, room.served, target.served)
    room.student_states.pop(member.number, None)
    room.reload()
    target.reload()
    state = target.student_state(moved)
    with speaking(state.study.settings.load().language or visit.language):
        state.notice = t("web.join.moved", group=target.name)


ROUTES = [Route(f"{GROUP}/student/{{number}}", student, methods=["GET", "POST"])]
