"""The Textual app."""

import os

# The kitty keyboard mode loses composed accents in some terminals. Textual reads this on import.
os.environ.setdefault("TEXTUAL_DISABLE_KITTY_KEY", "1")
