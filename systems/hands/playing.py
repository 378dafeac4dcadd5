"""The hands that the dice show, playing them, and upgrading a kind of hand."""

from collections.abc import Callable, Iterable
from functools import partial

from components.core import Entity
from components.dice import VALUES, Die, Sides
from components.events import HandsPlayed, HandUpgraded
from components.hands import Hand, HandPlays, HandUpgrades, LevelPlays, Played
from systems.definitions.hands import HandDef
from systems.engine.activation import announce
from systems.engine.registrar import Registrar
from systems.hands.table import hand_table, upgrades_of
from systems.solver.patterns import count_faces
from systems.store.cache import cached
from systems.store.numbers import incremented, whole
from systems.store.places import dice
from systems.store.store import RUN
from systems.world.figures import Figure
from systems.world.working import VOID, is_void
from systems.world.world import World

HAND_UPGRADES = Figure(
    "hand_upgrades", 999_999, "the most upgrades a hand", added="{n} to the cap on hand upgrades"
)


def current_hands(world: World) -> tuple[Hand, ...]:
    """The hands that were just played or, failing that, the best split of the dice on the table."""
    played = world.get(RUN, Played)
    if played is not None:
        return played.hands
    if "hands" in world.cache.within:  # A rule about hands may itself ask for them.
        return ()
    return _best_split(world)


def _faces_that_count(world: World) -> dict[Entity, int]:
    some_are_void = world.is_modified(VOID)
    return {
        die: face
        for die in dice(world)
        if (face := world.of(die, Die).face) and not (some_are_void and is_void(world, die))
    }


def splitting_of(world: World) -> Callable[[], object]:
    """Return the slow part of `current_hands`, which any thread may do ahead. The table keeps the result."""
    return partial(hand_table(world).split, count_faces(_faces_that_count(world).values()))


@cached(Die, Sides)
def _best_split(world: World) -> tuple[Hand, ...]:
    faces = _faces_that_count(world)
    if not faces:
        return ()
    within = world.cache.within
    world.cache.within = (*within, "hands")
    try:
        table = hand_table(world)
        split = table.split(count_faces(faces.values()))
    finally:
        world.cache.within = within
    showing: list[list[Entity]] = [[] for _ in VALUES]
    for die, face in faces.items():
        showing[table.bends.counts_as[face - 1] - 1].append(die)
    hands: dict[int, Hand] = {}
    # Larger hands take their dice first, so that the first in reading order are the ones matched.
    for singles in (False, True):
        for position, made in enumerate(split):
            if (len(made.faces) == 1) == singles:
                taken = tuple([showing[face - 1].pop(0) for face in made.faces])
                hands[position] = Hand(
                    made.hand, made.faces, taken, made.base, made.mult, made.factor, whole(made.score)
                )
    return tuple([hands[position] for position in range(len(split))])


def worth(hands: tuple[Hand, ...]) -> int:
    return whole(sum([hand.score for hand in hands]))


def is_matched(world: World, die: Entity) -> bool:
    """Whether it is in a hand of two or more dice."""
    for hand in current_hands(world):
        if die in hand.dice:
            return len(hand.dice) > 1
    return False


def _has_its_smallest_tags(world: World, hand: Hand) -> bool:
    definition = world.content.get(hand.hand, HandDef)
    return bool(definition.smallest_tags) and len(hand.faces) == definition.pattern.least


def _counted(before: tuple[tuple[str, int], ...], hands: Iterable[Hand]) -> tuple[tuple[str, int], ...]:
    counts = dict(before)
    for hand in hands:
        counts[hand.hand] = counts.get(hand.hand, 0) + 1
    return tuple(counts.items())


def play_hands(world: World, hands: tuple[Hand, ...]) -> None:
    """Fix the hands, count them as played, and set off `hand` for each and `play` for them all."""
    world.put(Played(hands))
    world.emit(HandsPlayed(hands))
    smallest = [hand for hand in hands if _has_its_smallest_tags(world, hand)]
    plays, lately = world.one(HandPlays), world.one(LevelPlays)
    world.put(HandPlays(_counted(plays.counts, hands), _counted(plays.smallest, smallest)))
    world.put(LevelPlays(_counted(lately.counts, hands), _counted(lately.smallest, smallest)))
    for hand in hands:
        announce(world, "hand", hand=hand)
    announce(world, "play")


def forget_level_plays(world: World) -> None:
    """Begin the count of this level's hands."""
    world.clear(LevelPlays)


def most_played(world: World) -> list[str]:
    """The hands played in this run, the commonest first. Those of one die are leftovers, and come last."""
    plays = dict(world.one(HandPlays).counts)
    return sorted(plays, key=lambda hand: (world.content.get(hand, HandDef).pattern.least == 1, -plays[hand]))


def can_upgrade(world: World, hand: str) -> bool:
    return upgrades_of(world, hand) < world.figure(HAND_UPGRADES)


def upgrade_hand(world: World, hand: str, times: int = 1) -> None:
    world.put(HandUpgrades(tuple(sorted(incremented(world.one(HandUpgrades).counts, hand, times)))))
    world.emit(HandUpgraded(hand, upgrades_of(world, hand) + 1))


def register(game: Registrar) -> None:
    game.component("hand", Hand)
    game.component("played", Played)
    game.component("hand_plays", HandPlays)
    game.component("level_plays", LevelPlays)
    game.figure(HAND_UPGRADES)
    game.event(HandsPlayed, HandUpgraded)
    game.trigger("hand", "when {hand} is played", "Once for each hand pushed or banked. `hands` narrows it.")
    game.trigger(
        "play",
        "when hands are played",
        "Once for each push, and for a bank that is no flop, before the sparks.",
        label="Push or bank",
    )
