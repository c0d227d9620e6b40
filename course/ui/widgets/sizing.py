"""Spares a screen its second layout."""

from textual.geometry import Size
from textual.reactive import Reactive


def settled_size() -> Reactive[Size]:
    """A `virtual_size` for a widget whose parent need not hear of it.

    Textual's own asks for another layout whenever one has changed it, so each new page would be
    laid out and painted twice.
    """
    return Reactive(Size(0, 0), repaint=False)
