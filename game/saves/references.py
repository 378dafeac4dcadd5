"""The ids and the mods' words that a save holds, all of which must still mean something."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from components.core import Kind
from components.dice import Die
from components.economy import Consumable, LastUsed, Offer, Option, Purse
from components.hands import HandPlays, HandUpgrades, LevelPlays, Played
from components.modifiers import Boost, Modifier
from components.plot import Augment, Called, Item, Reshaped, Slot, Trigger, UndoStep
from components.progress import LevelResult, Route, Rules, Upcoming
from components.ventures import Dare
from game.saves.errors import UnfitPart
from systems.definitions.pieces import AugmentDef, ConsumableDef, DieDef, ItemDef, ModifierDef, SlotDef
from systems.grammar.triggers import TRIGGERS
from systems.store.language import tr
from systems.store.names import from_a_mod
from systems.store.store import Snapshot
from systems.world.content import Content
from systems.world.figures import FIGURES
from systems.world.model import shape_named

_DEFINED_BY: dict[type, type] = {
    Item: ItemDef,
    Die: DieDef,
    Slot: SlotDef,
    Augment: AugmentDef,
    Consumable: ConsumableDef,
    Modifier: ModifierDef,
}


def ids_held_by_mods(snapshot: Mapping[str, Any], content: Content) -> list[str]:
    """The ids in the mods' components of an encoded snapshot.

    A save lists these, because once an id is no longer defined nothing tells it from any other text.
    """
    held = [value for _, parts in snapshot["entities"] for name, value in parts.items() if from_a_mod(name)]
    return sorted(content.definitions.keys() & set(_texts_in(held)))


def _texts_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | dict):
        for entry in value.values() if isinstance(value, dict) else value:
            yield from _texts_in(entry)


def check_references(snapshot: Snapshot, listed_ids: Iterable[str], content: Content) -> None:
    """Raises `UnfitPart` for the first thing that the save names and the content lacks."""
    _check_ids(listed_ids, content)
    for _, components in snapshot.entities:
        _check_entity(components, content)


def _check_ids(identifiers: Iterable[str | None], content: Content) -> None:
    for identifier in identifiers:
        if identifier is not None and identifier not in content.definitions:
            raise UnfitPart(
                identifier,
                tr('it has "{identifier}", which the mod no longer defines', identifier=identifier[:80]),
            )


def _check_entity(components: tuple[object, ...], content: Content) -> None:
    kind = next((part.id for part in components if isinstance(part, Kind)), None)
    _check_ids([kind], content)
    for component in components:
        _check_ids(_ids_in(component), content)
        _check_words(component, content)
        if kind and not isinstance(content[kind], _DEFINED_BY.get(type(component), object)):
            raise UnfitPart(
                kind, tr('it has "{kind}", whose type is now {type}', kind=kind, type=content[kind].type)
            )
        if isinstance(component, UndoStep):
            for _, before in component.before:
                _check_entity(before, content)


def _ids_in(component: object) -> Iterator[str | None]:
    match component:
        case Upcoming(id=kind) | Offer(kind=kind) | Option(kind=kind) | LastUsed(kind=kind):
            yield kind
        case Called(hand=hand):
            yield hand
        case Dare():
            yield from (component.kind, component.prize)
        case Rules():
            yield from (component.mode, component.dice_set, component.difficulty)
        case Route():
            yield component.world
            yield from (dot.world for column in component.columns for dot in column)
        case LevelResult():
            yield from (component.world, component.guard)
        case HandPlays(counts) | LevelPlays(counts) | HandUpgrades(counts):
            yield from (hand for hand, _ in counts)
        case Purse(balances):
            yield from (currency for currency, _ in balances)
        case Played(hands):
            yield from (hand.hand for hand in hands)


def _check_words(component: object, content: Content) -> None:
    vocabulary = content.vocabulary
    match component:
        case Boost(figure) if figure not in vocabulary[FIGURES]:
            raise UnfitPart(figure, tr('it has an unknown figure "{figure}"', figure=figure[:60]))
        case Trigger(on) if on not in vocabulary[TRIGGERS]:
            raise UnfitPart(on, tr('it has an unknown trigger "{on}"', on=on[:60]))
        case Reshaped(shape):
            try:
                shape_named(vocabulary, shape)
            except ValueError as error:
                owned = next(filter(from_a_mod, shape.split()), shape)
                raise UnfitPart(owned, tr('it has an unknown shape "{shape}"', shape=shape[:60])) from error
