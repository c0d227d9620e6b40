"""The published vocabularies that have a name of their own here, and their files."""

from collections.abc import Mapping
from dataclasses import dataclass, field

MINI = "mini"
HUB_PREFIX = "hf:"
HUB_FILE = "tokenizer.json"
# What is used when no tokenizer is named, best first. They all run through tiktoken.
DEFAULTS = ("o200k_base", "cl100k_base", "gpt2")
_OPENAI = "https://openaipublic.blob.core.windows.net"


@dataclass(frozen=True)
class VocabularyFile:
    name: str
    size: int
    sha256: str
    # tiktoken names its cached copy after this address.
    address: str = ""


@dataclass(frozen=True)
class Source:
    files: tuple[VocabularyFile, ...]
    special: Mapping[str, int] = field(default_factory=dict)
    hub_repo: str = ""
    # The commit that has these very files. A repository's main branch can change.
    revision: str = ""

    @property
    def size(self) -> int:
        return sum(file.size for file in self.files)


def _tiktoken_file(name: str, size: int, sha256: str) -> tuple[VocabularyFile]:
    file = f"{name}.tiktoken"
    return (VocabularyFile(file, size, sha256, f"{_OPENAI}/encodings/{file}"),)


def _on_hub(repo: str, revision: str, size: int, sha256: str) -> Source:
    return Source((VocabularyFile(HUB_FILE, size, sha256),), hub_repo=repo, revision=revision)


SOURCES = {
    "o200k_base": Source(
        _tiktoken_file(
            "o200k_base",
            3_613_922,
            "446a9538cb6c348e3516120d7c08b09f57c36495e2acfffe59a5bf8b0cfb1a2d",
        ),
        {"<|endoftext|>": 199999, "<|endofprompt|>": 200018},
    ),
    "cl100k_base": Source(
        _tiktoken_file(
            "cl100k_base",
            1_681_126,
            "223921b76ee99bde995b7ff738513eef100fb51d18c93597a113bcffe865b2a7",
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
                1_042_301,
                "196139668be63f3b5d6574427317ae82f612a97c5d1cdaf36ed2256dbf636783",
                f"{_OPENAI}/gpt-2/encodings/main/encoder.json",
            ),
            VocabularyFile(
                "merges.txt",
                456_318,
                "1ce1664773c50f3e0cc8842619a93edc4624525b728b188a9e0be33b7726adc5",
                f"{_OPENAI}/gpt-2/encodings/main/vocab.bpe",
            ),
        ),
        {"<|endoftext|>": 50256},
        hub_repo="openai-community/gpt2",
        revision="607a30d783dfa663caf39e06633721c8d4cfcd7e",
    ),
    "smollm2": _on_hub(
        "HuggingFaceTB/SmolLM2-135M-Instruct",
        "12fd25f77366fa6b3b4b768ec3050bf629380bac",
        2_104_556,
        "9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c",
    ),
    "xlm-roberta": _on_hub(
        "FacebookAI/xlm-roberta-base",
        "e73636d4f797dec63c3081bb6ed5c7b0bb3f2089",
        9_096_718,
        "a898ea75433890f6610f4e470b8ebeb0c21dce5c8dd61f892eb09eb5919d2e2c",
    ),
    "mbert": _on_hub(
        "google-bert/bert-base-multilingual-cased",
        "3f076fdb1ab68d5b2880cb87a0886f315b8146f8",
        1_961_828,
        "f4a4d5bf7301717e261fafbe26e1eb967f6ba4cb3ae0ab7a29f4642ec229f386",
    ),
}
