"""The run as it is on screen. It trails the real run while a show plays, and catches up when that ends."""

import operator
from collections.abc import Iterable, Mapping
from decimal import Decimal
from fractions import Fraction
from typing import Any, Literal, NamedTuple

from components.core import Cell
from systems.engine.numbers import multiplied_out

Record = Mapping[str, Any]
"""A state, an event, a command or a part of one, as the protocol gives it."""
Command = dict[str, Any]
Sort = Literal["slot", "item", "die"]


def cell_of(value: Any) -> Cell:
    return value[0], value[1]


class Piece(NamedTuple):
    """A slot, an item or a die. Equal pieces look the same, so a piece is its own cache key."""

    sort: Sort
    id: int
    kind: str
    at: Cell
    level: int = 1
    facing: str = "up"
    augments: tuple[str, ...] = ()
    targets: tuple[Cell, ...] = ()
    off: bool = False
    doom: int | None = None
    face: int | None = None
    locked: bool = False
    held: bool = False
    void: bool = False
    marks: tuple[str | None, ...] = (None,) * 6
    worn: frozenset[int] = frozenset()


def _piece(sort: Sort, record: Record) -> Piece:
    sides = record.get("sides") or [{}] * 6
    plain = ("level", "facing", "off", "doom", "face", "locked", "held", "void")
    return Piece(
        sort,
        record["id"],
        record["kind"],
        cell_of(record["at"]),
        augments=tuple(record["augments"]),
        targets=tuple(map(cell_of, record.get("targets", ()))),
        marks=tuple(side.get("mark") for side in sides),
        worn=frozenset(face for face, side in enumerate(sides, 1) if side.get("void")),
        **{name: record[name] for name in plain if name in record},
    )


class Count(NamedTuple):
    """The parts of a bank: `(pot + hands + points) × (1 + mult) × xmult`."""

    hands: tuple[Record, ...] = ()
    pot: int = 0
    points: int = 0
    mult: Decimal = Decimal(0)
    xmult: Decimal = Decimal(1)
    total: int | None = None
    flop: bool = False
    gains: tuple[Record, ...] = ()

    @property
    def base(self) -> int:
        return self.pot + self.points + sum(int(hand["score"]) for hand in self.hands)

    @property
    def so_far(self) -> int:
        """The total, or until the rules have given it, what the parts come to."""
        if self.total is not None:
            return self.total
        return multiplied_out(self.base, Fraction(self.mult), Fraction(self.xmult))


def _gains(source: str, amounts: Record, figures: Iterable[str]) -> list[Record]:
    """One for each figure that the amounts change."""
    return [
        {"source": source, "figure": figure, "amount": amounts[figure]}
        for figure in figures
        if Decimal(amounts[figure]) != (1 if figure == "xmult" else 0)
    ]


class Scene:
    def __init__(self, state: Record) -> None:
        self.counting: Count | None = None
        """The bank that is being counted, and afterwards the last one of this level."""
        self.load(state)

    def load(self, state: Record) -> None:
        self.load_figures(state)
        groups: dict[Sort, list[Record]] = {
            "slot": state["slots"],
            "item": state["items"],
            "die": state["dice"],
        }
        self.records = {record["id"]: record for records in groups.values() for record in records}
        pieces = [_piece(sort, record) for sort, records in groups.items() for record in records]
        self.slots = {piece.at: piece for piece in pieces if piece.sort == "slot"}
        self.pieces = {piece.id: piece for piece in pieces if piece.sort != "slot"}

    def load_figures(self, state: Record) -> None:
        self.state = state
        names = ("target", "score", "pot", "bar", "money", "banks", "rerolls")
        self.figures: dict[str, int] = {name: state[name] for name in names}

    @property
    def phase(self) -> str:
        return str(self.state["phase"])

    @property
    def dice(self) -> list[Piece]:
        """In the order of the protocol's positions."""
        return [self.pieces[die["id"]] for die in self.state["dice"] if die["id"] in self.pieces]

    @property
    def rolled(self) -> bool:
        return self.phase == "level" and self.state["preview"] is not None

    @property
    def banking(self) -> Count | None:
        """The count, while a bank is being shown."""
        return self.counting if self.rolled else None

    def occupants(self) -> dict[Cell, Piece]:
        return {piece.at: piece for piece in self.pieces.values()}

    def occupant(self, cell: Cell) -> Piece | None:
        return next((piece for piece in self.pieces.values() if piece.at == cell), None)

    def position(self, die: Piece) -> int:
        return [record["id"] for record in self.state["dice"]].index(die.id)

    def running(self) -> Count:
        """What has been fed into this round so far."""
        state = self.state
        gains = (
            *_gains("pot", {"points": state["pot"]}, ["points"]),
            *_gains("earlier", state, ("points", "mult", "xmult")),
        )
        mult, xmult = Decimal(state["mult"]), Decimal(state["xmult"])
        return Count((), state["pot"], state["points"], mult, xmult, gains=gains)

    @property
    def can_push(self) -> bool:
        return self.state["push_minimum"] is not None

    @property
    def bank_wins(self) -> bool:
        """By the preview."""
        state = self.state
        return self.rolled and state["score"] + state["preview"]["total"] >= state["target"]

    @property
    def hands(self) -> tuple[Record, ...]:
        """The hands on the table, with their workings."""
        preview = self.state["preview"]
        return tuple(map(operator.or_, preview["hands"], preview["workings"])) if preview else ()

    def previewed(self) -> Count | None:
        if not self.rolled:
            return None
        preview = self.state["preview"]
        gains = [] if preview["flop"] else list(self.running().gains)
        for source in preview["sources"]:
            gains += _gains(source["kind"], source, ("points", "mult", "xmult", "money"))
        ending = self.state if preview["flop"] else preview
        mult, xmult = Decimal(ending["mult"]), Decimal(ending["xmult"])
        parts = self.state["pot"], ending["points"], mult, xmult, preview["total"], preview["flop"]
        return Count(self.hands, *parts, tuple(gains))

    def amend(self, entity: int, fields: Record) -> None:
        """Change the entity's record, which is what looks are drawn from."""
        self.records = {**self.records, entity: {**self.records.get(entity, {}), **fields}}

    def change(self, entity: int, **fields: Any) -> None:
        if piece := self.pieces.get(entity):
            self.pieces[entity] = piece._replace(**fields)
