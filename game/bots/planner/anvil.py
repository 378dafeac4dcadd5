"""What ranks would add to a plot, reckoned from each thing's share of the score, with no practice."""

from collections.abc import Iterator, Mapping
from math import log, log1p
from typing import NamedTuple

from components.core import Cell, Entity, Level
from components.plot import Foreign
from game.bots.planner.rounds import approximately
from systems.definitions.rules import mode_of
from systems.economy.prices import anvil_price
from systems.grammar.behaviour import behaviour_of
from systems.grammar.effect import Effect
from systems.store.places import cell_of, occupants
from systems.words.scoring import Adding, Xmult
from systems.world.world import World

_RANKS_FORESEEN = 4
_USUAL_COUNT = 5


class Rank(NamedTuple):
    """One upgrade. Its `gain` is a logarithm of the score, as every worth is."""

    at: Cell
    gain: float
    price: int

    @property
    def gain_a_dollar(self) -> float:
        return self.gain / max(1, self.price)


def _rise(world: World, entity: Entity) -> float:
    """Return how much of its present share one more rank adds. Most things grow in proportion."""
    level = world.level(entity)
    for effect in behaviour_of(world, entity).effects:
        now, after = _strength(effect, level), _strength(effect, level + 1)
        if after > now > 0:
            return after / now - 1
    return 1 / approximately(level)


def _strength(effect: Effect, level: int) -> float:
    if isinstance(effect, Xmult):
        factor = effect.amount.at(level) + (effect.plus.at(level) * _USUAL_COUNT if effect.plus else 0)
        return log(max(1, approximately(factor)))
    return approximately(effect.amount.at(level)) if isinstance(effect, Adding) else 0


class Anvil:
    """It holds the next few upgrades of all that the player has, as the plot stands when it is made."""

    def __init__(self, world: World) -> None:
        curve = mode_of(world).anvil_price
        self._ladders: dict[Cell, tuple[float, list[int]]] = {}
        for entity in occupants(world):
            if not world.has(entity, Foreign) and (at := cell_of(world, entity)) is not None:
                paid, price = world.of(entity, Level).value - 1, anvil_price(world, entity)
                prices = [price + curve.at(paid + more) - curve.at(paid) for more in range(_RANKS_FORESEEN)]
                self._ladders[at] = _rise(world, entity), prices

    def _ranks(self, at: Cell, share: float) -> Iterator[Rank]:
        rise, prices = self._ladders[at]
        step = min(max(share, 0), 1) * rise
        for bought, price in enumerate(prices):
            yield Rank(at, log1p(step * (bought + 1)) - log1p(step * bought), price)

    def next_rank(self, at: Cell, share: float) -> Rank:
        return next(self._ranks(at, share))

    def ranks(self, shares: Mapping[Cell, float]) -> list[Rank]:
        """Return the upgrades, the best for their price first."""
        every = (rank for at in self._ladders if at in shares for rank in self._ranks(at, shares[at]))
        return sorted(every, key=lambda rank: -rank.gain_a_dollar)

    def gain_from(self, dollars: float, shares: Mapping[Cell, float]) -> float:
        """Return what so much money would add. Part of a price buys that part of a rank."""
        gain = 0.0
        for rank in self.ranks(shares):
            spent = min(dollars, rank.price)
            gain, dollars = gain + spent * rank.gain_a_dollar, dollars - spent
        return gain
