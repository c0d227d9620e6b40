"""The values that a learner can change in a lab. Every front end reads these."""

import dataclasses
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from decimal import Decimal
from pathlib import Path
from typing import Any, BinaryIO, ClassVar, Literal

from course.errors import Message, UserError, os_cause
from course.i18n import language, t
from course.keys import Key
from course.labs.blocks import Need, Place
from course.paths import typed_path
from course.text.accents import folded
from course.text.display import visible
from course.text.files import MAX_TEXT_BYTES, MEGABYTE, Decoded
from course.text.numbers import format_number, parse_amount, parse_number

_KEY_LABELS: dict[str, str] = {
    Key.EDIT: "bpe.key.edit",
    Key.MODEL: "cost.key.model",
    Key.NEXT_EXAMPLE: "playground.key.example",
    Key.TOKENIZER: "playground.key.tokenizer",
    Key.VIEW: "playground.key.view",
}


@dataclass(frozen=True)
class Control:
    """`field` names the lab's attribute, and `label` is already translated."""

    field: str
    label: str
    _: KW_ONLY
    # A row of the form, a row of tabs, a box to type in, or a button that asks for the value.
    shown_as: Literal["row", "tabs", "box", "button"] = "row"
    # Of tabs or a box.
    place: Place = "above"
    # From `course.keys.Key`. It turns to the next tab, goes to the box, or asks for the value.
    key: str = ""
    # What a footer calls that key, if not its usual name or `label`.
    key_label: str = ""
    # A page folds the EXTRA rows away under further settings.
    need: Need = Need.ESSENTIAL

    reaches_disk: ClassVar[bool] = False

    @property
    def name(self) -> str:
        """What `adjust` and `act` know it by. No field can be called `view`, which is a method."""
        return "view" if self.field == "tab" else self.field

    @property
    def action_label(self) -> str:
        usual = _KEY_LABELS.get(self.key)
        return self.key_label or (t(usual) if usual else self.label)

    def read(self, typed: str) -> Any:
        """The value that `typed` means, or a UserError."""
        return typed

    def show(self, value: Any) -> str:
        return ""

    def step(self, value: Any, direction: int) -> Any:
        """The next value up (1) or down (-1)."""
        return value


@dataclass(frozen=True, kw_only=True)
class TextControl(Control):
    # The most characters that the lab takes here, so that a front end can refuse more at once.
    longest: int | None = None
    is_one_line: bool = False
    # Whether it counts only once it is sent, and not at each key.
    is_sent: bool = False
    # Whether its box is emptied once it is sent, as a chat's is.
    is_message: bool = False
    # Whether its text is there to be altered, and so is not selected to be typed over.
    is_altered: bool = False
    # Whether a file may be opened into it.
    takes_file: bool = False
    # What an empty box says.
    hint: str = ""

    def show(self, value: str) -> str:
        return visible(value)


def refuse_if_too_long(text: str, longest: int | None = None) -> None:
    """`longest` is in characters. No lab takes more than MAX_TEXT_BYTES."""
    if longest is not None and len(text) > longest:
        raise UserError("ui.box.too_many", limit=longest)
    # A character has one to four bytes, so only a text in between needs encoding.
    if len(text) > MAX_TEXT_BYTES or (
        len(text) > MAX_TEXT_BYTES // 4 and len(text.encode(errors="replace")) > MAX_TEXT_BYTES
    ):
        raise UserError("ui.box.too_big", limit=MAX_TEXT_BYTES // MEGABYTE)


def text_box(field: str, label: str, **how: Any) -> TextControl:
    """The box that a lab's main text is typed into."""
    key_label = t("playground.key.edit")
    return TextControl(field, label, shown_as="box", key=Key.EDIT, key_label=key_label, **how)


def text_button(field: str, label: str, **how: Any) -> TextControl:
    """The same, in a lab that has no room for a box."""
    return TextControl(field, label, shown_as="button", key=Key.EDIT, is_sent=True, **how)


@dataclass(frozen=True)
class NumberControl(Control):
    """An int, or a Decimal if not `whole`. The arrow keys go through `stops`."""

    least: int = 0
    most: int = 10**9
    stops: Sequence[int | Decimal] = ()
    whole: bool = True
    _: KW_ONLY
    # What a typed percentage is a share of.
    of: int | None = None
    # Whether it counts only once it is sent, as a guess does.
    is_sent: bool = False
    # Whether a page gives it a slider over `stops` too.
    slides: bool = False

    def read(self, typed: str) -> int | Decimal:
        if self.whole:
            return parse_amount(
                typed, least=self.least, most=self.most, of=self.of, language=language()
            )
        number = parse_number(typed, language=language(), near=1)
        if not self.least <= number <= self.most:
            raise UserError("numbers.out_of_range", typed=typed, least=self.least, most=self.most)
        return number

    def show(self, value: int | Decimal) -> str:
        return format_number(value, language())

    def step(self, value: int | Decimal, direction: int) -> int | Decimal:
        stops = self.stops or [0, *(lead * 10**power for power in range(10) for lead in (1, 2, 5))]
        allowed = (stop for stop in (self.least, *stops) if self.least <= stop <= self.most)
        ahead = [stop for stop in allowed if (stop - value) * direction > 0]
        nearest = min(ahead, key=lambda stop: abs(stop - value), default=value)
        return nearest if self.whole else Decimal(nearest)


@dataclass(frozen=True)
class ChoiceControl(Control):
    """One of a few values, each with its translated name."""

    choices: Mapping[Any, str]
    _: KW_ONLY
    # What a menu says beside a choice's name.
    details: Mapping[Any, str] = dataclasses.field(default_factory=dict)
    # If `read` takes names that are not among the choices, how to ask for one.
    other: str = ""

    def read(self, typed: str) -> Any:
        for number, (value, name) in enumerate(self.choices.items(), start=1):
            if folded(typed) in (str(number), folded(name), folded(str(value))):
                return value
        raise UserError("lab.not_a_choice", typed=typed, choices=", ".join(self.choices.values()))

    def show(self, value: Any) -> str:
        return visible(self.choices.get(value, str(value)))

    def step(self, value: Any, direction: int) -> Any:
        values = list(self.choices)
        return values[(values.index(value) + direction) % len(values) if value in values else 0]


class TokenizerControl(ChoiceControl):
    """A terminal offers more than its choices: downloads, the hub, and files."""


@dataclass(frozen=True)
class DocumentsControl(Control):
    """Takes documents, as a `Mapping[str, Decoded]` by name: from a typed path, or uploaded."""

    def read(self, typed: str) -> Mapping[str, Decoded]:
        from course.text.documents import read_document

        path = typed_path(typed)
        return {path.name: read_document(path)}


@dataclass(frozen=True)
class Upload:
    """`file` is open only until the request that brought it is answered."""

    name: str
    size: int
    file: BinaryIO = dataclasses.field(repr=False)


@dataclass(frozen=True)
class FileControl(Control):
    """Takes a file that the lab reads itself: a `Path`, or in a browser an `Upload`."""

    def read(self, typed: str) -> Path:
        return _existing(typed)


class FolderControl(Control):
    """Takes a tuple of paths, of folders or files. It is offered only where the disk is granted."""

    reaches_disk: ClassVar[bool] = True

    def read(self, typed: str) -> tuple[Path, ...]:
        return (_existing(typed),)


def _existing(typed: str) -> Path:
    path = typed_path(typed)
    try:
        path.stat()
    except OSError as error:
        raise UserError("files.unreadable", path=path, cause=os_cause(error)) from None
    except ValueError:  # No file's name holds a NUL.
        raise UserError(
            "files.unreadable", path=path, cause=Message("files.cause.missing")
        ) from None
    return path


def switch(field: str, label: str, **how: Any) -> ChoiceControl:
    return ChoiceControl(field, label, {True: t("lab.yes"), False: t("lab.no")}, **how)


def tabs(field: str, label: str, names: Mapping[Any, str], key: str, **how: Any) -> ChoiceControl:
    return ChoiceControl(field, label, names, shown_as="tabs", key=key, **how)


def named(area: str, values: Iterable[Any]) -> dict[Any, str]:
    """Choices whose names are the locale's `AREA.VALUE`."""
    return {value: t(f"{area}.{value}") for value in values}
