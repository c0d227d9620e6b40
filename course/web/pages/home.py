"""The course map, and the pages that only read: progress, the glossary and the summary."""

from starlette.responses import Response
from starlette.routing import Route

from course.i18n import t
from course.labs.lab import LAB_KINDS
from course.study.destination import TOOLS, Destination
from course.study.glossary import glossary, search
from course.study.homework import due_text, tasks
from course.study.overview import overview
from course.study.short_path import path_about
from course.study.steps import step_text
from course.web.visits import Visit, student_page

_SCORES_SHOWN = 12


def home(visit: Visit) -> Response:
    study, course = visit.study, visit.room.course
    standings = study.standings()
    assigned = [task for enrolment in study.enrolments or () for task in tasks(study, enrolment)]
    step = study.next_step(standings)
    onward = (step_text(course, step), Destination.of_step(step))
    if left := [task for task in assigned if task.state != "done"]:
        task = next((task for task in left if task.state == "started"), left[0])
        kind = "quiz" if task.kind == "quiz" else "lesson" if task.state == "started" else "start"
        onward = (t(f"study.next.{kind}", title=task.title), task.destination)
    waiting = {standing.id: standing for standing in standings}
    parts = [
        (part.title, [waiting.pop(name) for name in part.lessons if name in waiting])
        for part in course.outline.parts
    ]
    return visit.render(
        "home.html",
        course=course,
        onward=onward,
        tasks=assigned,
        deadlines=[due_text(study, enrolment) for enrolment in study.enrolments or ()],
        parts=[*parts, (None, list(waiting.values()))] if waiting else parts,
        standings=standings,
        path_about=path_about,
        labs=LAB_KINDS,
        tools=[Destination.of_tool(tool) for tool in TOOLS if tool != "assignment"],
    )


@student_page
def progress(visit: Visit) -> Response:
    found = overview(visit.study)
    step = step_text(visit.room.course, found.next_step)
    scores = found.scores[-_SCORES_SHOWN:][::-1]
    return visit.render("progress.html", found=found, step=step, scores=scores)


@student_page
def terms(visit: Visit) -> Response:
    typed = visit.query("q")[:100]
    entries = glossary(visit.room.course)
    found = search(entries, typed) if typed.strip() else entries
    return visit.render("glossary.html", typed=typed, entries=found)


@student_page
def summary(visit: Visit) -> Response:
    return visit.render("summary.html", course=visit.room.course)


ROUTES = [Route("/progress", progress), Route("/glossary", terms), Route("/summary", summary)]
