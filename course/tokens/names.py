"""The three ways to name a tokenizer: a name of ours, `hf:OWNER/NAME`, or a path."""

import re

from course.errors import UserError
from course.tokens.sources import DEFAULTS, HUB_PREFIX, MINI, SOURCES

# Strict, because a repository's name becomes part of a path and of an address.
_REPO_PART = r"[A-Za-z0-9_](?:[A-Za-z0-9_.-]{0,94}[A-Za-z0-9_])?"
_UNPUBLISHED = ("claude", "anthropic", "opus", "sonnet", "haiku", "gemini", "grok")
_ON_THE_HUB = ("llama", "qwen", "gemma", "mistral", "deepseek", "phi")
# tiktoken's other names for a vocabulary of ours. Harmony adds only special tokens.
_SAME_AS = {"r50k_base": "gpt2", "o200k_harmony": "o200k_base"}
_NOT_OFFERED = ("p50k_base", "p50k_edit")


def hub_repo(name: str) -> str:
    """The repository of a well-formed `hf:OWNER/NAME`, or else an empty string."""
    if not name.startswith(HUB_PREFIX):
        return ""
    repo = name.removeprefix(HUB_PREFIX)
    return repo if re.fullmatch(f"{_REPO_PART}/{_REPO_PART}", repo) else ""


def is_published(name: str) -> bool:
    """Whether `name` is one that can be downloaded."""
    return name in SOURCES or bool(hub_repo(name))


def is_portable(name: str) -> bool:
    """Whether `name` means the same on every machine. A course may use no other kind."""
    return name == MINI or is_published(name)


def model_tokenizer(model: str) -> str:
    """The name here of an OpenAI model's tokenizer, or else an empty string."""
    encoding = _encoding_of(model.lower())
    return encoding if encoding in SOURCES else ""


def meant_tokenizer(name: str) -> str:
    """`o200k_base` for `gpt-4o`, and `gpt2` for `r50k_base`. Any other name stays as it is."""
    if is_portable(name):
        return name
    return _SAME_AS.get(name.lower()) or model_tokenizer(name.removeprefix("openai/")) or name


def _encoding_of(model: str) -> str:
    from tiktoken.model import encoding_name_for_model

    try:
        encoding = encoding_name_for_model(model)
    except KeyError:
        return ""
    return _SAME_AS.get(encoding, encoding)


def not_found(name: str) -> UserError:
    """Why there is no tokenizer under `name`, with the likeliest remedy."""
    if is_published(name):
        return UserError("tokens.missing", name=name)
    if name.startswith(HUB_PREFIX):
        return UserError("tokens.bad_repo", name=name)
    if name.lower().endswith(".json") or name.startswith((".", "~", "/")) or "\\" in name:
        return UserError("tokens.no_file", name=name)
    return _mistaken(name)


def _mistaken(name: str) -> UserError:
    from difflib import get_close_matches

    lower = name.lower()
    if lower in _SAME_AS:
        return UserError("tokens.near", name=name, near=_SAME_AS[lower])
    if lower.startswith("p50k") or _encoding_of(lower) in _NOT_OFFERED:
        return UserError("tokens.no_p50k", name=name)
    if lower.startswith(_UNPUBLISHED):
        return UserError("tokens.unpublished", name=name, stand_in=DEFAULTS[0])
    if hub_repo(HUB_PREFIX + name):
        return UserError("tokens.near", name=name, near=HUB_PREFIX + name)
    if lower.startswith(_ON_THE_HUB):
        return UserError("tokens.on_the_hub", name=name)
    if encoding := model_tokenizer(name):
        return UserError("tokens.is_a_model", name=name, tokenizer=encoding)
    if lower.startswith("gpt-"):
        return UserError("tokens.unpublished", name=name, stand_in=DEFAULTS[0])
    if near := get_close_matches(lower, [*SOURCES, MINI], n=1, cutoff=0.65):
        return UserError("tokens.near", name=name, near=near[0])
    return UserError("tokens.unknown", name=name)
