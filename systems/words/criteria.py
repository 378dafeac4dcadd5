"""The keys that a filter may have."""

from typing import Annotated

from components.core import Entity, Level
from components.dice import Die, Locked
from components.plot import Activations, Doomed, Foreign, Growth, Item, Spawned
from systems.definitions.pieces import traits_of
from systems.definitions.rules import mode_of
from systems.engine.registrar import Registrar
from systems.grammar.english import Naming, a_or_an, listed
from systems.grammar.filters import Criterion, Noun, Viewpoint
from systems.hands.playing import is_matched
from systems.plot.augments import doom_of, material_of
from systems.store.places import augments_of, beside, cell_of, slot_at
from systems.store.store import POSITIONS
from systems.words.flags import flag
from systems.world.areas import facing_of
from systems.world.content import Rarity
from systems.world.model import ONE_OR_MORE, AnyRef, AugmentRef, Face, Positive, SlotRef, TraitRef
from systems.world.working import face_of, is_void


def _describe_kinds(words: Naming, kinds: tuple[str, ...]) -> str:
    names = (words.name(kind).removesuffix(" Die").removesuffix(" Slot") for kind in kinds)
    return listed(names, "or") + " {}"


def _sort_of_kinds(words: Naming, kinds: tuple[str, ...]) -> Noun | None:
    types = {words.content[kind].type for kind in kinds}
    return "item" if types == {"item"} else "die" if types == {"die"} else None


def _slot_kind(context: Viewpoint, entity: Entity) -> str | None:
    slot = slot_at(context.world, cell_of(context.world, entity))
    return None if slot is None else context.world.kind(slot)


def _has_augment(context: Viewpoint, entity: Entity, kinds: tuple[str, ...]) -> bool:
    return any(context.world.kind(augment) in kinds for augment in augments_of(context.world, entity))


def _faces_the_same_way(context: Viewpoint, entity: Entity) -> bool:
    world = context.world
    return world.has(entity, Item) and facing_of(world, entity) == facing_of(world, context.source)


def _is_bare(context: Viewpoint, entity: Entity) -> bool:
    world = context.world
    plain = world.kind(entity) == mode_of(world).plain_die
    return plain and world.of(entity, Level).value == 1 and not augments_of(world, entity)


def _is_edge(context: Viewpoint, entity: Entity) -> bool:
    at = cell_of(context.world, entity) or (0, 0)
    return any(slot_at(context.world, cell) is None for cell in beside(at))


_CRITERIA = (
    Criterion(
        "kinds",
        Annotated[tuple[AnyRef, ...], ONE_OR_MORE],
        lambda context, entity, kinds: context.world.kind(entity) in kinds,
        _describe_kinds,
        "It is one of these ids.",
        reads=(),
        passes_only=_sort_of_kinds,
    ),
    Criterion(
        "not_kinds",
        Annotated[tuple[AnyRef, ...], ONE_OR_MORE],
        lambda context, entity, kinds: context.world.kind(entity) not in kinds,
        lambda words, kinds: f"non-{_describe_kinds(words, kinds)}",
        "It is none of these ids.",
        reads=(),
    ),
    Criterion(
        "traits",
        Annotated[tuple[TraitRef, ...], ONE_OR_MORE],
        lambda context, entity, traits: any(
            trait in traits for trait in traits_of(context.world.definition(entity))
        ),
        lambda words, traits: f"{words.any_of(traits)} {{}}",
        "An item with one of these traits.",
        reads=(),
        passes_only=lambda words, traits: "item",
    ),
    Criterion(
        "rarities",
        Annotated[tuple[Rarity, ...], ONE_OR_MORE],
        lambda context, entity, rarities: context.world.definition(entity).rarity in rarities,
        lambda words, rarities: f"{listed(rarities, 'or')} {{}}",
        "It has one of these rarities.",
        reads=(),
    ),
    flag(
        "matched",
        lambda context, entity: is_matched(context.world, entity),
        "<matched>matched</matched> {}",
        "<matched>unmatched</matched> {}",
        "A die in a hand of two or more dice.",
    ),
    flag(
        "locked",
        lambda context, entity: context.world.has(entity, Locked),
        "locked {}",
        "unlocked {}",
        "A die that the player has locked.",
        reads=(Locked,),
    ),
    flag(
        "void",
        lambda context, entity: is_void(context.world, entity),
        "<void>void</void> {}",
        "{}",
        "A void die. Without this key, items do not see void dice.",
    ),
    flag(
        "doomed",
        lambda context, entity: doom_of(context.world, entity) is not None,
        "<doomed>doomed</doomed> {}",
        "undoomed {}",
        "It is counting down.",
        reads=(Doomed,),
    ),
    flag(
        "augmented",
        lambda context, entity: bool(augments_of(context.world, entity)),
        "augmented {}",
        "unaugmented {}",
        "It has an augment, a material or a mark.",
        reads=(),
    ),
    flag(
        "bare",
        _is_bare,
        "bare {}",
        "improved {}",
        "A plain die with no upgrades and no augments.",
        reads=(),
    ),
    flag(
        "spawned",
        lambda context, entity: context.world.has(entity, Spawned),
        "<created>created</created> {}",
        "bought {}",
        "An item that an effect made.",
        reads=(Spawned,),
    ),
    flag(
        "growing",
        lambda context, entity: context.world.of(entity, Growth).amount > 0,
        "<growth>grown</growth> {}",
        "ungrown {}",
        "It has stored up some growth.",
        reads=(Growth,),
    ),
    flag(
        "yours",
        lambda context, entity: not context.world.has(entity, Foreign),
        "{}",
        "{} that is not yours",
        "It is the player's own.",
        reads=(Foreign,),
    ),
    Criterion(
        "faces",
        Annotated[tuple[Face, ...], ONE_OR_MORE],
        lambda context, entity, faces: face_of(context.world, entity) in faces,
        lambda words, faces: f"{{}} showing {listed(map(str, faces), 'or')}",
        "A die that shows one of these faces.",
        reads=(Die,),
        passes_only=lambda words, faces: "die",
    ),
    Criterion(
        "min_level",
        Positive,
        lambda context, entity, level: context.world.of(entity, Level).value >= level,
        lambda words, level: f"{{}} of <rank>rank</rank> {level}+",
        "Its own level is at least this.",
        reads=(),
    ),
    Criterion(
        "max_level",
        Positive,
        lambda context, entity, level: context.world.of(entity, Level).value <= level,
        lambda words, level: f"{{}} of <rank>rank</rank> {level}{' or less' if level > 1 else ''}",
        "Its own level is at most this.",
        reads=(),
    ),
    Criterion(
        "augments",
        Annotated[tuple[AugmentRef, ...], ONE_OR_MORE],
        _has_augment,
        lambda words, kinds: f"{words.any_of(kinds)} {{}}",
        "It has one of these augments or materials.",
        reads=(),
    ),
    flag(
        "material",
        lambda context, entity: material_of(context.world, entity) is not None,
        "{} with a <material>material</material>",
        "{} with no <material>material</material>",
        "A die that has a material.",
        reads=(),
    ),
    Criterion(
        "slots",
        Annotated[tuple[SlotRef, ...], ONE_OR_MORE],
        lambda context, entity, kinds: _slot_kind(context, entity) in kinds,
        lambda words, kinds: f"{{}} on {a_or_an(_describe_kinds(words, kinds).format('slot'))}",
        "It stands on one of these kinds of slot.",
        reads=(),
    ),
    flag(
        "alike",
        lambda context, entity: context.world.kind(entity) == context.world.kind(context.holder),
        "{} of its own kind",
        "{} of another kind",
        "It is of the same kind as the thing that asks.",
        reads=(),
    ),
    flag(
        "aligned",
        _faces_the_same_way,
        "{} facing its way",
        "{} facing another way",
        "An item that faces the same way as the thing that asks.",
        reads=(Item,),
    ),
    flag(
        "active",
        lambda context, entity: any(context.world.of(entity, Activations).counts),
        "{} that activated this round",
        "idle {}",
        "It has activated this round.",
    ),
    flag(
        "edge",
        _is_edge,
        "{} at the plot's edge",
        "inner {}",
        "A cell beside it has no slot.",
        reads=POSITIONS,
    ),
)


def register(game: Registrar) -> None:
    game.filter(*_CRITERIA)
