"""Splits a throw into the hands that score the most."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from components.dice import FACES
from systems.hands import knapsack
from systems.hands.knapsack import BITS, Offer, Take, fits, pack, takes
from systems.hands.patterns import Counts, Pattern, list_faces

_POINT = 32  # A hand is worth 32 a point, less 1: of two splits that score alike, fewer hands are worth more.
_REMEMBERED_SPLITS = 4096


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
    mult: Fraction
    factor: Fraction
    score: int


class HandTable:
    """The hands in force, in table order. It may be shared between threads."""

    def __init__(self, rules: tuple[HandRule, ...], one_hand: bool = False) -> None:
        self.rules = rules
        self.one_hand = one_hand
        self._splits: dict[Counts, tuple[Made, ...]] = {}
        self._terms: dict[tuple[int, int], tuple[int, int, int, int, int]] = {}

    def split(self, counts: Counts) -> tuple[Made, ...]:
        """The best hands, by falling score. Ties go to fewer hands, then later hands, then higher faces."""
        made = self._splits.get(counts)
        if made is None:
            if len(self._splits) >= _REMEMBERED_SPLITS:
                self._splits.clear()
            chosen = sorted(self._choose(counts), key=_merit, reverse=True)
            made = self._splits[counts] = tuple(map(self._made, chosen))
        return made

    def score(self, counts: Counts) -> int:
        return sum(made.score for made in self.split(counts))

    def scores_up_to(self, dice: int) -> dict[Counts, int]:
        """The score of every throw of that many dice or fewer: far quicker than asking for each."""
        throws, anything = knapsack.throws_up_to(dice), (dice,) * 6
        offers, fallbacks = self._offers(anything, dice), self._offers(anything, dice, fallback=True)
        worths = _best_alone(throws, offers) if self.one_hand else knapsack.worths_up_to(dice, offers)
        last_resorts = _best_alone(throws, fallbacks) if fallbacks else worths
        return {counts: _points(worths[packed] or last_resorts[packed]) for packed, counts in throws.items()}

    def can_score(self, faces: Collection[int], dice: int) -> bool:
        """Whether that many dice, free to show any of these faces, could make some hand."""
        counts = tuple(dice if face in faces else 0 for face in FACES)
        return any(any(rule.pattern.ways(counts, dice)) for rule in self.rules)

    def _choose(self, counts: Counts) -> Sequence[Offer]:
        dice = sum(counts)
        offers = self._offers(counts, dice)
        if offers and not self.one_hand:
            return _break_ties(pack(counts), offers, knapsack.worths_within(counts, offers))
        offers = offers or self._offers(counts, dice, fallback=True)
        return [max(offers, key=_merit)] if offers else []

    def _offers(self, counts: Counts, limit: int, fallback: bool = False) -> list[Offer]:
        return [
            Offer(take, score * _POINT - 1, rank)
            for rank, rule in enumerate(self.rules)
            if rule.fallback == fallback
            for take in takes(rule.pattern, counts, limit)
            if (score := self._score(rank, take)) > 0
        ]

    def _score(self, rank: int, take: Take) -> int:
        terms = self._terms.get((rank, take.size))
        if terms is None:
            rule = self.rules[rank]
            base, mult = rule.figures(take.size)
            terms = self._terms[rank, take.size] = (
                base,
                *mult.as_integer_ratio(),
                *rule.factor.as_integer_ratio(),
            )
        base, mult_over, mult_under, factor_over, factor_under = terms
        return (base + take.pips) * mult_over // mult_under * factor_over // factor_under

    def _made(self, offer: Offer) -> Made:
        rule = self.rules[offer.rank]
        base, mult = rule.figures(offer.take.size)
        return Made(rule.id, list_faces(offer.take.counts), base, mult, rule.factor, _points(offer.worth))


def _points(worth: int) -> int:
    return -(-worth // _POINT)


def _merit(offer: Offer) -> tuple[int, int, int]:
    """Sixes are the top bits of packed dice, so a greater number means higher faces."""
    return offer.worth, offer.rank, offer.take.packed


def _precedence(split: Sequence[Offer]) -> tuple[list[int], list[tuple[int, int]]]:
    hands = sorted(((offer.rank, offer.take.packed) for offer in split), reverse=True)
    return [rank for rank, _ in hands], hands


def _best_alone(throws: Mapping[int, Counts], offers: Sequence[Offer]) -> dict[int, int]:
    """The worth of the best one hand in each throw, given that a throw comes after its subsets."""
    best = dict.fromkeys(throws, 0)
    for take, worth, _ in offers:
        best[take.packed] = max(best[take.packed], worth)
    for packed, counts in throws.items():
        fewer = [best[packed - (1 << BITS * side)] for side in range(6) if counts[side]]
        best[packed] = max([best[packed], *fewer])
    return best


def _break_ties(whole: int, offers: Sequence[Offer], worth: Callable[[int], int]) -> tuple[Offer, ...]:
    """Of all the splits with the best worth, the one that takes precedence."""
    settled: dict[int, tuple[Offer, ...]] = {}

    def keeping_the_best(dice: int, among: Sequence[Offer]) -> list[Offer]:
        best = worth(dice)
        return [
            o for o in among if fits(o.take.packed, dice) and worth(dice - o.take.packed) + o.worth == best
        ]

    def settle(dice: int, among: Sequence[Offer]) -> tuple[Offer, ...]:
        if dice not in settled:
            among = keeping_the_best(dice, among)
            if not among:
                return ()
            side = ((dice & -dice).bit_length() - 1) // BITS  # the lowest die is in one hand, or in none
            splits = [(o, *settle(dice - o.take.packed, among)) for o in among if o.take.counts[side]]
            if worth(without := dice - (1 << BITS * side)) == worth(dice):
                splits.append(settle(without, among))
            settled[dice] = max(splits, key=_precedence) if len(splits) > 1 else splits[0]
        return settled[dice]

    return settle(whole, offers)
