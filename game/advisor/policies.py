"""Rules of thumb for choosing dice, for pools that are too large to solve."""

from collections.abc import Callable
from functools import cache, lru_cache, partial

import numpy as np

from game.advisor.die import Lie, lies_by_side
from game.advisor.goals import Contain, Goal
from game.advisor.lattice import Indices, Values
from game.advisor.problem import Decision, Problem
from systems.solver.patterns import Counts, Pattern

Policy = Callable[[tuple[Lie, ...], int], Decision]
"""A policy chooses what to do with dice that lie so, and this many rerolls."""

_DICE_IN_AN_AIM = 10
_LARGE_HAND = 7
_HIGH_FACES_FIRST = 1 + np.arange(8) / 100


def _counts_as(problem: Problem) -> tuple[int, ...]:
    """Returns what each face counts as, from 0 for none. Policies aim at what dice count as."""
    return (0, *problem.table.bends.counts_as)


def _chances(problem: Problem) -> Values:
    """Returns each die's chance to count as each face after a throw. A wild side counts as all of them."""
    chances, counts_as = np.zeros((len(problem.dice), problem.highest + 1)), _counts_as(problem)
    for row, die in zip(chances, problem.dice, strict=True):
        for lie, chance in zip(lies_by_side(die, problem.top), die.chances(problem.inverted), strict=True):
            row[[counts_as[option.counting] for option in ((lie,) if die.wild else lie.options)]] += chance
    return chances[:, 1:]


def chases(problem: Problem, goal: Goal) -> list[Policy]:
    """Returns a policy for each hand that serves the goal. It gathers as much of that hand as it can."""
    rules = [rule for rule in problem.table.rules if not isinstance(goal, Contain) or rule.id == goal.hand]
    faces = _reachable(problem)
    repeat = not (isinstance(goal, Contain) or problem.table.one_hand)
    aims = [found for rule in rules if (found := _aims(rule.pattern, len(problem.dice), repeat, faces))]
    likely, dice = _chances(problem).mean(axis=0), len(problem.dice)
    return [
        partial(_chase, problem, cache(partial(_nearest_aim, np.array(some), likely, dice)))
        for some in aims or [((0,) * problem.highest,)]
    ]


def _reachable(problem: Problem) -> tuple[bool, ...]:
    """Returns, for each face, whether any face counts as it."""
    counts_as = problem.table.bends.counts_as[: problem.highest]
    return tuple(face in counts_as for face in range(1, problem.highest + 1))


@lru_cache(256)
def _aims(pattern: Pattern, dice: int, repeat: bool, faces: tuple[bool, ...]) -> tuple[Counts, ...]:
    """A hand that grows with more dice aims at all the dice of its faces."""
    size = min(dice, max(pattern.least + 1, _DICE_IN_AN_AIM))
    ways = [way[: len(faces)] for way in pattern.ways(tuple(size * face for face in faces), size)]
    if any(sum(way) > pattern.least for way in ways):
        supports = {tuple(dice * bool(count) for count in way) for way in ways}
        widest = max(map(sum, supports))
        return tuple(sorted(support for support in supports if sum(support) == widest))
    return tuple(tuple(count * (dice // sum(way) if repeat else 1) for count in way) for way in ways)


def _nearest_aim(
    aims: Indices,
    likely: Values,
    dice: int,
    have: Counts,
    rerolls: int,
) -> Counts:
    to_come = np.minimum(aims, have + likely * rerolls * dice / 2)
    return tuple(aims[(to_come @ _HIGH_FACES_FIRST[: len(have)]).argmax()].tolist())


def _chase(
    problem: Problem, aim: Callable[[Counts, int], Counts], lies: tuple[Lie, ...], rerolls: int
) -> Decision:
    dice, counts_as = problem.dice, _counts_as(problem)
    lacking = [0, *aim(_unturned(problem, lies), rerolls)]
    keep, turn = [], []
    for position in sorted(range(len(dice)), key=lambda n: (bool(lies[n].turns), not dice[n].held)):
        face, counting, turns = lies[position]
        if turns:
            face, counting = max(turns, key=lambda to: (to[1] > 0, lacking[counts_as[to[1]]], to[0]))
            turn += [(position, face)] if face != lies[position].face else []
        wanted = lacking[counts_as[counting]] > 0
        lacking[counts_as[counting]] -= wanted
        if wanted or dice[position].held or turns or not rerolls:
            keep.append(position)
    return Decision(tuple(sorted(keep)), tuple(turn))


def opportunists(problem: Problem, usual: Policy) -> list[Policy]:
    """These chase a large fixed hand, such as a Pyramid, but only from a throw that is near enough to it."""
    dice, faces = len(problem.dice), _reachable(problem)

    def choose(aims: Indices, slack: int, lies: tuple[Lie, ...], rerolls: int) -> Decision:
        lacking = np.maximum(aims - _unturned(problem, lies), 0).sum(axis=1)
        if lacking.min() - sum(bool(lie.turns) for lie in lies) > (rerolls + slack if rerolls else 0):
            return usual(lies, rerolls)
        aim = tuple(aims[lacking.argmin()].tolist())
        return _chase(problem, lambda *_: aim, lies, rerolls)

    patterns = (rule.pattern for rule in problem.table.rules)
    large = [_aims(each, dice, False, faces) for each in patterns if _LARGE_HAND <= each.least <= dice]
    return [partial(choose, np.array(aims), slack) for aims in large if aims for slack in (-1, 0, 1)]


def _unturned(problem: Problem, lies: tuple[Lie, ...]) -> Counts:
    counts, counts_as = [0] * (problem.highest + 1), _counts_as(problem)
    for _, counting, turns in lies:
        counts[counts_as[counting]] += not turns
    return tuple(counts[1:])


def gatherers(problem: Problem) -> list[Policy]:
    """A bar may be within reach of one face alone, so some favour high faces, and some a single face."""
    high = _HIGH_FACES_FIRST[: problem.highest]
    return [_gatherer(problem, favour) for favour in (high, high**6, *high * (1 + np.eye(len(high)) / 2))]


def _gatherer(problem: Problem, favour: Values) -> Policy:
    """Gathers the face that these very dice can show the most of. Dice that cannot show it gather another."""
    dice, counts_as, chances = problem.dice, _counts_as(problem), _chances(problem)
    faces = np.arange(1, problem.highest + 1)
    counts = np.array([np.isin(faces, [counts_as[f] for f in faces if f not in die.void]) for die in dice])
    echo = np.array([die.echo for die in dice]) & (not all(die.echo for die in dice))
    held = np.array([die.held for die in dice])

    def gather(lies: tuple[Lie, ...], rerolls: int) -> Decision:
        shown = np.array([counts_as[lie.counting] for lie in lies])
        showing = np.equal.outer(shown, faces)
        wilds = {
            n: {counts_as[to]: face for face, to in lie.turns} for n, lie in enumerate(lies) if lie.turns
        }
        for position, turns in wilds.items():
            showing[position] = [face in turns for face in range(1, len(faces) + 1)]
        per_throw = np.where(held[:, None], 0, chances)
        copied = np.maximum(showing, per_throw)[~echo].mean(axis=0)
        per_throw[echo & ~held] = copied[::-1] if problem.inverted else copied
        in_the_end = np.where(showing, 1, 1 - (1 - per_throw) ** rerolls) * counts
        aims, undecided = np.full(len(dice), -1), np.ones(len(dice), dtype=bool)
        while (prospects := in_the_end[undecided].sum(axis=0) * favour).any():
            joining = undecided & (in_the_end[:, prospects.argmax()] > 0)
            aims[joining] = faces[prospects.argmax()]
            undecided &= ~joining
        keep = {*np.flatnonzero((aims == shown) | held | (not rerolls)).tolist(), *wilds}
        turn = ((n, turns[aims[n]]) for n, turns in wilds.items() if aims[n] in turns and aims[n] != shown[n])
        return Decision(tuple(sorted(keep)), tuple(turn))

    return gather
