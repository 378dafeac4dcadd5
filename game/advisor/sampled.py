"""For pools too large to solve: plays a few ways of choosing dice many times, and follows the best."""

from bisect import bisect
from collections.abc import Callable, Sequence
from functools import cache
from itertools import accumulate
from random import Random
from statistics import fmean

from game.advisor.die import Lie, counting, echoed, lie_of, lies_by_side
from game.advisor.margins import best_play_range, largest_shortfall
from game.advisor.policies import Policy
from game.advisor.problem import Advice, Decision, Problem
from systems.solver.patterns import Counts


def sample(
    problem: Problem,
    policies: Sequence[Policy],
    worth: Callable[[Counts], float],
    plays: int,
    is_chance: bool,
) -> Advice:
    """Half the plays pick a policy. Fresh plays then measure it, so that its luck in the heats is no bias."""
    game = _Game(problem, cache(worth))
    policy = _best_policy(game, policies, plays // 2)
    rng = Random("measure")
    results = [game.play(policy, rng) for _ in range(max(1, plays // 2))]
    low, high = best_play_range(results, is_chance, largest_shortfall(problem))
    choice = None
    if problem.thrown:
        lies = tuple(filter(None, problem.lies))
        standing = game.worth(problem.counting)
        stands = standing >= fmean(results)
        choice = Decision(tuple(range(len(lies)))) if stands else policy(lies, problem.rerolls)
        low, high = max(low, standing), max(high, standing)
    return Advice((low + high) / 2, False, choice, margin=(high - low) / 2)


def _best_policy(game: "_Game", policies: Sequence[Policy], plays: int) -> Policy:
    """The policies play the same seeds, in heats that each drop the worse half."""
    results: dict[Policy, list[float]] = {policy: [] for policy in policies}
    heats = (len(policies) - 1).bit_length()
    while len(results) > 1:
        played = len(next(iter(results.values())))
        seeds = range(played, played + max(1, plays // (heats * len(results))))
        for policy, outcomes in results.items():
            outcomes += (game.play(policy, Random(seed)) for seed in seeds)
        ranked = sorted(results.items(), key=lambda entry: -fmean(entry[1]))
        results = dict(ranked[: (len(ranked) + 1) // 2])
    return next(iter(results))


class _Game:
    def __init__(self, problem: Problem, worth: Callable[[Counts], float]) -> None:
        self.problem = problem
        self.worth = worth
        self._drawn = [list(accumulate(die.chances(inverted=False))) for die in problem.dice]
        self._lies = [lies_by_side(die, problem.top) for die in problem.dice]
        self._copied = [position for position, die in enumerate(problem.dice) if not die.echo]

    def play(self, policy: Policy, rng: Random) -> float:
        problem = self.problem
        lies = [
            lie or lie_of(die, rng.choice(die.held_faces), None, problem.top)
            for die, lie in zip(problem.dice, problem.lies, strict=True)
        ]
        if not problem.thrown:
            self._throw(lies, [position for position, die in enumerate(problem.dice) if not die.held], rng)
        for rerolls in range(problem.rerolls, -1, -1):
            move = policy(tuple(lies), rerolls)
            for position, face in move.turn:
                lies[position] = lies[position].turned(face)
            if len(move.keep) == len(lies):
                break
            self._throw(lies, [position for position in range(len(lies)) if position not in move.keep], rng)
        return self.worth(counting(lies))

    def _throw(self, lies: list[Lie], thrown: Sequence[int], rng: Random) -> None:
        problem = self.problem
        drawn = {n: bisect(self._drawn[n], rng.random() * self._drawn[n][-1]) for n in thrown}
        for position, index in drawn.items():
            lies[position] = self._lies[position][index]
        seen = [face for position in self._copied if (face := lies[position].face)]
        for position, index in drawn.items():
            if (die := problem.dice[position]).echo and seen:
                lies[position] = echoed(die, rng.choice(seen), index + 1, problem.inverted, problem.top)
            elif problem.inverted:
                lies[position] = self._lies[position][-1 - index]
