"""Whether a definition would be of any use, or any threat, to the player now."""

from systems.grammar.behaviour import Definition
from systems.grammar.context import Context
from systems.grammar.counts import all_hold
from systems.grammar.filters import ANYTHING
from systems.shapes import ALL
from systems.store.store import RUN
from systems.world.world import World


def is_needed(world: World, definition: Definition) -> bool:
    return not definition.needs or all_hold(definition.needs, Context(world, RUN, ALL, ANYTHING))
