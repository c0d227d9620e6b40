"""A class shares one language model, which works for all of them at once."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from course.i18n import t
from course.labs.lab import Lab
from course.slow_work import NotYet, instantly, stoppable
from course.web.events import Audience
from course.web.limits import PLACES, Refused, thread_replaced
from course.web.visits import Visit

T = TypeVar("T")

# Long enough for a slow computer to answer a whole class that pressed together.
TURN_SECONDS = 300.0


class ModelPlaces:
    def __init__(self) -> None:
        self.taken = 0
        self._lock = threading.Lock()

    @contextmanager
    def place(self) -> Iterator[int]:
        """Gives how many others have one."""
        with self._lock:
            if (others := self.taken) >= PLACES:
                raise Refused(503, "weblab.model.busy")
            self.taken += 1
        try:
            yield others
        finally:
            with self._lock:
                self.taken -= 1


@contextmanager
def model_turn(visit: Visit) -> Iterator[Callable[..., None]]:
    """Gives a function for the work to call as it goes, which raises once its time is up."""
    end = time.monotonic() + TURN_SECONDS

    def watch(*_: object) -> None:
        if time.monotonic() > end:
            raise Refused(422, "weblab.model.too_slow")

    with visit.site.part(ModelPlaces).place() as others:
        words = t("weblab.model.ahead", n=others) if others else t("weblab.model.yours")
        who: Audience = "teacher" if visit.is_teacher else visit.member.number
        visit.room.events.publish(who, "model_queue", words)
        with thread_replaced(visit.site.threads):
            yield watch


@contextmanager
def slow_turn(visit: Visit, lab: Lab) -> Iterator[None]:
    turn = model_turn(visit) if lab.uses_model else visit.room.slow_lane.turn()
    with turn as watch, stoppable(watch):
        yield


def queued_if_needed(visit: Visit, lab: Lab, work: Callable[[], T]) -> T:
    """For a move that is only sometimes slow, such as a roll of the dice. It may run twice."""
    try:
        with instantly():
            return work()
    except NotYet:
        with slow_turn(visit, lab):
            return work()
