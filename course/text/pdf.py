"""The text of a PDF file."""

import io
import logging

from pypdf import PdfReader
from pypdf.errors import FileNotDecryptedError

from course.errors import Message, UserError
from course.text.display import first_few
from course.text.files import Decoded, check_size, repair

MAX_PAGES = 10_000
_PAGES_NAMED = 12

# pypdf logs, in English, every small flaw that it reads past.
logging.getLogger("pypdf").setLevel(logging.CRITICAL)


def pdf_text(data: bytes, name: str, limit: int) -> Decoded:
    try:
        pages = _pages(data, name, limit)
    except FileNotDecryptedError as error:
        raise UserError("documents.encrypted", path=name) from error
    if not any(pages):
        raise UserError("documents.scanned", path=name)
    notices = [Message("documents.extracted.pdf", path=name)]
    if empty := [str(number) for number, page in enumerate(pages, start=1) if not page]:
        listed = first_few(empty, _PAGES_NAMED)
        notices.append(Message("documents.empty_pages", path=name, n=len(empty), pages=listed))
    mended = repair("\n\n".join(filter(None, pages)))
    return Decoded(mended.text, (*notices, *mended.notices), "pdf", extracted=True)


def _pages(data: bytes, name: str, limit: int) -> list[str]:
    reader = PdfReader(io.BytesIO(data))
    if len(reader.pages) > MAX_PAGES:
        raise UserError("documents.too_many_pages", path=name, limit=MAX_PAGES)
    pages, size = [], 0
    for page in reader.pages:
        pages.append(page.extract_text().strip())
        size += len(pages[-1])
        check_size(size, limit, name)
    return pages
