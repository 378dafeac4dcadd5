"""What can stand on the plot, ride on something there, or be used on it."""

from collections.abc import Iterable
from functools import cached_property
from itertools import compress
from typing import Annotated, ClassVar, Literal, get_args

from pydantic import Field, ValidationInfo, field_validator

from components.core import Number
from components.dice import FACES, Sides
from systems.definitions.sides import SidesField, side_label, side_words, sides_from
from systems.engine.registrar import Registrar
from systems.grammar.behaviour import Behaviour, Definition
from systems.grammar.context import Words
from systems.grammar.effect import describe_body
from systems.grammar.english import a_or_an, counted, listed, sentence
from systems.grammar.selection import Selection
from systems.shapes import ALL, Shape
from systems.store.language import tr
from systems.store.numbers import short_text
from systems.store.tags import joined
from systems.world.content import BaseDefinition, Rarity
from systems.world.figures import REACH
from systems.world.model import (
    ONE_OR_MORE,
    AugmentRef,
    Colour,
    Exact,
    Model,
    Positive,
    Reading,
    ShapeField,
    TraitRef,
)

Finish = Literal[
    "plain", "glass", "metal", "marble", "wood", "stone", "glow", "rainbow", "stripes", "speckle"
]
RARITIES: tuple[Rarity, ...] = get_args(Rarity)
MIMICS = "mimics"
"""This is the index key of every item that mimics."""
Tier = Literal["mini", "boss"]
Host = Literal["item", "die", "slot"]
Remarks = Annotated[tuple[Annotated[str, Field(min_length=1, max_length=60)], ...], ONE_OR_MORE]


class TraitDef(Definition):
    """A family of items. Each of them starts with the trait's `augments`."""

    type = "trait"
    augments: tuple[AugmentRef, ...] = ()


class ItemDef(Behaviour):
    """A `unique` item is never offered to its owner, and nothing copies it.

    One that `mimics` acts as the first item in its shape that passes its filter, from its own cell: with all
    that one's abilities, changes and growth, and at its rank plus the mimic's own upgrades.
    """

    type = "item"
    traits: Annotated[tuple[TraitRef, ...], ONE_OR_MORE] = ()
    unique: bool = False
    augments: tuple[AugmentRef, ...] = ()
    mimics: bool = False

    def _find_hooks(self, known: Reading) -> Iterable[str]:
        return [*super()._find_hooks(known), *[MIMICS] * self.mimics]

    def describe(self, words: Words, trigger: str | None = None) -> str:
        if not self.mimics:
            return super().describe(words, trigger)
        whom = f"{'first ' * (not words.shape.is_one_cell)}{Selection().noun_phrase(words, 'item')}"
        rank = f", and {counted(words.level - 1, 'rank')} higher" * (words.level > 1)
        own = super().describe(words, trigger)
        return f"Acts in every way as the {whom} does, from here{rank}. {own}".strip()


def traits_of(definition: BaseDefinition) -> tuple[str, ...]:
    return getattr(definition, "traits", ())


class DieDef(Behaviour):
    """It has six or eight `sides`, 1 to 6 unless given. `weights` are their odds, and `pips` their ink.

    A side is a value from 1 to 8, "blank", "wild", or a table of its `value` with a `mark` or `art`.
    `sides_text` opens its written line, until forging makes it untrue.
    """

    type = "die"
    prose = (*Behaviour.prose, "sides_text")
    sides_text: Annotated[str, Field(max_length=400)] = ""
    sides: SidesField = ()
    weights: Annotated[tuple[Exact, ...], Field(validate_default=True)] = ()
    pips: Colour = "#221a38"
    finish: Finish = "plain"

    @field_validator("weights", mode="before")
    @classmethod
    def _even_unless_given(cls, weights: object, info: ValidationInfo) -> object:
        return (1,) * len(info.data.get("sides") or FACES) if weights == () else weights

    @field_validator("weights")
    @classmethod
    def _check_weights(cls, weights: tuple[Number, ...], info: ValidationInfo) -> tuple[Number, ...]:
        if "sides" in info.data and len(weights) != (count := len(info.data["sides"] or FACES)):
            raise ValueError(f"needs one weight for each of the {count} sides, not {len(weights)}")
        if not any(weights) or min(weights) < 0:
            raise ValueError("weights must be 0 or more, and not all 0")
        return weights

    @cached_property
    def opening_sides(self) -> Sides:
        return sides_from([side.value for side in self.sides])

    def _todays_sides(self, words: Words) -> tuple[Sides, tuple[Number, ...]]:
        return words.sides or (self.opening_sides, self.weights)

    @property
    def has_line(self) -> bool:
        return bool(self.text or self.sides_text)

    def write_line(self, words: Words, trigger: str | None = None) -> str:
        (sides, weights), opening = self._todays_sides(words), self.sides_text
        if self.has_line and (sides, weights) != (self.opening_sides, self.weights):
            labels = (side_label(value, side in sides.wild) for side, value in enumerate(sides.values, 1))
            opening = tr("Forged to land on {sides}.", sides=", ".join(compress(labels, weights)))
        return joined([opening, super().write_line(words, trigger)])

    def describe(self, words: Words, trigger: str | None = None) -> str:
        marks = [
            f"Side {number} has {a_or_an(words.name(side.mark))}."
            for number, side in enumerate(self.sides, 1)
            if side.mark
        ]
        rolls = self._describe_rolls(*self._todays_sides(words))
        return " ".join(filter(None, [rolls, *marks, super().describe(words, trigger)]))

    def _describe_rolls(self, sides: Sides, weights: tuple[Number, ...]) -> str:
        shown, odds = side_words(sides), " ".join(map(short_text, weights))
        if sides != Sides():
            uneven = f", with weights {odds}" if len(set(weights)) > 1 else ""
            return f"Its sides are {listed(shown)}{uneven}."
        if len(set(weights) - {0}) > 1:
            return f"Rolls with weights {odds}."
        if not all(weights):
            return f"Rolls only {listed(compress(shown, weights), 'or')}."
        return "" if self.components else "Rolls 1 to 6."


class SlotDef(Behaviour):
    type = "slot"

    def describe(self, words: Words, trigger: str | None = None) -> str:
        return super().describe(words, trigger) or "Holds one item or die."


class AugmentDef(Behaviour):
    """Rides on one of the sorts in `on`. With `reshape`, it replaces its item's shape."""

    type = "augment"
    on: Annotated[tuple[Host, ...], ONE_OR_MORE] = ("item", "die", "slot")
    reshape: ShapeField | None = None

    @property
    def host_shape(self) -> Shape | None:
        return self.reshape

    @property
    def only_alters_shape(self) -> bool:
        """Then it is no use to a host with no shape."""
        figures = {change.figure for change in self.changes}
        does_more = self.abilities or self.prevents or self.components or figures - {REACH.name}
        return bool(figures or self.reshape) and not does_more

    def describe(self, words: Words, trigger: str | None = None) -> str:
        reshaped = f"Its item's shape becomes {self.reshape.label}. " if self.reshape else ""
        return f"{reshaped}{super().describe(words, trigger)}".strip()


class MaterialDef(AugmentDef):
    """An augment of which a die has one at most."""

    type = "material"
    on: Annotated[tuple[Host, ...], ONE_OR_MORE] = ("die",)
    finish: Finish = "plain"


class MarkDef(AugmentDef):
    """An augment on one side of a die. It works only while that side shows."""

    type = "mark"
    on: Annotated[tuple[Host, ...], ONE_OR_MORE] = ("die",)

    def describe(self, words: Words, trigger: str | None = None) -> str:
        text = super().describe(words, trigger)
        return f"{text} Only while this side shows." if self.changes or self.prevents else text


class ConsumableDef(Behaviour):
    """Its body runs once, from the cell chosen if it has a `target`. An `instant` one runs when acquired.

    It may be used whenever `when` holds and its body would do something.
    """

    type = "consumable"
    instant: bool = False

    def check_parts(self) -> None:
        if self.trigger is not None or not self.body:
            raise ValueError("a consumable needs a body, and takes no trigger")
        if self.instant and self.target is not None:
            raise ValueError("an instant consumable takes no target")

    def describe(self, words: Words, trigger: str | None = None) -> str:
        return words.as_released(self._describe_use(words))

    def _describe_use(self, words: Words) -> str:
        if self.target is None:
            return sentence(describe_body(self.body, words.aimed(ALL, self.filter)))
        if self.shape.is_self:
            return sentence(describe_body(self.body, words.aimed(None, self.target)))
        text = describe_body(self.body, words).replace(" here and ", " there and ")
        return sentence(f"choose {a_or_an(self.target.describe(words))}: {text}")


class Rulebook(Behaviour):
    """A behaviour with no place on the plot. It reaches everything."""

    shape: ShapeField = ALL


class Sayings(Model):
    """A guard's lines: one or a list for each moment. Those for `hurt` come in order as its health falls."""

    prose = ("arriving", "hurt", "flop", "winning", "losing")

    arriving: Remarks = ()
    hurt: Remarks = ()
    flop: Remarks = ()
    winning: Remarks = ()
    losing: Remarks = ()


class ModifierDef(Rulebook):
    """With a `tier` it may guard a level, from world `from_world` on, and scales its target by `toll`.

    A guard wears its `mark` as a badge. It `says` lines on `arriving`, when `hurt`, at your `flop`, and on
    `winning` and `losing`. One for the `last_world` guards no other. `stages` names the equal parts of its
    health.
    """

    type: ClassVar[str] = "modifier"
    prose = (*Rulebook.prose, "stages")
    tier: Tier | None = None
    toll: Exact = 1
    from_world: Positive = 1
    last_world: bool = False
    stages: tuple[str, ...] = ()
    family: str = ""
    mark: str = ""
    says: Sayings = Field(default_factory=Sayings)


def register(game: Registrar) -> None:
    game.definition(
        TraitDef, ItemDef, DieDef, SlotDef, AugmentDef, MaterialDef, MarkDef, ConsumableDef, ModifierDef
    )
