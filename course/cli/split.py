"""`split`: the tokens of a text."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from functools import cache

from course.cli.chips import print_chips
from course.cli.inputs import add_text, add_tokenizer, text_from, tokenizer_from
from course.cli.output import notice, print_json
from course.i18n import t
from course.labs.tokenizer_names import tokenizer_label
from course.text.chips import cut_characters
from course.text.display import hex_bytes, piece_label
from course.text.numbers import rounded


def configure_split(parser: ArgumentParser) -> None:
    add_text(parser)
    add_tokenizer(parser)
    parser.add_argument("--special", action="store_true", help=t("split.special"))
    shape = parser.add_mutually_exclusive_group()
    shape.add_argument("--list", action="store_true", help=t("split.list"))
    shape.add_argument("--ids", action="store_true", help=t("split.ids"))
    shape.add_argument("--json", action="store_true", help=t("cli.json"))
    parser.set_defaults(handler=_split)


def _split(arguments: Namespace) -> int:
    text = text_from(arguments)
    tokenizer = tokenizer_from(arguments)
    ids = tokenizer.encode(text, special=arguments.special)
    piece_of = {token_id: tokenizer.piece(token_id) for token_id in set(ids)}
    pieces = list(map(piece_of.__getitem__, ids))
    if arguments.json:
        hexes = list(map(bytes.hex, pieces))
        print_json({"tokenizer": tokenizer.name, "count": len(ids), "ids": ids, "pieces": hexes})
        return 0
    if arguments.ids:
        print(*ids)
        return 0
    if arguments.list:
        _print_list(ids, pieces)
    else:
        print_chips(pieces, plain=arguments.plain)
    data = text.encode()
    summary = t("split.summary", n=len(ids), characters=len(text), bytes=len(data))
    rate = [t("split.rate", rate=rounded(len(text) / len(ids), 1))] if ids else []
    print(" · ".join((summary, *rate, tokenizer_label(tokenizer.name))))
    if b"".join(pieces) != data and tokenizer.decode(ids) != data:
        notice(t("split.altered", name=tokenizer.name))
    return 0


def _print_list(ids: Sequence[int], pieces: Sequence[bytes]) -> None:
    """The token comes last, so that neither its width nor its direction can upset a column."""
    if not ids:
        return
    header = "#", t("split.column.id"), t("split.column.bytes"), t("split.column.token")
    number, id_width = len(str(len(ids))), max(len(str(max(ids))), len(header[1]))
    bytes_width = max(min(3 * max(map(len, pieces)) - 1, 41), len(header[2]))
    line = f"{{:>{number}}}  {{:>{id_width}}}  {{:<{bytes_width}}}  {{}}".format
    spelled, label = cut_characters(pieces), cache(piece_label)
    print(line(*header))
    for index, (token_id, piece) in enumerate(zip(ids, pieces, strict=True)):
        print(line(index + 1, token_id, hex_bytes(piece), label(piece) + spelled.get(index, "")))
