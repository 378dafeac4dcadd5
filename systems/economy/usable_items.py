"""Items that act when the player uses them."""

from collections.abc import Iterable
from typing import Self

from components.core import Entity
from components.plot import Activations, Foreign
from systems.economy.using import Usable, Using
from systems.engine.activation import abilities_on, enqueue, is_heard
from systems.engine.command import Position, entry_at
from systems.engine.registrar import Registrar
from systems.grammar.ability import Ability
from systems.grammar.behaviour import behaviour_of
from systems.grammar.context import Context
from systems.grammar.triggers import TRIGGERS, TriggerKind
from systems.shapes import ALL
from systems.store.errors import Refused
from systems.store.language import tr
from systems.store.places import items, parts_of
from systems.world.areas import shape_of
from systems.world.figures import LIMIT
from systems.world.outcome import USE
from systems.world.working import is_working
from systems.world.world import World

_USUAL_USES = 1


def _use_of(world: World, item: Entity) -> tuple[Entity, int, Ability] | None:
    """Return the first such ability of the item or of one of its parts, with its owner and its position."""
    for part in () if world.has(item, Foreign) else (item, *parts_of(world, item)):
        for position in abilities_on(world, part, USE):
            return part, position, behaviour_of(world, part).abilities[position]
    return None


def uses_left(world: World, item: Entity) -> int | None:
    """It is None for an item that cannot be used at all. Uses come back with each round and each shop."""
    if not is_heard(world, USE) or (found := _use_of(world, item)) is None:
        return None
    owner, position, ability = found
    spent = sum(world.of(owner, Activations).counts[position : position + 1])
    return max(0, (ability.limit or world.figure(LIMIT, owner, base=_USUAL_USES)) - spent)


class UseItem(Using):
    """Use an item, given by its place in `state.items`. It takes the same choices as a consumable."""

    verb = "use_item"
    stages = ("level", "shop")
    item: Position

    @classmethod
    def candidates(cls, world: World) -> Iterable[Self | Iterable[Self]]:
        for position, item in enumerate(items(world) if is_heard(world, USE) else ()):
            if uses_left(world, item):
                yield from cls(item=position).ways(world)

    def subject(self, world: World) -> Entity:
        return entry_at(items(world), self.item, "item")

    def _ability(self, world: World) -> tuple[Entity, int, Ability]:
        if (found := _use_of(world, item := self.subject(world))) is None:
            raise Refused(tr("{name} is not an item that you use.", name=world.definition(item).name))
        return found

    def usable(self, world: World) -> Usable:
        owner, _, ability = self._ability(world)
        shape = ability.shape or shape_of(world, owner)
        when = () if ability.otherwise else ability.when
        return Usable(owner, ability.target, ALL if shape.is_self else shape, when, ability.all_bodies)

    def context(self, world: World) -> Context:
        owner, _, ability = self._ability(world)
        return Context(world, owner, ability.shape, ability.filter, self.signal(world, USE))

    def check(self, world: World) -> None:
        owner = self._ability(world)[0]
        if not is_working(world, owner):
            raise Refused(tr("{name} is switched off.", name=world.definition(owner).name))
        if not uses_left(world, self.subject(world)):
            raise Refused(tr("{name} is spent until the next round.", name=world.definition(owner).name))
        super().check(world)

    def use(self, world: World) -> None:
        owner, position, _ = self._ability(world)
        enqueue(world, owner, (position,), self.signal(world, USE))

    def apply(self, world: World) -> None:
        self.use(world)


def register(game: Registrar) -> None:
    doc = "The player uses the item: once a round unless it has a `limit`, and on its `target` if it has one."
    game.add(TRIGGERS, USE, TriggerKind(USE, "use", doc, label="Use", limit=_USUAL_USES))
    game.command(UseItem)
