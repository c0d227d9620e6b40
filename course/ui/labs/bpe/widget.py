"""What the keys and the mouse do in the studio."""

import re

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding

from course.i18n import say, t
from course.keys import Key
from course.labs.bpe import BpeLab
from course.labs.bpe.run import CHOICES, Run
from course.text.files import surprises
from course.ui.dialogs import TextDialog
from course.ui.labs.asking import begin
from course.ui.labs.bpe.frame import Areas
from course.ui.labs.bpe.options import OptionsDialog
from course.ui.labs.bpe.pieces import view_top
from course.ui.labs.bpe.player import Player
from course.ui.labs.bpe.tape import Tape, tape_for
from course.ui.labs.bpe.tree import TreeDialog
from course.ui.text_limits import taken_paste
from course.ui.widgets.first_letter import FirstLetter
from course.ui.widgets.keybar import key_name

_SPEEDS = (0.5, 1.0, 2.0, 4.0, 8.0, 16.0)
# The actions that a lesson's `adjust` can lock, with the field that each one changes.
_FIELDS = {"mode": "mode", "edit": "text", "predict": "predict"}
_FIELDS |= {"next_example": "corpus", "samples": "corpus"}
_LESSER_KEYS = (Key.NEXT_EXAMPLE, Key.NEXT_FIELD, Key.TOKENIZER, Key.INSPECT)


class BpeWidget(Player):
    BINDINGS = [
        Binding("1", "guess(0)", "bpe.key.guess", key_display=f"1-{CHOICES}"),
        *(Binding(str(n + 1), f"guess({n})", show=False) for n in range(1, CHOICES)),
        Binding("down", "point(1)", "bpe.key.point", key_display="↑↓"),
        Binding("up", "point(-1)", show=False),
        Binding("enter,space", "confirm", "bpe.key.confirm", show=False),
        Binding("enter", "merge", "bpe.key.merge"),
        Binding("enter", "onward", show=False),
        Binding("enter", "retry", "bpe.key.retry"),
        Binding("escape", "cancel", "ui.key.cancel"),
        Binding("right", "reveal", "bpe.key.reveal"),
        Binding("right", "forward", "bpe.key.forward"),
        Binding("left", "backward", "bpe.key.backward"),
        Binding(Key.ANIMATE, "play", "bpe.key.play"),
        Binding(Key.ANIMATE, "pause", "bpe.key.pause"),
        Binding(Key.PRACTISE, "predict(True)", "bpe.key.predict"),
        Binding(Key.PRACTISE, "predict(False)", "bpe.key.watch"),
        Binding(Key.VIEW, "mode('encode')", "bpe.key.encode"),
        Binding(Key.VIEW, "mode('train')", "bpe.key.train"),
        Binding(Key.EDIT, "edit", "bpe.key.edit"),
        Binding(Key.NEXT_EXAMPLE, "next_example", "playground.key.example"),
        Binding("tab", "options", "bpe.key.options"),
        Binding(Key.TOKENIZER, "tokenizer", "bpe.key.tokenizer"),
        Binding(Key.TOKENIZER, "use", "bpe.key.use"),
        Binding(Key.INSPECT, "made", "bpe.key.tree"),
        Binding("down", "rows(1)", "bpe.key.scroll", key_display="↑↓", show=False),
        Binding("up", "rows(-1)", show=False),
        Binding("plus", "speed(1)", "bpe.key.faster", show=False),
        Binding("minus", "speed(-1)", "bpe.key.slower", show=False),
        Binding("home", "go(-3)", "bpe.key.start", show=False),
        Binding("end", "end", "bpe.key.end", show=False),
        Binding(Key.JUMP, "jump", "bpe.key.jump", show=False),
    ]

    _is_scrubbing = False

    def compose(self) -> ComposeResult:
        if "text" in self.lab.adjust:  # The page asks for a text, and the studio has no box.
            yield FirstLetter(self.action_edit)

    def focus_first(self) -> None:
        self.screen.set_focus(next(iter(self.query(FirstLetter)), self), scroll_visible=False)

    def key_label(self, binding: Binding) -> tuple[str, str, bool] | None:
        """A page's own keys take much of the footer, so only `?` lists the lesser ones there."""
        if self.lab.on_page and binding.key in _LESSER_KEYS:
            return key_name(binding.key), t(binding.description), False
        return None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        lab, run, offered = self.lab, self.run, self.view.actions
        if action in _FIELDS:
            is_change = not parameters or parameters[0] != getattr(lab, _FIELDS[action])
            return is_change and _FIELDS[action] in offered
        always = {
            "cancel": bool(self.job),
            "retry": not (run or self.job),
            "options": bool(self.view.rows),
            "tokenizer": "tokenizer" in offered,
        }
        if action in always:
            return always[action]
        if not run or not run.trace.data:
            return False
        is_asking = lab.is_asking(run)
        return {
            "guess": is_asking,
            "point": is_asking,
            "confirm": is_asking,
            "reveal": is_asking,
            "merge": lab.predict and not is_asking and lab.position(run) < run.total,
            "onward": lab.position(run) < run.total,
            "play": not (lab.predict or self.playing),
            "pause": self.playing,
            "use": "use" in offered,
            "made": lab.position(run) >= 0,
        }.get(action, True)

    @property
    def _run(self) -> Run:
        assert self.run, "check_action lets no step be taken without one"
        return self.run

    def action_forward(self) -> None:
        self.play(False)
        self.step("forward")

    action_reveal = action_merge = action_onward = action_forward

    def action_backward(self) -> None:
        self.play(False)
        self.step("back")

    def action_go(self, position: int) -> None:
        self.play(False)
        self.step("jump", position, animate=False)

    def action_end(self) -> None:
        self.action_go(self._run.total)

    def action_jump(self) -> None:
        begin(self, self.view.actions["jump"])

    def action_play(self) -> None:
        if self.lab.position(self._run) == self._run.total:
            self.action_go(0)
        self.play(True)

    def action_pause(self) -> None:
        self.play(False)

    def action_speed(self, direction: int) -> None:
        self.speed = _SPEEDS[max(0, min(_SPEEDS.index(self.speed) + direction, len(_SPEEDS) - 1))]
        self.repaint()

    def action_guess(self, index: int) -> None:
        if index < len(self._run.choices(self.lab.step)):
            self.step("guess", index)

    def action_point(self, direction: int) -> None:
        first = 0 if direction > 0 else -1
        index = first if self.choice is None else self.choice + direction
        self._point(index % len(self._run.choices(self.lab.step)))

    def _point(self, index: int) -> None:
        if index != self.choice:
            self.choice, self.motion = index, None
            self.repaint()

    def action_confirm(self) -> None:
        if self.choice is None:
            self._point(0)
        else:
            self.action_guess(self.choice)

    def _tape(self) -> Tape:
        area = Areas.of(self.size).text
        return tape_for(self._run, area.width, area.height)

    def action_rows(self, rows: int) -> None:
        tape = self._tape()
        self.action_view(tape.scrolled(view_top(self.scene(self._run), tape), rows))

    def action_view(self, top: int) -> None:
        self.top = top
        self.repaint()

    def action_tree(self, at: int) -> None:
        self.app.push_screen(TreeDialog(self._run, max(self.lab.position(self._run), 0), at))

    def action_made(self, step: int = 0) -> None:
        """The tree of the token that `step` made, or of the newest one."""
        run = self._run
        step = step or self.lab.position(run)
        self.app.push_screen(TreeDialog(run, step, run.trace.first_seams[step - 1] if step else 0))

    def action_retry(self) -> None:
        self.redraw()

    def action_predict(self, predict: bool) -> None:
        self.act("predict", predict)

    def action_mode(self, mode: str) -> None:
        self.act("mode", mode)

    def action_edit(self, typed: str = "") -> None:
        dialog = TextDialog(t("bpe.edit"), self.lab.source, typed=typed)
        self.app.push_screen(dialog, self._take_text)

    def _take_text(self, text: str | None) -> None:
        if text is not None and text != self.lab.source:
            for message in surprises(text):
                self.notify(say(message), markup=False)
            self.act("text", text)
            self.focus()

    def on_paste(self, event: events.Paste) -> None:
        if "text" in self.view.actions and event.text:
            event.stop()
            self._take_text(taken_paste(self, event.text))

    def action_samples(self) -> None:
        begin(self, self.view.actions["corpus"])

    def action_next_example(self) -> None:
        examples = self.view.actions["corpus"]
        assert examples.asks
        self.act("corpus", name := examples.asks.step(examples.value, 1))
        self.app.clear_notifications()
        self.notify(examples.asks.show(name), markup=False, timeout=2)

    def action_options(self) -> None:
        def adopt(lab: BpeLab | None) -> None:
            if lab and lab != self.lab:
                self.become(lab)

        self.app.push_screen(OptionsDialog(self.lab, self.chooser), adopt)

    def action_tokenizer(self) -> None:
        begin(self, self.view.actions["tokenizer"])

    def action_use(self) -> None:
        self.act("use")

    async def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        if offset is not None and (action := self.painted()[0].action_at(*offset)):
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
        elif not self.motion and (over := re.fullmatch(r"guess\((\d)\)", canvas.action_at(x, y))):
            self._point(int(over[1]))

    def on_mouse_up(self) -> None:
        if self._is_scrubbing:
            self._is_scrubbing = False
            self.release_mouse()

    def on_mouse_scroll_down(self, event: events.MouseEvent) -> None:
        self._wheel(event, 1)

    def on_mouse_scroll_up(self, event: events.MouseEvent) -> None:
        self._wheel(event, -1)

    def _wheel(self, event: events.MouseEvent, rows: int) -> None:
        if self.check_action("rows", ()) and not self._tape().is_whole:
            event.stop()
            self.action_rows(rows)
