"""One page to take away: the course's formulas and rules, and the learner's own results."""

from pathlib import Path

from markupsafe import Markup

from course.classroom.exports.markup import html_of
from course.classroom.templates import filled
from course.content.course import Course
from course.content.prose import render
from course.content.scopes import scope_of
from course.errors import Message, UserError
from course.i18n import t
from course.progress.profiles import DEFAULT
from course.study import milestones
from course.study.enrolment import enrolments
from course.study.overview import overview
from course.study.progress_page import mastery_by_part
from course.study.study import Study
from course.text.display import visible
from course.text.files import holds_other, write_file

# So that it fits one sheet.
_MOST_LESSONS = 18
_MARK = rb'<meta name="generator" content="tokentutor summary">'


def learner_name(study: Study) -> str:
    """Empty if it is not known."""
    joined = next((enrolment.student.name for enrolment in enrolments(study)), "")
    return joined or ("" if study.profile == DEFAULT else study.profile)


def take_away(study: Study, name: str = "", way_back: str = "") -> str:
    """HTML that needs no other file. `way_back` is an address to link to, on screen only."""
    course, found = study.course, overview(study)
    begun = [topic for topic in found.topics if topic.standing.place or topic.answered]
    return filled(
        "study/take_away.html",
        title=course.outline.title,
        name=visible(name or learner_name(study)),
        day=study.clock().astimezone().date().isoformat(),
        sections=_sections(course),
        marks=milestones.marks(study, [topic.standing for topic in found.topics]),
        parts=mastery_by_part(study, found) if found.answers else [],
        topics=begun if len(begun) <= _MOST_LESSONS else [],
        beliefs=found.beliefs,
        way_back=way_back,
    )


def _sections(course: Course) -> list[tuple[str, str | Markup]]:
    """A course with no sheet of its own gives each lesson's summary."""
    name = course.outline.take_away
    if name and name in (*course.lesson_ids, *course.page_files):
        sheet = course.lesson(name)
        texts = (render(page.text, scope_of(course, sheet)) for page in sheet.pages)
        titles = (page.title or "" for page in sheet.pages)
        return [(title, Markup(html_of(text))) for title, text in zip(titles, texts, strict=True)]
    headings = [each for each in map(course.heading, course.lesson_ids) if each.summary]
    lines = (Markup("<p><b>{}</b> · {}</p>").format(h.title, h.summary) for h in headings)
    return [(t("summary.to_remember"), Markup("").join(lines))] if headings else []


def write_take_away(study: Study, path: Path, name: str = "") -> Message:
    """Only an earlier summary is replaced."""
    if holds_other(path, _MARK):
        raise UserError("summary.exists", path=path)
    write_file(path, take_away(study, name))
    return Message("summary.written", path=path.absolute())
