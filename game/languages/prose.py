"""The words in definitions that players read: listing them, and putting them into another language."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, TypeVar

from game.mods.loader import ModStatus
from systems.store.language import Language, language_in_use
from systems.world.content import Content
from systems.world.model import Model

M = TypeVar("M", bound=Model)


def _entries(value: object) -> tuple[object, ...]:
    return value if isinstance(value, tuple) else (value,)


def prose_of(model: Model) -> Iterator[tuple[Model, str, str]]:
    """Yield each text, with the table that holds it and its key there."""
    for key in type(model).model_fields:
        for entry in _entries(getattr(model, key)):
            if isinstance(entry, Model):
                yield from prose_of(entry)
            elif key in model.prose and isinstance(entry, str) and entry:
                yield model, key, entry


def _translated(model: M, language: Language, context: str) -> M:
    def entry_in(entry: object, key: str) -> object:
        if isinstance(entry, Model):
            return _translated(entry, language, context)
        return language.message(entry, context) if key in model.prose and isinstance(entry, str) else entry

    changed: dict[str, Any] = {}
    for key in type(model).model_fields:
        value = getattr(model, key)
        entries = tuple(entry_in(entry, key) for entry in _entries(value))
        if any(new is not old for new, old in zip(entries, _entries(value), strict=True)):
            changed[key] = entries if isinstance(value, tuple) else entries[0]
    if not changed:
        return model
    copy = model.model_copy(update=changed)
    for cached in vars(copy).keys() - type(model).model_fields.keys():  # These may hold the English.
        del vars(copy)[cached]
    return copy


def in_language(mod: ModStatus) -> ModStatus:
    """Return it with its name and its description in the language in use."""
    message, context = language_in_use().message, f"mod {mod.id}"
    return replace(mod, name=message(mod.name, context), description=message(mod.description, context))


def translated(content: Content, language: Language) -> Content:
    """Each text's context is its definition's id. The rules are the same, so saves and replays are too."""
    if not language.messages:
        return content
    definitions = {name: _translated(each, language, name) for name, each in content.definitions.items()}
    return replace(content, definitions=definitions, derived={})
