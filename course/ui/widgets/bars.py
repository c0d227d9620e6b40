"""A share, as a short bar."""

from textual.content import Content


def bar(done: int, total: int, width: int, style: str = "$primary") -> Content:
    """The full and the empty part differ in shape, not only in colour."""
    filled = min(done * width // total, width) if total else 0
    return Content.assemble(("━" * filled, style), ("┄" * (width - filled), "$text-muted"))
