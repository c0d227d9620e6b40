"""The text of a Word file.

python-docx's `paragraph.text` passes over tracked insertions, form fields, text boxes and notes,
so the text is taken from the XML that it parses.
"""

import io
from collections.abc import Iterator
from typing import Any

import docx
from docx.oxml import parse_xml

from course.errors import Message, UserError
from course.text.files import Decoded, check_size, open_zip

_OTHER_PARTS = ("header", "footer", "footnotes", "endnotes", "comments")
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# Deleted text, the old place of moved text, a text box's second copy, and tab stops.
_NOT_TEXT = ("del", "moveFrom", "Fallback", "pPr")


def word_text(data: bytes, name: str, limit: int) -> Decoded:
    open_zip(data, name).close()
    parts = ["".join(_runs(root)).strip() for root in _roots(data)]
    text = "\n\n".join(filter(None, parts))
    if not text:
        raise UserError("documents.scanned", path=name)
    check_size(len(text), limit, name)
    return Decoded(text, (Message("documents.extracted.docx", path=name),), "docx", extracted=True)


def _roots(data: bytes) -> Iterator[Any]:
    document = docx.Document(io.BytesIO(data))
    yield document.element.body
    for kind in _OTHER_PARTS:
        for relation in document.part.rels.values():
            if relation.reltype.endswith(f"/{kind}") and not relation.is_external:
                yield parse_xml(relation.target_part.blob)


def _runs(element: Any) -> Iterator[str]:
    """A paragraph is a line. So is a table's row, with tabs between its cells."""
    tag = str(element.tag).rpartition("}")[2]
    if tag == "t":
        yield element.text or ""
    elif tag in _CHARACTERS:
        yield _CHARACTERS[tag]
    elif tag == "tr":
        cells = ("".join(_runs(cell)) for cell in element)
        yield "\t".join(cell.removesuffix("\n") for cell in cells if cell) + "\n"
    elif tag not in _NOT_TEXT:
        for child in element:
            yield from _runs(child)
        if tag == "p":
            yield "\n"
