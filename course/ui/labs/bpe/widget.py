"""What the keys and the mouse do in the studio."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from textual import events

from course.i18n import say, t
from course.keys import Key
from course.labs.bpe.run import Run
from course.labs.bpe.state import STAGES
from course.text.files import surprises
from course.ui.dialogs import TextDialog
from course.ui.labs.asking import begin
from course.ui.labs.base import KeyUse, up_and_down
from course.ui.labs.bpe.frame import Areas
from course.ui.labs.bpe.options import OptionsDialog
from course.ui.labs.bpe.pieces import view_top
from course.ui.labs.bpe.player import Player
from course.ui.labs.bpe.tape import Tape, tape_for
from course.ui.labs.bpe.tree import TreeDialog
from course.ui.widgets.textbox import taken_paste

_SPEEDS = (0.5, 1.0, 2.0, 4.0, 8.0, 16.0)
# A page's own keys take much of the footer, so only `?` lists these there.
_LESSER_KEYS = (Key.NEXT_EXAMPLE, Key.NEXT_FIELD, Key.TOKENIZER, Key.INSPECT)


def _use(name: str, do: Callable[[], object], *, is_listed: bool = True) -> KeyUse:
    return KeyUse(do, t(f"bpe.key.{name}"), is_listed=is_listed)


class BpeWidget(Player):
    _is_scrubbing = False

    def focus_first(self) -> None:
        super().focus_first()
        if "text" in self.lab.adjust:
            self.await_text(self._edit)

    def key_uses(self) -> dict[str, KeyUse]:
        lab, offered = self.lab, self.view.actions
        uses: dict[str, KeyUse] = {}
        for name, label in (
            ("mode", "encode" if lab.mode == "train" else "train"),
            ("predict", "watch" if lab.predict else "predict"),
            ("tokenizer", "tokenizer"),
            ("use", "use"),
        ):
            if action := offered.get(name):
                uses[action.key] = _use(label, partial(begin, self, action))
        if "text" in offered:
            uses[Key.EDIT] = _use("edit", self._edit)
        if "corpus" in offered:
            uses[Key.NEXT_EXAMPLE] = KeyUse(self._next_example, t("playground.key.example"))
        if self.view.rows:
            uses[Key.NEXT_FIELD] = _use("options", self._options)
        if self.job:
            uses[Key.CANCEL] = KeyUse(self.cancel, t("ui.key.cancel"))
        elif not self.run:
            uses[Key.CONFIRM] = _use("retry", self.redraw)
        elif self.run.trace.data:
            uses |= self._stepping(self.run)
        for key in uses.keys() & _LESSER_KEYS if lab.on_page else ():
            uses[key] = replace(uses[key], is_listed=False)
        return uses

    def _stepping(self, run: Run) -> dict[str, KeyUse]:
        lab, position = self.lab, self.lab.position(run)
        forward, jump = partial(self._step_once, "forward"), self.view.actions["jump"]
        uses: dict[str, KeyUse] = {
            Key.RIGHT: _use("reveal" if lab.is_asking(run) else "forward", forward),
            Key.LEFT: _use("backward", partial(self._step_once, "back")),
            Key.MORE: _use("faster", partial(self._speed, 1), is_listed=False),
            Key.LESS: _use("slower", partial(self._speed, -1), is_listed=False),
            Key.FIRST: _use("start", partial(self.action_go, -len(STAGES)), is_listed=False),
            Key.LAST: _use("end", partial(self.action_go, run.total), is_listed=False),
            Key.JUMP: _use("jump", partial(begin, self, jump), is_listed=False),
            **up_and_down(self._scroll, t("bpe.key.scroll"), is_listed=False),
        }
        if self.playing:
            uses[Key.ANIMATE] = _use("pause", partial(self.play, False))
        elif not lab.predict:
            uses[Key.ANIMATE] = _use("play", self._play)
        if position >= 0:
            uses[Key.INSPECT] = _use("tree", partial(self.action_made, position))
        if lab.is_asking(run):
            count = len(run.choices(position))
            for n in range(count):
                guess = partial(self.step, "guess", n)
                uses[str(n + 1)] = KeyUse(guess, t("bpe.key.guess"), f"1-{count}")
            uses |= up_and_down(self._point_along, t("bpe.key.point"))
            uses[Key.CONFIRM] = uses[Key.PICK] = _use("confirm", self._confirm, is_listed=False)
        elif position < run.total:
            uses[Key.CONFIRM] = _use("merge", forward) if lab.predict else KeyUse(forward)
        return uses

    @property
    def _run(self) -> Run:
        assert self.run, "no step is on offer without one"
        return self.run

    def _step_once(self, name: str) -> None:
        self.play(False)
        self.step(name)

    def action_go(self, position: int) -> None:
        self.play(False)
        self.step("jump", position, animate=False)

    def _play(self) -> None:
        if self.lab.position(self._run) == self._run.total:
            self.action_go(0)
        self.play(True)

    def _speed(self, direction: int) -> None:
        self.speed = _SPEEDS[max(0, min(_SPEEDS.index(self.speed) + direction, len(_SPEEDS) - 1))]
        self.repaint()

    def _point_along(self, direction: int) -> None:
        first = 0 if direction > 0 else -1
        index = first if self.choice is None else self.choice + direction
        self._point(index % len(self._run.choices(self.lab.step)))

    def _point(self, index: int) -> None:
        if index != self.choice:
            self.choice, self.motion = index, None
            self.repaint()

    def _confirm(self) -> None:
        if self.choice is None:
            self._point(0)
        else:
            self.step("guess", self.choice)

    def _tape(self) -> Tape:
        area = Areas.of(self.size).text
        return tape_for(self._run, area.width, area.height)

    def _scroll(self, rows: int) -> None:
        tape = self._tape()
        self.action_view(tape.scrolled(view_top(self.scene(self._run), tape), rows))

    def action_view(self, top: int) -> None:
        self.top = top
        self.repaint()

    def action_tree(self, at: int) -> None:
        self.app.push_screen(TreeDialog(self._run, max(self.lab.position(self._run), 0), at))

    def action_made(self, step: int) -> None:
        """The tree of the token that `step` made."""
        at = self._run.trace.first_seams[step - 1] if step else 0
        self.app.push_screen(TreeDialog(self._run, step, at))

    def _edit(self, typed: str = "") -> None:
        TextDialog(t("bpe.edit"), self.lab.source, typed=typed).ask(self, self._take_text)

    def _take_text(self, text: str | None) -> None:
        if text is not None and text != self.lab.source:
            for message in surprises(text):
                self.notify(say(message), markup=False)
            self.act("text", text)

    def on_paste(self, event: events.Paste) -> None:
        if "text" in self.view.actions and event.text:
            event.stop()
            self._take_text(taken_paste(self, event.text))

    def action_samples(self) -> None:
        begin(self, self.view.actions["corpus"])

    def _next_example(self) -> None:
        examples = self.view.actions["corpus"]
        assert examples.asks
        self.act("corpus", name := examples.asks.step(examples.value, 1))
        self.app.clear_notifications()
        self.notify(examples.asks.show(name), markup=False, timeout=2)

    def _options(self) -> None:
        dialog = OptionsDialog(self.lab, self.chooser)
        dialog.ask(self, lambda lab: None if lab == self.lab else self.become(lab))

    async def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        if offset is not None and (action := self.painted()[0].action_at(*offset)):
            self.action_leave()  # While a text is awaited, the keys that clicks stand for are off.
            await self.run_action(action)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if self.run and self.painted()[0].track.contains(*event.get_content_offset_capture(self)):
            self._is_scrubbing = True
            self.capture_mouse()
            self.on_mouse_move(event)

    def on_mouse_move(self, event: events.MouseEvent) -> None:
        canvas, (x, y) = self.painted()[0], event.get_content_offset_capture(self)
        if self._is_scrubbing and self.run:
            share = max(x - canvas.track.x, 0) / (canvas.track.width - 1)
            self.action_go(round(share * self.run.total))
        elif not self.motion and (over := re.fullmatch(r"press\('(\d)'\)", canvas.action_at(x, y))):
            self._point(int(over[1]) - 1)

    def on_mouse_up(self) -> None:
        if self._is_scrubbing:
            self._is_scrubbing = False
            self.release_mouse()

    def on_mouse_scroll_down(self, event: events.MouseEvent) -> None:
        self._wheel(event, 1)

    def on_mouse_scroll_up(self, event: events.MouseEvent) -> None:
        self._wheel(event, -1)

    def _wheel(self, event: events.MouseEvent, rows: int) -> None:
        if self.run and self.run.trace.data and not self._tape().is_whole:
            event.stop()
            self._scroll(rows)
