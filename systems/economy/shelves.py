"""Drawing what a shelf offers, for the shop and for prizes."""

from collections.abc import Collection, Iterable
from itertools import accumulate
from typing import NamedTuple

from components.plot import Foreign
from components.progress import Progress
from systems.definitions.hands import HandDef
from systems.definitions.modes import Shelf
from systems.definitions.needs import is_needed
from systems.definitions.pieces import traits_of
from systems.definitions.rules import mode_of
from systems.dice.pool import has_room_for_die
from systems.engine.registrar import Registrar
from systems.grammar.behaviour import Behaviour, Definition, effects_of
from systems.hands.playing import can_upgrade, most_played
from systems.hands.table import hand_table
from systems.plot.items import is_owned_unique, item_definition
from systems.progress.route import climate_of
from systems.store.chance import Draws
from systems.store.places import dice, items
from systems.world.content import BaseDefinition
from systems.world.figures import Figure
from systems.world.world import World

SHELF_SIZE = Figure("shelf_size", 1, "the number of {of} in the shop", high=8, facet="shelf")
_CLIMATE_WEIGHT = 3


class _Ware(NamedTuple):
    id: str
    traits: tuple[str, ...]
    weight: int


def _effect_names(definition: BaseDefinition) -> set[str]:
    return {effect.do for effect in effects_of(definition)}


def _suits(shelf: Shelf, definition: BaseDefinition) -> bool:
    heard = definition.abilities_by_trigger if isinstance(definition, Behaviour) else ()
    does_it = not shelf.does or not _effect_names(definition).isdisjoint(shelf.does)
    return does_it and shelf.hears in (None, *heard)


def _weight(shelf: Shelf, definition: BaseDefinition) -> int:
    return max((shelf.weights.get(name, 1) for name in _effect_names(definition)), default=1)


def _is_stocked(world: World, shelf: Shelf) -> bool:
    level = world.one(Progress).level
    step = mode_of(world).step_of(level)
    return shelf.from_level <= level <= (shelf.to_level or level) and step in (shelf.steps or (step,))


def _stock_list(world: World, shelf: Shelf) -> dict[str, list[_Ware]]:
    """All that the shelf could ever hold, by rarity."""
    pool = mode_of(world).pool
    key = ("stock", pool, shelf.types, shelf.kinds, shelf.does, shelf.hears, *shelf.weights.items())
    if key not in world.content.derived:
        drawn = [d for d in world.content.all(Definition, pool) if d.type in shelf.types]
        by_rarity: dict[str, list[_Ware]] = {}
        for definition in (*(world.content[kind] for kind in shelf.kinds), *drawn):
            if _suits(shelf, definition):
                ware = _Ware(definition.id, traits_of(definition), _weight(shelf, definition))
                by_rarity.setdefault(definition.rarity, []).append(ware)
        world.content.derived[key] = by_rarity
    stock: dict[str, list[_Ware]] = world.content.derived[key]
    return stock


def is_on_offer(world: World, shelf: Shelf, definition: Definition) -> bool:
    """Whether the player could have it, and would have some use for it."""
    if is_owned_unique(world, definition.id) or not is_needed(world, definition):
        return False
    if isinstance(definition, HandDef):
        allowed = any(rule.id == definition.id for rule in hand_table(world).rules)
        return allowed and definition.pattern.least <= len(dice(world)) and can_upgrade(world, definition.id)
    return definition.type != "die" or shelf.placing != "add" or has_room_for_die(world)


def _weighed_by_climate(world: World, wares: list[_Ware]) -> list[_Ware]:
    """Weigh the wares of the trait that the world's climate favours."""
    climate = climate_of(world)
    if climate is None:
        return wares
    return [
        w._replace(weight=w.weight * _CLIMATE_WEIGHT) if climate.favours in w.traits else w for w in wares
    ]


def _favoured(world: World) -> set[str]:
    """The traits of the player's items, the common ones themselves, and the hands that they play most."""
    mine = [item_definition(world, item) for item in items(world) if not world.has(item, Foreign)]
    bought = [item for item in mine if item.pools]

    return {
        *(i.id for i in bought if i.rarity == "common"),
        *(t for i in bought for t in i.traits),
        *most_played(world)[:4],
    }


class _Bin:
    """Wares of one rarity. Affinity counts once for a trait that the player has, and again for the thing."""

    def __init__(self, wares: Iterable[_Ware], affinity: int, favoured: set[str]) -> None:
        self.wares, self._affinity, self._favoured = list(wares), affinity, favoured
        self._weights: list[int] = []

    def take(self, draws: Draws) -> str:
        affinity, favoured = self._affinity, self._favoured
        self._weights = self._weights or [
            weight * (1 if favoured.isdisjoint(traits) else affinity) * (affinity if kind in favoured else 1)
            for kind, traits, weight in self.wares
        ]
        position = draws.between(list(accumulate(self._weights)))
        del self._weights[position]
        return self.wares.pop(position).id


def draw_shelf(world: World, shelf: Shelf, draws: Draws, count: int, beside: Collection[str]) -> list[str]:
    """Up to `count` different kinds, none of them in `beside`. A rarity is drawn first, then one of it."""
    if not _is_stocked(world, shelf):
        return []
    stock = _stock_list(world, shelf)
    if shelf.rarities:
        groups = [
            (weight, stock[rarity]) for rarity, weight in shelf.rarities.items() if weight and rarity in stock
        ]
    else:
        groups = [(1, [ware for group in stock.values() for ware in group])] if stock else []
    favoured = _favoured(world) if shelf.affinity != 1 else set()
    bins = [_Bin(_weighed_by_climate(world, wares), shelf.affinity, favoured) for _, wares in groups]
    weights = [weight for weight, _ in groups]
    drawn: list[str] = []
    while bins and len(drawn) < count:
        position = draws.weighted(weights)
        kind = bins[position].take(draws)
        if not bins[position].wares:
            del bins[position], weights[position]
        is_new = kind not in beside and kind not in drawn
        if is_new and is_on_offer(world, shelf, world.content.get(kind, Definition)):
            drawn.append(kind)
    return drawn


def register(game: Registrar) -> None:
    game.figure(SHELF_SIZE)
