"""A rough model of what a layout is worth, quick enough to search. Only its best guesses need practice."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache, reduce
from itertools import product
from operator import add
from random import Random
from typing import NamedTuple

from components.core import Cell
from components.plot import FACINGS, Facing, Foreign, Item, Placed, Slot
from game.bots.appetites import Appetite, appetite_of
from game.bots.intruders import posts_around
from game.run import Json
from systems.definitions.pieces import ItemDef
from systems.definitions.rules import mode_of
from systems.grammar.behaviour import Behaviour, behaviour_of
from systems.plot.sparks import SPARK, SPARKS, hears_sparks
from systems.shapes import SELF, Shape
from systems.store.places import beside, occupants, slots
from systems.world.areas import shape_of
from systems.world.world import World

_USUAL_SHARE = 0.1
"""An item is taken to make this part of the score, until it has been seen to make another."""
_LEAST_SHARE = 0.02
_USUAL_FEED = 2
_GAIN_ON_A_SPECIAL_SLOT = 1.3
_WORTH_OF_A_BESIEGER = 0.5
_BESIEGERS = 4
_COST_OF_HARM = 0.3
_UNWANTED = {"no_items": ("item",), "no_dice": ("die",), "nothing": ("item", "die"), "dice": ("item", "free")}
_OTHER_FACINGS = {facing: [other for other in FACINGS if other != facing] for facing in FACINGS}


@dataclass(eq=False, slots=True)
class Piece:
    """An item or a die. It is worth `rate` for each spark that feeds it, times what it finds in its shape."""

    sort: str
    traits: tuple[str, ...]
    shape: Shape | None
    appetite: Appetite
    hears_sparks: bool
    facing: Facing = "up"
    foreign: bool = False
    rate: float = 0
    posts: Sequence[Cell] = ()
    """Dice besiege a foreign piece from these cells."""


Placement = dict[Cell, Piece]
_Parts = dict[Cell, float]
"""They are what the piece in each cell adds to the worth of a placement."""


class _Ground(NamedTuple):
    """A slot multiplies what stands on it by `gain`, and a die on it sparks `repeats` times."""

    gain: float
    repeats: int


@cache
def _beside(cell: Cell) -> tuple[Cell, ...]:
    return beside(cell)


@lru_cache(maxsize=4096)
def _sight(shape: Shape | None, at: Cell) -> frozenset[Cell]:
    """What a piece is worth here depends on these cells alone."""
    areas = [shape.area(at, facing) for facing in FACINGS] if shape else []
    return frozenset([at, *beside(at)]).union(*areas)


def _piece(world: World, definition: Behaviour, shape: Shape) -> Piece:
    if not isinstance(definition, ItemDef):
        return Piece(definition.type, (), None, appetite_of(world, definition), False)
    aims, heard = None if shape.is_self or shape.is_all else shape, SPARK in definition.abilities_by_trigger
    return Piece(definition.type, definition.traits, aims, appetite_of(world, definition), heard)


class Layout:
    """`shares` are the parts of the score that were seen to come from each cell."""

    def __init__(self, world: World, shares: Mapping[Cell, float]) -> None:
        self._world = world
        kinds = {world.of(slot, Slot).at: world.kind(slot) for slot in slots(world)}
        grounds = {kind: self._ground(world.content.get(kind, Behaviour)) for kind in set(kinds.values())}
        self._gains = {at: grounds[kind].gain for at, kind in kinds.items()}
        self._repeats = {at: grounds[kind].repeats for at, kind in kinds.items()}
        self._demands: list[tuple[Cell, str]] = []
        self.placement: Placement = {}
        for entity in occupants(world):
            item = world.get(entity, Item)
            piece = _piece(world, behaviour_of(world, entity), shape_of(world, entity) if item else SELF)
            piece.foreign = world.has(entity, Foreign)
            if piece.foreign:
                piece.posts = posts_around(world, entity)
            if item:
                piece.facing, piece.hears_sparks = item.facing, hears_sparks(world, entity)
            self.placement[world.of(entity, Placed).at] = piece
        for at, piece in self.placement.items():
            self._fit_rate(at, piece, shares.get(at))

    def _ground(self, slot: Behaviour) -> _Ground:
        if SPARKS.name in slot.changes_of:
            return _Ground(2, 2)
        return _Ground(1 if slot.id == mode_of(self._world).plain_slot else _GAIN_ON_A_SPECIAL_SLOT, 1)

    def _fit_rate(self, at: Cell, piece: Piece, share: float | None) -> None:
        if piece.sort != "item" or piece.foreign:
            return
        piece.rate = 1
        seen = 0 if share is None or piece.appetite.relays else self._worth_of(self.placement, at, piece)[0]
        if share is not None and seen > 0:
            piece.rate = max(share, _LEAST_SHARE) / seen
        else:
            piece.rate = self._usual_rate(piece, _USUAL_SHARE / 2)

    @staticmethod
    def _usual_rate(piece: Piece, share: float) -> float:
        if piece.appetite.relays and piece.shape:
            return 1
        return share / (_USUAL_FEED if piece.hears_sparks else 1) / (_USUAL_FEED if piece.shape else 1)

    def _feed(self, placement: Placement, at: Cell) -> int:
        """Count the sparks that a hand of all the dice would send to the cell."""
        return sum(
            [
                self._repeats[cell]
                for cell in _beside(at)
                if cell in placement and placement[cell].sort == "die"
            ]
        )

    def _found(self, placement: Placement, piece: Piece, cells: Iterable[Cell]) -> float:
        wants, found = piece.appetite, 0.0
        if_free, if_empty = (
            (False, False) if wants.relays else ("free" in wants.nouns, "empty" in wants.nouns)
        )
        for cell in cells if if_free or if_empty else filter(placement.__contains__, cells):
            other = placement.get(cell)
            if other is None:
                found += if_free if cell in self._gains else if_empty
            elif other.foreign or not wants.takes(other.sort, other.traits):
                continue
            elif wants.harms:
                found -= _COST_OF_HARM / piece.rate
            elif not wants.relays:
                found += 1
            elif other.hears_sparks and not other.appetite.relays:
                found += other.rate * (_USUAL_FEED if other.shape else 1) * self._gains[cell]
        return found

    def _worth_of(self, placement: Placement, at: Cell, piece: Piece) -> tuple[float, Facing]:
        """Return its worth there, with the facing that gives that."""
        worth, facing = piece.rate * self._gains[at], piece.facing
        if piece.hears_sparks:
            worth *= self._feed(placement, at)
        if piece.shape is not None:
            most = self._found(placement, piece, piece.shape.area(at, facing).cells)
            for other in _OTHER_FACINGS[facing] if piece.shape.turns else ():
                if (found := self._found(placement, piece, piece.shape.area(at, other).cells)) > most:
                    most, facing = found, other
            worth = (
                min(worth, piece.rate) * most
                if most < 0
                else worth * (most + 0.3 * (not piece.appetite.relays))
            )
        return worth, facing

    def heed(self, cells: Iterable[Cell], answer: str) -> None:
        """From now on, a layout is worth less for each of these cells that lacks an intent's answer."""
        self._demands += [(cell, answer) for cell in cells if answer in _UNWANTED]

    def _harm(self, placement: Placement, at: Cell, answer: str) -> float:
        piece = placement.get(at)
        if (piece.sort if piece else "free") not in _UNWANTED[answer]:
            return 0
        if piece is None or piece.sort == "die" or answer == "dice":
            return _COST_OF_HARM
        return _USUAL_SHARE + (self._worth_of(placement, at, piece)[0] if piece.rate else 0)

    def _part(self, placement: Placement, at: Cell, piece: Piece) -> float:
        if not piece.foreign:
            return self._worth_of(placement, at, piece)[0]
        near = (placement.get(cell) for cell in piece.posts)
        return _WORTH_OF_A_BESIEGER * min(_BESIEGERS, sum([bool(p and p.sort == "die") for p in near]))

    def _parts(self, placement: Placement, before: _Parts, changed: Sequence[Cell] = ()) -> _Parts:
        """Those parts of a placement that has since `changed` are kept, if they cannot see the change."""
        return {
            at: before[at]
            if at in before and not piece.foreign and _sight(piece.shape, at).isdisjoint(changed)
            else self._part(placement, at, piece)
            for at, piece in placement.items()
            if piece.rate or piece.foreign
        }

    def _total(self, placement: Placement, parts: _Parts) -> float:
        harm = sum([self._harm(placement, at, answer) for at, answer in self._demands])
        return reduce(add, parts.values(), -harm)  # `sum` rounds otherwise from Python 3.12 on.

    def worth(self, placement: Placement) -> float:
        return self._total(placement, self._parts(placement, {}))

    def ignore_items(self) -> None:
        """From now on, only besieging counts."""
        for piece in self.placement.values():
            piece.rate = 0

    def _open_cells(self) -> list[Cell]:
        return [at for at in self._gains if at not in self.placement or not self.placement[at].foreign]

    def improved(self, rng: Random, tries: int) -> Placement:
        """Try so many swaps, and keep each that helps. Half of them move a die."""
        placement, parts, cells = dict(self.placement), self._parts(self.placement, {}), self._open_cells()
        best = self._total(placement, parts)
        movers = _items_and_dice(placement)
        for attempt in range(tries):
            source, to = rng.choice(movers[attempt % 2] or cells), rng.choice(cells)
            tried = _swapped(placement, source, to)
            its_parts = self._parts(tried, parts, (source, to))
            if (worth := self._total(tried, its_parts)) > best + 1e-3:
                placement, parts, best, movers = tried, its_parts, worth, _items_and_dice(tried)
        return placement

    def sieges(self) -> Iterator[Placement]:
        """Yield for each intruder today's layout, with the dice that are least missed moved to its posts."""
        open_cells = self._open_cells()
        for intruder in [piece for piece in self.placement.values() if piece.posts]:
            placement, posts = self.placement, [at for at in intruder.posts if at in open_cells]
            for _ in range(_BESIEGERS):
                dice = [at for at, piece in placement.items() if piece.sort == "die"]
                swaps = product(
                    (at for at in dice if at not in posts), (at for at in posts if at not in dice)
                )
                tried = [_swapped(placement, *swap) for swap in swaps]
                placement = max(tried, key=self.worth, default=placement)
            yield placement

    def with_new(self, definition: Behaviour, room: Cell, cells: Iterable[Cell] | None = None) -> Placement:
        """Put a new thing in `room`, in place of whatever is there. Then swap it into the best of `cells`."""
        piece = _piece(self._world, definition, definition.shape)
        piece.rate = self._usual_rate(piece, _USUAL_SHARE) * (definition.type == "item")
        placement = {**self.placement, room: piece}
        options = {
            to: _swapped(placement, room, to) for to in (self._open_cells() if cells is None else cells)
        }
        if len(options) < 2:
            return next(iter(options.values()), placement)
        parts = self._parts(self.placement, {})
        return options[
            max(options, key=lambda to: self._total(options[to], self._parts(options[to], parts, (room, to))))
        ]

    def best_free(self, definition: Behaviour, free: Sequence[Cell]) -> tuple[Cell, Facing]:
        placement = self.with_new(definition, free[0], free)
        at = next(at for at in free if at in placement)
        return at, self._worth_of(placement, at, placement[at])[1] if placement[at].rate else "up"

    def moves_to(self, goal: Placement, room: Cell | None = None) -> list[Json]:
        """Return the commands that lead to it. A new thing in it is taken to stand in `room` by then."""
        now, commands = dict(self.placement), list[Json]()
        if room is not None:
            now[room] = next(piece for piece in goal.values() if piece not in self.placement.values())
        for to, piece in goal.items():
            if now.get(to) is not piece:
                source = next(at for at, other in now.items() if other is piece)
                commands.append({"do": "move", "from": source, "to": to})
                now = _swapped(now, source, to)
        for at, piece in goal.items():
            if piece.rate and piece.shape and piece.shape.turns:
                commands += turning(at, piece.facing, self._worth_of(goal, at, piece)[1])
        return commands


def _items_and_dice(placement: Placement) -> tuple[list[Cell], list[Cell]]:
    """Return the cells of the player's items, and those of the dice."""
    own = {at: piece.sort == "die" for at, piece in placement.items() if not piece.foreign}
    return [at for at in own if not own[at]], [at for at in own if own[at]]


def _swapped(placement: Placement, first: Cell, second: Cell) -> Placement:
    swapped = dict(placement)
    for source, to in ((first, second), (second, first)):
        if source in placement:
            swapped[to] = placement[source]
        else:
            swapped.pop(to, None)
    return swapped


def turning(at: Cell, facing: Facing, to: Facing) -> list[Json]:
    return [{"do": "rotate", "at": at}] * ((FACINGS.index(to) - FACINGS.index(facing)) % 4)
