"""When each question is next due, by replaying its first attempts through FSRS."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime

from course.progress.records import Answer

# Older answers hardly move the date, and replaying them all would slow a long history.
REPLAYED = 12


@dataclass(frozen=True)
class Review:
    due: datetime
    missed: bool

    def is_due(self, now: datetime) -> bool:
        return self.missed or self.due <= now


def reviews(first_attempts: Iterable[Answer]) -> dict[str, Review]:
    """By question key. `first_attempts` is oldest first."""
    from fsrs import Card, Rating, Scheduler

    history: dict[str, list[Answer]] = defaultdict(list)
    for answer in first_attempts:
        history[answer.question].append(answer)
    # No steps of minutes: a miss comes first in the next round whenever that is.
    scheduler = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
    scheduled = {}
    for number, (key, answers) in enumerate(history.items()):
        card = Card(card_id=number, due=answers[0].at)
        for answer in answers[-REPLAYED:]:
            rating = Rating.Good if answer.correct else Rating.Again
            card, _ = scheduler.review_card(card, rating, answer.at.astimezone(UTC))
        scheduled[key] = Review(card.due, missed=not answers[-1].correct)
    return scheduled
