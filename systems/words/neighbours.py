"""The filter keys that ask how a thing stands among others."""

from components.core import Entity
from components.dice import Die
from components.plot import Item
from systems.definitions.pieces import traits_of
from systems.engine.registrar import Registrar
from systems.grammar.aim import count_beside
from systems.grammar.filters import Criterion, Viewpoint
from systems.plot.intents import is_marked_by
from systems.plot.moving import is_movable
from systems.store.places import beside, cell_of, occupant_at
from systems.store.store import POSITIONS
from systems.words.flags import flag
from systems.world.model import Positive


def _traits(viewer: Viewpoint, entity: Entity | None) -> set[str]:
    return set(traits_of(viewer.world.definition(entity))) if entity is not None else set()


def _kin_beside(viewer: Viewpoint, entity: Entity, least: int) -> bool:
    world, own = viewer.world, _traits(viewer, entity)
    others = (occupant_at(world, cell) for cell in beside(cell_of(world, entity) or (0, 0)))
    return sum(bool(own & _traits(viewer, other)) for other in others) >= least


def _is_movable(viewer: Viewpoint, entity: Entity) -> bool:
    return is_movable(viewer.world, occupant_at(viewer.world, cell_of(viewer.world, entity)), None)


def _beside(name: str, sort: type, many: str) -> Criterion:
    return Criterion(
        name,
        Positive,
        lambda viewer, entity, least: count_beside(viewer.world, entity, sort) >= least,
        lambda words, least: f"{{}} with {least}+ {many} beside it",
        f"At least this many {many} stand beside it.",
        reads=POSITIONS,
    )


def register(game: Registrar) -> None:
    game.filter(
        _beside("dice_beside", Die, "dice"),
        _beside("items_beside", Item, "items"),
        Criterion(
            "kin_beside",
            Positive,
            _kin_beside,
            lambda words, least: f"{{}} with {least}+ items of its trait beside it",
            "At least this many items beside it share a trait with it.",
        ),
        flag(
            "dark",
            lambda viewer, entity: sum(cell_of(viewer.world, entity) or ()) % 2 == 0,
            "{} on a dark square",
            "{} on a light square",
            "Its cell would be dark on a chessboard.",
            reads=(),
        ),
        flag(
            "marked",
            lambda viewer, entity: is_marked_by(viewer.world, viewer.source, entity),
            "marked {}",
            "unmarked {}",
            "An intent of the thing that asks marks its cell.",
        ),
        flag(
            "movable", _is_movable, "movable {}", "fixed {}", "The player could move what stands in its cell."
        ),
    )
