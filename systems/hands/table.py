"""The table of hands as it stands: upgraded, modified, and without those that are banned."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from fractions import Fraction
from typing import Any, NamedTuple

from components.dice import VALUES
from components.hands import HandUpgrades
from components.progress import Rules
from systems.definitions.hands import HandDef
from systems.definitions.rules import mode_of
from systems.engine.registrar import Registrar
from systems.solver.bends import Bends
from systems.solver.patterns import Alike, Groups
from systems.solver.splitting import HandRule, HandTable
from systems.store.cache import cached
from systems.world.content import Content, shared
from systems.world.figures import Adjustment, Figure
from systems.world.world import World

BANNED = Figure("banned", 0, facet="hand", raised="bans {of}", lowered="always allows {of}")
ONE_HAND = Figure(
    "one_hand",
    0,
    raised="only the best one hand of a throw scores",
    lowered="every hand of a throw scores",
)
HAND_LEVEL = Figure(
    "hand_level",
    1,
    "the <rank>rank</rank> of {of}",
    low=1,
    facet="hand",
    added="{n} <rank>rank{s}</rank> to {of}",
)
HAND_BASE = Figure("hand_base", 0, "the base of {of}", facet="hand", added="{n} base points for {of}")
HAND_MULT = Figure("hand_mult", Fraction(1), "the <power>power</power> of {of}", facet="hand")
HAND_SCORE = Figure(
    "hand_score", Fraction(1), "the score of {of}", facet="hand", multiplied="{n} score for {of}"
)

SHORT_STRAIGHTS = Figure(
    "short_straights", 0, "the dice that a straight is spared", high=6, added="shortens straights by {x}"
)
STRAIGHT_GAPS = Figure(
    "straight_gaps", 0, "the values that a straight may skip", high=6, added="straights may skip {x} value{s}"
)
COUNTS_AS = Figure(
    "counts_as",
    1,
    "what {of} count as in hands",
    low=1,
    high=8,
    facet="face",
    fixed="in hands, {of} count as {x}s",
)
ALL_EVEN = Figure(
    "all_even", 0, raised="in hands, all dice count as even", lowered="in hands, only even dice count as even"
)


class _Terms(NamedTuple):
    banned: tuple[Adjustment, ...]
    level: tuple[Adjustment, ...]
    base: tuple[Adjustment, ...]
    mult: tuple[Adjustment, ...]
    score: tuple[Adjustment, ...]


def hands_of(world: World) -> tuple[HandDef, ...]:
    return world.content.all(HandDef, mode_of(world).pool)


def upgrades_of(world: World, hand: str) -> int:
    return dict(world.one(HandUpgrades).counts).get(hand, 0)


def _terms(world: World) -> _Terms:
    figures: tuple[Figure[Any], ...] = (BANNED, HAND_LEVEL, HAND_BASE, HAND_MULT, HAND_SCORE)
    return _Terms(*(world.adjustments(figure) for figure in figures))


def _bends(world: World) -> Bends:
    swaps = world.adjustments(COUNTS_AS)
    counts_as = tuple(COUNTS_AS.combine(swaps, (face,), face) for face in VALUES) if swaps else VALUES
    spared, gaps = world.figure(SHORT_STRAIGHTS), world.figure(STRAIGHT_GAPS)
    return Bends(spared, gaps, counts_as, bool(world.figure(ALL_EVEN)))


@cached(Rules, HandUpgrades)
def hand_table(world: World) -> HandTable:
    """Runs with the same rules share one table, and with it all that it has worked out."""
    one_hand, upgrades = bool(world.figure(ONE_HAND)), world.one(HandUpgrades)
    return _table(world.content, mode_of(world).pool, upgrades, _terms(world), one_hand, _bends(world))


@shared(64)
def _table(
    content: Content, pool: str, upgrades: HandUpgrades, terms: _Terms, one_hand: bool, bends: Bends
) -> HandTable:
    counts, hands = dict(upgrades.counts), content.all(HandDef, pool)
    rules = (rule for hand in hands for rule in _allowed(content, hand.id, counts.get(hand.id, 0), terms))
    return HandTable(tuple(rules), one_hand, bends)


@shared(1024)
def _allowed(content: Content, hand: str, upgrades: int, terms: _Terms) -> list[HandRule]:
    return [rule for rule, banned in _rules(content.get(hand, HandDef), upgrades, terms) if not banned]


def fewest_dice(world: World, among: Collection[str] = ()) -> dict[str, int]:
    """Return how many dice each allowed hand needs. `among` keeps to these hands and tags."""
    sizes: dict[str, int] = {}
    for rule in hand_table(world).rules:
        sizes.setdefault(rule.id, rule.pattern.least)
    return {
        hand: size
        for hand, size in sizes.items()
        if not among or world.content.get(hand, HandDef).is_among(among, size)
    }


def standing_of(world: World, hand: HandDef) -> tuple[HandRule, bool]:
    """The hand's figures at its smallest size, and whether every size of it is banned."""
    rules = list(_rules(hand, upgrades_of(world, hand.id), _terms(world)))
    return rules[0][0], all(banned for _, banned in rules)


def _rules(hand: HandDef, upgrades: int, terms: _Terms) -> Iterator[tuple[HandRule, bool]]:
    """One rule, or two if a modifier singles out the hand's smallest size."""
    least = hand.pattern.least
    smallest = _rule(hand, upgrades, terms, hand.facets(least))
    larger = _rule(hand, upgrades, terms, hand.facets(least + 1)) if hand.smallest_tags else smallest
    if larger == smallest:
        yield smallest
        return
    yield replace(smallest[0], pattern=Groups((least,))), smallest[1]
    rule, banned = larger
    base, mult = rule.figures(least + 1)
    (base_step, base_square), (mult_step, mult_square) = hand.base_growth, hand.mult_growth
    shifted = replace(
        rule,
        pattern=Alike(least + 1),
        base=base,
        mult=mult,
        base_growth=(base_step + 2 * base_square, base_square),
        mult_growth=(Fraction(mult_step + 2 * mult_square), Fraction(mult_square)),
    )
    yield shifted, banned


def _rule(hand: HandDef, upgrades: int, terms: _Terms, facets: tuple[str, ...]) -> tuple[HandRule, bool]:
    base, mult = hand.upgraded(HAND_LEVEL.combine(terms.level, facets, upgrades + 1) - 1)
    rule = HandRule(
        hand.id,
        hand.pattern,
        HAND_BASE.combine(terms.base, facets, base),
        Fraction(HAND_MULT.combine(terms.mult, facets, mult)),
        hand.base_growth if any(hand.base_growth) else (),
        tuple(map(Fraction, hand.mult_growth)) if any(hand.mult_growth) else (),
        Fraction(HAND_SCORE.combine(terms.score, facets)),
        hand.fallback,
    )
    bans = terms.banned
    if hand.secret:  # Lifting the ban on a tag, or on all hands, does not give a secret away.
        bans = tuple(ban for ban in bans if hand.id in ban.of or ((ban.set or 0) + ban.add) * ban.times > 0)
    return rule, bool(BANNED.combine(bans, facets, int(hand.secret)))


def register(game: Registrar) -> None:
    game.component("hand_upgrades", HandUpgrades)
    game.figure(BANNED, ONE_HAND, HAND_LEVEL, HAND_BASE, HAND_MULT, HAND_SCORE)
    game.figure(SHORT_STRAIGHTS, STRAIGHT_GAPS, COUNTS_AS, ALL_EVEN)
