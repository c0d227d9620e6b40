"""The usual wrong ways to write each function, to recognise a learner's by its results."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import pairwise
from typing import Any

import regex

from course.bpe.simple import Pair, count_pairs, encode_real, merge, to_bytes
from course.bpe.split import BYTES

Ranks = dict[bytes, int]


def tokens_of(learned: Iterable[Sequence[int]]) -> list[bytes]:
    """The bytes of every id. An id that does not exist yet spells a question mark."""
    tokens = list(BYTES)
    for pair in learned:
        tokens.append(b"".join(tokens[each] if 0 <= each < len(tokens) else b"?" for each in pair))
    return tokens


def _code_points(text: str) -> list[int]:
    return list(map(ord, text))


def _counts_without_overlaps(ids: list[int]) -> dict[Pair, int]:
    return {pair: len(ids) - len(merge(ids, pair, -1)) for pair in pairwise(ids)}


def _merge_first_only(ids: list[int], pair: Pair, new_id: int) -> list[int]:
    merged = merge(ids, pair, -1)
    if -1 not in merged:
        return ids
    at = merged.index(-1)
    return [*ids[:at], new_id, *ids[at + 2 :]]


def _merge_without_last(ids: list[int], pair: Pair, new_id: int) -> list[int]:
    merged = merge(ids, pair, new_id)
    return merged if merged[-1:] == [new_id] else merged[:-1]


def _merge_from_the_right(ids: list[int], pair: Pair, new_id: int) -> list[int]:
    return merge(ids[::-1], (pair[1], pair[0]), new_id)[::-1]


def _train(
    text: str,
    merges: int,
    *,
    among_tied: Callable[[list[Pair]], Pair] = lambda tied: tied[0],
    least: int = 2,
    start: Callable[[str], list[int]] = to_bytes,
    count: Callable[[list[int]], dict[Pair, int]] = count_pairs,
    first_id: int = 256,
) -> list[Pair]:
    ids, learned = start(text), []
    for new_id in range(first_id, first_id + merges):
        counts = count(ids)
        if (most := max(counts.values(), default=0)) < least:
            break
        learned.append(among_tied([pair for pair in counts if counts[pair] == most]))
        ids = merge(ids, learned[-1], new_id)
    return learned


def _decode(ids: list[int], learned: list[Pair], *, each: bool = False, **how: str) -> str:
    tokens = tokens_of(learned)
    pieces = [tokens[token_id] for token_id in ids]
    return "".join(piece.decode(**how) for piece in (pieces if each else [b"".join(pieces)]))


def _encode_once(
    text: str, learned: list[Pair], *, order: int = 1, start: Callable[[str], list[int]] = to_bytes
) -> list[int]:
    ids = start(text)
    for new_id, pair in list(enumerate(learned, start=256))[::order]:
        ids = merge(ids, pair, new_id)
    return ids


def _encode_choosing(
    text: str, learned: list[Pair], *, choose: Callable[[list[Pair]], Pair], everywhere: bool = True
) -> list[int]:
    ids = to_bytes(text)
    while known := [pair for pair in pairwise(ids) if pair in learned]:
        pair = choose(known)
        ids = (merge if everywhere else _merge_first_only)(ids, pair, 256 + learned.index(pair))
    return ids


def _real_choosing(
    text: str, pattern: str, ranks: Ranks, *, key: Callable[[int, int], int], lookup: bool = False
) -> list[int]:
    """Joins the pair with the least `key(place, rank)`."""
    ids = []
    for chunk in map(str.encode, regex.findall(pattern, text)):
        pieces = [chunk] if lookup and chunk in ranks else [BYTES[byte] for byte in chunk]
        while known := {
            at: key(at, ranks[left + right])
            for at, (left, right) in enumerate(pairwise(pieces))
            if left + right in ranks
        }:
            at = min(known, key=known.__getitem__)
            pieces[at : at + 2] = [pieces[at] + pieces[at + 1]]
        ids += [ranks[piece] for piece in pieces]
    return ids


def _longest_match(text: str, pattern: str, ranks: Ranks) -> list[int]:
    ids = []
    for rest in map(str.encode, regex.findall(pattern, text)):
        while rest:
            size = next(size for size in range(len(rest), 0, -1) if rest[:size] in ranks)
            ids.append(ranks[rest[:size]])
            rest = rest[size:]
    return ids


# By step. Each name is an entry of `mistake` in the workshop's locale file.
MISTAKES: dict[str, list[tuple[str, Callable[..., Any]]]] = {
    "to_bytes": [("code_points", _code_points)],
    "count_pairs": [
        ("skipped_overlaps", _counts_without_overlaps),
        ("two_at_a_time", lambda ids: Counter(zip(ids[::2], ids[1::2], strict=False))),
        ("last_pair", lambda ids: count_pairs(ids[:-1])),
    ],
    "merge": [
        ("last_id", _merge_without_last),
        ("first_only", _merge_first_only),
        ("from_the_right", _merge_from_the_right),
    ],
    "train": [
        ("tie_rule", partial(_train, among_tied=lambda tied: tied[-1])),
        ("tie_rule", partial(_train, among_tied=min)),
        ("tie_rule", partial(_train, among_tied=max)),
        ("no_stop", partial(_train, least=1)),
        ("code_points", partial(_train, start=_code_points)),
        ("skipped_overlaps", partial(_train, count=_counts_without_overlaps)),
        ("first_id", partial(_train, first_id=257)),
        ("first_id", partial(_train, first_id=255)),
    ],
    "decode": [
        ("token_by_token", partial(_decode, each=True, errors="replace")),
        ("dropped_bytes", partial(_decode, errors="ignore")),
        ("byte_as_character", partial(_decode, encoding="latin-1")),
    ],
    "encode": [
        ("out_of_order", partial(_encode_once, order=-1)),
        ("code_points", partial(_encode_once, start=_code_points)),
        ("out_of_order", partial(_encode_choosing, choose=lambda known: known[0])),
        ("out_of_order", partial(_encode_choosing, choose=lambda k: k[0], everywhere=False)),
        ("recounted", partial(_encode_choosing, choose=lambda known: max(known, key=known.count))),
    ],
    "encode_real": [
        ("leftmost", partial(_real_choosing, key=lambda at, rank: at)),
        ("leftmost", partial(_real_choosing, key=lambda at, rank: at, lookup=True)),
        ("highest_rank", partial(_real_choosing, key=lambda at, rank: -rank)),
        ("longest_match", _longest_match),
        ("no_chunks", lambda text, pattern, ranks: encode_real(text, "(?s).+", ranks)),
    ],
}
# Mistakes that show as an exception, by step and by the exception's name.
RAISING = {
    ("to_bytes", "UnicodeEncodeError"): "code_points",
    ("count_pairs", "IndexError"): "past_the_end",
    ("merge", "IndexError"): "past_the_end",
    ("train", "ValueError"): "no_pairs",
    ("train", "IndexError"): "no_pairs",
    ("decode", "UnicodeDecodeError"): "strict_decoding",
    ("encode_real", "error"): "plain_re",
    ("encode_real", "PatternError"): "plain_re",
}
