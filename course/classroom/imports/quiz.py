"""From a bank's file, in whichever format, to a quiz's YAML in which every question works."""

import io
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from typing import Any

import yaml

from course.classroom.imports import aiken, gift, moodle, sheet
from course.classroom.imports.bank import Bank, BankQuestion, Remark
from course.classroom.imports.converting import Fields, fields_of
from course.classroom.mending import earlier_ids, is_mended
from course.content.course import Course
from course.content.identifiers import id_from_words
from course.content.questions import Question, Quiz
from course.errors import Message, UserError
from course.i18n import t
from course.quiz.variants import Variants, coinciding
from course.text.display import visible
from course.text.files import MEGABYTE, decode
from course.text.tables import csv_table, is_workbook, read_workbook
from course.yamlfile import build_yaml
from course.yamlfile.builder import Builder
from course.yamlfile.nodes import MAX_BYTES, parse_nodes
from course.yamlfile.problems import FileProblems

# Moodle XML may be larger, since it holds its pictures.
MAX_TEXT = 5 * MEGABYTE
MAX_LINES = 100_000


@dataclass(frozen=True)
class Imported:
    format: str
    yaml: str
    count: int
    left_out: list[Remark]
    changes: list[Remark]
    # About the file as a whole.
    notices: tuple[Message, ...]


def import_bank(
    data: bytes,
    name: str,
    course: Course,
    encoding: str | None = None,
    earlier: Sequence[Question] = (),
) -> Imported:
    """`name` is the file's. Each question is tried out in `course` before it is kept.

    Those that are in `earlier`, the bank's last copy, keep their ids, and with them their marks.
    """
    if is_workbook(data):
        if not (table := read_workbook(data, name).table(sheet.heading_score)):
            raise UserError("import.unknown")
        format_name, bank, notices = t("import.workbook"), sheet.read_sheet(table), table.notices
    else:
        decoded = decode(data, name=name, encoding=encoding)
        format_name, bank = _read(decoded.text.replace("\r\n", "\n").replace("\r", "\n"))
        notices = decoded.notices
    kept: list[tuple[BankQuestion, str, Question]] = []
    for found in bank.questions:
        try:
            kept.append((found, *_entry(found, course)))
        except UserError as error:
            why = error.problems[0].what if isinstance(error, FileProblems) else error.message
            bank.left_out.append(Remark(found.line, why))
    entries, category = [], ""
    for (found, entry, _), question_id in zip(kept, _ids(kept, earlier), strict=True):
        heading = f"  # {visible(found.category)}\n" if found.category not in ("", category) else ""
        entries.append(
            f"{heading}  - {_dumped({'id': question_id})}    {entry.removeprefix('  - ')}"
        )
        category = found.category
        bank.changes += [Remark(found.line, change) for change in dict.fromkeys(found.changes)]
    written = _file(bank, entries, name)
    if len(written.encode()) > MAX_BYTES:
        raise UserError("import.too_much_text")
    left_out, changes = (
        sorted(each, key=lambda r: r.line) for each in (bank.left_out, bank.changes)
    )
    return Imported(format_name, written, len(entries), left_out, changes, notices)


def _read(text: str) -> tuple[str, Bank]:
    """The format is told by the content. The surest signs are tried first."""
    if moodle.looks_like_xml(text):
        return "Moodle XML", moodle.read_moodle_xml(text)
    if len(text) > MAX_TEXT or text.count("\n") > MAX_LINES:
        raise UserError("import.too_much_text")
    if table := csv_table(io.StringIO(text), sheet.heading_score):
        return "CSV", sheet.read_sheet(table)
    # Either may quote the other's signs, so with both the one that reads more of it is right.
    readings = []
    if aiken.looks_like_aiken(text):
        readings.append(("Aiken", aiken.read_aiken(text)))
    if gift.looks_like_gift(text):
        readings.append(("GIFT", gift.read_gift(text)))
    if not readings:
        raise UserError("import.unknown")
    return max(readings, key=lambda reading: len(reading[1].questions))


def _file(bank: Bank, entries: list[str], name: str) -> str:
    categories = {found.category for found in bank.questions}
    title = bank.title or (categories.pop().rpartition("/")[2] if len(categories) == 1 else "")
    comment = "".join(f"# {line}\n" for line in t("import.heading", name=name).split("\n"))
    heading = _dumped({"title": title[:120]}) if title else ""
    return f"{comment}{heading}questions:\n" + "\n".join(entries)


def _ids(kept: list[tuple[BankQuestion, str, Question]], earlier: Sequence[Question]) -> list[str]:
    """A new question never gets an earlier one's id, or it would pass for answered."""
    ids = earlier_ids(earlier, [question for *_, question in kept])
    taken = {str(each.id) for each in earlier}
    unmatched = {str(each.id): each for each in earlier if each.id not in ids.values()}
    for place, (found, _, question) in enumerate(kept):
        if place not in ids:
            words = found.name or found.ask
            old = unmatched.pop(id_from_words(words, set()), None)
            ids[place] = (
                str(old.id) if old and is_mended(old, question) else id_from_words(words, taken)
            )
    return [ids[place] for place in range(len(kept))]


def _entry(found: BankQuestion, course: Course) -> tuple[str, Question]:
    """The question as YAML with no id, the quick way if it reads back the same that way."""
    fields = fields_of(found)

    def written(*, quick: bool) -> tuple[str, Question]:
        sides = {side: _side(fields, side, quick) for side in ("right", "wrong") if side in fields}
        entry = _dumped({"questions": [fields | sides]}).partition("\n")[2]
        return entry, _tried_out(entry, course, is_computed=found.shape == "numerical")

    with suppress(UserError):
        return written(quick=True)
    return written(quick=False)


def _side(fields: Any, side: str, quick: bool) -> object:
    answers = [
        {name: value for name, value in each.items() if value != ""} for each in fields[side]
    ]
    written = [next(iter(each.values())) if quick and len(each) == 1 else each for each in answers]
    return written[0] if side == "right" and len(written) == 1 else written


def _tried_out(entry: str, course: Course, *, is_computed: bool) -> Question:
    """Raises UserError for whatever `check` would find in it."""
    builder = Builder()
    root = parse_nodes(f"id: imported\nquestions:\n{entry}", Path(), builder.problems)
    quiz = build_yaml(root, Quiz, builder)
    question = quiz.questions[0]
    if not is_computed and any(answer.value for answer in (*question.right, *question.wrong)):
        raise UserError("import.why.no_options")
    variants = Variants(course, quiz, question)
    drawn = variants.build(0, variants.scope(0))
    if same := coinciding(drawn):
        raise UserError("import.why.same_options", text=same[0].text.text[:60])
    if fault := drawn.rules.fault(drawn, Message("import.here")):
        raise UserError.of(fault)
    return question


class _Dumper(yaml.SafeDumper):
    """Writes as the course's own files are written: lists indented, and paragraphs as blocks."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def ignore_aliases(self, data: Any) -> bool:
        return True


def _text_node(dumper: _Dumper, text: str) -> yaml.ScalarNode:
    style = "|" if "\n" in text else None
    # Unquoted, the reader would take curly quotes for a slip, and refuse those line separators.
    if re.search("^[“”‘’]|[\x85\u2028\u2029]", text):
        style = '"'
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)


def _number_node(dumper: _Dumper, number: Decimal) -> yaml.ScalarNode:
    written = format(number.normalize(), "f")
    return dumper.represent_scalar(
        f"tag:yaml.org,2002:{'float' if '.' in written else 'int'}", written
    )


_Dumper.add_multi_representer(str, _text_node)
_Dumper.add_representer(str, _text_node)
_Dumper.add_representer(Decimal, _number_node)


def _dumped(fields: Fields) -> str:
    return yaml.dump(fields, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=10**6)
