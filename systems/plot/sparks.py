"""Sparks: when hands are played, each die of the best hand sets off the items beside it."""

from collections.abc import Iterator, Sequence
from functools import cache

from components.core import Entity
from components.hands import Hand, Played
from components.plot import Trigger
from components.sparks import Sparked
from systems.engine.activation import CELL_LIMIT, abilities_on, enqueue, is_heard, resolve
from systems.engine.registrar import Registrar
from systems.grammar.ability import Ability
from systems.grammar.behaviour import behaviour_of
from systems.grammar.filters import standing_in
from systems.grammar.triggers import TRIGGERS, TriggerKind
from systems.shapes import BISHOP, LONGEST, ROOK, Shape
from systems.store.cache import cached
from systems.store.places import cell_of, dice, is_present, stack_of
from systems.store.store import POSITIONS
from systems.world.figures import OFF, Figure
from systems.world.outcome import Signal
from systems.world.working import face_of, is_void
from systems.world.world import World

SPARK = "spark"
_HEARD_REMOTELY = f"hears {SPARK} remotely"
SPARKS = Figure(
    "sparks",
    1,
    "<spark>sparks</spark>",
    high=CELL_LIMIT,
    per_entity=True,
    added="repeats each <spark>spark</spark> to or from {who} {x} more time{s}",
    multiplied="counts each <spark>spark</spark> to or from {who} {times}",
    fixed="counts each <spark>spark</spark> to or from {who} {x} times",
)
SPARK_REACH = Figure(
    "spark_reach",
    1,
    "<spark>spark</spark> reach",
    high=LONGEST,
    per_entity=True,
    added="the <spark>sparks</spark> of {who} go {n} cell{s} further",
)
DIAGONAL_SPARKS = Figure(
    "diagonal_sparks",
    0,
    per_entity=True,
    raised="lets {who} <spark>spark</spark> diagonally too",
    lowered="keeps {who} from <spark>sparking</spark> diagonally",
)
ALWAYS_SPARKS = Figure(
    "always_sparks",
    0,
    per_entity=True,
    raised="lets {who} <spark>spark</spark> along with the best hand, even from outside it",
    lowered="lets {who} <spark>spark</spark> only from the best hand",
)
SPARKING_HANDS = Figure(
    "sparking_hands",
    1,
    "the hands that <spark>spark</spark>",
    added="{x} more hand{s} of two or more dice can <spark>spark</spark>",
)
SPARKS_TOWARDS = {
    step: Figure(
        f"sparks_{way}",
        1,
        per_entity=True,
        raised=f"lets {{who}} <spark>spark</spark> {way}",
        lowered=f"keeps {{who}} from <spark>sparking</spark> {way}",
    )
    for way, step in (("up", (0, -1)), ("right", (1, 0)), ("down", (0, 1)), ("left", (-1, 0)))
}
SPARKS_UP, SPARKS_RIGHT, SPARKS_DOWN, SPARKS_LEFT = SPARKS_TOWARDS.values()


def sparking_dice(world: World, hands: Sequence[Hand]) -> dict[Entity, Hand]:
    """Return the dice that would spark, in reading order, each with the hand that it sparks for."""
    best = [hand for hand in hands if len(hand.dice) > 1][: world.figure(SPARKING_HANDS)]
    hand_of = {die: hand for hand in best for die in hand.dice}
    if hands and world.is_modified(ALWAYS_SPARKS):
        landed = (die for die in dice(world) if face_of(world, die) is not None)
        extra = (die for die in landed if world.figure(ALWAYS_SPARKS, die))
        hand_of = dict.fromkeys(extra, (best or hands)[0]) | hand_of
    return {die: hand_of[die] for die in dice(world) if die in hand_of and _can_spark(world, die)}


def _can_spark(world: World, die: Entity) -> bool:
    return is_present(world, die) and not is_void(world, die) and not world.figure(OFF, die)


@cache
def _spark_shape(reach: int, diagonal: bool) -> Shape:
    return Shape(((ROOK, reach), (BISHOP, reach)) if diagonal else ((ROOK, reach),))


@cached()
def items_sparked_by(world: World, die: Entity) -> tuple[Entity, ...]:
    """Return the items that its sparks reach, in reading order: above, left, right and below."""
    shape = _spark_shape(world.figure(SPARK_REACH, die), bool(world.figure(DIAGONAL_SPARKS, die)))
    x, y = at = cell_of(world, die) or (0, 0)
    cells = shape.area(at).cells
    for (dx, dy), figure in SPARKS_TOWARDS.items():
        if not world.figure(figure, die):
            cells = tuple(cell for cell in cells if (cell[0] - x) * dx + (cell[1] - y) * dy <= 0)
    world.declare_place(die)
    world.cache.declare(cells)
    return tuple(standing_in(world, cells, "item"))


@cached(Trigger)
def _listeners_in(world: World, occupant: Entity) -> tuple[tuple[Entity, int, Ability], ...]:
    """Return the spark abilities of the occupant, of its slot, and of the augments of both."""
    return tuple(
        (part, position, ability)
        for part in stack_of(world, occupant)
        for position in abilities_on(world, part, SPARK)
        if (ability := behaviour_of(world, part).abilities[position]).hears != "any"
        or ability.trigger != SPARK
    )


def hears_sparks(world: World, occupant: Entity) -> bool:
    return is_heard(world, SPARK) and bool(_listeners_in(world, occupant))


def spark(world: World, occupant: Entity, signal: Signal, times: int = 1) -> bool:
    """The mechanic: queue a spark for an item, or for a die itself. False if nothing there heard it."""
    listeners = _listeners_in(world, occupant) if is_present(world, occupant) else ()
    if not listeners or occupant in signal.path or world.figure(OFF, occupant):
        return False
    heard = [
        (part, position) for part, position, ability in listeners if ability.accepts(world, part, signal)
    ]
    times = min(times * world.figure(SPARKS, occupant), CELL_LIMIT) if heard else 0
    for _ in range(times):
        world.emit(
            Sparked(occupant, world.kind(occupant), cell_of(world, occupant), signal.subject or 0, signal.at)
        )
        for part, position in heard:
            enqueue(world, part, (position,), signal)
    return times > 0


def sparks_of(world: World, die: Entity, hand: Hand | None, path: tuple[Entity, ...] = ()) -> Iterator[bool]:
    """Queue the die's sparks, one for each step. Each step says whether its spark was heard."""
    if not _can_spark(world, die):
        return
    signal = Signal(SPARK, die, cell_of(world, die), path[-1] if path else die, hand, path=path)
    yield spark(world, die, signal)
    for _ in range(world.figure(SPARKS, die)):
        for item in items_sparked_by(world, die) if is_present(world, die) else ():
            yield spark(world, item, signal)
        yield _tell_those_anywhere(world, signal)


def _tell_those_anywhere(world: World, signal: Signal) -> bool:
    """A rule with no cell hears each die spark once, and so does an ability with `hears = "any"`."""
    listeners = [
        (listener, position)
        for listener, position, ability in _listeners_anywhere(world)
        if ability.accepts(world, listener, signal)
    ]
    for listener, position in listeners:
        enqueue(world, listener, (position,), signal)
    return bool(listeners)


@cached(_HEARD_REMOTELY, Trigger, *POSITIONS)
def _listeners_anywhere(world: World) -> tuple[tuple[Entity, int, Ability], ...]:
    return tuple(
        (listener, position, ability)
        for listener in world.lookup(_HEARD_REMOTELY)
        for position in abilities_on(world, listener, SPARK)
        if (ability := behaviour_of(world, listener).abilities[position]).trigger == SPARK
        and (ability.hears == "any" or cell_of(world, listener) is None)
    )


def spark_plot(world: World) -> None:
    """Have each die of the best hand spark, in reading order, finishing all that follows from each spark."""
    if is_heard(world, SPARK):
        for die, hand in sparking_dice(world, world.one(Played).hands).items():
            for heard in sparks_of(world, die, hand):
                if heard:
                    resolve(world)


def register(game: Registrar) -> None:
    game.figure(SPARKS, SPARK_REACH, DIAGONAL_SPARKS, ALWAYS_SPARKS, SPARKING_HANDS, *SPARKS_TOWARDS.values())
    game.event(Sparked)
    game.add(
        TRIGGERS,
        SPARK,
        TriggerKind(
            SPARK,
            "<spark>spark</spark>{from}",
            "A die of the best hand of 2+ dice is played beside it, or an effect passes a spark on. "
            "Points given in answer are multiplied by that hand's mult. A die's own abilities hear it spark.",
            "die",
            label="Spark",
            limit=20,
            delivered=True,
        ),
    )
