"""The two themes. Widgets use their variables ($primary, $success...), never a colour."""

from textual.theme import Theme

THEMES = {
    "dark": Theme(
        name="tokentutor-dark",
        dark=True,
        primary="#7ab8ff",
        secondary="#bba5ff",
        accent="#ffc46b",
        success="#7ddc91",
        warning="#ffc46b",
        error="#ff8f8f",
        foreground="#e3e7ef",
        background="#14171f",
        surface="#1d222e",
        panel="#2a3142",
        variables={"block-cursor-foreground": "#14171f", "text-muted": "#9aa4b8"},
    ),
    "light": Theme(
        name="tokentutor-light",
        dark=False,
        primary="#1559b3",
        secondary="#6540bf",
        accent="#975400",
        success="#17702f",
        warning="#975400",
        error="#b8232c",
        foreground="#1c2130",
        background="#fbfaf7",
        surface="#efede6",
        panel="#dfe2ea",
        variables={"block-cursor-foreground": "#ffffff", "text-muted": "#596175"},
    ),
}
