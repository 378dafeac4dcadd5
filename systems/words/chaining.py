"""Effects that set other things off."""

from dataclasses import replace

from components.core import Entity
from components.plot import Activations
from systems.engine.activation import CELL_LIMIT, enqueue
from systems.engine.registrar import Registrar
from systems.grammar.amounts import ONE, Steady
from systems.grammar.behaviour import behaviour_of
from systems.grammar.context import Context, Words
from systems.grammar.effect import Aimed, every_effect
from systems.grammar.english import times_text
from systems.plot.items import can_be_activated
from systems.plot.mimicry import can_be_copied
from systems.plot.pulse import pulse
from systems.store.numbers import short_text
from systems.world.areas import shape_of
from systems.world.outcome import Signal
from systems.world.working import is_working


class Repeating(Aimed):
    times: Steady = ONE

    def repeats(self, level: int) -> int:
        return min(self.times.times(level), CELL_LIMIT)

    def how_often(self, words: Words) -> str:
        return "" if self.repeats(words.level) == 1 else f" {times_text(self.repeats(words.level))}"


class ActivateItems(Repeating):
    """Sets off items' main abilities, whatever their triggers, but for those that come once a level."""

    acts_on = "item"

    def suits(self, context: Context, target: Entity) -> bool:
        return can_be_activated(context.world, target)

    def act(self, context: Context, target: Entity) -> Entity | None:
        if not is_working(context.world, target):
            return None
        main_ability = [0] * self.repeats(context.level)
        enqueue(context.world, target, main_ability, Signal("activate", cause=context.source))
        return target

    def describe(self, words: Words) -> str:
        return f"activates {self.whom(words)}{self.how_often(words)}"


class Pulse(Repeating):
    """Pulses items or dice, with their augments."""

    def act(self, context: Context, target: Entity) -> Entity | None:
        pulsed = [pulse(context.world, target, context.source) for _ in range(self.repeats(context.level))]
        return target if any(pulsed) else None

    def describe(self, words: Words) -> str:
        return f"<pulse>pulses</pulse> {self.whom(words)}{self.how_often(words)}"


def _is_past(limit: int | None, context: Context) -> bool:
    """Whether the source has now acted more often than that in this round. Release 1.0 did not ask."""
    world = context.world
    if limit is None or world.content.is_of_1_0:
        return False
    return max(world.of(context.source, Activations).counts, default=0) > limit


class Mimic(Aimed):
    """Performs items' main abilities as its own: from its cell, at its level and with its growth.

    An ability's own `limit` holds for the mimic too.
    """

    acts_on = "item"

    def suits(self, context: Context, target: Entity) -> bool:
        abilities = behaviour_of(context.world, target).abilities
        mimics = any(isinstance(effect, Mimic) for a in abilities for effect in every_effect(a.all_bodies))
        return can_be_activated(context.world, target) and not mimics and can_be_copied(context.world, target)

    def act(self, context: Context, target: Entity) -> Entity | None:
        if not is_working(context.world, target):
            return None
        ability = behaviour_of(context.world, target).abilities[0]
        shape = ability.shape or shape_of(context.world, target)
        borrowed = replace(context, shape=shape, filter=ability.filter, done=())
        if _is_past(ability.limit, context) or not (ability.holds(borrowed) and ability.comes_up(borrowed)):
            return None
        ability.run(borrowed)
        return target

    def describe(self, words: Words) -> str:
        rank = short_text(words.level)
        return f"<mimic>mimics</mimic> {self.whom(words)}, from here and at <rank>rank</rank> {rank}"


def register(game: Registrar) -> None:
    game.effect("activate", ActivateItems)
    game.effect("pulse", Pulse)
    game.effect("mimic", Mimic)
