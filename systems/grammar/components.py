"""The components that saves know by name, and that content may attach."""

from collections.abc import Callable
from dataclasses import dataclass, fields
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from typing import Annotated, Any

from pydantic import TypeAdapter, ValidationInfo

from systems.grammar.context import Words
from systems.store.names import from_a_mod, unknown
from systems.store.numbers import short_text
from systems.world.model import exact, read_by, reading
from systems.world.vocabulary import Registry, Vocabulary, derived


@dataclass(frozen=True)
class ComponentKind:
    """A component that saves know by name. With a `text`, content may attach it.

    The text describes it: a sentence that may hold its fields in braces, or a function.
    """

    name: str
    cls: Any
    text: str | Callable[[Any, Words], str] | None = None

    @cached_property
    def adapter(self) -> TypeAdapter[object]:
        return TypeAdapter(self.cls)


def _written(value: object, words: Words) -> object:
    if isinstance(value, str) and value in words.content.definitions:
        return words.name(value)
    if isinstance(value, tuple):
        return ", ".join(str(_written(entry, words)) for entry in value)
    return short_text(value) if isinstance(value, Fraction) else value


COMPONENTS: Registry[str, ComponentKind] = Registry("components")


@derived
def component_kinds(vocabulary: Vocabulary) -> dict[type, ComponentKind]:
    return {kind.cls: kind for kind in vocabulary[COMPONENTS].values()}


@derived
def attachable(vocabulary: Vocabulary) -> list[str]:
    return [name for name, kind in vocabulary[COMPONENTS].items() if kind.text is not None]


def describe_component(component: Any, words: Words) -> str:
    text = component_kinds(words.content.vocabulary)[type(component)].text or ""
    if callable(text):
        return text(component, words)
    return text.format_map(
        {part.name: _written(getattr(component, part.name), words) for part in fields(component)}
    )


def _component(value: object, info: ValidationInfo) -> object:
    known = reading(info)
    table = dict(value) if isinstance(value, dict) else {"type": value}
    written, vocabulary = table.pop("type", ""), known.vocabulary
    found = known.find(written, vocabulary[COMPONENTS].__contains__) if isinstance(written, str) else None
    if found and from_a_mod(found) and found not in attachable(vocabulary):
        raise ValueError(f'content can attach "{found}" only if mod.component is given a text for it')
    kind = vocabulary[COMPONENTS][known.word("component", written, attachable(vocabulary))]
    names = [field.name for field in fields(kind.cls)]
    for key in table.keys() - set(names):
        raise ValueError(unknown("field", key, names))
    exactly = {key: exact(entry) if isinstance(entry, Decimal) else entry for key, entry in table.items()}
    return kind.adapter.validate_python(exactly, context=known)


ComponentField = Annotated[object, read_by(_component, str | dict[str, Any])]
