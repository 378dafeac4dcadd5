"""Written lines. Their figures are placeholders, filled from the definition, so that they cannot drift.

A placeholder is one of these:

- `{where}`, `{trigger}`, `{growth}` or `{level}`, which say how the thing stands today;
- an effect's `do` or a changed figure's name, such as `{points}` or `{rerolls}`, for its amount;
- a key, such as `{chance}` or `{at_least}`, for the first value that the definition gives it;
- a path, such as `{also.0.body.1.amount}` or `{xmult.plus}`.

`{share:%}` writes a percentage, and `{money:abs}` a figure without its sign. `{count:s}` is a noun's ending
and `{count:verb}` a verb's. `{times:often}` reads "twice".
`{kind:text}` is the written line of the definition that `kind` names.
"""

import re
from collections.abc import Iterator
from dataclasses import fields, is_dataclass, replace
from fractions import Fraction
from itertools import chain
from string import Formatter

from pydantic import BaseModel

from systems.grammar.amounts import Amount
from systems.grammar.context import Words
from systems.grammar.english import capitalised, figure_text, listed, times_text
from systems.grammar.filters import Filter
from systems.grammar.triggers import TRIGGERS
from systems.shapes import Shape
from systems.store.names import unknown
from systems.store.numbers import magnitude, short_text

_AMOUNT_KEYS = ("amount", "share", "add", "times", "set", "count", "rounds")
_PERCENTAGES = ("chance", "share")
_SPECS = ("", "%", "s", "verb", "often", "abs", "text")


def _given(model: BaseModel) -> Iterator[tuple[str, object]]:
    return ((key, getattr(model, key)) for key in type(model).model_fields if key in model.model_fields_set)


def _children(value: object) -> Iterator[tuple[str, object]]:
    if isinstance(value, BaseModel):
        yield from _given(value)
    elif isinstance(value, Filter):
        yield from ((criterion.name, entry) for criterion, entry in value.tests)
    elif isinstance(value, tuple):
        yield from ((str(position), entry) for position, entry in enumerate(value))
    elif is_dataclass(value) and not isinstance(value, Amount | Shape):
        yield from ((part.name, getattr(value, part.name)) for part in fields(value))


def _named_parts(value: object) -> Iterator[tuple[str, object]]:
    """Yield all that lies within the value, in the order of its keys, under each name that it goes by."""
    for key, child in _children(value):
        for alias in (getattr(child, "do", None), getattr(child, "figure", None)):
            if isinstance(alias, str):
                yield alias.rpartition(":")[2], child
        if not key.isdigit():
            yield key, child
        yield from _named_parts(child)


def _step(value: object, name: str) -> object:
    if isinstance(value, BaseModel) and name in type(value).model_fields and getattr(value, name) is not None:
        own = getattr(value, name)
        if name in value.model_fields_set or isinstance(own, Amount):
            return own
    # A condition's `count` is a word, and an effect's a figure. The figure is the one that is meant.
    words, names = [], []
    for key, part in chain(_children(value), _named_parts(value)):
        if key == name and not isinstance(part, str):
            return part
        words += [part] * (key == name)
        names.append(key)
    if not words:
        raise ValueError(unknown("placeholder", name, {key: None for key in names if not key.isdigit()}))
    return words[0]


def _find(definition: BaseModel, path: str) -> tuple[str, object]:
    """Return the value, and the key that holds it. An effect or a change stands for its amount."""
    value: object = definition
    for key in path.split("."):
        value = _step(value, key)
    if isinstance(value, BaseModel):
        keys = [key for key in _AMOUNT_KEYS if isinstance(getattr(value, key, None), Amount)]
        if not keys:
            raise ValueError(f'the placeholder "{path}" names something with no amount')
        key = next((key for key in keys if key in value.model_fields_set), keys[0])
        return key, getattr(value, key)
    return key, value


def _written(value: object, spec: str, words: Words) -> str:
    if isinstance(value, Amount):
        value = value.at(words.level)
    if isinstance(value, tuple):
        return listed((_written(entry, spec, words) for entry in value), "or")
    if isinstance(value, Shape):
        return value.everyday_words
    if isinstance(value, str) and spec == "text":
        return words.content.text(value)
    if isinstance(value, str) and not spec:
        return words.name(value) if value in words.content.definitions else value.replace("_", " ")
    if not isinstance(value, int | Fraction):
        raise ValueError("a placeholder must name a number, or with no ending a shape or an id")
    if spec in ("s", "verb"):
        return "s" * ((magnitude(value) == 1) == (spec == "verb"))
    if spec == "often":
        return times_text(value)
    if spec == "%":
        return figure_text(magnitude(value), "%")
    return short_text(magnitude(value) if spec == "abs" else value).replace("-", "−")


def _of_today(words: Words, trigger: str | None) -> dict[str, object]:
    today: dict[str, object] = {"where": words.shape, "growth": words.growth, "level": words.level}
    if trigger is not None:
        kind = words.content.vocabulary[TRIGGERS][trigger]
        today["trigger"] = kind.label or capitalised(re.sub(r"\{\w+\}", "it", kind.text))
    return today


def check_line(text: str, definition: BaseModel, *, has_trigger: bool) -> None:
    """Raise `ValueError` if a placeholder names nothing."""
    try:
        pieces = list(Formatter().parse(text))
    except ValueError:
        raise ValueError("its text has a brace without its partner; write {{ or }} for a brace") from None
    for _, path, spec, _ in pieces:
        if path is None:
            continue
        if spec not in _SPECS:
            raise ValueError(
                f'in its text, "{{{path}:{spec}}}" must end in :%, :s, :verb, :often, :abs or :text'
            )
        if path not in ("where", "growth", "level", *["trigger"] * has_trigger):
            try:
                _find(definition, path)
            except ValueError as error:
                raise ValueError(f'in its text, "{{{path}}}" names nothing: {error}') from None


def fill_line(text: str, definition: BaseModel, words: Words, trigger: str | None = None) -> str:
    today, filled = _of_today(words, trigger), ""
    for literal, path, spec, _ in Formatter().parse(text):
        filled += literal
        if path is not None:
            key, value = (path, today[path]) if path in today else _find(definition, path)
            level = 1 if path.startswith("debuff") or ".debuff" in path else words.level
            filled += _written(value, spec or "%" * (key in _PERCENTAGES), replace(words, level=level))
    return filled
