"""What any screen can count on: themes, language, help, and opening a lab."""

import asyncio
import signal
import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from textual import events
from textual.binding import Binding
from textual.filter import LineFilter, Monochrome

from course import i18n
from course.errors import UserError
from course.keys import Key
from course.settings import SettingsStore
from course.tokens.installed import InstalledTokenizers
from course.ui.downloads import DownloadingApp
from course.ui.internals import decode_keys_as, keep_pastes_whole
from course.ui.screens.base import CourseScreen
from course.ui.terminal import draw_on_the_terminal, terminal_encoding, terminal_filters
from course.ui.themes import THEMES
from course.ui.typeahead import TypeAhead

if TYPE_CHECKING:
    from course.ui.labs.base import OpenLab

_SECONDS_TO_CLOSE = 3


class Shell(DownloadingApp):
    TITLE = "tokentutor"
    ENABLE_COMMAND_PALETTE = False
    CSS = """
    * { scrollbar-size-vertical: 1; scrollbar-background: $surface; scrollbar-color: $panel; }
    .muted { color: $text-muted; }
    .problem { color: $error; }
    OptionList { background: transparent; }
    Toast { padding: 0 1; }
    ToastRack { margin-bottom: 2; overflow-y: hidden; }
    """
    BINDINGS = [
        Binding("question_mark", "help", "ui.key.help"),
        Binding(Key.LANGUAGE, "language", "ui.key.language", show=False),
        Binding(Key.QUIT, "quit", "ui.key.quit", show=False),
        Binding(Key.THEME, "theme", "ui.key.theme", show=False),
        Binding(Key.REDUCED_MOTION, "motion", "ui.key.motion", show=False),
        Binding(Key.QUIT_WHILE_TYPING, "quit", show=False, priority=True),
    ]

    def __init__(
        self, installed: InstalledTokenizers, settings: SettingsStore | None = None
    ) -> None:
        super().__init__(installed)
        self._terminal_filters: dict[str, list[LineFilter]] = {}
        draw_on_the_terminal()
        decode_keys_as(terminal_encoding())
        keep_pastes_whole()
        self.type_ahead = TypeAhead(self)
        self._settings = settings or SettingsStore()
        for theme in THEMES.values():
            self.register_theme(theme)
        # Assigning another theme has every style parsed twice, so the usual one is put in quietly.
        self.set_reactive(Shell.theme, THEMES["dark"].name)
        self.stylesheet.set_variables(self.get_css_variables())
        saved = self._settings.load()
        self.theme = THEMES.get(saved.theme, THEMES["dark"]).name
        if saved.reduced_motion:
            self.animation_level = "none"

    def on_load(self) -> None:
        if sys.platform != "win32" and not self.is_headless:
            for number in (signal.SIGTERM, signal.SIGHUP):
                asyncio.get_running_loop().add_signal_handler(number, self._end_on, number)

    def _end_on(self, number: int) -> None:
        """Quits as `q` does, which gives the terminal back as it was found."""
        if sys.platform != "win32":
            signal.alarm(_SECONDS_TO_CLOSE)  # A terminal that has gone may never answer.
        self.exit(return_code=128 + number)

    def get_line_filters(self) -> Sequence[LineFilter]:
        # Textual's answer to NO_COLOR is shades of grey, which are colours all the same.
        own = [each for each in super().get_line_filters() if not isinstance(each, Monochrome)]
        if self.theme not in self._terminal_filters:  # Each widget asks, at each paint.
            colours = None if self.is_headless else self.console.color_system
            self._terminal_filters[self.theme] = terminal_filters(colours, self.current_theme.dark)
        return [*own, *self._terminal_filters[self.theme]]

    async def on_event(self, event: events.Event) -> None:
        if not self.type_ahead.takes(event):
            await super().on_event(event)

    def crash_report(self, error: BaseException | None) -> str:
        import traceback

        if isinstance(error, UserError):
            return i18n.say(error)
        frames = traceback.format_tb(error.__traceback__) if error else []
        return f"{''.join(frames)}{type(error).__name__}\n\n{i18n.t('ui.crashed')}"

    def remember(self, **settings: Any) -> None:
        try:
            self._settings.save(**settings)
        except UserError as error:
            self.complain(error)

    def vocabulary_landed(self, name: str) -> None:
        from course.ui.labs.base import LabWidget

        for screen in self.screen_stack:
            for lab in screen.query(LabWidget):
                # In its own time: it may be half put up, or on its way out.
                lab.call_later(lab.redraw)
        super().vocabulary_landed(name)

    async def rebuild(self) -> None:
        for screen in self.screen_stack:
            if isinstance(screen, CourseScreen):
                await screen.rebuild()

    async def action_language(self) -> None:
        i18n.set_language(i18n.next_language())
        self.remember(language=i18n.language())
        await self.rebuild()
        # Deferred twice: until the screen has filled itself in, and the app has then focused it.
        self.screen.call_later(self.call_later, self._leave_box)

    def _leave_box(self) -> None:
        """A rebuilt page opens in its text box, where a second `l` would replace the text."""
        if leave := getattr(self.focused, "action_leave", None):
            leave()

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

    def help_notes(self) -> list[str]:
        """What the help says first, about this run of the app."""
        return []

    def action_help(self) -> None:
        from course.ui.screens.help import HelpDialog
        from course.ui.widgets.keybar import key_hints

        def press(key: str | None) -> None:
            if key:
                self.call_later(self.simulate_key, key)

        if isinstance(self.screen, CourseScreen):
            paragraphs = [*self.help_notes(), *map(i18n.t, self.screen.help_keys())]
            self.push_screen(HelpDialog(paragraphs, key_hints(self.screen, hidden=True)), press)

    def on_open_lab(self, event: "OpenLab") -> None:
        from course.tokens.selection import TokenizerChooser
        from course.ui.screens.lab import LabScreen

        self.push_screen(LabScreen(event.lab, TokenizerChooser(self.installed), event.start))
