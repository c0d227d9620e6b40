"""The small language of `{{ }}`, claims, goals and answers. Nothing in it can run code."""

# Importing these fills the table of functions.
from course.content.expressions import functions, merges, model  # noqa: F401
