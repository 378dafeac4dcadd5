"""The base of every content model, and the field types that need to know what else is loaded."""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from typing import Annotated, Any, ClassVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetPydanticSchema,
    ValidationInfo,
)
from pydantic_core.core_schema import with_info_plain_validator_function

from components.core import Number
from components.dice import VALUES
from components.modifiers import Facet
from systems.shapes import Shape, ShapeKind, parse_shape
from systems.store.names import unknown
from systems.store.numbers import millionths
from systems.world.figures import FIGURES
from systems.world.vocabulary import Registry, Vocabulary, derived

SHAPES: Registry[str, ShapeKind] = Registry("shapes")


@derived
def shape_named(vocabulary: Vocabulary, text: str) -> Shape:
    return parse_shape(text, vocabulary[SHAPES])


class Model(BaseModel):
    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        arbitrary_types_allowed=True,
        defer_build=True,
    )

    prose: ClassVar[tuple[str, ...]] = ()
    """These keys hold words that players read, and so are translated."""

    def worked_out(self, level: int) -> Mapping[str, Number]:
        """Return the figures that a written line may name, and that no key holds as they are."""
        return {}


@dataclass(frozen=True)
class Reading:
    """What validation knows while it reads one definition.

    A bare name is tried with each of `prefixes` in turn. `types` has the type of every id being loaded.
    `find_icon` and `find_sound` check a name, and turn a file's into its full path. `find_art` takes an id
    and the file that it names, if it names one.
    """

    vocabulary: Vocabulary
    prefixes: tuple[str, ...]
    types: Mapping[str, str]
    hand_tags: Collection[str]
    find_icon: Callable[[str], str]
    find_sound: Callable[[str], str]
    find_art: Callable[[str, str | None], str | None]

    def find(self, name: str, known: Callable[[str], bool]) -> str | None:
        spellings = (*(f"{prefix}:{name}" for prefix in self.prefixes), name, name.removeprefix("base:"))
        return next(filter(known, spellings), None)

    def word(self, what: str, name: object, known: Collection[str]) -> str:
        """The full name of a word of the vocabulary."""
        if not isinstance(name, str):
            raise ValueError(f"the name of a {what} must be text in quotes")
        found = self.find(name, known.__contains__)
        if found is None:
            raise ValueError(unknown(what, name, known))
        return found

    def ref(self, name: str, *types: str) -> str:
        """The full id of a definition of one of these types, or of any if none is given."""
        found = self.find(name, lambda full: full in self.types and (not types or self.types[full] in types))
        if found is None:
            known = (full for full, kind in self.types.items() if not types or kind in types)
            raise ValueError(unknown(" or ".join(types[:2]) or "id", name, known))
        return found


def reading(info: ValidationInfo) -> Reading:
    assert isinstance(info.context, Reading)
    return info.context


def read_by(read: Callable[[Any, ValidationInfo], object], written_as: Any) -> GetPydanticSchema:
    """For `Annotated`: `read` alone makes the value, from TOML of the type `written_as`."""
    return GetPydanticSchema(
        lambda _, handler: with_info_plain_validator_function(
            read, json_schema_input_schema=handler.generate_schema(written_as)
        )
    )


def ref_to(*types: str) -> AfterValidator:
    """For `Annotated[str, ref_to("item")]`: an id that must exist. It gets its mod's prefix."""
    return AfterValidator(lambda name, info: reading(info).ref(name, *types))


def word_of(what: str, registry: Registry[str, Any]) -> AfterValidator:
    return AfterValidator(
        lambda name, info: reading(info).word(what, name, reading(info).vocabulary[registry])
    )


def exact(value: object) -> Number:
    if isinstance(value, bool) or not isinstance(value, int | Decimal | Fraction):
        raise ValueError("must be a number, without quotes")
    if isinstance(value, Decimal) and not (value.is_finite() and -100 < value.adjusted() < 1000):
        raise ValueError("must be a number between 1e-99 and 1e999")
    return millionths(Fraction(value))


def _shape(value: object, info: ValidationInfo) -> Shape:
    pieces: list[Any] = value if isinstance(value, list) else [value]
    if not pieces or not all(isinstance(piece, str | list) for piece in pieces):
        raise ValueError('must be a shape such as "king 1", or a list of shapes and [x, y] offsets')
    text = " + ".join(piece if isinstance(piece, str) else ",".join(map(str, piece)) for piece in pieces)
    known = reading(info).vocabulary[SHAPES]
    full = re.sub(
        r"[a-z_][\w:]*", lambda name: reading(info).find(name[0], known.__contains__) or name[0], text.lower()
    )
    return shape_named(reading(info).vocabulary, full)


def _colour(value: str) -> str:
    if not re.fullmatch(r"#[0-9a-fA-F]{6}", value):
        raise ValueError('must be a colour such as "#ffc93c"')
    return value.lower()


def _hand_or_tag(name: str, info: ValidationInfo) -> str:
    known = reading(info)
    if name in known.hand_tags:
        return name
    hands = [full for full, kind in known.types.items() if kind == "hand"]
    return known.word("hand or tag", name, [*hands, *known.hand_tags])


def check_facets(facets: tuple[Facet, ...], figure: str, info: ValidationInfo) -> tuple[Facet, ...]:
    """Check what `of` names against what the figure is divided by."""
    kind = reading(info).vocabulary[FIGURES][figure].facet
    if facets and kind is None:
        raise ValueError(f'the figure "{figure}" takes no "of"')
    if kind == "face" and not all(facet in VALUES for facet in facets):
        raise ValueError("must list faces from 1 to 8")
    return tuple(_hand_or_tag(str(facet), info) for facet in facets) if kind == "hand" else facets


def _listed(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


ONE_OR_MORE = BeforeValidator(_listed)
"""Lets a list of one be written without its brackets."""

Exact = Annotated[Number, read_by(lambda value, _: exact(value), float)]
Whole = Annotated[int, Field(strict=True, ge=0, le=10**999)]
Positive = Annotated[int, Field(strict=True, ge=1, le=10**999)]
Face = Annotated[int, Field(strict=True, ge=1, le=8)]
FaceOrBlank = Annotated[int, Field(strict=True, ge=0, le=8)]
SideNumber = Annotated[int, Field(strict=True, ge=1, le=8)]
Colour = Annotated[str, AfterValidator(_colour)]
Icon = Annotated[str, AfterValidator(lambda name, info: reading(info).find_icon(name))]
Art = Annotated[
    str | None,
    AfterValidator(lambda name, info: reading(info).find_art(info.data.get("id", ""), name)),
    Field(validate_default=True),
]
ShapeField = Annotated[Shape, read_by(_shape, str | list[str | list[int]])]
HandOrTag = Annotated[str, AfterValidator(_hand_or_tag)]
FigureName = Annotated[str, word_of("figure", FIGURES)]
AnyRef = Annotated[str, ref_to()]
ItemRef = Annotated[str, ref_to("item")]
DieRef = Annotated[str, ref_to("die")]
SlotRef = Annotated[str, ref_to("slot")]
AugmentRef = Annotated[str, ref_to("augment", "material")]
ModifierRef = Annotated[str, ref_to("modifier")]
TraitRef = Annotated[str, ref_to("trait")]
