"""What a projector shows of a question or of a lesson's page."""

from textual.containers import Horizontal
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Digits

from course.i18n import language
from course.quiz.drawn import Drawn, Option
from course.quiz.grading import explanation
from course.quiz.options import number_text
from course.study.presentation import Presentation
from course.study.slide_deck import PageSlide
from course.study.votes import Votes
from course.text.display import piece_label
from course.ui.widgets.activity import ActivityView
from course.ui.widgets.bars import chart_bar
from course.ui.widgets.feedback import Panel, led, solution_panel
from course.ui.widgets.label import Label
from course.ui.widgets.prose import ProseView
from course.ui.widgets.reading import Reading

_BAR_WIDTH = 12


class _Choice(Horizontal):
    def __init__(self, index: int, option: Option, votes: Votes | None, *, revealed: bool) -> None:
        mark, tone = (
            ("", "") if not revealed else ("✓", "right") if option.right else ("✗", "wrong")
        )
        parts = [Label(f" {index + 1} ", classes="badge"), Label(mark, classes="mark")]
        hands = []
        if votes:
            bar = f"{chart_bar(votes.share(option), _BAR_WIDTH):<{_BAR_WIDTH}}"
            hands = [Label(Content(f"{bar} {votes.figure(option)}"), classes="hands")]
        super().__init__(*parts, ProseView(option.text), *hands, classes=tone)
        self.index = index

    async def on_click(self) -> None:
        await self.run_action(f"screen.discuss({self.index})")


class SlideView(Reading):
    DEFAULT_CSS = """
    SlideView { margin-top: 1; max-width: 90; }
    SlideView.page { margin-top: 0; max-width: 100; }
    .-tall SlideView, .-tall SlideView.page { margin-top: 3; }
    SlideView #ask { text-style: bold; }
    SlideView _Choice { height: auto; }
    SlideView.page _Choice { margin-bottom: 0; }
    SlideView.page _Choice.last, .-tall SlideView.page _Choice { margin-bottom: 1; }
    SlideView _Choice ProseView { width: 1fr; }
    SlideView .badge { width: 3; text-style: bold reverse; color: $primary; }
    SlideView .mark { width: 3; text-align: center; text-style: bold; }
    SlideView .hands { width: 25; padding-left: 1; color: $primary; }
    SlideView _Choice.right, SlideView .right .badge, SlideView .right .hands { color: $success; }
    SlideView _Choice.right ProseView, SlideView .verdict { text-style: bold; }
    SlideView _Choice.wrong, SlideView .wrong .badge { color: $text-muted; }
    SlideView .wrong .hands { color: $warning; }
    SlideView Digits { color: $success; text-align: center; }
    SlideView .subject { text-align: center; text-style: bold; color: $primary; }
    """


def slide_view(show: Presentation) -> Widget:
    """Raises UserError if an author got the slide wrong."""
    slide, drawn = show.slide, show.slide.drawn
    if not isinstance(slide, PageSlide):
        return SlideView(*(part for part in _question(show, drawn) if part.display))
    title = slide.page.title or ""
    if attempt := slide.attempt:
        return ActivityView(attempt, title, slide.text)
    parts: list[Widget] = [Label(title, classes="heading")] if title else []
    if not (drawn and show.revealed):
        parts.append(ProseView(slide.text))
    parts += _question(show, drawn)
    if drawn and show.revealed and not show.mistake:
        parts.append(ProseView(slide.reveal))
    return SlideView(*(part for part in parts if part.display), classes="page")


def _question(show: Presentation, drawn: Drawn | None) -> list[Widget]:
    if drawn is None:
        return []
    parts: list[Widget] = [ProseView(drawn.ask, id="ask")]
    rules, revealed = drawn.rules, show.revealed
    if rules.view == "cuts":
        letters = " ".join(piece_label(char.encode()) for char in drawn.subject)
        parts.append(Label(letters, classes="subject"))
    elif rules.picks:
        listed = drawn.right_options if revealed and rules.picks == "ordered" else drawn.options
        parts += [_Choice(drawn.options.index(o), o, show.votes, revealed=revealed) for o in listed]
        parts[-1].add_class("last")
    if not revealed:
        how = rules.task(drawn)
        return [*parts, *([Label(how, classes="muted")] if how else [])]
    if show.verdict:
        parts.append(Label(show.verdict, classes="verdict"))
    return [*parts, *_answer(show, drawn)]


def _answer(show: Presentation, drawn: Drawn) -> list[Widget]:
    if mistake := show.mistake:
        return [Panel(led(f"✗ {drawn.options.index(mistake) + 1}:", mistake.why), "wrong")]
    if drawn.rules.picks:
        return [Panel(explanation(drawn), "right")]
    if drawn.rules.view != "number":
        return [solution_panel(drawn)]
    unit = drawn.unit if drawn.unit == "$" else ""
    figure = number_text(drawn.right_options[0].number, unit, language())
    return [Digits(figure.replace("\u00a0", " ")), solution_panel(drawn)]
