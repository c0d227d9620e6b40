"""The most that a model writes in one reply, and reads in one request. Its window is a third limit.

genai-prices has neither. These are the figures of models.dev (MIT licence) as of December 2026,
with the input limits that OpenAI's model pages state below a window of 1,050,000.
"""

import re
from dataclasses import dataclass

_MODELS_DEV = "models.dev"


@dataclass(frozen=True)
class Caps:
    """None stands for what is not known. With no `source`, they are the user's own figures."""

    output: int | None = None
    input: int | None = None
    source: str = ""


NO_CAPS = Caps()
_NAMES = {
    Caps(4096, 16_385, _MODELS_DEV): "gpt-3.5-turbo",
    Caps(8192, 8192, _MODELS_DEV): "gpt-4",
    Caps(4096, 128_000, _MODELS_DEV): "gpt-4-turbo gpt-4o-2024-05-13",
    Caps(16_384, 128_000, _MODELS_DEV): "gpt-4o gpt-4o-mini",
    Caps(32_768, 1_047_576, _MODELS_DEV): "gpt-4.1 gpt-4.1-mini gpt-4.1-nano",
    Caps(100_000, 200_000, _MODELS_DEV): "o1 o1-pro o3 o3-mini o3-pro o4-mini",
    Caps(128_000, 272_000, _MODELS_DEV): "gpt-5 gpt-5-mini gpt-5-nano gpt-5-codex gpt-5.1 "
    "gpt-5.1-codex gpt-5.1-codex-max gpt-5.1-codex-mini gpt-5.2 gpt-5.2-pro",
    Caps(128_000, None, _MODELS_DEV): "gpt-5.3-codex gpt-5.4 gpt-5.4-mini gpt-5.4-nano gpt-5.4-pro "
    "gpt-5.5 gpt-5.5-pro gpt-5.6-luna gpt-5.6-terra gpt-6-luna gpt-6.1-terra gpt-6.2-astra "
    "gpt-6.2-sol gpt-6.3-astra",
    Caps(128_000, 922_000, "developers.openai.com"): "gpt-5.6-sol gpt-6-astra gpt-6-sol "
    "gpt-6.1-sol",
    Caps(4096, 200_000, _MODELS_DEV): "claude-3-haiku claude-3-opus claude-3-sonnet",
    Caps(8192, 200_000, _MODELS_DEV): "claude-3-5-haiku claude-3-5-sonnet",
    Caps(32_000, 200_000, _MODELS_DEV): "claude-opus-4 claude-opus-4-0 claude-opus-4-1",
    Caps(64_000, 200_000, _MODELS_DEV): "claude-3-7-sonnet claude-sonnet-4 claude-sonnet-4-0 "
    "claude-sonnet-4-5 claude-haiku-4-5 claude-opus-4-5",
    Caps(128_000, 1_000_000, _MODELS_DEV): "claude-sonnet-4-6 claude-sonnet-5 claude-sonnet-5-5 "
    "claude-opus-4-6 claude-opus-4-7 claude-opus-4-8 claude-opus-5 claude-opus-5-5 "
    "claude-haiku-5-5 claude-fable-5 claude-fable-5-1 claude-fable-5-2 claude-mythos-5-2",
    Caps(32_768, 1_048_576, _MODELS_DEV): "gemini-4-argon",
    Caps(65_536, 1_048_576, _MODELS_DEV): "gemini-2.5-pro gemini-2.5-flash gemini-2.5-flash-lite "
    "gemini-3-flash-preview gemini-3.1-flash-lite gemini-3.1-pro-preview gemini-3.5-flash "
    "gemini-3.5-flash-lite gemini-3.6-flash gemini-3.7-flash gemini-3.8-flash gemini-4-carbon "
    "gemini-4-hydrogen gemini-4-neon",
}
_BY_NAME = {
    name.replace(".", "-"): caps for caps, names in _NAMES.items() for name in names.split()
}
_RELEASE = re.compile(r"[-@](\d{4}-\d\d-\d\d|\d{8}|\d{4}|latest)$")


def published_caps(name: str) -> Caps:
    """By the very name, or else without its date: models that share a price can differ in these."""
    bare = re.sub(r"[\s._]+", "-", name.strip().lower().rpartition("/")[2])
    return _BY_NAME.get(bare) or _BY_NAME.get(_RELEASE.sub("", bare), NO_CAPS)
