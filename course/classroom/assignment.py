"""What a class is asked to do, and the small YAML file that says it."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Literal

from course import i18n
from course.classroom.stored import VERSION, text_of
from course.content.course import Course
from course.content.identifiers import ID_PATTERN
from course.content.outline import check_positive
from course.errors import UserError
from course.i18n import t
from course.paths import typed_path
from course.quiz.seeded_random import MAX_SEED, roll
from course.quiz.selection import in_asking_order, selected
from course.text.display import visible
from course.yamlfile.builder import Builder, Invalid
from course.yamlfile.nodes import Fields, Items, Node, Scalar, read_nodes
from course.yamlfile.problems import FileProblems, suggestion

FORMAT = "tokentutor-assignment"
MAX_TITLE = 120
LISTS = ("lessons", "activities", "quizzes")
_PRESETS = Path(__file__).parent / "presets"


@dataclass(frozen=True, kw_only=True)
class Assignment:
    id: str
    # By language.
    titles: Mapping[str, str] = field(default_factory=dict, metadata={"yaml": False})
    course: str
    seed: int
    variants: Literal["same", "each"] = "each"
    lessons: tuple[str, ...] = ()
    # Each is `lesson/page`.
    activities: tuple[str, ...] = ()
    quizzes: tuple[str, ...] = ()
    # Of the course's questions. With none, each quiz asks the whole of its first edition.
    edition: int | None = field(default=None, metadata={"added": 2})

    def __post_init__(self) -> None:
        for name in (self.id, self.course):
            if not ID_PATTERN.fullmatch(name):
                raise UserError("content.bad_id", id=name[:60])
        if not 0 <= self.seed <= MAX_SEED:
            raise UserError("numbers.out_of_range", typed=str(self.seed), least=0, most=MAX_SEED)
        if any(len(title) > MAX_TITLE for title in self.titles.values()):
            raise UserError("classroom.long_title", limit=MAX_TITLE)
        if not (self.lessons or self.activities or self.quizzes):
            raise UserError("classroom.nothing_assigned")
        check_positive("edition", self.edition)
        for name in LISTS:
            object.__setattr__(self, name, tuple(dict.fromkeys(getattr(self, name))))

    @property
    def title(self) -> str:
        return visible(self.titles.get(i18n.language()) or self.id)

    @property
    def version(self) -> int:
        """Of its files: the oldest that can hold it, so that older releases open what they can."""
        return 1 if self.edition is None else 2

    def question_keys(self, course: Course, quiz_id: str) -> list[str]:
        """The same for the whole class, so that marks compare, and however the bank grows."""
        if self.edition is None:
            return course.question_keys(quiz_id, edition=1)
        return selected(course, quiz_id, self.seed, self.edition)

    def questions_for(self, course: Course, quiz_id: str, name: str) -> list[str]:
        """In the order in which that student is asked them."""
        return in_asking_order(self.question_keys(course, quiz_id), quiz_id, self.seed_for(name))

    def seed_for(self, name: str) -> int:
        """It follows from the name, so another computer gives a student the same questions."""
        return self.seed if self.variants == "same" else roll(self.seed, name.casefold())

    def verify(self, course: Course) -> None:
        """Raises UserError unless `course` has all that is assigned."""
        _require_course(self.course, course)
        _require_edition(self.edition, course)
        for kind in LISTS:
            for name in getattr(self, kind):
                _require(course, kind, name)


def activities_of(course: Course, lesson_id: str) -> list[str]:
    return [f"{lesson_id}/{page.id}" for page in course.lesson(lesson_id).pages if page.activity]


def _require_course(wanted: str, course: Course) -> None:
    if wanted != course.outline.id:
        raise UserError("classroom.other_course", wanted=wanted, open=course.outline.id)


def _require_edition(wanted: int | None, course: Course) -> None:
    if wanted and wanted > course.outline.edition:
        raise UserError("classroom.later_edition", wanted=wanted, open=course.outline.edition)


def edition_to_assign(course: Course, quizzes: Iterable[str]) -> int | None:
    """None where a course has neither editions nor banks larger than its quizzes."""
    needed = course.outline.edition > 1 or any(course.quiz(name).asks for name in quizzes)
    return course.outline.edition if needed else None


def _require(course: Course, kind: str, name: str) -> None:
    if kind == "quizzes":
        course.require_quiz(name)
    elif kind == "lessons":
        course.require_lesson(name)
    elif name not in (known := activities_of(course, name.partition("/")[0])):
        raise UserError("classroom.no_activity", id=name[:130], hint=suggestion(name, known))


def preset_names() -> list[str]:
    return sorted(path.stem for path in _PRESETS.glob("*.yaml"))


def assignment_path(typed: str) -> Path:
    """A file, or else the ready assignment of that name."""
    path = typed_path(typed)
    is_preset = str(path) in preset_names() and not path.is_file()
    return _PRESETS / f"{path}.yaml" if is_preset else path


def read_assignment(path: Path, course: Course) -> Assignment:
    builder = Builder()
    try:
        root = read_nodes(path, builder.problems)
    except FileProblems:
        # How to mend its YAML is no help to someone who has picked the wrong file.
        if FORMAT not in text_of(path):
            raise UserError("classroom.not_an_assignment", path=path) from None
        raise
    written = root.values.get("format") if isinstance(root, Fields) else None
    if not (isinstance(root, Fields) and isinstance(written, Scalar) and written.text == FORMAT):
        raise UserError("classroom.not_an_assignment", path=path)
    try:
        assignment = _build(root, builder, course)
    except Invalid:
        raise FileProblems(builder.problems) from None
    if any(not problem.warning for problem in builder.problems):
        raise FileProblems(builder.problems)
    return assignment


def _build(root: Fields, builder: Builder, course: Course) -> Assignment:
    if "version" not in root.values:
        builder.fail(root.origin, "yaml.missing", field="version")
    if builder.build(root.values["version"], int) > VERSION:
        raise UserError("classroom.newer", path=root.origin.path)
    own = ("format", "version", "title")
    titles = _titles(root.values["title"], builder) if "title" in root.values else {}
    assignment: Assignment = builder.record(root.without(*own), Assignment, also=own, titles=titles)
    builder.checked(root.key_origins["course"], partial(_require_course, assignment.course, course))
    if origin := root.key_origins.get("edition"):
        builder.checked(origin, partial(_require_edition, assignment.edition, course))
    builder.each(
        partial(builder.checked, item.origin, partial(_require, course, kind, item.text))
        for kind, node in root.only(*LISTS).values.items()
        for item in (node.items if isinstance(node, Items) else [node])
        if isinstance(item, Scalar) and item.text in getattr(assignment, kind)
    )
    return assignment


def _titles(node: Node, builder: Builder) -> dict[str, str]:
    titles = {}
    builder.languages = i18n.LANGUAGES
    for builder.language in i18n.LANGUAGES:
        titles[builder.language] = " ".join(builder.build(node, str).split())
    builder.languages = ()
    return titles


def assignment_text(assignment: Assignment) -> str:
    def quoted(title: str) -> str:
        return json.dumps(visible(title), ensure_ascii=False)

    titles = assignment.titles
    lines = [f"# {line}" for line in t("classroom.file.heading").splitlines()]
    lines += [f"format: {FORMAT}", f"version: {assignment.version}", f"id: {assignment.id}"]
    if len(set(titles.values())) > 1:
        lines += ["title:", *(f"  {code}: {quoted(title)}" for code, title in titles.items())]
    elif titles:
        lines.append(f"title: {quoted(next(iter(titles.values())))}")
    lines += [f"course: {assignment.course}", f"seed: {assignment.seed}"]
    lines.append(f"variants: {assignment.variants}  # {t('classroom.file.variants')}")
    if assignment.edition:
        lines.append(f"edition: {assignment.edition}  # {t('classroom.file.edition')}")
    for kind in LISTS:
        if names := getattr(assignment, kind):
            lines += [f"{kind}:", *(f"  - {name}" for name in names)]
    return "\n".join(lines) + "\n"
