"""`tokentutor count`: the tokens of files and folders, and the budget for sending them."""

import glob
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
from course.budget.counting import Tally, count_files, count_text
from course.budget.page import budget_page, page_path
from course.budget.plan import Budget, Plan
from course.budget.summary import progress_line
from course.budget.tariff import MAX_PRICE, MAX_TOKENS, Model
from course.budget.walk import Found, check_exists, walk
from course.cli.count_output import as_json, give_notices, print_budget
from course.cli.inputs import add_encoding, add_json, add_tokenizer, text_from, tokenizer_from
from course.cli.output import notice, print_json
from course.errors import UserError
from course.i18n import t
from course.labs.controls import NumberControl
from course.labs.tokenizer_names import tokenizer_label
from course.paths import typed_path
from course.text.files import read_text, write_file
from course.text.numbers import parse_count
from course.tokens.protocol import Tokenizer

_STDIN = "-"
_QUIET_SECONDS = 0.5


def configure_count(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("paths", nargs="*", metavar=t("budget.cli.path"), help=t("budget.cli.paths"))
    add(
        "--exclude",
        action="append",
        default=[],
        metavar=t("budget.cli.pattern"),
        help=t("budget.cli.exclude"),
    )
    add("--no-ignore", action="store_true", help=t("budget.cli.no_ignore"))
    add("--all", action="store_true", help=t("budget.cli.all"))
    add_tokenizer(parser)
    add_encoding(parser)
    add_json(parser)
    add = parser.add_argument_group(t("budget.cli.group")).add_argument
    add("--model", metavar="ID", help=t("budget.cli.model"))
    add("--window", metavar="N", help=t("budget.cli.window", n=usual.WINDOW))
    add("--base", metavar="N", help=t("budget.cli.base", n=usual.BASE_PROMPT))
    add("--reply", metavar="N", help=t("budget.cli.reply", n=usual.REPLY))
    add("--requests", metavar="N", help=t("budget.cli.requests", n=usual.REQUESTS))
    add("--price-in", metavar="X", help=t("budget.cli.price_in", n=usual.PRICE_IN))
    add("--price-out", metavar="X", help=t("budget.cli.price_out", n=usual.PRICE_OUT))
    add("--budget", metavar=t("cli.file_name"), help=t("budget.cli.budget"))
    parser.set_defaults(handler=_count)


def _count(arguments: Namespace) -> None:
    plan = _plan(arguments)
    page = None if arguments.budget is None else page_path(arguments.budget)
    paths = [] if arguments.paths == [_STDIN] else list(map(_path, _expanded(arguments.paths)))
    tally = _count_paths(paths, arguments, plan) if paths else _count_stdin(arguments, plan)
    budget = Budget(tally.files, tally.tokenizer, plan)
    give_notices(tally)
    if page:
        _save(page, budget, tally, paths)
    if arguments.json:
        print_json(as_json(budget, tally))
    else:
        print_budget(budget, tally, everything=arguments.all)
    if page:
        notice(t("budget.saved", path=page))


def _plan(arguments: Namespace) -> Plan:
    def tokens(name: str, default: int, least: int = 0) -> int:
        typed = getattr(arguments, name)
        return default if typed is None else parse_count(typed, least=least, most=MAX_TOKENS)

    def price(name: str, default: Decimal) -> Decimal:
        typed, control = getattr(arguments, name), NumberControl(name, "", 0, MAX_PRICE, (), False)
        return default if typed is None else Decimal(control.read(typed))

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
    return Plan(
        model=model,
        origin=origin,
        window=tokens("window", model.window or usual.WINDOW, least=1),
        base=tokens("base", usual.BASE_PROMPT),
        reply=tokens("reply", usual.REPLY),
        requests=tokens("requests", usual.REQUESTS),
    )


def _expanded(typed: list[str]) -> Iterator[str]:
    """The shells of Windows leave wildcards to the program."""
    for name in typed:
        matches = [] if os.path.lexists(name) else glob.glob(name)  # noqa: PTH207 - may be absolute
        yield from sorted(matches) or [name]


def _path(typed: str) -> Path:
    """The shell has already dealt with quotes and spaces, so a name that exists is left alone."""
    if not typed.strip():
        raise UserError("budget.cli.no_paths")
    path = Path(typed) if os.path.lexists(typed) else typed_path(typed)
    check_exists(path)
    return path


def _tokenizer(arguments: Namespace, plan: Plan) -> Tokenizer:
    """The model's own, if it is known and on this machine, unless another is asked for."""
    from course.tokens.installed import Shelf

    own = None if arguments.tokenizer else plan.model.tokenizer
    return tokenizer_from(arguments, own if own and Shelf().has(own) else None)


def _count_stdin(arguments: Namespace, plan: Plan) -> Tally:
    if not arguments.paths and (sys.stdin is None or sys.stdin.isatty()):
        raise UserError("budget.cli.no_paths")
    text = text_from(Namespace(text=None, file=_STDIN, encoding=arguments.encoding))
    tokenizer = _tokenizer(arguments, plan)
    return Tally(tokenizer.name, [count_text(_STDIN, text, tokenizer)])


def _count_paths(paths: list[Path], arguments: Namespace, plan: Plan) -> Tally:
    # With one file there is no rest to count, so what would be a skip is an error.
    alone = len(paths) == 1 and not os.path.isdir(paths[0])  # noqa: PTH112 - never raises
    if alone:
        read_text(paths[0], encoding=arguments.encoding)  # Before the wait for a vocabulary.
    tokenizer = _tokenizer(arguments, plan)
    found: list[Found] = []
    with _progress() as progress:
        for entry in walk(paths, ignore=not arguments.no_ignore, exclude=arguments.exclude):
            found.append(entry)
            progress(len(found), 0)
        tally = count_files(found, tokenizer, encoding=arguments.encoding, progress=progress)
    if alone and tally.skipped:
        raise UserError.of(tally.skipped[0].message)
    return tally


@contextmanager
def _progress() -> Iterator[Callable[[int, int], None]]:
    """Once a run proves long: a line that rewrites itself, or in a log a new one now and then."""
    live = sys.stderr.isatty() and os.environ.get("TERM") != "dumb"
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
    names = [Path(os.path.realpath(path)).name for path in paths] or [t("cli.stdin")]
    title = ", ".join(names[:3]) + "…" * (len(names) > 3)
    label = tokenizer_label(tally.tokenizer)
    write_file(page, budget_page(budget, tally, title=title, tokenizer=label, today=date.today()))
