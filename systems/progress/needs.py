"""Whether a definition would be of any use, or any threat, to the player now."""

from systems.engine.context import Context
from systems.engine.store import RUN
from systems.engine.world import World
from systems.vocabulary.behaviour import Definition
from systems.vocabulary.counts import all_hold
from systems.vocabulary.filters import ANYTHING
from systems.vocabulary.shapes import ALL


def is_needed(world: World, definition: Definition) -> bool:
    return not definition.needs or all_hold(definition.needs, Context(world, RUN, ALL, ANYTHING))
