"""Chooses among banking, rerolling and pushing, by what the whole round would score."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from components.progress import Round
from game.advisor.advisor import Advisor
from game.advisor.blending import blended, without_rare_values
from game.advisor.lattice import Values
from game.advisor.paying import Outlook, Paying
from game.advisor.payoff import Payoff, bounded, gains_of, total_of
from game.advisor.pool import Pool
from game.advisor.probing import running_gains
from game.advisor.problem import Advice, Decision, Problem
from game.advisor.reading import read_push
from game.run import Run
from systems.definitions.rules import mode_of
from systems.flow.commands import Push
from systems.progress.scoring import MUST_PUSH, STAYS_LOCKED, push_minimum
from systems.store.places import dice

_USUAL_REROLLS = 3
_DOUBT_OF_AN_ESTIMATE = 0.06

Action = Literal["bank", "reroll", "push"]


@dataclass(frozen=True, eq=False)
class Situation:
    """A situation is plain data, which any thread may hold. `gained` has the pot among its points."""

    problem: Problem
    payoff: Payoff
    gained: Values
    bar: int
    least_push: int | None
    """It is None where there is no pushing."""
    push: tuple[Problem, int] | None
    """A push now would leave this problem and this bar, as the real rules have it."""
    must_push: bool
    sticky: tuple[int, ...]
    """The dice at these positions can stay locked through a push."""

    @staticmethod
    def of(run: Run, problem: Problem, payoff: Payoff) -> "Situation":
        world = run.world
        now = world.one(Round)
        return Situation(
            problem,
            payoff,
            gained=running_gains(world) + gains_of(now.pot),
            bar=now.bar,
            least_push=None if Push.verb in mode_of(world).without else push_minimum(world),
            push=read_push(run) if run.allows({"do": "push"}) else None,
            must_push=not now.pushes and bool(world.figure(MUST_PUSH)),
            sticky=tuple(place for place, die in enumerate(dice(world)) if world.figure(STAYS_LOCKED, die)),
        )

    @property
    def score(self) -> int:
        return self.problem.table.score(self.problem.counting)

    @property
    def total(self) -> float:
        """Returns about what a bank would score now."""
        if self.must_push or self.score <= self.bar:
            return 0
        return float(total_of(self.gained + self.payoff.bank + self.payoff.of_throw(self.problem)))

    def pushed(self, keep: tuple[int, ...]) -> "Situation":
        """Returns what a push leaves, before its throw, with these dice still locked."""
        assert self.push is not None
        problem, payoff, (after, bar) = self.problem, self.payoff, self.push
        if len(after.dice) != len(problem.dice) or len(after.table.rules) != len(problem.table.rules):
            after = problem.before_a_throw()  # The payoff knows only the dice and hands that there are now.
        kept = tuple(replace(die, held=True) if n in keep else die for n, die in enumerate(after.dice))
        faces = tuple(problem.faces[n] if n in keep else face for n, face in enumerate(after.faces))
        return replace(
            self,
            problem=replace(after, dice=kept, faces=faces, sides=problem.sides),
            gained=self.gained + payoff.of_throw(problem) + payoff.push,
            bar=bar,
            must_push=False,
        )


@dataclass(frozen=True, slots=True)
class Option:
    """Turn and lock the dice as `move` says, and then act. `value` is the outlook's, under good play."""

    action: Action
    move: Decision
    value: float


class Tactician:
    """A pool with more than `most_cells` is played as if its dice were all the average one."""

    def __init__(self, advisor: Advisor, most_cells: int) -> None:
        self._advisor, self._most_cells = advisor, most_cells

    def options(self, situation: Situation, outlook: Outlook) -> list[Option]:
        """Returns the best way to take each action that is worth a thought, the best first."""
        problem = situation.problem
        everything = Decision(tuple(range(len(problem.dice))))
        options = [Option("bank", everything, float(outlook(np.array([situation.total]))[0]))]
        advice = self.advise(situation, outlook)
        if advice.move and (advice.move.turn or advice.move.keep != everything.keep):
            move = _better_placed(situation, advice.move)
            options.append(Option("bank" if move.keep == everything.keep else "reroll", move, advice.value))
        if situation.push:
            options += (self._push(situation, outlook, keep) for keep in _keeps_through_a_push(situation))
        # Where nothing differs, as when all seems lost, it is still better to try than to flop.
        flops = not situation.total
        return sorted(options, key=lambda option: (-option.value, flops and option.action == "bank"))

    def advise(self, situation: Situation, outlook: Outlook) -> Advice:
        """Returns the best dice to keep, and the worth of playing on from here without pushing at once."""
        problem, payoff = situation.problem, situation.payoff
        goal = Paying(
            payoff,
            payoff.by_count(problem, _spark_worths(situation)),
            situation.gained + payoff.bank,
            outlook,
            bounded(situation.bar),
            None if situation.least_push is None else bounded(situation.least_push),
            situation.must_push,
        )
        return self._advisor.advise(
            problem if self._is_small(problem) else blended(without_rare_values(problem)), goal
        )

    def _is_small(self, problem: Problem) -> bool:
        return Pool.of(problem).cells <= self._most_cells

    def usual(self, situation: Situation) -> float:
        """Returns about what a fresh round on this plot scores."""
        problem = replace(situation.problem.before_a_throw(), rerolls=_USUAL_REROLLS)
        fresh = replace(situation, problem=problem, gained=gains_of(), bar=0)
        return max(1, self.advise(fresh, lambda totals: totals).value)

    def _push(self, situation: Situation, outlook: Outlook, keep: tuple[int, ...]) -> Option:
        """Odds that are only estimated are doubted a little, so that a win is not staked on them."""
        after = situation.pushed(keep)
        value, flop = self.advise(after, outlook).value, float(outlook(np.zeros(1))[0])
        doubt = 0 if self._is_small(after.problem) else _DOUBT_OF_AN_ESTIMATE
        return Option("push", Decision(keep), value - doubt * (value - flop))


def _spark_worths(situation: Situation) -> Values:
    return situation.payoff.worths(situation.gained + situation.payoff.bank + gains_of(200))


def _keeps_through_a_push(situation: Situation) -> list[tuple[int, ...]]:
    """It is worth trying with no die locked, and with those of the commonest face that can stay so."""
    faces = situation.problem.counted_as
    counts = Counter(faces[die] for die in situation.sticky if faces[die])
    face = max(counts, key=lambda face: (counts[face], face), default=None)
    keep = tuple(die for die in situation.sticky if faces[die] == face)
    return [(), keep] if 0 < len(keep) < len(faces) else [()]


def _better_placed(situation: Situation, move: Decision) -> Decision:
    """Among dice that are alike and show the same face, keep those whose sparks pay the most."""
    problem, worths = situation.problem, _spark_worths(situation)
    alike: dict[object, list[int]] = {}
    for position, (die, lie) in enumerate(zip(problem.dice, problem.lies, strict=True)):
        alike.setdefault(position if die.held or (lie and lie.turns) else (die, lie), []).append(position)
    keep: list[int] = []
    for positions in alike.values():
        ranked = sorted(positions, key=lambda die: -worths[die, situation.payoff.column(problem.faces[die])])
        keep += ranked[: sum(die in move.keep for die in positions)]
    return replace(move, keep=tuple(sorted(keep)))
