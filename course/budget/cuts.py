"""Three ways to cut a document, and the damage that each does.

Places are counted in bytes here, because a cut between two tokens can fall inside a character.
"""

import re
from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import Literal

from course.budget.boundaries import follows_abbreviation
from course.budget.calibration import RULE_OF_THUMB
from course.budget.chunks import PARAGRAPH_END, SENTENCE_END, chunk_text, room_in
from course.errors import UserError
from course.tokens.protocol import Tokenizer, pieces_of

Method = Literal["characters", "tokens", "boundaries"]
METHODS: tuple[Method, ...] = ("characters", "tokens", "boundaries")
Damage = Literal["", "word", "character"]
Span = tuple[int, int]

# An overlap close to the size repeats the document many times over.
MAX_SENT = 1_000_000
# Chinese and Japanese mark no words, so a cut between two of their characters is not judged.
_TWO_LETTERS = re.compile(r"(?:[^\W\u3040-\u9fff]|[\u0300-\u036f]){2}")


@dataclass(frozen=True)
class Piece:
    """One chunk. Its first `repeated` bytes are also the end of the chunk before."""

    data: bytes
    tokens: int
    repeated: int
    at_start: Damage
    at_end: Damage


@dataclass(frozen=True)
class Cutting:
    pieces: tuple[Piece, ...]
    document_tokens: int
    too_big: int
    cut_words: int
    broken_characters: int
    # The sentences that no chunk holds whole.
    split_sentences: int

    @property
    def sent(self) -> int:
        return sum(piece.tokens for piece in self.pieces)

    @property
    def largest(self) -> int:
        return max((piece.tokens for piece in self.pieces), default=0)

    @property
    def extra(self) -> float:
        """How much more the chunks hold than the document, as a share of it."""
        return self.sent / self.document_tokens - 1 if self.document_tokens else 0


def cut_three_ways(
    text: str, tokenizer: Tokenizer, size: int, overlap: int, watch: Callable[[], object]
) -> dict[Method, Cutting]:
    """Raw tokens are left out if the tokenizer alters the text: they have no place in it."""
    room = room_in(size, overlap, tokenizer)
    data, tokens = text.encode(), pieces_of(tokenizer, text)
    if len(tokens) * room // (room - overlap) > MAX_SENT:
        raise UserError("chunking.too_much", limit=MAX_SENT)
    places = list(accumulate((len(character.encode()) for character in text), initial=0))
    chunks = []
    for chunk in chunk_text(text, tokenizer, size, overlap):
        watch()
        chunks.append(chunk)
    spans: dict[Method, list[Span]] = {
        "characters": _every(places, size * RULE_OF_THUMB, overlap * RULE_OF_THUMB),
        "tokens": _every(list(accumulate(map(len, tokens), initial=0)), room, overlap),
        "boundaries": [(places[chunk.start], places[chunk.end]) for chunk in chunks],
    }
    if b"".join(tokens) != data:
        del spans["tokens"]
    sentences = [(places[start], places[end]) for start, end in _sentences(text)]

    def judged(spans: list[Span]) -> Cutting:
        watch()
        damage = {place: _damage(data, place) for span in spans for place in span}
        pieces = tuple(
            Piece(
                data[start:end],
                # As a program would send it: a broken character becomes U+FFFD.
                len(tokenizer.encode(data[start:end].decode(errors="replace"))),
                done - start,
                damage[start],
                damage[end],
            )
            for (_, done), (start, end) in pairwise([(0, 0), *spans])
        )
        kinds = list(damage.values())
        too_big = sum(piece.tokens > room for piece in pieces)
        split = _not_held(sentences, spans)
        return Cutting(
            pieces, len(tokens), too_big, kinds.count("word"), kinds.count("character"), split
        )

    return {method: judged(found) for method, found in spans.items()}


def _every(places: Sequence[int], size: int, overlap: int) -> list[Span]:
    last = len(places) - 1
    starts = range(0, max(last - overlap, min(last, 1)), size - overlap)
    return [(places[start], places[min(start + size, last)]) for start in starts]


def _sentences(text: str) -> list[Span]:
    ends = {m.end() for pattern in (SENTENCE_END, PARAGRAPH_END) for m in pattern.finditer(text)}
    ends = {end for end in ends if not follows_abbreviation(text, end)}
    spans = []
    for start, end in pairwise(sorted({0, *ends, len(text)})):
        if words := text[start:end].strip():
            first = text.index(words, start)
            spans.append((first, first + len(words)))
    return spans


def _not_held(sentences: list[Span], spans: list[Span]) -> int:
    starts = [start for start, _ in spans]
    return sum(spans[bisect_right(starts, start) - 1][1] < end for start, end in sentences)


def _damage(data: bytes, place: int) -> Damage:
    if not 0 < place < len(data):
        return ""
    if data[place] & 0b1100_0000 == 0b1000_0000:  # In UTF-8, the middle of a character.
        return "character"
    before = data[max(place - 4, 0) : place].decode(errors="ignore")[-1:]
    after = data[place : place + 4].decode(errors="ignore")[:1]
    return "word" if _TWO_LETTERS.fullmatch(before + after) else ""
