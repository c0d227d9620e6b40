"""Texts that a lab offers to flip through. They are numbered from 1, and 0 is the learner's own."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from course.i18n import t
from course.labs.controls import ChoiceControl, Control


@dataclass(frozen=True, kw_only=True)
class Preset:
    name: str
    text: str


class Named(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def text(self) -> str: ...


class _PresetControl(ChoiceControl):
    @property
    def name(self) -> str:
        return "preset"

    def show(self, value: Any) -> str:
        return super().show(value) if value in self.choices else t("playground.own")


def sample_presets(area: str, *names: str) -> tuple[Preset, ...]:
    return tuple(
        Preset(name=t(f"{area}.preset.{name}"), text=t(f"{area}.sample.{name}")) for name in names
    )


def preset_number(presets: Sequence[Preset], text: str) -> int:
    return next((number for number, preset in enumerate(presets, 1) if preset.text == text), 0)


def preset_names(presets: Sequence[Preset], text: str, own_text: str) -> dict[int, str]:
    """The learner's own text is on offer once there is one."""
    names = {number: preset.name for number, preset in enumerate(presets, 1)}
    if presets and (own_text or not preset_number(presets, text)):
        names[0] = t("playground.own")
    return names


def next_preset(presets: Sequence[Preset], text: str, own_text: str, step: int = 1) -> int:
    numbers = list(preset_names(presets, text, own_text))
    return numbers[(numbers.index(preset_number(presets, text)) + step) % len(numbers)]


def preset_controls(presets: Sequence[Named], field: str) -> list[Control]:
    choices = {preset.text: preset.name for preset in presets}
    return [_PresetControl(field, t("playground.example"), choices)] if presets else []
