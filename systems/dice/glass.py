"""Glass: a fragile die may shatter after it pulses."""

from fractions import Fraction

from components.core import Entity
from components.dice import Pulsed
from components.glass import Fragile, Shatter, Shattered
from systems.dice.pool import strip_die
from systems.engine.activation import announce, is_heard
from systems.engine.proposing import permit
from systems.engine.registrar import Registrar
from systems.grammar.context import Context, Words
from systems.grammar.effect import LUCK, Aimed
from systems.grammar.english import figure_text
from systems.store.places import cell_of, dice
from systems.world.figures import Figure
from systems.world.working import is_working
from systems.world.world import World

FRAGILITY = Figure(
    "fragility",
    Fraction(0),
    "chance to <shatter>shatter</shatter>",
    high=1,
    per_entity=True,
    unit="%",
    added="gives {who} {n} chance to <shatter>shatter</shatter> after it <pulse>pulses</pulse>",
)


def shatter_glass(world: World) -> None:
    """Give each die that pulsed its one chance to shatter."""
    if world.outcome.previewing and not (is_heard(world, "shattered") or is_heard(world, "saved")):
        return  # Unheard, shattering cannot change the total, so the preview stays certain.
    for die in dice(world):
        if world.has(die, Pulsed):
            fragile = world.get(die, Fragile)
            own = fragile.chance if fragile and is_working(world, die) else None
            if fragility := world.figure(FRAGILITY, die, base=own):
                luck = 1 if world.content.is_of_1_0 else world.figure(LUCK, die)
                if world.chance(fragility * luck, "shattering"):
                    shatter(world, die)


def shatter(world: World, die: Entity, cause: Entity | None = None) -> bool:
    if permit(world, Shatter(die, cause)) is None:
        announce(world, "saved", die, cause=cause)
        return False
    world.emit(Shattered(die, world.kind(die), cell_of(world, die)))
    strip_die(world, die)
    announce(world, "shattered", die, cause=cause)
    return True


class ShatterDice(Aimed):
    """Shatters dice into bare plain ones."""

    acts_on = "die"

    def act(self, context: Context, target: Entity) -> Entity | None:
        return target if shatter(context.world, target, context.source) else None

    def describe(self, words: Words) -> str:
        return f"<shatter>shatters</shatter> {self.whom(words)}"


def _describe(fragile: Fragile, words: Words) -> str:
    chance = figure_text(fragile.chance, "%")
    return f"{chance} chance to <shatter>shatter</shatter> after it <pulse>pulses</pulse>."


def register(game: Registrar) -> None:
    game.component("fragile", Fragile, _describe)
    game.figure(FRAGILITY)
    game.event(Shattered)
    game.trigger("shattered", "when {who} <shatter>shatters</shatter>", "A die shattered.", "die")
    game.preventable("shatter", "shattering")
    game.effect("shatter", ShatterDice)
