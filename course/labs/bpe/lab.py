"""The studio as a lab: its controls, its moves and its facts."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, Self

from course.bpe.split import SPLITS, UNITS
from course.errors import UserError
from course.i18n import t
from course.keys import Key
from course.labs.actions import Action, Detail
from course.labs.blocks import Block, Custom, Need, Text
from course.labs.bpe.narration import outline_lines, pair_label
from course.labs.bpe.report import frame_lines, title
from course.labs.bpe.run import MAX_MERGES, Run
from course.labs.bpe.state import BpeState
from course.labs.controls import Control, NumberControl, TextControl, switch
from course.labs.corpora import CORPORA
from course.labs.lab import Fact, Lab
from course.labs.splitting import tokenizer_control
from course.tokens.selection import TokenizerChooser


@dataclass(frozen=True, kw_only=True)
class BpeLab(BpeState):
    kind = "bpe"
    # Stepping always works, so a lesson names it in `adjust` to lock all the rest.
    adjustable = ("step",)
    showable = ("merges", "stages", "use")

    @classmethod
    def sample(cls) -> Self:
        return cls(text=t("bpe.sample"), stage="text")

    def all_controls(self, chooser: TokenizerChooser) -> list[Control]:
        choice, text = self.choice, t("bpe.control.text")
        return [
            choice("mode", ("train", "encode"), shown_as="tabs", key=Key.VIEW),
            choice("corpus", ("own", *CORPORA), shown_as="tabs", key=Key.NEXT_EXAMPLE),
            TextControl("text", text, shown_as="box", key=Key.EDIT, is_sent=True, takes_file=True),
            switch("predict", t("bpe.control.predict"), key=Key.PRACTISE),
            switch("clues", t("bpe.control.clues"), need=Need.EXTRA),
            choice("unit", UNITS, need=Need.EXTRA),
            choice("split", SPLITS, need=Need.EXTRA),
            self.number("merges", 0, MAX_MERGES, need=Need.EXTRA),
            tokenizer_control(),
        ]

    def matters(self, name: str) -> bool:
        only_in = dict.fromkeys(("unit", "split", "merges"), "train") | {"tokenizer": "encode"}
        return only_in.get(name, self.mode) == self.mode

    def value_of(self, control: Control) -> Any:
        return self.source if control.field == "text" else super().value_of(control)

    def changed(self, name: str, value: Any, chooser: TokenizerChooser) -> Self:
        lab = super().changed(name, value, chooser)
        if name == "text":
            lab = self if value == self.source else replace(lab, corpus="own")
        return lab.after(self, self.stage if self.on_page else "text")

    def moves(self, chooser: TokenizerChooser) -> list[Action]:
        run = self.run(chooser)
        steps = NumberControl("step", t("bpe.jump", n=run.total), most=run.total)
        onward = t("lab.action.reveal" if self.is_asking(run) else "lab.action.forward")
        is_over = self.position(run) == run.total
        moves = [
            Action("forward", onward, lambda: self.forward(run), Key.RIGHT, is_main=not is_over),
            Action("back", t("lab.action.back"), lambda: self.backward(run), Key.LEFT),
            Action("jump", t("lab.action.jump"), lambda n: self.at(n, run), Key.JUMP, asks=steps),
            Action("end", t("lab.action.end"), lambda: self.at(run.total, run), Key.LAST),
            Action("tree", t("lab.action.tree"), lambda: self._newest_tree(run), Key.INSPECT),
        ]
        if self.is_asking(run):
            rivals, label = run.choices(self.step), t("lab.action.predict")
            moves.append(Action("guess", label, lambda n: self.guessing(rivals[n], run)))
        if run.is_training and run.total:
            label = t("lab.action.use")
            moves.append(
                Action("use", label, lambda: self._used(run), Key.TOKENIZER, need=Need.EXTRA)
            )
        return moves

    def _newest_tree(self, run: Run) -> Detail:
        if (step := self.position(run)) <= 0:
            raise UserError("bpe.no_tree")
        lines = outline_lines(run, run.trace.span(run.trace.first_seams[step - 1], step))
        return Detail(t("lab.action.tree").capitalize(), [Text("\n".join(lines), said=lines)])

    def _used(self, run: Run) -> Lab:
        """The merges made so far as a tokenizer, or all of them before the first."""
        from course.labs.trained import TrainedLab

        merges = min(self.step or self.merges, run.total)
        return TrainedLab(text=self.source, merges=merges, split=self.split, unit=self.unit)

    def waiting(self, chooser: TokenizerChooser) -> str:
        return t(f"bpe.work.{self.mode}")

    def prepare(self, chooser: TokenizerChooser) -> Run:
        run = self.run(chooser)
        self.facts(chooser)  # The first reading of a run's figures goes over the whole text.
        return run

    def facts(self, chooser: TokenizerChooser) -> Mapping[str, Fact]:
        run, score = self.run(chooser), self.score()
        step, counts = min(self.step, run.total), run.trace.token_counts
        return {
            "step": step,
            "merges": run.total,
            "finished": bool(run.trace.data) and self.position(run) == run.total,
            "stopped": run.stopped,
            "predicted": score.predicted,
            "right": score.right,
            "streak": score.streak,
            "tokens": counts[step],
            "start_tokens": counts[0],
            "final_tokens": counts[-1],
            "bytes": len(run.trace.data),
            "chunks": run.chunk_count,
            "vocabulary": run.vocabulary_size(step),
            "last": run.merge(step - 1).token.decode(errors="replace") if step else "",
            "typed": self.source,
            **self.values_of("mode", "corpus", "split", "unit"),
        }

    def blocks(self, run: Run, chooser: TokenizerChooser) -> Iterator[Block]:
        rivals = run.choices(self.step) if self.is_asking(run) else ()
        heading = [title(self, run, chooser)] if self.has_stages else []
        pairs = {n: pair_label(rival.pair) for n, rival in enumerate(rivals)}
        said = [*heading, *frame_lines(self, run)]
        yield Custom("bpe", run, pairs, said=said, picks="guess", is_question=True)
