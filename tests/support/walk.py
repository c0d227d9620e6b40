"""A seeded random walk of keys, clicks, pastes and resizes. For a long one:

python -m tests.support.walk ACTIONS SEED
"""

import asyncio
import contextlib
import os
import random
import sys
import tempfile
from collections import Counter

from textual import events

from course.content.lab import LAB_KINDS
from course.study.destination import Destination
from course.text.display import visible
from course.ui.app import CourseApp
from course.ui.screens.home import TOOLS
from tests.support.courses import study_of
from tests.support.pilots import SMALL, screen_text

KEYS = [
    *"abcdefghijklmnoprstuvwxyz1234512340+-?:[ñ",
    *("enter", "space", "down", "right") * 4,
    *("up", "left", "tab", "escape", "pagedown") * 2,
    *("pageup", "home", "end", "backspace", "shift+tab", "ctrl+o", "ctrl+p", "ctrl+a", "ctrl+z"),
]
PASTES = [
    *("", " ", "[/INST] [b]x", "fin <|endoftext|>", "a\x1b]0;title\x07\x00\x9b", "\ud800"),
    *("🦙👨‍👩‍👧❤️", "שלום \u202e", "お誕生日", "cancio\u0301n", "a\r\nb\rc\t", "x" * 3_000),
    *("que quiere queso " * 200, "-1", "1.250", "1e999", "9" * 30, "0", "128k"),
]
SIZES = [SMALL, SMALL, SMALL, (160, 48), (100, 30), (60, 16), (20, 6), (2, 2)]
# Long enough to get deep into a screen, and short enough to meet them all.
STAY = 40


def destinations(course):
    return [
        *(Destination("lab", kind) for kind in LAB_KINDS),
        *(Destination(tool) for tool in TOOLS),
        *(Destination("quiz", name) for name in course.quiz_ids[::3]),
        *(
            Destination("lesson", name, random.Random(name + turn).choice(pages).id)
            for name in course.lesson_ids
            for turn in "ab"
            if (pages := course.lesson(name).pages)
        ),
    ]


class _WalkedApp(CourseApp):
    async def action_quit(self):
        """The walk goes on."""


async def walk(actions, seed, stay=STAY):
    """Returns how many actions each screen got. A crash is raised."""
    chance, study, seen = random.Random(seed), study_of(), Counter()
    places = destinations(study.course)
    chance.shuffle(places)
    app = _WalkedApp(study)
    async with app.run_test(size=SMALL, notifications=True) as pilot:
        for number in range(actions):
            if number % stay == stay - 1:
                while len(app.screen_stack) > 1:
                    await app.pop_screen()
                app.go(places[number // stay % len(places)])
            seen[type(app.screen).__name__] += 1
            await _act(pilot, chance)
            if not app.is_running or app.return_code is not None:
                break
            shown = screen_text(app).replace("\n", "")
            assert visible(shown) == shown, f"action {number}: {shown!r}"
    study.store.close()
    return seen


async def _act(pilot, chance):
    app, roll = pilot.app, chance.random()
    if roll < 0.70:
        await pilot.press(chance.choice(KEYS))
    elif roll < 0.77:
        # Typed ahead, faster than the screen can follow.
        for key in chance.choices(["enter", "escape", "pagedown", "1", "s", "l", "space"], k=4):
            app.simulate_key(key)
    elif roll < 0.90:
        await pilot.click(
            offset=(chance.randrange(app.size.width), chance.randrange(app.size.height))
        )
    elif roll < 0.97:
        app.post_message(events.Paste(chance.choice(PASTES)))
    else:
        await pilot.resize_terminal(*chance.choice(SIZES))
    await pilot.pause(0)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        os.environ.setdefault("TOKENTUTOR_HOME", folder)
        os.environ["TOKENTUTOR_OFFLINE"] = "1"
        print(dict(asyncio.run(walk(int(sys.argv[1]), int(sys.argv[2])))))
