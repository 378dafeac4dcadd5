"""Brings a save up to date with its mods: first the names that they have changed, then their migrations."""

from collections.abc import Callable, Iterator, Mapping
from copy import deepcopy
from typing import Any, NamedTuple

from game.mods.finding import Found, Renamed
from game.mods.problems import Problem
from game.mods.versions import age_order
from game.saves.codec import TAG
from game.saves.errors import Damaged, Mismatch
from game.saves.json_file import Document
from game.saves.savable import field_types
from systems.engine.command import COMMANDS
from systems.grammar.components import COMPONENTS
from systems.grammar.triggers import TRIGGERS
from systems.store.errors import summary
from systems.store.names import from_a_mod, unknown
from systems.world.content import Content
from systems.world.figures import FIGURES
from systems.world.vocabulary import Registry

SavedEntity = dict[str, dict[str, Any]]
"""It holds the components of one entity by their names, each with its fields as JSON."""


class Migration(NamedTuple):
    mod: str
    before: str
    function: Callable[[SavedEntity], object]


MIGRATIONS: Registry[str, Migration] = Registry("migrations")


def _in_full(mod: str, name: str) -> str:
    return name if ":" in name else f"{mod}:{name}"


class _Renaming:
    def __init__(self, by_mod: Mapping[str, Renamed]) -> None:
        self._ids: dict[str, str] = {}
        self._components: dict[str, str] = {}
        self._fields: dict[str, str] = {}
        for mod, renamed in by_mod.items():
            self._ids |= {_in_full(mod, old): _in_full(mod, new) for old, new in renamed.ids.items()}
            self._components |= {
                _in_full(mod, old): _in_full(mod, new) for old, new in renamed.components.items()
            }
            self._fields |= {_in_full(mod, old): new for old, new in renamed.fields.items()}

    def entity(self, components: SavedEntity) -> SavedEntity:
        """The seed is the player's own text, whatever it looks like."""
        return {
            self._components.get(name, name): fields if name == "seed" else self._record(name, fields)
            for name, fields in components.items()
        }

    def _record(self, component: str, fields: Mapping[str, Any]) -> dict[str, Any]:
        component = self._components.get(component, component)
        return {
            self._fields.get(f"{component}.{name}", name): component if name == TAG else self.value(value)
            for name, value in fields.items()
        }

    def value(self, value: Any) -> Any:
        if isinstance(value, dict):
            return self._record(value.get(TAG, ""), value)
        if isinstance(value, list):
            return list(map(self.value, value))
        return self._ids.get(value, value) if isinstance(value, str) else value


def _migrate(entity: SavedEntity, migration: Migration) -> None:
    """A step that can be undone holds whole entities as they were, so those are migrated too."""
    for _, tagged in entity.get("undo_step", {}).get("before", ()):
        former = {fields.pop(TAG): fields for fields in tagged}
        if former:
            migration.function(former)
        tagged[:] = [{TAG: name, **fields} for name, fields in former.items()]
    migration.function(entity)


def updated(document: Document, renamed: Mapping[str, Renamed], content: Content) -> Document:
    """Return the save as today's mods would have written it. Raises `SaveError`."""
    saved = document["mods"]
    due = [
        migration
        for migration in content.vocabulary[MIGRATIONS].values()
        if migration.mod in saved and age_order(saved[migration.mod]) < age_order(migration.before)
    ]
    if not (renamed or due):
        return document
    document, renaming = deepcopy(document), _Renaming(renamed)
    try:
        entities = [[serial, renaming.entity(parts)] for serial, parts in document["snapshot"]["entities"]]
    except (AttributeError, LookupError, TypeError, ValueError):
        raise Damaged("its entities do not fit together") from None
    document["snapshot"]["entities"] = entities
    document |= {key: renaming.value(document[key]) for key in ("ids", "commands") if key in document}
    for migration in sorted(due, key=lambda migration: age_order(migration.before)):
        document.pop("ids", None)  # The migration may have dropped any of them.
        try:
            for _, entity in entities:
                _migrate(entity, migration)
        except Exception as error:
            versions = {migration.mod: (saved[migration.mod], content.mods[migration.mod])}
            raise Mismatch(versions, f"its migration failed with {summary(error)}") from error
    return document


def _renaming_faults(mod: str, renamed: Renamed, content: Content) -> Iterator[tuple[str, str, str]]:
    """Yield the table, the former name and the fault."""
    words, components = content.vocabulary, content.vocabulary[COMPONENTS]
    fields = [f"{name}.{field}" for name, kind in components.items() for field in field_types(kind.cls)]
    tables = (
        ("ids", renamed.ids, {*content.definitions, *words[TRIGGERS], *words[FIGURES], *words[COMMANDS]}),
        ("components", renamed.components, set(components)),
        ("fields", {old: f"{old.rpartition('.')[0]}.{new}" for old, new in renamed.fields.items()}, fields),
    )
    for table, names, known in tables:
        for old, new in names.items():
            if _in_full(mod, old) in known:
                yield table, old, f'"{old}" is still in use, so it cannot be a former name'
            elif _in_full(mod, new) not in known:
                yield (
                    table,
                    old,
                    unknown(table.removesuffix("s"), _in_full(mod, new), filter(from_a_mod, known)),
                )


def renaming_problems(mod: Found, content: Content) -> Iterator[Problem]:
    if mod.manifest.renamed and mod.heading and mod.id in content.mods:
        for table, old, fault in _renaming_faults(mod.id, mod.manifest.renamed, content):
            yield Problem(mod.id, mod.heading.file, mod.heading.line_of(("renamed", table, old)), fault)
