"""The one place where files and typed text come in, and where files go out."""

import errno
import io
import os
import re
import stat
import unicodedata
from collections.abc import Container, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from itertools import count, filterfalse
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, Literal

from course.errors import Message, UserError, os_cause

if TYPE_CHECKING:
    from zipfile import ZipFile

MEGABYTE = 1_000_000
MAX_FILE_BYTES = 50 * MEGABYTE
# What a lab takes: it holds every token, and the studio every step.
MAX_TEXT_BYTES = 10 * MEGABYTE

PDF_START, ZIP_START = b"%PDF-", b"PK\x03\x04"
# Of .doc and .xls, and of any Office file that has a password.
OLD_OFFICE_START = b"\xd0\xcf\x11\xe0"
# A small file can unpack to gigabytes.
MAX_UNPACKED_BYTES = 4 * MAX_FILE_BYTES
# What a file may be guessed to be, and the name that a notice gives it. Each one added makes
# wrong guesses likelier: with Windows-1250, one Spanish line in 14 is misread.
_GUESSES = {
    "cp1252": "Windows-1252",
    "cp1251": "Windows-1251",
    "cp932": "Shift-JIS",
    "cp949": "EUC-KR",
    "gb18030": "GB18030",
    "utf-16-le": "UTF-16",
    "utf-16-be": "UTF-16",
}
_CERTAIN = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-32")
# chardet cannot be told to prefer an encoding, and on a lone `Raúl Pérez` it scores Shift-JIS as
# high as Windows-1252. A guess this weak must be several times as likely as that one.
_WEAK_GUESS, _TIMES_AS_LIKELY = 0.04, 3
_SURROGATE = re.compile("[\ud800-\udfff]")


@dataclass(frozen=True)
class Decoded:
    text: str
    notices: tuple[Message, ...] = ()
    # `pdf`, `docx`, `html` or `notebook`, and whether `text` is only the text inside it.
    kind: str = ""
    extracted: bool = False
    # The codec that read it, for a caller that has decoded only the start of a stream.
    encoding: str = field(default="utf-8-sig", compare=False)

    @property
    def extracted_from(self) -> str:
        return self.kind if self.extracted else ""


@contextmanager
def failing_as(problem: Literal["unreadable", "unwritable"], path: Path | str) -> Iterator[None]:
    """Turns the system's errors into a message that names the file and the cause."""
    try:
        yield
    except OSError as error:
        raise UserError(f"files.{problem}", path=path, cause=os_cause(error)) from error
    except ValueError as error:  # No file can have that name: it holds a NUL, for one.
        cause = Message("files.cause.missing")
        raise UserError(f"files.{problem}", path=path, cause=cause) from error


def check_size(size: int, limit: int, path: Path | str) -> None:
    if size > limit:
        raise UserError("files.too_big", path=path, limit=limit / MEGABYTE)


def read_text(path: Path, *, limit: int = MAX_FILE_BYTES) -> Decoded:
    """A file's text as it is: line ends and accents are not normalised."""
    return decode(read_bytes(path, limit=limit), name=str(path))


def read_bytes(path: Path, *, limit: int = MAX_FILE_BYTES, pipes: bool = False) -> bytes:
    """Opening a pipe may wait for ever, so `pipes` is only for a path named on a command line."""
    with failing_as("unreadable", path):
        status = path.stat()
        if stat.S_ISDIR(status.st_mode):
            raise OSError(errno.EISDIR, "")
        if pipes and stat.S_ISFIFO(status.st_mode):
            with path.open("rb") as pipe:
                return read_stream(pipe, name=str(path), limit=limit)
        if not stat.S_ISREG(status.st_mode):
            raise UserError("files.not_regular", path=path)
        check_size(status.st_size, limit, path)
        return path.read_bytes()


def read_stream(stream: BinaryIO, *, name: str, limit: int = MAX_FILE_BYTES) -> bytes:
    check_size(len(data := stream.read(limit + 1)), limit, name)
    return data


def open_zip(data: bytes, name: str) -> "ZipFile":
    """Refuses one that would unpack to too much. Raises what `zipfile` raises, too."""
    from zipfile import ZipFile

    archive = ZipFile(io.BytesIO(data))
    check_size(sum(entry.file_size for entry in archive.infolist()), MAX_UNPACKED_BYTES, name)
    return archive


def decode(data: bytes, *, name: str, encoding: str | None = None) -> Decoded:
    """Text from bytes. A guessed encoding and bytes that could not be read each get a notice."""
    if encoding:
        return replace(_decode_as(data, encoding, name), encoding=encoding)
    # Loading chardet takes 0.15 s, which start-up and sound UTF-8 text must not pay.
    if b"\0" not in data and not data.startswith((PDF_START, ZIP_START)):
        with suppress(UnicodeDecodeError):
            return Decoded(data.decode("utf-8-sig"))
    import chardet

    found, *others = chardet.detect_all(
        data.replace(b"\x1b", b" "),  # It would take a log's colour codes for binary data.
        ignore_threshold=True,
        include_encodings=(*_CERTAIN, *_GUESSES),
        max_bytes=len(data),
        compat_names=False,
    )
    if not (codec := found["encoding"]):
        if (mime := found["mime_type"]) and mime != "application/octet-stream":
            kind = re.split("[/.-]", mime)[-1].upper()
            raise UserError("files.document", path=name, kind=kind)
        raise UserError("files.binary", path=name)
    western = sum(each["confidence"] for each in others if each["encoding"] == "cp1252")
    if found["confidence"] < min(_WEAK_GUESS, _TIMES_AS_LIKELY * western):
        codec = "cp1252"
    decoded = replace(_decode_as(data, codec, name), encoding=codec)
    if codec in _CERTAIN:
        return decoded
    guessed = Message("files.guessed", path=name, encoding=_GUESSES.get(codec, codec))
    return replace(decoded, notices=(guessed, *decoded.notices))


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
    with replacing(path) as file:
        file.write(data)


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A new file, which takes the place of `path` once all of it has been written.

    A symbolic link stays a link, and the file that it leads to keeps its permissions.
    """
    with failing_as("unwritable", path):
        try:
            mode = path.stat().st_mode
        except FileNotFoundError:
            mode = 0
        if mode and not stat.S_ISREG(mode):
            with path.open("wb") as device:  # It is written to, never replaced; a folder fails.
                yield device
            return
        target = Path(os.path.realpath(path))
        target.parent.mkdir(parents=True, exist_ok=True)
        partial = target.parent / f".{target.name}.{os.urandom(4).hex()}.part"
        # Made with the old permissions, so that a private file is never readable meanwhile.
        partial.touch(stat.S_IMODE(mode) | stat.S_IWUSR if mode else 0o666, exist_ok=False)
        try:
            with partial.open("wb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            if mode:
                with suppress(OSError):  # Some disks keep no permissions.
                    partial.chmod(stat.S_IMODE(mode))
            _replace(partial, target)
        finally:
            partial.unlink(missing_ok=True)


def _replace(finished: Path, target: Path) -> None:
    """Windows says only "access denied" when Excel or another program has `target` open."""
    try:
        finished.replace(target)
    except PermissionError as error:
        if error.errno == errno.EACCES and os.access(target, os.W_OK):
            raise OSError(errno.EBUSY, error.strerror) from error
        raise


def holds_other(path: Path, mark: bytes) -> bool:
    """Whether writing would destroy a file whose start does not match the pattern `mark`."""
    if not os.path.isfile(path):  # noqa: PTH113 - Path's raises on a long name, or if denied
        return False
    with failing_as("unwritable", path), path.open("rb") as file:
        start = file.read(2_000)
    return bool(start) and not re.search(mark, start)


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
    with failing_as("unwritable", path):
        path.rename(kept)
    return kept


def _decode_as(data: bytes, encoding: str, name: str) -> Decoded:
    try:
        with suppress(UnicodeDecodeError):
            return repair(data.decode(encoding).removeprefix("\ufeff"))
        text = data.decode(encoding, "replace")
        broken = len(text) - len(data.decode(encoding, "ignore"))
    except LookupError as error:
        raise UserError("files.unknown_encoding", encoding=encoding) from error
    except ValueError as error:
        raise UserError("files.wrong_encoding", path=name, encoding=encoding) from error
    if "\0" in text:  # No stray byte, but a picture, or text in a wider encoding.
        raise UserError("files.wrong_encoding", path=name, encoding=encoding)
    line = text.count("\n", 0, text.find("\ufffd")) + 1
    mended = Message("files.broken", path=name, encoding=encoding, n=broken, line=line)
    return Decoded(repair(text.removeprefix("\ufeff")).text, (mended,))


def unused_name(name: str, taken: Container[str]) -> str:
    """Two files of one name, from different folders, are both kept."""
    stem, dot, suffix = name.rpartition(".") if "." in name else (name, "", "")
    others = (f"{stem} ({number}){dot}{suffix}" for number in count(2))
    return next(other for other in others if other not in taken) if name in taken else name
