"""A lab on its own."""

from dataclasses import dataclass

from starlette.responses import Response
from starlette.routing import Route

from course.labs.lab import LAB_KINDS, Lab, lab_class
from course.study.destination import Destination
from course.tokens.selection import Bench
from course.web.lab_form import lab_panel
from course.web.limits import Refused
from course.web.visits import Visit, student_page


@dataclass
class OpenLab:
    bench: Bench
    # None until it is touched, so that its example follows a switch of language.
    lab: Lab | None = None


@student_page
def lab_page(visit: Visit) -> Response:
    kind, url = visit.param("kind"), visit.request.url.path
    if kind not in LAB_KINDS:
        raise Refused(404, "web.not_found")
    visit.seat.is_at(Destination("lab", kind))
    opened = visit.seat.opened("lab", kind, lambda: OpenLab(Bench(visit.room.course.shelf)))
    if visit.field("do") == "reset":
        opened.lab = None
        return visit.redirect(url)
    panel = lab_panel(visit, opened.lab or lab_class(kind).sample(), opened.bench, url)
    if visit.is_post:
        opened.lab = panel.lab
        if not (visit.wants_fragment or panel.says):
            return visit.redirect(url)
    return visit.render("lab.html", panel=panel, kind=kind)


ROUTES = [Route("/lab/{kind}", lab_page, methods=["GET", "POST"])]
