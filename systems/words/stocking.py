"""Effects on what the shop offers. They do nothing outside a shop."""

from dataclasses import replace
from typing import Literal

from components.economy import Offer
from components.progress import Progress
from systems.definitions.pieces import RARITIES
from systems.economy.prices import shelf_of
from systems.economy.shelves import draw_shelf
from systems.economy.shop import fill_shelves
from systems.engine.registrar import Registrar
from systems.grammar.context import Context, Words
from systems.grammar.effect import Effect
from systems.world.world import World


def _in_shop(world: World) -> bool:
    return world.one(Progress).stage == "shop"


class Restock(Effect):
    """Fills the gaps on the shop's shelves. With `afresh`, it first clears all that is not reserved."""

    afresh: bool = False

    def apply(self, context: Context) -> None:
        if _in_shop(world := context.world):
            fill_shelves(
                world, [offer for _, offer in world.query(Offer) if offer.reserved or not self.afresh]
            )

    def describe(self, words: Words) -> str:
        return "restocks the whole shop" if self.afresh else "fills the gaps on the shop's shelves"


class RerollOffer(Effect):
    """Swaps a random unreserved offer for another of its shelf, of the `same` rarity or `higher`."""

    rarity: Literal["same", "higher"] = "same"

    def apply(self, context: Context) -> None:
        world = context.world
        if not _in_shop(world):
            return
        draws, offers = world.draws("shop"), world.query(Offer)
        shown = [offer.kind for _, offer in offers]
        for entity, offer in draws.sample(list(offers), len(offers)):
            step = RARITIES.index(world.content[offer.kind].rarity) + (self.rarity == "higher")
            if offer.reserved or step == len(RARITIES):
                continue
            shelf = shelf_of(world, offer).model_copy(update={"rarities": {RARITIES[step]: 1}})
            if drawn := draw_shelf(world, shelf, draws, 1, shown):
                world.add(entity, replace(offer, kind=drawn[0]))
                return

    def describe(self, words: Words) -> str:
        other = "a rarer one" if self.rarity == "higher" else "another of its rarity"
        return f"swaps a random offer in the shop for {other}"


def register(game: Registrar) -> None:
    game.effect("restock", Restock)
    game.effect("reroll_offer", RerollOffer)
