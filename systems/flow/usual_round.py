"""Plays usual rounds on a fork, with the real commands and phases, for the forecast and the planner."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple, Self

from components.core import Entity, Seed, Streams
from components.dice import Locked, Rigged, Sides
from components.events import Event
from components.progress import Progress, Round, Stakes, Upcoming
from systems.definitions.rules import mode_of
from systems.dice.commands import Reroll, Roll
from systems.dice.faces import commonest_face
from systems.dice.rerolls import rerolls_left
from systems.dice.throwing import weight_edges
from systems.dice.wild import Choose, is_choosable
from systems.engine.activation import resolve
from systems.engine.command import Command
from systems.engine.schedule import Phase, run_phase
from systems.flow import stages
from systems.flow.commands import Push
from systems.flow.dispatch import check_command, perform
from systems.flow.usual_play import MOST_THROWS, Turn, UsualPlayer, fair_sample, lucky_side
from systems.hands.table import hand_table
from systems.progress.scoring import MUST_PUSH, push_minimum
from systems.store.errors import Refused
from systems.store.language import tr
from systems.store.numbers import CAP
from systems.store.places import dice
from systems.world.working import face_of, is_void
from systems.world.world import World

_ROUNDS_A_SERIES = 10
_MOST_SERIES = 10
_EVENTS_A_FORECAST = 40_000
"""A busy plot gets fewer series. Work is counted in events, not in time, so that every machine agrees."""
_SORTS_OF_LUCK = (False, True, None) * 8
"""No chance comes up, or all do, or each falls as it may. Random picks differ from one to the next."""


class UsualRound(NamedTuple):
    total: int
    events: Sequence[Event]


class Forecast(NamedTuple):
    """These are the mean score, and the lowest and the highest of a series."""

    mean: int
    low: int
    high: int

    @classmethod
    def of(cls, totals: Sequence[int]) -> Self:
        return cls(sum(totals) // len(totals), min(totals), max(totals))

    @classmethod
    def pooled(cls, series: Sequence[Self]) -> Self:
        return cls(*(sum(figures) // len(series) for figures in zip(*series, strict=True)))


def hide_the_future(world: World, name: str) -> None:
    """On a fork, replace all the run's chance with some that depends on `name` alone."""
    world.put(Seed(name))
    world.clear(Streams, Rigged)


def go_to_a_round(world: World) -> None:
    """On a fork, go on to the next level unless one is under way. What is announced for it stays away."""
    stage = world.one(Progress).stage
    if stage == "lost":
        raise Refused(tr("The run is lost, so there is no round to come."))
    if stage == "level":
        return
    for entity, _ in world.query(Upcoming):
        world.delete(entity)
    if stage == "tally":
        run_phase(world, Phase.LEVEL_END)
    stages.start_next_level(world)


def _oldest_first(world: World) -> list[Entity]:
    return sorted(dice(world))


def usual_player(world: World) -> UsualPlayer:
    edges = tuple(weight_edges(world, die) for die in _oldest_first(world))
    sides = tuple(world.of(die, Sides) for die in _oldest_first(world))
    least = CAP if Push.verb in mode_of(world).without else push_minimum(world)
    rerolls = min(rerolls_left(world), MOST_THROWS - 2)
    return UsualPlayer(hand_table(world), edges, sides, rerolls, bool(world.figure(MUST_PUSH)), least)


def _try(world: World, command: Command) -> bool:
    try:
        command = check_command(world, command)
    except Refused:
        return False
    command.apply(world)
    resolve(world)
    return True


def _rig(world: World, luck: int, throw: int) -> None:
    ages = enumerate(_oldest_first(world))
    sides = [(die, lucky_side(luck, throw, age, weight_edges(world, die))) for age, die in ages]
    world.put(Rigged(sides=tuple(sides)))


def _lock_only(world: World, keep: Collection[Entity]) -> None:
    for die in dice(world):
        if die not in keep:
            world.remove(die, Locked)
        elif not world.has(die, Locked):
            world.add(die, Locked())


def _turn_wilds(world: World) -> None:
    for position, die in enumerate(dice(world)):
        if is_choosable(world, die):
            _try(world, Choose(die=position, face=commonest_face(world, die)))


def play_up_to_the_bank(world: World, player: UsualPlayer, luck: int) -> None:
    """On a fork, throw the dice with this luck until it is time to bank."""
    if not world.one(Round).rolled:
        _rig(world, luck, 0)
        _try(world, Roll())
    for throw in range(1, MOST_THROWS):
        _turn_wilds(world)
        pool, now = _oldest_first(world), world.one(Round)
        faces = tuple([0 if is_void(world, die) else face_of(world, die) or 0 for die in pool])
        choice = player.choose(Turn(faces, rerolls_left(world), now.bar, now.pushes))
        if choice == "bank":
            return
        if choice != "push":
            _lock_only(world, [pool[age] for age in choice])
        _rig(world, luck, throw)
        if not _try(world, Push() if choice == "push" else Reroll()):
            return


def usual_round(world: World, number: int, series: int = 0) -> UsualRound:
    """Play one of the usual rounds, and undo it. It cannot see the real dice to come."""
    with world.transaction(keep=False) as outcome:
        hide_the_future(world, f"usual {series * _ROUNDS_A_SERIES + number}")
        go_to_a_round(world)
        before = world.one(Stakes).score
        player, lucks = fair_sample(usual_player(world), _ROUNDS_A_SERIES, series)
        play_up_to_the_bank(world, player, lucks[number])
        run_phase(world, Phase.BANK)
        return UsualRound(world.one(Stakes).score - before, outcome.events)


def usual_series(world: World, series: int) -> list[UsualRound]:
    """One series compares two layouts well. It takes several to compare two pools of dice."""
    return [usual_round(world, number, series) for number in range(_ROUNDS_A_SERIES)]


def series_needed(first: Iterable[UsualRound]) -> int:
    """Return how many series a forecast has in all, given its first."""
    events = sum(len(each.events) for each in first)
    return max(1, min(_MOST_SERIES, _EVENTS_A_FORECAST // max(1, events)))


@contextmanager
def supposing(world: World, commands: Iterable[Command]) -> Iterator[None]:
    """Do the commands for the length of the block. Raises `Refused` if one is illegal."""
    with world.transaction(keep=False):
        hide_the_future(world, "supposing")
        for command in commands:
            perform(world, command)
        yield


def forecast(world: World, after: Iterable[Command] = ()) -> Forecast:
    with supposing(world, after):
        first = usual_series(world, 0)
        played = [first, *(usual_series(world, series) for series in range(1, series_needed(first)))]
    return Forecast.pooled([Forecast.of([each.total for each in rounds]) for rounds in played])


def bank_totals(world: World) -> Iterator[int]:
    """Yield what banking now would score under several sorts of luck. The extremes make a range."""
    for number, luck in enumerate(_SORTS_OF_LUCK):
        with world.transaction(keep=False) as outcome:
            hide_the_future(world, f"range {number}")
            outcome.luck, before = luck, world.one(Stakes).score
            run_phase(world, Phase.BANK)
            total = world.one(Stakes).score - before
        yield total
