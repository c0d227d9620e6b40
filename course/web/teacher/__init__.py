"""The teacher's pages. Each is under `teacher_page`."""

from course.web.teacher import board, projector, report, students

ROUTES = [route for module in (board, students, projector, report) for route in module.ROUTES]
