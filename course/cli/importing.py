"""`import`: a bank of questions from Moodle or a spreadsheet, as a quiz of ours."""

import os
import sys
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from pathlib import Path

from course.classroom.imports.quiz import import_bank
from course.cli.inputs import STDIN, add_json, read_input
from course.cli.output import notice, print_json
from course.cli.saving import add_force
from course.content.course import Course
from course.content.files import id_of_file
from course.content.questions import Question, Quiz
from course.errors import UserError
from course.i18n import say, t
from course.paths import typed_path
from course.text.files import write_file
from course.tokens.installed import InstalledTokenizers
from course.yamlfile import build_yaml
from course.yamlfile.builder import Builder
from course.yamlfile.nodes import Fields, Scalar, read_nodes


def configure_import(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar=t("cli.file_name"), help=t("import.cli.file"))
    parser.add_argument("-o", "--output", metavar=t("import.cli.quiz"), help=t("import.cli.output"))
    add_force(parser)
    parser.add_argument("--encoding", metavar=t("cli.name"), help=t("import.cli.encoding"))
    add_json(parser)
    parser.set_defaults(handler=_import)


def _import(arguments: Namespace) -> int:
    source = Path(t("cli.stdin") if arguments.file == STDIN else arguments.file)
    path = _destination(arguments, source)
    course = Course(InstalledTokenizers(offline=True))
    data, earlier = read_input(arguments.file), _questions_in(path)
    imported = import_bank(data, source.name, course, arguments.encoding, earlier)
    for message in imported.notices:
        notice(message)
    if path and imported.count:
        write_file(path, imported.yaml)
    if arguments.json:
        left_out = [{"line": each.line, "why": say(each.why)} for each in imported.left_out]
        print_json({"imported": imported.count, "left_out": left_out})
    elif imported.count and not path:
        sys.stdout.buffer.write(imported.yaml.encode())
    # With a file to write, the account of it is the command's result.
    tell = print if path and not arguments.json else notice
    for key, remarks in (("left_out", imported.left_out), ("changes", imported.changes)):
        if remarks:
            lines = [t("import.line", line=each.line, why=each.why) for each in remarks]
            tell("\n  ".join([t(f"import.{key}", n=len(remarks)), *lines]))
    if not imported.count:
        notice(t("import.nothing"))
        return 1
    tell(t("import.done", n=imported.count, format=imported.format))
    if path:
        tell(_next_step(path))
    return 0


def _destination(arguments: Namespace, source: Path) -> Path | None:
    if arguments.output in (None, STDIN):
        return None
    path = typed_path(arguments.output)
    if os.path.isdir(path):  # noqa: PTH112 - never raises
        path /= f"{source.stem}.yaml"
    elif path.suffix.lower() not in (".yaml", ".yml"):
        path = Path(f"{path}.yaml")
    if os.path.lexists(path) and not arguments.force:
        raise UserError("classroom.exists", path=path)
    return path


def _questions_in(path: Path | None) -> tuple[Question, ...]:
    """Of the quiz that is about to be replaced, if there is one."""
    with suppress(UserError):
        if path and isinstance(root := read_nodes(path, []), Fields):
            named = root.with_value("id", Scalar(root.origin, "earlier"))
            return build_yaml(named, Quiz, Builder()).questions
    return ()


def _next_step(path: Path) -> str:
    folder = path.parent.parent if path.parent.name == "quizzes" else path.absolute().parent.parent
    if path.absolute().parent.name != "quizzes" or not (folder / "lessons").is_dir():
        return t("import.next_course", path=path)
    typed = f'"{folder}"' if " " in str(folder) else folder
    return t("import.next_try", path=path, folder=typed, id=id_of_file(path.stem))
