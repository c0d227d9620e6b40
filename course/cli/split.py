"""`split`: the tokens of a text."""

import json
from argparse import ArgumentParser, Namespace
from array import array
from collections.abc import Callable, Iterator
from functools import cache
from itertools import count

from course.budget.parts import text_parts
from course.cli.chips import print_chips
from course.cli.inputs import (
    add_text,
    add_tokenizer,
    stand_in_mark,
    text_and_caveats,
    tokenizer_from,
)
from course.cli.output import notice
from course.i18n import t
from course.labs.tokenizer_names import tokenizer_label
from course.text.chips import cut_characters
from course.text.display import hex_bytes, piece_label
from course.text.numbers import rounded
from course.tokens.protocol import Tokenizer


def configure_split(parser: ArgumentParser) -> None:
    add_text(parser)
    add_tokenizer(parser)
    parser.add_argument("--special", action="store_true", help=t("split.special"))
    shape = parser.add_mutually_exclusive_group()
    shape.add_argument("--list", action="store_true", help=t("split.list"))
    shape.add_argument("--ids", action="store_true", help=t("split.ids"))
    shape.add_argument("--json", action="store_true", help=t("cli.json"))
    parser.set_defaults(handler=_split)


class _Tokens:
    """The ids of a text, at four bytes each, in parts that end with a whole character."""

    def __init__(self, text: str, tokenizer: Tokenizer, *, special: bool) -> None:
        self.parts: list[array[int]] = []
        self.piece_of: dict[int, bytes] = {}
        self.bytes, self.altered = 0, False
        for start, end in text_parts(text, tokenizer):
            ids, data = tokenizer.encode(text[start:end], special=special), text[start:end].encode()
            self.piece_of |= {n: tokenizer.piece(n) for n in set(ids).difference(self.piece_of)}
            self.parts.append(array("I", ids))
            self.bytes += len(data)
            if not self.altered and b"".join(map(self.piece_of.__getitem__, ids)) != data:
                # Such a tokenizer drops the space that it finds at the start of a later part.
                self.altered = tokenizer.decode(ids) not in (data, data[bool(start) :])
        self.count = sum(map(len, self.parts))

    def pieces(self) -> Iterator[list[bytes]]:
        return (list(map(self.piece_of.__getitem__, ids)) for ids in self.parts)

    def print_each(self, spell: Callable[[int], str], gap: str) -> None:
        spelled = {token_id: spell(token_id) for token_id in self.piece_of}
        for number, ids in enumerate(filter(None, self.parts)):
            print((gap if number else "") + gap.join(map(spelled.__getitem__, ids)), end="")


def _split(arguments: Namespace) -> None:
    text, caveats = text_and_caveats(arguments)
    tokenizer = tokenizer_from(arguments, labelled=not arguments.ids)
    tokens = _Tokens(text, tokenizer, special=arguments.special)
    if arguments.json:
        caveats |= stand_in_mark(arguments, tokenizer.name)
        _print_json(tokens, {"tokenizer": tokenizer.name, "count": tokens.count, **caveats})
        return
    if arguments.ids:
        tokens.print_each(str, " ")
        print()
        return
    if arguments.list:
        _print_list(tokens)
    else:
        print_chips(tokens.pieces(), plain=arguments.plain)
    summary = t("split.summary", n=tokens.count, characters=len(text), bytes=tokens.bytes)
    rate = [t("split.rate", rate=rounded(len(text) / tokens.count, 1))] if tokens.count else []
    print(" · ".join((summary, *rate, tokenizer_label(tokenizer.name))))
    if tokens.altered:
        notice(t("split.altered", name=tokenizer.name))


def _print_json(tokens: _Tokens, head: dict[str, object]) -> None:
    """A part at a time: as one string, it would be several times the size of the text."""
    print(json.dumps(head).removesuffix("}"), end=', "ids": [')
    tokens.print_each(str, ", ")
    print(end='], "pieces": [')
    tokens.print_each(lambda token_id: f'"{tokens.piece_of[token_id].hex()}"', ", ")
    print("]}")


def _print_list(tokens: _Tokens) -> None:
    """The token comes last, so that neither its width nor its direction can upset a column."""
    if not tokens.count:
        return
    header = "#", t("split.column.id"), t("split.column.bytes"), t("split.column.token")
    number, id_width = len(str(tokens.count)), max(len(str(max(tokens.piece_of))), len(header[1]))
    bytes_width = max(min(3 * max(map(len, tokens.piece_of.values())) - 1, 41), len(header[2]))
    line = f"{{:>{number}}}  {{:>{id_width}}}  {{:<{bytes_width}}}  {{}}".format
    label, places = cache(piece_label), count(1)
    print(line(*header))
    for ids, pieces in zip(tokens.parts, tokens.pieces(), strict=True):
        spelled = cut_characters(pieces)
        for index, (token_id, piece) in enumerate(zip(ids, pieces, strict=True)):
            shown = label(piece) + spelled.get(index, "")
            print(line(next(places), token_id, hex_bytes(piece), shown))
