"""The teacher's pages. Each is under `teacher_page`."""

from starlette.responses import Response
from starlette.routing import Route

from course.web.visits import Visit, teacher_page


@teacher_page
def board(visit: Visit) -> Response:
    return visit.render("teacher/board.html")


ROUTES = [Route("/teacher", board)]
