"""Effects that change what a thing is made of: its trigger, shape, level and growth."""

from typing import Annotated

from pydantic import Field

from components.core import Entity
from components.plot import Growth
from systems.engine.registrar import Registrar
from systems.grammar.amounts import ONE, Scaling, Steady
from systems.grammar.context import Context, Words
from systems.grammar.counts import Count
from systems.grammar.effect import Aimed
from systems.grammar.english import counted, ending, figure_text, listed, signed
from systems.grammar.selection import On
from systems.grammar.triggers import TRIGGERS, TriggerName
from systems.plot.items import (
    add_levels,
    can_be_activated,
    can_take_shape,
    change_shape,
    change_trigger,
    grow,
    own_shape_of,
    trigger_of,
)
from systems.shapes import Shape
from systems.store.numbers import magnitude, short_text, whole
from systems.words.scoring import GROWTH_MADE, Counting, count_of, per
from systems.world.model import ONE_OR_MORE, ShapeField


def _part_of(part: str, whom: str) -> str:
    return f"its {part}" if whom == "itself" else f"the {part} of {whom}"


class SetTrigger(Aimed):
    """Gives items' main abilities another trigger: `to`, or a random one of several."""

    acts_on = "item"
    to: Annotated[tuple[TriggerName, ...], ONE_OR_MORE, Field(min_length=1)]

    def _others(self, context: Context, target: Entity) -> list[str]:
        now = trigger_of(context.world, target)
        return [trigger for trigger in self.to if trigger != now and can_be_activated(context.world, target)]

    def suits(self, context: Context, target: Entity) -> bool:
        return bool(self._others(context, target))

    def act(self, context: Context, target: Entity) -> Entity | None:
        trigger = context.world.pick(self._others(context, target))
        return target if trigger and change_trigger(context.world, target, trigger, context.source) else None

    def describe(self, words: Words) -> str:
        texts = (
            words.content.vocabulary[TRIGGERS][name].text.format_map(
                {"who": "it or a target", "hand": "a hand", "from": ""}
            )
            for name in self.to
        )
        options = listed((f"“{text}”" for text in texts), "or")
        return f"changes {_part_of('trigger', self.whom(words))} to {options}"


class SetShape(Aimed):
    """Gives items another shape for good: `to`, or a random one of `among`."""

    acts_on = "item"
    to: ShapeField | None = None
    among: tuple[ShapeField, ...] = ()

    @property
    def shapes(self) -> list[Shape]:
        return [shape for shape in (self.to, *self.among) if shape is not None]

    def suits(self, context: Context, target: Entity) -> bool:
        return any(can_take_shape(context.world, target, shape) for shape in self.shapes)

    def act(self, context: Context, target: Entity) -> Entity | None:
        shape = context.world.pick([s for s in self.shapes if can_take_shape(context.world, target, s)])
        return target if shape and change_shape(context.world, target, shape, context.source) else None

    def describe(self, words: Words) -> str:
        options = listed((shape.label for shape in self.shapes), "or")
        return f"changes {_part_of('shape', self.whom(words))} to {options}"


class Widen(Aimed):
    """Makes items' shapes larger for good."""

    acts_on = "item"
    amount: Steady = ONE

    def _wider(self, context: Context, target: Entity) -> Shape:
        return own_shape_of(context.world, target).widened(whole(self.amount.at(context.level)))

    def suits(self, context: Context, target: Entity) -> bool:
        return can_take_shape(context.world, target, self._wider(context, target))

    def act(self, context: Context, target: Entity) -> Entity | None:
        wider = self._wider(context, target)
        return target if change_shape(context.world, target, wider, context.source) else None

    def describe(self, words: Words) -> str:
        amount = whole(self.amount.at(words.level))
        return f"gives {self.whom(words)} {signed(amount)} <reach>reach</reach> for good"


class AddLevels(Aimed):
    """Raises the level of items or dice, or lowers it."""

    amount: Steady = ONE
    each: Count | None = None

    def act(self, context: Context, target: Entity) -> Entity | None:
        levels = whole(self.amount.at(context.level) * count_of(self.each, context))
        return target if add_levels(context.world, target, levels, context.source) else None

    def describe(self, words: Words) -> str:
        amount = whole(self.amount.at(words.level))
        if self.whom(words) == "itself" and amount > 0:
            return per(f"gains {counted(amount, 'rank')}", self.each, words)
        return per(
            f"gives {self.whom(words)} {signed(amount)} <rank>rank{ending(amount)}</rank>", self.each, words
        )


class Grow(Aimed, Counting):
    """Adds to the growth of itself, or with `on` of others. Growth lasts, and the `growth` count reads it."""

    on: On = "self"
    amount: Scaling = ONE

    def rate(self, words: Words) -> str:
        amount = self.amount.at(words.level)
        return short_text(amount) if amount > 0 and self.on == "self" else ""

    def act(self, context: Context, target: Entity) -> Entity | None:
        target = context.source if self.on == "self" else target
        amount = self.amount.at(context.level) * count_of(self.each, context)
        if amount > 0:
            amount = context.world.figure(GROWTH_MADE, target, base=amount)
        return target if grow(context.world, target, amount) else None

    def describe(self, words: Words) -> str:
        amount = self.amount.at(words.level)
        if self.on == "self":
            verb = "<growth>grows</growth>" if amount > 0 else "shrinks"
            return per(f"{verb} by {short_text(magnitude(amount))}", self.each, words)
        return per(f"gives {self.whom(words)} {signed(amount)} <growth>growth</growth>", self.each, words)


class Shed(Aimed):
    """Takes away a share of the growth of itself, or with `on` of others."""

    on: On = "self"
    share: Steady = ONE

    def act(self, context: Context, target: Entity) -> Entity | None:
        target = context.source if self.on == "self" else target
        lost = context.world.of(target, Growth).amount * self.share.at(context.level)
        return target if grow(context.world, target, -lost) else None

    def describe(self, words: Words) -> str:
        share = self.share.at(words.level)
        part = "all" if share >= 1 else f"{figure_text(share, '%')} of"
        if self.on == "self":
            return f"loses {part} its <growth>growth</growth>"
        return f"takes {part} the <growth>growth</growth> of {self.whom(words)}"


def register(game: Registrar) -> None:
    game.effect("set_trigger", SetTrigger)
    game.effect("set_shape", SetShape)
    game.effect("widen", Widen)
    game.effect("level", AddLevels)
    game.effect("grow", Grow)
    game.effect("shed", Shed)
