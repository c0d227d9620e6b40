"""The one place where files and typed text come in, and where files go out."""

import codecs
import os
import re
import stat
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from itertools import filterfalse
from pathlib import Path
from typing import BinaryIO

from course.errors import Message, UserError, os_cause

MEGABYTE = 1_000_000
MAX_FILE_BYTES = 50 * MEGABYTE
# What a lab takes: it holds every token, and the studio every step.
MAX_TEXT_BYTES = 10 * MEGABYTE

# UTF-32 comes first: its little-endian mark starts like that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SIGNATURES = (
    (b"%PDF-", "PDF"),
    (b"PK\x03\x04", "ZIP, .docx, .xlsx"),
    (b"\xd0\xcf\x11\xe0", ".doc, .xls"),
    (b"\x89PNG", "PNG"),
    (b"\xff\xd8\xff", "JPEG"),
    (b"\x1f\x8b", "gzip"),
)
_SURROGATE = re.compile("[\ud800-\udfff]")
_BINARY_CONTROLS = bytes([*range(0x09), *range(0x0E, 0x1B), *range(0x1C, 0x20)])
_SAMPLE_BYTES = 8192


@dataclass(frozen=True)
class Decoded:
    text: str
    notices: tuple[Message, ...] = ()


def read_text(path: Path, *, encoding: str | None = None, limit: int = MAX_FILE_BYTES) -> Decoded:
    """A file's text as it is: line ends and accents are not normalised."""
    return decode(read_bytes(path, limit=limit), name=str(path), encoding=encoding)


def read_bytes(path: Path, *, limit: int = MAX_FILE_BYTES, pipes: bool = False) -> bytes:
    """Opening a pipe may wait for ever, so `pipes` is only for a path named on a command line."""
    try:
        status = path.stat()
        if stat.S_ISDIR(status.st_mode):
            raise UserError("files.unreadable", path=path, cause=Message("files.cause.folder"))
        if pipes and stat.S_ISFIFO(status.st_mode):
            with path.open("rb") as pipe:
                return read_stream(pipe, name=str(path), limit=limit)
        if not stat.S_ISREG(status.st_mode):
            raise UserError("files.not_regular", path=path)
        if status.st_size > limit:
            raise UserError("files.too_big", path=path, limit=limit / MEGABYTE)
        return path.read_bytes()
    except OSError as error:
        raise UserError("files.unreadable", path=path, cause=os_cause(error)) from error
    except ValueError as error:  # A NUL in the name.
        cause = Message("files.cause.missing")
        raise UserError("files.unreadable", path=path, cause=cause) from error


def read_stream(stream: BinaryIO, *, name: str, limit: int = MAX_FILE_BYTES) -> bytes:
    data = stream.read(limit + 1)
    if len(data) > limit:
        raise UserError("files.too_big", path=name, limit=limit / MEGABYTE)
    return data


def decode(data: bytes, *, name: str, encoding: str | None = None) -> Decoded:
    """Text from bytes, by `encoding`, a byte-order mark, UTF-8, or a guess that is owned up to."""
    if encoding := encoding or next((codec for mark, codec in _MARKS if data.startswith(mark)), ""):
        return repair(_decode_as(data, encoding, name).removeprefix("\ufeff"))
    for signature, kind in _SIGNATURES:
        if data.startswith(signature):
            raise UserError("files.document", path=name, kind=kind)
    sample = data[:_SAMPLE_BYTES]
    if guess := _unmarked_utf16(sample):
        return _guessed(_decode_as(data, guess, name), name, "UTF-16")
    controls = _controls_in(sample)
    if controls > max(4, len(sample) // 50):
        raise UserError("files.binary", path=name)
    with suppress(UnicodeDecodeError):
        return Decoded(data.decode("utf-8"))
    if not controls:
        with suppress(UnicodeDecodeError):
            return _guessed(data.decode("cp1252"), name, "Windows-1252")
    raise UserError("files.binary", path=name)


def repair(text: str) -> Decoded:
    """Replaces lone surrogates, which no tokenizer or terminal accepts, and says so."""
    if text.isascii() or not _SURROGATE.search(text):
        return Decoded(text)
    with suppress(UnicodeError):
        # In an ASCII locale, Python hands over each byte of a UTF-8 argument as a surrogate.
        return Decoded(text.encode("utf-8", "surrogateescape").decode("utf-8"))
    mended = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    lost = mended.count("\ufffd") > text.count("\ufffd")
    return Decoded(mended, (Message("files.repaired"),) if lost else ())


def pasted_text(sent: str) -> str:
    """Terminals send each pasted line break as a carriage return."""
    return repair(re.sub(r"\r(?!\n)", "\n", sent)).text


def surprises(text: str) -> list[Message]:
    """What changes the count of `text` without showing on a page."""
    found = []
    if "\r" in text and "\r\n" in text:  # The first search is ten times quicker.
        found.append(Message("files.crlf"))
    if not unicodedata.is_normalized("NFC", text):
        found.append(Message("files.decomposed"))
    return found


def non_ascii_lines(text: str) -> str:
    """Much less to search, in a long text that has a few such characters."""
    return "" if text.isascii() else "\n".join(filterfalse(str.isascii, text.split("\n")))


def write_file(path: Path, content: str | bytes) -> None:
    """Writes all of `content` or leaves the old file as it was. Text is written as UTF-8."""
    data = content.encode("utf-8") if isinstance(content, str) else content
    partial = path.parent / f".{path.name}.{os.urandom(4).hex()}.part"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # A device is written to, never replaced; a folder fails.
            return
        with partial.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    except (OSError, ValueError) as error:
        with suppress(OSError, ValueError):
            partial.unlink()
        cause = os_cause(error) if isinstance(error, OSError) else Message("files.cause.missing")
        raise UserError("files.unwritable", path=path, cause=cause) from error


def unused_path(path: Path) -> Path:
    """`path`, or the first of `name-2.ext`, `name-3.ext`... that overwrites nothing."""
    candidate, number = path, 1
    while os.path.lexists(candidate):
        number += 1
        candidate = path.with_name(f"{path.stem}-{number}{path.suffix}")
    return candidate


def set_aside(path: Path) -> Path:
    """Moves a damaged file out of the way, and returns where it is kept."""
    kept = unused_path(path.with_name(f"{path.name}.damaged"))
    try:
        path.rename(kept)
    except OSError as error:
        raise UserError("files.unwritable", path=path, cause=os_cause(error)) from error
    return kept


def _decode_as(data: bytes, encoding: str, name: str) -> str:
    try:
        return data.decode(encoding)
    except LookupError as error:
        raise UserError("files.unknown_encoding", encoding=encoding) from error
    except ValueError as error:
        raise UserError("files.wrong_encoding", path=name, encoding=encoding) from error


def _controls_in(sample: bytes) -> int:
    return len(sample) - len(sample.translate(None, _BINARY_CONTROLS))


def _unmarked_utf16(sample: bytes) -> str | None:
    """Latin text in UTF-16 has a zero in every other byte."""
    if len(sample) < 4 or len(sample) % 2 or 0 not in sample:
        return None
    for codec, high, low in (("utf-16-le", 1, 0), ("utf-16-be", 0, 1)):
        mostly_latin = sample[high::2].count(0) > len(sample) * 0.35
        if mostly_latin and _controls_in(sample[low::2]) <= len(sample) // 20:
            return codec
    return None


def _guessed(text: str, name: str, encoding: str) -> Decoded:
    return Decoded(text, (Message("files.guessed", path=name, encoding=encoding),))
