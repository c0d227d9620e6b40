"""The studio's engine: it works out the steps, keeps time, and paints. The keys are elsewhere."""

from dataclasses import replace
from time import monotonic

from textual.geometry import Size
from textual.strip import Strip

from course.errors import UserError
from course.i18n import say, t
from course.keys import Key
from course.labs.actions import View
from course.labs.blocks import Custom
from course.labs.bpe import BpeLab
from course.labs.bpe.report import setting
from course.labs.bpe.run import Run
from course.tokens.selection import TokenizerChooser
from course.ui.labs.base import LabWidget
from course.ui.labs.bpe.canvas import Canvas
from course.ui.labs.bpe.frame import paint, paint_notice, text_hints
from course.ui.labs.bpe.ink import Ink
from course.ui.labs.bpe.scene import Motion, Scene

_FRAMES_A_SECOND = 30
# How long playing rests on each step, in seconds, for its explanation to be read.
_DWELL = 1.2


class Player(LabWidget[BpeLab]):
    def __init__(self, lab: BpeLab, chooser: TokenizerChooser) -> None:
        super().__init__(lab, chooser)
        # None while the steps are being worked out, or if they cannot be.
        self.run: Run | None = None
        self.view = lab.waiting_view(chooser)
        self.motion: Motion | None = None
        self.choice: int | None = None
        self.top: int | None = None
        self.playing = False
        self.speed = 1.0
        self._last_good: BpeLab | None = None
        self._problem = ""
        self._share_done = 0.0
        self._rested = 0.0
        self._ticked = 0.0
        self._painted: tuple[tuple[Size, str], Canvas, list[Strip]] | None = None

    def on_mount(self) -> None:
        self._clock = self.set_interval(1 / _FRAMES_A_SECOND, self._tick, pause=True)

    def redraw(self) -> None:
        self.motion = self.choice = self.top = None
        super().redraw()

    def become(self, lab: BpeLab) -> None:
        self.playing = False
        super().become(lab)

    def show(self, view: View) -> None:
        self.view, self._share_done = view, 0
        self.run = next((block.data for block in view.blocks if isinstance(block, Custom)), None)
        self._problem = say(view.problem) if view.problem else ""
        if self.run:
            self._last_good = self.lab
        self.draw()

    def show_progress(self, done: int, total: int) -> None:
        self._share_done = done / max(total, 1)
        self.repaint()

    def complain(self, error: UserError) -> None:
        self.notify(say(error), severity="warning", markup=False)

    def cancel(self) -> None:
        """Stops the work, and goes back to what was on screen before it."""
        self.stop_work()
        self._problem = t("bpe.work.cancelled")
        if self._last_good and self._last_good != self.lab:
            self.lab = self._last_good
            self.redraw()
        else:
            self.draw()

    def draw(self) -> None:
        self.repaint()
        self.update_keys()

    def step(self, name: str, value: int | None = None, *, animate: bool = True) -> None:
        """Moves along the timeline. The state changes at once; the motion only catches up."""
        lab = self.lab.act(name, self.chooser, value)
        assert isinstance(lab, BpeLab)
        before, self.lab = self.lab, lab
        if lab == before or not self.run:
            return
        self.motion = self.choice = self.top = None
        if animate and self.app.animation_level != "none":
            self.motion = Motion.between(before, lab, self.run)
        self._rested = 0
        self._start_clock()
        super().redraw()

    def play(self, playing: bool) -> None:
        self.playing, self._rested = playing, _DWELL
        self._start_clock()
        self.draw()

    def _start_clock(self) -> None:
        self._ticked = monotonic()
        self._clock.resume()

    def _tick(self) -> None:
        before, self._ticked = self._ticked, monotonic()
        self.advance(self._ticked - before)

    def advance(self, seconds: float) -> None:
        """Lets time pass, for the motion and for playing."""
        seconds *= self.speed
        if self.motion:
            motion = replace(self.motion, seconds=self.motion.seconds + seconds)
            self.motion = None if motion.now()[0] == "rest" else motion
            self.repaint()
        elif not (self.playing and self.run):
            self._clock.pause()
        elif self.lab.position(self.run) == self.run.total or not self.screen.is_active:
            self.play(False)
        elif self._rested < _DWELL:
            self._rested += seconds
        else:
            self.step("forward")

    def scene(self, run: Run) -> Scene:
        named = setting(self.lab, run, self.chooser) if self.lab.has_stages else ""
        moving = self.motion, self.choice, self.top, self.playing, self.speed
        return Scene(self.lab, run, Ink.of(self.app), named, *moving)

    def repaint(self) -> None:
        self._painted = None
        self.refresh()

    def painted(self) -> tuple[Canvas, list[Strip]]:
        look = (self.size, self.app.theme)
        if not self._painted or self._painted[0] != look:
            canvas = self._paint()
            self._painted = look, canvas, canvas.strips()
        return self._painted[1:]

    def _paint(self) -> Canvas:
        if self.run:
            return paint(self.scene(self.run), self.size)
        lab, ink = self.lab, Ink.of(self.app)
        if self.job:
            hints = [(Key.CANCEL, t("ui.key.cancel"))]
            return paint_notice(lab, ink, self.size, self.view.waiting, hints, self._share_done)
        hints = [(Key.CONFIRM, t("bpe.key.retry")), *text_hints(lab)]
        if lab.mode == "encode" and lab.allows("tokenizer"):
            # Where one cannot be replayed, another try or another text would not help.
            hints = [(Key.TOKENIZER, t("bpe.hint.tokenizer")), *hints[:2]]
        return paint_notice(lab, ink, self.size, self._problem, hints)

    def render_line(self, y: int) -> Strip:
        strips = self.painted()[1]
        return strips[y] if y < len(strips) else Strip.blank(self.size.width)
