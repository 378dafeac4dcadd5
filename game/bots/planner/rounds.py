"""How the planner plays a round: it weighs banking, rerolling and pushing by what the plot would pay."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from components.plot import Foreign
from components.progress import Progress, Round, Stakes
from game.advisor.advisor import Advisor
from game.advisor.payoff import Payoff
from game.advisor.probing import read_payoff, read_sure_win
from game.advisor.problem import Decision, Problem
from game.advisor.prospect import Prospect
from game.advisor.reading import read_problem
from game.advisor.tactics import Option, Situation, Tactician
from game.bots.bot import Commands, lock_only
from game.bots.planner.liking import Shuns
from game.run import Json, Run
from systems.dice.rerolls import rerolls_left
from systems.economy.consumables import held_consumables
from systems.progress.rounds import banks_left
from systems.progress.scoring import preview_bank
from systems.store.places import cell_of, dice

_LARGEST = 10**150
_COST_OF_SPARING_INTRUDERS = 0.4
_USES_TRIED = 8
_CELLS_SOLVED_EXACTLY = 2_000
_WITHIN_REACH = 0.5


def approximately(value: object) -> float:
    """Exact figures may outgrow a float."""
    return float(max(-_LARGEST, min(value, _LARGEST)))  # type: ignore[call-overload]


class RoundPlayer:
    """Without `pushing`, it pushes only where a bank would otherwise be a flop whatever the dice."""

    def __init__(
        self, run: Run, advisor: Advisor, shuns: Shuns = lambda _: False, pushing: bool = True
    ) -> None:
        self._run, self._world, self._shuns, self._pushing = run, run.world, shuns, pushing
        self._tactician = Tactician(advisor, _CELLS_SOLVED_EXACTLY)
        self._learnt: tuple[object, Payoff] | None = None
        self._usual: float | None = None

    def play(self) -> Commands:
        """One decision: the commands up to the next throw, or to the bank."""
        if not self._world.one(Round).rolled:
            yield {"do": "roll"}
            return
        problem = read_problem(self._run)
        if not problem.thrown:  # A die has joined the pool in mid-round.
            yield {"do": "reroll" if self._run.allows({"do": "reroll"}) else "bank"}
            return
        situation = Situation.of(self._run, problem, self._payoff(problem))
        if not (self._pushing or situation.must_push):
            situation = replace(situation, least_push=None, push=None)
        for option in self._options(situation):
            yield from self._turn_wilds(option.move)
            if option.action == "bank":
                break
            if option.action == "reroll" or situation.sticky:
                yield from lock_only(self._run, option.move.keep)
            if self._run.allows(command := {"do": option.action}):
                yield command
                return
        yield self._use_of_an_item() or self._rescue() or {"do": "bank"}

    def _payoff(self, problem: Problem) -> Payoff:
        """Probing is dear, so it is done once a level, and again only when the dice or intruders change."""
        world = self._world
        cells = [cell_of(world, die) for die in dice(world)]
        moment = (world.one(Progress).level, cells, len(problem.table.rules), len(world.query(Foreign)))
        if self._learnt is None or self._learnt[0] != moment:
            self._learnt, self._usual = (moment, read_payoff(world, problem)), None
        return self._learnt[1]

    def _options(self, situation: Situation) -> list[Option]:
        """The payoff is only an estimate, so near the target the real preview says whether a bank wins."""
        world, total = self._world, situation.total
        self._usual = self._usual or self._tactician.usual(situation)
        flop = _COST_OF_SPARING_INTRUDERS * bool(world.query(Foreign))
        prospect = replace(Prospect.of(world), usual=self._usual, flop=flop)
        wins = read_sure_win(world) if total > prospect.lacking * _WITHIN_REACH else None
        return self._tactician.options(situation, prospect.seen_from(total, wins))

    def _turn_wilds(self, move: Decision) -> Commands:
        for die, face in move.turn:
            if self._run.allows(command := {"do": "choose", "die": die, "face": face}):
                yield command

    def _lacking(self) -> float:
        stakes = self._world.one(Stakes)
        return max(1, approximately(stakes.target - stakes.score))

    def _use_of_an_item(self) -> Json | None:
        """Return the use that most raises this bank, if any does."""
        return self._best_use(
            self._run.legal(["use_item"]), lambda: approximately(preview_bank(self._world).total)
        )

    def _best_use(self, uses: Sequence[Json], worth: Callable[[], float]) -> Json | None:
        best, chosen = worth() if uses else 0, None
        for use in uses[:: max(1, len(uses) // _USES_TRIED)]:
            with self._run.fork("rescue"):
                self._run.apply(use)
                if (found := worth()) > best:
                    best, chosen = found, use
        return chosen

    def _rescue(self) -> Json | None:
        """The consumable that most helps a last bank that would lose the run."""
        if banks_left(self._world) > 1 or not held_consumables(self._world) or read_sure_win(self._world):
            return None
        held = [self._world.definition(each) for each in held_consumables(self._world)]
        uses = [use for use in self._run.legal(["use"]) if not self._shuns(held[use["consumable"]])]
        return self._best_use(uses, self._hope)

    def _hope(self) -> float:
        share = approximately(preview_bank(self._world).total) / self._lacking()
        return share + (banks_left(self._world) - 1) * 0.5 + rerolls_left(self._world) * 0.05
