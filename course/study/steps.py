"""Words for the next step, apart from `wording` so that the home screen loads no quiz code."""

from course.content.course import Course
from course.i18n import t
from course.study.study import NextStep


def step_text(course: Course, step: NextStep) -> str:
    return t(f"study.next.{step.kind}", title=course.title(step.topic) if step.topic else "")
