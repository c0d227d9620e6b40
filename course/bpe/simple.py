"""All of byte-pair encoding, in seven functions. Written to be read, not to be quick.

Ids 0 to 255 are the bytes. Each merge that is learned joins two ids, and takes the next id.
"""

from itertools import pairwise

import regex

Pair = tuple[int, int]


def to_bytes(text: str) -> list[int]:
    """A character takes one to four bytes, so 256 ids can spell any text."""
    return list(text.encode("utf-8"))


def count_pairs(ids: list[int]) -> dict[Pair, int]:
    """How often each pair of neighbours occurs. Overlaps count: `aaa` holds a+a twice."""
    counts: dict[Pair, int] = {}
    for pair in pairwise(ids):
        counts[pair] = counts.get(pair, 0) + 1
    return counts


def merge(ids: list[int], pair: Pair, new_id: int) -> list[int]:
    """Puts `new_id` wherever `pair` is, from left to right."""
    merged = []
    at = 0
    while at < len(ids):
        if tuple(ids[at : at + 2]) == pair:
            merged.append(new_id)
            at += 2
        else:
            merged.append(ids[at])
            at += 1
    return merged


def train(text: str, merges: int) -> list[Pair]:
    """Merges the most frequent pair, again and again. Returns the pairs in that order."""
    ids = to_bytes(text)
    learned = []
    for new_id in range(256, 256 + merges):
        counts = count_pairs(ids)
        if max(counts.values(), default=0) < 2:
            break  # A token for something seen once would only learn the text by heart.
        best = max(counts, key=lambda pair: counts[pair])  # In a tie, `max` keeps the first seen.
        ids = merge(ids, best, new_id)
        learned.append(best)
    return learned


def decode(ids: list[int], learned: list[Pair]) -> str:
    """A token can hold half a character, so the bytes are joined before they are read."""
    tokens = [bytes([byte]) for byte in range(256)]
    for left, right in learned:
        tokens.append(tokens[left] + tokens[right])
    return b"".join(tokens[each] for each in ids).decode("utf-8", errors="replace")


def encode(text: str, learned: list[Pair]) -> list[int]:
    """Counts nothing: it replays the merges in the order in which they were learned."""
    ids = to_bytes(text)
    for new_id, pair in enumerate(learned, start=256):
        ids = merge(ids, pair, new_id)
    return ids


def encode_real(text: str, pattern: str, ranks: dict[bytes, int]) -> list[int]:
    """As tiktoken does it. `ranks` has each token's id, and the lower id was learned earlier."""
    ids = []
    for chunk in regex.findall(pattern, text):  # No merge crosses from one chunk to the next.
        whole = chunk.encode("utf-8")
        pieces = [whole] if whole in ranks else [bytes([byte]) for byte in whole]
        while True:
            known = []
            for at, (left, right) in enumerate(pairwise(pieces)):
                if left + right in ranks:
                    known.append((ranks[left + right], at))
            if not known:
                break
            _, at = min(known)  # The lowest rank, and the leftmost place that has it.
            pieces[at : at + 2] = [pieces[at] + pieces[at + 1]]
        ids += [ranks[piece] for piece in pieces]
    return ids
