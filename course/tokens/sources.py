"""The published vocabularies that run through tiktoken, and their files."""

from collections.abc import Mapping
from dataclasses import dataclass

MINI = "mini"
_OPENAI = "https://openaipublic.blob.core.windows.net"


@dataclass(frozen=True)
class VocabularyFile:
    name: str
    sha256: str
    # tiktoken names its cached copy after this address.
    address: str


@dataclass(frozen=True)
class Source:
    files: tuple[VocabularyFile, ...]
    special: Mapping[str, int]
    hub_repo: str = ""


def _tiktoken_file(name: str, sha256: str) -> tuple[VocabularyFile]:
    return (VocabularyFile(f"{name}.tiktoken", sha256, f"{_OPENAI}/encodings/{name}.tiktoken"),)


# In order of preference.
SOURCES = {
    "o200k_base": Source(
        _tiktoken_file(
            "o200k_base", "446a9538cb6c348e3516120d7c08b09f57c36495e2acfffe59a5bf8b0cfb1a2d"
        ),
        {"<|endoftext|>": 199999, "<|endofprompt|>": 200018},
    ),
    "cl100k_base": Source(
        _tiktoken_file(
            "cl100k_base", "223921b76ee99bde995b7ff738513eef100fb51d18c93597a113bcffe865b2a7"
        ),
        {
            "<|endoftext|>": 100257,
            "<|fim_prefix|>": 100258,
            "<|fim_middle|>": 100259,
            "<|fim_suffix|>": 100260,
            "<|endofprompt|>": 100276,
        },
    ),
    "gpt2": Source(
        (
            VocabularyFile(
                "vocab.json",
                "196139668be63f3b5d6574427317ae82f612a97c5d1cdaf36ed2256dbf636783",
                f"{_OPENAI}/gpt-2/encodings/main/encoder.json",
            ),
            VocabularyFile(
                "merges.txt",
                "1ce1664773c50f3e0cc8842619a93edc4624525b728b188a9e0be33b7726adc5",
                f"{_OPENAI}/gpt-2/encodings/main/vocab.bpe",
            ),
        ),
        {"<|endoftext|>": 50256},
        hub_repo="openai-community/gpt2",
    ),
}
