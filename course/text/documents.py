"""The text of whatever file a user brings: plain text, PDF, Word, a notebook or a web page."""

import re
from dataclasses import replace
from pathlib import Path

from course.errors import Message, UserError, raising
from course.text.files import (
    MAX_FILE_BYTES,
    OLD_OFFICE_START,
    PDF_START,
    ZIP_START,
    Decoded,
    decode,
    read_bytes,
)

_KIND_OF_SUFFIX = {"ipynb": "notebook", "html": "html", "htm": "html", "xhtml": "html"}
# For a pipe, which has no name to tell by.
_MARKUP_START = re.compile(
    r'\s*(?:(?P<html><!doctype html|<html)|(?P<notebook>\{\s*"cells"\s*:))', re.IGNORECASE
)


def read_document(
    path: Path, *, encoding: str | None = None, limit: int = MAX_FILE_BYTES, text_only: bool = False
) -> Decoded:
    data = read_bytes(path, limit=limit)
    return document_text(data, name=str(path), encoding=encoding, limit=limit, text_only=text_only)


def document_text(
    data: bytes,
    *,
    name: str,
    encoding: str | None = None,
    limit: int = MAX_FILE_BYTES,
    text_only: bool = False,
) -> Decoded:
    """A notebook or a web page is kept as it is, unless `text_only`. `limit` bounds the text."""
    suffix = name.rpartition(".")[2].lower() if "." in name else ""
    if data.startswith(PDF_START):
        from course.text.pdf import pdf_text

        with raising(UserError("documents.broken", path=name)):
            return pdf_text(data, name, limit)
    if data.startswith(ZIP_START) and (suffix == "docx" or b"word/document" in data):
        from course.text.word import word_text

        with raising(UserError("documents.broken", path=name)):
            return word_text(data, name, limit)
    if data.startswith(OLD_OFFICE_START) and suffix in ("doc", "docx"):
        raise UserError(f"documents.{'old_word' if suffix == 'doc' else 'encrypted'}", path=name)
    decoded = decode(data, name=name, encoding=encoding)
    kind = _KIND_OF_SUFFIX.get(suffix)
    if not suffix and (start := _MARKUP_START.match(decoded.text)):
        kind = start.lastgroup
    if not kind:
        return decoded
    if not text_only:
        as_it_is = Message(f"documents.as_it_is.{kind}", path=name)
        return replace(decoded, notices=(*decoded.notices, as_it_is), kind=kind)
    from course.text.markup import html_text, notebook_text

    text = html_text(decoded.text) if kind == "html" else notebook_text(decoded.text, name)
    left_out = Message(f"documents.extracted.{kind}", path=name)
    return Decoded(text, (*decoded.notices, left_out), kind, extracted=True)
