"""A choice of priced model that also takes the id of one that is not among the choices."""

from dataclasses import dataclass
from typing import Any

from course.budget.prices import PriceTable
from course.errors import UserError
from course.labs.controls import ChoiceControl


@dataclass(frozen=True)
class PricedModelControl(ChoiceControl):
    """With no `table`, the lab's models are made up, and there are no others."""

    table: PriceTable | None = None
    needs_window: bool = False

    def read(self, typed: str) -> Any:
        try:
            return super().read(typed)
        except UserError:
            if not self.table or typed.strip().isdigit():
                raise
        model = self.table.find(typed)
        if self.needs_window and not model.window:
            raise UserError("context.no_window", name=model.id)
        return typed.strip()
