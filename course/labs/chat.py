"""A real conversation in a small window: what falls out of it, and what the model then answers."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, Self, get_args

from course.budget.context_words import headline
from course.budget.tariff import check_range
from course.errors import UserError
from course.i18n import t
from course.keys import Key
from course.labs import chat_blocks
from course.labs.actions import Action
from course.labs.blocks import Block, Need, Span, Text
from course.labs.chat_requests import Exchange, Policy, Sent, Talk, converse, planned
from course.labs.context_blocks import window_block
from course.labs.controls import Control, TextControl, text_box
from course.labs.examples import example_tabs
from course.labs.lab import LEARNER_ONLY, Fact, Lab, show_stage
from course.labs.token_blocks import model_label
from course.model.catalog import DEFAULT, MAX_TOKENS, MODELS, published_model
from course.model.chat import DEFAULT_SYSTEM
from course.model.offer import chat_model
from course.model.questions import Model, model_for
from course.model.storage import require
from course.slow_work import NotYet, instantly
from course.text.accents import folded
from course.tokens.selection import TokenizerChooser

LEAST_WINDOW, MOST_WINDOW = 32, 2_048
MOST_REPLY = 200
MOST_REQUESTS = 60
MOST_MESSAGES = 8
MAX_MESSAGE = 8_000
_LIKELIEST = 6
_WINDOWS = (*range(32, 256, 16), 256, 320, 384, 512, 768, 1_024, 1_536, 2_048)


@dataclass(frozen=True, kw_only=True)
class ChatLab(Lab):
    kind = "chat"
    uses_model = True
    main_field = "window"
    showable = (
        *("givens", "window", "legend", "marks", "bill", "restart"),
        *("likeliest", "requests", "tokens"),
    )

    # What the user has said so far. All but the last were answered with nothing left out.
    messages: tuple[str, ...] = ()
    # How the reply to the last of them begins, and the word to look out for after that.
    opening: str = ""
    watch: str = ""
    window: int = 176
    policy: Policy = "keep_system"
    reply: int = 48
    system: str = DEFAULT_SYSTEM
    model: str = ""
    # The learner's latest message.
    text: str = field(default="", metadata=LEARNER_ONLY)
    # Every request, once the learner has changed anything. A reply is never changed afterwards.
    sent: tuple[Sent, ...] = field(default=(), metadata=LEARNER_ONLY)
    # Whether the chat on show is the learner's own, which starts empty. The other one waits.
    is_own: bool = field(default=False, metadata=LEARNER_ONLY)
    waiting_chat: tuple[Sent, ...] = field(default=(), metadata=LEARNER_ONLY)
    waiting_model: str | None = field(default=None, metadata=LEARNER_ONLY)

    def __post_init__(self) -> None:
        check_range("window", self.window, LEAST_WINDOW, MOST_WINDOW)
        check_range("reply", self.reply, 1, MOST_REPLY)
        check_range("messages", len(self.messages), 0, MOST_MESSAGES)
        if self.model:
            object.__setattr__(self, "model", published_model(self.model))

    @classmethod
    def sample(cls) -> Self:
        return cls(
            messages=tuple(t("chat.sample.messages").split("\n")),
            opening=t("chat.sample.opening"),
            watch=t("chat.sample.watch"),
            model="" if chat_model() == DEFAULT else chat_model(),
        )

    def all_controls(self, chooser: TokenizerChooser) -> list[Control]:
        models = {"": t("chat.usual_model")} | {name: m.title for name, m in MODELS.items()}
        chats = {False: t("chat.example"), True: t("chat.own")}
        system = t("chat.control.system")
        return [
            *([example_tabs("is_own", chats)] if self.messages else []),
            self.number("window", LEAST_WINDOW, MOST_WINDOW, _WINDOWS, slides=True),
            self.choice("policy", get_args(Policy)),
            self.number("reply", 1, MOST_REPLY, range(8, 201, 8), need=Need.EXTRA),
            TextControl("system", system, longest=MAX_MESSAGE, is_sent=True, need=Need.EXTRA),
            self.choice("model", models, shown_as="button", key=Key.MODEL),
            text_box(
                "text",
                t("chat.control.text"),
                place="below",
                longest=MAX_MESSAGE,
                is_one_line=True,
                is_sent=True,
                is_message=True,
                hint=t("chat.placeholder"),
            ),
        ]

    def value_of(self, control: Control) -> Any:
        return "" if control.field == "text" else super().value_of(control)

    def model_of(self, chooser: TokenizerChooser) -> Model:
        return model_for(chooser, self.model)

    # Changes

    @property
    def requests(self) -> tuple[Sent, ...]:
        if self.sent or self.is_own or not self.messages:
            return self.sent
        earlier = (
            replace(self._request(text), window=MAX_TOKENS, opening="")
            for text in self.messages[:-1]
        )
        return (*earlier, self._request(self.messages[-1]))

    def _request(self, text: str, *, again: bool = False) -> Sent:
        return Sent(
            text=text,
            opening=self.opening.rstrip() if self._is_the_question(text) else "",
            system=self.system,
            window=self.window,
            policy=self.policy,
            reply=self.reply,
            again=again,
        )

    def _is_the_question(self, text: str) -> bool:
        """Typed by hand it counts too, in any letter case and without its marks."""
        asked = [folded(words).strip("¿?¡!. ") for words in (text, *self.messages[-1:])]
        return len(asked) == 2 and asked[0] == asked[1]

    def changed(self, name: str, value: Any, chooser: TokenizerChooser) -> Self:
        if name == "is_own":
            return self if value == self.is_own else self._other_chat(chooser)
        if name != "text":
            return self.trying(sent=self.requests, **{name: value})._answerable(chooser)
        if not (text := value.strip()):
            return self.asked_again(chooser)
        return replace(self._sending(self._request(text)), text=text)._answerable(chooser)

    def _other_chat(self, chooser: TokenizerChooser) -> Self:
        """The example may be recorded with a model that a served class lacks and cannot fetch."""
        model = self.model if self.waiting_model is None else self.waiting_model
        if not (self.is_own or chooser.installed.disk or model_for(chooser, model).is_live):
            model = ""
        other = replace(self, is_own=not self.is_own, sent=self.waiting_chat, model=model)
        return replace(other, waiting_chat=self.sent, waiting_model=self.model, before=None)

    def asked_again(self, chooser: TokenizerChooser) -> Self:
        if not self.requests:
            return self
        return self._sending(self._request(self.requests[-1].text, again=True))._answerable(chooser)

    def _answerable(self, chooser: TokenizerChooser) -> Self:
        """Refuses a change that needs a model which is not here, so the conversation can go on."""
        try:
            with instantly():
                self.prepare(chooser)
        except NotYet:  # Not recorded. The vocabulary may be here, though, without the weights.
            require(self.model_of(chooser).name)
        return self

    def _sending(self, request: Sent) -> Self:
        if len(self.requests) >= MOST_REQUESTS:
            raise UserError("chat.too_many", n=MOST_REQUESTS)
        return self.trying(sent=(*self.requests, request))

    def given_up(self, stage: Talk | None) -> Self:
        """A reply that is stopped keeps what it has written."""
        if stage is None:
            return super().given_up(None)
        *earlier, last = self.requests
        return replace(self, sent=(*earlier, replace(last, stopped_at=stage.last.written)))

    @property
    def has_own_messages(self) -> bool:
        texts = (request.text for request in self.sent)
        return any(
            self.is_own or not (text in self.messages or self._is_the_question(text))
            for text in texts
        )

    def moves(self, chooser: TokenizerChooser) -> list[Action]:
        moves = []
        if self.requests:
            again = partial(self.asked_again, chooser)
            moves.append(Action("again", t("chat.key.again"), again, Key.RUN, is_main=True))
        if self.sent and self.wants("restart"):
            label = t("chat.key.restart")
            restart = partial(replace, self, sent=(), text="", before=None)
            sure = t("chat.restart_sure") if self.has_own_messages else ""
            moves.append(Action("restart", label, restart, Key.START_OVER, confirm=sure))
        return moves

    # Working it out

    def prepare(self, chooser: TokenizerChooser) -> Talk:
        model = self.model_of(chooser)

        def so_far(exchanges: list[Exchange]) -> None:
            show_stage(Talk(model.title, exchanges, exchanges[-1], is_writing=True))

        if not (exchanges := converse(model, self.requests, so_far)):
            return Talk(model.title, [], planned(model, (), self._request("")))
        last = exchanges[-1]
        now = planned(model, last.messages[1:-1], self._request(last.sent.text))
        checked = [exchange for exchange in exchanges[-2:] if self._is_watched(exchange)]
        if not self._is_watched(last):
            checked = []
        word = model.encode((" " if self.opening else "") + self.watch.strip()) if checked else ()
        chances = [model.probability(exchange.prompt, word) for exchange in checked]
        is_answered = last.prompt and last.sent.stopped_at is None
        return Talk(
            model.title,
            exchanges,
            now,
            watch=self.watch.strip(),
            chances=chances,
            pieces=tuple(map(model.piece, now.prompt)),
            likeliest=model.next(last.prompt).at(1)[:_LIKELIEST] if is_answered else (),
        )

    def _is_watched(self, exchange: Exchange) -> bool:
        is_answered = bool(exchange.prompt) and exchange.sent.stopped_at is None
        return (
            bool(self.watch)
            and not self.is_own
            and is_answered
            and self._is_the_question(exchange.sent.text)
        )

    def rehearse(self, chooser: TokenizerChooser) -> None:
        """The last message, asked again with each set of turns that the settings can leave."""
        talk, model = self.prepare(chooser), self.model_of(chooser)
        if not talk.exchanges:
            return
        history, text = talk.now.messages[1:-1], talk.now.sent.text
        states = {}
        for policy in get_args(Policy) if self.allows("policy") else [self.policy]:
            window = MOST_WINDOW if self.allows("window") else self.window
            while window >= LEAST_WINDOW:
                lab = replace(self, sent=self.requests, policy=policy, window=window)
                plan = planned(model, history, lab._request(text))
                states[plan.prompt] = lab
                # Nothing more is lost until the window is smaller than what this one sends.
                window = plan.fit.used - 1 if plan.prompt and self.allows("window") else 0
        for lab in states.values():
            lab.asked_again(chooser).prepare(chooser)

    def facts(self, chooser: TokenizerChooser) -> Mapping[str, Fact]:
        return {"window": self.window, "policy": str(self.policy), **self.prepare(chooser).facts()}

    def givens(self) -> set[str]:
        return {"policy"}

    def blocks(self, talk: Talk, chooser: TokenizerChooser) -> Iterator[Block]:
        fit = talk.now.fit
        yield Text(Span(headline(fit), bold=True), model_label(self.model_of(chooser)))
        window = replace(window_block(fit), name="window")
        yield window if self.wants("legend") else replace(window, free_label="")
        yield chat_blocks.transcript(talk, with_marks=self.wants("marks"))
        fate = chat_blocks.fate(talk)
        verdict = chat_blocks.verdict(
            talk, has_own_messages=self.has_own_messages, on_page=self.on_page
        )
        yield Text(verdict or fate, fate if verdict else "", is_caption=True)
        yield chat_blocks.bill(talk)
        yield from chat_blocks.extras(talk)
