"""Which fields a component may have, so that whatever is saved can be read back."""

from dataclasses import fields, is_dataclass
from enum import Enum
from fractions import Fraction
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

LARGEST = 10**1100


@cache
def field_types(kind: type) -> dict[str, Any]:
    hints = get_type_hints(kind)
    return {field.name: hints[field.name] for field in fields(kind)}


def _is_savable(kind: Any) -> bool:
    origin, parts = get_origin(kind), get_args(kind)
    if origin in (Annotated, Union, UnionType, tuple, frozenset):
        return all(map(_is_savable, parts[:1] if origin is Annotated else set(parts) - {...}))
    plain = kind in (int, bool, str, float, NoneType, Fraction, bytes) or origin is Literal
    return plain or is_dataclass(kind) or (isinstance(kind, type) and issubclass(kind, Enum))


def unsavable_field(kind: type) -> str | None:
    """The first field of a dataclass whose type could not be read back from a save."""
    return next((name for name, hint in field_types(kind).items() if not _is_savable(hint)), None)


def _fits(value: Any, kind: Any) -> bool:
    if type(value) is kind and kind in (bool, str, NoneType):
        return True
    origin, parts = get_origin(kind), get_args(kind)
    if origin in (Annotated, Union, UnionType):
        return any(_fits(value, part) for part in (parts[:1] if origin is Annotated else parts))
    if origin is Literal:
        return value in parts
    if origin in (tuple, frozenset):
        if not isinstance(value, origin):
            return False
        kinds = parts if origin is tuple and parts[-1] is not ... else parts[:1] * len(value)
        return len(kinds) == len(value) and all(map(_fits, value, kinds))
    if kind in (int, float, Fraction):
        return isinstance(value, (int, kind)) and abs(value) < LARGEST
    if not isinstance(value, kind):
        return False
    hints = field_types(kind) if hasattr(kind, "__dataclass_fields__") else {}
    return all(_fits(getattr(value, name), hint) for name, hint in hints.items())


def check_savable(component: object) -> None:
    """Raise `TypeError` if a field is not as annotated, since its save could be written but never read."""
    for name, hint in field_types(type(component)).items():  # type: ignore[arg-type]
        value = getattr(component, name)
        if not _fits(value, hint):
            wanted = hint.__name__ if isinstance(hint, type) else hint
            found = value if isinstance(value, float | None) else f"this {type(value).__name__}"
            raise TypeError(f"{type(component).__name__}.{name} must be {wanted}, not {found}")
