"""`tokentutor context`: how a request fills a window, and what is lost if it does not fit."""

from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Any

from course.budget.chat import PER_REPLY, USUAL_OVERHEAD, ChatMessage, overhead
from course.budget.chatfile import Chat, read_chat
from course.budget.context import POLICIES, SUMMARY, Fit, Item, Policy, Request, Role, fit
from course.budget.context_words import headline, verdict
from course.budget.cost_words import share
from course.budget.gauge import EDGE, GLYPHS, gauge
from course.budget.tariff import Model
from course.cli.amounts import add_prices, allow_negatives, count_from, prices_from
from course.cli.inputs import add_json, add_text, add_tokenizer, source_from, tokenizer_from
from course.cli.output import is_terminal, notice, print_json, print_table
from course.errors import UserError
from course.i18n import language, t
from course.labs.tokenizer_names import tokenizer_label
from course.paths import typed_path
from course.text.files import read_text, surprises
from course.text.numbers import format_number
from course.tokens.protocol import Tokenizer

_ROLES: dict[str, Role] = {
    "system": "system",
    "developer": "system",
    "user": "user",
    "tool": "tool",
}
_BAR_WIDTH = 60
_MOST_LISTED = 20
_EXCERPT = 30


@dataclass(frozen=True)
class _Sent:
    """A message, and the file that it comes from if it was attached."""

    message: ChatMessage
    role: Role
    path: str = ""


def configure_context(parser: ArgumentParser) -> None:
    allow_negatives(parser)
    parser.formatter_class = RawDescriptionHelpFormatter
    parser.epilog = t("context.cli.epilog")
    add_text(parser)
    add_tokenizer(parser)
    limit = parser.add_mutually_exclusive_group()
    limit.add_argument("--window", metavar="N", help=t("context.cli.window"))
    limit.add_argument("--model", metavar="ID", help=t("context.cli.model"))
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
    add_prices(parser)
    add_json(parser)
    parser.set_defaults(handler=_context)


def _context(arguments: Namespace) -> None:
    window, model, dated = count_from(arguments, "window", least=1), None, ""
    reserved = Request(
        items=(), reply=count_from(arguments, "reply"), reasoning=count_from(arguments, "reasoning")
    )
    summary = Item("user", count_from(arguments, "summary", SUMMARY), USUAL_OVERHEAD)
    if arguments.model is not None:
        table = prices_from(arguments)
        model = table.find(arguments.model)
        if not model.window:
            raise UserError("context.no_window", name=model.id)
        window = model.window
        dated = t("prices.own") if model.own else t("context.dated", date=table.date)
    text = source_from(arguments)
    chat = Chat([ChatMessage("user", text)]) if arguments.as_text else read_chat(text)
    for message in chat.notices:
        notice(message)
    sent = _with_files(chat, arguments)
    for message in surprises(" ".join(each.message.content for each in sent)):
        notice(message)
    tokenizer = _tokenizer(arguments, model)
    items = [
        Item(s.role, len(tokenizer.encode(s.message.content)), overhead(s.message, tokenizer))
        for s in sent
    ]
    request = replace(reserved, items=items, priming=PER_REPLY)
    if arguments.reply is None:
        request = replace(request, reply=chat.reply)
    result = fit(request, window or request.needed, arguments.policy, summary)
    estimate = chat.is_estimate or bool(model and model.is_estimate(tokenizer.name))
    if arguments.json:
        about = {"tokenizer": tokenizer.name, "estimate": estimate, "model": model and model.id}
        limit = _limit_json(result, arguments.policy) if window else {}
        print_json(about | _request_json(request, result, sent) | limit)
        return
    source = t(
        f"context.{'estimate' if estimate else 'counted'}", name=tokenizer_label(tokenizer.name)
    )
    print(t("context.cli.prompt", n=request.input, messages=len(sent), source=source))
    if window:
        print(headline(result) + (f" · {dated}" if dated else ""))
    _print_parts(result, with_bar=bool(window) and is_terminal() and not arguments.plain)
    print(verdict(request, result, arguments.policy) if window else t("context.cli.no_limit"))
    _print_lost(request, result, sent)


def _with_files(chat: Chat, arguments: Namespace) -> list[_Sent]:
    """Documents go after the system messages at the start, and before the conversation."""

    def attached(typed: str, role: Role) -> _Sent:
        decoded = read_text(typed_path(typed), encoding=arguments.encoding)
        for message in decoded.notices:
            notice(message)
        return _Sent(ChatMessage(_ROLES.get(role, "user"), decoded.text), role, typed)

    sent = [
        _Sent(message, _ROLES.get(message.role.lower(), "assistant")) for message in chat.messages
    ]
    start = next((n for n, each in enumerate(sent) if each.role != "system"), len(sent) - 1)
    sent[start:start] = [attached(typed, "document") for typed in arguments.document]
    return sent if arguments.system is None else [attached(arguments.system, "system"), *sent]


def _tokenizer(arguments: Namespace, model: Model | None) -> Tokenizer:
    if model and model.tokenizer and not arguments.tokenizer:
        try:
            return tokenizer_from(arguments, model.tokenizer)
        except UserError as error:
            notice(error)  # Another stands in, and the count is labelled as an estimate.
    return tokenizer_from(arguments)


def _request_json(request: Request, result: Fit, sent: list[_Sent]) -> dict[str, Any]:
    lost = set(result.lost)
    messages = [
        {"role": each.message.role, "tokens": item.tokens, "overhead": item.overhead}
        | {"lost": position in lost}
        | ({"path": each.path} if each.path else {})
        for position, (each, item) in enumerate(zip(sent, request.items, strict=True))
    ]
    return {
        "prompt_tokens": request.input,
        "needed": request.needed,
        "parts": result.parts,
        "messages": messages,
    }


def _limit_json(result: Fit, policy: Policy) -> dict[str, Any]:
    return {
        "window": result.window,
        "policy": policy,
        "fits": result.accepted and not result.lost,
        "accepted": result.accepted,
        "used": result.used,
        "free": result.free,
        "over": result.over,
        "lost_tokens": result.lost_tokens,
    }


def _print_parts(result: Fit, *, with_bar: bool) -> None:
    if with_bar:
        print(
            EDGE.join(
                "".join(map(GLYPHS.__getitem__, c))
                for c in gauge(result.parts, result.window, _BAR_WIDTH)
            )
        )
    rows = [
        (
            (f"{GLYPHS[part]} " if with_bar else "") + t(f"context.part.{part}"),
            format_number(tokens, language()),
            share(Decimal(tokens), Decimal(result.window)),
        )
        for part, tokens in result.parts.items()
        if tokens
    ]
    print()
    header = [t(f"cost.column.{name}") for name in ("part", "tokens", "share")]
    print_table(header, rows, numeric=[1, 2])
    print()


def _print_lost(request: Request, result: Fit, sent: list[_Sent]) -> None:
    for position in result.lost[:_MOST_LISTED]:
        each = sent[position]
        words = " ".join(each.message.content[: 4 * _EXCERPT].split())
        start = words[:_EXCERPT] + "…" * (len(words) > _EXCERPT)
        what = each.path or t("context.cli.message", role=each.message.role, start=start)
        print(t("context.lost_row", what=what, n=request.items[position].tokens))
    if len(result.lost) > _MOST_LISTED:
        print(t("context.cli.more_lost", n=len(result.lost) - _MOST_LISTED))
