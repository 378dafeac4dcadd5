"""Keeping a way to score open, whatever guards and items do together."""

from collections.abc import Iterator
from itertools import combinations, cycle

from components.core import Entity
from components.dice import VALUES
from components.events import Noted
from components.modifiers import Boost, Imposed
from systems.definitions.rules import mode_of
from systems.dice.faces import held_face, showing, values_of, void_sides
from systems.engine.activation import resolve
from systems.engine.spawning import add_boost
from systems.hands.table import BANNED, hand_table
from systems.progress.scoring import MUST_PUSH, fill_pot, push_minimum
from systems.solver.patterns import count_faces
from systems.store.language import tr
from systems.store.places import dice
from systems.world.working import VOID
from systems.world.world import World

_PATTERNS = (
    *((value,) for value in reversed(VALUES)),
    *(VALUES[start : start + length] for length in (6, 5, 4, 3) for start in range(len(VALUES) - length + 1)),
    *combinations(VALUES, 2),
    *((low, high, high) for low, high in combinations(VALUES, 2)),
)
"""The throws that are tried repeat one of these across the pool."""


def _usable_faces(world: World, die: Entity) -> list[int]:
    void, held = void_sides(world, die), held_face(world, die)
    sides = enumerate(values_of(world, die), 1)
    return [face for side, face in sides if face and side not in void and held in (None, face)]


def _throws(world: World) -> Iterator[tuple[int, dict[Entity, int]]]:
    """Yield throws that the pool could make, each after its worth."""
    table = hand_table(world)
    usable = [(die, faces) for die in dice(world) if (faces := _usable_faces(world, die))]
    for pattern in _PATTERNS:
        wanted = zip(usable, cycle(pattern), strict=False)
        throw = {die: face if face in faces else max(faces) for (die, faces), face in wanted}
        yield sum(hand.score for hand in table.split(count_faces(throw.values()))), throw


def _can_beat(world: World, bar: int) -> bool:
    return any(worth > bar for worth, _ in _throws(world))


def _can_push_and_bank(world: World) -> bool:
    """The weakest throw that may be pushed is pushed for real, since that may wear sides or ban hands."""
    least = max(1, push_minimum(world))
    pushable = [each for each in _throws(world) if each[0] >= least]
    if not pushable:
        return False
    bar, throw = min(pushable, key=lambda each: each[0])
    with world.transaction(keep=False, previewing=True):
        for die, face in throw.items():
            world.add(die, showing(world, die, face))
        fill_pot(world)
        resolve(world)
        return _can_beat(world, bar)


def keep_a_way_to_score(world: World) -> None:
    """If no throw could score, lift the guards' wear and bans. If no push could pay, ask for none."""
    if not mode_of(world).merciful:
        return
    harms = world.query(Boost, having=(Imposed,))
    piled_up = [entity for entity, boost in harms if boost.figure in (VOID.name, BANNED.name) and boost.set]
    if piled_up and not _can_beat(world, 0):
        for entity in piled_up:
            world.delete(entity)
        world.emit(Noted(tr("Nothing could score, so every side and hand is back."), None))
    if world.figure(MUST_PUSH) and not _can_push_and_bank(world):
        add_boost(world, Boost(MUST_PUSH.name, times=0), "round")
        world.emit(Noted(tr("No push could pay, so this round needs none."), None))
