"""Reads Aiken: a question, its lettered options, and a line such as `ANSWER: B`."""

import re
from collections.abc import Iterator

from course.classroom.imports.bank import FULL, NONE, Bank, Found, Reply
from course.classroom.imports.markup import from_plain
from course.errors import UserError

# Only a bracket may do without a space after it, or "E.g. ..." would be an option.
_OPTION = re.compile(r"\(?([A-Z])(?:\)\s*|\.-?\s+)(.*)", re.IGNORECASE)
_ANSWER = re.compile(
    r"^[^\S\n]*(?:answer|correct answer|respuesta(?: correcta)?|soluci[oó]n)[^\S\n]*:(.*)$",
    re.IGNORECASE | re.MULTILINE,
)
_LETTERS = re.compile(r"\(?[A-Z][.)]?(?:\s*(?:[,;]|\by\b|\band\b)\s*[A-Z][.)]?)*", re.IGNORECASE)

Lines = list[tuple[int, str]]


def looks_like_aiken(text: str) -> bool:
    return bool(_ANSWER.search(text))


def read_aiken(text: str) -> Bank:
    bank = Bank()
    for lines in _entries(text):
        with bank.question(lines[0][0]) as found:
            _read_question([line for _, line in lines], found)
    return bank


def _entries(text: str) -> Iterator[Lines]:
    """A question ends at its answer or, if that is missing, where the next one's words begin."""
    entry: Lines = []
    has_options = after_blank = False
    for number, line in enumerate(map(str.strip, text.split("\n")), start=1):
        if not line:
            after_blank = True
            continue
        is_option, is_answer = bool(_OPTION.match(line)), bool(_ANSWER.match(line))
        if entry and after_blank and not (is_option or is_answer):
            yield entry
            entry, has_options = [], False
        elif has_options and is_option and line.lstrip("(")[0] in "Aa":
            # With no blank line between them, the line before was this question's own.
            starts = [] if _OPTION.match(entry[-1][1]) else [entry.pop()]
            yield entry
            entry = starts
        has_options |= is_option and bool(entry)
        entry.append((number, line))
        after_blank = False
        if is_answer:
            yield entry
            entry, has_options = [], False
    if entry:
        yield entry


def _read_question(lines: list[str], found: Found) -> None:
    answer = _ANSWER.match(lines[-1])
    ask, options = lines[:1], dict[str, str]()
    for line in lines[1 : -1 if answer else None]:
        if option := _OPTION.match(line):
            if option[1].upper() in options:
                raise UserError("import.why.letter_twice", letter=option[1])
            options[option[1].upper()] = option[2]
        elif options:  # A long option goes on in the next line.
            options[next(reversed(options))] += f" {line}"
        else:
            ask.append(line)
    if not options:
        raise UserError("import.why.no_options")
    if not answer:
        raise UserError("import.why.no_answer_line")
    written = answer[1].strip()
    # "B) The output" names its option twice over.
    named = option[1] if (option := _OPTION.match(written)) else written
    named = written if _LETTERS.fullmatch(written) else named
    letters = set(re.findall(r"\b[A-XZ]\b", named.upper())) if _LETTERS.fullmatch(named) else set()
    if not letters or not letters <= options.keys():
        raise UserError("import.why.no_such_option", answer=written[:40])
    found.ask = from_plain("\n".join(ask))
    found.shape = "several" if len(letters) > 1 else "single"
    found.replies = [
        Reply(from_plain(text), FULL if letter in letters else NONE)
        for letter, text in options.items()
    ]
