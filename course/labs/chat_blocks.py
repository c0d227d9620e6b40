"""The chat's picture: its window, the conversation inside it, and what the model then says."""

from collections.abc import Iterator

from course.i18n import language, t
from course.labs.blocks import (
    FOR_LARGE_SCREENS,
    Bar,
    Bars,
    Block,
    Chips,
    Need,
    Passage,
    Span,
    Text,
    Tone,
    Transcript,
    chip_line,
)
from course.labs.chat_requests import PRICES, Talk
from course.labs.next.reading import odds
from course.labs.token_blocks import odds_bars
from course.model.chat import END, START
from course.text.numbers import format_money

_TONES: dict[str, Tone] = {"system": "secondary", "user": "accent", "assistant": "primary"}
_REQUESTS_SHOWN = 8


def fate(talk: Talk) -> Span:
    """What the settings of this moment do to the conversation."""
    fit = talk.now.fit
    if not fit.accepted:
        key = "refused" if talk.now.sent.policy == "refuse" else "hopeless"
        return Span(t(f"chat.fate.{key}", n=fit.over), "bad")
    if fit.lost:
        return Span(t("chat.fate.lost", n=len(fit.lost)), "warning")
    return Span(t("chat.fate.fits"), "good")


def transcript(talk: Talk, *, with_marks: bool) -> Transcript:
    now, last, passages, said = talk.now, talk.last, [], []
    start, end = (Span(mark if with_marks else "", "muted") for mark in (START, END))

    def name(role: str) -> str:
        """With the template's marks, it is the word that the model reads."""
        return role if with_marks else t(f"chat.role.{role}")

    def speaker(role: str, tone: Tone) -> list[Span]:
        return [start, Span(name(role), tone, bold=True)]

    for position, message in enumerate(now.messages[: None if talk.exchanges else 1]):
        is_lost, n = position in now.fit.lost, len(message.ids)
        mark = Span("✗ ", "bad") if is_lost or not now.fit.accepted else Span("✓ ", "good")
        heading = [mark, *speaker(message.role, "muted" if is_lost else _TONES[message.role])]
        words = Span(message.text, "muted" if is_lost else "", struck=is_lost)
        passages.append(Passage(heading, [words, end], str(n), is_own=message.role == "user"))
        key = "chat.lost_message" if is_lost else "chat.message"
        said.append(t(key, role=name(message.role), text=message.text, n=n))
    if talk.exchanges and last.prompt:
        given = last.sent.opening
        tone: Tone = "muted" if talk.is_stale else ""
        ending = Span("▌") if talk.is_writing else end if last.is_whole else Span("…")
        reply = [
            Span(given, tone, bold=not talk.is_stale, underlined=True),
            Span(last.answer[len(given) :], tone, bold=not talk.is_stale),
            ending,
        ]
        mark = Span("? ", "warning") if talk.is_stale else Span("▶ ", "primary")
        heading = [mark, *speaker("assistant", "primary")]
        passages.append(Passage(heading, reply, str(len(last.written))))
        more = "" if last.is_whole or talk.is_writing else "…"
        said.append(f"{name('assistant')}: {last.answer}{more}")
        said += [t("chat.given", opening=given)] if given and not talk.is_writing else []
    return Transcript(passages, follows_end=True, said=said)


def verdict(talk: Talk, *, has_own_messages: bool, on_page: bool) -> Span | None:
    if talk.is_writing or not talk.now.fit.accepted:
        return None
    if talk.is_stale and talk.exchanges:
        return Span(t("chat.stale"), "accent", bold=True)
    # After messages of the learner's, another name may be the right answer.
    if not talk.chances or (has_own_messages and not on_page):
        return None
    *before, now = map(odds, talk.chances)
    key = "chat.chance_was" if before and before != [now] else "chat.chance"
    line = t(key, word=talk.watch, chance=now, before="".join(before))
    if talk.remembers:
        return Span(f"✓ {line}", "good", bold=True)
    return Span(line) if has_own_messages else Span(f"✗ {line}", "bad", bold=True)


def bill(talk: Talk) -> Text:
    facts = talk.facts()
    total = t("chat.bill.total", cost=format_money(talk.cost, language()), n=facts["requests"])
    notes = [
        t("chat.bill.tokens", input=facts["input"], output=facts["output"]),
        t("chat.bill.prices", input=PRICES.input, output=PRICES.output),
    ]
    return Text(Span(total, bold=True), notes=notes, name="bill", place="beside", need=Need.USEFUL)


def extras(talk: Talk) -> Iterator[Block]:
    if talk.likeliest:
        odds, title = odds_bars(talk.likeliest), t("chat.likeliest")
        yield Bars(odds, 1, name="likeliest", title=title, place="beside", **FOR_LARGE_SCREENS)
    bars = [
        Bar(
            str(number),
            len(exchange.prompt),
            f"{len(exchange.prompt)} +{len(exchange.written)}",
            aside=format_money(exchange.cost, language()),
        )
        for number, exchange in enumerate(talk.billed, 1)
    ]
    if bars := bars[-_REQUESTS_SHOWN:]:
        yield Bars(bars, name="requests", title=t("chat.sent"), place="beside", **FOR_LARGE_SCREENS)
    if talk.pieces:
        line, title = chip_line(talk.pieces), t("chat.tokens", n=len(talk.pieces))
        yield Chips(line, name="tokens", title=title, place="below", **FOR_LARGE_SCREENS)
