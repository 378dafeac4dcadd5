"""What the player has met, won and achieved. No run reads it, so it never changes what a seed offers."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, NamedTuple

from pydantic import BaseModel, ConfigDict, PlainSerializer

from components.events import Banked, Event
from game.saves.history import Record, Whole
from game.view.state import RunState
from systems.definitions.pieces import ItemDef
from systems.definitions.worlds import WorldDef
from systems.world.content import Content

Ids = Annotated[frozenset[str], PlainSerializer(sorted)]


class Best(NamedTuple):
    """The furthest level, and the largest bank, with an item on the plot."""

    level: Whole = 0
    bank: Whole = 0


class Discoveries(BaseModel):
    """It only ever grows, so two copies of the game can add to it in any order."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    met: Ids = frozenset()
    achievements: Ids = frozenset()
    wins: dict[str, Ids] = {}
    """Each dice set, challenge and item has the difficulties, or the challenges, that were won with it."""
    bests: dict[str, Best] = {}

    def joined(self, other: "Discoveries") -> "Discoveries":
        wins = {kind: won | self.won_with(kind) for kind, won in other.wins.items()}
        bests = {
            kind: Best(*map(max, best, self.bests.get(kind, best))) for kind, best in other.bests.items()
        }
        return Discoveries.model_construct(
            met=self.met | other.met,
            achievements=self.achievements | other.achievements,
            wins=self.wins | wins,
            bests=self.bests | bests,
        )

    def won_with(self, kind: str) -> frozenset[str]:
        return self.wins.get(kind, frozenset())


def found_in_play(state: RunState, events: Sequence[Event], achievements: Iterable[str] = ()) -> Discoveries:
    """Returns what a command showed the player. `state` is where it led."""
    items = {item.kind for item in state.items}
    banked = max((event.total for event in events if isinstance(event, Banked)), default=0)
    winners = (state.dice_set, *items) if state.phase == "won" else ()
    return Discoveries(
        met=_ids((*_on_show(state), *(getattr(event, "kind", None) for event in events))),
        achievements=frozenset(achievements),
        wins=dict.fromkeys(winners, frozenset([state.difficulty or state.dice_set])),
        bests=dict.fromkeys(items, Best(state.level, banked)),
    )


def found_in_history(record: Record) -> Discoveries:
    """A record tells only how its plot ended, and not which bank an item had a part in."""
    things = _ids(square.occupant for square in record.plot)
    riders = (kind for thing in record.things for kind in (*thing.augments, *thing.marks))
    course = record.difficulty or record.dice_set
    winners = _ids((record.dice_set, *things)) if record.outcome == "won" else ()
    return Discoveries(
        met=things | _ids((*(square.slot for square in record.plot), *riders)),
        wins=dict.fromkeys(winners, _ids([course])),
        bests=dict.fromkeys(things, Best(record.figures.get("level", 0))),
    )


def known_of(discoveries: Discoveries, content: Content) -> set[str]:
    """Returns what was met, with the traits of those items and the categories of those worlds."""
    known = set(discoveries.met)
    for found in map(content.definitions.get, discoveries.met):
        if isinstance(found, ItemDef):
            known.update(found.traits)
        elif isinstance(found, WorldDef):
            known.add(found.category)
    return known


def _ids(found: Iterable[object]) -> frozenset[str]:
    return frozenset(each for each in found if isinstance(each, str))


def _on_show(state: RunState) -> Iterator[str | None]:
    for things in (state.slots, state.items, state.dice):
        for thing in things:
            yield from (thing.kind, *thing.augments)
    yield from (mark for die in state.dice for mark in die.marks)
    for wares in (state.consumables, state.shop, state.options):
        yield from (each.kind for each in wares)
    for rules in (state.hands, state.modifiers):
        yield from (each.id for each in rules)
    yield from (state.world, state.climate)
    yield from (venture.id for venture in (state.dare, state.encounter) if venture)
