"""The seven functions of the workshop, and the inputs that each is tried on."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import product
from random import Random
from typing import Any

from course.bpe import simple
from course.tokens.installed import MINI_FILE

Arguments = tuple[Any, ...]

CASES = 120
_ALPHABETS = ("ab", "abc", "an b", "añé ", "a¿€🦙")
_WORDS = (
    "the railway tokenization unbelievably ferrocarril canción niña responsabilidad "
    "reading weather quiere I'm 1234567 ¿Qué? HOLA print(x) 🦙 漢字"
)


@dataclass(frozen=True)
class Step:
    name: str
    parameters: str
    returns: str
    # Makes the arguments of one call, of about the given size.
    make_case: Callable[[Random, int], Arguments]
    example: Arguments

    @property
    def signature(self) -> str:
        return f"{self.name}({self.parameters}) -> {self.returns}"

    def call(self, arguments: Arguments) -> str:
        """As the learner would type it."""
        unlisted = ["pattern", "ranks"] if self.name == "encode_real" else []
        return f"{self.name}({', '.join([*map(repr, arguments), *unlisted])})"

    def expected(self, arguments: Arguments) -> Any:
        return getattr(simple, self.name)(*self.completed(arguments))

    def completed(self, arguments: Arguments) -> Arguments:
        """Copies, which a function may change. A real tokenizer's are too long to pass around."""
        if self.name == "encode_real":
            pattern, ranks = mini()
            return arguments[0], pattern, dict(ranks)
        return tuple(list(each) if isinstance(each, list) else each for each in arguments)

    def cases(self, seed: int) -> list[Arguments]:
        """From small to large. Each seed gives others, so that a table of answers cannot pass."""
        random = Random(f"{seed} {self.name}")
        return [self.make_case(random, number // 3) for number in range(CASES)]


@cache
def mini() -> tuple[str, dict[bytes, int]]:
    """The pattern and the ranks of the teaching tokenizer, which every install has."""
    saved = json.loads(MINI_FILE.read_bytes())
    ranks = {bytes.fromhex(token): rank for rank, token in enumerate(saved["tokens"])}
    return saved["pattern"], ranks


def smaller(arguments: Arguments) -> Iterator[Arguments]:
    """The same call with one character, id or merge fewer, or with a plainer character."""
    first, *rest = arguments
    for at in range(len(first)):
        yield first[:at] + first[at + 1 :], *rest
    if isinstance(first, str):
        for char, letter in product(sorted(set(first)), "az"):
            if not char.isascii():  # Plain letters are easier to follow than bytes in hex.
                yield first.replace(char, letter), *rest
    match rest:
        case [int(merges)] if merges:
            yield first, merges - 1
        case [list(learned)] if learned:
            newest = 255 + len(learned)
            if isinstance(first, str) or newest not in first:
                yield first, learned[:-1]


def _text(random: Random, size: int, alphabet: str = "") -> str:
    # Few letters make repeats, overlaps and ties common.
    return "".join(random.choices(alphabet or random.choice(_ALPHABETS), k=size))


def _ids(random: Random, size: int) -> list[int]:
    return simple.to_bytes(_text(random, size, random.choice(_ALPHABETS[:3])))


def _merge_case(random: Random, size: int) -> Arguments:
    pair = random.choice(b"ab"), random.choice(b"ab")
    return _ids(random, size), pair, random.randrange(256, 300)


def _train_case(random: Random, size: int) -> Arguments:
    return _text(random, size), random.randint(0, 2 + size // 3)


def _encode_case(random: Random, size: int) -> Arguments:
    alphabet = random.choice(_ALPHABETS)
    learned = simple.train(_text(random, 40, alphabet), 1 + size // 3)
    return _text(random, size, alphabet), learned


def _decode_case(random: Random, size: int) -> Arguments:
    text, learned = _encode_case(random, size)
    ids = simple.encode(text, learned)
    if ids and random.random() < 0.3:
        del ids[random.randrange(len(ids))]  # This may break a character.
    return ids, learned


def _real_case(random: Random, size: int) -> Arguments:
    words = random.choices(_WORDS.split(), k=size // 4)
    gaps = ("", " ", " ", "  ", "\n", ", ")
    return ("".join(word[random.randrange(2) :] + random.choice(gaps) for word in words),)


_PAIR = "tuple[int, int]"
_LEARNED = f"learned: list[{_PAIR}]"
_A, _B = b"ab"
_TWO_MERGES = [(_A, _B), (256, _A)]
STEPS = {
    step.name: step
    for step in (
        Step("to_bytes", "text: str", "list[int]", lambda *how: (_text(*how),), ("año",)),
        Step(
            "count_pairs",
            "ids: list[int]",
            f"dict[{_PAIR}, int]",
            lambda *how: (_ids(*how),),
            ([_A, _A, _A, _B],),
        ),
        Step(
            "merge",
            f"ids: list[int], pair: {_PAIR}, new_id: int",
            "list[int]",
            _merge_case,
            ([_A, _B, _A, _A, _B], (_A, _B), 256),
        ),
        Step("train", "text: str, merges: int", f"list[{_PAIR}]", _train_case, ("abaaba", 5)),
        Step(
            "decode", f"ids: list[int], {_LEARNED}", "str", _decode_case, ([257, _B], _TWO_MERGES)
        ),
        Step("encode", f"text: str, {_LEARNED}", "list[int]", _encode_case, ("abaab", _TWO_MERGES)),
        Step(
            "encode_real",
            "text: str, pattern: str, ranks: dict[bytes, int]",
            "list[int]",
            _real_case,
            ("the niña",),
        ),
    )
}
