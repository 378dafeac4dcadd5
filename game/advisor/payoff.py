"""What the plot pays for a throw, as plain data. `probing` learns it from the real rules."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import log
from typing import NamedTuple

import numpy as np

from components.core import Number
from components.dice import VALUES
from game.advisor.lattice import Values
from game.advisor.problem import Problem
from systems.solver.splitting import Made

_LARGEST = 10**70
_LARGEST_EXPONENT = 200
_LEAST_XMULT = 1e-9


def bounded(value: Number) -> float:
    """Exact figures may outgrow a float, and so may a product of a few."""
    return float(max(-_LARGEST, min(value, _LARGEST)))


def gains_of(points: Number = 0, mult: Number = 0, xmult: Number = 1) -> Values:
    """Gains are points, mult and the logarithm of xmult, so that they add up."""
    return np.array([bounded(points), bounded(mult), log(max(bounded(xmult), _LEAST_XMULT))])


def total_of(gains: Values) -> Values:
    """Returns what a bank scores for each row of gains, whose points include the pot and the hands."""
    xmult = np.exp(np.minimum(gains[..., 2], _LARGEST_EXPONENT))
    return np.asarray(np.maximum(gains[..., 0], 0) * np.maximum(1 + gains[..., 1], 0) * xmult)


class Sparking(NamedTuple):
    """So many `hands` of a throw spark, and the dice at the positions in `always` spark in any case."""

    hands: int = 1
    always: tuple[int, ...] = ()


@dataclass(frozen=True, eq=False)
class Payoff:
    """The points of sparks are given here as for a hand of power 1."""

    by_face: Values
    """These are the gains of one spark, for each die and each face."""
    by_hand: Values
    """This is what each die's spark gains beyond that, for each rule of the table of hands."""
    sparking: Sparking = field(default_factory=Sparking)
    bank: Values = field(default_factory=gains_of)
    """A bank gains this besides its sparks."""
    push: Values = field(default_factory=gains_of)
    """A push gains this besides its hands and sparks."""

    def column(self, face: int | None) -> int:
        """A face that was not probed is taken for the nearest that was."""
        return min(face or 1, len(self.by_face[0])) - 1

    def of_throw(self, problem: Problem) -> Values:
        """Returns the gains of playing the dice as they lie: the hands' score, and their sparks."""
        hands = problem.table.split(problem.counting)
        rules = [rule.id for rule in problem.table.rules]
        gains = gains_of(sum(hand.score for hand in hands))
        for die, hand in self._sparking_dice(problem, hands).items():
            spark = (
                self.by_face[die, self.column(problem.faces[die])] + self.by_hand[die, rules.index(hand.hand)]
            )
            gains += spark * (bounded(hand.mult), 1, 1)
        return gains

    def _sparking_dice(self, problem: Problem, hands: Sequence[Made]) -> dict[int, Made]:
        best = [hand for hand in hands if len(hand.faces) > 1][: self.sparking.hands]
        free = [die for die, lie in enumerate(problem.lies) if lie and lie.counting == lie.face]
        found = dict.fromkeys(set(self.sparking.always) & set(free), (best or hands)[0]) if hands else {}
        for hand in best:
            for face in hand.faces:
                die = next(die for die in free if problem.counted_as[die] == face)
                free.remove(die)
                found[die] = hand
        return dict(sorted(found.items()))

    def worths(self, base: Values) -> Values:
        """Returns roughly what each die's spark adds, on each face, to a round that has gained `base`."""
        sparks = self.by_face + self.by_hand.mean(axis=1, keepdims=True)
        return total_of(base + sparks * (2, 1, 1)) - total_of(base)

    def by_count(self, problem: Problem, worths: Values) -> Values:
        """Returns the gains of so many sparking dice of each face, with axes for the face and the number.

        The dice that count as a face now are those that would be kept, the best placed first. Any more must
        come from the others, so each of those counts as their average. Dice that always spark count as none.
        """
        dice, faces = len(problem.dice), np.arange(problem.highest)
        showing = np.equal.outer(problem.counted_as, faces + 1)
        shown = np.array([face or 1 for face in problem.faces])[:, None] - 1
        places = np.arange(dice)[:, None], np.where(showing, shown, faces).clip(max=self.by_face.shape[1] - 1)
        sparks = self.by_face[places]
        sparks[list(self.sparking.always)] = 0
        others = (sparks * ~showing[..., None]).sum(axis=0) / np.maximum(1, (~showing).sum(axis=0))[:, None]
        order = np.where(showing, -worths[places], np.inf).argsort(axis=0, kind="stable")
        each = np.where(showing[..., None], sparks, others)[order, faces]
        sums = np.zeros((len(VALUES), dice + 1, 3))
        sums[: len(faces), 1:] = each.cumsum(axis=0).transpose(1, 0, 2)
        return sums
