"""Effects that add, move and strip augments, materials and marks."""

from typing import Annotated, Literal

from pydantic import Field

from components.core import Entity
from components.dice import Side
from components.plot import Doomed
from systems.definitions.pieces import MaterialDef
from systems.definitions.rules import mode_of
from systems.engine.registrar import Registrar
from systems.grammar.amounts import Steady
from systems.grammar.context import Context, Words
from systems.grammar.effect import Aimed, Choice
from systems.grammar.english import a_or_an, counted, listed
from systems.plot.augments import add_augment, material_of, remove_augment, would_take
from systems.store.places import augments_of, is_present
from systems.world.model import ONE_OR_MORE, AugmentRef, Face, ref_to
from systems.world.working import side_up, side_with


class AddAugment(Aimed):
    """Attaches `kind`, or a random one of several. `rounds` sets the count of a doom."""

    kind: Annotated[tuple[AugmentRef, ...], ONE_OR_MORE, Field(min_length=1)]
    rounds: Steady | None = None

    def _takeable(self, context: Context, target: Entity) -> list[str]:
        return [kind for kind in self.kind if would_take(context.world, target, kind)]

    def suits(self, context: Context, target: Entity) -> bool:
        return bool(self._takeable(context, target))

    def act(self, context: Context, target: Entity) -> Entity | None:
        kind = context.world.pick(self._takeable(context, target))
        doom = () if self.rounds is None else (Doomed(self.rounds.times(context.level)),)
        added = kind and add_augment(context.world, target, kind, *doom, cause=context.source)
        return target if added else None

    def describe(self, words: Words) -> str:
        text = f"makes {self.whom(words)} {words.any_of(self.kind)}"
        if self.rounds is None:
            return text
        return f"{text}, with {counted(self.rounds.times(words.level), 'round')} left"


class Strip(Aimed):
    """Removes the augments of `kind`, or all augments, materials and marks."""

    kind: Annotated[tuple[AugmentRef, ...], ONE_OR_MORE] = ()

    def found_on(self, context: Context, host: Entity) -> list[Entity]:
        world = context.world
        return [a for a in augments_of(world, host) if not self.kind or world.kind(a) in self.kind]

    def suits(self, context: Context, target: Entity) -> bool:
        return bool(self.found_on(context, target))

    def act(self, context: Context, target: Entity) -> Entity | None:
        removed = [remove_augment(context.world, a, context.source) for a in self.found_on(context, target)]
        return target if any(removed) else None

    def what(self, words: Words) -> str:
        return listed(map(words.name, self.kind)) or "the <augment>augments</augment>"

    def describe(self, words: Words) -> str:
        return f"strips {self.what(words)} from {self.whom(words)}"


class PassAugments(Strip):
    """Hands augments on: `take`s them from the targets, `give`s its own away, or `share`s copies of them."""

    way: Literal["take", "give", "share"] = "take"

    def _passable(self, context: Context, target: Entity) -> tuple[list[Entity], Entity]:
        world = context.world
        giver, taker = (target, context.holder) if self.way == "take" else (context.holder, target)
        found = self.found_on(context, giver) if is_present(world, taker) else []
        return [a for a in found if not world.has(a, Side) and would_take(world, taker, world.kind(a))], taker

    def suits(self, context: Context, target: Entity) -> bool:
        return bool(self._passable(context, target)[0])

    def act(self, context: Context, target: Entity) -> Entity | None:
        world, passed = context.world, False
        augments, taker = self._passable(context, target)
        for augment in augments:
            kind, doom = world.kind(augment), world.get(augment, Doomed)
            if self.way == "share" or remove_augment(world, augment, context.source):
                passed |= add_augment(world, taker, kind, *([doom] if doom else []), cause=context.source)
        return target if passed else None

    def describe(self, words: Words) -> str:
        if self.way == "take":
            return f"takes {self.what(words)} of {self.whom(words)} for itself"
        own = listed(map(words.name, self.kind)) or "<augment>augments</augment>"
        return f"{'passes' if self.way == 'give' else 'copies'} its {own} to {self.whom(words)}"


class RerollMaterial(Aimed):
    """Gives dice another random material. A die with none is passed over, unless `bare`."""

    acts_on = "die"
    bare: bool = False

    def suits(self, context: Context, target: Entity) -> bool:
        return self.bare or material_of(context.world, target) is not None

    def act(self, context: Context, target: Entity) -> Entity | None:
        world = context.world
        materials = world.content.all(MaterialDef, mode_of(world).pool)
        kind = world.pick([material.id for material in materials if would_take(world, target, material.id)])
        return target if kind and add_augment(world, target, kind, cause=context.source) else None

    def describe(self, words: Words) -> str:
        whom = self.whom(words)
        return (
            f"gives {whom} a random <material>material</material>"
            if self.bare
            else f"rerolls the <material>material</material> of {whom}"
        )


class Mark(Aimed):
    """Puts a mark on one side of dice: a face, the one `showing`, or the one `chosen` for a consumable."""

    acts_on = "die"
    kind: Annotated[str, ref_to("mark")]
    face: Face | Literal["showing", "chosen"] = "showing"

    @property
    def asks(self) -> tuple[Choice, ...]:
        return ("side",) if self.face == "chosen" else ()

    def act(self, context: Context, target: Entity) -> Entity | None:
        world, signal = context.world, context.signal
        if self.face == "chosen":
            side = signal.side or side_with(world, target, signal.face)
        else:
            side = side_up(world, target) if self.face == "showing" else side_with(world, target, self.face)
        added = add_augment(world, target, self.kind, cause=context.source, face=side)
        return target if added else None

    def describe(self, words: Words) -> str:
        side = {"showing": "the top side", "chosen": "one side"}.get(str(self.face), f"the {self.face}")
        return f"puts {a_or_an(words.name(self.kind))} on {side} of {self.whom(words)}"


def register(game: Registrar) -> None:
    game.effect("augment", AddAugment)
    game.effect("strip", Strip)
    game.effect("pass_augments", PassAugments)
    game.effect("reroll_material", RerollMaterial)
    game.effect("mark", Mark)
