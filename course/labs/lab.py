"""What every lab is: a value that gives its `view`, and makes a new value at each `act`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextvars import ContextVar
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, Any, ClassVar, Self

from course.errors import UserError
from course.i18n import language, speaking, t
from course.keys import Key
from course.labs.actions import Action, Detail, Download, View
from course.labs.blocks import Block, Box, Need, Tabs
from course.labs.controls import (
    ChoiceControl,
    Control,
    NumberControl,
    TextControl,
    named,
    refuse_if_too_long,
)
from course.slow_work import NotYet, holding, instantly

if TYPE_CHECKING:
    from course.model.questions import Model
    from course.tokens.selection import TokenizerChooser

# In the order of the home screen. Each is a module of `labs/`.
LAB_KINDS = (
    "playground",
    "bpe",
    "trained",
    "vocabulary",
    "pipeline",
    "embeddings",
    "next",
    "compare",
    "context",
    "chat",
    "chunking",
    "cost",
    "agent",
    "stopwatch",
    "files",
)

Fact = bool | int | Decimal | str
# Is given a function that makes the view so far, so that a stage which is not shown costs nothing.
Growing = Callable[[Callable[[], View]], object]

# The `metadata` of a field that only the learner's moves set, and that a lesson cannot.
LEARNER_ONLY = {"yaml": False}
_on_stage: ContextVar[Callable[[Any], object]] = ContextVar("on_stage", default=lambda stage: None)


def show_stage(stage: Any) -> None:
    """For `prepare` to call with its result so far, in a lab whose picture grows as it works."""
    _on_stage.get()(stage)


@dataclass(frozen=True, kw_only=True)
class Lab:
    """A lab's settings and state. A lesson sets its fields in YAML; all have defaults.

    A front end calls `first_view`, `waiting_view`, `view` and `act`. A lab defines
    `all_controls`, `blocks` and `facts`, and whichever of the rest it needs.
    """

    kind: ClassVar[str]
    # The field that a bare `solution:` sets.
    main_field: ClassVar[str] = "text"
    # The controls that work whatever `adjust` says.
    never_locked: ClassVar[tuple[str, ...]] = ()
    # What `adjust` can name besides the controls of this state, such as a move.
    adjustable: ClassVar[tuple[str, ...]] = ()
    # The names of the blocks and moves that `show` can ask for.
    showable: ClassVar[tuple[str, ...]] = ()
    # Whether a front end should offer the language model's download along with it.
    uses_model: ClassVar[bool] = False

    # The fields that the learner may change in a lesson. Empty means all.
    adjust: tuple[str, ...] = ()
    # The blocks and EXTRA moves that a lesson wants. Empty means all but the EXTRA ones.
    show: tuple[str, ...] = ()
    on_page: bool = field(default=False, metadata=LEARNER_ONLY)
    # See `trying`.
    before: Self | None = field(default=None, compare=False, repr=False, metadata=LEARNER_ONLY)

    @classmethod
    def sample(cls) -> Self:
        """What the lab opens with on its own, in the current language."""
        return cls()

    def reworded(self, fresh: Self) -> Self:
        """This state with the examples of `fresh`, which is its start in another language."""
        return self

    def translated(self, start: Callable[[], Self], was_in: str) -> Self:
        """After a change of language, the examples of `start` follow it. What was typed stays."""
        if was_in == language():
            return self
        with speaking(was_in):
            before = start()
        if self == before:
            return start()
        has_its_examples = getattr(self, "presets", ()) == getattr(before, "presets", ())
        return self.reworded(start()) if has_its_examples else self

    def on_its_own(self) -> Self:
        """This state with all that a lesson locked or left out."""
        return replace(self, adjust=(), show=(), on_page=False)

    # What a front end calls

    def first_view(self, chooser: "TokenizerChooser") -> View:
        """At once: the view if it takes no slow work, or else one that is `waiting`."""
        try:
            with instantly():
                return self.view(chooser)
        except NotYet as work:
            view = self.waiting_view(chooser)
            if work.vocabulary and not self.uses_model:
                return replace(view, waiting=t("tokens.loading", name=work.vocabulary))
            return view

    def view(self, chooser: "TokenizerChooser", growing: Growing | None = None) -> View:
        """Does the slow work, which `stoppable` can stop. `growing` is told of each stage."""

        def view_at(stage: Any) -> View:
            so_far = self._view(chooser, self.blocks(stage, chooser))
            return replace(so_far, lab=self.given_up(stage), waiting=self.waiting(chooser))

        try:
            lab = self.settled(chooser)
            with holding(_on_stage, lambda stage: growing and growing(lambda: view_at(stage))):
                shown = lab.prepare(chooser)
            view = lab._view(chooser, lab.blocks(shown, chooser), lab.moves(chooser))
            return replace(view, lab=replace(lab, before=None)) if lab.before else view
        except UserError as error:
            if (kept := self.given_up(None)) != self:
                return replace(kept.view(chooser), problem=error)
            return replace(self._view(chooser, ()), problem=error)

    def waiting_view(self, chooser: "TokenizerChooser") -> View:
        """The controls alone, for while `view` is at work."""
        controls = self._view(chooser, ())
        return replace(controls, lab=self.given_up(None), waiting=self.waiting(chooser))

    def act(
        self, name: str, chooser: "TokenizerChooser", value: Any = None
    ) -> "Lab | Download | Detail":
        """Makes the move called `name`, with none of its slow work done, or raises UserError.

        `value` is what the action's control read, or a choice of the block that picks it.
        """
        action = self._settings(chooser).get(name)
        action = action or self._wanted(self.moves(chooser)).get(name)
        if action is None:
            is_locked = any(control.name == name for control in self.all_controls(chooser))
            raise UserError("lab.locked" if is_locked else "lab.no_action")
        if isinstance(action.asks, TextControl):
            refuse_if_too_long(value, action.asks.longest)
        return action.do() if value is None else action.do(value)

    def kept_texts(self) -> Sequence[str]:
        """Of the documents that it holds in memory, which a served class limits."""
        return ()

    # What can be changed

    def all_controls(self, chooser: "TokenizerChooser") -> list[Control]:
        """Locked ones too. It does no slow work, and works whatever is wrong with the state."""
        raise NotImplementedError

    def allows(self, name: str) -> bool:
        """Whether the learner may use the control `name`. No other code decides this."""
        return not self.adjust or name in self.adjust or name in self.also_free()

    def number(
        self, name: str, least: int, most: int, stops: Sequence[int | Decimal] = (), **how: Any
    ) -> NumberControl:
        """A control whose label is the locale's `KIND.control.NAME`."""
        return NumberControl(name, t(f"{self.kind}.control.{name}"), least, most, stops, **how)

    def choice(self, name: str, values: Iterable[Any], **how: Any) -> ChoiceControl:
        """The same. Unless `values` has their names, each is `KIND.NAME.VALUE`."""
        names = values if isinstance(values, Mapping) else named(f"{self.kind}.{name}", values)
        return ChoiceControl(name, t(f"{self.kind}.control.{name}"), names, **how)

    def also_free(self) -> tuple[str, ...]:
        """The controls that work although `adjust` does not name them."""
        return self.never_locked

    def matters(self, name: str) -> bool:
        """Whether the control `name` would make any difference just now."""
        return True

    def controls(self, chooser: "TokenizerChooser") -> list[Control]:
        """Those that are allowed, and that either matter or are named by the lesson."""
        return [
            control
            for control in self.all_controls(chooser)
            if self.allows(control.name)
            and (control.name in self.adjust or self.matters(control.name))
            and (chooser.installed.disk or not control.reaches_disk)
        ]

    def value_of(self, control: Control) -> Any:
        """What a control shows as set."""
        return getattr(self, control.field)

    def changed(self, name: str, value: Any, chooser: "TokenizerChooser") -> Self:
        """The lab with one field set, and with whatever else has to change along with it."""
        return replace(self, **{name: value})

    def moves(self, chooser: "TokenizerChooser") -> list[Action]:
        """What can be done now besides setting a control. It may use what `prepare` kept."""
        return []

    def more_and_less(
        self, more: str, less: str, pair: str, step: Callable[[int], "Lab"]
    ) -> list[Action]:
        """The moves on + and -. Each of the three names has its label at `KIND.key.NAME`."""
        both = t(f"{self.kind}.key.{pair}")
        return [
            Action(name, t(f"{self.kind}.key.{name}"), partial(step, direction), key, pair=both)
            for name, key, direction in ((more, Key.MORE, 1), (less, Key.LESS, -1))
        ]

    # What is shown

    def settled(self, chooser: "TokenizerChooser") -> Self:
        """Does the slow work whose result belongs in the state, such as reading a log."""
        return self

    def prepare(self, chooser: "TokenizerChooser") -> Any:
        """Does the rest, and keeps it in a `Recent` so that `facts` and `moves` need not."""

    def trying(self, **changes: Any) -> Self:
        """A change that is undone if its slow work fails or is stopped."""
        return replace(self, before=replace(self, before=None), **changes)

    def given_up(self, stage: Any) -> Self:
        """The state to keep if the slow work fails, or is stopped at `stage` (None: before any)."""
        return self.before or self

    def model_of(self, chooser: "TokenizerChooser") -> "Model":
        """In a lab that `uses_model`, the one that would answer what is not recorded."""
        from course.model.questions import model_for

        return model_for(chooser)

    def missing_model(self, chooser: "TokenizerChooser") -> str:
        """The name of the model to offer for download, if it needs one that is not here."""
        model = self.model_of(chooser) if self.uses_model else None
        return model.name if model and not model.is_live else ""

    def waiting(self, chooser: "TokenizerChooser") -> str:
        """What to say while `prepare` runs."""
        if self.uses_model:
            return t("lab.model.working", title=self.model_of(chooser).title)
        return t("lab.working")

    def blocks(self, shown: Any, chooser: "TokenizerChooser") -> Iterable[Block]:
        """The picture of `shown`, which is what `prepare` gave."""
        raise NotImplementedError

    def givens(self) -> set[str]:
        """The fields whose values the learner needs to see, even where a lesson locks them."""
        return set()

    def wants(self, name: str, need: Need = Need.ESSENTIAL) -> bool:
        """Whether a block is shown, so that the work for one that is not can be skipped."""
        if name and self.show:
            return name in self.show
        return need > Need.EXTRA or not self.on_page

    # What a lesson needs

    def facts(self, chooser: "TokenizerChooser") -> Mapping[str, Fact]:
        """The names that a `goal` can use. Raises UserError if the state makes no sense."""
        raise NotImplementedError

    def played(self, chooser: "TokenizerChooser") -> Self:
        """This solution, with the moves that an author must not type out (such as merges) made."""
        return self

    def values_of(self, *names: str) -> dict[str, Fact]:
        """The facts that are fields as they stand."""
        return {name: getattr(self, name) for name in names}

    # Putting a view together

    def _settings(self, chooser: "TokenizerChooser") -> dict[str, Action]:
        def action(control: Control) -> Action:
            return Action(
                control.name,
                control.action_label,
                lambda value: self.changed(control.field, value, chooser),
                control.key,
                asks=control,
                value=self.value_of(control),
                is_setting=True,
            )

        return {control.name: action(control) for control in self.controls(chooser)}

    def _wanted(self, moves: Sequence[Action]) -> dict[str, Action]:
        return {
            move.name: move
            for move in moves
            if move.need > Need.EXTRA or self.wants(move.name, move.need)
        }

    def _view(
        self, chooser: "TokenizerChooser", blocks: Iterable[Block], moves: Sequence[Action] = ()
    ) -> View:
        settings = self._settings(chooser)
        actions = settings | self._wanted(moves)
        inputs, messages = _input_blocks(settings.values())
        shown = [
            replace(
                block,
                picks=block.picks if block.picks in actions else "",
                need=max(block.need, Need.USEFUL) if block.name in self.show else block.need,
            )
            for block in blocks
            if self.wants(block.name, block.need)
        ]
        given = self.givens() if self.adjust and self.wants("givens") else ()
        givens = [
            (control.label, control.show(self.value_of(control)))
            for control in (self.all_controls(chooser) if given else ())
            if control.field in given and not self.allows(control.name)
        ]
        return View(self, [*inputs, *shown, *messages], actions, givens)


def _input_blocks(settings: Iterable[Action]) -> tuple[list[Block], list[Block]]:
    """The tabs and boxes that come before the other blocks of their place, and those after."""
    first: list[Block] = []
    last: list[Block] = []
    for action in settings:
        control = action.asks
        if isinstance(control, ChoiceControl) and control.shown_as == "tabs":
            first.append(
                Tabs(control.choices, action.value, picks=action.name, place=control.place)
            )
        elif isinstance(control, TextControl) and control.shown_as == "box":
            box = Box(action.name, control.is_message, place=control.place)
            (last if box.is_message else first).append(box)
    return first, last


def lab_class(kind: str) -> type[Lab]:
    """Imports a lab only when it is needed."""
    module = import_module(f"course.labs.{kind}")
    found: type[Lab] = getattr(module, f"{kind.capitalize()}Lab")
    return found
