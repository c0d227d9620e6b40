"""My files: count a project, choose what to send, and save its budget."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from decimal import Decimal
from functools import partial
from typing import Any, Self

from course.budget import plan as usual
from course.budget import summary
from course.budget.calibration import RULE_OF_THUMB, estimate_error
from course.budget.counting import Tally
from course.budget.page import budget_page
from course.budget.plan import Budget, Plan
from course.budget.prices import usable_prices
from course.budget.tariff import MAX_PRICE, MAX_TOKENS, Model, check_range
from course.budget.walk import is_chosen
from course.errors import UserError
from course.i18n import say, t
from course.keys import Key
from course.labs.actions import Action, Detail, Download
from course.labs.blocks import Bars, Block, Need, Span, Text
from course.labs.controls import (
    ChoiceControl,
    Control,
    DocumentsControl,
    FolderControl,
    NumberControl,
    TextControl,
    switch,
    text_button,
)
from course.labs.files_blocks import LISTED, file_bars, file_detail, notice_lines, outcome
from course.labs.files_project import MOST_UPLOADED, SAMPLE, Project
from course.labs.files_tree import listed, tree_of
from course.labs.lab import LEARNER_ONLY, Fact, Lab
from course.labs.result_cache import Recent
from course.labs.splitting import live_tokenizer, tokenizer_control
from course.labs.tokenizer_names import tokenizer_label
from course.text.display import visible
from course.text.files import Decoded
from course.text.numbers import rounded
from course.tokens.selection import TokenizerChooser

_MAX_PATTERNS = 200
_OF_THE_BUDGET = ("total", "free", "fits", "fit_smallest", "fit_average", "cost", "monthly")
_WINDOWS = (4_000, 8_000, 16_000, 32_000, 128_000, 200_000, 400_000, 1_000_000)
_RATIOS = tuple(Decimal(tenths) / 10 for tenths in range(10, 61))
_choices: Recent[frozenset[str]] = Recent(4)


@dataclass(frozen=True, kw_only=True)
class FilesLab(Lab):
    kind = "files"
    main_field = "send"
    adjustable = ("saved", "text_only", "window", "price_in", "price_out")
    showable = ("cost", "window", "ratio", "pattern", "look", "report")

    # Which files are sent: see `is_chosen`.
    send: str = "*"
    # The files of the sample that a lesson's task cannot do without.
    needs: tuple[str, ...] = ()
    window: int = usual.WINDOW
    base: int = usual.BASE_PROMPT
    reply: int = usual.REPLY
    requests: int = usual.REQUESTS
    # A real model brings its own window and prices.
    model: str = ""
    price_in: Decimal = usual.PRICE_IN
    price_out: Decimal = usual.PRICE_OUT
    # The characters per token to estimate with. In a solution, 0 stands for the measured ones.
    ratio: Decimal = Decimal(RULE_OF_THUMB)

    project: Project = field(default=SAMPLE, metadata=LEARNER_ONLY)
    # The files that were ticked or unticked one by one, against what `send` says.
    flipped: frozenset[str] = field(default=frozenset(), metadata=LEARNER_ONLY)
    text_only: bool = field(default=False, metadata=LEARNER_ONLY)
    # The folders that were opened or closed by hand.
    toggled: frozenset[str] = field(default=frozenset(), metadata=LEARNER_ONLY)
    # The learner's choice, in place of the lesson's.
    tokenizer: str = field(default="", metadata=LEARNER_ONLY)

    def __post_init__(self) -> None:
        for name in ("window", "base", "reply", "requests", "ratio"):
            check_range(name, getattr(self, name), 0, MAX_TOKENS)

    def opened(self, project: Project) -> Self:
        """The lab on another project, with all of it chosen."""
        return self.trying(project=project, send="*", flipped=frozenset(), toggled=frozenset())

    def kept_texts(self) -> Sequence[str]:
        return [file.text for file in self.project.uploads.values()]

    def all_controls(self, chooser: TokenizerChooser) -> list[Control]:
        def number(name: str, least: int, most: int = MAX_TOKENS, **how: Any) -> Control:
            return NumberControl(name, t(f"budget.field.{name}"), least, most, **how)

        windows = {model.id: model.window for model in usable_prices().models}
        models = {"": t("budget.no_model")} | {name: visible(name) for name in windows}
        window = windows.get(self.model) or self.window
        project, opens = t("budget.field.project"), t("budget.key.open")
        made_up = [
            number("window", 1, stops=_WINDOWS),
            number("price_in", 0, MAX_PRICE, whole=False, need=Need.EXTRA),
            number("price_out", 0, MAX_PRICE, whole=False, need=Need.EXTRA),
        ]
        return [
            FolderControl("project", project, shown_as="button", key=Key.OPEN, key_label=opens),
            number("requests", 1),
            ChoiceControl(
                "model", t("budget.field.model"), models, shown_as="button", key=Key.MODEL
            ),
            *([] if self.model else made_up),
            number("base", 0, of=window, need=Need.EXTRA),
            number("reply", 0, of=window, need=Need.EXTRA),
            number("ratio", 1, 20, stops=_RATIOS, whole=False),
            *([switch("text_only", t("budget.field.text_only"))] if self.project.paths else []),
            text_button(
                "send",
                t("budget.field.send"),
                key_label=t("budget.key.pattern"),
                need=Need.EXTRA,
                is_one_line=True,
                hint=t("budget.send_hint"),
            ),
            tokenizer_control(),
        ]

    def controls(self, chooser: TokenizerChooser) -> list[Control]:
        """Where a page leaves out choosing by name, `send` still lets files be ticked."""
        return [c for c in super().controls(chooser) if c.name != "send" or self.wants("pattern")]

    def value_of(self, control: Control) -> Any:
        if control.field == "project":
            return self.project.folder if self.project.paths else None
        return super().value_of(control)

    def changed(self, name: str, value: Any, chooser: TokenizerChooser) -> Self:
        if name == "project":
            return self.opened(Project.at(value, text_only=self.text_only))
        if name == "text_only":
            return self.trying(
                text_only=value, project=Project(self.project.paths, text_only=value)
            )
        if name == "send":
            return replace(self, send=value, flipped=frozenset())
        return super().changed(name, value, chooser)

    def moves(self, chooser: TokenizerChooser) -> list[Action]:
        tally, moves = self.prepare(chooser), self._bringing(chooser)
        nodes = {node.path: node for node, _ in listed(tree_of(tally), self.toggled)}

        def ticked(path: str) -> Lab:
            paths = frozenset(nodes[path].files)
            return replace(self, flipped=self.flipped ^ (paths - self.sent(tally) or paths))

        def looked(path: str) -> Lab | Detail:
            if nodes[path].children:
                return replace(self, toggled=self.toggled ^ {path})
            return file_detail(self.project, nodes[path])

        def saved() -> Download:
            return Download(t("budget.pick.file_name"), self.page(tally))

        if self.allows("send"):
            moves.append(Action("tick", t("budget.key.tick"), ticked))
        if self.allows("saved"):
            moves.append(Action("saved", t("budget.key.save"), saved, Key.WRITE))
        which = ChoiceControl("look", t("budget.look_which"), {p: p for p in nodes if p})
        # A closed folder has files that could not be ticked otherwise.
        if which.choices and (self.wants("look") or self.project.is_own):
            moves.append(Action("look", t("budget.key.look"), looked, Key.VIEW, asks=which))
        if self.wants("report") or self.project.is_own:
            report = partial(self._report, tally)
            moves.append(Action("report", t("budget.key.report"), report, Key.INSPECT))
        return moves

    def _bringing(self, chooser: TokenizerChooser) -> list[Action]:
        """The ways to change the project, besides naming a folder."""

        def uploaded(files: Mapping[str, Decoded]) -> "FilesLab":
            project = self.project.adding(files)
            return replace(self, project=project) if self.project.is_own else self.opened(project)

        def pasted(text: str) -> "FilesLab":
            return uploaded({t("budget.pasted"): Decoded(text)}) if text else self

        moves = []
        if not chooser.installed.disk:
            files = DocumentsControl("upload", t("budget.key.upload"))
            text = TextControl("paste", t("budget.key.paste"), longest=MOST_UPLOADED, is_sent=True)
            moves.append(Action("upload", files.label, uploaded, Key.OPEN, asks=files))
            moves.append(Action("paste", text.label, pasted, asks=text))
        if self.project.is_own:
            sure = t("budget.drop_uploads") if self.project.uploads else ""
            label, key = t("budget.key.sample"), Key.NEXT_EXAMPLE
            moves.append(Action("sample", label, lambda: self.opened(SAMPLE), key, confirm=sure))
        return moves if self.allows("project") else []

    def waiting(self, chooser: TokenizerChooser) -> str:
        return t("context.counting")

    def prepare(self, chooser: TokenizerChooser) -> Tally:
        if self.project.paths:
            chooser.installed.require_disk()
        return self.project.tally(live_tokenizer(chooser, self.tokenizer))

    @property
    def assumed(self) -> Decimal:
        return self.ratio or Decimal(RULE_OF_THUMB)

    def plan(self) -> Plan:
        if self.model:
            table = usable_prices()
            model = table.find(self.model)
            origin = table.origin(model)
        else:
            model, origin = Model(id="", input=self.price_in, output=self.price_out), ""
        return Plan(
            model=model,
            origin=origin,
            window=model.window or self.window,
            base=self.base,
            reply=self.reply,
            requests=self.requests,
        )

    def sent(self, tally: Tally) -> frozenset[str]:
        paths = tuple(file.path for file in tally.files)
        chosen = _choices.get(self.send, lambda: _chosen(paths, self.send), tally, is_quick=True)
        return chosen ^ self.flipped.intersection(paths)

    def budget(self, tally: Tally) -> Budget:
        sent = self.sent(tally)
        files = [file for file in tally.files if file.path in sent]
        return Budget(files, tally.tokenizer, self.plan(), tally.uncounted)

    def page(self, tally: Tally) -> str:
        """The budget, as one page of Markdown."""
        label = tokenizer_label(tally.tokenizer)
        return budget_page(
            self.budget(tally), tally, title=self.project.name, tokenizer=label, today=date.today()
        )

    def played(self, chooser: TokenizerChooser) -> Self:
        found = None if self.ratio else self.budget(self.prepare(chooser)).calibration
        return replace(self, ratio=rounded(found.ratio, 2)) if found else self

    def facts(self, chooser: TokenizerChooser) -> Mapping[str, Fact]:
        tally = self.prepare(chooser)
        budget, sent = self.budget(tally), self.sent(tally)
        measured = budget.calibration.ratio if budget.calibration else Decimal(0)
        return {
            "own": self.project.is_own,
            "files": len(tally.files),
            "all_tokens": tally.total,
            "sent": len(sent),
            "missing": len(set(self.needs) - sent),
            "unneeded": len(sent - set(self.needs)),
            "window": budget.plan.window,
            **self.values_of("base", "reply", "requests"),
            "room": budget.plan.room,
            **{name: getattr(budget, name) for name in _OF_THE_BUDGET},
            "percent": budget.share * 100,
            "ratio": self.assumed,
            "measured": measured,
            "error": abs(estimate_error(measured, self.assumed)) * 100,
        }

    def blocks(self, tally: Tally, chooser: TokenizerChooser) -> Iterator[Block]:
        try:
            budget = self.budget(tally)
        except UserError as error:  # The files stay on show while the settings are mended.
            yield Text(Span(say(error), "bad"))
            yield self._files(tally, chooser)
            return
        yield from outcome(budget) if tally.files else [Text(Span(t("budget.nothing"), "warning"))]
        if self.allows("project") and not chooser.installed.disk:
            yield Text(Span(t("budget.uploads_go"), "muted"))
        yield self._files(tally, chooser)
        for line in summary.calibration_lines(budget.calibration, self.assumed)[:1]:
            yield Text(line, name="ratio", place="below")
        if notices := self._notices(budget):
            count = Span(t("budget.notices", n=len(notices)), "warning")
            yield Text(count, place="below", said=notices)
        if self.model and usable_prices().own_failed:
            yield Text(Span(t("prices.own_failed"), "warning"), place="below")
        details = [*summary.fit_lines(budget)[3:], *summary.cost_lines(budget)[1:]]
        yield Text("", notes=details, name="report", place="below", need=Need.EXTRA)

    def _files(self, tally: Tally, chooser: TokenizerChooser) -> Bars:
        with_ratio = self.wants("ratio")
        bars, unlisted = file_bars(
            tree_of(tally), self.sent(tally), self.toggled, with_ratio=with_ratio
        )
        title = Span(t("budget.project", name=self.project.name, n=len(tally.files)), "secondary")
        columns = t("budget.columns" if with_ratio else "budget.column.tokens")
        label = tokenizer_label(tally.tokenizer, self.tokenizer or chooser.wanted)
        notes = [f"{columns} · {label}", t("budget.more", n=unlisted) if unlisted else ""]
        return Bars(bars, title=title, notes=notes, picks="tick", opens="look", place="beside")

    def _notices(self, budget: Budget) -> list[str]:
        """In the sample, finding the bulk is the exercise."""
        return notice_lines(budget.files) if self.project.is_own else []

    def _report(self, tally: Tally) -> Detail:
        budget = self.budget(tally)
        lines = [
            t("budget.sending", n=len(budget.files), tokens=budget.total),
            *summary.fit_lines(budget),
            *summary.cost_lines(budget),
            *summary.calibration_lines(budget.calibration, self.assumed),
            *self._notices(budget),
            *([t("budget.ignored", n=len(tally.ignored))] if tally.ignored else []),
            *(t("budget.skipped", why=say(skip.message)) for skip in tally.skipped[:LISTED]),
        ]
        return Detail(t("budget.pick.report"), [Text("\n".join(lines), said=lines)])


def _chosen(paths: tuple[str, ...], send: str) -> frozenset[str]:
    words = re.findall(r'(?:"[^"]*"|[^\s,"])+', send)
    if len(words) > _MAX_PATTERNS:
        raise UserError("budget.too_many_patterns", n=_MAX_PATTERNS)
    patterns = [word.replace('"', "") for word in words]
    return frozenset(path for path in paths if is_chosen(path, patterns))
