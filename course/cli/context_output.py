"""What `tokentutor context` prints."""

from argparse import Namespace
from decimal import Decimal
from typing import Any

from course.budget.bodies.fitting import Checked, Checker
from course.budget.bodies.size import left_out_notice
from course.budget.context import Fit, Policy
from course.budget.context_words import caps_line, headline, verdict
from course.budget.cost_words import share
from course.budget.gauge import EDGE, GLYPHS, gauge
from course.cli.output import is_terminal, notice, number, print_json, print_table
from course.i18n import say, t
from course.labs.tokenizer_names import tokenizer_label
from course.text.display import first_few, shortened, visible

_BAR_WIDTH = 60
_MOST_LISTED = 20
_EXCERPT = 30


def print_one(
    checked: Checked, checker: Checker, arguments: Namespace, caveats: dict[str, object]
) -> None:
    request, result, model = checked.request, checked.fit, checked.model
    if arguments.json:
        messages_json = {"messages": _messages(checked)}
        print_json(_request_json(checked, arguments.policy) | messages_json | caveats)
        return
    messages, source = len(checked.body.turns), _source([checked])
    print(t("context.cli.prompt", n=request.input, messages=messages, source=source))
    if checked.window and model and not checker.window:
        dated = t("prices.own") if model.own else t("context.dated", date=checker.table().date)
        print(f"{headline(result)} · {visible(model.id)}, {dated}")
    elif checked.window:
        print(headline(result))
    _print_parts(result, with_bar=bool(checked.window) and is_terminal() and not arguments.plain)
    if not checked.has_verdict:
        print(t("context.cli.no_limit"))
        return
    print(verdict(request, result, arguments.policy))
    if checked.size.left_out and result.accepted:
        print(t("context.cli.partial"))
    _print_lost(checked)
    if model and not result.cap:
        print(caps_line(model.caps))


def print_many(
    results: list[Checked], files: list[str], arguments: Namespace, caveats: dict[str, object]
) -> None:
    total = sum(each.request.input for each in results)
    over = [n for n, each in enumerate(results, start=1) if not each.fits]
    unchecked = sum(not each.has_verdict for each in results)
    if arguments.json:
        requests = [
            {"number": n, "line": each.body.line, "id": each.body.id or None}
            | ({"path": file} if file else {})
            | _request_json(each, arguments.policy)
            for n, (file, each) in enumerate(zip(files, results, strict=True), start=1)
        ]
        whole = {"total": total, "prompt_tokens": total, "overflow": over, "unchecked": unchecked}
        fits = {} if unchecked and not over else {"fits": not over}
        estimate = any(each.is_estimate for each in results)
        print_json(whole | fits | {"estimate": estimate, "requests": requests} | caveats)
        return
    _print_requests(results, files, over)
    print(t("context.cli.total", n=total, requests=len(results), source=_source(results)))
    if over:
        which = first_few(list(map(str, over)), _MOST_LISTED)
        print(t("context.cli.overflow", n=len(over), which=which))
    elif not unchecked:
        print(t("context.cli.all_fit"))
    if unchecked:
        print(t("context.cli.unchecked", n=unchecked))
    for model in dict.fromkeys(each.model for each in results if each.model):
        notice(f"{visible(model.id)}: {caps_line(model.caps)}")


def _print_requests(results: list[Checked], files: list[str], over: list[int]) -> None:
    """A terminal gets the first few of a long file, those that overflow before the rest."""
    numbers = range(1, len(results) + 1)
    most = _MOST_LISTED if is_terminal() else len(results)
    rows = []
    for n in sorted(list(dict.fromkeys([*over, *numbers]))[:most]):
        each, file = results[n - 1], files[n - 1]
        place = f"{file}:{each.body.line}" if file else t("context.cli.line", n=each.body.line)
        sizes = (each.request.input, each.request.needed, each.window)
        shown = [number(size) if size else "–" for size in sizes]
        rows.append((str(n), visible(each.body.id[:40] or place), *shown, _outcome(each)))
    header = [t(f"context.column.{name}") for name in ("request", "input", "needed", "window")]
    print_table(["#", *header, ""], rows, numeric=[0, 2, 3, 4])
    if len(results) > most:
        print(t("context.cli.more_requests", n=len(results) - most))
    print()


def _outcome(checked: Checked) -> str:
    result = checked.fit
    if checked.fits:
        return t("context.outcome.fits") if checked.has_verdict else ""
    if result.accepted:
        return t("context.outcome.trimmed", n=result.lost_tokens)
    return t(f"context.outcome.{result.cap or 'window'}", n=result.over)


def _source(results: list[Checked]) -> str:
    names = ", ".join(dict.fromkeys(tokenizer_label(each.tokenizer) for each in results))
    estimate = any(each.is_estimate for each in results)
    return t("context.estimate" if estimate else "context.counted", name=names)


def _request_json(checked: Checked, policy: Policy) -> dict[str, Any]:
    result, caps = checked.fit, checked.fit.caps
    left_out = [
        {"why": part.why, "what": part.what, "count": n, "message": say(left_out_notice(part, n))}
        for part, n in checked.size.left_out.items()
    ]
    counted = {
        "tokenizer": checked.tokenizer,
        "estimate": checked.is_estimate,
        "model": checked.model and checked.model.id,
        "prompt_tokens": checked.request.input,
        "needed": checked.request.needed,
        "parts": result.parts,
        "left_out": left_out,
        "caps": {"output": caps.output, "input": caps.input, "source": caps.source or None},
    }
    if not checked.has_verdict:
        return counted
    return counted | {
        "window": checked.window,
        "policy": policy,
        "fits": checked.fits,
        "accepted": result.accepted,
        "used": result.used,
        "free": result.free,
        "over": result.over,
        "over_cap": result.cap,
        "lost_tokens": result.lost_tokens,
    }


def _messages(checked: Checked) -> list[dict[str, Any]]:
    lost, pairs = set(checked.fit.lost), zip(checked.size.turns, checked.request.items, strict=True)
    return [
        {"role": turn.role, "tokens": item.tokens, "overhead": item.overhead}
        | {"lost": position in lost}
        | ({"path": turn.path} if turn.path else {})
        for position, (turn, item) in enumerate(pairs)
    ]


def _print_parts(result: Fit, *, with_bar: bool) -> None:
    if with_bar:
        sides = gauge(result.parts, result.window, _BAR_WIDTH)
        print(EDGE.join("".join(GLYPHS[part] for part in side) for side in sides))
    rows = [
        (
            (f"{GLYPHS[part]} " if with_bar else "") + t(f"context.part.{part}"),
            number(tokens),
            share(Decimal(tokens), Decimal(result.window)),
        )
        for part, tokens in result.parts.items()
        if tokens
    ]
    print()
    header = [t(f"cost.column.{name}") for name in ("part", "tokens", "share")]
    print_table(header, rows, numeric=[1, 2])
    print()


def _print_lost(checked: Checked) -> None:
    request, result = checked.request, checked.fit
    for position in result.lost[:_MOST_LISTED]:
        each = checked.size.turns[position]
        words = " ".join(" ".join(each.texts)[: 4 * _EXCERPT].split())
        start = shortened(words, _EXCERPT)
        what = each.path or t("context.cli.message", role=each.role, start=start)
        print(t("context.lost_row", what=what, n=request.items[position].tokens))
    if len(result.lost) > _MOST_LISTED:
        print(t("context.cli.more_lost", n=len(result.lost) - _MOST_LISTED))
