"""Counts the tokens of many files on every core, with only a few of them in memory."""

from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TypeVar

from course.budget.parts import PART_CHARACTERS, count_part, count_tokens, text_parts, usable_cores
from course.budget.walk import Found
from course.errors import Message, UserError
from course.text.documents import read_document
from course.text.files import Decoded, surprises
from course.tokens.protocol import Tokenizer

T = TypeVar("T")
_WAITING_CHARACTERS = 2_000_000
# A tiny file counts as this long, so that progress is still reported among thousands of them.
_LEAST_CHARACTERS = 2_000
# The `why` of a skipped file. These words are part of the JSON, and never translated.
_REASONS = {
    "files.binary": "binary",
    "files.document": "binary",
    "files.too_big": "too_big",
    "files.not_regular": "not_a_file",
    "files.wrong_encoding": "encoding",
    "documents.encrypted": "encrypted",
    "documents.scanned": "no_text",
    "documents.broken": "broken",
    "documents.broken_notebook": "broken",
    "documents.old_word": "binary",
    "documents.too_many_pages": "too_big",
    "budget.folder_link": "link",
    "tokens.cannot_split": "cannot_split",
}
# These are skipped as binary, and have text inside.
_OFFICE = (".doc", ".xls", ".xlsx", ".ppt", ".pptx", ".odt", ".ods", ".odp", ".epub")


@dataclass(frozen=True, slots=True)
class FileCount:
    path: str
    tokens: int
    characters: int
    notices: tuple[Message, ...] = ()
    # The kind of file whose text was extracted, if it was not counted as it is.
    extracted: str = ""
    # About how many of a notebook's tokens are its outputs.
    output_tokens: int = 0


@dataclass(frozen=True)
class Skipped:
    path: str
    message: Message

    @property
    def why(self) -> str:
        return _REASONS.get(self.message.key, "unreadable")

    @property
    def may_be_text(self) -> bool:
        """False for a picture, a program or a pipe, which no prompt would hold as text."""
        return self.why not in ("binary", "not_a_file") or self.path.lower().endswith(_OFFICE)


@dataclass
class Tally:
    tokenizer: str
    files: list[FileCount] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    ignored: list[str] = field(default_factory=list)

    @property
    def total(self) -> int:
        return sum(file.tokens for file in self.files)

    @property
    def uncounted(self) -> int:
        """How many of the skipped files may be text."""
        return sum(skipped.may_be_text for skipped in self.skipped)


# A file's place among those read, its text, and where one part of that starts and ends.
_Part = tuple[int, str, int, int]


def count_files(
    found: Sequence[Found],
    tokenizer: Tokenizer,
    *,
    name: Callable[[Path], str] = Path.as_posix,
    progress: Callable[[int, int], object] = lambda done, total: None,
    text_only: bool = False,
    read: Callable[[Found], Decoded] | None = None,
) -> Tally:
    """What cannot be counted is listed, and the rest goes on. `progress` may raise, to stop.

    `read` takes the place of reading each file from the disk.
    """
    tally = Tally(tokenizer.name, ignored=[name(entry.path) for entry in found if entry.ignored])
    files: list[FileCount] = []
    tokens: Counter[int] = Counter()
    failures: dict[int, Message] = {}

    def report() -> None:
        progress(len(tokens) + len(tally.skipped) + len(tally.ignored), len(found))

    def parts() -> Iterator[_Part]:
        for entry in (entry for entry in found if not entry.ignored):
            try:
                if entry.problem:
                    raise UserError.of(entry.problem)
                decoded = read(entry) if read else read_document(entry.path, text_only=text_only)
            except UserError as error:
                if error.message.key == "files.unknown_encoding":
                    raise
                tally.skipped.append(Skipped(name(entry.path), error.message))
                continue
            if decoded.kind in ("pdf", "docx"):  # These are slow to read.
                report()
            files.append(_described(name(entry.path), decoded, tokenizer))
            for span in text_parts(decoded.text, tokenizer):
                yield len(files) - 1, decoded.text, *span

    def count(part: _Part) -> tuple[int, int]:
        number, text, start, end = part
        try:
            return number, count_part(text[start:end], tokenizer)
        except UserError as error:
            failures[number] = error.message
            return number, 0

    for number, counted in _in_batches(count, parts()):
        tokens[number] += counted
        report()
    tally.files = [replace(f, tokens=tokens[n]) for n, f in enumerate(files) if n not in failures]
    tally.skipped += [Skipped(files[n].path, failures[n]) for n in sorted(failures)]
    return tally


def _described(path: str, decoded: Decoded, tokenizer: Tokenizer) -> FileCount:
    """All but its tokens."""
    text, outputs = decoded.text, 0
    if decoded.kind == "notebook" and not decoded.extracted:
        from course.text.markup import notebook_outputs

        outputs = count_tokens(notebook_outputs(text), tokenizer)
    notices = (*decoded.notices, *surprises(text))
    return FileCount(path, 0, len(text), notices, decoded.extracted_from, outputs)


def _in_batches(work: Callable[[_Part], T], parts: Iterator[_Part]) -> Iterator[T]:
    """Each result, in order. Handing a small part to a thread costs as much as counting it."""
    waiting: deque[tuple[Future[list[T]], int]] = deque()
    batch, characters = [], 0
    pool = ThreadPoolExecutor(usable_cores())
    try:
        for part in parts:
            batch.append(part)
            characters += max(part[3] - part[2], _LEAST_CHARACTERS)
            if characters >= PART_CHARACTERS:
                waiting.append((pool.submit(list, map(work, batch)), characters))
                batch, characters = [], 0
                while sum(size for _, size in waiting) > _WAITING_CHARACTERS:
                    yield from waiting.popleft()[0].result()
        for task, _ in waiting:
            yield from task.result()
        yield from map(work, batch)
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def count_text(path: str, text: str, tokenizer: Tokenizer) -> FileCount:
    return FileCount(path, count_tokens(text, tokenizer), len(text))
