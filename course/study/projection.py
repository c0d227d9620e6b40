"""What a served class has on its projector, and the moves that the teacher can make from there."""

import threading
from collections.abc import Callable, Set
from contextlib import suppress
from dataclasses import replace
from typing import Literal

from course.classroom.served import ServedClass
from course.content.attempt import Attempt
from course.content.course import Course
from course.errors import UserError
from course.i18n import language
from course.labs.bpe.lab import BpeLab
from course.labs.lab import LAB_KINDS, Lab, lab_class
from course.study.polls import BallotBox
from course.study.presentation import Presentation
from course.study.slide_deck import PageSlide, Slide, slides_for
from course.study.study import fresh_seed
from course.study.token_game import TokenGame
from course.study.vote_subjects import (
    CourseQuestion,
    NextMerge,
    Subject,
    TokenCount,
    asking_next_merge,
)
from course.tokens.selection import TokenizerChooser

Screen = Literal["join", "slides", "lab", "game"]


def slides_of(course: Course, topic: str, seed: int) -> list[Slide]:
    """A lesson's pages, and then its quiz's questions. Only an id of the course is taken."""
    if topic not in course.lesson_ids:
        course.require_quiz(topic)
    return slides_for(course, [topic], seed)


def _possible(**moves: object) -> list[str]:
    """The names of those whose condition holds."""
    return [name for name, holds in moves.items() if holds]


class Projection:
    """A vote covers whatever is on show until it ends.

    The teacher's pages hold `lock`. `box`, `game` and `invitation` can be used without it.
    """

    def __init__(
        self, course: Course, served: ServedClass, withheld: Callable[[], Set[str]]
    ) -> None:
        """`withheld` gives the questions of tests, which must not be shown."""
        self._course, self._served, self._withheld = course, served, withheld
        self.lock = threading.RLock()
        self.box, self.game = BallotBox(course, served), TokenGame(course.installed, served)
        self.screen: Screen = "join"
        # The lesson, quiz or kind of lab.
        self.name = ""
        self.presentation = Presentation([])
        # It is never the assignment's, whose variants must stay unseen.
        self.seed: int = served.kept("projector", {}).get("seed") or fresh_seed()
        self._chooser, self._labs = TokenizerChooser(course.installed), dict[str, Lab]()
        if saved := served.kept("projector"):
            with suppress(UserError):  # The course has lost it since.
                self._put_on_screen(saved["screen"], saved["name"], saved["index"])
                self.presentation.revealed = saved["revealed"]

    def slides_of(self, topic: str) -> list[Slide]:
        slides, withheld = slides_of(self._course, topic, self.seed), self._withheld()
        if not (left := [s for s in slides if isinstance(s, PageSlide) or s.key not in withheld]):
            raise UserError("groups.in_a_test")
        return left

    def hide_test_questions(self) -> None:
        """After a test was given: if the slides on show have any of its questions, they go."""
        with self.lock:
            questions = {s.key for s in self.presentation.slides if not isinstance(s, PageSlide)}
            if self.screen == "slides" and not questions.isdisjoint(self._withheld()):
                self.show("join")
            if any(map(self.is_asking, self._withheld())):
                self.box.end()

    def show(self, screen: str, name: str = "", index: int = 0) -> None:
        """Raises UserError if there is no such thing."""
        self._put_on_screen(screen, name, index)
        self.box.end()
        self._save()

    def ask(self, key: str) -> None:
        """Puts a quiz's question to the vote, over whatever is on show. Raises UserError."""
        if key in self._withheld():
            raise UserError("groups.in_a_test")
        question = CourseQuestion(key, False, self.seed, language())
        question.posed(self._course)
        self.box.open(question)

    @property
    def is_voting(self) -> bool:
        """Whether showing something else would end a vote before its answer."""
        return bool((poll := self.box.poll) and poll.moves)

    def is_asking(self, key: str) -> bool:
        subject = self.box.subject
        return isinstance(subject, CourseQuestion) and subject.key == key

    def _put_on_screen(self, screen: str, name: str, index: int) -> None:
        if screen == "slides":
            if (self.screen, self.name) != (screen, name):
                self.presentation = Presentation(self.slides_of(name))
            self.presentation.turn_to(index)
            self.screen = "slides"
        elif screen == "lab" and name in LAB_KINDS:
            self.screen = "lab"
        elif screen in ("join", "game"):
            self.screen, name = "join" if screen == "join" else "game", ""
        else:
            raise UserError("web.not_found")
        self.name = name

    def _save(self) -> None:
        place = {"index": self.presentation.index, "revealed": self.presentation.revealed}
        shown = {"screen": self.screen, "name": self.name, "seed": self.seed}
        self._served.keep(projector=shown | place)

    @property
    def slide(self) -> Slide | None:
        return self.presentation.slide if self.screen == "slides" else None

    @property
    def question(self) -> CourseQuestion | None:
        if (slide := self.slide) is None or (drawn := slide.drawn) is None:
            return None
        return CourseQuestion(slide.key, isinstance(slide, PageSlide), drawn.seed, language())

    @property
    def attempt(self) -> Attempt | None:
        return self.slide.attempt if isinstance(self.slide, PageSlide) else None

    @property
    def lab(self) -> tuple[Lab, TokenizerChooser] | None:
        if attempt := self.attempt:
            return attempt.lab, attempt.chooser
        if self.screen != "lab":
            return None
        sample = lab_class(self.name).sample()
        if isinstance(sample, BpeLab):  # Or a merge would show before it could be voted on.
            sample = replace(sample, predict=True)
        return self._labs.get(self.name, sample), self._chooser

    def change_lab(self, lab: Lab) -> None:
        if attempt := self.attempt:
            attempt.change(lab)
        elif self.screen == "lab":
            self._labs[self.name] = lab

    @property
    def turn(self) -> str:
        """Sent back with a move, so that one meant for what was on show before is ignored."""
        if poll := self.box.poll:
            return f"{poll.turn} {poll.phase}"
        if self.screen == "game":
            return f"game {self.game.number} {self.game.page}"
        return f"{self.name} {self.presentation.index} {self.presentation.revealed}"

    def moves(self) -> list[str]:
        """The likeliest first: it is the one that a presenter's remote makes."""
        if poll := self.box.poll:
            return [*poll.moves, "cancel"] if poll.moves else ["onward"]
        if self.screen == "game":
            return self._game_moves()
        moves: list[str] = []
        with suppress(UserError):  # A slide or a lab that makes no sense can still be left.
            moves = self._own_moves()
        if self.screen == "slides":
            shown = self.presentation
            moves += _possible(next=not shown.is_last, back=shown.index > 0 or shown.revealed)
        return moves

    def _own_moves(self) -> list[str]:
        if self.slide and (drawn := self.slide.drawn):
            moves = ["open", "reveal", *_possible(vary=drawn.varies)]
            return [] if self.presentation.revealed else moves
        return _possible(merge=self._next_merge())

    def _game_moves(self) -> list[str]:
        game = self.game
        if game.page is None:
            return _possible(guess=game.unplayed(), results=game.approved())
        return [*_possible(more=len(game.pages()) > 1), "write", "new_game"]

    def _next_merge(self) -> tuple[BpeLab, TokenizerChooser] | None:
        lab, chooser = self.lab or (None, self._chooser)
        if not isinstance(lab, BpeLab) or lab.first_view(chooser).waiting:
            return None
        return (asking, chooser) if (asking := asking_next_merge(lab, chooser)) else None

    def move(self, name: str, seconds: int = 0) -> None:
        """One that is not among `moves` changes nothing: it was pressed twice."""
        if name not in self.moves():
            return
        if self.box.poll:
            self._move_in_vote(name, seconds)
        elif name in ("open", "merge", "guess"):
            if subject := self._subject(name):
                self.box.open(subject, seconds)
        else:
            shown, game = self.presentation, self.game
            {
                "reveal": shown.reveal,
                "vary": shown.vary,
                "next": lambda: shown.turn_to(shown.index + 1),
                "back": shown.backward,
                "results": lambda: game.turn_to(0),
                "more": lambda: game.turn_to((game.page or 0) + 1),
                "write": lambda: game.turn_to(None),
                "new_game": game.start_again,
            }[name]()
            self._save()

    def _subject(self, move: str) -> Subject | None:
        if move == "merge" and (asking := self._next_merge()):
            self.change_lab(asking[0])
            return NextMerge.of(*asking)
        return self.game.play_next() if move == "guess" else self.question

    def _move_in_vote(self, name: str, seconds: int) -> None:
        if name not in ("onward", "cancel"):
            self.box.move(name, seconds)
            return
        subject, shown = self.box.subject, self.slide and self.slide.key
        self.box.end()
        if name == "cancel" or (isinstance(subject, CourseQuestion) and subject.key != shown):
            return
        lab, chooser = self.lab or (None, self._chooser)
        if isinstance(lab, BpeLab) and lab.is_asking(run := lab.run(chooser)):
            self.change_lab(lab.forward(run))
        elif self.question:
            if not self.presentation.turn_to(self.presentation.index + 1):
                self.presentation.reveal()
            self._save()

    def invitation(self, student: int) -> Literal["", "vote", "answer", "game"]:
        """What is worth calling that student away from their page for."""
        if poll := self.box.poll:
            cast = self.box.ballots_of(poll, student)
            if poll.phase == "voting" and poll.round not in cast:
                return "vote"
            return "answer" if poll.phase == "revealed" and cast else ""
        return "game" if self.screen == "game" and self.game.may_send(student) else ""

    def end_vote_if_refused(self) -> None:
        """A sentence that is sent back, or whose author is removed, leaves even in mid-vote."""
        subject, approved = self.box.subject, {each.number for each in self.game.approved()}
        if isinstance(subject, TokenCount) and subject.sentence not in approved:
            self.box.end()
