"""Any lab, line by line: its view is read out, and its actions are a numbered menu."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from course.errors import UserError
from course.i18n import language, say, t
from course.keys import Key
from course.labs.actions import Action, Detail, Download, View
from course.labs.blocks import Block
from course.labs.controls import TextControl
from course.labs.lab import Lab, lab_class
from course.model.storage import NeedsModel
from course.plain import lab_values
from course.plain.blocks import block_lines, view_lines
from course.plain.console import Console, index_of, is_free_text, numbered
from course.plain.model_offer import offer_model
from course.plain.model_work import worked_out
from course.tokens.selection import TokenizerChooser

# After a change, a longer view is said only where it differs.
_SAID_WHOLE = 6
_VALUE_SHOWN = 60


@dataclass(frozen=True)
class _Chosen:
    action: Action
    value: Any = None


def open_lab(console: Console, kind: str, start: Lab | None = None) -> None:
    sample, spoken_in = lab_class(kind).sample, language()
    talk = LabTalk(console, start or sample(), TokenizerChooser(console.study.course.installed))
    chosen = "repeat"
    while chosen != "leave":
        if chosen == "repeat":
            talk.lab, spoken_in = talk.lab.translated(sample, spoken_in), language()
            console.say("", f"{t(f'lab.name.{kind}')}. {t(f'lab.about.{kind}')}")
            talk.describe()
        chosen = talk.turn(["leave"])


class LabTalk:
    """A learner's exchange with one lab."""

    def __init__(self, console: Console, lab: Lab, chooser: TokenizerChooser) -> None:
        self.console, self.lab, self.chooser = console, lab, chooser
        self._view = View(lab, (), {})
        # Is told of each new state, and says whether to stop asking for more values.
        self.on_change: Callable[[Lab], bool] = lambda lab: False

    @property
    def has_main_move(self) -> bool:
        return self._view.main is not None

    def describe(self) -> None:
        self._view = View(self.lab, (), {})
        self._look()
        if not self.question():
            self.console.say(*self._menu())

    def turn(
        self, actions: Sequence[str], more: Sequence[str] = (), *, is_done: bool = False
    ) -> str:
        """Asks once. Gives the one of the caller's `actions` or `more` that was chosen, if any.

        Enter makes the lab's main move, unless the learner `is_done` and has somewhere to go.
        """
        main = None if is_done else self._view.main
        question, entries = self.question(), self.entries()
        # A page that asks for a text takes it at once, without its number first.
        text = next(iter(self._texts()), None) if self.lab.on_page and not question else None
        offered = [*(["model"] if self.lab.missing_model(self.chooser) else []), *actions]
        wanted = [f"{t('ui.keyname.enter')}: {main.label}"] if main else []
        if question:
            wanted.insert(0, t("plain.lab.pick", n=len(question.choices())))
            offered.insert(0, "settings")
        elif entries[1:]:
            wanted.append(t("plain.lab.change", n=len(entries)))
        elif entries and not text:
            wanted.append(self._menu()[1])
        if text:
            wanted.insert(0, t("plain.lab.own_text"))

        def read(typed: str) -> _Chosen:
            if text and is_free_text(typed):
                return _Chosen(text, typed)
            if not question:
                return _Chosen(entries[index_of(typed, len(entries))])
            values = list(question.choices())
            return _Chosen(self._view.actions[question.picks], values[index_of(typed, len(values))])

        opener = next((action for action in entries if action.key == Key.OPEN), None)
        has = {"settings": entries, "lines": self._texts(), "file": opener or self._texts()}
        lesser = [name for name, is_offered in has.items() if is_offered]
        chosen = self.console.ask(
            offered,
            [*lesser, *more],
            wanted=", ".join(wanted),
            read=read if question or entries else None,
            on_enter=_Chosen(main) if main else None,
        )
        if chosen == "settings":
            self._open_menu()
        elif chosen == "model":
            if offer_model(self.console, self.lab.missing_model(self.chooser)):
                self.describe()
                self.on_change(self.lab)
        elif chosen == "file" and opener:
            self._make(opener)
        elif chosen in ("lines", "file"):
            self._take_text(is_file=chosen == "file")
        elif isinstance(chosen, _Chosen):
            self._make(chosen.action, None if chosen.value is None else iter([chosen.value]))
        else:
            return chosen
        return ""

    def question(self) -> Block | None:
        asked = (block for block in self._view.blocks if block.is_question and block.picks)
        return next((block for block in asked if block.choices()), None)

    def entries(self) -> list[Action]:
        question = self.question()
        asked = question.picks if question else ""
        listed = [a for a in self._view.actions.values() if not a.repeats and a.name != asked]
        # The learner's text is the first thing to give.
        return sorted(listed, key=lambda a: not (a.asks and a.asks.shown_as == "box"))

    def _texts(self) -> list[Action]:
        return [action for action in self.entries() if isinstance(action.asks, TextControl)]

    def _menu(self) -> list[str]:
        entries = list(map(_entry, self.entries()))
        return [t("plain.lab.settings"), *numbered(entries)] if entries else []

    def _open_menu(self) -> None:
        """While a question takes the numbers, this is the way to the other moves."""
        if not self.question():
            self.console.say(*self._menu())
        elif name := self.console.choose(lambda: {a.name: _entry(a) for a in self.entries()}):
            self._make(self._view.actions[name])

    def _take_text(self, *, is_file: bool) -> None:
        texts = {action.name: action.asks.label for action in self._texts() if action.asks}
        name = next(iter(texts)) if len(texts) == 1 else self.console.choose(lambda: texts)
        ask = lab_values.file_text if is_file else lab_values.typed_lines
        if name and (text := ask(self.console)) is not None:
            self._make(self._view.actions[name], iter([text]))

    def _make(self, action: Action, values: Iterator[Any] | None = None) -> None:
        if action.confirm and not lab_values.confirmed(self.console, action):
            return
        for value in values or lab_values.values(self.console, action, self._view):
            try:
                result = self.lab.act(action.name, self.chooser, value)
            except UserError as error:
                self.console.say(say(error))
                if isinstance(error, NeedsModel):
                    return
            else:
                if not self._take(result):
                    return

    def _take(self, result: Lab | Download | Detail) -> bool:
        """Says what a move gave, and whether to ask for another value."""
        if isinstance(result, Detail):
            self.console.say(f"{result.title}:", *block_lines(result.blocks))
            return False
        if isinstance(result, Download):
            lab_values.save(self.console, result)
            return False
        if result.kind != self.lab.kind:
            open_lab(self.console, result.kind, result)
            self.describe()
            return False
        names, self.lab = [action.name for action in self.entries()], result
        self._look()
        now = [action.name for action in self.entries()]
        if names[: len(now)] != now[: len(names)] and not self.question():
            self.console.say(*self._menu())  # The numbers have moved.
        return not self.on_change(self.lab)

    def _look(self) -> None:
        before = view_lines(self._view)
        self._view, printed = worked_out(self.console, self.lab, self.chooser, self._view)
        self.lab, lines = self._view.lab, view_lines(self._view)
        if len(lines) > _SAID_WHOLE and not self.question():
            lines = [line for line in lines if line not in before]
        lines = [line for line in lines if line not in printed]
        self.console.say(*(lines or ([] if printed else [t("plain.lab.same")])))


def _entry(action: Action) -> str:
    if not (action.is_setting and action.asks):
        return action.label[:1].upper() + action.label[1:]
    value = action.value[: _VALUE_SHOWN + 1] if isinstance(action.value, str) else action.value
    shown = action.asks.show(value if isinstance(action.asks, TextControl) else action.value)
    shown = shown if len(shown) <= _VALUE_SHOWN else f"{shown[:_VALUE_SHOWN]}…"
    return f"{action.asks.label}: {shown}" if shown else action.asks.label
