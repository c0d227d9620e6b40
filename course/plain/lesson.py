"""A lesson, a page at a time."""

from course.content.attempt import Attempt
from course.content.lessons import Lesson, Page
from course.content.prose import render
from course.content.scopes import scope_of, tokenizer_name
from course.errors import UserError
from course.i18n import say, t
from course.labs.controls import Control
from course.labs.tokenizer_names import tokenizer_label
from course.plain import answers, labs
from course.plain.console import Console
from course.plain.glossary import look_up
from course.plain.speech import led, spoken
from course.progress.records import MarkKind
from course.quiz.drawn import Drawn, Response
from course.quiz.grading import grade
from course.quiz.variants import Variants
from course.study.destination import Destination


class Reader:
    """Unless it `leads_on`, the lesson ends with its last page rather than with its quiz."""

    def __init__(
        self, console: Console, lesson_id: str, page_id: str = "", *, leads_on: bool = True
    ) -> None:
        self.console, self.study, self.lesson_id = console, console.study, lesson_id
        index = self.lesson.page_index(page_id)
        self.index = self.study.resume_index(self.lesson) if index is None else index
        self._has_quiz = leads_on and lesson_id in self.study.course.quiz_ids
        # By page id. They last while the lesson is open, so that going back loses nothing.
        self._guesses: dict[str, Response | None] = {}
        self._attempts: dict[str, Attempt] = {}
        self._seed = self.study.new_seed()

    @property
    def lesson(self) -> Lesson:
        return self.study.course.lesson(self.lesson_id)

    def read(self) -> Destination | None:
        """Gives the quiz if the learner goes on to it."""
        course, lesson = self.study.course, self.lesson
        number = course.lesson_ids.index(self.lesson_id) + 1
        tokenizer = tokenizer_label(tokenizer_name(course, lesson))
        self.console.say("", t("plain.lesson.title", n=number, title=lesson.title))
        self.console.say(t("plain.lesson.legend", tokenizer=tokenizer))
        while self.index < len(self.lesson.pages):
            self.study.visit(self.lesson, self.index)
            match self._page(self.lesson.pages[self.index]):
                case "leave":
                    return None
                case "contents":
                    self._contents()
                case "back":
                    self.index -= 1
                case action if action != "repeat":
                    self.index += 1
        return Destination("quiz", self.lesson_id) if self._has_quiz else None

    def _page(self, page: Page) -> str:
        """Says the page, and gives the action that ends it."""
        place = t("plain.lesson.page", n=self.index + 1, total=len(self.lesson.pages))
        self.console.say("", f"{place} {page.title or ''}".rstrip())
        try:
            self.console.say(*spoken(render(page.text, scope_of(self.study.course, self.lesson))))
            if page.activity:
                return self._activity(self._attempt(page))
            if page.guess and (action := self._guess(page)):
                return action
        except UserError as error:
            self.console.say(say(error))
        while (action := self.console.ask([self._onward], self._lesser)) == "glossary":
            look_up(self.console)
        return action

    @property
    def _onward(self) -> str:
        if self.index + 1 < len(self.lesson.pages):
            return "next_page"
        return "to_quiz" if self._has_quiz else "finish"

    @property
    def _lesser(self) -> list[str]:
        return [*(["back"] if self.index else []), "contents", "glossary"]

    def _contents(self) -> None:
        def entries() -> dict[int, str]:
            solved, found = self.study.solved_pages(self.lesson_id), {}
            for index, page in enumerate(self.lesson.pages):
                note = "solved" if page.id in solved else "activity" if page.activity else ""
                title = page.title or page.id
                found[index] = t(f"plain.lesson.{note}", title=title) if note else title
            return found | ({len(found): t("study.round.quiz")} if self._has_quiz else {})

        chosen = self.console.choose(entries, "plain.lesson.contents")
        self.index = self.index if chosen is None else chosen

    def _guess(self, page: Page) -> str:
        """Gives an action if the learner leaves the page before guessing."""
        assert page.guess is not None
        course = self.study.course
        drawn = Variants(course, self.lesson, page.guess).draw(self._seed)
        if page.id in self._guesses:
            self.console.say(*spoken(drawn.ask))
        elif action := self._take_guess(page, drawn):
            return action
        response = self._guesses[page.id]
        result = grade(drawn, response)
        if response is not None:
            self.console.say(*answers.feedback(drawn, response, result))
        if not result.right:
            self.console.say(*answers.solution(drawn))
        self.console.say(*spoken(render(page.reveal, scope_of(course, self.lesson))))
        return ""

    def _take_guess(self, page: Page, drawn: Drawn) -> str:
        self.console.say(*answers.pose(drawn))
        while True:
            chosen = answers.ask_answer(
                self.console, drawn, ["see_answer"], ["solution", *self._lesser]
            )
            if chosen == "glossary":
                look_up(self.console)
            elif isinstance(chosen, str) and chosen not in ("see_answer", "solution"):
                return chosen
            else:
                self._guesses[page.id] = None if isinstance(chosen, str) else chosen
                return ""

    def _attempt(self, page: Page) -> Attempt:
        attempt = self._attempts.get(page.id)
        if attempt is None:
            attempt = Attempt(self.study.course, self.lesson, page)
        elif attempt.activity is not page.activity:
            attempt = attempt.reworded(self.study.course, self.lesson, page)
        self._attempts[page.id] = attempt
        return attempt

    def _activity(self, attempt: Attempt) -> str:
        console = self.console
        console.say(*led(f"{t('lesson.your_turn')}:", attempt.task()))
        labs.describe(console, attempt.lab, attempt.bench)
        self._say_if_met(attempt)
        while True:
            helps = [*(["hint"] if attempt.activity.hints else []), "solution"]
            if attempt.met_with is None:
                chosen = labs.ask_work(console, attempt.lab, [*helps, "skip"], self._lesser)
            else:
                more = [*helps, *self._lesser]
                chosen = labs.ask_work(console, attempt.lab, [self._onward], more)
            if isinstance(chosen, Control) or chosen in labs.WORK:
                self._work(attempt, chosen)
            elif chosen == "hint":
                attempt.take_hint()
                total = len(attempt.activity.hints)
                lead = t("study.hint_number", n=attempt.hints_taken, total=total)
                console.say(*led(f"{lead}:", attempt.hint()))
            elif chosen == "solution":
                self._solve(attempt)
            elif chosen == "glossary":
                look_up(console)
            else:
                return chosen

    def _work(self, attempt: Attempt, chosen: Control | str) -> None:
        was_met = attempt.met_with is not None
        for lab in labs.work(self.console, chosen, attempt.lab, attempt.bench):
            if attempt.change(lab) and not was_met:
                self._mark(attempt)
                self._say_if_met(attempt)
                return
            if not was_met and chosen != "merges":
                self.console.say(t("plain.lesson.not_yet"))

    def _solve(self, attempt: Attempt) -> None:
        was_met = attempt.met_with is not None
        attempt.show_solution()
        self.console.say(f"{t('study.solution_shown')}:")
        labs.describe(self.console, attempt.lab, attempt.bench)
        if attempt.change(attempt.lab):
            if not was_met:
                self._mark(attempt)
            self.console.say(*spoken(attempt.reveal(attempt.lab)))

    def _mark(self, attempt: Attempt) -> None:
        kind: MarkKind = "shown" if attempt.solution_shown else "solved"
        self.study.mark(self.lesson_id, attempt.page.id, kind)

    def _say_if_met(self, attempt: Attempt) -> None:
        if attempt.met_with is not None:
            done = t("study.solution_shown" if attempt.solution_shown else "study.goal_met")
            self.console.say(f"{done}.", *spoken(attempt.reveal(attempt.met_with)))
