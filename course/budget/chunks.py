"""Cuts a text into chunks that fit a token budget, at the best boundary in reach."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from course.budget.boundaries import Layout, follows_abbreviation
from course.errors import Message, UserError
from course.text.files import MAX_FILE_BYTES, MEGABYTE
from course.tokens.protocol import Tokenizer

MAX_SIZE = 10_000_000
# An overlap close to the size repeats the text many times over.
_MAX_OUTPUT = 4 * MAX_FILE_BYTES

# A cut goes after a line break but before a space, since a space is part of the next token.
_CLOSERS = r"[\"'”’»)\]」』）]{0,3}"
_BREAKS = r"(?:[ \t\r]{0,40}\n)"
PARAGRAPH_END = re.compile(rf"\n{_BREAKS}+")
SENTENCE_END = re.compile(
    rf"[.!?…؟।]{_CLOSERS}(?:{_BREAKS}+|(?= +[^ a-zà-ÿ]))|[。！？]+{_CLOSERS}{_BREAKS}*"
)
_LINE_END = re.compile(r"\n+")
_CLAUSE_END = re.compile(r"[,;:](?= )|[，；：、]")
_WORD_END = re.compile(r"\S(?=[ \t])|\n")
# Each boundary, with how full it must leave the chunk to be chosen. The first that is found wins.
_ENDS = (
    (PARAGRAPH_END, 0.5),
    (SENTENCE_END, 0.5),
    (_LINE_END, 0.5),
    (SENTENCE_END, 0),
    (_LINE_END, 0),
    (_CLAUSE_END, 0.5),
    (_WORD_END, 0),
)
_STARTS = ((SENTENCE_END, 0.5), (_LINE_END, 0.5), (_WORD_END, 1), (_CLAUSE_END, 1))
# How far past a place a pattern must look, to tell whether it is a boundary.
_CONTEXT = 48
# A code block over `size` times this many characters is taken not to fit, without counting it.
_LONGEST_TOKEN = 32


@dataclass(frozen=True)
class Chunk:
    """`text` is the document's `[start:end]`, and has `tokens` when it is tokenized alone."""

    text: str
    tokens: int
    start: int
    end: int


def check_sizes(size: int, overlap: int, characters: int = 0) -> None:
    if overlap >= size:
        raise UserError("chunking.overlap_too_big", overlap=overlap, size=size)
    if (characters - size) * size // (size - overlap) > _MAX_OUTPUT:
        raise UserError("chunking.cli.too_much", limit=_MAX_OUTPUT // MEGABYTE)


def added_tokens(tokenizer: Tokenizer) -> int:
    """How many tokens the tokenizer's model puts around each text, such as [CLS] and [SEP]."""
    return getattr(tokenizer, "wrapping_tokens", 0)


def room_in(size: int, overlap: int, tokenizer: Tokenizer) -> int:
    """What `size` leaves for a chunk's text, so that the model's window holds all of it."""
    added = added_tokens(tokenizer)
    if added and size - added <= overlap:
        raise UserError("chunking.no_room", name=tokenizer.name, n=added, least=overlap + added + 1)
    check_sizes(size, overlap)
    return size - added


def added_notice(tokenizer: Tokenizer, size: int) -> Message:
    added = added_tokens(tokenizer)
    return Message("chunking.added", name=tokenizer.name, n=added, room=size - added)


def chunk_text(text: str, tokenizer: Tokenizer, size: int, overlap: int = 0) -> Iterator[Chunk]:
    """Chunks of at most `size` tokens. Each repeats at most `overlap` tokens of the one before.

    Only the text around each chunk is ever encoded, so the time is linear in the text.
    """
    size = room_in(size, overlap, tokenizer)
    start = done = 0
    guess = size * 5

    def fits(block: str) -> bool:
        return len(block) <= size * _LONGEST_TOKEN and len(tokenizer.encode(block)) <= size

    layout = Layout(text, fits)
    while done < len(text):
        limit = _reach(text, start, guess, tokenizer, size)
        guess = (limit - start) * 5 // 4 + 8
        chunk = _fitting(text, start, done, limit, tokenizer, size, layout)
        if chunk:
            yield chunk
            done = chunk.end
            start = _overlap_start(text, chunk, tokenizer, overlap, layout) if overlap else done
        elif start < done:
            start = done  # The overlap left no room for anything new.
        else:
            needed = len(tokenizer.encode(text[start]))
            raise UserError("chunking.size_too_small", character=text[start], n=needed, size=size)


def _reach(text: str, start: int, guess: int, tokenizer: Tokenizer, size: int) -> int:
    """About where `size` tokens from `start` end."""
    while True:
        window = text[start : start + guess]
        ids = tokenizer.encode(window)
        if len(ids) > size:
            return start + _characters_before(window, ids, size, tokenizer)
        if start + guess >= len(text):
            return len(text)
        guess *= 2


def _characters_before(text: str, ids: list[int], index: int, tokenizer: Tokenizer) -> int:
    # By proportion: exact for most tokenizers, and near for those that alter the text.
    before, after = len(tokenizer.decode(ids[:index])), len(tokenizer.decode(ids[index:]))
    data = text.encode()
    return len(data[: len(data) * before // max(before + after, 1)].decode(errors="ignore"))


def _fitting(
    text: str, start: int, done: int, limit: int, tokenizer: Tokenizer, size: int, layout: Layout
) -> Chunk | None:
    """The best chunk that ends after `done`. Cutting changes tokens, so each try is counted."""
    limit, retreat = max(limit, done + 1), 1
    while True:
        end = _best_end(text, done, limit, layout)
        if start < done and end < len(text) and (layout.cuts_code(end) or layout.cuts_row(end)):
            return None  # The block or row is worth more than the overlap.
        tokens = len(tokenizer.encode(text[start:end]))
        if tokens <= size:
            return Chunk(text[start:end], tokens, start, end)
        if end == done + 1:
            return None
        limit, retreat = max(end - retreat, done + 1), retreat * 2


def _best_end(text: str, done: int, limit: int, layout: Layout) -> int:
    if limit == len(text):
        return limit
    # Worst first. If no place avoids them all, they are tolerated one by one, from the last.
    faults: list[Callable[[int], bool]] = [
        layout.cuts_row,
        layout.cuts_code,
        layout.strands_heading,
        lambda end: follows_abbreviation(text, end),
    ]
    for kept in range(len(faults), -1, -1):
        seen = False
        for end in _ends(text, done, limit, layout):
            if not any(fault(end) for fault in faults[:kept]):
                return end
            seen = True
        if not seen:
            break
    return max(_boundaries(_graphemes(), text, done, limit), default=limit)


def _ends(text: str, done: int, limit: int, layout: Layout) -> Iterator[int]:
    """Every place where a chunk might end, best first."""
    yield from reversed(layout.heading_starts((done + limit) // 2, limit))
    for pattern, fill in _ENDS:
        after = done + int((limit - done) * fill)
        yield from reversed(_boundaries(pattern, text, after, limit))
        if pattern is _LINE_END:
            yield from reversed(layout.block_ends(after, limit))


def _overlap_start(
    text: str, chunk: Chunk, tokenizer: Tokenizer, overlap: int, layout: Layout
) -> int:
    ids = tokenizer.encode(chunk.text)
    kept = _characters_before(chunk.text, ids, max(len(ids) - overlap, 0), tokenizer)
    earliest, retreat = chunk.start + max(kept, 1), 1
    while earliest < chunk.end:
        start = _best_start(text, earliest, chunk, layout)
        if len(tokenizer.encode(text[start : chunk.end])) <= overlap:
            return start
        earliest, retreat = start + retreat, retreat * 2
    return chunk.end


def _best_start(text: str, earliest: int, chunk: Chunk, layout: Layout) -> int:
    for pattern, slack in _STARTS:
        latest = earliest + int((chunk.end - 1 - earliest) * slack)
        for start in _boundaries(pattern, text, earliest - 1, latest):
            if not (follows_abbreviation(text, start) or layout.cuts_row(start)):
                return start
    if _WORD_END.search(chunk.text):
        return chunk.end  # Not even its last word fits, and half a word is of no use.
    return min(_boundaries(_graphemes(), text, earliest - 1, chunk.end), default=chunk.end)


def _boundaries(pattern: re.Pattern[str], text: str, after: int, until: int) -> list[int]:
    matches = pattern.finditer(text, max(after - _CONTEXT, 0), until + _CONTEXT)
    return [end for match in matches if after < (end := match.end()) <= until]


def _graphemes() -> re.Pattern[str]:
    """What a reader takes for one character: a letter with its accents, or a joined emoji."""
    import regex

    return regex.compile(r"\X")  # type: ignore[return-value]
