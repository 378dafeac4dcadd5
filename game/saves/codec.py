"""Components to JSON and back. pydantic reads them by their annotations, and runs nothing that a save names.

Format 1 spells an enum by its member's name, a fraction as "3/2", and bytes in hexadecimal. A component
inside another carries its name under "@".
"""

from collections.abc import Mapping
from dataclasses import is_dataclass
from enum import Enum
from fractions import Fraction
from functools import cache, partial
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import (
    AfterValidator,
    Field,
    PlainValidator,
    StrictBool,
    StrictFloat,
    StrictInt,
    StrictStr,
    TypeAdapter,
    ValidationError,
    ValidationInfo,
)

from game.saves.errors import SaveError, UnfitPart
from game.saves.savable import LARGEST, field_types
from systems.grammar.components import COMPONENTS, component_kinds
from systems.store.language import tr
from systems.store.store import RUN, Snapshot
from systems.world.vocabulary import Vocabulary

TAG = "@"
_PLAIN = frozenset({int, str, bool, NoneType})
_FRACTION = r"^-?[0-9]{1,2000}(/[1-9][0-9]{0,2000})?$"


def _either(*kinds: Any) -> Any:
    return Annotated[Union[kinds], Field(union_mode="left_to_right")]  # noqa: UP007


def _read_tagged(value: Any, info: ValidationInfo) -> object:
    if not isinstance(value, dict) or not isinstance(value.get(TAG), str):
        raise ValueError("it is not a component")
    assert isinstance(info.context, Codec)
    return info.context.decode_component(value[TAG], value)


_Whole = Annotated[StrictInt, Field(gt=-LARGEST, lt=LARGEST)]
_SAVED_AS: dict[Any, Any] = {
    NoneType: None,
    bool: StrictBool,
    str: StrictStr,
    float: StrictFloat,
    int: _either(_Whole, Annotated[StrictBool, AfterValidator(int)]),
    Fraction: Annotated[
        _either(_Whole, Annotated[StrictStr, Field(pattern=_FRACTION)]),
        AfterValidator(lambda number: Fraction(number)),
    ],
    bytes: Annotated[StrictStr, AfterValidator(bytes.fromhex)],
    object: Annotated[Any, PlainValidator(_read_tagged)],
}


def _saved_as(kind: Any) -> Any:
    """The annotation by which pydantic reads a value of this type as format 1 spells it."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated:  # Its notes are for reading content files.
        return _saved_as(parts[0])
    if origin is Literal:
        return kind
    if origin in (Union, UnionType):
        choices = [_saved_as(part) for part in parts if part is not NoneType]
        chosen = _either(*choices) if len(choices) > 1 else choices[0]
        return chosen | None if NoneType in parts else chosen
    if origin in (tuple, frozenset):
        return origin[tuple(part if part is ... else _saved_as(part) for part in parts)]
    if is_dataclass(kind):
        return Annotated[Any, PlainValidator(partial(_read_nested, kind))]
    if issubclass(kind, Enum):
        return Annotated[Literal[tuple(kind.__members__)], AfterValidator(lambda name: kind[name])]
    return _SAVED_AS[kind]


@cache
def _adapter(kind: Any, spelling: str) -> TypeAdapter[Any]:
    """Fields of one type share an adapter. Only `spelling` tells `A | B` from `B | A`."""
    return TypeAdapter(_saved_as(kind))


@cache
def _adapters(kind: type) -> dict[str, TypeAdapter[Any]]:
    return {name: _adapter(hint, repr(hint)) for name, hint in field_types(kind).items()}


def _read_nested(kind: Any, value: Any, info: ValidationInfo) -> object:
    return _read_record(kind, value, info.context)


def _read_record(kind: type, value: Any, codec: Any) -> object:
    """A field that the save lacks takes its default, so a component can gain one. None may be dropped."""
    if not isinstance(value, dict):
        raise ValueError(f"{value!r:.40} is not a record")
    adapters, given = _adapters(kind), {}
    for name in (name for name in value if name != TAG):
        if name not in adapters:
            raise ValueError(f'the field "{name:.60}" is unknown')
        try:
            given[name] = adapters[name].validate_python(value[name], context=codec)
        except ValidationError as error:
            raise ValueError(f'in "{name}", {_first_cause(error)}') from None
    try:
        return kind(**given)
    except Exception as error:  # A field is missing, or the mod's `__post_init__` objects.
        raise ValueError(str(error)) from error


def _first_cause(error: ValidationError) -> str:
    first = error.errors()[0]
    if first["type"] == "value_error":
        return str(first["ctx"]["error"])
    return f"{first['input']!r:.40} {first['msg'].removeprefix('Input '):.80}"


class Codec:
    """A component is known by its name in the vocabulary, never by a module or a class's name."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._by_name = vocabulary[COMPONENTS]
        self._by_class = component_kinds(vocabulary)

    def decode_snapshot(self, document: Mapping[str, Any]) -> Snapshot:
        """Raises `UnfitPart`, `ValueError`, `LookupError` or `TypeError` if the document is not sound."""
        entities = tuple(
            (entity, tuple(self.decode_component(*pair) for pair in dict(components).items()))
            for entity, components in document["entities"]
        )
        serials = [*(entity for entity, _ in entities), document["next"]]
        whole = all(type(serial) is int and serial < LARGEST for serial in serials)
        if not (entities and whole and serials[0] == RUN and serials == sorted(set(serials))):
            raise ValueError("its entities are out of order")
        return Snapshot(entities, document["next"])

    def decode_component(self, name: str, value: object) -> object:
        if name not in self._by_name:
            raise UnfitPart(name, f'it has an unknown component "{name:.60}"')
        try:
            return _read_record(self._by_name[name].cls, value, self)
        except ValueError as error:
            raise UnfitPart(name, f'its component "{name}" does not fit: {error}') from error

    def encode_snapshot(self, snapshot: Snapshot) -> dict[str, Any]:
        entities = [[entity, self._encode_components(components)] for entity, components in snapshot.entities]
        return {"next": snapshot.next_entity, "entities": entities}

    def _encode_components(self, components: tuple[object, ...]) -> dict[str, Any]:
        try:
            named = {self._by_class[type(component)].name: component for component in components}
        except KeyError as error:
            unknown = error.args[0].__name__
            raise SaveError(
                tr("Cannot save: a mod uses {kind} without mod.component({kind}).", kind=unknown)
            ) from None
        return {name: self._encode_fields(named[name]) for name in sorted(named)}

    def _encode_fields(self, record: Any) -> dict[str, Any]:
        kind: type = type(record)
        return {name: self._encode(getattr(record, name)) for name in field_types(kind)}

    def _encode(self, value: object) -> Any:
        """The spelling goes by the value, not by its annotation: a `Number` may be 3 or "3"."""
        if type(value) in _PLAIN:
            return value
        if isinstance(value, Enum):
            return value.name
        if isinstance(value, int | str | float):
            return value
        if isinstance(value, tuple):
            entries = [self._encode(entry) for entry in value]
            tagged = entries and all(isinstance(entry, dict) and TAG in entry for entry in entries)
            distinct = tagged and len({entry[TAG] for entry in entries}) == len(entries)
            return sorted(entries, key=lambda entry: entry[TAG]) if distinct else entries
        if isinstance(value, frozenset):
            return sorted((self._encode(entry) for entry in value), key=repr)
        if isinstance(value, Fraction | bytes):
            return value.hex() if isinstance(value, bytes) else str(value)
        kind = self._by_class.get(type(value))
        return {**({TAG: kind.name} if kind else {}), **self._encode_fields(value)}
