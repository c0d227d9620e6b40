"""What happened to a request, in words."""

from decimal import Decimal

from course.budget.context import Fit, Policy, Request
from course.budget.cost_words import share
from course.i18n import t


def headline(result: Fit) -> str:
    part = share(Decimal(result.used), Decimal(result.window))
    return t("context.headline", used=result.used, window=result.window, share=part)


def verdict(request: Request, result: Fit, policy: Policy) -> str:
    if result.accepted and not result.lost:
        return t("context.verdict.fits", free=result.free)
    excess = request.needed - result.window
    if not result.accepted:
        key = "refused" if policy == "refuse" else "hopeless"
        return t(f"context.verdict.{key}", excess=excess)
    if policy == "compact":
        summary = result.parts["summary"]
        return t("context.verdict.compacted", lost=result.lost_tokens, summary=summary)
    return t("context.verdict.dropped", needed=request.needed)
