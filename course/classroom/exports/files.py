"""Banks as the file of one format, with what its reader should be told."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal

from course.classroom.exports.bank import Bank, Category, Item, joined
from course.classroom.exports.gift import gift
from course.classroom.exports.markup import valid_xml, without_emoticons
from course.classroom.exports.qti import qti_package, typed_mistakes
from course.classroom.templates import filled
from course.errors import Message, UserError

# Canvas is reported to read anything smaller as 0.
_LEAST_FOR_CANVAS = Decimal("0.0001")


@dataclass(frozen=True)
class ExportedFile:
    data: bytes
    notices: tuple[Message, ...]


def exported_file(banks: Sequence[Bank], format_name: str) -> ExportedFile:
    """In `moodle`, `gift` or `qti`. Raises UserError if it can hold none of the questions."""
    whole = joined(banks)
    if not whole.categories:
        raise UserError("export.nothing", lines=whole.left_out)
    if format_name == "qti":
        data = qti_package([bank for bank in banks if bank.categories])
    else:  # Moodle reads UTF-8, whatever the terminal's code page is.
        data = (gift(whole) if format_name == "gift" else moodle_xml(whole)).encode()
    return ExportedFile(data, (*whole.left_out, *_notices(whole.categories, format_name)))


def moodle_xml(bank: Bank) -> str:
    values = {"bank": bank, "without_emoticons": without_emoticons}
    return valid_xml(filled("classroom/exports/moodle.xml", **values))


def _notices(categories: list[Category], format_name: str) -> Iterator[Message]:
    items = [item for category in categories for item in category.items]
    if format_name != "moodle" and any(item.hint for item in items):
        yield Message("export.no_hints", format=format_name.upper())
    if format_name != "moodle" and any(item.case_matters for item in items):
        yield Message("export.no_case", format=format_name.upper())
    if format_name == "qti":
        if any(map(typed_mistakes, items)):
            yield Message("export.no_typed_mistakes")
        if tiny := [c.path.rpartition("/")[2] for c in categories if any(map(_is_tiny, c.items))]:
            yield Message("export.tiny_number", ids=", ".join(tiny))
    done = "export.done_qti" if format_name == "qti" else "export.done"
    yield Message(done, items=len(items), questions=len(categories))


def _is_tiny(item: Item) -> bool:
    """The right answer comes first."""
    return item.kind == "numerical" and 0 < abs(Decimal(item.answers[0].text)) < _LEAST_FOR_CANVAS
