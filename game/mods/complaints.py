"""Turns pydantic's errors into short sentences that name the key and the fix."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from typing import Any, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from game.mods.documents import KeyPath, Table
from systems.grammar.effect import EFFECTS
from systems.store.names import unknown
from systems.world.model import Reading

_MUST_BE = {
    "string_type": "text in quotes",
    "int_type": "a whole number, without quotes",
    "int_parsing": "a whole number",
    "int_from_float": "a whole number",
    "bool_type": "true or false",
    "bool_parsing": "true or false",
    "tuple_type": "a list in [ ]",
    "dict_type": "a table in { }",
    "model_type": "a table in { }",
}


def complaints(
    error: ValidationError, model: type[BaseModel], table: Table, owner: str, known: Reading | None = None
) -> Iterator[tuple[KeyPath, str]]:
    """Each complaint with the path of its key in `table`. `owner` names the table as a whole."""
    details = error.errors(include_url=False)
    strays = [str(detail["loc"][-1]) for detail in details if detail["type"] == "extra_forbidden"]
    seen: set[KeyPath] = set()
    for detail in details:
        path = _written_path(table, detail["loc"])
        subject = next((f'"{key}"' for key in reversed(path) if isinstance(key, str)), owner)
        if detail["type"] == "extra_forbidden":
            keys = _keys_beside(model, table, path, known)
            yield path, unknown("key", str(path[-1]), keys)
        elif detail["type"] == "missing":
            key = detail["loc"][-1]
            if isinstance(key, int):
                yield from () if path in seen else [(path, f"{subject} has too few entries")]
            elif not get_close_matches(key, strays):
                yield path, f'{subject} needs "{key}"'
        elif path not in seen and not _is_echo(detail):
            yield path, _sentence(detail, subject)
        seen.add(path)


def _is_echo(detail: ErrorDetails) -> bool:
    """A list whose entries were refused is then found too short as well."""
    return detail["type"] == "too_short" and len(detail["input"]) >= detail["ctx"]["min_length"]


def _sentence(detail: ErrorDetails, subject: str) -> str:
    said = detail["msg"].removeprefix("Value error, ")
    if detail["type"] == "literal_error" and isinstance(detail["input"], str):
        return unknown(subject.strip('"'), detail["input"], re.findall(r"'(.*?)'", detail["ctx"]["expected"]))
    if detail["type"] in _MUST_BE:
        return f"{subject} must be {_MUST_BE[detail['type']]}"
    if re.match(r"(Input|String|Tuple|Dictionary) should ", said):
        said = re.sub(r"^\w+ should ", "must ", said).replace(" after validation", "")
        said = re.sub(r"10{99,}", "1e999", said)
    return f"{subject} {said}" if said.startswith(("must ", "has ", "needs ", "lists ")) else said


def _written_path(table: Table, location: KeyPath) -> KeyPath:
    """pydantic's path, without the steps that are not in the file, such as the arm of a union."""
    path: list[str | int] = []
    value: Any = table
    for step in location:
        in_list = isinstance(value, list) and isinstance(step, int) and step < len(value)
        if in_list or (isinstance(value, dict) and step in value):
            path.append(step)
            value = value[step]
    return tuple(path)


def _model_in(annotation: Any) -> type[BaseModel] | None:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(_model_in, get_args(annotation))), None)


def _keys_beside(model: type[BaseModel], table: Table, path: KeyPath, known: Reading | None) -> list[str]:
    """The keys that the table around `path` may have."""
    value: Any = table
    inner: type[BaseModel] | None = model
    for step in path[:-1]:
        value = value[step]
        if inner and step in inner.model_fields:
            inner = _model_in(inner.model_fields[step].annotation)
        if known and isinstance(value, dict) and isinstance(value.get("do"), str):
            effects = known.vocabulary[EFFECTS]
            inner = effects.get(known.find(value["do"], effects.__contains__) or "")
    if inner is None:
        return ["base", "per_level"]
    return [field.alias or name for name, field in inner.model_fields.items()]
