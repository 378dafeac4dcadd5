"""The `greedy` bot."""

from components.economy import Offer, Option, Wallet
from components.hands import Hand
from components.plot import Foreign, Placed, Spawned
from components.progress import Round
from game.bots.bot import Commands, StagedBot, lock_only
from game.run import Json
from systems.dice.commands import is_choosable
from systems.dice.faces import face_of
from systems.economy.acquiring import destinations
from systems.economy.consumables import held_consumables
from systems.economy.prices import offer_price, shelf_of
from systems.engine.places import dice, free_cells, items
from systems.hands.playing import current_hands, worth
from systems.progress.rounds import rerolls_left
from systems.progress.scoring import would_flop

_CONTENT_WITH_DICE_MATCHED = 5 / 6


class Greedy(StagedBot):
    """A hasty newcomer: keeps what already matches, buys the dearest item, and drops it anywhere."""

    def travel(self) -> Commands:
        yield self.whims.choice(self.run.legal(["travel"]))

    def play_round(self) -> Commands:
        if not self.world.one(Round).rolled:
            yield {"do": "roll"}
        yield from self._turn_wilds()
        hands, now, pool = current_hands(self.world), self.world.one(Round), dice(self.world)
        keep = [position for position, die in enumerate(pool) if _is_kept(die, hands)]
        content = len(keep) >= len(pool) * _CONTENT_WITH_DICE_MATCHED and worth(hands) > now.bar
        feels_lucky = not now.pushes and (rerolls_left(self.world) > 2 or would_flop(self.world, hands))
        if feels_lucky and self._allowed({"do": "push"}):
            yield {"do": "push"}
            return
        if rerolls_left(self.world) and not content:
            yield from lock_only(self.run, keep if len(keep) < len(pool) else ())
            if self._allowed({"do": "reroll"}):
                yield {"do": "reroll"}
                return
        if held_consumables(self.world):
            yield from self._any("use")
        yield {"do": "bank"}

    def pick(self) -> Commands:
        yield from self._make_room()
        options = sorted(enumerate(self.world.query(Option)), key=lambda pair: self._appeal(pair[1][1].kind))
        for position, (_, option) in reversed(options):
            for at in destinations(self.world, option.kind):
                if self._allowed(command := {"do": "pick", "option": position, "at": at}):
                    yield command
                    return
        yield {"do": "pick", "option": None}

    def shop(self) -> Commands:
        yield from self._make_room()
        if purchase := self._purchase():
            yield purchase
        elif upgrades := self.run.legal(["upgrade"]):
            owned = {self.world.of(item, Placed).at for item in items(self.world)}
            yield self.whims.choice([each for each in upgrades if tuple(each["at"]) in owned] or upgrades)
        else:
            yield {"do": "continue"}

    def _allowed(self, command: Json) -> bool:
        return self.run.why_not(command) is None

    def _any(self, verb: str) -> Commands:
        if commands := self.run.legal([verb]):
            yield self.whims.choice(commands)

    def _turn_wilds(self) -> Commands:
        pool = dice(self.world)
        for position, die in enumerate(pool):
            if is_choosable(self.world, die):
                others = [face_of(self.world, other) for other in pool if other != die]
                face = max(range(6, 0, -1), key=others.count)
                command = {"do": "choose", "die": position, "face": face}
                if face != face_of(self.world, die) and self._allowed(command):
                    yield command

    def _appeal(self, kind: str) -> tuple[bool, int]:
        definition = self.run.content[kind]
        return definition.type == "item", definition.price

    def _make_room(self) -> Commands:
        """With the plot full, merge two of a kind, or else sell something that came free."""
        if not free_cells(self.world):
            yield from self._any("merge")
        for item in items(self.world):
            if (
                not free_cells(self.world)
                and self.world.has(item, Spawned)
                and not self.world.has(item, Foreign)
            ):
                sale = {"do": "sell", "at": self.world.of(item, Placed).at}
                if self._allowed(sale):
                    yield sale
                    return

    def _purchase(self) -> Json | None:
        world, money = self.world, self.world.one(Wallet).money
        offers = [(position, offer) for position, (_, offer) in enumerate(world.query(Offer))]
        for position, offer in sorted(offers, key=lambda pair: self._appeal(pair[1].kind), reverse=True):
            if offer_price(world, offer) <= money:
                cells = list(destinations(world, offer.kind, shelf_of(world, offer).placing))
                self.whims.shuffle(cells)
                for at in cells:
                    if self._allowed(command := {"do": "buy", "offer": position, "at": at}):
                        return command
        return None


def _is_kept(die: int, hands: tuple[Hand, ...]) -> bool:
    return any(len(hand.dice) > 1 and die in hand.dice for hand in hands)
