"""Chooses the tokenizer that one lab works with."""

from course.tokens.installed import InstalledTokenizers
from course.tokens.protocol import Tokenizer
from course.tokens.recording import Recording


class TokenizerChooser:
    """A lab's tokenizers: a lesson's recording while it covers the text, then a real one.

    `wanted` is the lesson's tokenizer. When the learner types text of their own and it is not
    on the machine, the best one that is stands in, and the screen says so.
    """

    def __init__(
        self, installed: InstalledTokenizers, recording: Recording | None = None, wanted: str = ""
    ) -> None:
        self.installed = installed
        self.recording = recording or Recording()
        self.wanted = wanted
        self._left_recording = False

    @property
    def live_name(self) -> str:
        """The tokenizer that any text of the learner's gets."""
        return self.wanted if self.installed.has(self.wanted) else self.installed.best_name()

    def tokenizer(self, *texts: str, replay: bool = False) -> Tokenizer:
        """One that can encode `texts` (and `replay` them). With no texts, always a real one."""
        if recorded := self._recorded(texts, replay):
            return recorded
        # Going back to the recording would swap tokenizers between one key and the next.
        self._left_recording = True
        return self.installed.load(self.live_name)

    def named(self, name: str, *texts: str, replay: bool = False) -> Tokenizer:
        """That very tokenizer, recorded or real, or a UserError with the remedy."""
        recorded = self.recording.find(name, *texts, replay=replay) if texts else None
        return recorded or self.installed.load(name)

    def _recorded(self, texts: tuple[str, ...], replay: bool) -> Tokenizer | None:
        if not texts or not self.wanted or self._left_recording:
            return None
        return self.recording.find(self.wanted, *texts, replay=replay)
