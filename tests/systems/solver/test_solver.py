from collections import Counter
from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import combinations
from math import comb, floor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from components.dice import VALUES
from systems.solver.bends import UNBENT, Bends
from systems.solver.knapsack import throws_up_to, unpack
from systems.solver.patterns import Alike, Among, Exactly, Groups, Matching, Straight, count_faces
from systems.solver.splitting import HandTable
from tests.systems.solver.tables import CLASSIC, JOURNEY, rule, without


def split(rules, throw, one_hand=False):
    made = HandTable(rules, one_hand).split(count_faces(map(int, throw)))
    return [(hand.hand, "".join(map(str, hand.faces)), hand.score) for hand in made]


@pytest.mark.parametrize(
    ("rules", "throw", "hands"),
    [
        (CLASSIC, "", []),
        (CLASSIC, "55512", [("x_of_a_kind", "555", 90)]),
        (CLASSIC, "12345", [("large_straight", "12345", 180)]),
        (CLASSIC, "12456", [("high_roll", "6", 11)]),
        (CLASSIC, "11256", [("pair", "11", 18)]),
        (CLASSIC, "66666", [("x_of_a_kind", "66666", 520)]),
        (CLASSIC, "22446", [("all_even", "22446", 116)]),
        (CLASSIC, "244466666", [("pyramid", "244466666", 2440)]),
        (JOURNEY, "55512", [("x_of_a_kind", "555", 90), ("single", "2", 7), ("single", "1", 6)]),
        (JOURNEY, "111223", [("step_pyramid", "111223", 165)]),
        (JOURNEY, "6" * 30, [("x_of_a_kind", "6" * 30, (4350 + 180) * 29)]),
    ],
)
def test_throws_score_as_worked_out_by_hand(rules, throw, hands):
    assert split(rules, throw) == hands


def test_a_tie_goes_to_fewer_hands():
    assert split(CLASSIC, "2255") == [("two_pair", "2255", 51)]


def test_a_tie_then_goes_to_the_later_hand():
    rules = (rule("early", Groups((2,)), 10, 1), rule("late", Alike(2), 10, 1))
    assert split(rules, "33") == [("late", "33", 16)]


def test_a_tie_then_goes_to_higher_faces():
    assert split(without(CLASSIC, "three_pairs"), "223344") == [("two_pair", "3344", 51), ("pair", "22", 21)]


def test_one_hand_keeps_the_best_alone():
    assert split(JOURNEY, "123466", one_hand=True) == [("small_straight", "1234", 100)]


def test_a_factor_applies_after_rounding():
    assert split((rule("run", Straight(4), 31, "2.5", factor=Fraction(2)),), "1234") == [("run", "1234", 204)]


def test_a_hand_may_be_any_predicate():
    sevens = rule("seven", Matching(lambda faces: sum(faces) == 7, 2, 3), 3, 1)
    assert split((sevens,), "1244") == [("seven", "124", 10)]


def test_scores_past_64_bits_stay_exact_on_a_large_pool():
    rules = (*JOURNEY[:-1], rule("huge", Straight(6), 10**400, 1))
    assert HandTable(rules).score((4,) * 6) == 4 * (10**400 + 21)


def test_can_score_minds_faces_and_pool_size():
    table = HandTable(tuple(rule for rule in JOURNEY if "straight" in rule.id))
    assert table.can_score({2, 3, 4, 5}, 4)
    assert not table.can_score({2, 3, 4, 5}, 3)
    assert not table.can_score({1, 2, 3, 5, 6}, 30)


def is_hand(pattern, faces, bends):
    match pattern:
        case Groups(sizes):
            return sorted(Counter(faces).values()) == sorted(sizes)
        case Alike(least):
            return len(set(faces)) == 1 and len(faces) >= least
        case Straight(length):
            skipped = set(range(faces[0], faces[-1])) - set(faces)
            is_long_enough = max(2, length - bends.spared) <= len(faces) <= length
            return is_long_enough and len(set(faces)) == len(faces) and len(skipped) <= bends.gaps
        case Among(allowed, least):
            return (set(faces) <= set(allowed) or (bends.all_even and 2 in allowed)) and len(faces) >= least
        case Exactly(needed):
            return faces == needed


def brute_force(rules, throw, one_hand, bends=UNBENT):
    """Tries every partition of the dice. A hand is (score, rank, faces from the highest down)."""

    @cache
    def hands(faces, fallback=False):
        found = []
        for rank, hand in enumerate(rules):
            if hand.fallback == fallback and is_hand(hand.pattern, faces, bends):
                size = len(faces)
                base, mult = hand.base, hand.mult
                if hand.id == "x_of_a_kind":
                    base, mult = base + 5 * size * (size - 1) - 30, mult + size - 3
                found.append((floor(floor((base + sum(faces)) * mult) * hand.factor), rank, faces[::-1]))
        return found

    @cache
    def splits(dice):
        if not dice:
            return {()}
        found = set(splits(dice[1:]))
        for size in range(len(dice)):
            for others in set(combinations(dice[1:], size)):
                for hand in hands((dice[0], *others)):
                    rest = () if one_hand else tuple(sorted((Counter(dice[1:]) - Counter(others)).elements()))
                    found |= {tuple(sorted((hand, *more), reverse=True)) for more in splits(rest)}
        return found

    def merit(made):
        ranked = sorted((hand[1:] for hand in made), reverse=True)
        return sum(hand[0] for hand in made), -len(made), [rank for rank, _ in ranked], ranked

    throw = [bends.counts_as[face - 1] for face in throw]
    best = max(splits(tuple(sorted(throw))), key=merit) or hands((max(throw),), fallback=True)
    return [(rules[rank].id, faces[::-1], score) for score, rank, faces in best]


@st.composite
def tables(draw):
    rules = []
    for hand in draw(st.sampled_from([CLASSIC, JOURNEY])):
        change = draw(st.sampled_from(["none", "none", "none", "ban", "upgrade", "double", "flatten"]))
        if change == "upgrade":
            hand = replace(hand, base=hand.base * 13 // 10, mult=hand.mult + Fraction(1, 2))
        elif change == "double":
            hand = replace(hand, factor=Fraction(2))
        elif change == "flatten":
            hand = replace(hand, base=5 * hand.pattern.least, mult=Fraction(1))
        if change != "ban":
            rules.append(hand)
    return tuple(rules)


@settings(max_examples=300)
@given(tables(), st.lists(st.integers(1, 6), min_size=1, max_size=10), st.sampled_from([False, False, True]))
def test_the_split_equals_brute_force(rules, throw, one_hand):
    made = HandTable(rules, one_hand).split(count_faces(throw))
    assert [(hand.hand, hand.faces, hand.score) for hand in made] == brute_force(rules, throw, one_hand)


BENDS = st.builds(
    Bends,
    st.integers(0, 2),
    st.integers(0, 2),
    st.just(VALUES) | st.tuples(*[st.just(face) | st.integers(1, 8) for face in VALUES]),
    st.booleans(),
)


@settings(max_examples=200)
@given(tables(), st.lists(st.integers(1, 8), min_size=1, max_size=8), st.booleans(), BENDS)
def test_the_split_of_any_sides_under_any_bends_equals_brute_force(rules, throw, one_hand, bends):
    made = HandTable(rules, one_hand, bends).split(count_faces(throw))
    assert [(h.hand, h.faces, h.score) for h in made] == brute_force(rules, throw, one_hand, bends)


@pytest.mark.parametrize("throw", ["11234567788", "22446688246"])
@pytest.mark.parametrize("bends", [UNBENT, Bends(1, 1, all_even=True)])
def test_eleven_dice_of_eight_values_split_as_by_brute_force(throw, bends):
    faces = list(map(int, throw))
    made = HandTable(JOURNEY, bends=bends).split(count_faces(faces))
    assert [(h.hand, h.faces, h.score) for h in made] == brute_force(JOURNEY, faces, False, bends)


@settings(max_examples=10)
@given(tables(), st.booleans(), st.sampled_from([6, 8]), BENDS)
def test_scoring_every_bent_throw_at_once_equals_scoring_each(rules, one_hand, values, bends):
    table = HandTable(rules, one_hand, bends)
    score, throws = table.scores_up_to(6, values), throws_up_to(6, values)
    assert len(set(throws)) == comb(6 + values, 6)
    assert all(score(packed) == table.score(unpack(packed)) for packed in throws[::23])


@settings(max_examples=10)
@given(tables(), st.lists(st.integers(2, 4), min_size=6, max_size=6).map(tuple))
def test_machine_and_unbounded_integers_agree_on_large_pools(rules, counts):
    counts = tuple(count + 1 for count in counts)
    scaled = tuple(replace(hand, factor=hand.factor * 10**30) for hand in rules)
    small, large = HandTable(rules).split(counts), HandTable(scaled).split(counts)
    assert [(h.hand, h.faces, h.score * 10**30) for h in small] == [(h.hand, h.faces, h.score) for h in large]


@settings(max_examples=10)
@given(tables(), st.booleans(), st.sampled_from([4, 6, 10]))
def test_scoring_every_throw_at_once_equals_scoring_each(rules, one_hand, dice):
    table = HandTable(rules, one_hand)
    score, throws = table.scores_up_to(dice), throws_up_to(dice)
    assert len(set(throws)) == comb(dice + 6, 6)
    assert all(score(packed) == table.score(unpack(packed)) for packed in throws[:: len(throws) // 150])
