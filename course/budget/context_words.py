"""What happened to a request, in words."""

from decimal import Decimal

from course.budget.caps import Caps
from course.budget.context import Fit, Policy, Request
from course.budget.cost_words import share
from course.i18n import language, t
from course.text.numbers import format_number


def headline(result: Fit) -> str:
    part = share(Decimal(result.used), Decimal(result.window))
    return t("context.headline", used=result.used, window=result.window, share=part)


def verdict(request: Request, result: Fit, policy: Policy) -> str:
    if result.accepted and not result.lost:
        return t("context.verdict.fits", free=result.free)
    excess = request.needed - result.window
    if result.cap and not result.accepted:
        asked = request.input if result.cap == "input" else request.reasoning + request.reply
        cap, source = getattr(result.caps, result.cap), result.caps.source or t("prices.own")
        return t(f"context.verdict.{result.cap}_cap", asked=asked, cap=cap, source=source)
    if not result.accepted:
        key = "refused" if policy == "refuse" else "hopeless"
        return t(f"context.verdict.{key}", excess=excess)
    if policy == "compact":
        summary = result.parts["summary"]
        return t("context.verdict.compacted", lost=result.lost_tokens, summary=summary)
    return t("context.verdict.dropped", needed=request.needed)


def caps_line(caps: Caps) -> str:
    """Which of a model's caps were checked, and which could not be."""
    output, reading = (
        format_number(cap, language()) if cap else t("context.caps.unchecked")
        for cap in (caps.output, caps.input)
    )
    if not (caps.output or caps.input):
        return t("context.caps.none")
    source = caps.source or t("prices.own")
    return t("context.caps.line", output=output, input=reading, source=source)
