"""What every screen has in common."""

from typing import Any, ClassVar

from textual.binding import Binding
from textual.reactive import Reactive
from textual.screen import Screen
from textual.widget import Widget

_WIDE, _TALL = 100, 32


class CourseScreen(Screen[None]):
    """Composes itself from state that it holds, so that it can be rebuilt in any language."""

    # The locale key of what `?` says about this screen.
    HELP_KEY: ClassVar[str] = ""
    # Textual's own repaints the whole screen at each change of focus. Widgets repaint themselves.
    focused: Reactive[Widget | None] = Reactive(None, repaint=False)
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (_WIDE, "-wide")]
    VERTICAL_BREAKPOINTS = [(0, "-short"), (_TALL, "-tall")]
    BINDINGS = [Binding("escape", "back", "ui.key.back")]
    # The answer being given. When its question is drawn anew, the new widget takes over from it.
    open_answer: Any = None

    def help_keys(self) -> list[str]:
        return [self.HELP_KEY]

    def settle(self) -> None:
        """Fills in and focuses what `compose` made."""

    def on_compose(self) -> None:
        # Textual would only set them after the first paint, and then paint again.
        width, height = self.app.size
        self.add_class("-wide" if width >= _WIDE else "-narrow", update=False)
        self.add_class("-tall" if height >= _TALL else "-short", update=False)

    def on_mount(self) -> None:
        self.settle()

    async def rebuild(self) -> None:
        async with self.batch():
            self.set_focus(None)
            await self.recompose()
            self.settle()
        self.refresh_bindings()

    def holds_typing(self) -> bool:
        """Whether leaving would lose something that the learner typed."""
        on_show = (box for box in self.query("LineInput") if box.region.overlaps(self.region))
        return any(getattr(box, "value", "") for box in on_show)

    def action_back(self) -> None:
        if self.is_active and self.holds_typing():
            from course.ui.dialogs import ask_to_discard

            ask_to_discard(self, self.leave)
        else:
            self.leave()

    def leave(self) -> None:
        if self.is_active:
            self.dismiss()
