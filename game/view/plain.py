"""Events and components as JSON values."""

from dataclasses import fields, is_dataclass
from enum import Enum
from fractions import Fraction
from typing import Any

from components.events import Event
from systems.store.numbers import decimal_text

Json = dict[str, Any]


def plain(value: object) -> Any:
    """Tuples become lists, records objects, and fractions decimal strings."""
    if isinstance(value, Enum):
        return value.name.lower()
    if value is None or isinstance(value, int | str):
        return value
    if isinstance(value, Fraction):
        return decimal_text(value)
    if isinstance(value, dict):
        return {str(key): plain(entry) for key, entry in value.items()}
    if is_dataclass(value):
        return {field.name: plain(getattr(value, field.name)) for field in fields(value)}
    if isinstance(value, list | tuple):
        return [plain(entry) for entry in value]
    return sorted(map(plain, value)) if isinstance(value, set | frozenset) else str(value)


def event_json(event: Event) -> Json:
    return {"type": event.type, **plain(event)}
