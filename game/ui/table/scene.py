"""The run as it is on screen. It trails the real run while a show plays, and catches up when that ends."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from components.core import Cell
from components.hands import Hand
from components.progress import Stage
from game.ui.pieces import Piece, piece_of
from game.ui.table.breakdown import Breakdown, previewed_breakdown
from game.view.protocol import thing_json
from game.view.state import RunState
from game.view.things import ThingView

LookFields = Mapping[str, Any]
"""A thing's or an event's fields under the protocol's names, which is how a mod's looks refer to them."""


@dataclass
class Figures:
    """The figures that change on screen while a show plays."""

    target: int
    score: int
    pot: int
    bar: int
    money: int
    banks: int
    rerolls: int


class _Reading(NamedTuple):
    thing: ThingView
    piece: Piece
    fields: LookFields


class Scene:
    def __init__(self, state: RunState) -> None:
        self.counting: Breakdown | None = None
        """The bank that is being counted, and afterwards the last one of this level."""
        self.loads = 0
        """This counts the states loaded, for what is drawn from one to be remembered by."""
        self._readings: dict[int, _Reading] = {}
        self.load(state)

    def load(self, state: RunState) -> None:
        self.state, self.loads = state, self.loads + 1
        self.previewed = previewed_breakdown(state)
        self.intents = state.intents
        self.currencies = dict(state.currencies)
        self.figures = Figures(
            state.target, state.score, state.pot, state.bar, state.money, state.banks, state.rerolls
        )
        things: list[ThingView] = [*state.slots, *state.items, *state.dice]
        self._readings = read = {thing.id: self._read(thing) for thing in things}
        self.look_fields: Mapping[int, LookFields] = {key: each.fields for key, each in read.items()}
        self.slots = {slot.at: read[slot.id].piece for slot in state.slots}
        self.pieces = {thing.id: read[thing.id].piece for thing in things[len(state.slots) :]}

    def _read(self, thing: ThingView) -> _Reading:
        """A command leaves most things as they were."""
        last = self._readings.get(thing.id)
        return last if last and last.thing == thing else _Reading(thing, piece_of(thing), thing_json(thing))

    @property
    def phase(self) -> Stage:
        return self.state.phase

    @property
    def dice(self) -> list[Piece]:
        """The dice, in the order of their positions in commands."""
        return [self.pieces[die.id] for die in self.state.dice if die.id in self.pieces]

    @property
    def rolled(self) -> bool:
        return self.state.preview is not None

    @property
    def banking(self) -> Breakdown | None:
        """The bank that is being shown, if one is."""
        return self.counting if self.rolled else None

    def occupants(self) -> dict[Cell, Piece]:
        return {piece.at: piece for piece in self.pieces.values()}

    def occupant(self, cell: Cell) -> Piece | None:
        return next((piece for piece in self.pieces.values() if piece.at == cell), None)

    def position(self, die: Piece) -> int:
        return [each.id for each in self.state.dice].index(die.id)

    @property
    def can_push(self) -> bool:
        return self.state.push_minimum is not None

    @property
    def bank_flops(self) -> bool:
        return self.state.preview is not None and self.state.preview.flop

    @property
    def hands(self) -> tuple[Hand, ...]:
        """The hands on the table."""
        return self.state.preview.hands if self.state.preview else ()

    def amend(self, entity: int, fields: LookFields) -> None:
        """Changes the fields that the entity's looks are drawn from."""
        self.look_fields = {**self.look_fields, entity: {**self.look_fields.get(entity, {}), **fields}}

    def change(self, entity: int, **fields: Any) -> None:
        if piece := self.pieces.get(entity):
            self.pieces[entity] = piece._replace(**fields)
