"""`tokentutor chunk`: cuts a text into chunks that fit a token budget."""

from argparse import ArgumentParser, Namespace
from dataclasses import asdict

from course.budget.chunks import MAX_SIZE, check_sizes, chunk_text
from course.cli.inputs import add_json, add_text, add_tokenizer, text_from, tokenizer_from
from course.cli.output import notice, print_json
from course.errors import UserError
from course.i18n import t
from course.labs.tokenizer_names import tokenizer_label
from course.text.display import visible
from course.text.files import MAX_FILE_BYTES, MEGABYTE
from course.text.numbers import parse_count

# An overlap close to the size repeats the text many times over.
_MAX_OUTPUT = 4 * MAX_FILE_BYTES


def configure_chunk(parser: ArgumentParser) -> None:
    add_text(parser)
    parser.add_argument("--size", metavar="N", required=True, help=t("chunking.cli.size"))
    parser.add_argument("--overlap", metavar="N", default="0", help=t("chunking.cli.overlap"))
    add_tokenizer(parser)
    add_json(parser)
    parser.set_defaults(handler=_chunk)


def _chunk(arguments: Namespace) -> None:
    size = parse_count(arguments.size, least=1, most=MAX_SIZE)
    overlap = parse_count(arguments.overlap, most=MAX_SIZE)
    check_sizes(size, overlap)
    text = text_from(arguments)
    if (len(text) - size) * size // (size - overlap) > _MAX_OUTPUT:
        raise UserError("chunking.cli.too_much", limit=_MAX_OUTPUT // MEGABYTE)
    tokenizer = tokenizer_from(arguments)
    chunks = list(chunk_text(text, tokenizer, size, overlap))
    if arguments.json:
        settings = {"tokenizer": tokenizer.name, "size": size, "overlap": overlap}
        print_json(settings | {"chunks": list(map(asdict, chunks))})
        return
    for number, chunk in enumerate(chunks, start=1):
        print(f"── {t('chunking.cli.title', number=number, n=chunk.tokens)} ──")
        lines = chunk.text.replace("\r\n", "\n").expandtabs(4).strip("\n")
        print(visible(lines, lines=True))
    sent, label = sum(chunk.tokens for chunk in chunks), tokenizer_label(tokenizer.name)
    notice(t("chunking.cli.total", n=len(chunks), size=size, sent=sent, tokenizer=label))
