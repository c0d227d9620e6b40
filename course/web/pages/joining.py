"""Joining, going on from another device, a student's own settings, and leaving."""

import asyncio
import re
from contextlib import suppress

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from course import i18n
from course.classroom.members import Member, State
from course.classroom.students import student_name
from course.errors import UserError
from course.i18n import say, t
from course.progress.class_database import NotSaved
from course.web.limits import Refused
from course.web.pages.home import home
from course.web.room import Room
from course.web.visits import Visit, public_page, student_page

THEMES = ("", "light", "dark")
_WRONG_CODE_SECONDS = 2
OWN_PATH = re.compile(r"/(?![/\\])[!-~]*")


@public_page
def front_door(visit: Visit) -> Response:
    """Another group's code is a new student's: the last class may have left someone signed in."""
    code = visit.query("code")[:20]
    invited = _room_with(visit, code)
    if invited and invited is not visit.group:
        for cookie, room, _ in visit.signed_in():
            if room is invited:
                response = visit.redirect("/")
                visit.set_cookie(response, "student", visit.request.cookies[cookie])
                return response
    elif visit.student:
        return home(visit)
    elif visit.outsider and visit.outsider.state == State.WAITING:
        return visit.render("waiting.html")
    elif visit.outsider:
        return visit.render("join.html", code=code, name="", problem=t("web.join.removed"))
    return _form(visit, code)


def _form(
    visit: Visit, code: str, name: str = "", problem: str = "", status: int = 200
) -> Response:
    visit.group, visit.student, visit.outsider = _room_with(visit, code), None, None
    return visit.render("join.html", status, code=code[:20], name=name, problem=problem)


def _room_with(visit: Visit, code: str) -> Room | None:
    return next((room for room in visit.site.rooms.values() if room.served.is_code(code)), None)


async def join(request: Request) -> Response:
    """Many wrong codes from one address are answered slowly. A right one never waits for them."""
    response = await _join(request)
    visit = Visit(request)
    if response.status_code == 403 and not visit.site.wrong_codes.take(visit.address):
        await asyncio.sleep(_WRONG_CODE_SECONDS)
        response.status_code = 429
    return response


@public_page
def _join(visit: Visit) -> Response:
    code, name = visit.field("code"), visit.field("name")
    try:
        room, member = _returning(visit, code) or _new_member(visit, code, name)
    except NotSaved:
        raise
    except UserError as error:
        status = error.status if isinstance(error, Refused) else 400
        return _form(visit, code, name, say(error), status)
    response = visit.redirect("/")
    visit.set_cookie(response, "student", room.served.members.add_device(member))
    room.events.publish("teacher", "students")
    return response


def _returning(visit: Visit, code: str) -> tuple[Room, Member] | None:
    for room in visit.site.rooms.values():
        if member := room.served.members.with_code(code):
            return room, member
    return None


def _new_member(visit: Visit, code: str, name: str) -> tuple[Room, Member]:
    if (room := _room_with(visit, code)) is None:
        raise Refused(403, "web.join.wrong_code")
    served, known = room.served, visit.student or visit.outsider
    is_here = known and room is visit.group and known.state != State.REMOVED
    if known and is_here and student_name(name) in (known.name, known.joined_as):
        return room, known  # They went back, and sent the form again.
    if served.joining_closed:
        raise Refused(409, "web.join.closed")
    member = served.members.join(name, State.WAITING if served.has_test else State.IN)
    student_state = room.student_state(member)
    student_state.study.settings.save(language=i18n.language())
    if member.name != student_name(name):
        student_state.notice = t("web.join.namesake", name=member.name)
    return room, member


@public_page
def switch_language(visit: Visit) -> Response:
    back, code = visit.field("back"), visit.field("language")
    response = visit.redirect(back if OWN_PATH.fullmatch(back) else "/")
    if code in i18n.LANGUAGES:
        visit.set_cookie(response, "language", code)
        if visit.student and not back.startswith("/teacher"):
            visit.study.settings.save(language=code)
    return response


@student_page
def notice(visit: Visit) -> Response:
    """For a page that is already open. With nothing new, it keeps the notice that it has."""
    text, visit.student_state.notice = visit.student_state.notice, ""
    return visit.render("notice.html", notice=text) if text else Response(status_code=204)


@student_page
def me(visit: Visit) -> Response:
    if not visit.is_post:
        return visit.render("me.html", themes=THEMES)
    if visit.field("theme") in THEMES:
        motion = bool(visit.field("reduced_motion"))
        visit.study.settings.save(theme=visit.field("theme"), reduced_motion=motion)
    return visit.redirect("/me")


@public_page
def leave(visit: Visit) -> Response:
    response = visit.redirect("/")
    for cookie, room, _ in visit.signed_in():
        with suppress(NotSaved):  # Losing the cookie is enough to free a shared device.
            room.served.members.remove_device(visit.request.cookies[cookie])
        response.delete_cookie(cookie)
    return response


ROUTES = [
    Route("/", front_door),
    Route("/", join, methods=["POST"]),
    Route("/language", switch_language, methods=["POST"]),
    Route("/me", me, methods=["GET", "POST"]),
    Route("/notice", notice),
    Route("/leave", leave, methods=["POST"]),
]
