"""The conversation as the model reads it, marks and all, and what each request cost."""

from dataclasses import dataclass

from textual.content import Content
from textual.geometry import Size

from course.i18n import language, t
from course.labs.chat_words import Talk, bill_lines
from course.model.chat import END, START
from course.text.chips import chip_gap, chip_style
from course.text.display import piece_label, visible
from course.text.numbers import format_money, format_percent
from course.ui.widgets.bars import chart_bar

_COLOURS = {"system": "$secondary", "user": "$accent", "assistant": "$primary"}
_HEAD = len(f"✓ {START}assistant ")
_COUNT = 4
_CHART_FIGURES = 24
_TALL_SIDE = 20
_TOKEN = 12


@dataclass(frozen=True)
class _Message:
    role: str
    text: Content
    tokens: int
    mark: Content
    # Open while the model writes it, and if it was cut short.
    end: str = END
    is_lost: bool = False

    def rows(self, width: int, most: int) -> list[Content]:
        room, end = max(width - _HEAD - _COUNT, len(END) + 2), Content.styled(self.end, "dim")
        text = self.text.stylize("strike $text-muted") if self.is_lost else self.text
        rows = [row.rstrip() for row in (text + end).wrap(room)]
        if len(rows) > most:
            rows = [row.rstrip() for row in text.wrap(room)][:most]
            tail = Content.assemble("…", end)
            rows[-1] = rows[-1].truncate(room - tail.cell_length) + tail
        colour = "$text-muted" if self.is_lost else f"bold {_COLOURS[self.role]}"
        head = Content.assemble(self.mark, " ", (START, "dim"), (self.role, colour))
        count = Content.styled(str(self.tokens).rjust(_COUNT), "$text-muted")
        first = head.truncate(_HEAD, pad=True) + rows[0].truncate(room, pad=True) + count
        return [first, *(row.pad_left(_HEAD) for row in rows[1:])]


def transcript(talk: Talk, room: Size) -> list[Content]:
    """Where there are too few rows, the oldest messages shrink first, to a row each."""
    messages = _messages(talk)
    blocks = [message.rows(room.width, 1_000) for message in messages]
    # The point of the lesson's question is in the first words of its reply.
    for index, message in enumerate(messages if talk.chances else messages[:-1]):
        if (excess := sum(map(len, blocks)) - room.height) > 0:
            blocks[index] = message.rows(room.width, max(len(blocks[index]) - excess, 1))
    gap = [Content()] * (sum(map(len, blocks)) + len(blocks) <= room.height)
    return [row for block in blocks for row in (*gap, *block)]


def _messages(talk: Talk) -> list[_Message]:
    now, last, messages = talk.now, talk.last, []
    for position, said in enumerate(now.messages[: None if talk.exchanges else 1]):
        is_lost = position in now.fit.lost
        mark = ("✗", "$error") if is_lost or not now.fit.accepted else ("✓", "$success")
        text, tokens = _one_line(said.text), len(said.ids)
        messages.append(_Message(said.role, text, tokens, Content.styled(*mark), END, is_lost))
    if talk.exchanges and last.prompt:
        text = _one_line(last.answer).stylize("$text-muted" if talk.is_stale else "bold")
        text = text.stylize("underline", 0, len(last.sent.opening))
        end = "▌" if talk.is_writing else END if last.is_whole else "…"
        mark = ("?", "$warning") if talk.is_stale else ("▶", "$primary")
        messages.append(_Message("assistant", text, len(last.written), Content.styled(*mark), end))
    return messages


def tokens(talk: Talk, room: Size) -> list[Content]:
    """The request as it reaches the model: one row of tokens, with nothing else to go by."""
    if not talk.pieces:
        return []
    rows = [Content()]
    for index, piece in enumerate(talk.pieces):
        chip = Content.styled(piece_label(piece), chip_style(index))
        if rows[-1].cell_length + chip.cell_length > room.width:
            rows.append(Content())
        rows[-1] += chip + chip_gap()
        if index and talk.pieces[index - 1] == END.encode():
            rows.append(Content())
    heading = Content.styled(t("chat.tokens", n=len(talk.pieces)), "bold")
    return [heading, Content(), *(row.truncate(room.width) for row in rows)]


def _one_line(text: str) -> Content:
    return Content(visible(text.replace("\n", "↵")))


def bill(talk: Talk, room: Size) -> list[Content]:
    """With room, a bar for each request: they grow, since each sends the history again."""
    total, *details = bill_lines(talk)
    lines = [Content.styled(total, "bold"), *(Content.styled(d, "$text-muted") for d in details)]
    if talk.likeliest and room.height > _TALL_SIDE:
        lines = [*_likeliest(talk, room.width), Content(), *lines]
    if (rows := room.height - len(lines) - 2) > 0 and talk.billed:
        most = max(len(exchange.prompt) for exchange in talk.billed)
        width = max(room.width - _CHART_FIGURES, 1)
        lines += [Content(), Content.styled(t("chat.sent"), "bold")]
        for number, exchange in list(enumerate(talk.billed, 1))[-rows:]:
            bar = chart_bar(len(exchange.prompt) / most, width).ljust(width)
            figures = f"{len(exchange.prompt):>5} +{len(exchange.written):<3}"
            cost = format_money(exchange.cost, language())
            lines.append(
                Content.assemble(
                    (f"{number:>2} ", "$text-muted"), (bar, "$primary"), figures, f" {cost}"
                )
            )
    return [line.truncate(room.width, ellipsis=True) for line in lines[: room.height]]


def _likeliest(talk: Talk, width: int) -> list[Content]:
    lines = [Content.styled(t("chat.likeliest"), "bold")]
    for token in talk.likeliest:
        label = Content(piece_label(token.piece)).truncate(_TOKEN, ellipsis=True, pad=True)
        share = format_percent(token.probability, language(), places=1).rjust(8)
        bar = chart_bar(token.probability, width - _TOKEN - len(share) - 1)
        lines.append(Content.assemble(label, share, " ", (bar, "$accent")))
    return lines
