"""The web application: every route, behind one guard."""

from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from course.i18n import speaking
from course.web import teacher
from course.web.guard import Guard
from course.web.html import STATIC
from course.web.limits import Refused
from course.web.pages import home, joining, labs, lessons, rounds, votes
from course.web.room import GROUP
from course.web.site import Site
from course.web.visits import Visit, is_teacher

# Each lists its pages in `ROUTES`.
PAGES = (joining, home, lessons, rounds, labs, votes, teacher)
_MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
}


class _OurFiles(StaticFiles):
    """Python takes types from the Windows registry, which may call a script plain text."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["content-type"] = _MEDIA_TYPES.get(Path(path).suffix, "text/plain")
        return response


def create_app(site: Site) -> Starlette:
    app = Starlette(
        routes=[
            *(route for module in PAGES for route in module.ROUTES),
            Route("/events", _student_events),
            Route("/teacher/events", _teacher_events),
            Route(f"{GROUP}/events", _teacher_events),
            Mount("/static", _OurFiles(directory=STATIC)),
        ],
        middleware=[Middleware(Guard, site=site)],
        exception_handlers={HTTPException: _no_such_page},
    )
    app.state.site = site
    return app


async def _student_events(request: Request) -> Response:
    visit = Visit(request)
    if (member := visit.student or visit.outsider) is None:
        return Response(status_code=401)

    def is_still_theirs() -> bool:
        now = Visit(request)
        return now.group is visit.group and bool(now.student or now.outsider)

    def part(name: str) -> str:
        """A vote calls everyone at once, and a request from each would hold the class up."""
        with speaking(visit.language):
            return visit.html("live/banner.html") if name == "vote" and visit.student else ""

    return visit.room.events.stream(member.number, _since(visit), is_still_theirs, part)


async def _teacher_events(request: Request) -> Response:
    visit = Visit(request)
    if not is_teacher(visit):
        return Response(status_code=403)
    events = visit.site.rooms.get(visit.param("group"), visit.site).events
    return events.stream("teacher", _since(visit), lambda: is_teacher(visit))


def _since(visit: Visit) -> float:
    """When the page that is asking was drawn."""
    try:
        return float(visit.query("since"))
    except ValueError:
        return visit.began


async def _no_such_page(request: Request, error: Exception) -> Response:
    visit = Visit(request)
    with speaking(visit.language):
        return visit.problem(Refused(getattr(error, "status_code", 404), "web.not_found"))
