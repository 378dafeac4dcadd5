"""The `planner` bot."""

from functools import cache, partial
from itertools import islice
from random import Random
from typing import Literal

from components.core import Entity
from components.economy import Option
from components.plot import Foreign
from components.progress import Progress, Round, Stakes
from game.advisor.advisor import QUICK, Advisor
from game.bots.bot import Commands, StagedBot, scrambling
from game.bots.forging import forges
from game.bots.planner.answers import answer_intents
from game.bots.planner.judge import Judge
from game.bots.planner.liking import Liking
from game.bots.planner.practice import Practice
from game.bots.planner.rounds import RoundPlayer
from game.bots.planner.routes import best_way
from game.bots.planner.shopping import Shopper
from game.bots.planner.ventures import best_choice, can_afford_dare
from game.run import Run
from systems.grammar.behaviour import Behaviour
from systems.progress.encounters import present_encounter
from systems.progress.scoring import MUST_PUSH
from systems.world.content import BaseDefinition

Handicap = Literal["scrambled", "first_throw", "no_push", "any_route", "no_forging"]
"""Each takes one skill from the planner, to show what that skill is worth."""

_FIRST_LEVEL_OF_FIRST_THROWS = 6
_WORK_A_SHOP = 4500


def is_shunned(handicap: Handicap | None, definition: BaseDefinition) -> bool:
    """To take an item that forces a push would be to push by choice."""
    if handicap == "no_push":
        return isinstance(definition, Behaviour) and MUST_PUSH.name in definition.changes_of
    return handicap == "no_forging" and forges(definition)


@cache
def _advisor() -> Advisor:
    """Runs in one process share what has been solved. Its answers never depend on what it remembers."""
    return Advisor(QUICK)


class Planner(StagedBot):
    def __init__(
        self, run: Run, rng: Random, liking: Liking | None = None, handicap: Handicap | None = None
    ) -> None:
        super().__init__(run, rng)
        shuns = partial(is_shunned, handicap)
        self.rounds = RoundPlayer(run, _advisor(), shuns, pushing=handicap != "no_push")
        self._judge = Judge(run, rng, Practice(run.world), liking or Liking(), shuns)
        self._has_taken_stock = False
        self._intruders: list[Entity] = []
        self._handicap = handicap

    def play_round(self) -> Commands:
        if not self.world.one(Round).rolled:
            if self._handicap == "scrambled" and self.world.one(Stakes).rounds == 1:
                yield from scrambling(self.run, self.rng)
            yield from self._deal_with_intruders()
            if self._handicap != "scrambled":
                yield from answer_intents(self.run, self.rng, self._judge.standing.measurement.shares)
        elif (
            self._handicap == "first_throw" and self.world.one(Progress).level >= _FIRST_LEVEL_OF_FIRST_THROWS
        ):
            yield {"do": "bank"}
            return
        yield from self.rounds.play()

    def travel(self) -> Commands:
        if self._handicap == "any_route":
            yield self.rng.choice(self.run.legal(["travel"]))
        else:
            yield best_way(self.run, self._judge.appraiser)

    def pick(self) -> Commands:
        judge = self._judge
        judge.take_stock()
        if encounter := present_encounter(self.world):
            yield best_choice(self.run, judge, encounter)
            return
        self._has_taken_stock = True
        plans = judge.plans()
        options = enumerate(self.world.query(Option))
        ways = (plans.acquiring({"do": "pick", "option": n}, option.kind) for n, (_, option) in options)
        if best := judge.best(plan for some in ways for plan in islice(some, 1)):
            yield from judge.adopt(best)
        else:
            yield self.run.legal(["pick"])[-1]

    def shop(self) -> Commands:
        judge = self._judge
        judge.allow(_WORK_A_SHOP)
        if not self._has_taken_stock:
            judge.take_stock()
        yield from Shopper(self.run, self.rng, judge).visit()
        self._has_taken_stock = False
        yield {"do": "dare" if can_afford_dare(self.run) else "continue"}

    def arrange(self) -> Commands:
        """Look over the plot as it stands, and rearrange it if that pays."""
        self._judge.take_stock()
        yield from self._rearrange()

    def _rearrange(self) -> Commands:
        ways = self._judge.plans().arranging(only_to_besiege=self._handicap == "scrambled")
        yield from self._judge.adopt(self._judge.best(ways))

    def _deal_with_intruders(self) -> Commands:
        """Now and then, and when the plot's invaders change, undo their harm and arrange the plot anew."""
        judge, intruders = self._judge, [entity for entity, _ in self.world.query(Foreign)]
        known, self._intruders = self._intruders, intruders
        if intruders == known and self.world.one(Stakes).rounds % 3:
            return
        remedies = list(islice(judge.plans().added_by_mods(), 2))
        if not (intruders or known or remedies):
            return
        judge.take_stock()
        for remedy in remedies:
            yield from judge.adopt(judge.best([remedy]))
        yield from self._rearrange()
