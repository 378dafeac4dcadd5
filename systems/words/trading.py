"""Effects for bargains: giving something from a shelf, and taking something for good."""

from components.core import Entity
from components.events import Destroyed
from systems.definitions.modes import Shelf
from systems.economy.gifts import give
from systems.economy.shelves import draw_shelf
from systems.engine.activation import retire
from systems.engine.registrar import Registrar
from systems.grammar.context import Context, Words
from systems.grammar.effect import Aimed, Effect
from systems.grammar.english import a_or_an, counted, listed
from systems.store.places import cell_of, dice, occupants


class Gift(Effect):
    """Gives what a `shelf` draws. On a full plot, an item or a die brings its own slot."""

    shelf: Shelf

    def apply(self, context: Context) -> None:
        world = context.world
        drawn = draw_shelf(world, self.shelf, world.draws("effects"), self.shelf.count, ())
        for kind in () if world.outcome.previewing else drawn:
            give(world, kind)

    def describe(self, words: Words) -> str:
        shelf = self.shelf
        sort = f"random {listed(shelf.rarities, 'or')} {listed(shelf.types, 'or')}".replace("  ", " ")
        what = words.any_of(shelf.kinds) or sort
        return f"gives {a_or_an(what) if shelf.count == 1 else counted(shelf.count, what)}"


class Forfeit(Aimed):
    """Takes items or dice away, but never the last die. Nothing prevents it, and no ability hears of it."""

    def act(self, context: Context, target: Entity) -> Entity | None:
        world = context.world
        if target not in occupants(world) or dice(world) == (target,):
            return None
        retire(world, target)
        world.emit(Destroyed(target, world.kind(target), cell_of(world, target), context.source))
        return target

    def describe(self, words: Words) -> str:
        return f"takes {self.whom(words)} away"


def register(game: Registrar) -> None:
    game.effect("gift", Gift)
    game.effect("forfeit", Forfeit)
