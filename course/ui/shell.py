"""What any screen can count on: themes, language, help, and opening a lab."""

import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from textual import events
from textual.app import App
from textual.binding import Binding
from textual.filter import LineFilter, Monochrome
from textual.signal import Signal

from course import i18n
from course.errors import UserError
from course.settings import load_settings, save_settings
from course.tokens.installed import Shelf
from course.ui.screens.base import CourseScreen
from course.ui.terminal import read_keys_in_terminal_encoding, terminal_filters
from course.ui.themes import THEMES
from course.ui.typeahead import TypeAhead
from course.ui.widgets.titlebar import TitleBar, Transfer

if TYPE_CHECKING:
    from course.labs.lab import Lab
    from course.ui.labs.base import OpenLab


class Shell(App[None]):
    TITLE = "tokentutor"
    ENABLE_COMMAND_PALETTE = False
    CSS = """
    * { scrollbar-size-vertical: 1; scrollbar-background: $surface; scrollbar-color: $panel; }
    .muted { color: $text-muted; }
    .warning { color: $warning; }
    .problem { color: $error; }
    OptionList { background: transparent; }
    Toast { padding: 0 1; }
    ToastRack { margin-bottom: 2; }
    """
    BINDINGS = [
        Binding("question_mark", "help", "ui.key.help"),
        Binding("l", "language", "ui.key.language", show=False),
        Binding("q", "quit", "ui.key.quit", show=False),
        Binding("ctrl+c", "quit", show=False, priority=True),
    ]

    def __init__(self, shelf: Shelf) -> None:
        super().__init__()
        read_keys_in_terminal_encoding()
        self.shelf = shelf
        self.type_ahead = TypeAhead(self)
        # Publishes the name of each vocabulary that is downloaded.
        self.shelf_changed: Signal[str] = Signal(self, "shelf_changed")
        self.transfers: dict[str, Transfer] = {}
        for theme in THEMES.values():
            self.register_theme(theme)
        settings = load_settings()
        self.theme = THEMES.get(settings.theme, THEMES["dark"]).name
        if settings.reduced_motion:
            self.animation_level = "none"

    def get_line_filters(self) -> Sequence[LineFilter]:
        # Textual's answer to NO_COLOR is shades of grey, which are colours all the same.
        own = [each for each in super().get_line_filters() if not isinstance(each, Monochrome)]
        color_system = None if self.is_headless else self.console.color_system
        return [*own, *terminal_filters(color_system, self.current_theme.dark)]

    async def on_event(self, event: events.Event) -> None:
        if not self.type_ahead.takes(event):
            await super().on_event(event)

    def _fatal_error(self) -> None:
        """Textual's own report prints local variables, and so the learner's text."""
        import traceback

        from rich.text import Text

        error = sys.exc_info()[1] or self._exception
        frames = traceback.format_tb(error.__traceback__) if error else []
        report = f"{''.join(frames)}{type(error).__name__}\n\n{i18n.t('ui.crashed')}"
        if isinstance(error, UserError):
            report = i18n.say(error)
        if not self._exit_renderables:  # Later errors only follow from the first.
            self._exit_renderables.append(Text(report))
        self._close_messages_no_wait()

    def remember(self, **settings: Any) -> None:
        try:
            save_settings(**settings)
        except UserError as error:
            self.complain(error)

    def complain(self, error: UserError) -> None:
        self.notify(i18n.say(error), severity="warning", markup=False, timeout=10)

    def fetch_default(self) -> None:
        """Starts to download the best default tokenizer that is missing. It returns at once."""
        from course.ui.downloads import fetch_default

        fetch_default(self)

    def show_transfer(self, name: str, transfer: Transfer | None) -> None:
        if transfer:
            self.transfers[name] = transfer
        else:
            self.transfers.pop(name, None)
        for screen in self.screen_stack:
            screen.query(TitleBar).refresh()

    def vocabulary_landed(self, name: str) -> None:
        from course.ui.labs.base import LabWidget

        for screen in self.screen_stack:
            for lab in screen.query(LabWidget):
                # In its own time: it may be half put up, or on its way out.
                lab.call_later(lab.redraw)
        self.shelf_changed.publish(name)

    async def rebuild(self) -> None:
        for screen in self.screen_stack:
            if isinstance(screen, CourseScreen):
                await screen.rebuild()

    async def action_language(self) -> None:
        codes = list(i18n.LANGUAGES)
        i18n.set_language(codes[(codes.index(i18n.language()) + 1) % len(codes)])
        self.remember(language=i18n.language())
        await self.rebuild()

    def action_theme(self) -> None:
        name = "light" if self.current_theme.dark else "dark"
        self.theme = THEMES[name].name
        self.remember(theme=name)

    def action_motion(self) -> None:
        """Turns reduced motion on or off. Widgets read it from `app.animation_level`."""
        reduced = self.animation_level != "none"
        self.animation_level = "none" if reduced else "full"
        self.remember(reduced_motion=reduced)
        self.notify(i18n.t("ui.motion_off" if reduced else "ui.motion_on"), markup=False)

    def action_help(self) -> None:
        from course.ui.screens.help import HelpDialog
        from course.ui.widgets.keybar import key_hints

        def press(key: str | None) -> None:
            if key:
                self.call_later(self.simulate_key, key)

        if isinstance(self.screen, CourseScreen):
            paragraphs = [i18n.t(key) for key in self.screen.help_keys()]
            self.push_screen(HelpDialog(paragraphs, key_hints(self.screen, hidden=True)), press)

    def open_lab(self, lab: "Lab") -> None:
        from course.tokens.selection import Bench
        from course.ui.screens.lab import LabScreen

        self.push_screen(LabScreen(lab, Bench(self.shelf)))

    def on_open_lab(self, event: "OpenLab") -> None:
        self.open_lab(event.lab)
