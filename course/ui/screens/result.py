"""How a round went, and the review of its misses."""

from collections.abc import Callable
from itertools import zip_longest

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widget import Widget
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from course.i18n import t
from course.keys import Key
from course.quiz.grading import grade
from course.study import rounds
from course.study.destination import Destination
from course.study.sitting import Outcome, Sitting
from course.study.wording import after_round, exam_can_do, round_title, score_text, verdict
from course.ui.screens.menu import can_do_lines
from course.ui.screens.study import StudyScreen
from course.ui.widgets.bars import bar
from course.ui.widgets.feedback import response_panel, solution_panel
from course.ui.widgets.keybar import KeyBar
from course.ui.widgets.label import Label
from course.ui.widgets.options import Options
from course.ui.widgets.prose import ProseView
from course.ui.widgets.reading import Reading
from course.ui.widgets.titlebar import TitleBar

_BAR_WIDTH = 40


class ResultScreen(StudyScreen):
    HELP_KEY = "rounds.help_result"
    DEFAULT_CSS = """
    ResultScreen > Reading { margin-top: 1; }
    ResultScreen OptionList { height: auto; }
    """
    BINDINGS = [
        Binding("enter", "choose", "ui.key.accept", priority=True),
        Binding(Key.RUN, "again", "rounds.key.again"),
    ]

    def __init__(self, sitting: Sitting, round_screen: Callable[[Sitting], StudyScreen]) -> None:
        super().__init__(sitting.study)
        self.sitting, self._round_screen = sitting, round_screen
        # It draws the questions, so a mistake in a quiz's file is raised before this is shown.
        sitting.outcome()

    def compose(self) -> ComposeResult:
        outcome = self.sitting.outcome()
        self._offers = after_round(self.sitting, outcome)
        yield TitleBar(round_title(self.sitting))
        with Reading():
            yield Label(self._score(outcome))
            topics = outcome.by_topic(self.study.course.quiz_ids)
            is_mixed = len(topics) > 1
            if can_do := exam_can_do(self.sitting, outcome):
                yield Label(Content("\n").join(can_do_lines(can_do)))
                # There is only room left for the lessons that had a miss.
                topics = {name: marks for name, marks in topics.items() if marks[0] < marks[1]}
            if is_mixed and topics:
                yield Label(self._by_topic(topics))
            yield Options(compact=True)
        yield KeyBar()

    def settle(self) -> None:
        labels, listed = self._offers.labels | {"back": t("rounds.leave")}, self.query_one(Options)
        listed.set_numbered([Option(Content(label), id=name) for name, label in labels.items()])
        if self.sitting.outcome().passed or "review" not in labels:
            self._highlight_next_step()
        self.set_focus(listed, scroll_visible=False)

    def _highlight_next_step(self) -> None:
        self.query_one(OptionList).highlighted = list(self._offers.labels).index(self._offers.main)

    def _score(self, outcome: Outcome) -> Content:
        graded = self.sitting.round.can_be_passed
        style = "$primary" if not graded else "$success" if outcome.passed else "$warning"
        lines = [
            Content.styled(verdict(self.sitting, outcome), f"bold {style}"),
            Content(),
            Content.styled(score_text(outcome), "bold"),
            bar(outcome.right, outcome.total, _BAR_WIDTH, style),
        ]
        if graded:
            mark = t("rounds.pass_mark", mark=outcome.pass_mark)
            column = max(outcome.pass_mark * _BAR_WIDTH // 100 - 1, 0)
            lines.append(Content.styled(f"▲ {mark}", "$text-muted").pad_left(column))
        return Content("\n").join(lines)

    def _by_topic(self, topics: dict[str, tuple[int, int]]) -> Content:
        cells = [
            Content.assemble(
                (f"{right}/{total} ", "bold $success" if right == total else "bold $error"),
                self.study.course.title(topic),
            )
            for topic, (right, total) in topics.items()
        ]
        rows = (len(cells) + 1) // 2
        width = max(cell.cell_length for cell in cells[:rows]) + 2
        pairs = zip_longest(cells[:rows], cells[rows:], fillvalue=Content())
        return Content("\n").join(left.truncate(width, pad=True) + right for left, right in pairs)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if not self.is_active:
            return
        if event.option_id == "review":
            self._highlight_next_step()
            self.app.push_screen(ReviewScreen(self.sitting))
        elif event.option_id == "again":
            self.action_again()
        elif destination := self._offers.destinations.get(event.option_id or ""):
            self.go(destination, instead=True)
        else:
            self.action_back()

    def action_again(self) -> None:
        if self.is_active:
            self.app.switch_screen(self._round_screen(rounds.again(self.sitting)))


class ReviewScreen(StudyScreen):
    HELP_KEY = "rounds.help_review"
    DEFAULT_CSS = "ReviewScreen > Reading { margin-top: 1; }"
    BINDINGS = [
        Binding("right", "turn(1)", "rounds.key.next"),
        Binding("enter,pagedown,n", "turn(1)", show=False),
        Binding("left", "turn(-1)", "lesson.key.previous"),
        Binding("pageup,b", "turn(-1)", show=False),
        Binding(Key.JUMP, "page", "rounds.key.page"),
    ]

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting.study)
        self.sitting = sitting
        self.index = 0
        self._misses = sitting.outcome().misses

    def compose(self) -> ComposeResult:
        yield TitleBar()
        yield Reading()
        yield KeyBar()

    def settle(self) -> None:
        self._misses = self.sitting.outcome().misses
        self.call_later(self.action_turn, 0)

    async def action_turn(self, step: int) -> None:
        if self.index + step >= len(self._misses):
            self.action_back()
            return
        self.index = max(self.index + step, 0)
        miss = self._misses[self.index]
        drawn, feedback = miss.drawn, grade(miss.drawn, miss.response).feedback
        parts: list[Widget] = [ProseView(drawn.ask)]
        parts += [response_panel(drawn, miss.response, False, feedback), solution_panel(drawn)]
        if place := self.study.course.place_name(drawn.link):
            parts.append(Label(t("rounds.taught_in", place=place), classes="muted"))
        number = t("study.question_number", n=self.index + 1, total=len(self._misses))
        self.query_one(TitleBar).show(t("rounds.review_title"), number)
        await self.query_one(Reading).replace(*parts)

    def action_page(self) -> None:
        self.go(Destination.of_link(self._misses[self.index].drawn.link))
