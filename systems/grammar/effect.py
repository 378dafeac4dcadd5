"""The base classes of effects. Each effect has its fields, `apply` and `describe` together."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Annotated, Any, ClassVar, Literal, get_args

from pydantic import Field, ValidationInfo

from components.core import Entity, Number
from components.events import Targeted
from components.intents import Step
from systems.grammar.amounts import ONE, Amount, Scaling, Steady
from systems.grammar.context import Context, Words
from systems.grammar.counts import Conditions, all_hold, describe_conditions
from systems.grammar.english import figure_text, is_a_figure
from systems.grammar.filters import ANYTHING, Filter, Noun, is_a
from systems.grammar.selection import Pick, Selection, picked
from systems.store.numbers import product
from systems.store.places import cell_of, is_present, occupant_at, slot_at
from systems.world.figures import Figure
from systems.world.model import ONE_OR_MORE, Model, read_by, reading
from systems.world.vocabulary import Registry

Choice = Literal["side", "face", "to", "to_side"]
"""These are the fields of `use` that an effect may need."""
CHOICES: tuple[Choice, ...] = get_args(Choice)

LUCK = Figure(
    "luck",
    Fraction(1),
    "luck",
    per_entity=True,
    multiplied="makes the chance effects of {who} {times} as likely",
    reaches_slots=True,
)


def comes_up(chance: Amount | None, context: Context) -> bool:
    if chance is None:
        return True
    return context.world.chance(product(chance.at(context.level), context.world.figure(LUCK, context.holder)))


def describe_chance(chance: Amount | None, words: Words) -> str:
    odds: Number = 1 if chance is None else chance.at(words.level)
    return "" if odds >= 1 else f"{figure_text(odds, '%')} chance"


def _effect(value: object, info: ValidationInfo) -> "Effect":
    if not isinstance(value, dict) or "do" not in value:
        raise ValueError('must be a table with a "do", such as { do = "points", amount = 5 }')
    known = reading(info)
    name = known.word("effect", value["do"], known.vocabulary[EFFECTS])
    return known.vocabulary[EFFECTS][name].model_validate({**value, "do": name}, context=known)


Otherwise = Annotated[
    tuple[Annotated[Any, read_by(_effect, dict[str, Any])], ...], ONE_OR_MORE, Field(alias="else")
]
"""These are effects too. Naming their class here would leave it, and every subclass, unfinished."""


class Effect(Model):
    """One step of a body. Any effect may have conditions and a chance of its own.

    The effects under `else` run in its place if those fail, or if it finds nothing to act on.
    """

    do: str
    when: Conditions = ()
    chance: Scaling | None = None
    otherwise: Otherwise = ()
    needs_a_free_slot: ClassVar[bool] = False

    @abstractmethod
    def apply(self, context: Context) -> Iterable[Entity] | None:
        """Do it. Return a list of what it acted on, for a later `on = "done"`, or None to leave that be."""

    @abstractmethod
    def describe(self, words: Words) -> str:
        """A phrase such as "+7 points" or "destroys itself"."""

    def steps(self, context: Context) -> Sequence[Step]:
        """Return the moves that it would make, for an intent to show as arrows."""
        return ()

    def describe_after(self, before: "Effect", words: Words) -> str:
        """Its phrase as it follows another effect's, with the words that join them."""
        phrase = self.describe_fully(words)
        if not (is_a_figure(phrase) and is_a_figure(before.describe(words))):
            return f", then {phrase}"
        return f" and {phrase}" if self.is_bare and before.is_bare else f", and {phrase}"

    @property
    def asks(self) -> tuple[Choice, ...]:
        """What the player must choose on using the consumable or the item."""
        return ("face",) if getattr(self, "face", None) == "chosen" else ()

    @property
    def is_bare(self) -> bool:
        """Whether it has no condition, chance or count that could be misread as its neighbour's."""
        return not (self.when or self.chance or self.otherwise) and getattr(self, "each", None) is None

    def acts_on_one(self, words: Words) -> bool:
        """Whether what it leaves for `on = "done"` is one thing at most."""
        return words.done_one

    def describe_fully(self, words: Words) -> str:
        asides = [describe_conditions(self.when, words), describe_chance(self.chance, words)]
        aside = ", ".join(filter(None, asides))
        aside = aside and f" {aside if aside.startswith('if ') else f'({aside})'}"
        return self.describe(words) + aside + describe_otherwise(self.otherwise, words)


EFFECTS: Registry[str, type[Effect]] = Registry("effects")


class Aimed(Effect, Selection):
    """An effect on chosen things. `acts_on` says which sort; an effect on items never touches dice."""

    acts_on: ClassVar[Noun] = "thing"
    pick: Pick = "all"
    count: Steady = ONE

    @abstractmethod
    def act(self, context: Context, target: Entity) -> Entity | None:
        """Act on one thing. Return it, or what was made, or None if nothing happened."""

    def apply(self, context: Context) -> list[Entity] | None:
        chosen = self.chosen(context)
        if self.on == "targets":
            show_targets(context, chosen)
        return [
            result
            for target in chosen
            if self.is_within_reach(context, target) and (result := self.act(context, target)) is not None
        ]

    def filter_within(self, inherited: Filter) -> Filter:
        borrowed = self.acts_on == "free" and inherited.noun != "free"
        return super().filter_within(ANYTHING if borrowed else inherited)

    def chosen(self, context: Context) -> list[Entity]:
        world, noun = context.world, self.acts_on
        found = self.selected(context, noun)
        if noun in ("slot", "free"):
            found = [slot for e in found if (slot := slot_at(world, cell_of(world, e))) is not None]
        elif self.on == "done" and noun != "thing":
            found = [_occupant_if_slot(context, entity) for entity in found]
        fitting = found if noun == "thing" else [e for e in found if is_a(world, e, noun)]
        fitting = [e for e in fitting if self.is_within_reach(context, e) and self.suits(context, e)]
        if self.pick == "all":
            return fitting
        return picked(context, fitting, self.pick, self.count.times(context.level))

    def is_within_reach(self, context: Context, target: Entity) -> bool:
        """Most effects pass over what has been destroyed since it was named."""
        return is_present(context.world, target)

    def suits(self, context: Context, target: Entity) -> bool:
        """Whether acting on it could do anything, so that a pick is not wasted on it."""
        return True

    def acts_on_one(self, words: Words) -> bool:
        return self.is_one_thing(words) or (self.pick != "all" and self.count.times(words.level) == 1)

    def whom(self, words: Words) -> str:
        """As in "2 random items in KING 1"."""
        text = self._picked_phrase(words)
        noun = self.filter_within(words.filter).noun
        if self.acts_on == "slot" and (self.on != "targets" or noun not in (None, "slot", "free")):
            own = text in ("itself", "it")
            return ("itself" if words.type == "slot" else "its slot") if own else f"the slot of {text}"
        return text

    def _picked_phrase(self, words: Words) -> str:
        if self.pick == "all" or self.is_own_cell(words):
            return self.object_phrase(words, self.acts_on)
        count = self.count.times(words.level)
        things = self.noun_phrase(words, self.acts_on, plural=count != 1)
        if self.pick == "random":
            text = f"a random {things}" if count == 1 else f"{count} random {things}"
            return text.replace("a random other ", "another random ")
        noun = self.filter_within(words.filter).noun or self.acts_on
        rank = (
            f"{self.pick}-<rank>rank</rank>"
            if self.pick in ("highest", "lowest") and noun != "die"
            else self.pick
        )
        return f"the {rank} {things}" if count == 1 else f"the {count} {rank} {things}"


def _occupant_if_slot(context: Context, entity: Entity) -> Entity:
    world = context.world
    if not is_a(world, entity, "slot"):
        return entity
    return occupant_at(world, cell_of(world, entity)) or entity


def show_targets(context: Context, targets: Sequence[Entity]) -> None:
    """Tell the window which cells the current activation reaches."""
    world = context.world
    cells = [cell for entity in targets if (cell := cell_of(world, entity)) is not None]
    if len(cells) > 1 or (cells and cells[0] != context.at):
        world.emit(Targeted(tuple(cells)))


def run_body(body: Iterable[Effect], context: Context) -> None:
    for effect in body:
        when, chance = effect.when, effect.chance
        if (not when or all_hold(when, context)) and (chance is None or comes_up(chance, context)):
            done = effect.apply(context)
            if done is not None:
                context.done = tuple(done)
            if done is None or context.done:
                continue
        elif isinstance(effect, Aimed):
            context.done = ()
        if effect.otherwise:
            run_body(effect.otherwise, context)


def describe_otherwise(body: Sequence[Effect], words: Words) -> str:
    return f"; otherwise {describe_body(body, words)}" if body else ""


def every_effect(body: Iterable[Effect]) -> Iterator[Effect]:
    """Yield each effect, and then all that is under its `else`."""
    for effect in body:
        yield effect
        yield from every_effect(effect.otherwise)


def asked_by(body: Sequence[Effect]) -> tuple[Choice, ...]:
    """The player makes these choices after the cell, in this order."""
    asked = [choice for effect in every_effect(body) for choice in effect.asks]
    return tuple(choice for choice in CHOICES if choice in asked)


def describe_body(body: Sequence[Effect], words: Words) -> str:
    text = ""
    for before, effect in zip([None, *body], body, strict=False):
        text += effect.describe_fully(words) if before is None else effect.describe_after(before, words)
        chosen = words.type == "consumable" and words.shape.is_self and isinstance(effect, Aimed)
        words = replace(words, done_one=effect.acts_on_one(words), named=words.named or chosen)
    return text


EffectField = Annotated[Effect, read_by(_effect, dict[str, Any])]
Body = Annotated[tuple[EffectField, ...], ONE_OR_MORE]
