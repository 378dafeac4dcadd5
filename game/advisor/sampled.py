"""For pools too large to solve: plays a few ways of choosing dice many times, and follows the best."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import accumulate
from random import Random
from statistics import fmean

from components.dice import FACES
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
        faces = tuple(face for face in problem.faces if face)
        standing = game.worth(problem.counting(faces))
        stands = standing >= fmean(results)
        choice = Decision(tuple(range(len(faces)))) if stands else policy(faces, problem.rerolls)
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
        self._copied = [position for position, die in enumerate(problem.dice) if not die.echo]

    def play(self, policy: Policy, rng: Random) -> float:
        problem = self.problem
        faces = [face or rng.choice(FACES) for face in problem.faces]
        if not problem.thrown:
            self._throw(faces, [position for position, die in enumerate(problem.dice) if not die.held], rng)
        for rerolls in range(problem.rerolls, -1, -1):
            move = policy(tuple(faces), rerolls)
            for position, face in move.turn:
                faces[position] = face
            if len(move.keep) == len(faces):
                break
            self._throw(faces, [position for position in range(len(faces)) if position not in move.keep], rng)
        return self.worth(problem.counting(faces))

    def _throw(self, faces: list[int], thrown: Sequence[int], rng: Random) -> None:
        for position in thrown:
            faces[position] = rng.choices(FACES, cum_weights=self._drawn[position])[0]
        for position in thrown:
            if self.problem.dice[position].echo and self._copied:
                faces[position] = faces[rng.choice(self._copied)]
        for position in thrown if self.problem.inverted else ():
            faces[position] = 7 - faces[position]
