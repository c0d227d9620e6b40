"""The progress page, with keys to export, import and erase it."""

from collections.abc import Callable
from pathlib import Path

from textual.binding import Binding

from course.errors import Message, UserError
from course.i18n import say, t
from course.keys import Key
from course.paths import typed_path
from course.study import progress_files
from course.study.study import Study
from course.study.wording import profile_label
from course.ui.dialogs import Prompt, confirm
from course.ui.screens.menu import MenuScreen
from course.ui.screens.study import Saved
from course.ui.widgets.titlebar import TitleBar


class ProgressScreen(MenuScreen):
    HELP_KEY = "progress.help"
    BINDINGS = [
        Binding(Key.WRITE, "export", "progress.key.export"),
        Binding(Key.OPEN, "import", "progress.key.import"),
        Binding(Key.START_OVER, "reset", "progress.key.reset"),
    ]

    def draw_title(self) -> None:
        self.query_one(TitleBar).show(self.page.title, profile_label(self.study.profile))

    def _done(self, message: Message) -> None:
        self.post_message(Saved())
        self.settle()
        self.notify(say(message), markup=False, timeout=10)

    def _ask_path(self, name: str, act: Callable[[Study, Path], Message]) -> None:
        def read(typed: str) -> Message:
            return act(self.study, typed_path(typed))

        prompt = Prompt(t(f"progress.ask.{name}"), read, "tokentutor-progress.json")
        prompt.ask(self, self._done)

    def action_export(self) -> None:
        self._ask_path("export", progress_files.export_to)

    def action_import(self) -> None:
        self._ask_path("import", progress_files.import_from)

    def action_reset(self) -> None:
        def reset() -> None:
            try:
                self._done(progress_files.reset(self.study))
            except UserError as error:
                self._done(error.message)

        question = t("progress.reset_question", profile=profile_label(self.study.profile))
        confirm(self, question, t("progress.reset_do"), reset)
