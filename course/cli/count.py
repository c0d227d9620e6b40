"""`tokentutor count`: the tokens of files and folders, and the budget for sending them."""

import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date
from decimal import Decimal
from pathlib import Path
from time import monotonic

from course.budget import plan as usual
from course.budget.counting import Tally, count_files
from course.budget.page import budget_page, page_path
from course.budget.plan import Budget, Plan
from course.budget.summary import progress_line, verdict
from course.budget.tariff import MAX_TYPED_PRICE, Model
from course.budget.walk import Found, check_exists, expanded, walk
from course.cli import count_output
from course.cli.amounts import count_from, decimal_from
from course.cli.inputs import (
    STDIN,
    add_reading,
    add_tokenizer,
    check_stdin_once,
    decoded_input,
    named_path,
    stand_in_mark,
    tokenizer_from,
)
from course.cli.output import is_terminal, notice, print_json
from course.errors import UserError
from course.i18n import t
from course.labs.tokenizer_names import tokenizer_label
from course.text.display import first_few
from course.text.documents import read_document
from course.text.files import Decoded, write_file

_QUIET_SECONDS = 0.5


def configure_count(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("paths", nargs="*", metavar=t("budget.cli.path"), help=t("budget.cli.paths"))
    pattern = t("budget.cli.pattern")
    add("--exclude", action="append", default=[], metavar=pattern, help=t("budget.cli.exclude"))
    add("--no-ignore", action="store_true", help=t("budget.cli.no_ignore"))
    add("--all", action="store_true", help=t("budget.cli.all"))
    add_tokenizer(parser)
    add_reading(parser)
    shape = parser.add_mutually_exclusive_group()
    shape.add_argument("--json", action="store_true", help=t("cli.json"))
    shape.add_argument("-q", "--quiet", action="store_true", help=t("budget.cli.quiet"))
    add = parser.add_argument_group(t("budget.cli.group")).add_argument
    add("--model", metavar="ID", help=t("budget.cli.model"))
    add("--window", metavar="N", help=t("budget.cli.window", n=usual.WINDOW))
    add("--base", metavar="N", help=t("budget.cli.base", n=usual.BASE_PROMPT))
    add("--reply", metavar="N", help=t("budget.cli.reply", n=usual.REPLY))
    add("--requests", metavar="N", help=t("budget.cli.requests", n=usual.REQUESTS))
    add("--price-in", metavar="X", help=t("budget.cli.price_in", n=usual.PRICE_IN))
    add("--price-out", metavar="X", help=t("budget.cli.price_out", n=usual.PRICE_OUT))
    add("--budget", metavar=t("cli.file_name"), help=t("budget.cli.budget"))
    add("--check", action="store_true", help=t("budget.cli.check"))
    parser.set_defaults(handler=_count)


def _count(arguments: Namespace) -> int:
    plan = _plan(arguments)
    page = None if arguments.budget is None else page_path(arguments.budget)
    if not arguments.paths and (sys.stdin is None or sys.stdin.isatty()):
        raise UserError("budget.cli.no_paths")
    check_stdin_once(arguments.paths)
    paths = list(map(_path, expanded(arguments.paths or [STDIN])))
    tally = _count_paths(paths, arguments, plan)
    count_output.check_counted(tally)
    stands_in = bool(stand_in_mark(arguments, tally.tokenizer))
    budget = Budget(tally.files, tally.tokenizer, plan, tally.uncounted, stands_in)
    count_output.give_notices(tally)
    if page:
        _save(page, budget, tally, paths)
    if arguments.json:
        print_json(count_output.as_json(budget, tally))
    elif arguments.quiet:
        count_output.print_total(budget, tally)
    else:
        count_output.print_budget(budget, tally, everything=arguments.all)
    if page:
        notice(t("budget.saved", path=page))
    failed = arguments.check and not budget.fits
    if failed and (arguments.json or arguments.quiet):
        notice(verdict(budget))
    return int(failed)


def _plan(arguments: Namespace) -> Plan:
    def price(name: str, default: Decimal) -> Decimal:
        return decimal_from(arguments, name, default, most=MAX_TYPED_PRICE)

    if arguments.model is None:
        rates = price("price_in", usual.PRICE_IN), price("price_out", usual.PRICE_OUT)
        model, origin = Model(id="", input=rates[0], output=rates[1]), ""
    elif (arguments.price_in, arguments.price_out) != (None, None):
        raise UserError("budget.cli.model_and_prices")
    else:
        from course.budget.prices import load_prices

        table = load_prices()
        model = table.find(arguments.model)
        origin = table.origin(model)
    window = count_from(arguments, "window", model.window or usual.WINDOW, least=1)
    return Plan(
        model=model,
        origin=origin,
        window=window,
        base=count_from(arguments, "base", usual.BASE_PROMPT, of=window),
        reply=count_from(arguments, "reply", usual.REPLY, of=window),
        requests=count_from(arguments, "requests", usual.REQUESTS),
    )


def _path(typed: str) -> Path:
    if not typed.strip():
        raise UserError("budget.cli.no_paths")
    if typed == STDIN:
        return Path(STDIN)
    check_exists(path := named_path(typed))
    return path.absolute() if path == Path(STDIN) else path  # `./-` is a file.


def _count_paths(paths: list[Path], arguments: Namespace, plan: Plan) -> Tally:
    ready: dict[Path, Decoded] = {}

    def read(entry: Found) -> Decoded:
        if entry.named:  # Only these may be pipes.
            return ready.pop(entry.path, None) or decoded_input(str(entry.path), arguments)
        return read_document(entry.path, encoding=arguments.encoding, text_only=arguments.text_only)

    found: list[Found] = []
    with _progress() as progress:
        for entry in walk(paths, ignore=not arguments.no_ignore, exclude=arguments.exclude):
            found.append(entry)
            progress(len(found), 0)
    if len(found) == 1 and found[0].named and not found[0].ignored:
        ready[found[0].path] = read(found[0])  # So that an error need not wait for a vocabulary.
    is_bare = arguments.quiet or arguments.check
    tokenizer = tokenizer_from(arguments, plan.model.tokenizer, labelled=not is_bare)
    with _progress() as progress:
        return count_files(found, tokenizer, progress=progress, read=read)


@contextmanager
def _progress() -> Iterator[Callable[[int, int], None]]:
    """Once a run proves long: a line that rewrites itself, or in a log a new one now and then."""
    live = is_terminal(stderr=True)
    pause = 0.1 if live else 10
    due, width = monotonic() + max(pause, _QUIET_SECONDS), 0

    def show(done: int, total: int) -> None:
        nonlocal due, width
        if monotonic() >= due:
            line = progress_line(done, total)
            due, width = monotonic() + pause, max(width, len(line))
            print(f"\r{line:{width}}" if live else f"{line}\n", end="", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        if live and width:
            print(f"\r{'':{width}}\r", end="", file=sys.stderr, flush=True)


def _save(page: Path, budget: Budget, tally: Tally, paths: list[Path]) -> None:
    names = [Path(os.path.realpath(path)).name for path in paths if path != Path(STDIN)]
    names = names or [t("cli.stdin")]
    title = first_few(names, 3)
    label = tokenizer_label(tally.tokenizer)
    write_file(page, budget_page(budget, tally, title=title, tokenizer=label, today=date.today()))
