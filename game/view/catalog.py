"""The catalog: all content, with its generated descriptions."""

from game.view.plain import Json, plain
from systems.definitions.extras import ShelfDef
from systems.definitions.looks import LookDef
from systems.definitions.modes import ModeDef
from systems.definitions.pieces import ItemDef, ModifierDef
from systems.definitions.ventures import EncounterDef
from systems.definitions.worlds import WorldDef
from systems.engine.fields import CATALOG_FIELDS
from systems.grammar.behaviour import Definition
from systems.store.numbers import decimal_text
from systems.world.content import Content


def _is_for_sale(content: Content, item: ItemDef) -> bool:
    return any(
        item.id in shelf.kinds or (item.type in shelf.types and mode.pool in item.pools)
        for mode in content.all(ModeDef)
        for shelf in (*mode.shelves, *(each.stock for each in content.all(ShelfDef, mode.pool)))
    )


def catalog_entry(content: Content, definition: Definition, mode: ModeDef | None = None) -> Json:
    """The price is the definition's own, unless a `mode` sets another."""
    description, drawback = content.describe(definition.id), content.drawback(definition.id)
    entry: Json = {
        "id": definition.id,
        "type": definition.type,
        "name": definition.name,
        "description": f"{description} Drawback: {drawback}" if drawback else description,
        "text": content.text(definition.id),
        "icon": definition.icon,
        "art": definition.art,
    }
    if definition.price or isinstance(definition, ItemDef):
        price = mode.prices.get(definition.id, definition.price) if mode else definition.price
        entry.update(price=price, rarity=definition.rarity)
    if isinstance(definition, ItemDef):
        entry.update(traits=list(definition.traits), unique=definition.unique, shape=definition.shape.text)
        triggers = dict.fromkeys(ability.trigger for ability in definition.abilities)
        entry.update(triggers=list(triggers), for_sale=_is_for_sale(content, definition))
    if isinstance(definition, ModifierDef):
        entry.update(tier=definition.tier, toll=decimal_text(definition.toll) if definition.tier else None)
        entry.update(last_world=definition.last_world, stages=list(definition.stages))
    if isinstance(definition, WorldDef):
        entry.update(category=definition.category, boon=definition.boon, burden=definition.burden)
        entry.update(climate=definition.climate)
    if isinstance(definition, EncounterDef):
        entry.update(worlds=list(definition.worlds), choices=[each.name for each in definition.choices])
    for name, read in content.vocabulary[CATALOG_FIELDS].items():
        if (value := read(definition)) is not None:
            entry.setdefault(name, plain(value))
    return entry


def catalogued(content: Content) -> list[Definition]:
    return [each for each in content.all(Definition) if not isinstance(each, LookDef)]


def catalog(content: Content, mode: ModeDef | None = None) -> list[Json]:
    return [catalog_entry(content, definition, mode) for definition in catalogued(content)]
