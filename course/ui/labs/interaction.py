"""Which part of a lab has the keys, and how a move is made. `widget.py` binds the keys to these."""

from collections import deque
from functools import partial
from typing import Any

from textual.timer import Timer

from course.keys import Key
from course.labs.actions import Action, View
from course.labs.blocks import Box, Tabs
from course.labs.controls import TextControl
from course.labs.lab import Lab
from course.tokens.selection import TokenizerChooser
from course.ui.blocks.layout import Placed
from course.ui.labs.asking import begin
from course.ui.labs.box import LabBox
from course.ui.labs.picture import Picture

# The stop at which the arrows are the lab's own, as in a lab that steps through time.
_NO_BLOCK = "none"


class Interaction(Picture):
    """Tab, ↑ and ↓ go from one stop to the next: a box, the form, or a block to pick from."""

    def __init__(self, lab: Lab, chooser: TokenizerChooser) -> None:
        super().__init__(lab, chooser)
        # The key of the stop that the learner last went to.
        self._chosen = ""
        self._last_shown = lab
        # Moves made while the lab was at work, and the one that is repeating.
        self._queued: deque[Action] = deque()
        self._repeating: Timer | None = None

    # Following the lab

    def show(self, view: View) -> None:
        asked = {block.control for block in view.blocks if isinstance(block, Box)}
        for name in set(self.boxes) - asked:
            if (box := self.boxes.pop(name)).has_focus:
                self.focus()
            box.remove()
        for name in asked:
            control, text = view.actions[name].asks, view.actions[name].value
            assert isinstance(control, TextControl)
            if name not in self.boxes:
                self.boxes[name] = LabBox(self, control, text)
                self.mount(self.boxes[name])
            box = self.boxes[name]
            box.follow(control, text)
            if box.sent and not view.waiting:
                if (view.problem or view.lab == self._last_shown) and not box.is_unsent:
                    box.value = box.sent  # It failed or was stopped, and must not be lost.
                box.sent = ""
        super().show(view)
        if not view.waiting:
            self._last_shown = view.lab
            if self._queued:
                self.call_later(self._make_queued)

    def focus_first(self) -> None:
        box = self._first_box()
        has_more = self.lab.uses_model or self.view.rows
        if box and (self.lab.on_page or not box.value or not has_more):
            self._enter(box)
        else:
            super().focus_first()
        first = next(iter(self.view.rows), None)
        if first and isinstance(first.asks, TextControl) and self.lab.on_page and not box:
            self.await_text(partial(begin, self, first))

    def _first_box(self) -> LabBox | None:
        return next((self.boxes[b.control] for b in self.view.blocks if isinstance(b, Box)), None)

    def _enter(self, box: LabBox) -> None:
        self.screen.set_focus(box, scroll_visible=False)
        if box.text_control.is_altered:
            box.move_cursor(box.document.end)
        else:
            box.select_all()

    def watch_has_focus(self, _has_focus: bool) -> None:
        self.paint()

    # Stops

    def _stops(self) -> list[Placed]:
        return [
            placed
            for placed in self.arranged.placed
            if isinstance(placed.drawing.block, Box)
            or (
                (placed.drawing.values or placed.hidden_rows)
                # ↑ and ↓ turn the examples from inside the box.
                and not (self.boxes and placed.drawing.block is self.examples)
            )
        ]

    @property
    def active(self) -> Placed | None:
        stops = [stop for stop in self._stops() if not isinstance(stop.drawing.block, Box)]
        if chosen := next((stop for stop in stops if stop.key == self._chosen), None):
            return chosen

        def rank(stop: Placed) -> tuple[bool, ...]:
            block = stop.drawing.block
            is_list = bool(block.picks) and not isinstance(block, Tabs)
            is_form = stop.key == "form" and bool(stop.drawing.values)
            return block.is_question, is_form, is_list, bool(block.picks)

        first = max(stops, key=rank, default=None)
        is_asked = first and first.drawing.block.is_question
        return None if self._keyed(Key.RIGHT) and not is_asked else first

    @property
    def examples(self) -> Tabs | None:
        action = self._keyed(Key.NEXT_EXAMPLE)
        return self._tabs_of(action) if action else None

    def _nearest_tabs(self) -> Tabs | None:
        """Those that ← and → turn while nothing else has a use for them."""
        tabs = [block for block in self.view.blocks if isinstance(block, Tabs)]
        is_free = self.has_focus and not (self._keyed(Key.LEFT) or self._keyed(Key.RIGHT))
        return self.examples or tabs[-1] if tabs and is_free else None

    def _tabs_of(self, action: Action) -> Tabs | None:
        tabs = (block for block in self.view.blocks if isinstance(block, Tabs))
        return next((block for block in tabs if block.picks == action.name), None)

    def go_to_stop(self, step: int, *, boxes: bool = True) -> None:
        stops: list[Placed | None] = [
            stop for stop in self._stops() if boxes or not isinstance(stop.drawing.block, Box)
        ]
        stops += [None] if self._keyed(Key.RIGHT) or not stops else []
        typing = next((name for name, box in self.boxes.items() if box.has_focus), None)
        in_box = (s for s in stops if s and getattr(s.drawing.block, "control", "") == typing)
        here = next(in_box, self.active)
        target = stops[(stops.index(here) + step) % len(stops) if here in stops else 0]
        if target and isinstance(block := target.drawing.block, Box):
            self.boxes[block.control].focus()
            return
        self._chosen = target.key if target else _NO_BLOCK
        self.focus()
        drawing = target.drawing if target else None
        if target and drawing and drawing.values and drawing.current is None:
            self._point(target, 0 if step > 0 or drawing.is_across else len(drawing.values) - 1)
        self.paint()

    def _point(self, placed: Placed, place: int) -> None:
        self.action_leave()
        self.pointers[placed.key], self._chosen = place, placed.key
        self.reveal(placed, placed.drawing.rows_of(place))
        self.paint()

    def _move_pointer(self, placed: Placed, place: int) -> None:
        self._point(placed, place)
        if placed.drawing.picks_as_it_moves:
            self.act(placed.drawing.block.picks, placed.drawing.values[place])

    # Moves

    def _keyed(self, key: str) -> Action | None:
        return next((action for action in self.view.actions.values() if action.key == key), None)

    def make_main(self) -> bool:
        """Says whether there was a main move to make."""
        if main := self.view.main:
            self._make(main)
        return main is not None

    def _text_for(self, *, file: bool = False) -> Action | None:
        """The text that a paste, or a file that is opened, goes into."""
        texts = (a for a in self.view.actions.values() if isinstance(a.asks, TextControl))
        return next((a for a in texts if not file or getattr(a.asks, "takes_file", False)), None)

    @property
    def _missing_model(self) -> str:
        is_wanted = not self.lab.on_page or self.view.problem or self.boxes
        return self.lab.missing_model(self.chooser) if is_wanted else ""

    def act(self, name: str, value: Any = None) -> bool:
        self._stop_repeating()
        return super().act(name, value)

    def _make(self, action: Action) -> None:
        if action.repeats and self._stop_repeating():
            return
        if tabs := self._tabs_of(action):
            self.turn_tabs(tabs, 1)
        elif action.name in self.boxes:
            self._enter(self.boxes[action.name])
        elif self.job and not action.is_setting:
            self._queued.append(action)  # What it does may depend on the work under way.
        elif not action.repeats:
            begin(self, action)
        elif self.act(action.name):
            self._repeating = self.set_interval(action.repeats, lambda: self._repeat(action.name))
            self.update_keys()

    def _make_queued(self) -> None:
        while self._queued and not self.job:
            if action := self.view.actions.get(self._queued.popleft().name):
                self._make(action)

    def _repeat(self, name: str) -> None:
        if self.job and self.screen.is_active:
            return
        action = self.view.actions.get(name)
        if not (action and not action.pauses and self.screen.is_active and super().act(name)):
            self._stop_repeating()

    def _stop_repeating(self) -> bool:
        if not self._repeating:
            return False
        self._repeating.stop()
        self._repeating = None
        self.update_keys()
        return True

    def turn_tabs(self, tabs: Tabs, step: int) -> None:
        action = self.view.actions[tabs.picks]
        assert action.asks
        self.act(action.name, action.asks.step(action.value, step))

    def _pick(self, placed: Placed, place: int) -> None:
        block, value = placed.drawing.block, placed.drawing.values[place]
        if placed.key == "form":
            begin(self, value)
        elif block.picks and (isinstance(block, Tabs) or not self.job):
            self.act(block.picks, value)

    @property
    def can_stop(self) -> bool:
        has_changed = self.view.lab != self.lab or self._last_shown != self.lab
        return bool(self._repeating or (self.job and has_changed))
