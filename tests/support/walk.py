"""A seeded random walk of keys, clicks, pastes and resizes. For a long one:

python -m tests.support.walk ACTIONS SEED [--vocabularies] [--editing]

With --editing it walks a small course whose files are broken and mended meanwhile.
"""

import asyncio
import faulthandler
import gc
import random
import shutil
import sys
import tempfile
import time
from collections import Counter, deque
from pathlib import Path

from textual import events
from textual.geometry import Size
from textual.keys import key_to_character
from textual.widgets import Input

from course.labs.bpe import BpeLab
from course.study.presentation import Presentation
from course.study.slide_deck import slides_for
from course.text.display import visible
from course.ui import jobs
from course.ui.app import CourseApp
from course.ui.reloading import POLL_SECONDS
from course.ui.screens.projector import ProjectorScreen
from course.ui.screens.quiz import QuizScreen
from course.ui.widgets.answers import AnswerWidget
from tests.support.courses import study_of, write_course, wrong_response
from tests.support.fence import fenced
from tests.support.folders import write_files
from tests.support.learner import keys_for
from tests.support.pilots import SMALL, busy_nodes, screen_text
from tests.support.vocabularies import VOCABULARIES
from tests.support.walk_choices import (
    END_ROUND,
    FILES,
    KEYS,
    LINES,
    MISS,
    PASTES,
    PROJECTOR,
    SIZES,
    starts,
)

# Long enough to get deep into a screen, and short enough to meet them all.
STAY = 40
MOST_EXTRA = 1500
# In seconds. Far more than any action takes on the busiest machine.
PATIENCE = 60


class _WalkedApp(CourseApp):
    async def action_quit(self):
        """The walk goes on."""


class Walker:
    """Sends what a terminal would, and does not wait for the paint as a pilot does."""

    def __init__(self, app, chance):
        self.app, self.chance = app, chance
        self.seen = Counter()
        self.trail = deque(maxlen=25)
        course = app.study.course
        files = [] if course.is_bundled else sorted(course.folder.rglob("*.yaml"))
        self.sources = {path: path.read_bytes() for path in files}

    def note(self, *actions):
        screen = type(self.app.screen).__name__
        self.seen[screen] += len(actions)
        self.trail.append((screen, *actions))

    def press(self, *keys):
        self.note(*keys)
        for key in keys:
            self.app.post_message(events.Key(key, key_to_character(key)))

    def paste(self, text):
        self.note(f"paste {text[:30]!r}")
        self.app.post_message(events.Paste(text))

    def mouse(self, *kinds):
        """Each event lands near the first, so that a press and a release may be a drag."""
        size, slip = self.app.size, self.chance.choice([0, 0, 0, 5])
        x, y = self.chance.randrange(size.width), self.chance.randrange(size.height)
        self.note((x, y, slip, *(kind.__name__ for kind in kinds)))
        for kind in kinds:
            self.app.post_message(kind(None, x, y, 0, 0, 1, False, False, False, x, y))
            x = max(x - slip, 0)

    def click(self):
        self.mouse(events.MouseDown, events.MouseMove, events.MouseUp)

    def wheel(self):
        self.mouse(self.chance.choice([events.MouseScrollDown, events.MouseScrollUp]))

    def resize(self):
        size = Size(*self.chance.choice(SIZES))
        self.note(size)
        self.app._driver._size = size
        self.app.post_message(events.Resize(size, size))

    def any_key(self):
        self.press(self.chance.choice(KEYS))

    def offered_key(self):
        """One that the screen itself describes, which is how its dialogs are reached."""
        bindings = self.app.screen.active_bindings
        keys = [
            key
            for key, active in bindings.items()
            if active.node is not self.app and "key." in active.binding.description
        ]
        self.press(self.chance.choice([key for key in keys if key != "escape"] or KEYS))

    def any_paste(self):
        self.paste(self.chance.choice(PASTES))

    def type_ahead(self):
        hasty = ["enter", "escape", "pagedown", "1", "s", "l", "l", "space", "question_mark"]
        for _ in range(4):
            self.chance.choice(
                [self.offered_key, self.click, *[lambda: self.press(self.chance.choice(hasty))] * 3]
            )()

    def end_round(self):
        self.trail.append(END_ROUND)
        if isinstance(self.app.screen, QuizScreen):
            self.app.screen.sitting.time_up()
            self.app.screen.settle()

    def leave(self):
        """A dialog takes most keys as text, and would soak up the walk."""
        self.press("escape" if self.app.screen.is_modal else "tab")

    def make_sense(self):
        """Does what the screen is waiting for, which chance alone would seldom do."""
        screen, chance = self.app.screen, self.chance
        if isinstance(screen, QuizScreen) and chance.random() < 0.4:
            self.end_round()
        elif answers := screen.query(AnswerWidget):
            drawn = answers.first().drawn
            self.press(
                *keys_for(drawn, chance.choice([drawn.right_response, wrong_response(drawn)]))
            )
        elif isinstance(screen.focused, Input):
            self.press("end", "ctrl+u")
            self.paste(chance.choice(LINES))
            self.press("enter")
        else:
            self.press(*["down"] * chance.randrange(4), "enter")

    async def interrupt(self):
        """A download ends, at any moment of what a key has set off."""
        self.press(self.chance.choice(["l", "s", "pagedown", "escape", "enter"]))
        for _ in range(self.chance.randrange(60)):
            await asyncio.sleep(0)
        self.trail.append("a vocabulary lands")
        self.app.call_later(self.app.vocabulary_landed, self.app.installed.best_name())

    async def pause(self):
        """Lets timers fire: an animation, a clock, the page that is prepared ahead."""
        self.trail.append("pause")
        await asyncio.sleep(self.chance.choice([0.02, 0.05, 0.1, 0.2, 0.42]))

    async def edit(self):
        """Saves the course as it was, or with one file cut short, while keys are on their way."""
        cut = self.chance.choice([*self.sources, None, None])
        for path, source in self.sources.items():
            lines = source.splitlines(keepends=True)
            end = self.chance.randrange(len(lines)) if path == cut else None
            path.write_bytes(b"".join(lines[:end]))
            self.trail.extend([f"cut {path} at {end}"] if path == cut else [])
        self.type_ahead()
        await asyncio.sleep(2.5 * POLL_SECONDS)

    async def act(self):
        if self.app.return_code is not None:
            return
        weights = {self.any_key: 32, self.offered_key: 28, self.make_sense: 10, self.click: 12}
        weights |= {self.type_ahead: 6, self.any_paste: 6, self.resize: 3, self.wheel: 2}
        weights |= {self.interrupt: 2, self.pause: 2}
        weights[self.leave] = 22 if self.app.screen.is_modal else 2
        weights[self.edit] = 5 if self.sources else 0
        if waiting := self.chance.choices(list(weights), list(weights.values()))[0]():
            await waiting
        await self.rest(for_jobs=self.chance.random() < 0.7)
        shown = screen_text(self.app).replace("\n", "")
        assert visible(shown) == shown, f"a control character is on show: {shown!r}"

    async def visit(self, place, keys):
        app = self.app
        self.trail.append(place)
        while len(app.screen_stack) > 1 and app.return_code is None:
            app.call_later(app.pop_screen)
            await self.rest()
        if place == PROJECTOR:
            slides = slides_for(app.study.course, [], self.chance.randrange(1_000), pages=True)
            self.chance.shuffle(slides)
            shown = (Presentation(slides), BpeLab.sample())
            app.call_later(lambda: app.push_screen(ProjectorScreen(*shown)))
        else:
            app.call_later(app.go, place)
        await self.rest(for_jobs=bool(keys))
        for key in keys.split():
            if key == END_ROUND:
                self.end_round()
            elif key == MISS:
                for answer in app.screen.query(AnswerWidget):
                    self.press(*keys_for(answer.drawn, wrong_response(answer.drawn)))
            elif key.startswith("="):
                self.paste(key[1:])
            else:
                self.press(key)
            await self.rest(for_jobs=True)

    async def rest(self, *, for_jobs=False):
        """Waits until every message is handled. Whatever never gets there has hung."""
        app, end = self.app, time.monotonic() + PATIENCE
        # The only way out of a handler that never gives the event loop a turn.
        faulthandler.dump_traceback_later(2 * PATIENCE, exit=True, file=sys.__stderr__)
        while app.return_code is None:
            await asyncio.sleep(0.002)
            busy = [*busy_nodes(app), *app.type_ahead.held, *(jobs.running if for_jobs else ())]
            if not busy and not app._batch_count:
                return
            assert time.monotonic() < end, f"hung: {busy}"


async def walk(
    folder, actions, seed, *, stay=STAY, meet=frozenset(), vocabularies=False, editing=False
):
    """Returns how many keys, clicks, pastes and resizes each screen got. A fault is raised.

    Timers can change its course, so it takes more `actions` if it has screens still to `meet`.
    """

    def is_done():
        taken = walker.seen.total()
        return taken >= (actions if walker.seen.keys() >= meet else actions + MOST_EXTRA)

    write_files(folder, FILES)
    if vocabularies:
        shutil.copytree(VOCABULARIES, folder / "home" / "vocab")
    with fenced(folder):
        chance, study = (
            random.Random(seed),
            study_of(write_course(folder / "small") if editing else None),
        )
        places, app = starts(study.course, random.Random(seed)), _WalkedApp(study)
        walker = Walker(app, chance)
        try:
            async with app.run_test(size=SMALL, notifications=True):
                while not is_done() and app.return_code is None:
                    await walker.visit(*next(places))
                    for _ in range(stay):
                        await walker.act()
        except Exception as error:
            error.add_note(f"Seed {seed}, action {walker.seen.total()}: {list(walker.trail)}")
            raise
        finally:
            faulthandler.cancel_dump_traceback_later()
            study.store.close()
    return walker.seen


if __name__ == "__main__":
    gc.set_threshold(50_000)
    with tempfile.TemporaryDirectory() as scratch:
        options = {flag.removeprefix("--"): True for flag in sys.argv[3:]}
        run = walk(Path(scratch), int(sys.argv[1]), int(sys.argv[2]), **options)
        print(dict(asyncio.run(run).most_common()))
