"""The hands that the dice show, playing them, and upgrading a kind of hand."""

from components.core import Entity
from components.events import HandsPlayed, HandUpgraded
from components.hands import Hand, HandPlays, HandUpgrades, Played
from systems.dice.faces import face_of, is_void
from systems.engine.activation import announce
from systems.engine.figures import Figure
from systems.engine.memos import kept
from systems.engine.numbers import bumped, millionths, whole
from systems.engine.places import dice
from systems.engine.store import RUN
from systems.engine.world import World
from systems.hands.table import hand_table, upgrades_of

HAND_UPGRADES = Figure(
    "hand_upgrades", 999_999, "the most upgrades a hand", added="{n} to the cap on hand upgrades"
)


def current_hands(world: World) -> tuple[Hand, ...]:
    """The hands that were just played or, failing that, the best split of the dice on the table."""
    played = world.get(RUN, Played)
    if played is not None:
        return played.hands
    if "hands" in world.outcome.reading:  # A rule about hands may itself ask for them.
        return ()
    return kept(world, world.memos.thrown, _best_split)


def _best_split(world: World) -> tuple[Hand, ...]:
    showing: list[list[Entity]] = [[] for _ in range(6)]
    for die in dice(world):
        if (face := face_of(world, die)) and not is_void(world, die):
            showing[face - 1].append(die)
    if not any(showing):
        return ()
    within = world.outcome.reading
    world.outcome.reading = (*within, "hands")
    try:
        split = hand_table(world).split(tuple(map(len, showing)))
    finally:
        world.outcome.reading = within
    # Larger hands take their dice first, so that the first in reading order are the ones matched.
    takers = sorted(range(len(split)), key=lambda position: len(split[position].faces) == 1)
    taken = {
        position: tuple(showing[face - 1].pop(0) for face in split[position].faces) for position in takers
    }
    return tuple(
        Hand(
            made.hand,
            made.faces,
            taken[n],
            made.base,
            millionths(made.mult),
            millionths(made.factor),
            whole(made.score),
        )
        for n, made in enumerate(split)
    )


def worth(hands: tuple[Hand, ...]) -> int:
    return whole(sum([hand.score for hand in hands]))


def is_matched(world: World, die: Entity) -> bool:
    """Whether it is in a hand of two or more dice."""
    for hand in current_hands(world):
        if die in hand.dice:
            return len(hand.dice) > 1
    return False


def play_hands(world: World, hands: tuple[Hand, ...]) -> None:
    """Fix the hands, count them as played, and set off the `hand` trigger for each."""
    world.put(Played(hands))
    world.emit(HandsPlayed(hands))
    plays = world.one(HandPlays).counts
    for hand in hands:
        plays = bumped(plays, hand.hand)
    world.put(HandPlays(plays))
    for hand in hands:
        announce(world, "hand", hand=hand)


def most_played(world: World) -> list[str]:
    """The hands played in this run, the commonest first."""
    return [hand for hand, _ in sorted(world.one(HandPlays).counts, key=lambda pair: -pair[1])]


def can_upgrade(world: World, hand: str) -> bool:
    return upgrades_of(world, hand) < world.figure(HAND_UPGRADES)


def upgrade_hand(world: World, hand: str, times: int = 1) -> None:
    world.put(HandUpgrades(tuple(sorted(bumped(world.one(HandUpgrades).counts, hand, times)))))
    world.emit(HandUpgraded(hand, upgrades_of(world, hand) + 1))
