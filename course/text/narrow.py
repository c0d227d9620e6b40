"""Stand-ins for the characters that a terminal which is not UTF-8 cannot show."""

import unicodedata

_STAND_INS = {
    **dict.fromkeys("│┃▏▕▌▐▎▊", "|"),
    **dict.fromkeys("─━–—−▁▔", "-"),
    **dict.fromkeys("“”«»", '"'),
    **dict.fromkeys("‘’", "'"),
    **dict.fromkeys("›→▶▸", ">"),
    **dict.fromkeys("‹←◀◂", "<"),
    **dict.fromkeys("●•★✓", "*"),
    **dict.fromkeys("○◌◐", "o"),
    **dict.fromkeys("·…░", "."),
    **dict.fromkeys("×✗", "x"),
    **{"␣": "_", "↵": "$", "⇥": ">", "↑": "^", "↓": "v", "≈": "~", "÷": "/", "¿": "?", "¡": "!"},
}


def narrow(char: str) -> str:
    """One ASCII character that does the job of `char`, or an empty string."""
    if char in _STAND_INS:
        return _STAND_INS[char]
    if "\u2500" <= char <= "\u259f":
        return "+" if char < "\u2580" else "#"
    base = unicodedata.normalize("NFKD", char)[0]
    return base if base.isascii() else ""


def stand_in(error: UnicodeError) -> tuple[str, int]:
    """A codec error handler."""
    if not isinstance(error, UnicodeEncodeError):
        raise error
    chars = error.object[error.start : error.end]
    return "".join(narrow(char) or f"<U+{ord(char):04X}>" for char in chars), error.end
