"""The exercises on windows and bills, with numbers that suit pencil and paper."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import count
from typing import TypeVar

from course.budget.cost import Bill, Workload
from course.budget.tariff import Model
from course.quiz.seeded_random import roll

T = TypeVar("T")

TURNS = 4


@dataclass(frozen=True)
class WindowExercise:
    window: int
    system: int
    documents: int
    document_size: int
    message: int
    reply: int
    turn: int
    turns: int

    @property
    def fixed(self) -> int:
        return self.system + self.documents * self.document_size + self.message + self.reply

    @property
    def room(self) -> int:
        return self.window - self.fixed

    @property
    def turns_kept(self) -> int:
        return self.room // self.turn


@dataclass(frozen=True)
class BillExercise:
    work: Workload
    model: Model

    @property
    def bill(self) -> Bill:
        return Bill(self.work, self.model)

    def saved_by_halving(self, part: str) -> Decimal:
        half = replace(self.work, **{part: getattr(self.work, part) // 2})
        return self.bill.total - Bill(half, self.model).total


@dataclass(frozen=True)
class ChatExercise:
    work: Workload

    @property
    def sent(self) -> list[int]:
        return [self.work.sent(turn) for turn in range(1, TURNS + 1)]


def window_exercise(seed: int) -> WindowExercise:
    exercise = WindowExercise(
        window=_pick((8000, 10_000, 12_000), seed, "window"),
        system=_pick((300, 400, 600, 700), seed, "system"),
        documents=_pick((2, 3, 4), seed, "documents"),
        document_size=_pick((600, 800, 900), seed, "size"),
        message=_pick((50, 150, 250), seed, "message"),
        reply=_pick((1000, 1200, 1500), seed, "reply"),
        # The room ends in 50 and a turn is whole hundreds, so the learner always has to round down.
        turn=_pick((400, 500, 600), seed, "turn"),
        turns=0,
    )
    return replace(exercise, turns=exercise.turns_kept + _pick((2, 3, 4, 5), seed, "extra"))


def bill_exercise(seed: int) -> BillExercise:
    """The input is always longer, but which side costs more depends on the version."""
    for attempt in count():
        price = Decimal(_pick((1, 2, 3, 4), seed, attempt, "price"))
        work = Workload(
            conversations=_pick((10_000, 20_000, 30_000, 50_000), seed, attempt, "requests"),
            input=_pick((800, 1200, 1600, 2000, 2400), seed, attempt, "input"),
            output=_pick((200, 300, 400, 600), seed, attempt, "output"),
        )
        model = Model(id="", input=price, output=price * _pick((4, 5), seed, attempt, "times"))
        exercise = BillExercise(work, model)
        if exercise.saved_by_halving("input") != exercise.saved_by_halving("output"):
            break
    return exercise


def chat_exercise(seed: int) -> ChatExercise:
    return ChatExercise(
        Workload(
            system=_pick((200, 300, 400, 500), seed, "chat system"),
            input=_pick((40, 50, 60, 80), seed, "chat message"),
            output=_pick((120, 150, 200, 240), seed, "chat reply"),
            turns=TURNS,
        )
    )


def _pick(choices: Sequence[T], *seed: object) -> T:
    return choices[roll(*seed) % len(choices)]
