"""The parts that a bank adds up from, as the ledger and the counter show them."""

from collections import Counter
from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction
from math import prod
from typing import NamedTuple

from components.core import Number
from components.hands import Hand
from components.plot import Earned
from components.progress import ReceiptLine
from components.proposals import Gainable
from game.ui.table.figures import as_decimal, neutral
from game.view.state import RunState
from systems.store.numbers import millionths, multiplied_out


class Gain(NamedTuple):
    source: str
    figure: Gainable
    amount: Decimal


class Breakdown(NamedTuple):
    """A bank scores `(pot + hands + points) × (1 + mult) × xmult`."""

    hands: tuple[Hand, ...] = ()
    pot: int = 0
    points: int = 0
    mult: Decimal = Decimal(0)
    xmult: Decimal = Decimal(1)
    total: int | None = None
    flop: bool = False
    gains: tuple[Gain, ...] = ()
    sparks: tuple[tuple[str, int], ...] = ()
    """Each source, with the number of sparks that it heard."""

    @property
    def base(self) -> int:
        return self.pot + self.points + sum(hand.score for hand in self.hands)

    @property
    def so_far(self) -> int:
        """The total, or until the rules have given it, what the parts come to."""
        return self.made if self.total is None else self.total

    @property
    def made(self) -> int:
        return multiplied_out(self.base, Fraction(self.mult), Fraction(self.xmult))


def gains_of(source: str, given: ReceiptLine | Earned) -> list[Gain]:
    """Returns one gain for each figure of the score that the source changes."""
    amounts: dict[Gainable, Number] = {"points": given.points, "mult": given.mult, "xmult": given.xmult}
    return [
        Gain(source, figure, as_decimal(amount))
        for figure, amount in amounts.items()
        if amount != neutral(figure)
    ]


def summed(gains: Iterable[Gain]) -> list[Gain]:
    """Returns one gain for each source and figure."""
    sums: dict[tuple[str, Gainable], Decimal] = {}
    for source, figure, amount in gains:
        before = sums.get((source, figure), Decimal(neutral(figure)))
        sums[source, figure] = before * amount if figure == "xmult" else before + amount
    return [Gain(*key, amount) for key, amount in sums.items()]


def _itemised(bank: Breakdown, receipt: Iterable[ReceiptLine]) -> Breakdown:
    gains: list[Gain] = []
    sparks: Counter[str] = Counter()
    for line in (ReceiptLine("pot", None, bank.pot), *receipt):
        gains += gains_of(line.source, line)
        sparks[line.source] += line.sparks
    return bank._replace(gains=(*summed(gains), *bank.gains), sparks=tuple(sparks.items()))


def running_breakdown(state: RunState) -> Breakdown:
    """Returns what has been fed into this round so far."""
    bank = Breakdown((), state.pot, state.points, as_decimal(state.mult), as_decimal(state.xmult))
    return _itemised(bank, state.receipts.running)


def previewed_breakdown(state: RunState) -> Breakdown | None:
    if (preview := state.preview) is None:
        return None
    ending = state if preview.flop else preview
    factors = as_decimal(ending.mult), as_decimal(ending.xmult)
    money = tuple(Gain(each.kind, "money", as_decimal(each.money)) for each in preview.sources if each.money)
    bank = Breakdown(preview.hands, state.pot, ending.points, *factors, preview.total, preview.flop, money)
    return bank if preview.flop else _itemised(bank, preview.receipt)


def banked_breakdown(state: RunState) -> Breakdown:
    """Returns the last bank from its receipt, which a save keeps too. Its hands are one line."""
    receipts = state.receipts
    lines = ReceiptLine("hands", None, receipts.hands), *receipts.banked
    mult, xmult = sum(line.mult for line in lines), prod(line.xmult for line in lines)
    points = int(sum(line.points for line in lines))
    bank = Breakdown(
        (), receipts.pot, points, as_decimal(mult), as_decimal(millionths(xmult)), receipts.total
    )
    return _itemised(bank, lines)
