"""The planner's visit to a shop."""

from collections.abc import Iterable
from functools import partial
from itertools import islice, permutations
from random import Random

from components.core import Entity
from components.economy import Offer
from components.hands import HandPlays
from components.plot import Placed
from game.bots.appetites import appetite_of
from game.bots.bot import Commands, can_afford
from game.bots.forging import forges
from game.bots.planner.appraisal import WORTH_OF_A_DOLLAR
from game.bots.planner.judge import Judge
from game.bots.planner.plans import Idea, Plan, Plans
from game.run import Run
from systems.definitions.pieces import ItemDef
from systems.economy.prices import offer_price, refresh_price, shelf_of
from systems.grammar.behaviour import behaviour_of

_WORTH_A_REFRESH = 8
_GAIN_FROM_A_REFRESH = 0.04
_HOPELESS = -1
_NEST_EGG = 6
"""What is not spent on a poor upgrade, in case the next shop has something good."""
_IDEAS_ALWAYS_TRIED = 2
_FINDS_ALWAYS_TRIED = 3
_NO_PROMISE, _PROMISE_OF_A_FIND = -1, 18


class Shopper:
    def __init__(self, run: Run, rng: Random, judge: Judge) -> None:
        self._run, self._world, self._rng, self._judge = run, run.world, rng, judge
        self._finds_tried = 0

    def visit(self) -> Commands:
        judge = self._judge
        for plan in islice(judge.plans().added_by_mods(), 4):
            yield from judge.adopt(judge.best([plan]))
        yield from self._drop_a_rule() if judge.standing.measurement.now < _HOPELESS else ()
        yield from self._buy_twins()
        yield from self._spend([*self._ideas(self._offers()), Plans.using, Plans.merging])
        yield from self._spend([*self._pairs()[:1], Plans.upgrading_a_helper], always=0)
        yield from self._forge()
        yield from self._arrange()
        yield from self._doubt_an_item()
        yield from self._upgrade(0, WORTH_OF_A_DOLLAR * 2)
        while self._is_worth_refreshing():
            yield {"do": "refresh"}
            yield from self._buy_twins()
            yield from self._look_for_finds()
            yield from self._forge()
        yield from self._reserve()
        has_a_future = judge.appraiser.levels_left > 1 and judge.standing.measurement.now > 0
        yield from self._upgrade(_NEST_EGG, 0.001) if has_a_future else self._upgrade(0, 0)
        yield from () if judge.out_of_budget else self._arrange()

    def _arrange(self) -> Commands:
        yield from self._judge.adopt(self._judge.first_good(self._judge.plans().arranging()))

    def _forge(self) -> Commands:
        """A tool is judged with no practice, so it does not compete with the items for the shop's work."""
        for idea in self._ideas(self._offers(tools=True)):
            yield from self._judge.adopt(self._judge.first_good(idea(self._judge.plans())))

    def _drop_a_rule(self) -> Commands:
        """An item that bends the rules may be what leaves no way past the next guard."""
        world = self._world
        benders = [item for item in self._judge.plans().weakest() if behaviour_of(world, item).changes]
        sales = (Plan(({"do": "sell", "at": world.of(item, Placed).at},)) for item in benders)
        yield from self._judge.adopt(self._judge.best(sales))

    def _doubt_an_item(self) -> Commands:
        """Learn how much one weak item would be missed. Sell it if its price and its slot are worth more."""
        judge = self._judge
        judge.losses = {item: loss for item, loss in judge.losses.items() if self._rng.random() < 0.8}
        is_crowded = judge.standing.measurement.room < 2
        doubted = judge.plans().weakest() if is_crowded else judge.plans().idle()
        for item in [item for item in doubted if item not in judge.losses][:1]:
            sale = Plan(({"do": "sell", "at": self._world.of(item, Placed).at},))
            if (without := judge.appraise(sale)) is not None:
                judge.losses[item] = without.room_worth - judge.standing.room_worth - judge.gain(without)
                worth = judge.losses[item] + judge.liking.bonus(self._world.definition(item))
                yield from judge.adopt(without if worth < -without.cost * judge.dollar else None)

    def _promise(self, offer: Offer) -> float:
        """Guess how well an offer would repay a practice. What multiplies suits a plot of any strength."""
        definition = self._run.content[offer.kind]
        promise = min(offer_price(self._world, offer), 12) + 100 * self._judge.liking.bonus(definition)
        if definition.type == "hand":
            plays = dict(self._world.one(HandPlays).counts)
            share = plays.get(offer.kind, 0) / max(1, sum(plays.values()))
            return _NO_PROMISE if share < 1 / 12 else promise + 30 * share
        if isinstance(definition, ItemDef):
            multiplies = any(effect.do == "xmult" for effect in definition.effects)
            return promise + 4 + 8 * multiplies + 4 * appetite_of(self._world, definition).relays
        return promise

    def _offers(self, *, tools: bool = False, least_promise: float = 0) -> list[Entity]:
        """Return those that it can afford, the most promising first."""
        ranked = []
        for entity, offer in self._world.query(Offer):
            definition, promise = self._run.content[offer.kind], self._promise(offer)
            is_a_tool = definition.type == "consumable" and forges(definition)
            if tools == is_a_tool and promise >= least_promise and can_afford(self._world, offer):
                ranked.append((promise + 4 * self._rng.random(), entity))
        return [entity for _, entity in sorted(ranked, reverse=True)]

    def _ideas(self, offers: Iterable[Entity]) -> list[Idea]:
        return [partial(self._buying, entity) for entity in offers]

    def _position(self, entity: Entity) -> int:
        return [each for each, _ in self._world.query(Offer)].index(entity)

    def _buying(self, entity: Entity, plans: Plans) -> Iterable[Plan]:
        offer = self._world.of(entity, Offer)
        placing = shelf_of(self._world, offer).placing
        return plans.acquiring({"do": "buy", "offer": self._position(entity)}, offer.kind, placing)

    def _pairs(self) -> list[Idea]:
        """Return ideas of buying two items that were passed over, where one looks for such as the other."""
        kinds = {each: self._run.content[self._world.of(each, Offer).kind] for each in self._offers()}
        wares = [(entity, kind) for entity, kind in kinds.items() if isinstance(kind, ItemDef)]
        return [
            partial(Plans.in_turn, first=partial(self._buying, one), second=partial(self._buying, other))
            for (one, sought), (other, seeker) in permutations(wares, 2)
            if not seeker.shape.is_self and appetite_of(self._world, seeker).takes("item", sought.traits)
        ]

    def _buy_twins(self) -> Commands:
        """A twin is a rank at the price of an item, so it is judged as the anvil's ranks are."""
        judge = self._judge
        for entity in self._offers():
            offer = self._world.of(entity, Offer)
            if rank := judge.plans().rank_from_a_twin(offer.kind):
                buy = {"do": "buy", "offer": self._position(entity), "at": rank.at}
                if rank.gain > offer_price(self._world, offer) * judge.dollar and self._run.allows(buy):
                    yield buy
                    judge.allow_for(rank)

    def _is_worth_refreshing(self) -> bool:
        judge, price = self._judge, refresh_price(self._world)
        return (
            self._finds_tried < _FINDS_ALWAYS_TRIED
            and judge.spare_money >= price + _WORTH_A_REFRESH
            and max(price, 1) * judge.dollar < _GAIN_FROM_A_REFRESH
            and self._run.allows({"do": "refresh"})
        )

    def _look_for_finds(self) -> Commands:
        """Once the shop's work is done, only the most promising offers are practised."""
        is_done = self._judge.out_of_budget
        offers = self._offers(least_promise=_PROMISE_OF_A_FIND * is_done)
        self._finds_tried += is_done and bool(offers)
        yield from self._spend(self._ideas(offers), always=1)

    def _reserve(self) -> Commands:
        dear = [(self._promise(o), e) for e, o in self._world.query(Offer) if not can_afford(self._world, o)]
        promise, entity = max(dear, default=(0, 0))
        if promise >= _PROMISE_OF_A_FIND and not self._world.of(entity, Offer).reserved:
            yield from filter(self._run.allows, [{"do": "reserve", "offer": self._position(entity)}])

    def _upgrade(self, keeping: int, least_gain_a_dollar: float) -> Commands:
        judge = self._judge
        while rank := judge.plans().best_rank(judge.spare_money - keeping, least_gain_a_dollar):
            yield {"do": "upgrade", "at": rank.at}
            judge.allow_for(rank)

    def _spend(self, ideas: Iterable[Idea], always: int = _IDEAS_ALWAYS_TRIED) -> Commands:
        """Try each idea, then go down the list by gain for money. Each purchase changes what fits next."""
        judge, good = self._judge, []
        for number, idea in enumerate(ideas):
            if (number < always or not judge.out_of_budget) and (
                found := judge.first_good(idea(judge.plans()))
            ):
                good.append((found, idea))
        good.sort(key=lambda pair: -judge.gain(pair[0]) / (max(pair[0].cost, 0) + 4))
        for rank, (appraisal, idea) in enumerate(good):
            if rank == 0:
                yield from judge.adopt(appraisal)
            elif appraisal.cost <= judge.money and (rank == 1 or not judge.out_of_budget):
                yield from judge.adopt(judge.first_good(idea(judge.plans())))
