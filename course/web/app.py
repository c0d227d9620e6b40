"""The web application: every route, behind one guard."""

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from course.i18n import speaking
from course.web import teacher
from course.web.guard import Guard
from course.web.html import STATIC
from course.web.limits import Refused
from course.web.pages import home, joining, labs, lessons, rounds, votes
from course.web.room import Room
from course.web.visits import Visit, is_teacher

# Each lists its pages in `ROUTES`.
PAGES = (joining, home, lessons, rounds, labs, votes, teacher)


def create_app(room: Room) -> Starlette:
    app = Starlette(
        routes=[
            *(route for module in PAGES for route in module.ROUTES),
            Route("/events", _student_events),
            Route("/teacher/events", _teacher_events),
            Mount("/static", StaticFiles(directory=STATIC)),
        ],
        middleware=[Middleware(Guard, room=room)],
        exception_handlers={HTTPException: _no_such_page},
    )
    app.state.room = room
    return app


async def _student_events(request: Request) -> Response:
    visit = Visit(request)
    if visit.student is None:
        return Response(status_code=401)
    return visit.room.events.stream(
        visit.member.number, _since(visit), lambda: bool(Visit(request).student)
    )


async def _teacher_events(request: Request) -> Response:
    visit = Visit(request)
    if not is_teacher(visit):
        return Response(status_code=403)
    return visit.room.events.stream("teacher", _since(visit), lambda: True)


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
