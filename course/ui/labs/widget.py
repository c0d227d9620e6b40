"""Any lab in the terminal: what its keys and the mouse do."""

from collections.abc import Callable
from functools import partial
from string import digits

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding

from course.i18n import t
from course.keys import Key
from course.labs.actions import Detail, View
from course.labs.blocks import Chips, Need, Tabs
from course.labs.controls import NumberControl, TextControl
from course.ui.blocks.layout import Placed
from course.ui.dialogs import Dialog, OpenFile
from course.ui.labs.asking import begin
from course.ui.labs.base import KeyUse, up_and_down
from course.ui.labs.interaction import Interaction
from course.ui.widgets.keybar import key_name
from course.ui.widgets.textbox import taken_paste


class BlockWidget(Interaction):
    def key_uses(self) -> dict[str, KeyUse]:
        uses: dict[str, KeyUse] = {
            Key.NEXT_FIELD: KeyUse(partial(self.go_to_stop, 1)),
            "shift+tab": KeyUse(partial(self.go_to_stop, -1)),
            **self._own_uses(),
            **self._action_uses(),
        }
        active = self.active
        if self._stops():
            uses |= up_and_down(self._move, self._arrows_label(active))
        if tabs := self._nearest_tabs():
            uses |= _sideways(partial(self.turn_tabs, tabs), t("ui.key.change"))
        if active and Key.LAST not in uses:
            uses[Key.FIRST] = KeyUse(partial(self._go, active, 0))
            uses[Key.LAST] = KeyUse(partial(self._go, active, -1))
        if active and active.drawing.values and self.has_focus:
            uses |= self._form_uses(active) if active.key == "form" else self._block_uses(active)
        return uses | self._question_uses()

    def _own_uses(self) -> dict[str, KeyUse]:
        """What the terminal adds to a lab's moves."""
        uses: dict[str, KeyUse] = {}
        if box := self._first_box():
            uses[Key.EDIT] = KeyUse(partial(self._enter, box), t("playground.key.edit"))
        if text := self._text_for(file=True):
            uses[Key.OPEN] = KeyUse(
                lambda: OpenFile().ask(self, partial(self.act, text.name)),
                t("ui.key.open"),
                is_listed=not self.lab.on_page,
            )
        if model := self._missing_model:
            uses[Key.DOWNLOAD] = KeyUse(partial(self._offer, model), t("model.offer.key"))
        if self.can_stop:
            uses[Key.CANCEL] = KeyUse(self._stop, t("model.key.stop"))
        return uses

    def _action_uses(self) -> dict[str, KeyUse]:
        uses: dict[str, KeyUse] = {}
        keyed = [action for action in self.view.actions.values() if action.key]
        for action in keyed:
            label = t("bpe.key.pause") if action.repeats and self._repeating else action.label
            shown = "".join(key_name(a.key) for a in keyed if a.pair and a.pair == action.pair)
            make = partial(self._make, action)
            uses[action.key] = KeyUse(make, action.pair or label, shown, action.need > Need.EXTRA)
        if main := self.view.main:
            uses[Key.CONFIRM] = KeyUse(self.make_main, main.label)
        return uses

    def _form_uses(self, form: Placed) -> dict[str, KeyUse]:
        row = form.drawing.values[self.pointer(form)]
        uses: dict[str, KeyUse] = {Key.PICK: KeyUse(partial(begin, self, row))}
        if not self.view.main:
            uses[Key.CONFIRM] = KeyUse(partial(begin, self, row), t("ui.key.edit"))
        if not isinstance(row.asks, TextControl):
            label = t("ui.key.change")
            uses |= _sideways(
                lambda step: self.act(row.name, row.asks.step(row.value, step)), label
            )
        if isinstance(row.asks, TextControl | NumberControl):
            uses |= {digit: KeyUse(partial(begin, self, row, digit)) for digit in digits}
        return uses

    def _block_uses(self, active: Placed) -> dict[str, KeyUse]:
        drawing, block, at = active.drawing, active.drawing.block, self.pointer(active)

        def along(step: int) -> None:
            if 0 <= (place := at + step * (drawing.column_rows or 1)) < len(drawing.values):
                self._move_pointer(active, place)

        def open_row(step: int) -> None:
            if drawing.values[at]:
                self.act(block.opens, drawing.values[at])

        uses: dict[str, KeyUse] = {}
        if isinstance(block, Tabs):
            uses = _sideways(partial(self.turn_tabs, block), t("ui.key.change"))
        elif block.opens in self.view.actions:
            uses = _sideways(open_row, t("lab.key.open_row"))
        elif drawing.column_rows:
            uses = _sideways(along, t("lab.key.column"))
        elif drawing.is_across:
            uses = _sideways(
                along, t("ui.key.select" if isinstance(block, Chips) else "ui.key.change")
            )
        if (picked := self.view.actions.get(block.picks)) and not drawing.picks_as_it_moves:
            pick = partial(self._pick, active, at)
            uses[Key.CONFIRM] = KeyUse(
                pick, t("ui.key.edit") if picked.is_setting else picked.label
            )
            uses[Key.PICK] = KeyUse(pick)
        return uses

    def _question_uses(self) -> dict[str, KeyUse]:
        for placed in self.arranged.placed:
            if placed.drawing.block.is_question and (count := min(len(placed.drawing.values), 9)):
                label, shown = t("lab.key.pick"), f"1-{count}"
                return {
                    str(n + 1): KeyUse(partial(self._pick, placed, n), label, shown)
                    for n in range(count)
                }
        return {}

    def _arrows_label(self, active: Placed | None) -> str:
        """Empty if ↑ and ↓ have nowhere to go."""
        drawing = active.drawing if active else None
        if drawing and len(drawing.values) > 1 and not drawing.is_across:
            # In a question the digits are what chooses, and the footer lists each label once.
            return t("bpe.key.point" if drawing.block.is_question else "ui.key.choose")
        if any(stop is not active for stop in self._stops()):
            return t("ui.key.choose")
        return t("ui.key.scroll") if active and active.hidden_rows else ""

    def _move(self, step: int) -> None:
        active = self.active
        if active and active.drawing.values and not isinstance(active.drawing.block, Tabs):
            drawing, at = active.drawing, self.pointer(active)
            place: int | None = at + step
            if drawing.is_across:
                place = drawing.place_at(0, drawing.rows_of(at)[0] + step)
            if place is not None and 0 <= place < len(drawing.values):
                self._move_pointer(active, place)
                return
        if active and 0 <= self.top(active) + step <= active.hidden_rows:
            self.roll(active, step)
        else:
            self.go_to_stop(step, boxes=not self.examples)

    def _go(self, active: Placed, end: int) -> None:
        """To the first (0) or the last (-1) of the block."""
        if active.drawing.values:
            self._move_pointer(active, end % len(active.drawing.values))
        else:
            self.roll(active, active.hidden_rows if end else -active.hidden_rows)

    def _offer(self, model: str) -> None:
        from course.ui.model_offer import offer_model

        offer_model(self, self.redraw, model)

    def _stop(self) -> None:
        self._queued.clear()
        self._stop_repeating()
        self.become(self._last_shown if self.view.lab == self.lab else self.view.lab)

    def on_paste(self, event: events.Paste) -> None:
        if event.text and (text := self._text_for()) and isinstance(text.asks, TextControl):
            event.stop()
            if (pasted := taken_paste(self, event.text, text.asks.longest)) is not None:
                self.act(text.name, pasted)

    def show_detail(self, detail: Detail) -> None:
        self.app.push_screen(_DetailDialog(self, detail))

    # The mouse

    def on_click(self, event: events.Click) -> None:
        if not (placed := self.placed_at(event)):
            return
        x, y = event.get_content_offset_capture(self) - placed.region.offset
        if 0 <= (row := y - len(placed.drawing.head)) < placed.body_rows:
            place = placed.drawing.place_at(x, row + self.top(placed))
            if place is not None:
                self._point(placed, place)
                self._pick(placed, place)

    def on_mouse_scroll_down(self, event: events.MouseEvent) -> None:
        self._wheel(event, 1)

    def on_mouse_scroll_up(self, event: events.MouseEvent) -> None:
        self._wheel(event, -1)

    def _wheel(self, event: events.MouseEvent, rows: int) -> None:
        if placed := self.placed_at(event):
            self.roll(placed, rows)


def _sideways(move: Callable[[int], object], label: str) -> dict[str, KeyUse]:
    steps = {Key.RIGHT: 1, Key.LEFT: -1}
    return {key: KeyUse(partial(move, step), label, "←→") for key, step in steps.items()}


class _DetailView(BlockWidget):
    def __init__(self, widget: BlockWidget, detail: Detail) -> None:
        super().__init__(widget.lab, widget.chooser)
        self._detail = detail

    def redraw(self) -> None:
        self.show(View(self.lab, self._detail.blocks, {}))


class _DetailDialog(Dialog[None]):
    DEFAULT_CSS = "_DetailDialog > Vertical { width: 100; height: 90%; }"
    BINDINGS = [Binding("escape,enter", "cancel", "ui.key.close", priority=True)]

    def __init__(self, widget: BlockWidget, detail: Detail) -> None:
        super().__init__(detail.title)
        self._view = _DetailView(widget, detail)

    def compose_body(self) -> ComposeResult:
        yield self._view
