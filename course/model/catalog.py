"""The models that have a name here: where they come from, and their measurements."""

from dataclasses import dataclass

from course.errors import UserError

WEIGHTS_FILE = "model.safetensors"
# Both models use this vocabulary, which `course.tokens` downloads and keeps.
VOCABULARY = "smollm2"
# The longest text that is read, with what is written after it. It takes about half a minute.
MAX_TOKENS = 4_096


@dataclass(frozen=True)
class Shape:
    layers: int
    width: int
    inner_width: int
    heads: int
    # Several heads share one set of keys and values, which makes the cache smaller.
    key_heads: int
    head_width: int = 64
    vocabulary: int = 49_152
    positions: int = 8_192
    rope_base: float = 100_000.0
    epsilon: float = 1e-5
    # Whether the embedding table also scores the next token, or a second table does.
    tied: bool = True
    end_ids: tuple[int, ...] = (2, 0)

    @property
    def parameters(self) -> int:
        attention = 2 * (self.heads + self.key_heads) * self.head_width
        layer = self.width * (attention + 3 * self.inner_width + 2)
        return self.layers * layer + self.width * (self.vocabulary * (2 - self.tied) + 1)

    @property
    def memory(self) -> int:
        """The bytes that the weights take as float32."""
        return 4 * self.parameters

    @property
    def cache_bytes_a_token(self) -> int:
        return 2 * self.layers * self.key_heads * self.head_width * 4

    @property
    def limit(self) -> int:
        return min(self.positions, MAX_TOKENS)


@dataclass(frozen=True)
class Published:
    title: str
    repo: str
    revision: str
    size: int
    sha256: str
    shape: Shape

    @property
    def megabytes(self) -> int:
        return round(self.size / 1_000_000)


DEFAULT = "smollm2-135m"
# The smaller one completes Spanish sentences, but cannot hold a conversation in Spanish.
FOR_SPANISH_CHAT = "smollm2-360m"

MODELS = {
    DEFAULT: Published(
        "SmolLM2-135M-Instruct",
        "HuggingFaceTB/SmolLM2-135M-Instruct",
        "12fd25f77366fa6b3b4b768ec3050bf629380bac",
        269_060_552,
        "5af571cbf074e6d21a03528d2330792e532ca608f24ac70a143f6b369968ab8c",
        Shape(layers=30, width=576, inner_width=1_536, heads=9, key_heads=3),
    ),
    FOR_SPANISH_CHAT: Published(
        "SmolLM2-360M-Instruct",
        "HuggingFaceTB/SmolLM2-360M-Instruct",
        "a10cc1512eabd3dde888204e902eca88bddb4951",
        723_674_912,
        "e6bffe7435d7ddc10fd3b9a9efd429dafbacb1cb17015fb5562664e7532bf86e",
        Shape(layers=32, width=960, inner_width=2_560, heads=15, key_heads=5),
    ),
}


def known_name(typed: str) -> str | None:
    """Our name for `360M`, `SmolLM2-360M-Instruct` or its repository, in any letter case."""
    for name, model in MODELS.items():
        spellings = (name, name.rpartition("-")[2], model.title, model.repo, f"hf:{model.repo}")
        if typed.strip().lower() in map(str.lower, spellings):
            return name
    return None


def published_model(typed: str) -> str:
    """The same, where a folder will not do: a course or a browser may name no path."""
    if (name := known_name(typed)) is None:
        raise UserError("model.unknown", name=typed[:80], names=", ".join(MODELS))
    return name
