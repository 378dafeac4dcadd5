"""The two modes' hands, written out apart from the content files."""

from fractions import Fraction

from systems.solver.patterns import Alike, Among, Exactly, Groups, Straight
from systems.solver.splitting import HandRule


def rule(name, pattern, base, mult, **more):
    return HandRule(name, pattern, base, Fraction(mult), **more)


SHARED = (
    rule("pair", Groups((2,)), 10, "1.5"),
    rule("two_pair", Groups((2, 2)), 20, "1.5"),
    rule("x_of_a_kind", Alike(3), 30, 2, base_growth=(25, 5), mult_growth=(Fraction(1),)),
    rule("small_straight", Straight(4), 30, "2.5"),
    rule("full_house", Groups((3, 2)), 40, "2.5"),
    rule("large_straight", Straight(5), 45, 3),
    rule("all_even", Among((2, 4, 6, 8), 5), 40, 2),
    rule("all_odd", Among((1, 3, 5, 7), 5), 40, 2),
    rule("three_pairs", Groups((2, 2, 2)), 50, 3),
    rule("two_triplets", Groups((3, 3)), 65, 4),
    rule("full_run", Straight(6), 80, "4.5"),
    rule("pyramid", Exactly((2, 4, 4, 4, 6, 6, 6, 6, 6)), 200, 10),
)
CLASSIC = (rule("high_roll", Groups((1,)), 5, 1, fallback=True), *SHARED)
JOURNEY = (
    rule("single", Groups((1,)), 5, 1),
    *SHARED,
    rule("step_pyramid", Groups((3, 2, 1)), 45, 3),
    rule("great_pyramid", Groups((4, 3, 2, 1)), 150, 5),
)


def without(rules, *banned):
    return tuple(rule for rule in rules if rule.id not in banned)
