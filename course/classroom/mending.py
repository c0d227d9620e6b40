"""Tells a question that was mended, whose answers still count, from another in its place."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import zip_longest

from course.content.questions import Answer, Question
from course.text.accents import folded

# The share of their letters that two texts have in common, and a word and its misspelling.
_ALIKE, _MISSPELT = 0.8, 0.6
# To change one this short, as `is` for `are`, is to mend the grammar.
_SHORT_WORD = 3
# Comparing takes the square of the length, and the start of a long text tells as much.
_COMPARED = 500


def is_mended(old: Question, new: Question) -> bool:
    """It keeps its words or its key, or else has only typos mended in both.

    Its key may also move to another of its options while typos are mended in its words.
    """
    keys = _words(old.right), _words(new.right)
    if old.ask.source == new.ask.source or keys[0] == keys[1]:
        return True
    if _options(old) == _options(new) and _has_only_typos(old.ask.source, new.ask.source):
        return True
    return _are_alike(old.ask.source, new.ask.source) and _are_alike(*keys)


def earlier_ids(before: Sequence[Question], now: Sequence[Question]) -> dict[int, str]:
    """By position in `now`, the id that each question had in an earlier copy of its bank."""
    words = [{*folded(f"{each.ask.source} {_options(each)}").split()} for each in (*before, *now)]
    left, ids = dict(enumerate(before)), {}
    # The surest sign goes first, or a row that was added could take a similar one's id.
    for is_same in (_is_unchanged, _asks_the_same, _is_reworded):
        for place, new in enumerate(now):
            if left and place not in ids:
                own = words[len(before) + place]
                nearest = min(left, key=lambda at: len(own ^ words[at]))
                if is_same(left[nearest], new):
                    ids[place] = str(left.pop(nearest).id)
    return ids


def _is_unchanged(old: Question, new: Question) -> bool:
    return _asks_the_same(old, new) and _options(old) == _options(new)


def _asks_the_same(old: Question, new: Question) -> bool:
    return old.ask.source == new.ask.source


def _is_reworded(old: Question, new: Question) -> bool:
    """Many questions may share two options, such as true and false, but hardly three."""
    has_its_options = len(new.wrong) > 1 and _options(old) == _options(new)
    return is_mended(old, new) and (has_its_options or _are_alike(old.ask.source, new.ask.source))


def _are_alike(first: str, second: str) -> bool:
    """Another number makes another question, and so does another name in the same sentence."""
    if re.findall(r"\d+", first) != re.findall(r"\d+", second):
        return False
    first, second = folded(first[:_COMPARED]), folded(second[:_COMPARED])
    taken_out, put_in = _words_only_in(first, second), _words_only_in(second, first)
    is_swap = taken_out and put_in and max(len(taken_out), len(put_in)) > _SHORT_WORD
    if is_swap and _likeness(taken_out, put_in) < _MISSPELT:
        return False
    return _likeness(first, second) >= _ALIKE


def _has_only_typos(first: str, second: str) -> bool:
    """Stricter than being alike: `not`, `decode` or another quoted word would move the key too."""
    texts = (re.sub(r"[¿?¡!.,:](?!\d)", " ", folded(text)).split() for text in (first, second))
    return all(a == b or _is_typo(a, b) for a, b in zip_longest(*texts, fillvalue=""))


def _is_typo(first: str, second: str) -> bool:
    """One letter is wrong, missing or out of place, and it is not the first."""
    longest = max(len(first), len(second))
    if not (first + second).isalpha() or first[:1] != second[:1] or longest <= _SHORT_WORD:
        return False
    blocks = SequenceMatcher(None, first[:_COMPARED], second[:_COMPARED]).get_matching_blocks()
    return sum(block.size for block in blocks) >= longest - 1


def _words_only_in(text: str, other: str) -> str:
    common = set(re.findall(r"\w+", other))
    return " ".join(word for word in re.findall(r"\w+", text) if word not in common)


def _likeness(first: str, second: str) -> float:
    return SequenceMatcher(None, first, second, autojunk=False).ratio()


def _options(question: Question) -> str:
    return _words((*question.right, *question.wrong))


def _words(answers: Sequence[Answer]) -> str:
    return "\n".join(sorted(part.source for a in answers for part in (a.text, a.value) if part))
