"""`tokentutor context`: its flags. `context_output` prints the results."""

from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections import Counter
from dataclasses import replace
from functools import cache, partial

from course.budget.bodies.fitting import Checked, Checker
from course.budget.bodies.parts import Body, Turn
from course.budget.bodies.reading import BrokenJson, read_bodies, text_body
from course.budget.bodies.size import left_out_notices
from course.budget.context import POLICIES, SUMMARY
from course.cli import context_output
from course.cli.amounts import add_prices, allow_negatives, count_from, prices_from
from course.cli.inputs import (
    Source,
    add_json,
    add_text,
    add_tokenizer,
    caveats,
    check_stdin_once,
    joined,
    read_sources,
    tokenizer_from,
)
from course.cli.output import notice
from course.errors import Message, UserError
from course.i18n import t
from course.text.files import surprises
from course.text.numbers import is_percentage

_MOST_NOTICES = 20


def configure_context(parser: ArgumentParser) -> None:
    allow_negatives(parser)
    parser.formatter_class = RawDescriptionHelpFormatter
    parser.epilog = t("context.cli.epilog")
    add_text(parser)
    add_tokenizer(parser)
    parser.add_argument("--window", metavar="N", help=t("context.cli.window"))
    parser.add_argument("--model", metavar="ID", help=t("context.cli.model"))
    for name in ("reply", "reasoning", "summary"):
        parser.add_argument(f"--{name}", metavar="N", help=t(f"context.cli.{name}", n=SUMMARY))
    parser.add_argument(
        "--policy",
        type=lambda typed: typed.replace("-", "_"),
        choices=POLICIES,
        default="refuse",
        help=t("context.cli.policy"),
    )
    file = t("cli.file_name")
    parser.add_argument("--system", metavar=file, help=t("context.cli.system"))
    parser.add_argument(
        "--document", metavar=file, action="append", default=[], help=t("context.cli.document")
    )
    parser.add_argument("--as-text", action="store_true", help=t("context.cli.as_text"))
    parser.add_argument("--check", action="store_true", help=t("context.cli.check"))
    add_prices(parser)
    add_json(parser)
    parser.set_defaults(handler=_context)


def _context(arguments: Namespace) -> int:
    checker = _checker(arguments)
    main = arguments.file or [arguments.text or "-"]
    check_stdin_once([*main, *arguments.document, arguments.system, arguments.prices])
    sources = read_sources(arguments.text, arguments.file, arguments)
    named = _bodies(sources, as_text=arguments.as_text)
    sources += _attach_files([body for _, body in named], arguments)
    results = [checker.check(body) for _, body in named]
    if arguments.check and not all(result.has_verdict for result in results):
        raise UserError("context.cli.nothing_to_check")
    _give_notices(results)
    if len(results) > 1 or results[0].body.id:
        context_output.print_many(results, [name for name, _ in named], arguments, caveats(sources))
    else:
        context_output.print_one(results[0], checker, arguments, caveats(sources))
    if arguments.check and any(part.may_be_long for r in results for part in r.size.left_out):
        raise UserError("requests.unchecked_text")
    return int(arguments.check and not all(result.fits for result in results))


def _checker(arguments: Namespace) -> Checker:
    table = cache(partial(prices_from, arguments))
    tokenizer = cache(partial(tokenizer_from, arguments, labelled=not arguments.check))

    @cache
    def room(name: str, window: int | None) -> int | None:
        if (typed := getattr(arguments, name)) is None:
            return None
        if not window and is_percentage(typed):
            raise UserError("context.cli.share_of_nothing", flag=f"--{name}")
        return count_from(arguments, name, of=window)

    return Checker(
        table=table,
        tokenizer_for=lambda model: tokenizer(model.tokenizer if model else None),
        room=room,
        policy=arguments.policy,
        window=count_from(arguments, "window", least=1) or None,
        model=None if arguments.model is None else table().find(arguments.model),
        chose_tokenizer=bool(arguments.tokenizer),
    )


def _bodies(sources: list[Source], *, as_text: bool) -> list[tuple[str, Body]]:
    """Each request, with its file's name if there are several. Plain texts make one message."""
    several = len(sources) > 1

    def read(source: Source) -> list[Body]:
        try:
            is_text = as_text or source.extracted
            return [text_body(source.text)] if is_text else read_bodies(source.text)
        except UserError as error:
            problem = error.message
            if isinstance(error, BrokenJson):
                problem = Message("requests.or_as_text", problem=problem)
            if several:
                problem = Message("cost.cli.flag", flag=source.label, problem=problem)
            raise UserError.of(problem) from error

    found = [(each.label if several else "", body) for each in sources for body in read(each)]
    if all(body.is_text for _, body in found):
        doubts = {doubt for _, body in found for doubt in body.doubts}
        found = [("", replace(text_body(joined(sources)), doubts=doubts))]
    for _, body in found:
        body.doubts |= {"extracted"} if any(each.extracted for each in sources) else set()
    return found


def _attach_files(bodies: list[Body], arguments: Namespace) -> list[Source]:
    """Documents go after the system messages at the start, and before the conversation."""
    sources = []

    def attached(typed: str, turn: Turn) -> Turn:
        sources.append(source := read_sources(None, [typed], arguments)[0])
        doubts = {"extracted"} if source.extracted else set()
        return replace(turn, path=typed, prose=[source.text], doubts=doubts)

    system = [attached(arguments.system, Turn("system", "system"))] if arguments.system else []
    documents = [attached(typed, Turn("user", "document")) for typed in arguments.document]
    for body in bodies:
        turns = body.turns
        start = next((n for n, turn in enumerate(turns) if turn.kind != "system"), len(turns) - 1)
        body.turns = [*system, *turns[:start], *documents, *turns[start:]]
    return sources


def _give_notices(results: list[Checked]) -> None:
    left_out = Counter(part for result in results for part in result.size.left_out.elements())
    texts = (text for result in results for turn in result.body.turns for text in turn.texts)
    missing = left_out_notices(left_out)
    notes = dict.fromkeys(note for result in results for note in result.notes)
    notice(*missing[:_MOST_NOTICES], *notes, *surprises(" ".join(texts)))
    if len(missing) > _MOST_NOTICES:
        notice(t("requests.more_left_out", n=len(missing) - _MOST_NOTICES))
