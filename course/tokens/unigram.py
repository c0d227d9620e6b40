"""`xlm-roberta` in 30 MB. The library's own search tree for it takes 400, and a second to build.

The library still prepares the text, with a vocabulary of single characters. This joins them into
the likeliest pieces (the Viterbi algorithm), which gives the same ids, but slowly.
"""

import json
import re
import threading
from array import array
from bisect import bisect_left
from functools import cached_property, lru_cache, partial
from itertools import chain, groupby
from math import inf

from course.errors import UserError
from course.tokens.hub import NEVER, HubTokenizer

_ENTRY = re.compile(rb'\["((?:[^"\\]|\\.)*)",(-?[\d.]+)\]')
_MUCH_TEXT = 500_000
_SPACE = "▁".encode()
# No token crosses white space, so a long text can be taken a part at a time.
_PART = re.compile("(?s).{1,10000}[^ \n]*")


class SmallUnigram(HubTokenizer):
    def __init__(self, name: str, data: bytes, *, may_grow: bool) -> None:
        """`data` is the published file, known by its hash. Parsing it whole would take 90 MB.

        If it `may_grow`, the library takes over once there has been enough text to be worth it.
        """
        self._data, self._characters = data if may_grow else b"", 0
        self._growing = threading.Lock()
        start = data.index(b'"vocab":[')
        self._tokens: list[bytes] = []
        self._scores = array("d")
        for entry in _ENTRY.finditer(data, start):
            is_escaped = b"\\" in entry[1]
            self._tokens.append(json.loads(b'"%s"' % entry[1]).encode() if is_escaped else entry[1])
            self._scores.append(float(entry[2]))
        self._ids = array("I", sorted(range(len(self._tokens)), key=self._tokens.__getitem__))
        self._sorted = [self._tokens[number] for number in self._ids]
        definition = json.loads(data[:start] + b'"vocab":[]}}')
        self._special = {each["id"] for each in definition["added_tokens"]}
        # The ids that the library's small vocabulary stands for.
        self._kept = array("I")
        for number, token in enumerate(self._tokens):
            if number in self._special or (len(token) <= 4 and len(token.decode()) == 1):
                self._kept.append(number)
                definition["model"]["vocab"].append([token.decode(), self._scores[number]])
        for added in definition["added_tokens"]:
            self._scores[added["id"]] = NEVER
            added["id"] = self._kept.index(added["id"])
        super().__init__(name, json.dumps(definition))
        self.size = len(self._tokens)

    @cached_property
    def _whole(self) -> HubTokenizer:
        return HubTokenizer(self.name, self._data.decode())

    def encode(self, text: str, *, special: bool = False) -> list[int]:
        self._characters += len(text)
        if self._data and self._characters > _MUCH_TEXT:
            with self._growing:
                whole = self._whole
            return whole.encode(text, special=special)
        in_characters = partial(super().encode, special=special)
        parts = (in_characters(part[0]) for part in _PART.finditer(text))
        characters = (self._kept[each] for each in chain.from_iterable(parts))
        ids: list[int] = []
        likeliest = lru_cache(maxsize=10_000)(self._likeliest)
        for is_special, run in groupby(characters, self._special.__contains__):
            if is_special:
                ids += run
                continue
            word = bytearray()
            for character in map(self._tokens.__getitem__, run):
                if character == _SPACE:
                    ids += likeliest(bytes(word))
                    word.clear()
                word += character
            ids += likeliest(bytes(word))
        return ids

    def _likeliest(self, word: bytes) -> list[int]:
        # For each place: the score of the best way to reach it, and that way's last piece.
        best, last = array("d", [-inf]) * (len(word) + 1), array("I", [0]) * (len(word) + 1)
        best[0] = 0
        for start in (place for place in range(len(word)) if best[place] > -inf):
            for end in range(start + 1, len(word) + 1):
                index = bisect_left(self._sorted, word[start:end])
                if index == self.size or not self._sorted[index].startswith(word[start:end]):
                    break
                score = best[start] + self._scores[self._ids[index]]
                if len(self._sorted[index]) == end - start and score > best[end]:
                    best[end], last[end] = score, self._ids[index]
        ids, end = [], len(word)
        while end:
            ids.append(last[end])
            end -= len(self._tokens[last[end]])
        return ids[::-1]

    def piece(self, token_id: int) -> bytes:
        if not 0 <= token_id < self.size:
            raise UserError("tokens.no_such_id", id=token_id, name=self.name)
        return self._tokens[token_id].replace(_SPACE, b" ")

    def decode(self, ids: list[int]) -> bytes:
        return b"".join(map(self.piece, ids)).removeprefix(b" ")
