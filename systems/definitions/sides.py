"""The sides of a kind of die, as content writes them."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, ValidationInfo

from components.dice import BLANK, FACES, SIDE_COUNTS, VALUES, Sides
from systems.store.language import tr_context
from systems.world.model import Model, read_by, reading, ref_to

SideValue = int | Literal["blank", "wild"]


def _value(value: object, _: ValidationInfo) -> object:
    if value in ("blank", "wild") or (type(value) is int and value in VALUES):
        return value
    raise ValueError(f'a side is a value from 1 to 8, "blank" or "wild", not {value!s:.20}')


class SideDef(Model):
    """It may carry a `mark` from the start, and show the picture in the file `art` in place of pips."""

    value: Annotated[SideValue, read_by(_value, SideValue)]
    mark: Annotated[str, ref_to("mark")] | None = None
    art: Annotated[str, AfterValidator(lambda name, info: reading(info).find_art("", name))] | None = None


def _side(value: object, info: ValidationInfo) -> SideDef:
    table = value if isinstance(value, dict) else {"value": _value(value, info)}
    return SideDef.model_validate(table, context=reading(info))


def _six_or_eight(sides: tuple[SideDef, ...]) -> tuple[SideDef, ...]:
    if len(sides) not in SIDE_COUNTS:
        raise ValueError(f"a die has six or eight sides, not {len(sides)}")
    return sides


SidesField = Annotated[
    tuple[Annotated[SideDef, read_by(_side, SideValue | dict[str, Any])], ...], AfterValidator(_six_or_eight)
]


def sides_from(written: Sequence[SideValue]) -> Sides:
    """A wild side lands showing its own number."""
    values = (
        {"blank": BLANK, "wild": number}[side] if isinstance(side, str) else side
        for number, side in enumerate(written, 1)
    )
    return Sides(tuple(values) or FACES, tuple(n for n, side in enumerate(written, 1) if side == "wild"))


def side_label(value: int, is_wild: bool = False) -> str:
    return tr_context("side", "wild") if is_wild else str(value or tr_context("side", "blank"))


def side_words(sides: Sides) -> list[str]:
    return [
        "wild" if number in sides.wild else str(value or "blank")
        for number, value in enumerate(sides.values, 1)
    ]
