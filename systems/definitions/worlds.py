"""The worlds on the map, with their sorts and their climates."""

from typing import Annotated, Literal

from systems.definitions.pieces import Rulebook
from systems.engine.registrar import Registrar
from systems.grammar.behaviour import Definition, rule_of
from systems.grammar.context import Words
from systems.store.language import tr
from systems.world.content import Content
from systems.world.model import (
    Colour,
    Model,
    ModifierRef,
    ref_to,
)


class CategoryDef(Definition):
    """A sort of world. Its colour and icon mark the world's dot on the map."""

    type = "category"


SoilName = Literal[
    "turf",
    "straw",
    "sand",
    "clay",
    "rooftops",
    "moon",
    "snow",
    "ash",
    "plates",
    "cloud",
    "rock",
    "peat",
    "boards",
    "seabed",
]


class Palette(Model):
    sky_top: Colour
    sky_bottom: Colour
    land: Colour
    accent: Colour


class ClimateDef(Rulebook):
    """Its rules hold throughout a world, where items of the trait that it `favours` are offered more.

    The map shows that trait, and the one that its rules are said to harm, which it `stunts`.
    """

    type = "climate"
    favours: Annotated[str, ref_to("trait")] | None = None
    stunts: Annotated[str, ref_to("trait")] | None = None


class WorldDef(Definition):
    """`scenery` lists the motifs that its backdrop is painted from. `soil` is what the plot is made of."""

    type = "world"
    category: Annotated[str, ref_to("category")]
    boon: ModifierRef
    burden: ModifierRef
    climate: Annotated[str, ref_to("climate")] | None = None
    palette: Palette
    scenery: tuple[str, ...] = ()
    soil: SoilName | None = None

    @property
    def has_line(self) -> bool:
        return True

    def line(self, content: Content, level: int) -> str:
        return tr(
            "Boon: {boon} Burden: {burden}", boon=content.text(self.boon), burden=content.text(self.burden)
        )

    def describe(self, words: Words) -> str:
        return f"Boon: {rule_of(words.content, self.boon)} Burden: {rule_of(words.content, self.burden)}"


def register(game: Registrar) -> None:
    game.definition(CategoryDef, ClimateDef, WorldDef)
