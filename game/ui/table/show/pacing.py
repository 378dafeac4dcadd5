"""Decides which events are worth showing, and for how long."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.ui.table.scene import Record
from systems.engine.names import from_a_mod

LONGEST_SHOW = 5.5
THROW_SECONDS = 1.6
QUICKENING, QUICKEST = 0.93, 0.3
ACTIVATION, CONSEQUENCE = 0.1, 0.2
HEADLINES = {
    "hand": 0.3,
    "pushed": 0.45,
    "banked": 0.75,
    "scored": 0.75,
    "flopped": 1.5,
    "level_started": 0.0,
}
ENTRANCE, SHATTERING = 2.2, 0.5
MILESTONES = {*HEADLINES, "phase", "round_started", "thrown", "entrance"}
"""These end an activation: what follows is no longer its doing."""


class Beat(NamedTuple):
    event: Record
    seconds: float
    """How long the show waits after it."""


def plan(events: Sequence[Record]) -> list[Beat]:
    """A chain quickens as it goes, and is squeezed so that the whole show keeps to its limit."""
    beats: list[Beat] = []
    chained = []
    steps, acting = 0, False
    for event in _worth_showing(_staged(events)):
        kind = event["type"]
        acting = kind == "activated" or (acting and kind not in MILESTONES)
        steps += kind in ("activated", "hand")
        pace = max(QUICKEST, QUICKENING ** max(0, steps - 3))
        if kind in ("hand", "shattered") or from_a_mod(kind) or (acting and kind != "targeted"):
            chained.append(len(beats))
            seconds = {"activated": ACTIVATION, "shattered": SHATTERING}.get(
                kind, HEADLINES.get(kind, CONSEQUENCE)
            )
            beats.append(Beat(event, seconds * pace))
        else:
            beats.append(Beat(event, ENTRANCE if kind == "entrance" else HEADLINES.get(kind, 0.0)))
    wanted = sum(beats[index].seconds for index in chained)
    thrown = THROW_SECONDS * any(event["type"] == "thrown" for event in events)
    room = max(0.5, LONGEST_SHOW - thrown - (sum(beat.seconds for beat in beats) - wanted))
    if wanted > room:
        for index in chained:
            beats[index] = Beat(beats[index].event, beats[index].seconds * room / wanted)
    return beats


def _staged(events: Sequence[Record]) -> Iterator[Record]:
    """Splits the events that take several beats, and gathers a level's guards into one entrance."""
    guards = [e for e in events if e["type"] == "modifier_applied" and e["source"] in ("boss", "miniboss")]
    for event in events:
        if event["type"] == "hands_played":
            yield from ({"type": "hand", **hand} for hand in event["hands"])
            continue
        yield event
        if event["type"] == "banked":
            yield {**event, "type": "scored"}
        elif event["type"] == "level_started" and guards:
            yield {**guards[0], "type": "entrance"}


def _worth_showing(events: Iterator[Record]) -> Iterator[Record]:
    """Leaves out each activation that nothing came of."""
    waiting: list[Record] = []
    for event in events:
        kind = event["type"]
        if kind == "activated":
            waiting = [event]
        elif kind == "targeted" and waiting:
            waiting.append(event)
        elif kind != "gained" or str(event["amount"]) != ("1" if event["figure"] == "xmult" else "0"):
            if kind not in MILESTONES:
                yield from waiting
            waiting = []
            yield event
