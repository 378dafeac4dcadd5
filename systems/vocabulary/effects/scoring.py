"""Effects that feed the round's figures and the wallet."""

from fractions import Fraction
from typing import Any, ClassVar

from components.core import Number
from components.proposals import Gainable
from systems.engine.context import Context
from systems.engine.figures import Figure
from systems.engine.numbers import power, short_text, whole
from systems.progress.gains import gain
from systems.vocabulary.amounts import ONE, Multiplier, Scaling
from systems.vocabulary.counts import Count
from systems.vocabulary.effect import Effect, show_targets
from systems.vocabulary.words import Words, ending, signed

POINTS_MADE = Figure(
    "points_made", 0, "points", per_entity=True, added="{n} point{s} whenever {who} gives points"
)
MULT_MADE = Figure(
    "mult_made", Fraction(0), "mult", per_entity=True, added="{n} mult whenever {who} gives mult"
)
GROWTH_MADE = Figure(
    "growth_made", Fraction(0), "growth", per_entity=True, multiplied="makes {who} grow {n} as fast"
)
MONEY_MADE = Figure("money_made", 0, "money", per_entity=True, unit="$", added="{n} whenever {who} pays")


def count_of(each: Count | None, context: Context) -> Number:
    """What `each` comes to, or 1 without it. The window is shown what was counted."""
    if each is None:
        return 1
    value = each.value(context)
    if value and not context.world.outcome.previewing and each.counts_things(context):
        show_targets(
            context, each.selected(context, context.world.content.vocabulary.counters[each.count].noun)
        )
    return value


def per(text: str, each: Count | None, words: Words) -> str:
    return f"{text} {each.describe(words)}" if each else text


class Adding(Effect):
    feeds: ClassVar[Gainable]
    boosted_by: ClassVar[Figure[Any]]
    amount: Scaling
    each: Count | None = None

    def apply(self, context: Context) -> None:
        amount = self.amount.at(context.level) * count_of(self.each, context)
        if amount > 0:
            amount = context.world.figure(self.boosted_by, context.holder, base=amount)
        gain(context.world, self.feeds, amount, context.source)


class Points(Adding):
    """Adds points, which count alongside the hands."""

    feeds = "points"
    boosted_by = POINTS_MADE

    def describe(self, words: Words) -> str:
        amount = self.amount.at(words.level)
        return per(f"{signed(amount)} point{ending(amount)}", self.each, words)


class Mult(Adding):
    """Adds to mult."""

    feeds = "mult"
    boosted_by = MULT_MADE

    def describe(self, words: Words) -> str:
        return per(f"{signed(self.amount.at(words.level))} mult", self.each, words)


class Money(Adding):
    """Pays money, or takes it."""

    feeds = "money"
    boosted_by = MONEY_MADE

    def describe(self, words: Words) -> str:
        return per(signed(self.amount.at(words.level), "$"), self.each, words)


class Xmult(Effect):
    """Multiplies xmult by `amount`, once for `each`. With `plus`, by `amount + plus × each` instead."""

    amount: Multiplier = ONE
    plus: Scaling | None = None
    each: Count | None = None

    def apply(self, context: Context) -> None:
        amount, count = self.amount.at(context.level), count_of(self.each, context)
        factor = (
            power(amount, whole(count)) if self.plus is None else amount + self.plus.at(context.level) * count
        )
        gain(context.world, "xmult", factor, context.source)

    def describe(self, words: Words) -> str:
        text = f"×{short_text(self.amount.at(words.level))} mult"
        if self.plus is not None:
            text += f", plus ×{short_text(self.plus.at(words.level))}"
        return per(text, self.each, words)
