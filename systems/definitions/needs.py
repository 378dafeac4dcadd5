"""Whether a definition would be of any use, or any threat, to the player now."""

from systems.grammar.behaviour import Definition
from systems.grammar.context import Context
from systems.grammar.counts import all_hold
from systems.grammar.filters import ANYTHING
from systems.shapes import ALL
from systems.store.store import RUN
from systems.world.world import World


def run_context(world: World) -> Context:
    """Return the context of what belongs to no one thing, and so sees the whole plot."""
    return Context(world, RUN, ALL, ANYTHING)


def is_needed(world: World, definition: Definition) -> bool:
    return not definition.needs or all_hold(definition.needs, run_context(world))
