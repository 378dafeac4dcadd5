"""How the bots choose what to forge: towards dice that match, and that suit the items beside them."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from math import log

from components.core import Entity
from components.dice import BLANK, Weights
from game.run import Json, Run
from systems.dice.faces import values_in_play
from systems.dice.forging import Cut, cuts_of, marks_of
from systems.economy.consumables import Use
from systems.grammar.behaviour import behaviour_of, effects_of
from systems.plot.sparks import items_sparked_by
from systems.store.cache import cached
from systems.store.errors import Refused
from systems.store.places import cell_of, dice
from systems.words.sides import AddSides, CopyDie, Forge, SwapSides
from systems.world.content import BaseDefinition
from systems.world.world import World

_APPEAL_OF_A_PIP = 0.1
_APPEAL_OF_AN_ITEM = 0.12
_APPEAL_OF_A_MARK = 0.5
"""A marked side is worth this much more for its own sake, and for each item that its die sparks."""


def forges(definition: BaseDefinition) -> bool:
    return any(
        isinstance(effect, Forge | SwapSides | AddSides | CopyDie) for effect in effects_of(definition)
    )


class Taste:
    """A side appeals as far as the pool's other sides match it, and the items beside its die ask for it."""

    def __init__(self, world: World) -> None:
        self.sides = {die: _live_sides(world, die) for die in dice(world)}
        self._shares: dict[int, float] = dict.fromkeys(values_in_play(world), 0)
        for sides in self.sides.values():
            for cut, chance in sides.values():
                for value in self._shares if cut.wild else [cut.value] * (cut.value != BLANK):
                    self._shares[value] += chance / len(self.sides)
        self._asked = {die: _faces_asked_of(world, die) for die in self.sides}
        self._marked = {
            (die, side): 1 + _APPEAL_OF_A_MARK * (1 + len(items_sparked_by(world, die)))
            for die in self.sides
            for side in marks_of(world, die)
        }

    def appeal(self, die: Entity, cut: Cut) -> float:
        if cut.wild:
            return self.appeal(die, Cut(self.favourite(die)))
        matching = self._shares.get(cut.value, 0) * (1 + _APPEAL_OF_A_PIP * cut.value)
        return matching + _APPEAL_OF_AN_ITEM * self._asked[die][cut.value]

    def favourite(self, die: Entity) -> int:
        return max(self._shares, key=lambda value: self.appeal(die, Cut(value)))

    def worst_side(self, die: Entity) -> int:
        return min(self.sides[die], key=lambda side: self.appeal(die, self.sides[die][side][0]))

    @property
    def worth(self) -> float:
        """This is a guess at the logarithm of the score, as far as the sides decide it."""
        each = (
            chance * self.appeal(die, cut) * self._marked.get((die, side), 1)
            for die, sides in self.sides.items()
            for side, (cut, chance) in sides.items()
        )
        return log(max(sum(each), 0.01))


def _live_sides(world: World, die: Entity) -> dict[int, tuple[Cut, float]]:
    weights = world.of(die, Weights).values
    total = sum(weights)
    chances = [float(weight / total) for weight in weights]
    return {side: (cut, chances[side - 1]) for side, cut in cuts_of(world, die).items() if chances[side - 1]}


@cached()
def _faces_asked_of(world: World, die: Entity) -> Counter[int]:
    abilities = (
        each for item in items_sparked_by(world, die) for each in behaviour_of(world, item).abilities
    )
    tests = (test for ability in abilities for test in ability.about.tests)
    return Counter(face for criterion, faces in tests if criterion.name == "faces" for face in faces)


def _likely_uses(world: World, position: int, taste: Taste) -> Iterator[Json]:
    asks = Use(consumable=position).usable(world).asks
    for die, sides in taste.sides.items():
        use: Json = {"do": "use", "consumable": position, "at": cell_of(world, die)}
        best = taste.favourite(die)
        use |= {"face": best} if "face" in asks else {}
        if "side" not in asks:
            yield use
        elif "to" in asks:
            for other, theirs in taste.sides.items():
                wanted = [side for side, (cut, _) in theirs.items() if cut.value == best and other != die]
                for side in wanted[:1]:
                    yield use | {"side": taste.worst_side(die), "to": cell_of(world, other), "to_side": side}
        else:
            yield from (
                use | {"side": side} for side in ([taste.worst_side(die)] if "face" in asks else sides)
            )


def best_forging(run: Run, position: int) -> tuple[Json, float] | None:
    """Return the use of this consumable that leaves the fittest pool, and the gain in its worth."""
    taste, gains = Taste(run.world), []
    for use in list(_likely_uses(run.world, position, taste)):
        with suppress(Refused), run.fork("forging"):
            run.apply(use)
            gains.append((use, Taste(run.world).worth - taste.worth))
    return max(gains, key=lambda pair: pair[1], default=None)
