"""What a run starts with."""

from components.core import Scoped
from components.progress import Rules
from systems.definitions.extras import CurrencyDef, in_use
from systems.definitions.openings import Opening, Outfit
from systems.dice.pool import place_die
from systems.economy.consumables import pocket
from systems.engine.gains import pay
from systems.engine.spawning import spawn_defined
from systems.plot.augments import attach
from systems.plot.items import place_item
from systems.plot.slots import place_slot
from systems.progress.modifiers import apply_modifier
from systems.world.world import World


def adopt_rules(world: World) -> None:
    """Put the mode, the difficulty and the dice set in force, with their modifiers, and the currencies."""
    rules = world.one(Rules)
    for kind in filter(None, (rules.mode, rules.difficulty, rules.dice_set)):
        spawn_defined(world, kind, Scoped("run"))
        definition = world.content[kind]
        for modifier in definition.modifiers if isinstance(definition, Opening) else ():
            apply_modifier(world, modifier, "run")
    for currency in in_use(world, CurrencyDef):
        spawn_defined(world, currency.id, Scoped("run"))


def lay_out_plot(world: World) -> None:
    """Give the player the dice set's plot, money and consumables."""
    dice_set = world.content.get(world.one(Rules).dice_set, Outfit)
    for at, square in dice_set.squares().items():
        host = place_slot(world, at, square.slot)
        if square.die is not None:
            host = place_die(world, square.die, at)
        if square.item is not None:
            host = place_item(world, square.item, at)
        for augment in square.augments:
            attach(world, host, augment)
    pay(world, dice_set.money, "opening")
    for consumable in dice_set.consumables:
        pocket(world, consumable)
