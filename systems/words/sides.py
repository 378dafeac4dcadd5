"""Effects that forge the sides of dice."""

from collections.abc import Mapping
from functools import partial
from typing import Annotated, Literal

from components.core import Entity
from components.dice import BLANK, SIDE_COUNTS, VALUES, Sides, Weights
from components.economy import Paid
from systems.dice.faces import commonest_face, values_of
from systems.dice.forging import Cut, cuts_of, forge, marks_of, recut, swap_sides
from systems.dice.pool import has_room_for_die, place_die
from systems.engine.registrar import Registrar
from systems.grammar.context import Context, Words
from systems.grammar.counts import Count, Counter
from systems.grammar.effect import Aimed, Choice
from systems.grammar.english import a_or_an
from systems.plot.augments import add_augment
from systems.store.places import cell_of, distance, free_cells
from systems.world.model import Face, SideNumber, ref_to
from systems.world.working import face_of, side_up
from systems.world.world import World

_SIDE_WORDS = {
    "chosen": "one side",
    "showing": "the top side",
    "under": "the bottom side",
    "lowest": "the lowest side",
    "highest": "the highest side",
    "random": "a random side",
    "blank": "a blank side",
    "all": "every side",
}
_CUT_WORDS = {
    "up": "adds a pip to {}",
    "down": "takes a pip from {}",
    "blank": "blanks {}",
    "wild": "makes {} wild",
    "chosen": "recuts {} to the value that you choose",
    "showing": "recuts {} to the value that the die shows",
    "highest": "recuts {} to the die's highest value",
    "commonest": "recuts {} to the commonest face on the table",
}


class _Cutting(Aimed):
    """Each side that it cuts gets the `mark`, unless it has one already."""

    acts_on = "die"
    mark: Annotated[str, ref_to("mark")] | None = None

    def _cut(self, context: Context, die: Entity, cuts: Mapping[int, Cut]) -> Entity | None:
        world = context.world
        if not forge(world, die, cuts, context.source):
            return None
        if self.mark is not None:
            for side in sorted(cuts.keys() - marks_of(world, die).keys()):
                add_augment(world, die, self.mark, cause=context.source, face=side)
        return die

    def _marking(self, words: Words) -> str:
        return f", with {a_or_an(words.name(self.mark))} if it has no mark" if self.mark else ""


def _live_sides(world: World, die: Entity) -> list[int]:
    """Return those that can come up, and are not wild."""
    weights = world.of(die, Weights).values
    return [side for side, cut in cuts_of(world, die).items() if weights[side - 1] and not cut.wild]


class Forge(_Cutting):
    """Recuts a `side` of dice for good, to a `face`.

    The side is a number, `chosen`, `showing`, `under`, `lowest`, `highest`, `random`, `blank` or `all`.
    The face is a value, `up` (to `most`), `down`, `blank`, `wild`, `chosen`, `showing`, `highest` or
    `commonest`. A side that it recuts gets the `mark`, unless it has one.
    """

    side: SideNumber | Literal["chosen", "showing", "under", "lowest", "highest", "random", "blank", "all"]
    face: Face | Literal["up", "down", "blank", "wild", "chosen", "showing", "highest", "commonest"]
    most: Face = VALUES[-1]

    @property
    def asks(self) -> tuple[Choice, ...]:
        return ("side", *super().asks) if self.side == "chosen" else super().asks

    def _sides(self, context: Context, die: Entity) -> list[int]:
        """Return the sides that it may mean. It wastes no pick on one that never comes up."""
        world, cuts = context.world, cuts_of(context.world, die)
        up = side_up(world, die)
        named = {"chosen": context.signal.side, "showing": up, "under": up and len(cuts) + 1 - up}
        if isinstance(self.side, int) or self.side in named:
            return [side for side in cuts if side == named.get(str(self.side), self.side)]
        live = _live_sides(world, die)
        if self.side in ("all", "random"):
            return live
        if self.side == "blank":
            return [side for side in live if cuts[side].value == BLANK][:1]
        cut = [side for side in live if cuts[side].value != BLANK]
        return sorted(cut, key=lambda side: cuts[side].value, reverse=self.side == "highest")[:1]

    def _recut(self, context: Context, die: Entity, side: int) -> Cut:
        world, cuts = context.world, cuts_of(context.world, die)
        old = cuts[side]
        match self.face:
            case "up":
                return old._replace(value=old.value + (old.value < self.most))
            case "down":
                return old._replace(value=old.value - (old.value > 1))
            case "blank":
                return Cut(BLANK)
            case "wild":
                return Cut(old.value or side, wild=True)
            case "chosen":
                value = context.signal.face
            case "showing":
                value = face_of(world, die)
            case "highest":
                value = max((cuts[each].value for each in _live_sides(world, die)), default=None)
            case "commonest":
                value = None if face_of(world, die) is None else commonest_face(world, die)
            case _:
                value = self.face
        return Cut(value) if value else old

    def _changes(self, context: Context, die: Entity) -> dict[int, Cut]:
        old = cuts_of(context.world, die)
        new = {side: self._recut(context, die, side) for side in self._sides(context, die)}
        return {side: cut for side, cut in new.items() if cut != old[side]}

    def suits(self, context: Context, target: Entity) -> bool:
        return bool(self._changes(context, target))

    def act(self, context: Context, target: Entity) -> Entity | None:
        changes = self._changes(context, target)
        if self.side == "random":
            changes = {side: changes[side] for side in context.world.sample(list(changes), 1)}
        return self._cut(context, target, changes)

    def describe(self, words: Words) -> str:
        whom = self.whom(words)
        die = "the die" if whom in ("it", "itself") else whom
        side = f"{_SIDE_WORDS.get(str(self.side), f'side {self.side}')} of {die}"
        text = _CUT_WORDS.get(str(self.face), f"recuts {{}} to {self.face}").format(side)
        return f"{text} for good{f', up to {self.most}' * (self.face == 'up')}{self._marking(words)}"


class SwapSides(Aimed):
    """For a consumable: trades the chosen side of a die for the chosen side of another, marks and all."""

    acts_on = "die"
    side: Literal["chosen"] = "chosen"

    @property
    def asks(self) -> tuple[Choice, ...]:
        return "side", "to", "to_side"

    def act(self, context: Context, target: Entity) -> Entity | None:
        side, other = context.signal.side, context.signal.other
        if side not in cuts_of(context.world, target) or side is None or other is None or other[0] == target:
            return None
        return target if swap_sides(context.world, (target, side), other, context.source) else None

    def describe(self, words: Words) -> str:
        return f"swaps one side of {self.whom(words)} with one of another die, for good"


class AddSides(_Cutting):
    """Gives six-sided dice two more sides, of a `face` or of the `chosen` one, each with any `mark`."""

    face: Face | Literal["chosen"]

    def suits(self, context: Context, target: Entity) -> bool:
        return len(values_of(context.world, target)) < max(SIDE_COUNTS)

    def act(self, context: Context, target: Entity) -> Entity | None:
        face = context.signal.face if self.face == "chosen" else self.face
        cuts = dict.fromkeys((7, 8), Cut(face)) if face else {}
        return self._cut(context, target, cuts)

    def describe(self, words: Words) -> str:
        value = "the value that you choose" if self.face == "chosen" else self.face
        return f"gives {self.whom(words)} a seventh and an eighth side, of {value}{self._marking(words)}"


class CopyDie(Aimed):
    """Copies dice, with their sides, onto the nearest free slot. Upgrades and augments are not copied."""

    acts_on = "die"
    needs_a_free_slot = True

    def act(self, context: Context, target: Entity) -> Entity | None:
        world, here = context.world, cell_of(context.world, target) or (0, 0)
        if not (free_cells(world) and has_room_for_die(world)):
            return None
        copy = place_die(world, world.kind(target), min(free_cells(world), key=partial(distance, here)))
        recut(world, copy, world.of(target, Sides))
        world.add(copy, world.of(target, Weights))
        world.add(copy, Paid(0))
        return copy

    def describe(self, words: Words) -> str:
        return f"copies {self.whom(words)}, with its sides, onto a free slot nearby"


def _blanks(context: Context, count: Count) -> int:
    return sum(values_of(context.world, die).count(BLANK) for die in count.selected(context, "die"))


def _like_sides(context: Context, count: Count) -> int:
    world = context.world
    return sum(
        values_of(world, die).count(face_of(world, die) or -1) for die in count.selected(context, "die")
    )


def register(game: Registrar) -> None:
    game.effect("forge", Forge)
    game.effect("swap_sides", SwapSides)
    game.effect("add_sides", AddSides)
    game.effect("copy_die", CopyDie)
    game.counter(
        Counter(
            "blanks",
            _blanks,
            "blank side on {it}",
            "blank sides on {it}",
            "The blank sides of the selected dice.",
            "die",
        ),
        Counter(
            "like_sides",
            _like_sides,
            "side of {it} with the value that it shows",
            "sides of {it} with the value that it shows",
            "The sides of the selected dice that have the value that they show.",
            "die",
        ),
    )
