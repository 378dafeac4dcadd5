"""The `greedy` bot."""

from collections.abc import Iterable, Mapping, Sequence

from components.core import Cell, Entity, Level, Number
from components.dice import Die
from components.economy import Offer, Option, Wallet
from components.hands import Hand, HandPlays
from components.plot import Earned, Facing, Foreign, Item, Placed, Spawned
from components.progress import Progress, Round
from game.bots.bot import Commands, StagedBot, can_afford, legal_from_mods, lock_only
from game.bots.forging import best_forging, forges
from game.bots.layout import Layout, turning
from game.run import Json
from systems.definitions.pieces import ItemDef
from systems.definitions.rules import world_number
from systems.definitions.ventures import EncounterDef
from systems.dice.faces import commonest_face
from systems.dice.rerolls import rerolls_left
from systems.dice.wild import is_choosable
from systems.economy.acquiring import Placing, destinations
from systems.economy.consumables import held_consumables
from systems.economy.prices import anvil_price, list_price, shelf_of
from systems.engine.activation import is_heard
from systems.hands.playing import current_hands, worth
from systems.plot.sparks import SPARK, hears_sparks
from systems.progress.encounters import present_encounter
from systems.progress.scoring import push_minimum, would_flop
from systems.store.places import beside, cell_of, dice, free_cells, items, occupant_at
from systems.world.working import face_of
from systems.world.world import World

_APPEAL_OF_EFFECTS = {"points": 2, "mult": 2, "xmult": 3}
_APPEAL_OF_OTHERS = {"modifier": 4, "die": 1, "material": 1}
_EVERY_ROUND = ("pulse", "spark", "hand", "play", "throw")
_SWAPS_TRIED = 30


def _listeners_beside(world: World, at: Cell | None) -> int:
    neighbours = (occupant_at(world, cell) for cell in beside(at)) if at and is_heard(world, SPARK) else ()
    return sum(world.has(each, Item) and hears_sparks(world, each or 0) for each in neighbours)


def _low_bar(world: World) -> float:
    """After the first world it is bolder, if it has sparks for a push to run again."""
    return push_minimum(world) * (2.3 if world_number(world) > 1 and is_heard(world, SPARK) else 1.5)


class Greedy(StagedBot):
    """A hasty newcomer. It keeps what already matches, and buys the dearest thing that says it scores.

    It puts that on the free slot where the most lights up, tidies the plot by eye, and never tries
    anything out.
    """

    def travel(self) -> Commands:
        yield self.rng.choice(self.run.legal(["travel"]))

    def play_round(self) -> Commands:
        world = self.world
        if not world.one(Round).rolled:
            yield from self._tidy() if world.query(Foreign) else ()
            yield {"do": "roll"}
        yield from self._turn_wilds()
        hands, now, pool, rerolls = current_hands(world), world.one(Round), dice(world), rerolls_left(world)
        easy_to_beat = rerolls > 1 and worth(hands) < _low_bar(world)
        if not now.pushes and (easy_to_beat or would_flop(world, hands)) and self.run.allows({"do": "push"}):
            yield {"do": "push"}
            return
        matched = {die for hand in hands if len(hand.dice) > 1 for die in hand.dice}
        matched -= self._wasted(hands)
        behind = worth(hands) <= now.bar
        if rerolls and (behind or len(matched) < len(pool)):
            keep = matched if len(matched) < len(pool) else hands[0].dice[:-2]
            yield from lock_only(self.run, [position for position, die in enumerate(pool) if die in keep])
            if self.run.allows({"do": "reroll"}):
                yield {"do": "reroll"}
                return
        yield from self._forge()
        if held_consumables(world):
            yield from self._use_one()
        yield {"do": "bank"}

    def pick(self) -> Commands:
        if encounter := present_encounter(self.world):
            yield self._bargain(encounter)
            return
        options = [(position, option.kind) for position, (_, option) in enumerate(self.world.query(Option))]
        for position, kind in sorted(options, key=lambda pair: self._appeal(pair[1]), reverse=True):
            if commands := self._acquiring({"do": "pick", "option": position}, kind, "either"):
                yield from commands
                return
        yield self.run.legal(["pick"])[-1]

    def _bargain(self, encounter: EncounterDef) -> Json:
        """Take the first choice that asks only for money, if there is enough."""
        for position, choice in enumerate(encounter.choices):
            pick = {"do": "pick", "option": position}
            if choice.costs and not (choice.takes or choice.throw) and self.run.allows(pick):
                return pick
        return {"do": "pick", "option": None}

    def shop(self) -> Commands:
        if not free_cells(self.world) and (merges := self.run.legal(["merge"])):
            yield merges[0]
        yield from legal_from_mods(self.run)[:1]
        appeals = {offer.kind: self._appeal(offer.kind) for _, offer in self.world.query(Offer)}
        while commands := self._purchase(appeals):
            yield from commands
        yield from self._forge()
        while upgrade := self._upgrade():
            yield upgrade
        yield from self._tidy() if is_heard(self.world, SPARK) else ()
        yield {"do": "continue"}

    def _tidy(self) -> Commands:
        """Try a few swaps by eye, to bring dice beside what hears sparks, and beside any invader."""
        layout = Layout(self.world, {})
        if not is_heard(self.world, SPARK):
            layout.ignore_items()
        yield from filter(self.run.allows, layout.moves_to(layout.improved(self.rng, _SWAPS_TRIED)))

    def _wasted(self, hands: Sequence[Hand]) -> set[Entity]:
        """Return the dice of lesser hands that have much to spark, and so should try for the best one."""
        lesser = (die for hand in hands[1:] for die in hand.dice)
        return {die for die in lesser if _listeners_beside(self.world, cell_of(self.world, die)) > 1}

    def _turn_wilds(self) -> Commands:
        pool = dice(self.world)
        for position, die in enumerate(pool):
            if is_choosable(self.world, die):
                face = commonest_face(self.world, die)
                command = {"do": "choose", "die": position, "face": face}
                if face != face_of(self.world, die) and self.run.allows(command):
                    yield command

    def _forge(self) -> Commands:
        for position, held in reversed(list(enumerate(held_consumables(self.world)))):
            found = best_forging(self.run, position) if forges(self.world.definition(held)) else None
            if found and found[1] > 0:
                yield found[0]

    def _use_one(self) -> Commands:
        if forges(self.world.definition(held_consumables(self.world)[0])):
            yield {"do": "discard", "consumable": 0}
            return
        cells = [self.world.of(e, Placed).at for e in (*self._best_first()[:1], dice(self.world)[0])]
        uses: list[Json] = [{"do": "use", "consumable": 0, "at": at} for at in (None, *cells)]
        yield next(filter(self.run.allows, uses), {"do": "discard", "consumable": 0})

    def _appeal(self, kind: str) -> tuple[int, int]:
        definition = self.run.content[kind]
        if definition.type == "hand":
            plays = dict(self.world.one(HandPlays).counts)
            return 2 * (plays.get(kind, 0) * 5 > sum(plays.values())), definition.price
        if definition.type == "consumable":
            return int(forges(definition)), definition.price
        if not isinstance(definition, ItemDef):
            return _APPEAL_OF_OTHERS.get(definition.type, 0), definition.price
        plain = [a.body for a in definition.abilities if a.trigger in _EVERY_ROUND and not a.when]
        scores = [_APPEAL_OF_EFFECTS.get(effect.do, 0) for body in plain for effect in body]
        return max(scores, default=0), list_price(self.world, kind)

    def _best_first(self) -> list[Entity]:
        """The player's items, by what their tooltips say that they have earned."""

        def earned(item: Entity) -> tuple[bool, bool, Number]:
            so_far = self.world.of(item, Earned)
            return not self.world.has(item, Spawned), so_far.xmult > 1, so_far.points + so_far.mult * 400

        own = (item for item in items(self.world) if not self.world.has(item, Foreign))
        return sorted(own, key=earned, reverse=True)

    def _purchase(self, appeals: Mapping[str, tuple[int, int]]) -> list[Json]:
        world = self.world
        offers = [
            (appeals.get(offer.kind, (0, 0)), n, offer) for n, (_, offer) in enumerate(world.query(Offer))
        ]
        for appeal, position, offer in sorted(offers, reverse=True):
            if not appeal[0]:
                break
            if can_afford(world, offer):
                placing = shelf_of(world, offer).placing
                if commands := self._acquiring({"do": "buy", "offer": position}, offer.kind, placing):
                    return commands
        return []

    def _acquiring(self, command: Json, kind: str, placing: Placing) -> list[Json]:
        world, definition = self.world, self.run.content[kind]
        in_shop = world.one(Progress).stage == "shop"
        if isinstance(definition, ItemDef) and free_cells(world):
            at, facing = self._best_free(definition)
            if self.run.allows({**command, "at": at}):
                return [{**command, "at": at}, *turning(at, "up", facing if in_shop else "up")]
        elif isinstance(definition, ItemDef) and in_shop:
            for worst in self._best_first()[-1:]:
                sale = {"do": "sell", "at": world.of(worst, Placed).at}
                cheap = world.has(worst, Spawned) or self._appeal(world.kind(worst)) < self._appeal(kind)
                if cheap and self.run.allows(sale):
                    return [sale]
        cells: Iterable[Cell | None] = destinations(world, kind, placing)
        if definition.type == "die":
            cells = [at for at in cells if not world.has(occupant_at(world, at), Die)]
            cells.sort(key=lambda at: -_listeners_beside(world, at))
        return next(([{**command, "at": at}] for at in cells if self.run.allows({**command, "at": at})), [])

    def _best_free(self, item: ItemDef) -> tuple[Cell, Facing]:
        free = free_cells(self.world)
        has_a_choice = len(free) > 1 or item.shape.turns
        return Layout(self.world, {}).best_free(item, free) if has_a_choice else (free[0], "up")

    def _upgrade(self) -> Json | None:
        world = self.world
        for item in sorted(self._best_first()[:4], key=lambda item: world.of(item, Level).value):
            command = {"do": "upgrade", "at": world.of(item, Placed).at}
            if anvil_price(world, item) <= world.one(Wallet).money and self.run.allows(command):
                return command
        return None
