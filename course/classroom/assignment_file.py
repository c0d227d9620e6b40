"""The small YAML file that says what is assigned, and the ready ones."""

import json
from functools import partial
from pathlib import Path

from course import i18n
from course.classroom.assignment import FORMAT, LISTS, Assignment, require
from course.classroom.stored import VERSION, text_of
from course.content.course import Course
from course.errors import UserError
from course.i18n import t
from course.paths import typed_path
from course.text.dates import parse_deadline
from course.text.display import as_written
from course.yamlfile.builder import Builder, Invalid
from course.yamlfile.nodes import Fields, Items, Node, Scalar, read_nodes
from course.yamlfile.problems import FileProblems

_PRESETS = Path(__file__).parent / "presets"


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
    own = ("format", "version", "title", "material", "due")
    titles = _titles(root.values["title"], builder) if "title" in root.values else {}
    material = builder.build(root.values["material"], str) if "material" in root.values else ""
    due = None
    if "due" in root.values:
        typed = builder.build(root.values["due"], str)
        due = builder.checked(root.key_origins["due"], partial(parse_deadline, typed))
    given = {"titles": titles, "material": "".join(material.split()), "due": due}
    assignment: Assignment = builder.record(root.without(*own), Assignment, also=own, **given)
    origin = root.key_origins.get("material", root.origin)
    course = builder.checked(origin, partial(assignment.course_from, course))
    builder.checked(root.key_origins["course"], partial(assignment.require_course, course))
    if line := root.key_origins.get("edition"):
        builder.checked(line, partial(assignment.require_edition, course))
    builder.each(
        partial(builder.checked, item.origin, partial(require, course, kind, item.text))
        for kind, node in root.only(*LISTS).values.items()
        for item in (node.items if isinstance(node, Items) else [node])
        if isinstance(item, Scalar) and item.text in getattr(assignment, kind)
    )
    if line := root.key_origins.get("asked"):
        builder.checked(line, partial(assignment.require_asked, course))
    whole = builder.values(root.only("quizzes", "asked"), Assignment)
    return assignment.with_whole(whole.get("quizzes", ()), whole.get("asked", {}), course)


def _titles(node: Node, builder: Builder) -> dict[str, str]:
    titles = {}
    builder.languages = i18n.LANGUAGES
    for builder.language in i18n.LANGUAGES:
        titles[builder.language] = " ".join(builder.build(node, str).split())
    builder.languages = ()
    return titles


def assignment_text(assignment: Assignment) -> str:
    def quoted(title: str) -> str:
        return json.dumps(as_written(title), ensure_ascii=False)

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
    if assignment.kind == "test":
        lines.append("kind: test")
    if assignment.due:
        lines.append(f"due: {assignment.due.isoformat(' ')}  # {t('classroom.file.due')}")
    for kind in LISTS:
        if names := assignment.whole_quizzes if kind == "quizzes" else getattr(assignment, kind):
            lines += [f"{kind}:", *(f"  - {name}" for name in names)]
    if assignment.asked:
        lines.append(f"asked:  # {t('classroom.file.asked')}")
        for quiz, ids in assignment.asked.items():
            lines += [f"  {quiz}:", *(f"    - {name}" for name in ids)]
    if assignment.material:
        lines += [f"# {t('classroom.file.material')}", "material: |"]
        material = assignment.material
        lines += [f"  {material[at : at + 76]}" for at in range(0, len(material), 76)]
    return "\n".join(lines) + "\n"
