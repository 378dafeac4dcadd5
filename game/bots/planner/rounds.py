"""How the planner plays a round: it compares banking, rerolling and pushing by their exact odds."""

from collections.abc import Generator
from dataclasses import dataclass, replace
from math import exp, log, prod

from components.dice import Die
from components.events import Banked, Gained
from components.plot import Foreign
from components.progress import Progress, Round, Stakes
from game.advisor.advisor import Advisor
from game.advisor.goals import Beat, Goal, MeanScore, Utility
from game.advisor.policies import blended
from game.advisor.pool import Pool
from game.advisor.problem import Advice, Decision, Problem
from game.advisor.reading import read_problem, read_push
from game.bots.bot import Commands, lock_only
from game.run import Json, Run
from systems.dice.rerolls import rerolls_left
from systems.economy.consumables import held_consumables
from systems.progress.rounds import banks_left
from systems.progress.scoring import MUST_PUSH, preview_bank, push_minimum
from systems.store.places import dice

_LARGEST = 10**150
_WORTH_OF_HASTE = 0.025
_STEADINESS = 2
_POT_AND_HANDS = 1.8
_PUSHES_THAT_COME_OFF = 0.75
_FAIR_CHANCE = 0.3
_FLOP_COST = 0.05
_COST_OF_SPARING_INTRUDERS = 0.4
_CONSUMABLE_TRIES = 8
_CELLS_SOLVED_EXACTLY = 10_000


def approximately(value: object) -> float:
    """Exact figures may outgrow a float."""
    return float(max(-_LARGEST, min(value, _LARGEST)))  # type: ignore[call-overload]


def _coarse(value: float) -> float:
    """To the nearest 15%, so that the advisor can reuse what it has solved."""
    return exp(round(log(max(value, 1)) / 0.14) * 0.14)


@dataclass(frozen=True, slots=True)
class Yield:
    """A bank scores about `(pot + hands + points) × times`. `sapped` is the part of `times` that harms."""

    points: float = 0
    times: float = 1
    sapped: float = 1


@dataclass(frozen=True, slots=True)
class Prospect:
    """What ending the round on hands of some score is worth: mostly, the chance then to win the level.

    `behind` is what counts beside the hands, and `enough` the sum of the two that wins. Each of `banks` later
    rounds can be expected to make a `usual` sum, less the share `flop` if this one flops.
    """

    bar: int
    behind: float
    enough: float
    usual: float
    banks: int
    flop: float = 0

    def __call__(self, score: int) -> float:
        share = (self.behind + approximately(score)) / self.enough if score > self.bar else -_FLOP_COST
        if share >= 1:
            return 1 + _WORTH_OF_HASTE * 1.3
        if not self.banks:  # Coming close is worth something only because a further push might do it.
            return max(share, 0) ** 4 / 2
        later = self.banks * self.usual * (1 if score > self.bar else 1 - self.flop)
        odds = (later / (self.enough * (1 - share))) ** (_STEADINESS * self.banks**0.5)
        return float(1 - 1 / (1 + odds) + _WORTH_OF_HASTE * share)


@dataclass(frozen=True, slots=True)
class JustEnough:
    """The nearer above `least` a score lies, the more it is worth."""

    least: int

    def __call__(self, score: int) -> float:
        return 0 if score < max(self.least, 1) else max(self.least, 1) / score


class RoundPlayer:
    def __init__(self, run: Run, advisor: Advisor) -> None:
        self._run, self._world, self._advisor = run, run.world, advisor
        self._yield = self._plain = Yield()
        self._measured: tuple[int, int, int] | None = None
        self._push_gain: tuple[int, Yield] | None = None

    def play(self) -> Commands:
        """One decision: the commands up to the next throw, or to the bank."""
        if not self._world.one(Round).rolled:
            yield {"do": "roll"}
            return
        problem = read_problem(self._run)
        if not problem.thrown:  # A die has joined the pool in mid-round.
            yield {"do": "reroll" if self._run.allows({"do": "reroll"}) else "bank"}
            return
        has_wilds = any(die.wild for die in problem.dice)
        standing = self._advise(replace(problem, rerolls=0), MeanScore()).move if has_wilds else None
        yield from self._turn_wilds(standing)
        problem = read_problem(self._run) if standing and standing.turn else problem
        score = problem.table.score(problem.counting(problem.faces))
        if self._would_win(score):
            yield {"do": "bank"}
        else:
            yield from self._gamble(problem, score)

    def _gamble(self, problem: Problem, score: int) -> Commands:
        now = self._world.one(Round)
        push = read_push(self._run) if self._run.allows({"do": "push"}) else None
        if not now.pushes and self._world.figure(MUST_PUSH):
            yield from self._get_a_push_in(problem, push)
            return
        gain = self._gain_of_a_push() if push else Yield()
        advice = self._advise(problem, self._goal(problem, now.bar, now.pot, self._yield))
        if push:
            after = Yield(self._yield.points + gain.points, self._yield.times * gain.times)
            pushed = self._advise(push[0], self._goal(problem, push[1], now.pot + score, after))
            if pushed.value > advice.value:
                yield {"do": "push"}
                return
        if not (yield from self._reroll(problem, advice.move)):
            yield self._rescue() or {"do": "bank"}

    def _get_a_push_in(self, problem: Problem, push: tuple[Problem, int] | None) -> Commands:
        """When a bank needs a push, the first hands need only be enough to push, and easy to beat."""
        if push is None or self._advise(push[0], Beat(push[1])).value < _FAIR_CHANCE:
            advice = self._advise(problem, Utility(JustEnough(push_minimum(self._world))))
            if (yield from self._reroll(problem, advice.move)):
                return
        yield {"do": "push" if self._run.allows({"do": "push"}) else "bank"}

    def _reroll(self, problem: Problem, move: Decision | None) -> Generator[Json, None, bool]:
        """False if the move is to stand, or cannot be made."""
        if move is None or len(move.keep) == len(problem.dice):
            return False
        yield from self._turn_wilds(move)
        yield from lock_only(self._run, move.keep)
        if not self._run.allows({"do": "reroll"}):
            return False
        yield {"do": "reroll"}
        return True

    def _advise(self, problem: Problem, goal: Goal) -> Advice:
        """A pool of many kinds is played as if its dice were all the average one."""
        is_small = Pool.of(problem).cells <= _CELLS_SOLVED_EXACTLY
        return self._advisor.advise(problem if is_small else blended(problem), goal)

    def _turn_wilds(self, move: Decision | None) -> Commands:
        for die, face in move.turn if move else ():
            if self._run.allows(command := {"do": "choose", "die": die, "face": face}):
                yield command

    def _lacking(self) -> float:
        stakes = self._world.one(Stakes)
        return approximately(stakes.target - stakes.score)

    def _goal(self, problem: Problem, bar: int, pot: int, making: Yield) -> Utility:
        times, banks = max(making.times, 1e-9), min(banks_left(self._world) - 1, 9)
        behind, enough = approximately(pot) + making.points, self._lacking() / times
        hands = self._advise(replace(problem.before_a_throw(), rerolls=3), MeanScore()).value
        plain, gain = self._plain, self._push_gain[1] if self._push_gain else Yield()
        pushed = (hands * _POT_AND_HANDS + plain.points + gain.points) * gain.times * _PUSHES_THAT_COME_OFF
        usual = max(hands * 1.15 + plain.points, pushed) * plain.times / times
        usual /= plain.sapped ** (1 - 1 / (banks + 1))  # What saps the score can be got rid of.
        usual = min(max(usual, enough / 100), enough * 100)
        flop = _COST_OF_SPARING_INTRUDERS * bool(self._world.query(Foreign))
        return Utility(Prospect(bar, _coarse(behind), _coarse(enough * 1.07), _coarse(usual), banks, flop))

    def _would_win(self, score: int) -> bool:
        """A preview is dear, so it is taken once a push, and again only when the level is within reach."""
        now = self._world.one(Round)
        moment = (self._world.one(Progress).level, self._world.one(Stakes).rounds, now.pushes)
        guess = (approximately(now.pot + score) + self._yield.points) * self._yield.times
        if score <= now.bar or (moment == self._measured and guess < self._lacking() / 2):
            return False
        total, found = self._preview()
        self._yield, self._measured = found or self._yield, moment
        self._plain = self._plain if now.pushes else self._yield
        return total >= self._lacking()

    def _preview(self) -> tuple[float, Yield | None]:
        preview = preview_bank(self._world)
        factors = (e.amount for e in preview.events if isinstance(e, Gained) and e.figure == "xmult")
        sapped = max(0.01, prod(float(factor) for factor in factors if factor < 1))
        for event in () if preview.flop else reversed(preview.events):
            if isinstance(event, Banked):
                times = approximately((1 + event.mult) * event.xmult)
                return approximately(preview.total), Yield(approximately(event.points), times, sapped)
        return approximately(preview.total), None

    def _gain_of_a_push(self) -> Yield:
        """What a push does to the yield, items included, as tried once a level."""
        world, level = self._world, self._world.one(Progress).level
        if self._push_gain is None or self._push_gain[0] != level:
            shown = {die: world.of(die, Die) for die in dice(world)}
            before = self._preview()[1] or self._yield
            with self._run.fork("push"):
                self._run.apply({"do": "push"})
                world.put(replace(world.one(Round), bar=0))
                for die in dice(world):
                    world.add(die, shown.get(die, Die(1)))
                after = self._preview()[1] or before
            gain = Yield(after.points - before.points, after.times / max(before.times, 1e-9))
            self._push_gain = level, gain
            self._plain = self._plain if world.one(Round).pushes else before
        return self._push_gain[1]

    def _rescue(self) -> Json | None:
        """The consumable that most helps a last bank that would lose the run."""
        if banks_left(self._world) > 1 or not held_consumables(self._world):
            return None
        uses = self._run.legal(["use"])
        best, chosen = self._hope(), None
        for use in uses[:: max(1, len(uses) // _CONSUMABLE_TRIES)]:
            with self._run.fork("rescue"):
                self._run.apply(use)
                if (hope := self._hope()) > best:
                    best, chosen = hope, use
        return chosen

    def _hope(self) -> float:
        share = self._preview()[0] / max(self._lacking(), 1)
        return share + (banks_left(self._world) - 1) * 0.5 + rerolls_left(self._world) * 0.05
