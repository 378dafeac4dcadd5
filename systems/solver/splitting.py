"""Splits a throw into the hands that score the most."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache

from components.core import Number
from components.dice import VALUES
from systems.solver import knapsack
from systems.solver.bends import UNBENT, Bends
from systems.solver.knapsack import BITS, MOST_ALIKE, SPARE_BITS, Candidate, Take, pack, unpack
from systems.solver.patterns import Among, Counts, Matching, Pattern, list_faces
from systems.store.numbers import millionths

_POINT = 32  # A hand is worth 32 a point, less 1: of two splits that score alike, fewer hands are worth more.
_REMEMBERED_SPLITS = 1024
_FEW_DICE = 8
_SEARCHED_ALONE = 10
"""With more dice, it pays to work out every subset's worth first."""

Split = tuple[int, tuple[Candidate, ...]]
"""A worth, and the hands that make it."""
_NO_SPLIT: Split = 0, ()


@dataclass(frozen=True, slots=True)
class HandRule:
    """A hand as it scores now. Growth holds the coefficients of k, k², … for k dice beyond the fewest."""

    id: str
    pattern: Pattern
    base: int
    mult: Fraction
    base_growth: tuple[int, ...] = ()
    mult_growth: tuple[Fraction, ...] = ()
    factor: Fraction = Fraction(1)
    fallback: bool = False

    def figures(self, dice: int) -> tuple[int, Fraction]:
        """The base and mult of this hand when it is made of that many dice."""
        base, mult = self.base, self.mult
        if (self.base_growth or self.mult_growth) and (extra := dice - self.pattern.least):
            base += sum(step * extra**power for power, step in enumerate(self.base_growth, 1))
            mult += sum(step * extra**power for power, step in enumerate(self.mult_growth, 1))
        return base, mult


@dataclass(frozen=True, slots=True)
class Made:
    """A hand in a split. Its faces run from lowest to highest."""

    hand: str
    faces: tuple[int, ...]
    base: int
    mult: Number
    factor: Number
    score: int


class HandTable:
    """The hands in force, in table order. It may be shared between threads.

    It is asked about the faces that dice show. The hands that it makes hold what those faces count as.
    """

    def __init__(self, rules: tuple[HandRule, ...], one_hand: bool = False, bends: Bends = UNBENT) -> None:
        if bends != UNBENT:
            rules = tuple(replace(rule, pattern=bends.pattern(rule.pattern)) for rule in rules)
        self.rules, self.bends = rules, bends
        self.one_hand = one_hand
        self._few = 0 if any(type(rule.pattern) is Matching for rule in rules) else _FEW_DICE
        """A mod's test of a hand is asked only about dice that have been thrown."""
        self._splits: dict[Counts, tuple[Made, ...]] = {}
        self._settled: dict[int, Split] = {}
        self._every_offer: dict[tuple[int, int], list[Candidate]] = {}
        self._priced = [_prices(rule, rank, one_hand) for rank, rule in enumerate(self.rules)]

    def split(self, counts: Counts) -> tuple[Made, ...]:
        """The best hands, by falling score. Ties go to fewer hands, then later hands, then higher faces."""
        made = self._splits.get(counts)
        if made is None:
            if len(self._splits) >= _REMEMBERED_SPLITS:
                self._splits, self._settled = {}, {}
            chosen = sorted(self._choose(self.bends.counts(counts)), reverse=True)
            made = self._splits[counts] = tuple([self._priced[offer.rank].made(offer) for offer in chosen])
        return made

    def score(self, counts: Counts) -> int:
        return sum(made.score for made in self.split(counts))

    def scores_up_to(self, dice: int, values: int = 6) -> Callable[[int], int]:
        """The score of any packed throw of that many dice or fewer: far quicker than splitting each.

        The dice show 1 to `values`.
        """
        values = self._highest_counted(values)
        throws, anything = knapsack.throws_up_to(dice, values), (dice,) * values
        offers, fallbacks = self._offers(anything, dice), self._offers(anything, dice, fallback=True)
        worths = _best_alone(throws, offers) if self.one_hand else knapsack.worths_up_to(dice, values, offers)
        last_resorts = _best_alone(throws, fallbacks) if fallbacks else worths

        def score(packed: int) -> int:
            return _points(worths[packed] or last_resorts[packed])

        if self.bends.counts_as == VALUES:
            return score
        return lambda packed: score(pack(self.bends.counts(unpack(packed))))

    def hands_up_to(self, dice: int, values: int = 6) -> list[Made]:
        """Every hand that so many dice can make, the highest first. Fallbacks are left out."""
        offers = sorted(self._offers((dice,) * self._highest_counted(values), dice), reverse=True)
        return [self._priced[offer.rank].made(offer) for offer in offers]

    def _highest_counted(self, values: int) -> int:
        return max(values, *self.bends.counts_as[:values])

    def can_score(self, faces: Collection[int], dice: int) -> bool:
        """Whether that many dice, free to show any of these faces, could make some hand."""
        counted = set(map(self.bends.face, faces))
        counts = tuple(dice if face in counted else 0 for face in VALUES)
        return any(any(rule.pattern.ways(counts, dice)) for rule in self.rules)

    def _choose(self, counts: Counts) -> Sequence[Candidate]:
        dice = sum(counts)
        offers = self._offers_among_few(counts, dice) if dice <= self._few else self._offers(counts, dice)
        if offers and not self.one_hand:
            if dice > _SEARCHED_ALONE:
                return _Search({}, knapsack.worths_within(counts, offers)).settle(pack(counts), offers)[1]
            return _Search(self._settled).settle(pack(counts), offers)[1]
        offers = offers or self._offers(counts, dice, fallback=True)
        return [max(offers)] if offers else []

    def _offers_among_few(self, counts: Counts, dice: int) -> list[Candidate]:
        """A few dice can make few hands. It is quicker to list them all once than to search each throw."""
        size = dice, len(counts)
        if size not in self._every_offer:
            self._every_offer[size] = self._offers((dice,) * len(counts), dice)
        return _fitting(self._every_offer[size], pack(counts))

    def _offers(self, counts: Counts, limit: int, fallback: bool = False) -> list[Candidate]:
        return [
            offer
            for prices in self._priced
            if prices.rule.fallback == fallback
            for take in prices.ways(counts, limit if limit < prices.most else prices.most)
            if (offer := prices.offers.get(take.packed) or prices.add(take)).worth > 0
        ]


class _Prices:
    """What one rule offers for any dice that make its hand, worked out when first asked for."""

    __slots__ = ("_made", "_rank", "most", "offers", "rule", "ways")

    def __init__(self, rule: HandRule, rank: int, alone: bool) -> None:
        self.rule, self._rank, self.ways = rule, rank, knapsack.ways_of(rule.pattern)
        self.most = _most_worth_taking(rule) if type(rule.pattern) is Among and not alone else MOST_ALIKE
        self.offers: dict[int, Candidate] = {}
        self._made: dict[int, Made] = {}

    def add(self, take: Take) -> Candidate:
        base, mult = self.rule.figures(take.size)
        factor = self.rule.factor
        score = (
            (base + take.pips) * mult.numerator // mult.denominator * factor.numerator // factor.denominator
        )
        offer = self.offers[take.packed] = Candidate(score * _POINT - 1, self._rank, take.packed, take)
        return offer

    def made(self, offer: Candidate) -> Made:
        if offer.packed not in self._made:
            rule, faces = self.rule, list_faces(offer.take.counts)
            base, mult = rule.figures(len(faces))
            self._made[offer.packed] = Made(
                rule.id, faces, base, millionths(mult), millionths(rule.factor), _points(offer.worth)
            )
        return self._made[offer.packed]


_prices = lru_cache(maxsize=512)(_Prices)
"""Tables share them, since an upgrade leaves all but one rule as it was."""


def _fitting(offers: Sequence[Candidate], dice: int) -> list[Candidate]:
    spare = dice | SPARE_BITS
    return [offer for offer in offers if (spare - offer.packed) & SPARE_BITS == SPARE_BITS]


def _most_worth_taking(rule: HandRule) -> int:
    """Dice enough for two such hands score more as two, if a second base outweighs all rounding."""
    is_flat = not (rule.base_growth or rule.mult_growth)
    pays_twice = is_flat and (rule.base * int(rule.mult) - 2) * int(rule.factor) > 3
    return 2 * rule.pattern.least - 1 if pays_twice else MOST_ALIKE


def _points(worth: int) -> int:
    return -(-worth // _POINT)


def _precedence(split: Sequence[Candidate]) -> tuple[list[int], list[tuple[int, int]]]:
    hands = sorted(((offer.rank, offer.packed) for offer in split), reverse=True)
    return [rank for rank, _ in hands], hands


def _best_alone(throws: Sequence[int], offers: Sequence[Candidate]) -> dict[int, int]:
    """The worth of the best one hand in each throw, given that a throw comes after its subsets."""
    best = dict.fromkeys(throws, 0)
    for offer in offers:
        best[offer.packed] = max(best[offer.packed], offer.worth)
    for packed in throws:
        fewer = [
            best[packed - (1 << shift)]
            for shift in range(0, packed.bit_length(), BITS)
            if packed >> shift & MOST_ALIKE
        ]
        best[packed] = max([best[packed], *fewer])
    return best


class _Search:
    """Finds the split with the best worth that takes precedence. The lowest die is in one hand, or in none.

    It adds to `settled`, which holds good for any throw. Where `worth` knows each subset's best, it follows
    only the hands that lead there.
    """

    def __init__(self, settled: dict[int, Split], worth: Callable[[int], int] | None = None) -> None:
        self._settled, self._worth = settled, worth

    def settle(self, dice: int, among: Sequence[Candidate]) -> Split:
        settled, worth = self._settled, self._worth
        among = _fitting(among, dice)
        if worth is not None:
            most = worth(dice)
            among = [offer for offer in among if worth(dice - offer.packed) + offer.worth == most]
        best = _NO_SPLIT
        if among:
            lowest = 1 << ((dice & -dice).bit_length() - 1) // BITS * BITS
            if worth is None or worth(dice - lowest) == worth(dice):
                best = settled.get(dice - lowest) or self.settle(dice - lowest, among)
            for offer in among:
                if offer.packed & lowest * MOST_ALIKE:
                    rest, hands = settled.get(dice - offer.packed) or self.settle(dice - offer.packed, among)
                    total = rest + offer.worth
                    if total > best[0] or (
                        total == best[0] and _precedence((offer, *hands)) > _precedence(best[1])
                    ):
                        best = total, (offer, *hands)
        settled[dice] = best
        return best
