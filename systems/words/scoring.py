"""Effects that feed the round's figures and the wallet."""

from fractions import Fraction
from typing import Any, ClassVar

from components.core import Number
from components.proposals import Gainable
from systems.engine.gains import gain
from systems.engine.registrar import Registrar
from systems.grammar.amounts import ONE, Multiplier, Scaling
from systems.grammar.context import Context, Words
from systems.grammar.counts import Count
from systems.grammar.effect import Effect, show_targets
from systems.grammar.english import ending, figure_text, is_a_figure, signed
from systems.store.numbers import power, product, short_text, whole
from systems.world.figures import Figure

POINTS_MADE = Figure(
    "points_made",
    0,
    "points",
    per_entity=True,
    added="<points>{n} point{s}</points> each time {any} gives points",
    multiplied="{who} gives {times} the points",
)
MULT_MADE = Figure(
    "mult_made",
    Fraction(0),
    "<mult>mult</mult>",
    per_entity=True,
    added="<mult>{n} mult</mult> each time {any} gives <mult>mult</mult>",
    multiplied="{who} gives {times} the <mult>mult</mult>",
)
GROWTH_MADE = Figure(
    "growth_made",
    Fraction(0),
    "<growth>growth</growth>",
    per_entity=True,
    multiplied="makes {who} <growth>grow</growth> {times} as fast",
)
MONEY_MADE = Figure(
    "money_made",
    0,
    "money",
    per_entity=True,
    unit="$",
    added="{n} each time {any} pays",
    multiplied="{who} pays {times} as much",
)


def count_of(each: Count | None, context: Context) -> Number:
    """What `each` comes to, or 1 without it. The window is shown what was counted."""
    if each is None:
        return 1
    context.counted = ()
    value = each.value(context)
    if value and context.counted and not context.world.outcome.previewing:
        show_targets(context, context.counted)
    return value


def per(text: str, each: Count | None, words: Words) -> str:
    return f"{text} {each.describe(words)}" if each else text


class Counting(Effect):
    """An effect whose amount may be multiplied by a count."""

    each: Count | None = None

    def describe_after(self, before: Effect, words: Words) -> str:
        """Worded as one with what it counts, or with a flat amount of the same just before it."""
        if self.each is not None and not self.when and self.chance is None:
            if type(before) is type(self) and before.is_bare and (rate := self.rate(words)):
                return f", plus {rate} {self.each.describe(words)}"
            amount = self.describe(words).removesuffix(f" {self.each.describe(words)}")
            if self.each.count == "done" and is_a_figure(amount) and not is_a_figure(before.describe(words)):
                return f", for {amount}{'' if words.done_one else ' each'}"
        return super().describe_after(before, words)

    def rate(self, words: Words) -> str:
        """The bare amount for each thing counted, if such amounts add up."""
        return ""


class Adding(Counting):
    feeds: ClassVar[Gainable]
    boosted_by: ClassVar[Figure[Any]]
    amount: Scaling

    def rate(self, words: Words) -> str:
        amount = self.amount.at(words.level)
        return figure_text(amount, self.boosted_by.unit) if amount > 0 else ""

    def apply(self, context: Context) -> None:
        world, figure, amount = context.world, self.boosted_by, self.amount.at(context.level)
        if self.each is not None:
            amount = product(amount, count_of(self.each, context))
        if amount.numerator > 0:
            amount = world.figure(figure, context.holder, base=amount)
        gain(world, self.feeds, amount, context.source)


class Points(Adding):
    """Adds points, which count alongside the hands."""

    feeds = "points"
    boosted_by = POINTS_MADE

    def describe(self, words: Words) -> str:
        amount = self.amount.at(words.level)
        return per(f"<points>{signed(amount)} point{ending(amount)}</points>", self.each, words)


class Mult(Adding):
    """Adds to mult."""

    feeds = "mult"
    boosted_by = MULT_MADE

    def describe(self, words: Words) -> str:
        return per(f"<mult>{signed(self.amount.at(words.level))} mult</mult>", self.each, words)


class Money(Adding):
    """Pays money, or takes it."""

    feeds = "money"
    boosted_by = MONEY_MADE

    def describe(self, words: Words) -> str:
        return per(signed(self.amount.at(words.level), "$"), self.each, words)


class Xmult(Counting):
    """Multiplies xmult by `amount`, once for `each`. With `plus`, by `amount + plus × each` instead."""

    amount: Multiplier = ONE
    plus: Scaling | None = None

    def apply(self, context: Context) -> None:
        amount, count = self.amount.at(context.level), count_of(self.each, context)
        if self.plus is None:
            factor = power(amount, whole(count))
        else:
            factor = amount + product(self.plus.at(context.level), count)
        gain(context.world, "xmult", factor, context.source)

    def describe(self, words: Words) -> str:
        text = f"<total>×{short_text(self.amount.at(words.level))} total</total>"
        if self.plus is not None:
            text += f", rising by {short_text(self.plus.at(words.level))}"
        return per(text, self.each, words)


def register(game: Registrar) -> None:
    game.figure(POINTS_MADE, MULT_MADE, GROWTH_MADE, MONEY_MADE)
    game.effect("points", Points)
    game.effect("mult", Mult)
    game.effect("money", Money)
    game.effect("xmult", Xmult)
