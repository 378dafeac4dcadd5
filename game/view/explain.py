"""What the window shows when something is pointed at. None of it is part of the protocol."""

from dataclasses import dataclass, replace

from components.core import Cell, Entity, Level
from components.dice import Side, Sides, Weights
from components.plot import Called, Doomed, Earned, Foreign, Growth, Placed, Trigger
from game.view.plain import Json, plain
from systems.economy.prices import anvil_price, sell_price
from systems.economy.tally import INTEREST_CAP, INTEREST_STEP
from systems.grammar.behaviour import behaviour_of, words_for
from systems.progress.scoring import FLOP_PENALTY, PUSH_BONUS
from systems.store.numbers import decimal_text
from systems.store.places import parts_of
from systems.store.tags import read_tags
from systems.world.areas import facing_of, shape_of
from systems.world.figures import LIMIT
from systems.world.world import World


@dataclass(frozen=True)
class Explanation:
    """An entity with today's figures. `level` is the one that it acts at; `face` is a mark's side.

    `text` is its written line, if it has one. `next_level` and `next_text` are as after one more upgrade.
    The prices are None for what is not on the plot.
    """

    kind: str
    name: str
    text: str
    description: str
    drawback: str
    next_level: str
    next_text: str
    level: int
    foreign: bool
    earned: Earned
    sell_price: int | None
    anvil_price: int | None
    face: int | None
    doom: int | None
    augments: tuple["Explanation", ...]


@dataclass(frozen=True)
class Terms:
    """Figures of the rules that the window quotes."""

    push_bonus: str
    interest_step: int
    interest_cap: int
    flop_penalty: float


def terms_of(world: World) -> Terms:
    return Terms(
        decimal_text(world.figure(PUSH_BONUS)),
        world.figure(INTEREST_STEP),
        world.figure(INTEREST_CAP),
        float(world.figure(FLOP_PENALTY)),
    )


def _is_tradable(world: World, entity: Entity) -> bool:
    return world.has(entity, Placed) and not world.has(entity, Foreign)


def explain(world: World, entity: Entity) -> Explanation:
    definition, level, placed = behaviour_of(world, entity), world.level(entity), _is_tradable(world, entity)
    changed, side, doom = world.get(entity, Trigger), world.get(entity, Side), world.get(entity, Doomed)
    is_die = definition.type == "die"
    words = replace(
        words_for(world.content, definition.id, level),
        shape=shape_of(world, entity),
        growth=world.of(entity, Growth).amount,
        called=world.get(entity, Called),
        sides=(world.of(entity, Sides), world.of(entity, Weights).values) if is_die else None,
        limit=world.figure(LIMIT, entity),
        components=tuple(
            now for given in definition.components if (now := world.get(entity, type(given))) is not None
        ),
    )
    own = world.of(entity, Level).value
    wider = words.shape.widened(definition.reach_at(own + 1) - definition.reach_at(own))
    trigger = changed.on if changed else None
    return Explanation(
        kind=definition.id,
        name=definition.name,
        text=definition.write_line(words, trigger),
        next_text=definition.write_line(replace(words, level=level + 1, shape=wider), trigger),
        description=read_tags(definition.describe(words, trigger)),
        drawback=read_tags(definition.describe_drawback(words)),
        next_level=read_tags(definition.describe(replace(words, level=level + 1, shape=wider), trigger)),
        level=level,
        foreign=world.has(entity, Foreign),
        earned=world.of(entity, Earned),
        sell_price=sell_price(world, entity) if placed or definition.type == "consumable" else None,
        anvil_price=anvil_price(world, entity) if placed else None,
        face=side.face if side else None,
        doom=doom.rounds if doom else None,
        augments=tuple(explain(world, augment) for augment in parts_of(world, entity)),
    )


def targets_from(world: World, entity: Entity, at: Cell) -> tuple[Cell, ...]:
    """Returns the cells that the entity would target from `at`."""
    return shape_of(world, entity).area(at, facing_of(world, entity)).cells


def inspect(world: World, entity: Entity) -> dict[str, Json]:
    """Returns an entity's components, by class name."""
    return {type(component).__name__: plain(component) for component in world.components(entity)}
