"""What a mod's Python calls to do, directly, what content does with effects and counts."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Any

from pydantic import TypeAdapter, ValidationError

from components.core import Cell, Entity, Kind, Number
from components.economy import Offer, Paid
from components.events import Acquired
from components.plot import Growth
from systems.definitions.hands import HandDef
from systems.definitions.rules import mode_of
from systems.dice.pool import has_room_for_die, place_die
from systems.economy.consumables import has_pocket_room, pocket
from systems.grammar.behaviour import behaviour_of
from systems.grammar.context import Context
from systems.grammar.effect import Body, run_body
from systems.store.names import BASE
from systems.store.places import free_cells
from systems.world.content import Content
from systems.world.model import Reading
from systems.world.world import World

_MOST_REMEMBERED = 2_000


def add_die(world: World, kind: str, at: Cell | None = None) -> Entity | None:
    """Put a new die on this free slot, or on the first. None if there is no room."""
    kind, cells = (
        world.content.resolve(kind, "die"),
        [cell for cell in free_cells(world) if at in (None, cell)],
    )
    if not (cells and has_room_for_die(world)):
        return None
    die = place_die(world, kind, cells[0])
    world.add(die, Paid(0))
    return die


def give_consumable(world: World, kind: str, at: Cell | None = None) -> Entity | None:
    """Put a consumable in the player's pocket, as if from the cell `at`. None if there is no room."""
    kind = world.content.resolve(kind, "consumable")
    if not has_pocket_room(world):
        return None
    world.emit(Acquired(kind, at))
    return pocket(world, kind, Paid(0))


def offers(world: World) -> list[Offer]:
    """What the shop has, in the order of `state.shop`. Outside a shop, only what is reserved."""
    return [offer for _, offer in world.query(Offer)]


def growth_of(world: World, entity: Entity) -> Number:
    """What it has stored up."""
    return world.of(entity, Growth).amount


def run_effect(
    world: World,
    effect: Mapping[str, Any] | Sequence[Mapping[str, Any]],
    source: Entity | Context | None = None,
) -> tuple[Entity, ...]:
    """Run an effect, or a list of them, written as in TOML: `{"do": "points", "amount": 5}`.

    It acts for `source`, with its shape and level, or for the rules if there is none. It returns what the
    last effect acted on.
    """
    if source is None:
        source = world.spawn(Kind(mode_of(world).id))
        world.outcome.gone.append(source)
    context = (
        source
        if isinstance(source, Context)
        else Context(world, source, None, behaviour_of(world, source).filter)
    )
    run_body(_read(world.content, effect, world.kind(context.source).partition(":")[0]), context)
    return context.done


def _as_toml(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {key: _as_toml(entry) for key, entry in value.items()}
    if isinstance(value, list | tuple):
        return list(map(_as_toml, value))
    return Decimal(repr(value)) if isinstance(value, float) else value


def _read(content: Content, written: object, mod: str) -> Body:
    if _read not in content.derived or len(content.derived[_read][-1]) > _MOST_REMEMBERED:
        types = {identifier: definition.type for identifier, definition in content.definitions.items()}
        tags = {tag for hand in content.all(HandDef) for tag in (*hand.tags, *hand.smallest_tags)}
        content.derived[_read] = TypeAdapter(Body), types, tags, {}
    adapter, types, tags, bodies = content.derived[_read]
    if (key := (mod, repr(written))) not in bodies:
        known = Reading(content.vocabulary, (mod, BASE), types, tags, str, str, lambda *_: None)
        try:
            bodies[key] = adapter.validate_python(_as_toml(written), context=known)
        except ValidationError as error:
            first = error.errors()[0]
            where = "".join(f'"{step}": ' for step in first["loc"] if isinstance(step, str))
            raise ValueError(f"run_effect: {where}{first['msg'].removeprefix('Value error, ')}") from None
    body: Body = bodies[key]
    return body
