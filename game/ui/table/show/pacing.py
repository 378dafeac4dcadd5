"""Decides which events are worth showing, and for how long."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from components import events as ev
from components.glass import Shattered
from components.hands import Hand
from components.sparks import Sparked
from game.ui.table.figures import RANK_COLORS, neutral
from systems.store.names import from_a_mod


@dataclass(frozen=True, slots=True)
class HandShown(ev.Event):
    """The show's own event for each hand of a `HandsPlayed`."""

    type = "hand"
    hand: Hand


@dataclass(frozen=True, slots=True)
class Scored(ev.Event):
    """The show's own event for the moment at which a bank's total joins the score."""

    type = "scored"
    score: int


@dataclass(frozen=True, slots=True)
class GuardEntered(ev.Event):
    """The show's own event for the entrance of a level's first guard."""

    type = "entrance"
    kind: str
    rank: str


LONGEST_SHOW = 5.5
THROW_SECONDS = 1.6
QUICKENING, QUICKEST = 0.93, 0.3
CONSEQUENCE = 0.2
HEADLINES: dict[type[ev.Event], float] = {
    HandShown: 0.3,
    ev.Pushed: 0.45,
    ev.Banked: 0.75,
    Scored: 0.75,
    ev.Flopped: 1.5,
    ev.LevelStarted: 0.0,
    GuardEntered: 2.2,
}
_IN_A_CHAIN = HEADLINES | {ev.Activated: 0.1, Sparked: 0.16, Shattered: 0.5}
MILESTONES = (*HEADLINES, ev.StageEntered, ev.RoundStarted, ev.DiceThrown)
"""These end an activation: what follows is no longer its doing."""


class Beat(NamedTuple):
    """An event, and the seconds for which the show waits after it."""

    event: ev.Event
    seconds: float


def plan(events: Sequence[ev.Event]) -> list[Beat]:
    """A chain quickens as it goes, and is squeezed so that the whole show keeps to its limit."""
    beats: list[Beat] = []
    chained = []
    steps, acting = 0, False
    for event in _worth_showing(_split(events)):
        kind = type(event)
        acting = kind is ev.Activated or (acting and kind not in MILESTONES)
        steps += kind in (ev.Activated, HandShown)
        pace = max(QUICKEST, QUICKENING ** max(0, steps - 3))
        if (
            kind in (HandShown, Sparked, Shattered)
            or from_a_mod(event.type)
            or (acting and kind is not ev.Targeted)
        ):
            chained.append(len(beats))
            beats.append(Beat(event, _IN_A_CHAIN.get(kind, CONSEQUENCE) * pace))
        else:
            beats.append(Beat(event, HEADLINES.get(kind, 0.0)))
    wanted = sum(beats[index].seconds for index in chained)
    thrown = THROW_SECONDS * any(isinstance(event, ev.DiceThrown) for event in events)
    room = max(0.5, LONGEST_SHOW - thrown - (sum(beat.seconds for beat in beats) - wanted))
    if wanted > room:
        for index in chained:
            beats[index] = Beat(beats[index].event, beats[index].seconds * room / wanted)
    return beats


def _split(events: Sequence[ev.Event]) -> Iterator[ev.Event]:
    """Splits the events that take several beats, and gathers a level's guards into one entrance."""
    guards = [each for each in events if isinstance(each, ev.ModifierApplied) and each.source in RANK_COLORS]
    for event in events:
        if isinstance(event, ev.HandsPlayed):
            yield from map(HandShown, event.hands)
            continue
        yield event
        if isinstance(event, ev.Banked):
            yield Scored(event.score)
        elif isinstance(event, ev.LevelStarted) and guards:
            yield GuardEntered(guards[0].kind, guards[0].source)


def _worth_showing(events: Iterator[ev.Event]) -> Iterator[ev.Event]:
    """Leaves out each activation that nothing came of."""
    waiting: list[ev.Event] = []
    for event in events:
        if isinstance(event, ev.Activated):
            waiting = [event]
        elif isinstance(event, ev.Targeted) and waiting:
            waiting.append(event)
        elif not isinstance(event, ev.Gained) or event.amount != neutral(event.figure):
            if type(event) not in MILESTONES:
                yield from waiting
            waiting = []
            yield event
