"""The curve of tokens per word, against the straight line of what the table costs."""

from typing import TYPE_CHECKING, Any

from course.labs.splitting import ratio
from course.labs.vocabulary import SMALLEST, Curve, VocabularyLab
from course.web.labs.charts import some_chips
from course.web.labs.drawing import Drawing, Layout

if TYPE_CHECKING:
    from course.web.lab_form import Panel

_POINTS = 120


class Vocabulary(Drawing[VocabularyLab]):
    def layout(self, lab: VocabularyLab, curve: Curve | None) -> Layout:
        return Layout(
            beside=["size", "source", "corpus", "text", "width", "tables"],
            sliders={"size": curve.largest if curve else None},
            openable=["text"],
        )

    def values(self, lab: VocabularyLab, curve: Curve, panel: "Panel") -> dict[str, Any]:
        size, span, top = min(lab.size, curve.largest), curve.largest - SMALLEST, curve.tokens(0)

        def place(entries: int) -> tuple[float, float]:
            """As shares of the plot, from its top left."""
            return (entries - SMALLEST) / (span or 1), 1 - curve.tokens(entries) / top

        # The points are closest at the start, where the curve is steepest.
        sizes = {size, *(SMALLEST + round(span * (n / _POINTS) ** 3) for n in range(_POINTS + 1))}
        return {
            "points": " ".join("{:.4f},{:.4f}".format(*place(each)) for each in sorted(sizes)),
            "here": place(size),
            # The parameters, as a share of those of the largest size.
            "cost": (1 - SMALLEST / curve.largest, 1 - size / curve.largest),
            "levels": [ratio(top, curve.words), ratio(top, 2 * curve.words), 0],
            "marks": [SMALLEST, SMALLEST + span // 2, curve.largest],
            "chips": some_chips(curve.preview(size)),
        }


DRAWING = Vocabulary()
