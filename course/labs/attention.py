"""Where the model looks while it chooses a token, for the labs that show it."""

from dataclasses import dataclass

from course.errors import UserError
from course.i18n import t
from course.labs.blocks import Bar, Chip, Chips, Need, chip_line
from course.labs.token_blocks import bracketed, chance
from course.model.questions import Model
from course.model.results import Attended, Candidate, Token

# The least share for each shade after the palest, as a part of the largest share.
_SHADES = (0.15, 0.35, 0.7)
_NAMED = 5


@dataclass(frozen=True)
class Attention:
    tokens: tuple[Token, ...]
    # From the second token to the one that is looking.
    seen: tuple[Attended, ...]
    # What the model would write after that one.
    top: Candidate

    @property
    def most(self) -> Attended:
        return max(self.seen, key=lambda token: token.share)

    def line(self) -> str:
        looking, most, top = map(bracketed, (self.seen[-1], self.most, self.top))
        words = t(
            "next.say.looks", token=looking, top=top, most=most, share=chance(self.most.share)
        )
        later = len(self.tokens) - len(self.seen) - 1
        return f"{words} {t('next.say.unseen', n=later)}" if later else words

    def shade(self, token: Attended) -> int:
        return sum(token.share >= least * self.most.share for least in _SHADES)

    def ranked(self) -> list[Attended]:
        return sorted(self.seen, key=lambda token: -token.share)[:_NAMED]

    def chips(self, *, picks: str = "", name: str = "", need: Need = Need.ESSENTIAL) -> Chips:
        """The first token, and those after the one that is looking, are grey."""
        heat = [None, *map(self.shade, self.seen)]
        shares = "; ".join(f"{bracketed(each)} {chance(each.share)}" for each in self.ranked())
        return Chips(
            chip_line([token.piece for token in self.tokens]),
            heat=heat + [None] * (len(self.tokens) - len(heat)),
            current=len(self.seen) if picks else None,
            picks=picks,
            title=t("next.looks_title"),
            said=[t("next.looks_most", tokens=shares)],
            name=name,
            need=need,
        )

    def bars(self) -> list[Bar]:
        return [
            Bar(Chip(token.piece, heat=self.shade(token)), token.share, chance(token.share))
            for token in self.ranked()
        ]


def attention(model: Model, text: str, number: int = 0) -> Attention:
    """From the token with this number, counting from 1. Below 2, it means the last."""
    ids = model.encode(text)
    if len(ids) < 2:
        raise UserError("next.too_short_to_look")
    read = ids[:number] if number >= 2 else ids
    return Attention(model.tokens(text), model.attention(read), model.next(read).at(1)[0])
