"""The parts that a bank adds up from, as the ledger and the counter show them."""

from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from components.core import Number
from components.hands import Hand
from components.proposals import Gainable
from game.ui.table.figures import as_decimal, neutral
from game.view.preview import SourceView
from game.view.state import RunState
from systems.store.numbers import multiplied_out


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

    @property
    def base(self) -> int:
        return self.pot + self.points + sum(hand.score for hand in self.hands)

    @property
    def so_far(self) -> int:
        """The total, or until the rules have given it, what the parts come to."""
        if self.total is not None:
            return self.total
        return multiplied_out(self.base, Fraction(self.mult), Fraction(self.xmult))


def gains_of(source: SourceView) -> list[Gain]:
    """Returns one gain for each figure that the source changes."""
    amounts: dict[Gainable, Number] = {
        "points": source.points,
        "mult": source.mult,
        "xmult": source.xmult,
        "money": source.money,
    }
    gains = (Gain(source.kind, figure, as_decimal(amount)) for figure, amount in amounts.items())
    return [gain for gain in gains if gain.amount != neutral(gain.figure)]


def running_breakdown(state: RunState) -> Breakdown:
    """Returns what has been fed into this round so far."""
    earlier = SourceView("earlier", state.points, state.mult, state.xmult)
    gains = *gains_of(SourceView("pot", state.pot)), *gains_of(earlier)
    return Breakdown(
        (), state.pot, state.points, as_decimal(state.mult), as_decimal(state.xmult), gains=gains
    )


def previewed_breakdown(state: RunState) -> Breakdown | None:
    if (preview := state.preview) is None:
        return None
    gains = [] if preview.flop else list(running_breakdown(state).gains)
    for source in preview.sources:
        gains += gains_of(source)
    ending = state if preview.flop else preview
    factors = as_decimal(ending.mult), as_decimal(ending.xmult)
    return Breakdown(
        preview.hands, state.pot, ending.points, *factors, preview.total, preview.flop, tuple(gains)
    )
