"""Takes questions out of a quiz's YAML, or puts two quizzes together, leaving each as written."""

from collections.abc import Collection
from typing import Any

import yaml

from course.content.questions import Quiz


def only_questions(text: str, quiz: Quiz, keys: Collection[str]) -> str:
    """`quiz` is what the text holds. Empty if it has none of `keys`."""
    root: Any = yaml.compose(text, yaml.BaseLoader)
    listed, kept = _fields(root)["questions"], []
    for question, node in zip(quiz.questions, _items(listed), strict=False):
        if f"{quiz.id}/{question.id}" in keys:
            if all(name.value != "id" for name, _ in node.value):  # It was made from its words.
                node.value.append((_scalar("id"), _scalar(question.id)))
            kept.append(node)
    if isinstance(listed, yaml.SequenceNode):
        listed.value = kept
    return _text(root) if kept else ""


def joined_quizzes(new_text: str, old_text: str) -> str:
    """The new one, with the old one's questions and whatever they need."""
    new, old = (_fields(yaml.compose(text, yaml.BaseLoader)) for text in (new_text, old_text))
    both = [*_items(new["questions"]), *_items(old["questions"])]
    new["questions"] = yaml.SequenceNode("tag:yaml.org,2002:seq", both)
    for shared in {"samples", "let"} & old.keys():
        here = new.setdefault(shared, old[shared]).value
        names = {name.value for name, _ in here}
        here += [entry for entry in old[shared].value if entry[0].value not in names]
    return _text(yaml.MappingNode("tag:yaml.org,2002:map", [(_scalar(k), new[k]) for k in new]))


def _fields(root: Any) -> dict[str, Any]:
    """A quiz may be just its list of questions."""
    is_list = isinstance(root, yaml.SequenceNode)
    return {"questions": root} if is_list else {name.value: node for name, node in root.value}


def _items(listed: Any) -> list[Any]:
    """A list of one may be just that question."""
    return listed.value if isinstance(listed, yaml.SequenceNode) else [listed]


def _scalar(text: str) -> yaml.ScalarNode:
    return yaml.ScalarNode("tag:yaml.org,2002:str", text)


def _text(root: yaml.Node) -> str:
    return str(yaml.serialize(root, Dumper=yaml.BaseDumper, allow_unicode=True))
