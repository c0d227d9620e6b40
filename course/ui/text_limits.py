"""How much text a lab takes, checked before any work is done on a paste."""

from dataclasses import dataclass

from textual.widget import Widget

from course.i18n import t
from course.text.files import MAX_TEXT_BYTES, MEGABYTE, pasted_text


@dataclass(frozen=True)
class Limit:
    # In bytes of UTF-8.
    size: int = MAX_TEXT_BYTES
    characters: int | None = None

    def admits(self, widget: Widget, text: str) -> bool:
        """If not, `widget` tells the learner why."""
        if self.characters is not None and len(text) > self.characters:
            refusal = t("ui.box.too_many", limit=self.characters)
        elif len(text) > self.size or len(text.encode(errors="replace")) > self.size:
            refusal = t("ui.box.too_big", limit=self.size // MEGABYTE)
        else:
            return True
        widget.notify(refusal, severity="warning", markup=False)
        return False

    def pasted(self, widget: Widget, sent: str) -> str | None:
        """The text of a paste, or None if it is refused."""
        return pasted_text(sent) if self.admits(widget, sent) else None


ANY_TEXT = Limit()
