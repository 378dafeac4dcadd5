"""The planner's visit to a shop."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import islice
from random import Random

from components.core import Entity
from components.economy import Offer
from components.hands import HandPlays
from components.plot import Placed
from game.bots.bot import Commands
from game.bots.forging import forges
from game.bots.planner.appraisal import WORTH_OF_A_DOLLAR
from game.bots.planner.judge import Judge
from game.bots.planner.plans import Plan, Plans
from game.run import Run
from systems.definitions.extras import balance_of
from systems.economy.prices import currency_of, offer_price, refresh_price, shelf_of

_WORTH_A_REFRESH = 8
_NEST_EGG = 6
"""What is not spent on a poor upgrade, in case the next shop has something good."""
_IDEAS_ALWAYS_TRIED = 3

Idea = Callable[[Plans], Iterable[Plan]]
"""Gives the ways to do one thing, on the plot as it stands when asked."""


class Shopper:
    def __init__(self, run: Run, rng: Random, judge: Judge) -> None:
        self._run, self._world, self._rng, self._judge = run, run.world, rng, judge

    def visit(self) -> Commands:
        judge = self._judge
        for plan in islice(judge.plans().added_by_mods(), 4):
            yield from judge.adopt(judge.best([plan]))
        yield from self._doubt_an_item()
        yield from self._spend([*self._offers(), Plans.using, Plans.merging, Plans.upgrading_a_helper])
        yield from self._forge()
        yield from self._arrange()
        yield from self._upgrade(0, WORTH_OF_A_DOLLAR * 1.5)
        while not judge.out_of_budget and judge.spare_money >= refresh_price(self._world) + _WORTH_A_REFRESH:
            if not self._run.allows({"do": "refresh"}):
                break
            yield {"do": "refresh"}
            yield from self._spend(self._offers())
            yield from self._forge()
        yield from self._upgrade(_NEST_EGG * (judge.appraiser.levels_left > 1), 0.001)
        yield from () if judge.out_of_budget else self._arrange()

    def _arrange(self) -> Commands:
        yield from self._judge.adopt(self._judge.first_good(self._judge.plans().arranging()))

    def _forge(self) -> Commands:
        """A tool is judged with no practice, so it does not compete with the items for the shop's work."""
        for idea in self._offers(tools=True):
            yield from self._judge.adopt(self._judge.first_good(idea(self._judge.plans())))

    def _doubt_an_item(self) -> Commands:
        """With little room left, learn how much one item would be missed. Sell it if it does harm."""
        judge = self._judge
        judge.losses = {item: loss for item, loss in judge.losses.items() if self._rng.random() < 0.8}
        untried = [item for item in judge.plans().weakest() if item not in judge.losses]
        for item in untried[:1] if judge.standing.measurement.room < 2 else ():
            sale = Plan(({"do": "sell", "at": self._world.of(item, Placed).at},))
            if (without := judge.appraiser.appraise(sale)) is not None:
                judge.losses[item] = without.room_worth - judge.standing.room_worth - judge.gain(without)
                yield from judge.adopt(without if judge.losses[item] < -0.05 else None)

    def _offers(self, *, tools: bool = False) -> list[Idea]:
        """The dearest items come first. A seldom played hand is not worth a try."""
        world, content, plays = self._world, self._run.content, dict(self._world.one(HandPlays).counts)
        ranked = []
        for entity, offer in world.query(Offer):
            sort, price = content[offer.kind].type, offer_price(world, offer)
            if tools != (sort == "consumable" and forges(content[offer.kind])):
                continue
            neglected = sort == "hand" and plays.get(offer.kind, 0) * 12 < sum(plays.values())
            currency = currency_of(world, offer)
            if price <= (balance_of(world, currency) if currency else self._judge.money) and not neglected:
                promise = min(price, 12) + 4 * (sort == "item") + 6 * self._judge.favours(offer.kind)
                ranked.append((promise + 5 * self._rng.random(), entity))
        return [partial(self._buying, entity) for _, entity in sorted(ranked, reverse=True)]

    def _buying(self, entity: Entity, plans: Plans) -> Iterable[Plan]:
        position = [each for each, _ in self._world.query(Offer)].index(entity)
        offer = self._world.of(entity, Offer)
        placing = shelf_of(self._world, offer).placing
        return plans.acquiring({"do": "buy", "offer": position}, offer.kind, placing)

    def _upgrade(self, keeping: int, least_gain_a_dollar: float) -> Commands:
        judge, money = self._judge, self._judge.money
        while plan := judge.plans().best_upgrade(judge.spare_money - keeping, least_gain_a_dollar):
            yield from plan.commands
        if judge.money != money and not judge.out_of_budget:
            judge.standing = judge.appraiser.appraise(Plan(())) or judge.standing

    def _spend(self, ideas: Iterable[Idea]) -> Commands:
        """Try each idea, then go down the list by gain for money. Each purchase changes what fits next."""
        judge, plans, good = self._judge, self._judge.plans(), []
        for number, idea in enumerate(ideas):
            if (number < _IDEAS_ALWAYS_TRIED or not judge.out_of_budget) and (
                found := judge.first_good(idea(plans))
            ):
                good.append((found, idea))
        good.sort(key=lambda pair: -judge.gain(pair[0]) / (max(pair[0].cost, 0) + 4))
        for rank, (appraisal, idea) in enumerate(good):
            if rank == 0:
                yield from judge.adopt(appraisal)
            elif appraisal.cost <= judge.money and judge.out_of_budget and rank == 1:
                yield from judge.carry_out(next(iter(idea(judge.plans())), Plan(())))
            elif appraisal.cost <= judge.money and not judge.out_of_budget:
                yield from judge.adopt(judge.first_good(idea(judge.plans())))
