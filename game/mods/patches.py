"""A mod's changes to another's definition, made to its table before that is checked again."""

from collections.abc import Callable, Mapping
from copy import deepcopy
from typing import Annotated, Any

from pydantic import BaseModel, Field

from game.mods.documents import KeyPath, Table
from systems.store.names import unknown
from systems.world.model import ONE_OR_MORE, Model

PATCH = "patch"


class Patch(Model):
    """`set` replaces values, `append` adds to lists and tables, and `remove` takes from them or drops keys.

    A key in quotes may be a path, with positions counted from 0: `"body.0.amount"`.
    """

    set: Table = Field(default_factory=dict)
    append: Table = Field(default_factory=dict)
    remove: Table | Annotated[tuple[str, ...], ONE_OR_MORE] = Field(default_factory=dict)
    requires: Annotated[tuple[str, ...], ONE_OR_MORE] = ()


class Misfit(Exception):
    """One step of a patch does not fit the definition."""


def _as_list(value: object) -> list[Any]:
    return list(value) if isinstance(value, list | tuple) else [value]


def _holder(table: Table, path: str) -> tuple[Any, Any]:
    """The table or list in which a path ends, and the last key or position."""
    holder: Any = table
    steps: list[Any] = path.split(".")
    for number, step in enumerate(steps, 1):
        if isinstance(holder, list) and step in map(str, range(len(holder))):
            step = int(step)
        elif not isinstance(holder, dict):
            raise Misfit(f'"{path:.60}" leads nowhere: there is no "{step:.60}" in that value')
        if number == len(steps):
            break
        holder = holder[step] if isinstance(holder, list) else holder.setdefault(step, {})
    return holder, step


def _matches(entry: object, wanted: object) -> bool:
    """An id matches with or without its prefix, and a table matches one that has all its pairs."""
    if isinstance(entry, dict) and isinstance(wanted, dict):
        return all(_matches(entry.get(key), value) for key, value in wanted.items())
    if isinstance(entry, str) and isinstance(wanted, str):
        return entry in (wanted, wanted.partition(":")[2]) or entry.partition(":")[2] == wanted
    return entry == wanted


class _Editor:
    def __init__(self, table: Table, model: type[BaseModel]) -> None:
        self.table = deepcopy(table)
        self._fields = {field.alias or name: field for name, field in model.model_fields.items()}

    def _find(self, path: str) -> tuple[Any, Any, Any]:
        """The holder, the key, and the value there, which may be the key's default."""
        first = path.partition(".")[0]
        if first not in self._fields or first == "id":
            raise Misfit(unknown("key", first, self._fields.keys() - {"id"}))
        holder, key = _holder(self.table, path)
        if isinstance(holder, list) or key in holder:
            return holder, key, holder[key]
        default = self._fields[key].default if holder is self.table else None
        return holder, key, default if isinstance(default, tuple) else None

    def set(self, path: str, value: object) -> None:
        holder, key, _ = self._find(path)
        holder[key] = deepcopy(value)

    def append(self, path: str, value: object) -> None:
        holder, key, old = self._find(path)
        field = self._fields.get(key) if holder is self.table else None
        is_list = field is not None and isinstance(field.default, tuple)
        if isinstance(value, dict) and isinstance(old or {}, dict) and not is_list:
            holder[key] = {**(old or {}), **deepcopy(value)}
        else:
            holder[key] = _as_list([] if old is None else old) + deepcopy(_as_list(value))

    def remove(self, path: str, value: object) -> None:
        """What is not there is passed over, since an earlier mod may have removed it."""
        holder, key, old = self._find(path)
        if value is None:
            holder.pop(key) if isinstance(holder, list) else holder.pop(key, None)
        elif isinstance(old, dict) and not isinstance(value, dict):
            holder[key] = {k: v for k, v in old.items() if not any(_matches(k, w) for w in _as_list(value))}
        elif old is not None:
            holder[key] = [e for e in _as_list(old) if not any(_matches(e, w) for w in _as_list(value))]


def steps_of(patch: Patch) -> dict[str, Mapping[str, Any]]:
    """Each operation's keys and values, in the order that they are made."""
    removals = patch.remove if isinstance(patch.remove, dict) else dict.fromkeys(patch.remove)
    return {"set": patch.set, "remove": removals, "append": patch.append}


def patched(
    table: Table, patch: Patch, model: type[BaseModel], complain: Callable[[KeyPath, str], None]
) -> Table:
    """A changed copy of a definition's table."""
    editor = _Editor(table, model)
    for operation, steps in steps_of(patch).items():
        for path, value in steps.items():
            try:
                getattr(editor, operation)(path, value)
            except Misfit as error:
                complain((operation, path), str(error))
    return editor.table
