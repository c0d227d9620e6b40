"""Any lab as a form: what was posted is applied, the slow work is done, and the view is drawn."""

import time
from base64 import b64encode
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from course.errors import UserError
from course.i18n import t
from course.labs.actions import Action, Detail, Download, View
from course.labs.blocks import Need
from course.labs.controls import DocumentsControl, FileControl, TextControl
from course.labs.lab import Growing, Lab
from course.tokens.selection import TokenizerChooser
from course.web.events import Audience
from course.web.html import TEMPLATES
from course.web.lab_blocks import TEMPLATE_FILTERS, TEMPLATE_NAMES
from course.web.lab_fields import Field, stamp_of
from course.web.lab_layout import Layout, layout_of
from course.web.lab_post import LabPost, say_in_class
from course.web.labs.bpe_playback import is_in_player, run_in
from course.web.limits import Refused
from course.web.model_queue import ModelPlaces, slow_turn
from course.web.room import Room
from course.web.visits import Visit

_SECONDS_BETWEEN_STAGES = 0.15
# For all students together: drawing more would take the processor from the model.
_STAGES_A_SECOND = 40

TEMPLATES.globals.update(TEMPLATE_NAMES)
TEMPLATES.filters.update(TEMPLATE_FILTERS)


@dataclass
class Panel:
    """All that a page shows of a lab."""

    # The state for the caller to keep. The view is another lab's while one is open over it.
    lab: Lab
    view: View
    post: LabPost
    chooser: TokenizerChooser
    # Where its form is posted.
    url: str
    is_stale: bool = False

    @property
    def stamp(self) -> str:
        return _stamp(self.view.lab)

    @property
    def is_over_another(self) -> bool:
        return self.view.lab.kind != self.lab.kind

    @property
    def problem(self) -> str:
        return self.post.problem or (say_in_class(self.view.problem) if self.view.problem else "")

    @property
    def notices(self) -> list[str]:
        return [t("weblab.stale"), *self.post.notices] if self.is_stale else self.post.notices

    @property
    def detail(self) -> Detail | None:
        return self.post.result if isinstance(self.post.result, Detail) else None

    @property
    def download(self) -> tuple[str, str] | None:
        """A file's name, and an address that holds it."""
        if not isinstance(file := self.post.result, Download):
            return None
        data = b64encode(file.text.encode(errors="replace")).decode()
        return file.name, f"data:application/octet-stream;base64,{data}"

    @property
    def says(self) -> bool:
        """Whether it has anything that a redirect to the lab would lose."""
        post = self.post
        has_words = post.problem or post.question or self.notices or any(post.refused.values())
        return bool(has_words or post.errors or self.detail or self.download)

    @property
    def layout(self) -> Layout:
        return layout_of(self.view)

    def fields(self, *, are_extra: bool) -> list[Field]:
        """The form. A setting that a terminal asks for on a key is a field here too."""
        shown = {action.name for action in (*self.view.rows, *self.view.buttons)}
        actions = [a for a in self.view.actions.values() if a.name in shown and self._is_field(a)]
        fields = [self.post.field_of(action) for action in actions]
        extra = [each for each in fields if each.control.need == Need.EXTRA]
        # A lesson has chosen its settings, and a single one takes no more room than its fold.
        folded = [] if self.view.lab.adjust or len(extra) < 2 else extra
        return folded if are_extra else [each for each in fields if each not in folded]

    def buttons(self, *, bring_documents: bool) -> list[Action]:
        """Those that bring documents come before the picture, to be seen at once."""
        return [
            action
            for action in self.view.buttons
            if not (self._is_field(action) or (run_in(self.view) and is_in_player(action)))
            and bring_documents
            == isinstance(action.asks, DocumentsControl | FileControl | TextControl)
        ]

    def _is_field(self, action: Action) -> bool:
        return action.is_setting and self.post.field_of(action).kind != "files"


@dataclass
class _Visitor:
    """What is remembered between one visitor's requests."""

    # The id of their last request, and the labs that it found: its reply may have been lost.
    last: tuple[str, Lab, Lab | None] | None = None
    # A lab that a move opened, and the address and the stamp of the lab that it covers.
    over: tuple[Lab, str, str] | None = None


@dataclass
class _Visitors:
    room: Room
    by_id: dict[str, _Visitor] = field(default_factory=dict)


def lab_panel(visit: Visit, lab: Lab, chooser: TokenizerChooser, url: str) -> Panel:
    """Applies whatever was posted. The caller keeps `panel.lab`."""
    who = "" if visit.is_teacher else visit.member.id
    visitor = visit.room.part(_Visitors).by_id.setdefault(who, _Visitor())
    is_covered = visitor.over and visitor.over[1:] == (url, _stamp(lab))
    over = visitor.over[0] if visitor.over and is_covered else None
    if request := visit.field("request"):
        if visitor.last and visitor.last[0] == request:
            _, lab, over = visitor.last
        visitor.last = request, lab, over
    if visit.field("do") in ("close", "reset", "solution", "own"):
        over = None
    panel = _panel(visit, over or lab, chooser, url)
    if over:
        over = panel.lab
    else:
        lab = panel.lab
    if isinstance(opened := panel.post.result, Lab):
        over, post = opened, LabPost(visit, opened, chooser, lambda _: panel.view)
        panel = Panel(opened, _view(visit, post, opened, chooser, url), post, chooser, url)
    visitor.over = (over, url, _stamp(lab)) if over else None
    return replace(panel, lab=lab)


def _panel(visit: Visit, lab: Lab, chooser: TokenizerChooser, url: str) -> Panel:
    def view_of(state: Lab) -> View:
        return _view(visit, post, state, chooser, url)

    post = LabPost(visit, lab, chooser, view_of)
    is_stale = not visit.field("do") and visit.field("state") not in ("", _stamp(lab))
    if visit.is_post:
        post.apply(is_stale=is_stale)
    view = view_of(post.lab)
    # A state that only makes no sense is kept, so that it can be mended by steps.
    if view.problem and post.lab != lab:
        if view.lab != post.lab:
            post.undo(view.lab, view.problem)
        elif isinstance(view.problem, Refused):
            post.undo(lab, view.problem)
            view = view_of(lab)
    return Panel(view.lab, view, post, chooser, url, is_stale)


def _view(visit: Visit, post: LabPost, lab: Lab, chooser: TokenizerChooser, url: str) -> View:
    try:
        if not (view := lab.first_view(chooser)).waiting:
            return view
        with slow_turn(visit, lab):
            return lab.view(chooser, _stage_sender(visit, post, chooser, url))
    except UserError as error:
        return replace(lab.waiting_view(chooser), problem=error, waiting="")


def _stage_sender(
    visit: Visit, post: LabPost, chooser: TokenizerChooser, url: str
) -> Growing | None:
    """Sends the picture so far to the page that is waiting for this request."""
    if not (request := visit.field("request")):
        return None
    who: Audience = "teacher" if visit.is_teacher else visit.member.number
    sent_at = 0.0

    def send(so_far: Callable[[], View]) -> None:
        nonlocal sent_at
        crowd = visit.site.part(ModelPlaces).taken / _STAGES_A_SECOND
        if time.monotonic() - sent_at >= max(_SECONDS_BETWEEN_STAGES, crowd):
            sent_at, view = time.monotonic(), so_far()
            html = visit.html("lab_panel.html", panel=Panel(view.lab, view, post, chooser, url))
            visit.room.events.publish(who, "lab_stage", {"request": request, "html": html})

    return send


def _stamp(lab: Lab) -> str:
    """Sent back with a move, to tell whether its page showed the state that the server has."""
    return stamp_of(f"{lab!r} {[len(text) for text in lab.kept_texts()]}")
