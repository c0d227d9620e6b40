"""A QTI 1.2 package, in the dialect that Canvas itself exports. It has no place for hints."""

import hashlib
import io
import zipfile
from collections.abc import Sequence
from decimal import Decimal

from course.classroom.exports.bank import Bank, Item, ItemAnswer
from course.classroom.exports.markup import text_of_html, valid_xml
from course.classroom.templates import filled
from course.quiz.kinds.number import plain_number

# Canvas numbers its answers.
_FIRST_OPTION = 1001


def qti_package(banks: Sequence[Bank]) -> bytes:
    """A ZIP with a quiz for each bank. The same banks always give the same bytes."""
    quizzes = {_ident(bank): bank for bank in banks}
    files = {"imsmanifest.xml": _xml("manifest", name=_ident(*banks), quizzes=quizzes)}
    for name, bank in quizzes.items():
        files[f"{name}/{name}.xml"] = _xml("questions", name=name, bank=bank)
        files[f"{name}/assessment_meta.xml"] = _xml("settings", name=name, bank=bank)
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as package:
        for path, text in files.items():
            package.writestr(zipfile.ZipInfo(path), text, zipfile.ZIP_DEFLATED)
    return data.getvalue()


def typed_mistakes(item: Item) -> list[ItemAnswer]:
    """Canvas takes any typed answer that a condition names for a right one, so these stay out."""
    is_typed = item.kind in ("numerical", "shortanswer")
    return [reply for reply in item.answers if is_typed and reply.grade == "0"]


def _xml(template: str, **values: object) -> str:
    helpers = {"ident": _ident, "numbered": _numbered, "bounds": _bounds, "words": text_of_html}
    return valid_xml(filled(f"classroom/exports/qti_{template}.xml", **helpers, **values))


def _ident(*content: object) -> str:
    """Canvas replaces what it has under the same identifier, so other content gets another."""
    return "t" + hashlib.sha256(repr(content).encode()).hexdigest()[:32]


def _numbered(item: Item) -> dict[int, ItemAnswer]:
    kept = (reply for reply in item.answers if reply not in typed_mistakes(item))
    return dict(enumerate(kept, _FIRST_OPTION))


def _bounds(reply: ItemAnswer) -> tuple[str, str]:
    number, margin = Decimal(reply.text), Decimal(reply.tolerance)
    return plain_number(number - margin), plain_number(number + margin)
