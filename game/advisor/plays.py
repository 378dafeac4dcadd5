"""The hands of many throws at once, as arrays: their scores, and which of their dice spark."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from components.dice import VALUES
from game.advisor.lattice import Indices, Values
from game.advisor.payoff import bounded
from systems.solver.knapsack import BITS, MOST_ALIKE, SPARE_BITS, pack, throws_up_to
from systems.solver.patterns import Counts, count_faces
from systems.solver.splitting import HandTable, Made


class Hands(NamedTuple):
    """There is a row for each hand. `counts` has its dice of each face, and `rule` its place in the table."""

    counts: Indices
    power: Values
    rule: Indices

    @staticmethod
    def of(table: HandTable, hands: Sequence[Made]) -> "Hands":
        """A last row stands for no hand."""
        rules = {rule.id: place for place, rule in enumerate(table.rules)}
        counts = [*(count_faces(hand.faces) for hand in hands), count_faces(())]
        width = max(map(len, counts))
        return Hands(
            np.array([row + (0,) * (width - len(row)) for row in counts]),
            np.array([*(bounded(hand.mult) for hand in hands), 1.0]),
            np.array([*(rules[hand.hand] for hand in hands), 0]),
        )


class Plays(NamedTuple):
    """`sparking` names each throw's best hand, then its second best and so on, by their rows in `hands`."""

    scores: Values
    hands: Hands
    sparking: tuple[Indices, ...]


def play_of(table: HandTable, counts: Counts, sparking: int) -> Plays:
    split = table.split(counts)
    best = [hand for hand in split if len(hand.faces) > 1][:sparking]
    rows = tuple(np.array([row]) for row in range(max(1, len(best))))
    return Plays(np.array([bounded(table.score(counts))]), Hands.of(table, best), rows)


def plays_of(table: HandTable, dice: int, throws: Sequence[int], sparking: int, highest: int = 6) -> Plays:
    """The throws are packed, and have at most that many dice. None shows or counts as more than `highest`."""
    every, scores, hands, best = _best_hands(table, dice, highest)
    packed = hands.counts @ (1 << BITS * np.arange(hands.counts.shape[1], dtype=np.int64))
    left = _counted(table, np.array(throws, dtype=np.int64))
    found = scores[every.searchsorted(left)]
    rows = []
    for _ in range(1 if table.one_hand else max(1, min(sparking, dice // 2))):
        rows.append(best[every.searchsorted(left)])
        left = left - packed[rows[-1]]
    return Plays(found, hands, tuple(rows))


def _counted(table: HandTable, throws: Indices) -> Indices:
    """Returns the throws with each die as what it counts as."""
    if table.bends.counts_as == VALUES:
        return throws
    shown = throws[:, None] >> BITS * np.arange(len(VALUES)) & MOST_ALIKE
    return np.asarray(shown @ (1 << BITS * (np.array(table.bends.counts_as) - 1)))


@lru_cache(maxsize=8)
def _best_hands(table: HandTable, dice: int, highest: int) -> tuple[Indices, Values, Hands, Indices]:
    """A throw's best hand is the highest that leaves dice enough to make up the throw's score."""
    if table.bends.counts_as != VALUES:  # These throws hold what the dice count as already.
        table = HandTable(table.rules, table.one_hand)
    every = np.array(sorted(throws_up_to(dice, highest)), dtype=np.int64)
    scores = np.array([bounded(score) for score in map(table.scores_up_to(dice, highest), every.tolist())])
    hands = [hand for hand in table.hands_up_to(dice, highest) if len(hand.faces) > 1]
    best = np.full(len(every), len(hands))
    left = np.arange(len(every))
    for row, hand in enumerate(hands):
        packed = pack(count_faces(hand.faces))
        holding = left[((every[left] | SPARE_BITS) - packed) & SPARE_BITS == SPARE_BITS]
        rest = 0 if table.one_hand else scores[every.searchsorted(every[holding] - packed)]
        best[holding[rest + bounded(hand.score) >= scores[holding]]] = row
        left = left[best[left] == len(hands)]
    return every, scores, Hands.of(table, hands), best
