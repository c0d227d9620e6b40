"""`compare`: one text or several, across tokenizers."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from decimal import Decimal
from functools import partial
from typing import NamedTuple

from course.budget.parts import count_part
from course.cli.chips import print_chips
from course.cli.fetching import tokenizers_to_compare
from course.cli.inputs import add_json, add_reading, caveats, check_stdin_once, read_sources
from course.cli.output import is_terminal, notice, number, print_json, print_table
from course.i18n import language, t
from course.labs.passage import PASSAGE_LANGUAGES, passage, passage_recording
from course.labs.tokenizer_names import tokenizer_label
from course.text.display import shortened, visible
from course.text.files import surprises
from course.text.numbers import format_number
from course.tokens.installed import InstalledTokenizers
from course.tokens.protocol import Tokenizer, pieces_of
from course.tokens.sources import SOURCES

_BAR_WIDTH = 28
_LABEL_WIDTH = 30
# A longer text is counted, but its chips would bury the counts.
_MAX_CHIPS = 80


class _Text(NamedTuple):
    # A file's path, a language's code, or the place among the arguments. It is never translated.
    id: str
    label: str
    text: str
    caveats: dict[str, object] = {}


def configure_compare(parser: ArgumentParser) -> None:
    parser.add_argument(
        "texts", nargs="*", metavar=t("cli.text_name"), help=t("compare.command.texts")
    )
    for flags, metavar, about in (
        (("-f", "--file"), t("cli.file_name"), t("compare.command.file")),
        (("-t", "--tokenizer"), t("cli.name"), t("compare.command.tokenizer")),
    ):
        parser.add_argument(*flags, action="append", default=[], metavar=metavar, help=about)
    parser.add_argument("--passage", action="store_true", help=t("compare.command.passage"))
    add_reading(parser)
    add_json(parser)
    parser.set_defaults(handler=_compare)


def _compare(arguments: Namespace) -> None:
    texts = _texts(arguments)
    tokenizers = _tokenizers(arguments, [one.text for one in texts])
    with ThreadPoolExecutor() as pool:  # The others go on while `xlm-roberta` builds its tree.
        counts = [list(pool.map(partial(count_part, one.text), tokenizers)) for one in texts]
    names = [tokenizer.name for tokenizer in tokenizers]
    if arguments.passage:
        notice(t("compare.translated_long"))
    if arguments.json:
        listed = [
            {
                "id": one.id,
                "characters": len(one.text),
                "tokens": dict(zip(names, row, strict=True)),
                **one.caveats,
            }
            for one, row in zip(texts, counts, strict=True)
        ]
        print_json({"tokenizers": names, "texts": listed})
    elif len(texts) == 1:
        labels = list(map(tokenizer_label, names))
        _print_bars(t("compare.command.tokenizer_column"), labels, counts[0], arguments.plain)
        if 0 < max(counts[0]) <= _MAX_CHIPS:
            for label, tokenizer in zip(labels, tokenizers, strict=True):
                print(f"\n{label}")
                print_chips([pieces_of(tokenizer, texts[0].text)], plain=arguments.plain)
    elif len(tokenizers) == 1:
        labels = [one.label for one in texts]
        _print_bars(tokenizer_label(names[0]), labels, [row[0] for row in counts], arguments.plain)
    else:
        _print_grid(texts, names, counts)


def _texts(arguments: Namespace) -> list[_Text]:
    texts = []
    if arguments.passage:
        texts += [_Text(c, t(f"compare.language.{c}"), passage(c)) for c in PASSAGE_LANGUAGES]
    check_stdin_once([*arguments.texts, *arguments.file])
    given = [(text, []) for text in arguments.texts] + [(None, [file]) for file in arguments.file]
    if not (given or texts):
        given = [(None, [])]
    for place, (typed, files) in enumerate(given, start=1):
        (source,) = read_sources(typed, files, arguments)
        notice(*surprises(source.text))
        label = visible(source.label or source.text[: _LABEL_WIDTH + 1])
        if not source.name and len(label) > _LABEL_WIDTH:
            label = shortened(label, _LABEL_WIDTH - 1)
        texts.append(_Text(source.name or str(place), label, source.text, caveats([source])))
    return texts


def _tokenizers(arguments: Namespace, texts: Sequence[str]) -> list[Tokenizer]:
    def recorded(name: str) -> Tokenizer | None:
        return passage_recording().find(name, *texts) if arguments.passage else None

    installed = InstalledTokenizers(offline=arguments.offline)
    found = tokenizers_to_compare(installed, arguments.tokenizer, recorded)
    missing = [name for name in SOURCES if name not in found]
    if missing and not arguments.tokenizer:
        notice(t("compare.command.more", names=", ".join(missing), words=" ".join(missing)))
    # A model's id and its tokenizer's name are two ways to ask for one row.
    return list({tokenizer.name: tokenizer for tokenizer in found.values()}.values())


def _print_bars(heading: str, labels: Sequence[str], counts: Sequence[int], plain: bool) -> None:
    width = _BAR_WIDTH if is_terminal() and not plain else 0
    rows = (
        (label, number(n), _ratio(n, counts[0]), "▇" * round(width * n / (max(counts) or 1)))
        for label, n in zip(labels, counts, strict=True)
    )
    header = heading, t("compare.command.tokens"), t("compare.command.ratio"), ""
    print_table(header, rows, numeric=(1, 2))


def _print_grid(texts: Sequence[_Text], names: Sequence[str], counts: list[list[int]]) -> None:
    """Counts and then ratios, since six columns of both would not fit a terminal."""
    labels, numeric = list(map(tokenizer_label, names)), range(1, len(names) + 1)
    rows = list(zip(texts, counts, strict=True))
    counted = ((one.label, *map(number, row)) for one, row in rows)
    print_table((t("compare.command.tokens"), *labels), counted, numeric=numeric)
    print()
    ratios = ((one.label, *map(_ratio, row, counts[0])) for one, row in rows)
    print_table((t("compare.command.ratio"), *labels), ratios, numeric=numeric)


def _ratio(count: int, base: int) -> str:
    if not base:
        return "-"
    return f"×{format_number(Decimal(count) / base, language(), places=2)}"
