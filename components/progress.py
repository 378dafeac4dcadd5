"""Where the run stands. All but `Upcoming` and `LevelResult` sit on the run's own entity."""

from dataclasses import dataclass
from typing import Literal

from components.core import Cell, Number
from components.map import Columns
from components.modifiers import Rank

Stage = Literal["map", "level", "tally", "pick", "shop", "won", "lost"]


@dataclass(frozen=True, slots=True)
class Rules:
    """What the run was started with. A challenge stands in `dice_set`, and has no `difficulty`."""

    mode: str
    dice_set: str
    difficulty: str | None = None
    sandbox: bool = False
    settings: tuple[tuple[str, int], ...] = ()
    """These are the values of the mods' settings that change the rules, by id."""


@dataclass(frozen=True, slots=True)
class Progress:
    """`level` counts from 1. It is 0 on the first map, and stays until the next level starts."""

    stage: Stage = "level"
    level: int = 0
    won: bool = False


@dataclass(frozen=True, slots=True)
class Route:
    columns: Columns = ()
    position: tuple[int, int] = (0, 0)
    world: str | None = None


@dataclass(frozen=True, slots=True)
class Stakes:
    """The level's figures. `banks_spent` is net of the banks that effects have granted.

    `banks_unused` is set when the level is decided.
    """

    opening_target: int = 0
    target: int = 0
    score: int = 0
    banks_spent: int = 0
    rounds: int = 0
    flops: int = 0
    banks_unused: int | None = None


@dataclass(frozen=True, slots=True)
class Round:
    """`rerolls_unused` is set when the round ends, since the modifiers behind it end too."""

    rolled: bool = False
    rerolls_spent: int = 0
    rerolls_granted: int = 0
    pushes: int = 0
    pot: int = 0
    bar: int = 0
    flopped: bool = False
    rerolls_unused: int | None = None


@dataclass(frozen=True, slots=True)
class Running:
    """What items and dice have fed into the next bank."""

    points: int = 0
    mult: Number = 0
    xmult: Number = 1


@dataclass(frozen=True, slots=True)
class Upcoming:
    """Announced for a later level: with a rank, its guard, and otherwise an item of level `item_level`."""

    level: int
    id: str
    rank: Rank | None = None
    item_level: int = 1


@dataclass(frozen=True, slots=True)
class LevelResult:
    level: int
    target: int
    score: int
    banks: int
    world: str | None
    guard: str | None


@dataclass(frozen=True, slots=True)
class Records:
    """The run's bests and totals."""

    bank: int = 0
    money: int = 0
    pushes: int = 0
    flops: int = 0
    destroyed: int = 0


@dataclass(frozen=True, slots=True)
class ReceiptLine:
    """One source has fed this into a round's score from one cell, and has heard so many sparks."""

    source: str
    at: Cell | None
    points: Number = 0
    mult: Number = 0
    xmult: Number = 1
    sparks: int = 0


@dataclass(frozen=True, slots=True)
class Receipts:
    """`running` has gone into the next bank so far. `banked` is the whole of the last, unless it flopped."""

    running: tuple[ReceiptLine, ...] = ()
    banked: tuple[ReceiptLine, ...] = ()
    pot: int = 0
    hands: int = 0
    total: int = 0
