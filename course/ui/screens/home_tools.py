"""What the home screen offers besides lessons, grouped so that it never has to scroll."""

from textual.content import Content
from textual.widgets.option_list import Option

from course.i18n import t
from course.labs.lab import LAB_KINDS
from course.study.destination import TERMINAL_TOOLS, Destination
from course.ui.widgets.entries import Entry, heading_option

# A lab that is in no group has a row of its own.
LAB_GROUPS = {
    "tokenizers": ("trained", "vocabulary", "compare"),
    "model": ("pipeline", "embeddings", "next"),
    "context": ("context", "chat", "chunking"),
    "cost": ("cost", "stopwatch", "files"),
}
_NOT_REVIEW = ("assignment", "workshop")
_INDENT, _COLUMN = 2, 76


class LabGroup(Option):
    """A row that opens a menu of labs."""

    def __init__(self, name: str, *, roomy: bool) -> None:
        self.title, self.kinds = t(f"home.group.{name}"), LAB_GROUPS[name]
        names = " · ".join(t(f"lab.name.{kind}") for kind in self.kinds)
        label = Content.assemble(" " * _INDENT, self.title, (" ›", "$accent"))
        super().__init__(_over(label, names, _INDENT) if roomy else label)
        self.about = "" if roomy else names

    def choices(self) -> dict[Destination, Content]:
        return {
            Destination("lab", kind): Content.assemble(
                (t(f"lab.name.{kind}"), "bold"), (f"\n  {t(f'lab.about.{kind}')}", "not bold")
            )
            for kind in self.kinds
        }


def described(
    label: Content, destination: Destination, about: str, indent: int, *, roomy: bool
) -> Entry:
    """With room, the description goes under the label, and to the foot only if it is cut."""
    if about and roomy:
        is_cut = indent + len(about) > _COLUMN
        return Entry(_over(label, about, indent), destination, about if is_cut else "")
    return Entry(label, destination, about)


def _over(label: Content, about: str, indent: int) -> Content:
    below = Content.styled(about, "not bold $text-muted").pad_left(indent)
    return Content("\n").join([label, below])


def tool_options(*, roomy: bool) -> list[Option]:
    def entry(words: str, name: str, destination: Destination) -> Entry:
        label = Content(t(f"{words}.name.{name}")).pad_left(_INDENT)
        return described(label, destination, t(f"{words}.about.{name}"), _INDENT, roomy=roomy)

    grouped = {kind for kinds in LAB_GROUPS.values() for kind in kinds}
    tools = {kind: entry("home", kind, Destination.of_tool(kind)) for kind in TERMINAL_TOOLS}
    return [
        heading_option(t("home.labs")),
        *(entry("lab", k, Destination("lab", k)) for k in LAB_KINDS if k not in grouped),
        *(LabGroup(name, roomy=roomy) for name in LAB_GROUPS),
        heading_option(f"\n{t('home.review')}"),
        *(option for kind, option in tools.items() if kind not in _NOT_REVIEW),
        heading_option(f"\n{t('home.more')}"),
        *(option for kind, option in tools.items() if kind in _NOT_REVIEW),
    ]
