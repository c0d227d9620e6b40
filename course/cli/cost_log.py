"""`tokentutor cost --log`: what the requests of a log cost."""

from argparse import Namespace

from course.budget.cost_words import money
from course.budget.spending import Costs
from course.budget.usage import words
from course.budget.usage.bill import LogBill
from course.budget.usage.replies import Flagged
from course.budget.usage.sources import logs_under, stream_log
from course.cli.amounts import prices_from
from course.cli.cost_output import columns, model_label, origin_json, print_own_file, print_parts
from course.cli.inputs import STDIN, check_stdin_once, named_path, standard_input
from course.cli.output import exact, notice, number, print_json, print_table
from course.cli.progress_bar import progress_bar
from course.i18n import t


def price_logs(arguments: Namespace) -> int:
    """Fails only if no row at all could be priced."""
    check_stdin_once([*arguments.log, arguments.prices])
    logs = logs_under(named_path(typed) for typed in arguments.log if typed != STDIN)
    if STDIN in arguments.log:
        logs.insert(0, stream_log(t("cli.stdin"), standard_input()))
    with progress_bar(t("usage.reading")) as progress:
        bill = LogBill(
            logs,
            prices_from(arguments),
            model=arguments.model,
            batch=arguments.batch,
            encoding=arguments.encoding,
            progress=progress,
        )
    notice(*words.notices(bill))
    if arguments.model is not None:
        notice(t("usage.usual_model"))
    if arguments.json:
        _print_json(bill)
    elif bill.models:
        _print_text(bill)
    return 0 if bill.models else 1


def _print_json(bill: LogBill) -> None:
    models = [
        {
            "model": each.model.id,
            "provider": each.model.provider,
            "total": exact(each.costs.total),
            "parts": _parts_json(each.costs),
            "input_tokens": each.counts.input,
            "output_tokens": each.counts.output,
            "cache_read_tokens": each.counts.read,
            "cache_write_tokens": each.counts.written,
            "requests": each.requests,
        }
        | origin_json(bill.table, each.model)
        for each in bill.models
    ]
    print_json(
        {
            "total": exact(bill.costs.total),
            "complete": bill.complete,
            "currency": "USD",
            "requests": bill.requests,
            "parts": _parts_json(bill.costs),
            "models": models,
            "unpriced": list(map(_flagged_json, bill.unpriced)),
            "incomplete": list(map(_flagged_json, bill.incomplete)),
            "left_out": list(bill.unknown_fields),
            "skipped": bill.skipped,
            "repeated": bill.repeated,
            "total_rows": bill.total_rows,
            "summed_rows": bill.summed_rows,
            "gateway_hits": bill.gateway_hits,
        }
    )


def _parts_json(costs: Costs) -> dict[str, str]:
    return {part: exact(amount) for part, amount in costs.by_part().items()}


def _flagged_json(row: Flagged) -> dict[str, object]:
    return {
        "path": row.path,
        "line": row.line or None,
        "model": row.model or None,
        "why": row.problem.key.partition(".")[2],
        "message": words.problem_text(row.problem),
    }


def _print_text(bill: LogBill) -> None:
    total, counts = bill.costs.total, bill.counts
    requests = t("usage.rows" if bill.summed_rows else "cost.cli.requests_line", n=bill.requests)
    print(f"{t('cost.total.once', amount=money(total))}: {requests} ({bill.table.origin()}).")
    if not bill.complete:
        print(words.incomplete_line(bill))
    tokens = (counts.fresh, counts.read, counts.written, counts.output, None)
    parts = zip(bill.costs.by_part().items(), tokens, strict=True)
    print_parts(
        [(t(f"usage.part.{p}"), n, cost) for (p, cost), n in parts if cost or n is not None]
    )
    print()
    rows = [
        (
            model_label(each.model),
            *map(number, (each.requests, each.counts.input, each.counts.read, each.counts.output)),
            money(each.costs.total),
        )
        for each in bill.models
    ]
    header = columns("model", "requests", "input", "cache_read", "output", "cost")
    print_table(header, rows, numeric=range(1, 6))
    if any(each.model.own for each in bill.models):
        print_own_file(bill.table)
