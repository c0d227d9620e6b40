"""The Textual app."""

import os

# The kitty keyboard mode loses composed accents in some terminals. Textual reads this on import.
os.environ.setdefault("TEXTUAL_DISABLE_KITTY_KEY", "1")
# Textual paints on a timer: at its usual 60 a second, a key can wait 16 ms for nothing.
os.environ.setdefault("TEXTUAL_FPS", "240")
