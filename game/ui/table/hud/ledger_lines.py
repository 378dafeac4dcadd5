"""The lines of the ledger, and which of them to show when not all fit."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from typing import NamedTuple

from components.hands import Hand
from game.ui.table.breakdown import Breakdown, Gain, summed

_WEIGHT_OF_MONEY = Decimal("0.05")


class HandLine(NamedTuple):
    """`position` is the hand's among those of the throw. Equal hands of one die share a line."""

    hand: Hand
    position: int
    times: int = 1


Line = HandLine | Gain


def lines_of(bank: Breakdown) -> list[Line]:
    return [*_hand_lines(bank.hands), *summed(bank.gains)]


def _hand_lines(hands: Sequence[Hand]) -> list[HandLine]:
    lines: dict[object, HandLine] = {}
    for position, hand in enumerate(hands):
        key = hand.hand if len(hand.dice) == 1 else position
        if line := lines.get(key):
            alike = line.hand
            joined = replace(
                hand,
                dice=alike.dice + hand.dice,
                faces=alike.faces + hand.faces,
                base=alike.base + hand.base,
                score=alike.score + hand.score,
            )
            lines[key] = HandLine(joined, line.position, line.times + 1)
        else:
            lines[key] = HandLine(hand, position)
    return list(lines.values())


def weightiest(bank: Breakdown, lines: Sequence[Line], most: int) -> tuple[list[Line], list[Line]]:
    """Returns the first line and those that move the total most, and then the rest. Both keep their order."""
    ranked = sorted(range(len(lines)), key=lambda at: (at > 0, -_weight(bank, lines[at])))
    return [lines[at] for at in sorted(ranked[:most])], [lines[at] for at in sorted(ranked[most:])]


def _weight(bank: Breakdown, line: Line) -> Decimal:
    """Estimates the share of the total that would come or go with the line."""
    match line:
        case HandLine(hand):
            return Decimal(hand.score) / max(1, abs(bank.base))
        case Gain(_, "points", amount):
            return abs(amount) / max(1, abs(bank.base))
        case Gain(_, "mult", amount):
            return abs(amount) / max(Decimal(1), abs(1 + bank.mult))
        case Gain(_, "xmult", amount):
            return 1 - (amount if amount < 1 else 1 / amount)
    return _WEIGHT_OF_MONEY
