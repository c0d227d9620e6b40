"""The agent lab: a task, one request at a time. The run is made up, or comes from a log."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Self, get_args

from course.budget.agent import MAX_STEPS, MAX_TOOLS, Policy, Request, Run, Task, run_of
from course.budget.agent_log import LoggedRun, read_run
from course.budget.cost_words import money, share
from course.budget.prices import usable_prices
from course.errors import UserError
from course.i18n import language, t
from course.keys import Key
from course.labs.actions import Action
from course.labs.blocks import (
    Bar,
    Bars,
    Block,
    Column,
    Need,
    Part,
    Plot,
    Span,
    Table,
    TableRow,
    Text,
    Window,
)
from course.labs.controls import Control, FileControl, NumberControl, Upload, switch
from course.labs.lab import LEARNER_ONLY, Fact, Lab
from course.slow_work import before_work, checkpoint
from course.text.numbers import format_number
from course.tokens.selection import TokenizerChooser

_BEAT_SECONDS = 0.25
_TASK_FIELDS = tuple(each.name for each in fields(Task))
_SETTINGS = ("steps", "tools", "result", "cache", "pause_every", "policy", "threshold", "window")
# How each part of a prompt is drawn.
_KINDS = {
    "fixed": "system",
    "task": "tools",
    "summary": "summary",
    "history": "history",
    "new": "message",
}
_MOST_NAMED = 4


@dataclass(frozen=True, kw_only=True)
class AgentLab(Lab, Task):
    kind = "agent"
    main_field = "step"
    showable = ("givens", "request", "growth", "bill", "compare", "open")

    # The request on show, from 1. With 0 it is the last, however many there are.
    step: int = 0
    predict: bool = False
    # What was picked for each request that was predicted, by its number.
    guesses: tuple[tuple[int, int], ...] = field(default=(), metadata=LEARNER_ONLY)
    last: Task | None = field(default=None, metadata=LEARNER_ONLY)
    # A log is `opening` until it has been read. Then only its figures are kept.
    opening: Path | Upload | None = field(default=None, metadata=LEARNER_ONLY)
    logged: LoggedRun | None = field(default=None, metadata=LEARNER_ONLY)

    @classmethod
    def sample(cls) -> Self:
        return cls(step=1)

    @cached_property
    def task(self) -> Task:
        return Task(**{name: getattr(self, name) for name in _TASK_FIELDS})

    @property
    def run(self) -> Run:
        return self.logged.run if self.logged else run_of(self.task)

    @property
    def position(self) -> int:
        count = len(self.run.requests)
        return min(self.step, count) if self.step > 0 else count

    @property
    def is_over(self) -> bool:
        return self.position == len(self.run.requests)

    @property
    def is_asking(self) -> bool:
        return self.predict and not self.logged and not self.is_over

    def all_controls(self, chooser: TokenizerChooser) -> list[Control]:
        number, choice = self.number, self.choice
        pauses = {n: t("agent.every", n=n) for n in sorted({20, 10, 5, self.pause_every} - {0})}
        sizes = (10_000, 20_000, 30_000, 40_000, 50_000, 75_000, 100_000, 150_000, 200_000)
        predict = t("agent.control.predict")
        turn = t("bpe.key.watch" if self.predict else "bpe.key.predict")
        return [
            number("steps", 1, MAX_STEPS, (5, 10, 20, 30, 40, 60, 80, 100, 150, 200)),
            number("result", 1, 100_000, (100, 250, 500, 1000, 2000, 3000, 4000, 8000, 20_000)),
            number("tools", 0, MAX_TOOLS, (5, 10, 15, 20, 30, 40, 60, 100, 200)),
            switch("cache", t("agent.control.cache")),
            choice("pause_every", {0: t("agent.never"), **dict(reversed(pauses.items()))}),
            choice("policy", get_args(Policy)),
            number("threshold", 10_000, 10**6, sizes),
            number("window", 10_000, 10**7, (*sizes, 400_000, 10**6), need=Need.EXTRA),
            switch("predict", predict, key=Key.PRACTISE, key_label=turn, shown_as="button"),
            NumberControl("step", t("agent.axis")),
        ]

    def controls(self, chooser: TokenizerChooser) -> list[Control]:
        """The moves set the step. A lesson names it in `adjust` to lock all the rest."""
        controls = [] if self.logged else super().controls(chooser)
        return [control for control in controls if control.field != "step"]

    def matters(self, name: str) -> bool:
        return {"pause_every": self.cache, "threshold": self.policy != "nothing"}.get(name, True)

    def givens(self) -> set[str]:
        return {"steps", "result", "cache"}

    def changed(self, name: str, value: Any, chooser: TokenizerChooser) -> Self:
        lab = super().changed(name, value, chooser)
        if name == "predict":
            return replace(lab, step=1) if value and self.is_over else lab
        # The end is where a change shows, and where the two runs can be compared.
        # On a lesson's page, every try is set beside the run that the page began with.
        last = self.last if self.on_page and self.last else self.task
        return lab if lab == self else replace(lab, last=last, guesses=(), step=0)

    def moves(self, chooser: TokenizerChooser) -> list[Action]:
        moves = self._stepping() if self.allows("step") else []
        if self.logged:
            made_up = replace(self, logged=None, step=0)
            moves.append(Action("made_up", t("agent.key.made_up"), lambda: made_up, Key.START_OVER))

        if not self.on_page or "open" in self.show:
            log = FileControl("opening", t("agent.key.open"))
            moves.append(
                Action("open", log.label, lambda f: self.trying(opening=f), Key.OPEN, asks=log)
            )
        return moves

    def _stepping(self) -> list[Action]:
        now, count = self.position, len(self.run.requests)

        def to(name: str, step: int, key: Key, label: str = "", **how: Any) -> Action:
            label = label or t(f"lab.action.{name}")
            return Action(name, label, lambda: self._at(step), key, **how)

        onward = t("lab.action.reveal") if self.is_asking else ""
        number = NumberControl("step", t("agent.jump", n=count), 1, max(count, 1))
        lesser = Need.EXTRA if self.on_page else Need.USEFUL
        moves = [
            to("forward", now + 1, Key.RIGHT, onward, is_main=not self.is_over),
            to("back", now - 1, Key.LEFT),
            Action("jump", t("lab.action.jump"), self._at, Key.JUMP, asks=number, need=lesser),
            to("start", 1, Key.FIRST, t("agent.key.start"), need=lesser),
            to("end", count, Key.LAST),
        ]
        if self.is_asking:
            moves.append(Action("guess", t("lab.action.predict"), self._guessing))
        elif not self.is_over:
            stride = 1 + count // 100
            play = t("agent.key.play")
            moves.append(to("play", now + stride, Key.ANIMATE, play, repeats=_BEAT_SECONDS))
        return moves

    def _at(self, step: int) -> Self:
        step = max(min(step, len(self.run.requests)), 1)
        return replace(self, step=step, guesses=tuple(g for g in self.guesses if g[0] <= step))

    def _guessing(self, tokens: int) -> Self:
        step = self.position + 1
        return replace(self, step=step, guesses=(*self.guesses, (step, tokens)))

    def _question(self, number: int) -> tuple[str, int, list[int]]:
        """What is asked about a request, the answer, and the options: each a usual belief."""
        before, request = self.run.requests[number - 2 : number]
        sent, added = request.counts.input, before.counts.output + request.prompt.new
        if self.cache and (request.event or number % 2):
            what, right = "read", request.counts.read
            beliefs = {0, request.prompt.fixed, before.counts.input, sent}
        else:
            what, right, last = "sent", sent, before.counts.input
            forgetful = request.prompt.fixed + request.prompt.task + added
            beliefs = {request.prompt.new, last, forgetful, sent + last} - {0}
        wrong = sorted(beliefs - {right})
        if len(wrong) > 3:  # A different one goes each time, so that the answer moves about.
            del wrong[-number % len(wrong)]
        return what, right, sorted([right, *wrong])

    def played(self, chooser: TokenizerChooser) -> Self:
        numbers = range(2, self.position + 1) if self.predict else ()
        return replace(self, guesses=tuple((n, self._question(n)[1]) for n in numbers))

    def waiting(self, chooser: TokenizerChooser) -> str:
        return t("usage.reading")

    def settled(self, chooser: TokenizerChooser) -> Self:
        if self.opening is None:
            return self
        return replace(self, opening=None, logged=_read(self.opening, chooser), step=0, guesses=())

    def facts(self, chooser: TokenizerChooser) -> Mapping[str, Fact]:
        run, costs = self.run, self.run.costs().by_part()
        return {
            **self.values_of(*_SETTINGS),
            **{f"cost_{part}": cost for part, cost in costs.items()},
            "step": self.position,
            "requests": len(run.requests),
            "finished": not run.refused,
            "sent": run.sent(),
            "largest": run.largest,
            "total": run.total,
            "biggest": max(costs, key=costs.__getitem__),
            "predicted": len(self.guesses),
            "right": sum(tokens == self._question(n)[1] for n, tokens in self.guesses),
            "own_log": self.logged is not None,
        }

    def blocks(self, shown: None, chooser: TokenizerChooser) -> Iterator[Block]:
        run, now = self.run, self.position
        yield self._heading()
        yield self._bill()
        if now:
            yield from self._request(run.requests[now - 1])
        if self.is_asking:
            yield self._asked()
        elif now:
            yield self._growth()
        if run.refused and self.is_over:
            words = t("agent.refused", n=now + 1, tokens=run.refused, window=run.window)
            yield Text(Span(words, "bad", bold=True))
        if self.logged:
            yield from self._findings(self.logged)
        elif self.last and not self.is_asking:
            yield _compared(run_of(self.last), run)

    def _heading(self) -> Block:
        now, run = self.position, self.run
        place = Span(t("agent.request", n=now, total=len(run.requests)), "primary", bold=True)
        if run.refused and self.is_over:  # "Request 12 of 12" would read as the task's end.
            place = Span(t("agent.stopped"), "bad", bold=True)
        elif run.refused:
            place = replace(place, text=t("agent.request_alone", n=now))
        cost = Span(money(run.costs(now).total), "good", bold=True)
        origin = self.logged.name if self.logged else t("agent.made_up")
        return Text([place, f" · {t('agent.sent', n=run.sent(now))} · ", cost], origin)

    def _request(self, request: Request) -> Iterator[Block]:
        yield Window(self._parts(request), self.run.window, t("agent.free"), name="request")
        counts, said = request.counts, []
        if picked := [tokens for number, tokens in self.guesses if number == self.position]:
            is_right = picked[0] == self._question(self.position)[1]
            verdict = t("agent.right" if is_right else "agent.wrong", n=picked[0])
            said.append(Span(f"{verdict} ", "good" if is_right else "bad", bold=True))
        if request.event:
            minutes = round(request.pause / 60)
            said.append(Span(t(f"agent.event.{request.event}", minutes=minutes) + " ", "accent"))
        elif request.is_second_agent:
            said.append(Span(t("agent.event.searching") + " ", "accent"))
        key = "agent.cached" if counts.read else "agent.uncached"
        sums = t(key, n=counts.input, read=counts.read, cost=money(request.costs.total))
        yield Text([*said, Span(sums)], name="request")

    def _parts(self, request: Request, cached: int = 0) -> list[Part]:
        """The first `cached` tokens are one part, whatever they hold."""
        words = "agent.logged_part" if self.logged else "agent.part"
        parts = [Part("cached", t("agent.part.cached"), cached)]
        for (name, kind), tokens in zip(_KINDS.items(), request.prompt, strict=True):
            if tokens > cached:
                parts.append(Part(kind, t(f"{words}.{name}"), tokens - cached))
            cached = max(cached - tokens, 0)
        return [part for part in parts if part.amount]

    def _growth(self) -> Block:
        run, now = self.run, self.position

        def parts(request: Request) -> list[Part]:
            # The window's legend names the others already.
            return [
                part
                if part.kind == "cached" or not self.wants("request")
                else replace(part, label="")
                for part in self._parts(request, request.counts.read)
            ]

        columns = [
            Column(
                str(number),
                request.counts.input if number <= now else 0,
                _number(request.counts.input) if number <= now else "",
                parts=parts(request) if number <= now else (),
                is_current=number == now,
            )
            for number, request in enumerate(run.requests, start=1)
        ]
        top, said = (run.largest, _number(run.largest)), None if self.is_over else ()
        return Plot(columns, t("agent.axis"), top, name="growth", place="beside", said=said)

    def _asked(self) -> Block:
        number = self.position + 1
        what, _, options = self._question(number)
        event = self.run.requests[number - 1].event
        clue = t(f"agent.next.{event}") if event else t("agent.next.step", n=self.result)
        return Table(
            [TableRow([t("tokens.count", n=tokens)], value=tokens) for tokens in options],
            title=[f"{clue} ", Span(t(f"agent.ask.{what}", n=number), bold=True)],
            place="beside",
            picks="guess",
            is_question=True,
        )

    def _bill(self) -> Block:
        costs = self.run.costs(self.position)
        parts = {t(f"usage.part.{part}"): cost for part, cost in costs.by_part().items() if cost}
        if not self.wants("growth"):
            bars = [
                Bar(name, cost, money(cost), aside=share(cost, costs.total))
                for name, cost in parts.items()
            ]
            return Bars(bars, name="bill", place="beside")
        return Text(" · ".join(f"{name} {money(n)}" for name, n in parts.items()), name="bill")

    def _findings(self, logged: LoggedRun) -> Iterator[Block]:
        numbered = list(enumerate(logged.run.requests, start=1))
        dearest, request = max(numbered, key=lambda each: each[1].costs.total)
        rows = [TableRow([t("agent.found.dearest", cost=money(request.costs.total)), str(dearest)])]
        for what, events in (("missed", ("missed", "paused")), ("shrank", ("shrank",))):
            numbers = [str(number) for number, each in numbered if each.event in events]
            more = [f"+{len(numbers) - _MOST_NAMED}"] if len(numbers) > _MOST_NAMED else []
            listed = ", ".join(numbers[:_MOST_NAMED] + more) or t("agent.never")
            rows += [] if logged.has_sums else [TableRow([t(f"agent.found.{what}"), listed])]
        yield Table(rows, ("", t("agent.axis")), "<<", place="below")
        total = logged.run.total
        bars = [
            Bar(t(f"agent.saving.{name}"), n, f"−{money(n)}", aside=share(n, total), tone="good")
            for name, n in logged.savings[:3]
        ]
        if bars:
            yield Bars(bars, title=t("agent.saves_most"), place="below")
        notes = {"left_out": logged.left_out, "flagged": logged.flagged, "sums": logged.has_sums}
        for note, n in (notes | {"stand_in": logged.stand_in}).items():
            if n:
                yield Text(Span(t(f"agent.note.{note}", n=n), "warning"), place="below")


def _read(source: Path | Upload, chooser: TokenizerChooser) -> LoggedRun:
    from course.budget.usage.sources import one_file, uploaded_log

    before_work()
    if isinstance(source, Upload):
        log = uploaded_log(source.name, source.file)
    elif chooser.installed.disk:
        log = one_file(source)
    else:
        raise UserError("lab.no_disk")
    return read_run(log, usable_prices(), checkpoint)


def _compared(last: Run, this: Run) -> Block:
    def bar(name: str, run: Run) -> Bar:
        return Bar(
            t(f"agent.run.{name}"),
            run.total,
            money(run.total),
            aside=t("agent.unfinished") if run.refused else t("agent.sent", n=run.sent()),
            tone="bad" if run.refused else "primary" if name == "this" else "muted",
        )

    return Bars([bar("last", last), bar("this", this)], name="compare", place="below")


def _number(tokens: int) -> str:
    return format_number(tokens, language())
