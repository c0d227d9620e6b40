"""One text across tokenizers, or several texts across one tokenizer, as counts and ratios."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import partial
from typing import Any, Literal, Self

from course.errors import UserError
from course.i18n import language, say, t
from course.keys import Key
from course.labs.actions import Action
from course.labs.blocks import Bar, Bars, Block, Chips, Need, Span, Text, Words, chip_line
from course.labs.compare_cells import Compared, Count, Sample, can_split, grid, split
from course.labs.controls import ChoiceControl, Control, TokenizerControl, named, tabs, text_button
from course.labs.examples import example_tabs
from course.labs.lab import LEARNER_ONLY, Fact, Lab, show_stage
from course.labs.passage import PASSAGE_LANGUAGES, examples, passage
from course.labs.splitting import ratio
from course.labs.token_blocks import chips, on_one_line
from course.labs.tokenizer_names import tokenizer_label
from course.slow_work import at_hand, checkpoint
from course.text.display import visible
from course.text.files import MEGABYTE
from course.text.numbers import format_number
from course.tokens.names import is_portable, not_found
from course.tokens.selection import TokenizerChooser
from course.tokens.sources import DEFAULTS, MINI, SOURCES

Tab = Literal["tokenizers", "texts", "languages"]
# The id of the learner's own text.
OWN = "own"
_QUOTED = 300
# With no more tokens and rows than these, every bar has its own tokens under it.
_FEW_TOKENS, _FEW_ROWS = 24, 8


class _AnyTokenizer(TokenizerControl):
    def read(self, typed: str) -> Any:
        """A name that is not listed may be a path. The lab refuses one that cannot be had."""
        return super().read(typed) if typed.strip().isdigit() else typed.strip()


@dataclass(frozen=True, kw_only=True)
class CompareLab(Lab):
    """A grid of texts by tokenizers. `tab` says which way it is cut into rows.

    `shown` and `tokenizer` name the cell whose chips are drawn.
    """

    kind = "compare"
    adjustable = ("pick", "view", "shown", "tokenizer")
    showable = ("bars", "tokens", "grid")

    tab: Tab = field(default="tokenizers", metadata={"yaml": "view"})
    texts: tuple[Sample, ...] = ()
    languages: tuple[str, ...] = ()
    tokenizers: tuple[str, ...] = tuple(SOURCES)
    text: str = ""
    shown: str = ""
    tokenizer: str = ""
    # With `guess`, the counts are hidden until a row is picked.
    ask: Literal["nothing", "pick", "guess"] = "nothing"
    pick: str = ""
    with_examples: bool = field(default=False, metadata=LEARNER_ONLY)
    # What the learner has added. A course cannot set it, since these may be paths.
    added: tuple[str, ...] = field(default=(), metadata=LEARNER_ONLY)

    def __post_init__(self) -> None:
        if self.tab == "languages" and not self.languages:
            object.__setattr__(self, "languages", PASSAGE_LANGUAGES)
        for name in self.tokenizers:
            if not is_portable(name):
                raise not_found(name)
        if not self.tokenizers:
            raise UserError("compare.no_tokenizers")
        for code in self.languages:
            _require(code, PASSAGE_LANGUAGES, "languages")
        ids = [*(sample.id for sample in self.texts), OWN, *self.languages]
        ids += examples() if self.with_examples else ()
        if repeated := next((key for key in ids if ids.count(key) > 1), None):
            raise UserError("compare.repeated_id", id=repeated)
        # Any of these may be standing in for those that are missing.
        names = list(dict.fromkeys((*self.tokenizers, *self.added, *DEFAULTS, MINI)))
        for name, allowed in (("shown", ids), ("tokenizer", names), ("pick", [*ids, *names])):
            if value := getattr(self, name):
                _require(value, allowed, name)

    @classmethod
    def sample(cls) -> Self:
        """It opens on the text that sets the tokenizers furthest apart."""
        return cls(with_examples=True, languages=PASSAGE_LANGUAGES, shown="mixed")

    def played(self, chooser: TokenizerChooser) -> Self:
        """A solution's pick is also the row to look at, as a learner's is."""
        keys = self.names if self.tab == "tokenizers" else [one.id for one in self.samples()]
        moved: dict[str, Any] = {self.row_field: self.pick} if self.pick in keys else {}
        return replace(self, **moved)

    @property
    def names(self) -> list[str]:
        chosen = [self.tokenizer] if self.tokenizer else []
        return list(dict.fromkeys((*self.tokenizers, *self.added, *chosen)))

    @property
    def is_hidden(self) -> bool:
        return self.ask == "guess" and not self.pick

    @property
    def row_field(self) -> str:
        """The field that moves from row to row."""
        return "tokenizer" if self.tab == "tokenizers" else "shown"

    def views(self) -> list[Tab]:
        """Those with something to compare."""
        sizes: dict[Tab, int] = {
            "tokenizers": len(self.names),
            "texts": len(self._written()),
            "languages": len(self.languages),
        }
        return [view for view, size in sizes.items() if size > 1 or view == self.tab]

    def samples(self) -> list[Sample]:
        """The texts that this view can show."""
        if self.tab == "texts":
            return self._written()
        translated = [
            Sample(id=code, text=passage(code), label=t(f"compare.language.{code}"))
            for code in self.languages
        ]
        return translated if self.tab == "languages" else [*self._written(), *translated]

    def _written(self) -> list[Sample]:
        texts = list(self.texts)
        if self.with_examples:
            texts += [
                Sample(id=key, text=text, label=t(f"compare.example.{key}"))
                for key, text in examples().items()
            ]
        own = Sample(id=OWN, text=self.text, label=t("compare.own"))
        return [*texts, own] if self.text or not (texts or self.languages) else texts

    def current_sample(self) -> Sample:
        """The one named by `shown`, or else the learner's own, or else the first."""
        samples = {sample.id: sample for sample in self.samples()}
        first = next(iter(samples.values()), Sample(id=OWN, text="", label=t("compare.own")))
        return samples.get(self.shown) or samples.get(OWN) or first

    @property
    def current_name(self) -> str:
        return self.tokenizer or self.tokenizers[0]

    def current_row(self, rows: Sequence[Count]) -> Count:
        if self.tab != "tokenizers":
            key = self.current_sample().id
        else:
            key = self.tokenizer or next((r for r in rows if r.pieces is not None), rows[0]).key
        return next(row for row in rows if row.key == key)

    def cells(self, chooser: TokenizerChooser) -> list[tuple[Sample, str]]:
        """The text and the tokenizer of each row. Something on the machine always counts."""
        if self.tab == "tokenizers":
            sample, names = self.current_sample(), self.names
            if not any(can_split(chooser, name, sample.text) for name in names):
                names.append(chooser.installed.best_name())
            return [(sample, name) for name in names]
        samples, name = self.samples() or [self.current_sample()], self.current_name
        if not all(can_split(chooser, name, sample.text) for sample in samples):
            name = chooser.installed.best_name()
        return [(sample, name) for sample in samples]

    def waiting(self, chooser: TokenizerChooser) -> str:
        return t("compare.counting")

    def prepare(self, chooser: TokenizerChooser) -> Compared:
        cells, problems = self.cells(chooser), list[str]()
        for done, (sample, name) in enumerate(cells):
            checkpoint(done, len(cells))
            try:
                is_at_hand = at_hand(partial(split, chooser, name, sample.text)) is not None
                if done and not is_at_hand and can_split(chooser, name, sample.text):
                    show_stage(Compared(self.rows(chooser, done), problems))
                split(chooser, name, sample.text)
            except UserError as error:
                # A damaged vocabulary now counts as missing, so the others can still be compared.
                if error.message.key != "tokens.damaged":
                    raise
                problems.append(say(error))
        return Compared(self.rows(chooser), problems)

    def rows(self, chooser: TokenizerChooser, counted: int | None = None) -> list[Count]:
        """With `counted`, those after the first so many are pending."""
        rows: list[Count] = []
        base = 0
        for sample, name in self.cells(chooser):
            is_pending = counted is not None and len(rows) >= counted
            pieces = None if is_pending else split(chooser, name, sample.text)
            base = base or len(pieces or ())
            key, label = sample.id, visible(sample.label or sample.id)
            if self.tab == "tokenizers":
                key, label = name, tokenizer_label(name)
            rows.append(
                Count(key, label, name, pieces, ratio(len(pieces or ()), base or 1), is_pending)
            )
        return rows

    def subject(self, rows: Sequence[Count]) -> str:
        """What all the rows have in common."""
        if self.tab != "tokenizers":
            return tokenizer_label(rows[0].tokenizer, self.current_name)
        sample = self.current_sample()
        return visible(sample.label or sample.id)

    @property
    def is_translated(self) -> bool:
        code = self.current_sample().id
        return self.tab == "languages" or (code != "en" and code in self.languages)

    def all_controls(self, chooser: TokenizerChooser) -> list[Control]:
        views = tabs(
            "tab", t("compare.control.view"), named("compare.view", self.views()), Key.VIEW
        )
        text = text_button("text", t("compare.control.text"), longest=MEGABYTE, takes_file=True)
        add = _AnyTokenizer(
            "added",
            t("compare.control.added"),
            {name: tokenizer_label(name) for name in (*self.names, MINI)},
            other=t("lab.add_tokenizer") if chooser.installed.disk else "",
            shown_as="button",
            key=Key.TOKENIZER,
        )
        return [
            *(control for control in (views, self._subject_tabs()) if len(control.choices) > 1),
            text,
            add,
        ]

    def _subject_tabs(self) -> ChoiceControl:
        """For what all the rows have in common."""
        if self.tab != "tokenizers":
            key = "" if self.allows("added") and self.matters("added") else Key.TOKENIZER
            names = {name: tokenizer_label(name) for name in self.names}
            return tabs("tokenizer", t("playground.tokenizer"), names, key)
        # Fourteen languages would bury the examples. The one last looked at has a tab.
        left_out = set(self.languages) - {self.shown} if self.with_examples else set()
        samples = (sample for sample in self.samples() if sample.id not in left_out)
        return example_tabs("shown", {sample.id: sample.label or sample.id for sample in samples})

    def value_of(self, control: Control) -> Any:
        if control.field in ("tokenizer", "added"):
            return self.current_name
        return self.current_sample().id if control.field == "shown" else super().value_of(control)

    def also_free(self) -> tuple[str, ...]:
        return ("shown",) if "text" in self.adjust else ()

    def matters(self, name: str) -> bool:
        return name != "added" or self.with_examples

    def changed(self, name: str, value: Any, chooser: TokenizerChooser) -> Self:
        if name == "added":
            if value not in self.names and not chooser.installed.has(value):
                raise not_found(value)
            return replace(self, added=tuple(dict.fromkeys((*self.added, value))), tokenizer=value)
        if name == "text":
            tab = "tokenizers" if self.tab == "languages" else self.tab
            # Leaves a tokenizer that is only recorded, since it cannot split the new text.
            tokenizer = self.tokenizer if chooser.installed.has(self.tokenizer) else ""
            return replace(self, text=value, shown=OWN, tab=tab, tokenizer=tokenizer)
        return super().changed(name, value, chooser)

    def moves(self, chooser: TokenizerChooser) -> list[Action]:
        """Looking at another row, and answering what is asked, are always allowed."""

        def looking(key: str) -> "CompareLab":
            return self.changed(self.row_field, key, chooser)

        if self.ask == "nothing":
            return [Action("row", t("compare.key.row"), looking)]
        return [Action("row", t("compare.key.pick"), lambda key: replace(looking(key), pick=key))]

    def facts(self, chooser: TokenizerChooser) -> Mapping[str, Fact]:
        self._record(chooser)
        rows, text = self.rows(chooser), self.current_sample().text
        counted = [row for row in rows if row.pieces is not None]
        most, fewest = (extreme(row.tokens for row in counted) for extreme in (max, min))
        current = self.current_row(rows)
        picked = next((row for row in counted if row.key == self.pick), None)
        return {
            "view": self.tab,
            "shown": self.current_sample().id,
            "tokenizer": current.tokenizer,
            "text": self.text,
            "typed": self.text,
            "characters": len(text),
            "words": len(text.split()),
            "tokens": current.tokens,
            "ratio": current.ratio,
            "rows": len(counted),
            "most": most,
            "fewest": fewest,
            "spread": ratio(most, fewest or 1),
            "pick": self.pick,
            "picked": picked is not None,
            "pick_tokens": picked.tokens if picked else 0,
            "pick_ratio": picked.ratio if picked else Decimal(0),
            "pick_is_most": picked is not None and picked.tokens == most,
            "pick_is_fewest": picked is not None and picked.tokens == fewest,
        }

    def _record(self, chooser: TokenizerChooser) -> None:
        """Has `check --record` note the whole grid, not only the rows that are in view."""
        for text in filter(None, (*(sample.text for sample in self.texts), self.text)):
            for name in self.tokenizers:
                if recorded := chooser.recording.find(name, text):
                    recorded.encode(text)

    def blocks(self, shown: Compared, chooser: TokenizerChooser) -> Iterator[Block]:
        rows, text = shown.rows, self.current_sample().text
        is_done = not any(row.is_pending for row in rows)
        current = self.current_row(rows)
        subject = self.subject(rows)
        heading = t(f"compare.heading.{self.tab}", subject=subject)
        translated = t("compare.translated") if self.is_translated else ""
        if self.tab == "tokenizers":
            quoted = on_one_line(text, _QUOTED if self.is_hidden else 70)
            said = [heading, translated, on_one_line(text, _QUOTED)]
            yield Text(
                quoted or Span(t("compare.empty"), "accent"),
                translated,
                said=said if text else None,
            )
        else:
            base = next((row for row in rows if row.tokens), rows[0])
            against = "" if self.is_hidden else t("compare.against", base=base.label)
            aside = " · ".join(filter(None, (translated, against)))
            has_tab = self.allows("tokenizer") and len(self.names) > 1
            is_named = has_tab and rows[0].tokenizer == self.current_name
            name = Span(aside, "muted") if is_named else Span(subject, "secondary")
            yield Text(name, "" if is_named else aside, said=[heading, aside])
        is_short = max(row.tokens for row in rows) <= _FEW_TOKENS and len(rows) <= _FEW_ROWS
        is_under = is_short and self.wants("tokens")
        yield Bars(
            [self._bar(row, row is current, is_under) for row in rows],
            is_compact=self.tab == "languages",
            name="bars",
            picks="row",
            is_question=self.ask != "nothing",
        )
        for problem in shown.problems:
            yield Text(Span(problem, "warning"))
        if self.ask != "nothing" and not self.pick:
            yield Text(t("compare.hidden" if self.is_hidden else "compare.pick"), is_caption=True)
        if self.is_hidden or not is_done:
            return
        if current.pieces is None:
            yield Text(Span(t("compare.missing_long", name=current.tokenizer), "warning"))
        elif text and not is_under:
            title = t(
                "compare.caption", label=current.label, n=current.tokens, characters=len(text)
            )
            yield Chips(chip_line(current.pieces), name="tokens", title=title, need=Need.USEFUL)
        if len(self.names) > 1 and len(self.samples()) > 1 and self.wants("grid", Need.EXTRA):
            has_passage = bool(self.languages) and self.tab != "texts"
            yield grid(chooser, self.samples(), self.names, has_passage)

    def _bar(self, row: Count, is_current: bool, with_tokens: bool) -> Bar:
        label: Words = [Span("◆ ", "accent"), row.label] if row.key == self.pick else row.label
        if row.pieces is None:
            missing = Span("…" if row.is_pending else t("compare.missing"), "muted")
            return Bar(label, 0, aside=missing, value=row.key, is_current=is_current)
        if self.is_hidden:
            texts = {one.id: one.text for one in self.samples()} if self.tab == "texts" else {}
            under = Span(on_one_line(texts.get(row.key, ""), _QUOTED), "muted")
            return Bar(label, 0, "?", under=under if texts else "", value=row.key)
        return Bar(
            label,
            row.tokens,
            format_number(row.tokens, language()),
            aside=f"×{format_number(row.ratio, language(), places=2)}",
            tone="accent" if is_current else "primary",
            under=chips(row.pieces) if with_tokens else "",
            value=row.key,
            is_current=is_current,
        )


def _require(value: str, allowed: Sequence[str], name: str) -> None:
    if value not in allowed:
        raise UserError("compare.not_one_of", field=name, value=value, allowed=", ".join(allowed))
