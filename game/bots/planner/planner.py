"""The planner's choices between levels."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from itertools import islice
from random import Random

from components.core import Entity
from components.economy import Offer, Option, Wallet
from components.hands import HandPlays
from components.plot import Foreign, Placed
from components.progress import Progress, Round
from game.advisor.advisor import HASTY, Advisor
from game.bots.bot import Commands, StagedBot
from game.bots.planner.appraisal import WORTH_OF_A_DOLLAR, Appraisal, Appraiser
from game.bots.planner.plans import Plan, Plans
from game.bots.planner.practice import Practice, Showing
from game.bots.planner.rounds import RoundPlayer
from game.run import Json, Run
from systems.economy.prices import offer_price, refresh_price, shelf_of
from systems.economy.tally import INTEREST_CAP, INTEREST_STEP

_WORK_A_SHOP = 1300
"""Past this, only what is cheap to decide is done, so a busy plot does not slow the run down."""
_WORTH_A_REFRESH = 8
_COMFORTABLE = 1.3
"""A showing above which the next level looks safe, so that money may be kept for its interest."""
_LIKING_FOR_THE_TRAIT = 0.04
_WORTH_OF_A_SIEGE = 0.25

Idea = Callable[[Plans], Iterable[Plan]]
"""Gives the ways to do one thing, on the plot as it stands when asked."""


@cache
def _advisor() -> Advisor:
    """Runs in one process share what has been solved. Its answers never depend on what it remembers."""
    return Advisor(HASTY)


class Planner(StagedBot):
    """With a `trait`, it rates that trait's items higher than they measure, and all others lower."""

    def __init__(self, run: Run, whims: Random, trait: str | None = None) -> None:
        super().__init__(run, whims)
        self._trait = trait
        self._rounds = RoundPlayer(run, _advisor())
        self._practice = Practice(run, _advisor())
        self._appraiser = Appraiser(run, self._practice)
        self._losses: dict[Entity, float] = {}
        self._standing = Appraisal(Plan(()), Showing(0, 0, 0, 0, 0, {}), 0, 0, 0)
        self._tired_at = 0
        self._stocked_at = 0
        self._pests: list[Entity] = []
        self._way_back: list[Json] = []

    def play_round(self) -> Commands:
        if not self.world.one(Round).rolled:
            yield from self._deal_with_pests()
        yield from self._rounds.play()

    def travel(self) -> Commands:
        plans = [Plan((command,)) for command in self.run.legal(["travel"])]
        appraisals = filter(None, map(self._appraiser.appraise, plans)) if plans[1:] else ()
        best = max(appraisals, key=lambda appraisal: appraisal.worth, default=None)
        yield from (best.plan if best else plans[0]).commands

    def pick(self) -> Commands:
        self._take_stock()
        self._stocked_at = self.world.one(Progress).level
        self._tired_at = self._appraiser.work + _WORK_A_SHOP // 3
        plans, found = self._plans(), []
        for position, (_, option) in enumerate(self.world.query(Option)):
            found.append(self._best(plans.acquiring({"do": "pick", "option": position}, option.kind)))
        best = max(filter(None, found), key=self._profit, default=None)
        decline = {"do": "pick", "option": None}
        if best and (self._profit(best) > 0 or self.run.why_not(decline)):
            yield from best.plan.commands
        else:
            yield self.run.legal(["pick"])[-1]

    def shop(self) -> Commands:
        self._tired_at = self._appraiser.work + _WORK_A_SHOP
        if self._stocked_at != self.world.one(Progress).level:
            self._take_stock()
        yield from self._tidy()
        yield from self._spend([*self._offers(), Plans.upgrading_a_helper])
        yield from self._adopt_if_better(islice(self._plans().arranging(), 1))
        yield from self._upgrade(0, WORTH_OF_A_DOLLAR * 1.5)
        while not self._tired and self._spare_money() >= refresh_price(self.world) + _WORTH_A_REFRESH:
            if self.run.why_not({"do": "refresh"}):
                break
            yield {"do": "refresh"}
            yield from self._spend(self._offers())
        yield from self._upgrade(self._nest_egg, 0.001)
        for _ in range(3):
            if not self._tired:
                yield from self._adopt_if_better(islice(self._plans().arranging(), 2))
        self._pests = []
        yield {"do": "continue"}

    @property
    def _tired(self) -> bool:
        return self._appraiser.work >= self._tired_at

    @property
    def _nest_egg(self) -> int:
        """What is not spent on an untried upgrade, in case the next shop has something good."""
        return 6 if self._appraiser.levels_left > 1 else 0

    @property
    def _money(self) -> int:
        return self.world.one(Wallet).money

    def _take_stock(self) -> None:
        self._practice.change_luck()
        standing = self._appraiser.appraise(Plan(()))
        assert standing is not None
        self._standing = standing

    def _plans(self) -> Plans:
        return Plans(self.run, self.whims, self._standing.showing.shares, self._losses)

    def _spare_money(self) -> int:
        """A plot that is ahead keeps what earns interest."""
        if self._standing.showing.now < _COMFORTABLE or self._appraiser.levels_left < 3:
            return self._money
        return self._money - self.world.figure(INTEREST_CAP) * self.world.figure(INTEREST_STEP)

    def _gain(self, appraisal: Appraisal) -> float:
        gain = appraisal.worth - self._standing.worth + _WORTH_OF_A_SIEGE * appraisal.plan.siege
        kind = appraisal.plan.kind
        if self._trait is None or kind is None or self.run.content[kind].type != "item":
            return gain
        if self._trait in getattr(self.run.content[kind], "traits", ()):
            return gain * 1.3 + _LIKING_FOR_THE_TRAIT
        return min(gain, gain * 0.6)

    def _profit(self, appraisal: Appraisal) -> float:
        """The gain, less what the money could do later. Near the end, or near defeat, that is little."""
        rate = WORTH_OF_A_DOLLAR * (0.9 if appraisal.cost > self._spare_money() else 0.35)
        return self._gain(appraisal) - appraisal.cost * rate * (self._appraiser.levels_left > 1)

    def _best(self, plans: Iterable[Plan]) -> Appraisal | None:
        """The first way that gains anything, or else the least bad."""
        tried = []
        for appraisal in filter(None, map(self._appraiser.appraise, plans)):
            tried.append(appraisal)
            if appraisal.worth > self._standing.worth or self._tired:
                break
        return max(tried, key=self._profit, default=None)

    def _adopt_if_better(self, plans: Iterable[Plan]) -> Commands:
        best = self._best(plans)
        if best is not None and self._profit(best) > 0.005:
            yield from self._adopt(best)

    def _carry_out(self, plan: Plan) -> Commands:
        for command in plan.commands:
            if self.run.why_not(command):  # Chance fell otherwise than in practice.
                break
            yield command

    def _adopt(self, appraisal: Appraisal) -> Commands:
        yield from self._carry_out(appraisal.plan)
        self._standing = appraisal

    def _deal_with_pests(self) -> Commands:
        """Once a level, and when what has invaded the plot changes, try surrounding one of them with dice."""
        pests = [entity for entity, _ in self.world.query(Foreign)]
        known, self._pests = self._pests, pests
        if pests and pests != known and (sieges := list(islice(self._plans().besieging(), 2))):
            self._take_stock()
            tried = filter(None, map(self._appraiser.appraise, sieges))
            best = max(tried, key=self._profit, default=None)
            if best is not None and self._profit(best) > 0:
                yield from self._adopt(best)
                self._way_back[:0] = reversed(
                    [{**m, "from": m["to"], "to": m["from"]} for m in best.plan.commands]
                )

    def _tidy(self) -> Commands:
        """Use what is held, try what mods add to the shop, and learn how much one doubtful item is missed."""
        yield from self._adopt_if_better(self._plans().using())
        for plan in islice(self._plans().added_by_mods(), 4):
            yield from self._adopt_if_better([plan])
        if self._way_back and not self.world.query(Foreign):
            yield from self._adopt_if_better([Plan(tuple(self._way_back))])
            self._way_back = []
        self._losses = {item: loss for item, loss in self._losses.items() if self.whims.random() < 0.8}
        untried = [item for item in self._plans().weakest() if item not in self._losses]
        for item in untried[:1] if self._standing.showing.room < 3 else ():
            without = self._appraiser.appraise(Plan(({"do": "sell", "at": self.world.of(item, Placed).at},)))
            if without is not None:
                loss = self._standing.worth - without.worth
                self._losses[item] = loss - self._standing.room_worth + without.room_worth
                if self._losses[item] < -0.05:
                    yield from self._adopt(without)

    def _offers(self) -> Iterator[Idea]:
        """Items first. A hand that has not been played much is not worth a practice."""
        world, plays = self.world, dict(self.world.one(HandPlays).counts)
        offers = [pair for pair in world.query(Offer) if offer_price(world, pair[1]) <= self._money]
        self.whims.shuffle(offers)
        for entity, offer in sorted(offers, key=lambda pair: self.run.content[pair[1].kind].type != "item"):
            is_hand = self.run.content[offer.kind].type == "hand"
            if not is_hand or plays.get(offer.kind, 0) * 12 >= sum(plays.values()):
                yield partial(self._buying, entity)

    def _buying(self, entity: Entity, plans: Plans) -> Iterable[Plan]:
        position, offer = next(
            (n, offer) for n, (e, offer) in enumerate(self.world.query(Offer)) if e == entity
        )
        return plans.acquiring(
            {"do": "buy", "offer": position}, offer.kind, shelf_of(self.world, offer).placing
        )

    def _upgrade(self, keeping: int, least_gain_a_dollar: float) -> Commands:
        upgraded = False
        while (best := self._plans().best_upgrade(self._spare_money() - keeping)) and best[
            1
        ] > least_gain_a_dollar:
            yield from best[0].commands
            upgraded = True
        if upgraded and not self._tired:
            self._standing = self._appraiser.appraise(Plan(())) or self._standing

    def _spend(self, ideas: Iterable[Idea]) -> Commands:
        """Try each idea, then go down the list by gain for money, trying each again before doing it."""
        plans, tried = self._plans(), []
        for number, idea in enumerate(ideas):
            appraisal = None if self._tired and number >= 4 else self._best(idea(plans))
            if appraisal is not None and self._profit(appraisal) > 0:
                tried.append((appraisal, idea))
        tried.sort(key=lambda pair: -self._gain(pair[0]) / (max(pair[0].cost, 0) + 4))
        for rank, (appraisal, idea) in enumerate(tried):
            if rank == 0:
                yield from self._adopt(appraisal)
            elif appraisal.cost <= self._money and self._tired:
                yield from self._carry_out(next(iter(idea(self._plans())), Plan(())))
            elif appraisal.cost <= self._money:
                yield from self._adopt_if_better(idea(self._plans()))
