"""Components to JSON and back. Reading follows the dataclasses' own annotations, and runs nothing else."""

import re
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from enum import Enum
from fractions import Fraction
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from game.saves.errors import SaveError
from systems.engine.store import RUN, Snapshot
from systems.vocabulary.registry import Vocabulary

_FRACTION = re.compile(r"-?[0-9]{1,2000}(/[1-9][0-9]{0,2000})?")
_LARGEST = 10**1100
_TAG = "@"


@cache
def _hints(kind: type) -> dict[str, Any]:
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
    return next((name for name, hint in _hints(kind).items() if not _is_savable(hint)), None)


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
        return isinstance(value, (int, kind)) and abs(value) < _LARGEST
    if not isinstance(value, kind):
        return False
    hints = _hints(kind) if hasattr(kind, "__dataclass_fields__") else {}
    return all(_fits(getattr(value, name), hint) for name, hint in hints.items())


def check_savable(component: object) -> None:
    """Raises if a field is not as annotated, since such a save could be written but never read."""
    for name, hint in _hints(type(component)).items():  # type: ignore[arg-type]
        value = getattr(component, name)
        if not _fits(value, hint):
            wanted = hint.__name__ if isinstance(hint, type) else hint
            found = value if isinstance(value, float | None) else f"this {type(value).__name__}"
            raise TypeError(f"{type(component).__name__}.{name} must be {wanted}, not {found}")


class Codec:
    """A component is known by its name in the vocabulary, never by a module or a class's name."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._by_name = vocabulary.components
        self._by_class = vocabulary.component_kinds

    def encode_snapshot(self, snapshot: Snapshot) -> dict[str, Any]:
        entities = [[entity, self._encode_components(components)] for entity, components in snapshot.entities]
        return {"next": snapshot.next_entity, "entities": entities}

    def decode_snapshot(self, document: Mapping[str, Any]) -> Snapshot:
        """Raises `ValueError`, `LookupError` or `TypeError` if it is not sound."""
        entities = tuple(
            (
                self._decode(entity, int),
                tuple(self._decode_component(*pair) for pair in dict(components).items()),
            )
            for entity, components in document["entities"]
        )
        serials, following = [entity for entity, _ in entities], self._decode(document["next"], int)
        if serials[:1] != [RUN] or serials != sorted(set(serials)) or serials[-1] >= following:
            raise ValueError("its entities are out of order")
        return Snapshot(entities, following)

    def _encode_components(self, components: tuple[object, ...]) -> dict[str, Any]:
        for kind in {type(component) for component in components} - self._by_class.keys():
            raise SaveError(
                f"Cannot save: a mod uses {kind.__name__} without mod.component({kind.__name__})."
            )
        named = {self._by_class[type(component)].name: component for component in components}
        return {name: self._encode_fields(named[name]) for name in sorted(named)}

    def _encode_fields(self, record: Any) -> dict[str, Any]:
        return {name: self._encode(getattr(record, name)) for name in _hints(type(record))}  # type: ignore[arg-type]

    def _encode(self, value: object) -> Any:
        if isinstance(value, Enum):
            return value.name
        if value is None or isinstance(value, int | str | float):
            return value
        if isinstance(value, tuple):
            entries = [self._encode(entry) for entry in value]
            tagged = entries and all(isinstance(entry, dict) and _TAG in entry for entry in entries)
            distinct = tagged and len({entry[_TAG] for entry in entries}) == len(entries)
            return sorted(entries, key=lambda entry: entry[_TAG]) if distinct else entries
        if isinstance(value, frozenset):
            return sorted((self._encode(entry) for entry in value), key=repr)
        if isinstance(value, Fraction | bytes):
            return value.hex() if isinstance(value, bytes) else str(value)
        kind = self._by_class.get(type(value))
        return {**({_TAG: kind.name} if kind else {}), **self._encode_fields(value)}

    def _decode_component(self, name: str, value: object) -> object:
        if name not in self._by_name:
            raise ValueError(f'it has an unknown component "{name:.60}"')
        return self._decode(value, self._by_name[name].cls)

    def _decode(self, value: Any, kind: Any) -> Any:
        origin, parts = get_origin(kind), get_args(kind)
        if origin is Annotated:
            return self._decode(value, parts[0])
        if origin in (Union, UnionType):
            return self._decode_either(value, parts)
        if origin is Literal and value in parts:
            return value
        if origin in (tuple, frozenset) and isinstance(value, list):
            kinds = parts if origin is tuple and parts[-1] is not ... else parts[:1] * len(value)
            return origin(self._decode(entry, part) for entry, part in zip(value, kinds, strict=True))
        if isinstance(value, dict) and kind is object:
            return self._decode_component(value[_TAG], value)
        if isinstance(value, dict) and isinstance(kind, type) and is_dataclass(kind):
            # A field that the file lacks takes its default, so a component can gain one without a migration.
            return kind(
                **{
                    name: self._decode(value[name], hint)
                    for name, hint in _hints(kind).items()
                    if name in value
                }
            )
        return _decode_plain(value, kind)

    def _decode_either(self, value: Any, kinds: tuple[Any, ...]) -> Any:
        for kind in kinds[:-1]:
            try:
                return self._decode(value, kind)
            except ValueError:
                continue
        return self._decode(value, kinds[-1])


def _decode_plain(value: Any, kind: Any) -> Any:
    if (
        kind in (int, bool, str, float, NoneType)
        and type(value) is kind
        and (kind is not int or abs(value) < _LARGEST)
    ):
        return value
    if (kind, type(value)) in ((Fraction, int), (float, int), (int, bool)):
        return kind(value)
    if kind is Fraction and isinstance(value, str) and _FRACTION.fullmatch(value):
        return Fraction(value)
    if kind is bytes and isinstance(value, str):
        return bytes.fromhex(value)
    if isinstance(kind, type) and issubclass(kind, Enum):
        return kind[value]
    if get_origin(kind) is Literal:
        raise ValueError(f"{value!r:.40} is none of {', '.join(map(str, get_args(kind)))}")
    raise ValueError(f"{value!r:.40} is not of the type {getattr(kind, '__name__', kind)}")
