"""A lab of the model's with several modes, each with examples of its own."""

from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self

from course.i18n import t
from course.keys import Key
from course.labs.controls import ChoiceControl, Control, TextControl, named, tabs, text_box
from course.labs.examples import Example, ExamplesLab
from course.tokens.selection import TokenizerChooser

MAX_TYPED = 50_000


@dataclass(frozen=True, kw_only=True)
class ModeExample(Example):
    # The second text, in a mode that compares two.
    other: str = ""
    # Empty means any mode.
    mode: str = ""


def mode_tabs(kind: str, modes: tuple[str, ...]) -> ChoiceControl:
    label, key_label = t("pipeline.label.mode"), t("pipeline.key.mode")
    return tabs("mode", label, named(f"{kind}.mode", modes), Key.VIEW, key_label=key_label)


def prompt_box(field: str, label: str, key: str) -> TextControl:
    """It is sent, so that the model is not asked about each half-typed word."""
    box = text_box(field, label, longest=MAX_TYPED, is_one_line=True, is_sent=True)
    return replace(box, key=key)


@dataclass(frozen=True, kw_only=True)
class ModesLab(ExamplesLab):
    uses_model = True
    modes: ClassVar[tuple[str, ...]]

    mode: str
    presets: tuple[ModeExample, ...] = ()

    @classmethod
    def sample_examples(cls, **names: tuple[str, ...]) -> tuple[ModeExample, ...]:
        """By mode, from the lab's locale file. There, a line break comes before a second text."""
        examples = []
        for mode, listed in names.items():
            for name in listed:
                title = t(f"{cls.kind}.example.{name}")
                text, _, other = t(f"{cls.kind}.sample.{name}").partition("\n")
                examples.append(ModeExample(name=title, text=text, other=other, mode=mode))
        return tuple(examples)

    @property
    def on_show(self) -> Example:
        return Example(name="", text=self.text, mode=self.mode)

    def keeps_text(self) -> bool:
        """Whether the text stays when the mode changes, in place of the new mode's example."""
        return False

    def all_controls(self, chooser: TokenizerChooser) -> list[Control]:
        box = prompt_box("text", t(f"{self.kind}.label.{self.mode}"), Key.EDIT)
        return [mode_tabs(self.kind, self.modes), *self.example_controls(), box]

    def changed(self, name: str, value: Any, chooser: TokenizerChooser) -> Self:
        if name != "mode" or value == self.mode or self.keeps_text():
            return super().changed(name, value, chooser)
        lab = replace(self.keeping_own(), mode=value)
        offered = [*(one for one in lab.own if one.mode == value), *lab.examples]
        return lab.showing(offered[0]) if offered else lab

    def reachable(self) -> list[Self]:
        """This state and each example, in every mode that the learner may turn to."""
        modes = self.modes if self.allows("mode") else (self.mode,)
        turned = (replace(self, mode=mode) for mode in modes)
        return [self, *(lab.showing(example) for lab in turned for example in lab.examples)]
