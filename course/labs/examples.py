"""Texts that a lab offers as tabs. The learner's own text becomes one more tab."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self

from course.i18n import t
from course.keys import Key
from course.labs.blocks import Place
from course.labs.controls import ChoiceControl, Control, tabs
from course.labs.lab import LEARNER_ONLY, Lab
from course.tokens.selection import TokenizerChooser

# The examples are numbered from 1.
OWN = 0


@dataclass(frozen=True, kw_only=True)
class Example:
    name: str
    text: str
    # Only a lab with modes reads these two from a course.
    other: str = field(default="", metadata={"yaml": False})
    mode: str = field(default="", metadata={"yaml": False})


def example_tabs(field: str, names: Mapping[Any, str], place: Place = "above") -> ChoiceControl:
    return tabs(field, t("playground.example"), names, Key.NEXT_EXAMPLE, place=place)


def sample_examples(area: str, *names: str) -> tuple[Example, ...]:
    return tuple(
        Example(name=t(f"{area}.preset.{name}"), text=t(f"{area}.sample.{name}")) for name in names
    )


@dataclass(frozen=True, kw_only=True)
class ExamplesLab(Lab):
    never_locked = ("preset",)

    text: str = ""
    presets: tuple[Example, ...] = ()
    # What the learner typed, kept while they look at an example: one for each mode.
    own: tuple[Example, ...] = field(default=(), metadata=LEARNER_ONLY)

    @property
    def on_show(self) -> Example:
        return Example(name="", text=self.text)

    def showing(self, example: Example) -> Self:
        return replace(self, text=example.text)

    @property
    def examples(self) -> list[Example]:
        return [example for example in self.presets if example.mode in ("", self.on_show.mode)]

    def is_on(self, example: Example) -> bool:
        return example.text == self.on_show.text

    @property
    def preset(self) -> int:
        return next((n for n, one in enumerate(self.examples, 1) if self.is_on(one)), OWN)

    @property
    def texts(self) -> tuple[str, ...]:
        """All that one tokenizer must cover, so that turning to an example never swaps it."""
        return (self.on_show.text, *(example.text for example in self.examples))

    @property
    def own_example(self) -> Example | None:
        if self.preset == OWN:
            return self.on_show
        return next((one for one in self.own if one.mode == self.on_show.mode), None)

    def keeping_own(self) -> Self:
        if self.preset != OWN or not self.on_show.text:
            return self
        others = (one for one in self.own if one.mode != self.on_show.mode)
        return replace(self, own=(*others, self.on_show))

    def example_controls(self, place: Place = "above") -> list[Control]:
        names = {number: example.name for number, example in enumerate(self.examples, 1)}
        if names and self.own_example:
            names[OWN] = t("playground.own")
        return [example_tabs("preset", names, place)] if len(names) > 1 else []

    def changed(self, name: str, value: Any, chooser: TokenizerChooser) -> Self:
        if name != "preset":
            return super().changed(name, value, chooser)
        example = self.own_example if value == OWN else self.examples[value - 1]
        return self.keeping_own().showing(example) if example else self

    def reworded(self, fresh: Self) -> Self:
        lab = replace(self, presets=fresh.presets)
        if len(lab.examples) != len(self.examples):
            return self
        if self.preset and not lab.is_on(example := lab.examples[self.preset - 1]):
            return lab.showing(example)
        return lab
