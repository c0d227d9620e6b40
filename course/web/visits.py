"""Who is asking, and may they: every page is a function of a `Visit`, under one of these guards.

A page runs in a thread, in its visitor's language, with its form already read. A UserError that
it raises is shown as a page.
"""

import asyncio
import logging
import time
import traceback
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from functools import cached_property, wraps
from typing import Any
from urllib.parse import urlencode

from anyio import to_thread
from markupsafe import Markup
from starlette.datastructures import FormData, Headers
from starlette.exceptions import HTTPException
from starlette.formparsers import MultiPartException, MultiPartParser
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from course import i18n
from course.classroom.members import Member, State
from course.errors import UserError
from course.i18n import say, speaking, t
from course.labs.result_cache import LEARNER
from course.progress.class_database import NotSaved
from course.study.fair_rounds import end_late_exams
from course.study.study import Study
from course.web import limits
from course.web.html import TEMPLATES
from course.web.limits import Refused
from course.web.room import Room, StudentState
from course.web.site import Site

Page = Callable[["Visit"], Response]
Endpoint = Callable[[Request], Awaitable[Response]]

_COOKIE_SECONDS = 400 * 24 * 3600
_MOST_COOKIES = 20


def browser_language(headers: Headers) -> str:
    """The first that the browser asks for and we have, or else the teacher's."""
    asked = (part.strip()[:2].lower() for part in headers.get("accept-language", "").split(","))
    return next((code for code in asked if code in i18n.LANGUAGES), i18n.language())


class _Reopen(RedirectResponse):
    """From a form to the page that it is on, so that reloading does not send it again."""


class Visit:
    def __init__(self, request: Request) -> None:
        self.request = request
        self.site: Site = request.app.state.site
        self.began = time.time()
        self.is_post = request.method == "POST"
        self.form = FormData()
        self.is_teacher = False
        self.home = "/"
        # The student's own, or the one that a teacher's page is about. See `room`.
        self.group: Room | None = None
        self.student: Member | None = None
        # One who is on this device, but is waiting to be let in or was removed.
        self.outsider: Member | None = None
        if signed_in := self.signed_in():
            _, self.group, member = signed_in[0]
            is_in = member.state == State.IN
            self.student, self.outsider = (member, None) if is_in else (None, member)

    def signed_in(self) -> list[tuple[str, Room, Member]]:
        """Each student's cookie here, with whose it is. A file of format 1 named its own."""
        cookies, own = self.request.cookies, self._cookie_name("student")
        names = sorted((n for n in cookies if n.startswith("student-")), key=lambda n: n != own)
        return [
            (name, room, member)
            for name in names[:_MOST_COOKIES]
            for room in self.site.rooms.values()
            if (member := room.served.members.on_device(cookies[name]))
        ]

    @property
    def room(self) -> Room:
        assert self.group is not None, "only for a student, or on a route that begins with GROUP"
        return self.group

    @property
    def member(self) -> Member:
        assert self.student is not None, "only under `student_page`"
        return self.student

    @property
    def student_state(self) -> StudentState:
        return self.room.student_state(self.member)

    @property
    def study(self) -> Study:
        return self.student_state.study

    @property
    def address(self) -> str:
        return self.request.client.host if self.request.client else ""

    @property
    def wants_fragment(self) -> bool:
        """Whether our script is asking, to put the answer into a page that is already open."""
        return "x-fragment" in self.request.headers

    @property
    def language(self) -> str:
        is_student = self.student and not self.is_teacher
        chosen = self.study.settings.load().language if is_student else self.cookie("language")
        return chosen if chosen in i18n.LANGUAGES else browser_language(self.request.headers)

    @cached_property
    def back_query(self) -> str:
        """For a link that should lead back to this page."""
        return urlencode({"back": self.query("back") or self.request.url.path})

    def param(self, name: str) -> str:
        """A part of the path."""
        return str(self.request.path_params.get(name, ""))

    def query(self, name: str) -> str:
        return self.request.query_params.get(name, "")

    def field(self, name: str) -> str:
        """A text of the form, or an empty one."""
        return next(iter(self.fields(name)), "")

    def fields(self, name: str) -> list[str]:
        return [value for value in self.form.getlist(name) if isinstance(value, str)]

    def cookie(self, name: str) -> str:
        return self.request.cookies.get(self._cookie_name(name), "")

    def set_cookie(self, response: Response, name: str, value: str) -> None:
        """An empty value deletes it."""
        response.set_cookie(
            self._cookie_name(name),
            value,
            max_age=_COOKIE_SECONDS if value else 0,
            secure=self.request.url.scheme == "https",
            httponly=True,
        )

    def _cookie_name(self, name: str) -> str:
        # Cookies ignore the port, and one computer may run several servers.
        return f"{name}-{self.site.folder.kept('id')}"

    def html(self, template: str, /, **values: Any) -> Markup:
        shared = {"visit": self, "site": self.site, "room": self.group}
        return Markup(TEMPLATES.get_template(template).render(values, **shared))

    def render(self, template: str, status: int = 200, /, **values: Any) -> Response:
        return HTMLResponse(self.html(template, **values), status)

    def redirect(self, path: str) -> Response:
        return RedirectResponse(path, 303)

    def reopen(self) -> Response:
        return _Reopen(self.request.url.path, 303)

    def take_notice(self) -> str:
        if self.is_teacher or not self.student or self.wants_fragment:
            return ""
        notice, self.student_state.notice = self.student_state.notice, ""
        return notice

    def problem(self, error: UserError) -> Response:
        status = error.status if isinstance(error, Refused) else 400
        if isinstance(error, NotSaved):
            status = 507
        return self.render("problem.html", status, message=say(error))


def public_page(page: Page) -> Endpoint:
    @wraps(page)
    async def endpoint(request: Request) -> Response:
        visit = Visit(request)
        # Never refused for what others at its address have done: they may be a whole school.
        is_joining = visit.is_post and not visit.student
        most = limits.MAX_ANONYMOUS_BYTES
        return await _answer(visit, page, most, is_allowed=is_joining or _may_ask(visit))

    return endpoint


def student_page(page: Page) -> Endpoint:
    """Sends anyone else to the form for joining. One student's pages run one at a time."""

    @wraps(page)
    async def endpoint(request: Request) -> Response:
        visit = Visit(request)
        if visit.student is None:
            return Response(status_code=401) if visit.wants_fragment else visit.redirect("/")
        return await _answer(visit, page, limits.MAX_UPLOAD_BYTES, is_allowed=_may_ask(visit))

    return endpoint


def teacher_page(page: Page) -> Endpoint:
    """Needs the secret in the query, or the cookie that this then sets."""

    @wraps(page)
    async def endpoint(request: Request) -> Response:
        visit = Visit(request)
        if not is_teacher(visit):
            with speaking(visit.language):
                return visit.problem(Refused(403, "web.teacher_only"))
        visit.is_teacher, visit.group = True, visit.site.rooms.get(visit.param("group"))
        visit.home = "/teacher"
        is_lost = visit.param("group") and visit.group is None
        response = await _answer(
            visit, _no_group if is_lost else page, limits.MAX_UPLOAD_BYTES, is_allowed=True
        )
        if visit.query("secret"):
            visit.set_cookie(response, "teacher", visit.site.folder.secret)
        return response

    return endpoint


def _no_group(visit: Visit) -> Response:
    raise Refused(404, "groups.gone")


def is_teacher(visit: Visit) -> bool:
    cookies = (v for name, v in visit.request.cookies.items() if name.startswith("teacher-"))
    return any(map(visit.site.folder.is_secret, [visit.query("secret"), *cookies][:_MOST_COOKIES]))


def _may_ask(visit: Visit) -> bool:
    if visit.student:
        return visit.site.requests.take(visit.student.id)
    return visit.site.anonymous_requests.take(visit.address)


async def _answer(visit: Visit, page: Page, most_bytes: int, *, is_allowed: bool) -> Response:
    student_state = visit.student_state if visit.student and not visit.is_teacher else None
    with speaking(visit.language):
        try:
            if not is_allowed:
                raise Refused(429, "web.too_fast")
            with _counted_upload(visit, student_state):
                # Before their turn: a form that stalls must not hold up their other devices.
                if visit.is_post:
                    visit.form = await _form(visit.request, most_bytes)
                async with student_state.turn if student_state else nullcontext():
                    if student_state:
                        _begin_turn(visit, student_state)
                    threads = visit.site.threads
                    response = await to_thread.run_sync(_run, visit, page, limiter=threads)
        except UserError as error:
            return visit.problem(error)
        finally:
            await visit.form.close()
    if student_state:
        visit.room.events.publish("teacher", "students")
    return response


@contextmanager
def _counted_upload(visit: Visit, student_state: StudentState | None) -> Iterator[None]:
    size = int(visit.request.headers.get("content-length", 0))
    if student_state is None or size <= limits.SMALL_FORM_BYTES:
        yield
        return
    if student_state.uploads >= limits.UPLOADS_AT_ONCE:
        raise Refused(429, "web.too_fast")
    is_large = size > limits.LARGE_UPLOAD_BYTES
    if is_large and visit.site.large_uploads >= limits.LARGE_UPLOADS_AT_ONCE:
        raise Refused(503, "web.busy")
    student_state.uploads += 1
    visit.site.large_uploads += is_large
    try:
        yield
    finally:
        student_state.uploads -= 1
        visit.site.large_uploads -= is_large


def _begin_turn(visit: Visit, student_state: StudentState) -> None:
    """They may have been moved, merged or removed while the request waited."""
    if not visit.room.served.members.get(visit.member.number):
        raise Refused(409, "serve.no_student")
    student_state.last_seen = time.time()
    visit.room.bring_up_to_date(student_state, visit.member)


def _run(visit: Visit, page: Page) -> Response:
    LEARNER.set(visit.student.id if visit.student else None)
    failures = {room: room.served.database.failure for room in visit.site.rooms.values()}
    try:
        with suppress(NotSaved):
            if visit.student and not visit.is_teacher and end_late_exams(visit.study):
                visit.student_state.notice = t("rounds.ran_out")
        response = page(visit)
        if isinstance(response, _Reopen) and "x-opens-in-place" in visit.request.headers:
            # Our script leaves no form in the history, so each answer is spared a second request.
            visit.is_post, visit.form = False, FormData()
            return page(visit)
        return response
    except UserError:
        raise
    except Exception as error:
        # Where and of what kind, but not its message, which may hold what a student typed.
        frames = "".join(traceback.format_tb(error.__traceback__))
        logging.getLogger(__name__).error("%s%s", frames, type(error).__name__)
        raise Refused(500, "web.crashed") from error
    finally:
        for room, before in failures.items():
            if bool(failure := room.served.database.failure) != bool(before):
                room.events.publish("teacher", "disk")
                if failure:
                    with speaking(visit.site.language):
                        visit.site.warn(t("serve.disk_alert", cause=failure))


async def _form(request: Request, most_bytes: int) -> FormData:
    """Its size is known before it is read. A large one's files go to unnamed temporary ones."""
    headers = request.headers
    if "transfer-encoding" in headers:
        raise Refused(411, "web.bad_form")
    has_files = headers.get("content-type", "").startswith("multipart/form-data")
    limit = most_bytes if has_files else min(most_bytes, limits.MAX_FORM_BYTES)
    if (size := int(headers.get("content-length", 0))) > limit:
        raise Refused(413, "web.too_big", kilobytes=limit // 1000)
    sizes = {"max_fields": limits.MAX_FIELDS, "max_part_size": limits.MAX_FORM_BYTES}
    try:
        async with asyncio.timeout(limits.FORM_SECONDS):
            if not has_files:
                return await request.form(**sizes)
            stream, most = request.stream(), limits.MAX_FIELDS
            parser = MultiPartParser(headers, stream, max_files=most, **sizes)
            parser.spool_max_size = 1 if size > limits.LARGE_UPLOAD_BYTES else size
            return await parser.parse()
    except TimeoutError as error:
        raise Refused(408, "web.bad_form") from error
    except (MultiPartException, HTTPException, ClientDisconnect, ValueError, KeyError) as error:
        raise Refused(400, "web.bad_form") from error
