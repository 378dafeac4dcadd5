"""The lines of the ledger, and which of them to show when not all fit."""

from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from game.ui.table.scene import Count, Record

_WEIGHT_OF_MONEY = Decimal("0.05")


class HandLine(NamedTuple):
    """`position` is the hand's among those of the throw. Equal hands of one die share a line."""

    hand: Record
    position: int
    times: int = 1


class GainLine(NamedTuple):
    source: str
    figure: str
    amount: Decimal


Line = HandLine | GainLine


def lines_of(count: Count) -> list[Line]:
    return [*_hand_lines(count.hands), *_gain_lines(count.gains)]


def _hand_lines(hands: Sequence[Record]) -> list[HandLine]:
    lines: dict[object, HandLine] = {}
    for position, hand in enumerate(hands):
        key = hand["hand"] if len(hand["dice"]) == 1 else position
        if line := lines.get(key):
            sums = {name: line.hand[name] + hand[name] for name in ("dice", "faces", "base", "score")}
            lines[key] = HandLine({**hand, **sums}, line.position, line.times + 1)
        else:
            lines[key] = HandLine(hand, position)
    return list(lines.values())


def _gain_lines(gains: Sequence[Record]) -> list[GainLine]:
    """One line for each source and figure."""
    sums: dict[tuple[str, str], Decimal] = {}
    for gain in gains:
        key, amount = (gain["source"], gain["figure"]), Decimal(gain["amount"])
        sums[key] = (
            sums.get(key, Decimal(1)) * amount if key[1] == "xmult" else sums.get(key, Decimal(0)) + amount
        )
    return [GainLine(*key, amount) for key, amount in sums.items()]


def weightiest(count: Count, lines: Sequence[Line], most: int) -> tuple[list[Line], list[Line]]:
    """The first line and those that move the total most, and then the rest. Both keep their order."""
    ranked = sorted(range(len(lines)), key=lambda at: (at > 0, -_weight(count, lines[at])))
    return [lines[at] for at in sorted(ranked[:most])], [lines[at] for at in sorted(ranked[most:])]


def _weight(count: Count, line: Line) -> Decimal:
    """About the share of the total that would come or go with the line."""
    match line:
        case HandLine(hand):
            return Decimal(hand["score"]) / max(1, abs(count.base))
        case GainLine(_, "points", amount):
            return abs(amount) / max(1, abs(count.base))
        case GainLine(_, "mult", amount):
            return abs(amount) / max(Decimal(1), abs(1 + count.mult))
        case GainLine(_, "xmult", amount):
            return 1 - (amount if amount < 1 else 1 / amount)
    return _WEIGHT_OF_MONEY
