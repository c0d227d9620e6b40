"""`tokentutor chunk`: cuts a text into chunks that fit a token budget."""

from argparse import ArgumentParser, Namespace
from dataclasses import asdict

from course.budget.chunks import MAX_SIZE, added_notice, added_tokens, check_sizes, chunk_text
from course.cli.amounts import count_from
from course.cli.inputs import (
    add_text,
    add_tokenizer,
    caveats,
    read_sources,
    stand_in_mark,
    tokenizer_from,
)
from course.cli.output import notice, print_json
from course.i18n import t
from course.labs.tokenizer_names import tokenizer_label
from course.text.display import visible
from course.text.files import surprises
from course.tokens.sources import DEFAULTS


def configure_chunk(parser: ArgumentParser) -> None:
    add_text(parser)
    parser.add_argument("--size", metavar="N", required=True, help=t("chunking.cli.size"))
    parser.add_argument("--overlap", metavar="N", default="0", help=t("chunking.cli.overlap"))
    add_tokenizer(parser)
    shape = parser.add_mutually_exclusive_group()
    shape.add_argument("--json", action="store_true", help=t("cli.json"))
    shape.add_argument("--jsonl", action="store_true", help=t("chunking.cli.jsonl"))
    parser.set_defaults(handler=_chunk)


def _chunk(arguments: Namespace) -> None:
    size = count_from(arguments, "size", least=1, most=MAX_SIZE)
    overlap = count_from(arguments, "overlap", most=MAX_SIZE, of=size)
    check_sizes(size, overlap)
    sources = read_sources(arguments.text, arguments.file, arguments)
    notice(*dict.fromkeys(found for one in sources for found in surprises(one.text)))
    check_sizes(size, overlap, sum(len(one.text) for one in sources))
    tokenizer = tokenizer_from(arguments)
    # No chunk crosses from one file to the next.
    chunks = [
        (one, chunk) for one in sources for chunk in chunk_text(one.text, tokenizer, size, overlap)
    ]
    several, added = len(sources) > 1, added_tokens(tokenizer)
    estimate = stand_in_mark(arguments, tokenizer.name)
    if arguments.json:
        listed = [asdict(chunk) | ({"file": one.name} if several else {}) for one, chunk in chunks]
        settings = {"tokenizer": tokenizer.name, "size": size, "overlap": overlap}
        wrapping = {"added_tokens": added} if added else {}
        print_json({**settings, "chunks": listed, **wrapping, **estimate, **caveats(sources)})
    elif arguments.jsonl:
        for index, (one, chunk) in enumerate(chunks):
            extracted = {"extracted": one.extracted} if one.extracted else {}
            place = {"index": index, "file": one.name or None}
            print_json({**place, **asdict(chunk), **extracted, **estimate})
    else:
        for number, (one, chunk) in enumerate(chunks, start=1):
            title = t("chunking.cli.title", number=number, n=chunk.tokens)
            print(f"── {title}{f' · {visible(one.label)}' if several else ''} ──")
            lines = chunk.text.replace("\r\n", "\n").expandtabs(4).strip("\n")
            print(visible(lines, lines=True))
        sent, label = sum(chunk.tokens for _, chunk in chunks), tokenizer_label(tokenizer.name)
        notice(t("chunking.cli.total", n=len(chunks), size=size, sent=sent, tokenizer=label))
        if estimate:
            notice(t("budget.stands_in", tokenizer=tokenizer.name, wanted=DEFAULTS[0]))
        if added:
            notice(added_notice(tokenizer, size))
