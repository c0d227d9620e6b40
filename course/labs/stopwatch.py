"""Times the model: reading against writing, and a cached prompt against a changed one."""

import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import Literal, Self, get_args

from course.errors import UserError
from course.i18n import language, t
from course.keys import Key
from course.labs.actions import Action
from course.labs.blocks import Bar, Bars, Block, Span, Text, Tone
from course.labs.controls import Control
from course.labs.corpora import corpus
from course.labs.lab import LEARNER_ONLY, Fact, Lab, show_stage
from course.model.questions import Model
from course.model.results import Timing
from course.model.storage import require
from course.text.numbers import format_number, rounded
from course.tokens.selection import TokenizerChooser

Tab = Literal["both", "writing", "cache"]
Edit = Literal["nothing", "last", "middle", "first"]
SIZES = (16, 64, 128, 256, 512)
WRITTEN = 16
# The tokens of the question that follows the prompt when it is sent again.
ADDED = 12


@dataclass(frozen=True)
class Timings:
    """Each is None until it has been timed, or if the view leaves it out."""

    title: str
    is_here: bool
    writing: Timing | None = None
    same: Timing | None = None
    edited: Timing | None = None


@dataclass(frozen=True, kw_only=True)
class StopwatchLab(Lab):
    kind = "stopwatch"
    uses_model = True
    main_field = "tokens"
    showable = ("source", "writing", "cache")

    tokens: int = 256
    edit: Edit = "first"
    tab: Tab = field(default="both", metadata={"yaml": "view"})
    # 0 shows the recorded times. Any other number tells one measurement here from the next.
    run: int = field(default=0, metadata=LEARNER_ONLY)

    def __post_init__(self) -> None:
        if self.tokens not in SIZES:
            sizes = ", ".join(map(str, SIZES))
            raise UserError("lab.not_a_choice", typed=str(self.tokens), choices=sizes)

    def all_controls(self, chooser: TokenizerChooser) -> list[Control]:
        return [
            self.choice("tokens", {size: t("tokens.count", n=size) for size in SIZES}),
            self.choice("edit", get_args(Edit)),
            replace(self.choice("view", get_args(Tab)), field="tab"),
        ]

    def matters(self, name: str) -> bool:
        return name != "edit" or self.tab != "writing"

    def timer(self, chooser: TokenizerChooser) -> Model:
        """The recorded times are the default model's, whichever the learner has chosen."""
        return self.model_of(chooser) if self.run else Model(recording=chooser.recording.model)

    def moves(self, chooser: TokenizerChooser) -> list[Action]:
        def measured() -> Lab:
            require(self.model_of(chooser).name)
            return replace(self, run=max(time.time_ns(), self.run + 1))

        label = t("stopwatch.key" if chooser.installed.disk else "stopwatch.class.key")
        return [Action("measure", label, measured, Key.RUN)]

    def given_up(self, stage: Timings | None) -> Self:
        return replace(self, run=0)

    def waiting(self, chooser: TokenizerChooser) -> str:
        return t("stopwatch.waiting")

    def prepare(self, chooser: TokenizerChooser) -> Timings:
        model = self.timer(chooser)
        timings = Timings(model.title, bool(self.run))
        text = model.encode(corpus("en"))
        prompt, question = list(text[: self.tokens]), text[-ADDED:]
        if self.tab != "cache":
            show_stage(timings)
            timings = replace(timings, writing=model.timing((), prompt, WRITTEN, self.run))
        if self.tab != "writing":
            show_stage(timings)
            timings = replace(timings, same=model.timing(prompt, [*prompt, *question], 0, self.run))
            edited = prompt.copy()
            if (place := self.edited_at) is not None:
                edited[place] = next(token for token in text if token != prompt[place])
            show_stage(timings)
            timings = replace(
                timings, edited=model.timing(prompt, [*edited, *question], 0, self.run)
            )
        return timings

    @property
    def edited_at(self) -> int | None:
        return {"first": 0, "middle": self.tokens // 2, "last": self.tokens - 1}.get(self.edit)

    def rehearse(self, chooser: TokenizerChooser) -> None:
        view = "both" if self.allows("view") else self.tab
        for tokens in SIZES if self.allows("tokens") else [self.tokens]:
            for edit in get_args(Edit) if self.allows("edit") else [self.edit]:
                replace(self, tokens=tokens, edit=edit, tab=view).prepare(chooser)

    def facts(self, chooser: TokenizerChooser) -> Mapping[str, Fact]:
        timings = self.prepare(chooser)
        facts: dict[str, Fact] = {
            "tokens": self.tokens,
            "edit": str(self.edit),
            "measured": timings.is_here,
            "model": timings.title,
        }
        if writing := timings.writing:
            facts["read_ms"] = rounded(writing.a_token_read * 1000, 1)
            facts["write_ms"] = rounded(writing.a_token_written * 1000, 1)
            facts["ratio"] = rounded(writing.a_token_written / writing.a_token_read, 1)
        if timings.same and timings.edited:
            facts["cached"], facts["reread"] = timings.edited.cached, timings.edited.read
            facts["slowdown"] = rounded(timings.edited.read_seconds / timings.same.read_seconds, 1)
        return facts

    def blocks(self, timings: Timings, chooser: TokenizerChooser) -> Iterator[Block]:
        here = "stopwatch.here" if chooser.installed.disk else "stopwatch.class.here"
        source = t(here if timings.is_here else "stopwatch.recorded")
        yield Text([Span(timings.title, bold=True), f" · {source}"], name="source")
        if self.tab != "cache":
            yield _writing(timings.writing)
        if self.tab != "writing":
            yield _cache(timings, self.edit)


def _writing(timing: Timing | None) -> Bars:
    def bar(name: str, tone: Tone, n: int, spent: float) -> Bar:
        each = t("stopwatch.each", n=n, time=seconds(spent))
        label = t(f"stopwatch.row.{name}")
        return Bar(label, spent / n, milliseconds(spent / n), aside=each, tone=tone)

    title = t("stopwatch.heading.writing")
    if timing is None:
        return Bars([_pending("read"), _pending("written")], name="writing", title=title)
    bars = [
        bar("read", "primary", timing.read, timing.read_seconds),
        bar("written", "accent", timing.written, timing.write_seconds),
    ]
    verdict = Span(writing_verdict(timing), "accent", bold=True)
    return Bars(bars, name="writing", title=title, notes=[verdict])


def _cache(timings: Timings, edit: Edit) -> Bars:
    def bar(name: str, tone: Tone, timing: Timing | None) -> Bar:
        if timing is None:
            return _pending(name)
        use = t("stopwatch.cache_use", cached=timing.cached, read=timing.read)
        label = t(f"stopwatch.row.{name}")
        return Bar(label, timing.read_seconds, seconds(timing.read_seconds), aside=use, tone=tone)

    verdict = cache_verdict(timings.same, timings.edited) if timings.same and timings.edited else ""
    return Bars(
        [bar("same", "good", timings.same), bar(edit, "primary", timings.edited)],
        name="cache",
        title=t("stopwatch.heading.cache", n=ADDED),
        notes=[Span(verdict, "accent", bold=True)],
    )


def _pending(name: str) -> Bar:
    return Bar(t(f"stopwatch.row.{name}"), 0, "…")


def seconds(spent: float) -> str:
    return f"{format_number(spent, language(), places=2)} s"


def milliseconds(spent: float) -> str:
    return f"{format_number(spent * 1000, language(), places=1)} ms"


def writing_verdict(timing: Timing) -> str:
    return t(
        "stopwatch.verdict.writing", ratio=_times(timing.a_token_written / timing.a_token_read)
    )


def cache_verdict(same: Timing, edited: Timing) -> str:
    if edited.cached == same.cached:
        return t("stopwatch.verdict.same")
    if edited.cached == same.cached - 1:
        # One token is less than the noise between two runs, so a ratio would mislead.
        return t("stopwatch.verdict.last")
    ratio = _times(edited.read_seconds / same.read_seconds)
    return t("stopwatch.verdict.cache", n=same.cached - edited.cached, ratio=ratio)


def _times(ratio: float) -> Decimal:
    return rounded(ratio, 0 if ratio >= 10 else 1)
