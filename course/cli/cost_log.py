"""`tokentutor cost --log`: what the requests of a log cost."""

from argparse import Namespace
from dataclasses import asdict

from course.budget.cost_words import money
from course.budget.usage_bill import UsageBill
from course.budget.usage_log import Row, UsageLog
from course.cli.amounts import prices_from
from course.cli.cost_output import columns, exact, model_label, origin_json, print_own_file
from course.cli.inputs import check_stdin_once, read_source
from course.cli.output import notice, print_json, print_table
from course.errors import UserError
from course.i18n import language, say, t
from course.text.numbers import format_number

_MOST_LISTED = 20


def price_logs(arguments: Namespace) -> int:
    """Fails only if no row at all could be priced."""
    check_stdin_once([*arguments.log, arguments.prices])
    table = prices_from(arguments)
    if arguments.model is not None:
        table.find(arguments.model)
    bill = UsageBill(table, arguments.model or "", arguments.batch)
    # The file of each unpriced row, and the columns that were not read.
    files: list[str] = []
    unread: dict[str, None] = {}
    for typed in arguments.log:
        source = read_source(typed, arguments)
        log = UsageLog(source.text)
        try:
            bill.add_rows(log.rows())
        except UserError as error:
            raise UserError("cost.cli.flag", flag=source.label, problem=error.message) from error
        files += [source.label] * (len(bill.unpriced) - len(files))
        unread |= log.unread
    if not (bill.totals or bill.unpriced):
        raise UserError("usage.empty")
    _give_notices(bill, files, list(unread), arguments)
    if arguments.json:
        _print_json(bill, files, list(unread))
    elif bill.totals:
        _print_text(bill)
    return 0 if bill.totals else 1


def _give_notices(
    bill: UsageBill, files: list[str], unread: list[str], arguments: Namespace
) -> None:
    for file, row in list(zip(files, bill.unpriced, strict=True))[:_MOST_LISTED]:
        notice(t("usage.unpriced", path=file, line=row.line, problem=row.problem))
    if len(files) > _MOST_LISTED:
        notice(t("usage.more_unpriced", n=len(files) - _MOST_LISTED))
    if unread:
        notice(t("usage.unread", names=", ".join(unread)))
    if bill.repeated:
        notice(t("usage.repeated", n=bill.repeated))
    if arguments.model is not None:
        notice(t("usage.usual_model"))
    for each in bill.by_cost():
        batchless = ["cost.note.no_batch"] if bill.batch and not each.model.batch else []
        for caveat in (*each.model.caveats, *batchless):
            notice(t("cost.cli.flag", flag=each.model.id, problem=t(caveat)))


def _print_json(bill: UsageBill, files: list[str], unread: list[str]) -> None:
    names = {"read": "cache_read_tokens", "written": "cache_write_tokens", "requests": "requests"}
    models = [
        {"model": each.model.id, "provider": each.model.provider, "total": exact(each.cost)}
        | {names.get(name, f"{name}_tokens"): n for name, n in asdict(each.counts).items()}
        | origin_json(bill.table, each.model)
        for each in bill.by_cost()
    ]
    print_json(
        {
            "total": exact(bill.total),
            "currency": "USD",
            "requests": sum(each.counts.requests for each in bill.totals.values()),
            "models": models,
            "unpriced": list(map(_unpriced_json, files, bill.unpriced)),
            "left_out": unread,
            "repeated": bill.repeated,
        }
    )


def _unpriced_json(file: str, row: Row) -> dict[str, object]:
    message = say(row.problem) if row.problem else ""
    return {"path": file, "line": row.line, "model": row.model or None, "message": message}


def _print_text(bill: UsageBill) -> None:
    totals = bill.by_cost()
    requests = t("cost.cli.requests_line", n=sum(each.counts.requests for each in totals))
    headline = t("cost.total.once", amount=money(bill.total))
    print(f"{headline}: {requests} ({bill.table.origin()}).")
    if bill.unpriced:
        print(t("usage.without", n=len(bill.unpriced)))
    print()
    rows = []
    for each in totals:
        counts = (each.counts.requests, each.counts.input, each.counts.read, each.counts.output)
        shown = (format_number(n, language()) for n in counts)
        rows.append((model_label(each.model), *shown, money(each.cost)))
    header = columns("model", "requests", "input", "cache_read", "output", "cost")
    print_table(header, rows, numeric=range(1, 6))
    if any(each.model.own for each in totals):
        print_own_file(bill.table)
