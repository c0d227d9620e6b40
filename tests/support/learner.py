"""A learner at the keyboard, for pilot tests."""

from contextlib import asynccontextmanager

from course.ui.app import CourseApp
from course.ui.widgets.answers import AnswerWidget
from tests.support.courses import study_of, wrong_response
from tests.support.pilots import SMALL, screen_words, settle


class Learner:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def screen(self):
        return self.app.screen

    @property
    def on(self):
        return type(self.screen).__name__

    @property
    def sees(self):
        return screen_words(self.app)

    async def press(self, *keys):
        for key in keys:
            await self.pilot.press(key)
        await settle(self.pilot)

    def on_show(self, selector):
        """Not what a lesson keeps out of sight: the pages behind, and the next one."""
        return [w for w in self.screen.query(selector) if w.region.overlaps(self.screen.region)]

    async def answer(self, *, right=True):
        """Answers the question on show with the keys that a person would press."""
        drawn = self.on_show(AnswerWidget)[0].drawn
        response = drawn.right_response if right else wrong_response(drawn)
        await self.press(*keys_for(drawn, response))


def keys_for(drawn, response):
    if drawn.kind == "number":
        # Three decimals could be a thousands mark, which would be asked about.
        return [*response[0], *("0" if len(response[0].partition(".")[2]) == 3 else ""), "enter"]
    if drawn.kind == "split":
        moves = (
            ["space", "right"] if str(cut) in response else ["right"]
            for cut in range(1, len(drawn.subject))
        )
        return ["left", *(key for keys in moves for key in keys), "enter"]
    ids = [option.id for option in drawn.options]
    digits = [str(ids.index(chosen) + 1) for chosen in response]
    return [*digits, "enter"] if drawn.kind in ("multi", "order") else digits


@asynccontextmanager
async def learner(folder=None, destination=None, size=SMALL, study=None):
    study = study or study_of(folder)
    async with CourseApp(study, destination).run_test(size=size, notifications=False) as pilot:
        await settle(pilot)
        yield Learner(pilot)
    study.store.close()
