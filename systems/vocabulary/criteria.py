"""The keys that a filter may have."""

from collections.abc import Callable
from dataclasses import replace
from typing import Annotated

from pydantic import StrictBool

from components.core import Entity, Level
from components.dice import Locked
from components.plot import Activations, Foreign, Growth, Item, Spawned
from systems.dice.faces import face_of, is_void
from systems.engine.context import Context
from systems.engine.places import augments_of, beside, cell_of, facing_of, slot_at
from systems.hands.playing import is_matched
from systems.plot.augments import doom_of, material_of
from systems.progress.rules import mode_of
from systems.vocabulary.behaviour import Rarity
from systems.vocabulary.filters import Criterion
from systems.vocabulary.model import ONE_OR_MORE, AnyRef, AugmentRef, Face, Positive, SlotRef, TraitRef
from systems.vocabulary.words import Words, a_or_an, listed


def _flag(name: str, test: Callable[[Context, Entity], bool], yes: str, no: str, doc: str) -> Criterion:
    return Criterion(
        name,
        StrictBool,
        lambda context, entity, wanted: test(context, entity) == wanted,
        lambda words, wanted: yes if wanted else no,
        doc,
    )


def _describe_kinds(words: Words, kinds: tuple[str, ...]) -> str:
    names = (words.name(kind).removesuffix(" Die").removesuffix(" Slot") for kind in kinds)
    return listed(names, "or") + " {}"


def _traits(context: Context, entity: Entity) -> tuple[str, ...]:
    return getattr(context.world.definition(entity), "traits", ())


def _slot_kind(context: Context, entity: Entity) -> str | None:
    slot = slot_at(context.world, cell_of(context.world, entity))
    return None if slot is None else context.world.kind(slot)


def _has_augment(context: Context, entity: Entity, kinds: tuple[str, ...]) -> bool:
    return any(context.world.kind(augment) in kinds for augment in augments_of(context.world, entity))


def _faces_the_same_way(context: Context, entity: Entity) -> bool:
    world = context.world
    return world.has(entity, Item) and facing_of(world, entity) == facing_of(world, context.source)


def _is_bare(context: Context, entity: Entity) -> bool:
    world = context.world
    plain = world.kind(entity) == mode_of(world).plain_die
    return plain and world.of(entity, Level).value == 1 and not augments_of(world, entity)


def _is_edge(context: Context, entity: Entity) -> bool:
    at = cell_of(context.world, entity) or (0, 0)
    return any(slot_at(context.world, cell) is None for cell in beside(at))


_ALL = (
    Criterion(
        "kinds",
        Annotated[tuple[AnyRef, ...], ONE_OR_MORE],
        lambda context, entity, kinds: context.world.kind(entity) in kinds,
        _describe_kinds,
        "It is one of these ids.",
    ),
    Criterion(
        "not_kinds",
        Annotated[tuple[AnyRef, ...], ONE_OR_MORE],
        lambda context, entity, kinds: context.world.kind(entity) not in kinds,
        lambda words, kinds: f"non-{_describe_kinds(words, kinds)}",
        "It is none of these ids.",
    ),
    Criterion(
        "traits",
        Annotated[tuple[TraitRef, ...], ONE_OR_MORE],
        lambda context, entity, traits: any(trait in traits for trait in _traits(context, entity)),
        lambda words, traits: f"{words.any_of(traits)} {{}}",
        "An item with one of these traits.",
    ),
    Criterion(
        "rarities",
        Annotated[tuple[Rarity, ...], ONE_OR_MORE],
        lambda context, entity, rarities: context.world.definition(entity).rarity in rarities,
        lambda words, rarities: f"{listed(rarities, 'or')} {{}}",
        "It has one of these rarities.",
    ),
    _flag(
        "matched",
        lambda context, entity: is_matched(context.world, entity),
        "matched {}",
        "unmatched {}",
        "A die in a hand of two or more dice.",
    ),
    _flag(
        "locked",
        lambda context, entity: context.world.has(entity, Locked),
        "locked {}",
        "unlocked {}",
        "A die that the player has locked.",
    ),
    _flag(
        "void",
        lambda context, entity: is_void(context.world, entity),
        "void {}",
        "{}",
        "A void die. Without this key, items do not see void dice.",
    ),
    _flag(
        "doomed",
        lambda context, entity: doom_of(context.world, entity) is not None,
        "doomed {}",
        "undoomed {}",
        "It is counting down.",
    ),
    _flag(
        "augmented",
        lambda context, entity: bool(augments_of(context.world, entity)),
        "augmented {}",
        "unaugmented {}",
        "It has an augment, a material or a mark.",
    ),
    _flag("bare", _is_bare, "bare {}", "improved {}", "A plain die with no upgrades and no augments."),
    _flag(
        "spawned",
        lambda context, entity: context.world.has(entity, Spawned),
        "created {}",
        "bought {}",
        "An item that an effect made.",
    ),
    _flag(
        "growing",
        lambda context, entity: context.world.of(entity, Growth).amount > 0,
        "grown {}",
        "ungrown {}",
        "It has stored up some growth.",
    ),
    _flag(
        "yours",
        lambda context, entity: not context.world.has(entity, Foreign),
        "{}",
        "{} that is not yours",
        "It is the player's own.",
    ),
    Criterion(
        "faces",
        Annotated[tuple[Face, ...], ONE_OR_MORE],
        lambda context, entity, faces: face_of(context.world, entity) in faces,
        lambda words, faces: f"{{}} showing {listed(map(str, faces), 'or')}",
        "A die that shows one of these faces.",
    ),
    Criterion(
        "min_level",
        Positive,
        lambda context, entity, level: context.world.of(entity, Level).value >= level,
        lambda words, level: f"{{}} of level {level}+",
        "Its own level is at least this.",
    ),
    Criterion(
        "max_level",
        Positive,
        lambda context, entity, level: context.world.of(entity, Level).value <= level,
        lambda words, level: f"{{}} of level {level}{' or less' if level > 1 else ''}",
        "Its own level is at most this.",
    ),
    Criterion(
        "augments",
        Annotated[tuple[AugmentRef, ...], ONE_OR_MORE],
        _has_augment,
        lambda words, kinds: f"{words.any_of(kinds)} {{}}",
        "It has one of these augments or materials.",
    ),
    _flag(
        "material",
        lambda context, entity: material_of(context.world, entity) is not None,
        "{} with a material",
        "{} with no material",
        "A die that has a material.",
    ),
    Criterion(
        "slots",
        Annotated[tuple[SlotRef, ...], ONE_OR_MORE],
        lambda context, entity, kinds: _slot_kind(context, entity) in kinds,
        lambda words, kinds: f"{{}} on {a_or_an(_describe_kinds(words, kinds).format('slot'))}",
        "It stands on one of these kinds of slot.",
    ),
    _flag(
        "alike",
        lambda context, entity: context.world.kind(entity) == context.world.kind(context.holder),
        "{} of its own kind",
        "{} of another kind",
        "It is of the same kind as the thing that asks.",
    ),
    _flag(
        "aligned",
        _faces_the_same_way,
        "{} facing its way",
        "{} facing another way",
        "An item that faces the same way as the thing that asks.",
    ),
    _flag(
        "active",
        lambda context, entity: any(context.world.of(entity, Activations).counts),
        "{} that activated this round",
        "idle {}",
        "It has activated this round.",
    ),
    _flag("edge", _is_edge, "{} at the plot's edge", "inner {}", "A cell beside it has no slot."),
)
_STEADY = {
    *("kinds", "not_kinds", "traits", "rarities", "augmented", "bare", "spawned", "yours", "min_level"),
    *("max_level", "augments", "material", "slots", "alike", "edge"),
}
CRITERIA = tuple(replace(criterion, steady=criterion.name in _STEADY) for criterion in _ALL)
