"""What function definitions take, by OpenAI's published formula.

It is in openai-cookbook, "How to count tokens with tiktoken".
"""

from collections.abc import Callable, Sequence

from course.budget.bodies.parts import Json, fields_of, listed
from course.budget.bodies.values import compact

PER_FUNCTION = 7
# On GPT-4 and GPT-3.5.
PER_FUNCTION_OLDER = 10
PER_PROPERTY_LIST = 3
PER_PROPERTY = 3
PER_ENUM = -3
PER_ENUM_VALUE = 3
AFTER_FUNCTIONS = 12
_IN_FORMULA = {"name", "description", "parameters", "strict"}
_SCHEMA_IN_FORMULA = {"type", "properties", "required", "additionalProperties", "$schema"}
_PROPERTY_IN_FORMULA = {"type", "description", "enum"}


def openai_tool_tokens(tools: Sequence[Json], count: Callable[[str], int], *, older: bool) -> int:
    """The formula stops at a function's own parameters. What is nested deeper counts as JSON."""

    def described(*fields: object) -> int:
        return count(":".join(str(field or "") for field in fields).removesuffix("."))

    def rest(fields: Json, covered: set[str]) -> int:
        others = {key: value for key, value in fields.items() if key not in covered and value}
        return count(compact(others)) if others else 0

    tokens = AFTER_FUNCTIONS
    for tool in tools:
        schema = fields_of(tool.get("parameters"))
        properties = fields_of(schema.get("properties"))
        tokens += PER_FUNCTION_OLDER if older else PER_FUNCTION
        tokens += described(tool.get("name"), tool.get("description"))
        tokens += rest(tool, _IN_FORMULA) + rest(schema, _SCHEMA_IN_FORMULA)
        tokens += PER_PROPERTY_LIST if properties else 0
        for name, value in properties.items():
            about = fields_of(value)
            tokens += PER_PROPERTY + described(name, about.get("type"), about.get("description"))
            tokens += rest(about, _PROPERTY_IN_FORMULA)
            if options := listed(about.get("enum")):
                tokens += PER_ENUM + sum(PER_ENUM_VALUE + count(str(each)) for each in options)
    return tokens
