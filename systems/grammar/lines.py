"""Written lines. Their figures are placeholders, filled from the definition, so that they cannot drift.

A placeholder is one of these:

- `{where}`, `{trigger}`, `{growth}`, `{called}` or `{level}`, which say how the thing stands today;
- an effect's `do` or a changed figure's name, such as `{points}` or `{rerolls}`, for its amount;
- a key, such as `{chance}` or `{at_least}`, for the first value that the definition gives it;
- a figure that its type works out, such as a hand's `{power}`;
- a path, such as `{also.0.body.1.amount}` or `{xmult.plus}`.

`{share:%}` writes a percentage, and `{money:abs}` a figure without its sign. `{count:s}` is a noun's ending
and `{count:verb}` a verb's. `{times:often}` reads "twice".
In any language `{count:slot|slots}` chooses among its plural forms.
`{kind:text}` is the written line of the definition that `kind` names.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import fields, is_dataclass, replace
from fractions import Fraction
from itertools import chain
from typing import cast

from pydantic import BaseModel

from components.core import Number
from systems.grammar.amounts import Amount
from systems.grammar.context import Words, called_text
from systems.grammar.english import figure_text
from systems.grammar.filters import Filter
from systems.grammar.triggers import TRIGGERS
from systems.shapes import Shape
from systems.store.language import language_in_use, tr, tr_context, tr_later, tr_plural
from systems.store.names import unknown
from systems.store.numbers import magnitude, short_text, whole
from systems.store.tags import fill_template, joined, parse_template, with_tag
from systems.world.model import Model

_AMOUNT_KEYS = ("amount", "share", "add", "times", "set", "count", "rounds")
_PERCENTAGES = ("chance", "share")
_TAGS = {"points": "points", "mult": "mult", "xmult": "total"}
_OFTEN: dict[Number, str] = {1: tr_later("once"), 2: tr_later("twice"), 3: tr_later("three times")}
_TODAYS = ("where", "growth", "called", "level")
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


def _is_a_drawback(definition: BaseModel, path: str) -> bool:
    """Whether the placeholder leads into a `debuff`, by name or not."""
    if "debuff" in (keys := path.split(".")):
        return True
    debuffs = (part for key, part in _named_parts(definition) if key == "debuff")
    within = {
        id(part) for debuff in debuffs for _, part in _named_parts(debuff) if isinstance(part, Model | Amount)
    }
    trail: list[object] = [definition]
    for key in keys:
        trail.append(_step(trail[-1], key))
    return not within.isdisjoint(map(id, trail))


def plain_word(word: str) -> str:
    """A line writes a word of the vocabulary, such as a trigger or a rarity, in this way."""
    return word.replace("_", " ")


def _plural_form(value: object, forms: tuple[str, ...]) -> str:
    """A fraction takes the form of two, as it does in most languages."""
    if not isinstance(value, int | Fraction):
        return forms[-1]
    return language_in_use().form(forms, int(value) if value.denominator == 1 else 2)


def _written_times(count: Number) -> str:
    return tr_plural("{times} time", "{times} times", max(2, whole(count)), times=short_text(count))


def _written(value: object, spec: str, words: Words) -> str:
    if isinstance(value, Amount):
        value = value.at(words.level)
    if isinstance(value, tuple):
        *most, last = [_written(entry, spec, words) for entry in value] or [""]
        return tr("{some} or {last}", some=joined(most, ", "), last=last) if most else last
    if "|" in spec:
        return _plural_form(value, tuple(spec.split("|")))
    if isinstance(value, Shape):
        return value.everyday_words
    if isinstance(value, str) and spec == "text":
        return words.content.text(value)
    if isinstance(value, str) and not spec:
        return words.name(value) if value in words.content.definitions else tr(plain_word(value))
    if not isinstance(value, int | Fraction):
        raise ValueError("a placeholder must name a number, or with no ending a shape or an id")
    if spec in ("s", "verb"):
        return "s" * ((magnitude(value) == 1) == (spec == "verb"))
    if spec == "often":
        return tr(_OFTEN[value]) if value in _OFTEN else _written_times(value)
    if spec == "%":
        return figure_text(magnitude(value), "%")
    return short_text(magnitude(value) if spec == "abs" else value).replace("-", "−")


def _of_today(words: Words, trigger: str | None) -> dict[str, object]:
    today: dict[str, object] = {"where": words.shape, "growth": words.growth, "level": words.level}
    today["called"] = called_text(words.content, words.called)
    if trigger is not None:
        kind = words.content.vocabulary[TRIGGERS][trigger]
        opening = tr_context("trigger", kind.opening)
        today["trigger"] = with_tag(opening, trigger) if kind.label.lower() == trigger else opening
    return today


def _can_be_written(value: object, spec: str) -> bool:
    if isinstance(value, tuple):
        return all(_can_be_written(entry, spec) for entry in value)
    if isinstance(value, str) and spec in ("", "text"):
        return not spec or ":" in value
    return "|" in spec or isinstance(value, Amount | Shape | int | Fraction)


def check_line(text: str, definition: Model, *, has_trigger: bool) -> None:
    """Raise `ValueError` if a placeholder names nothing that it can write."""
    try:
        pieces = parse_template(text)
    except ValueError:
        raise ValueError("its text has a brace without its partner; write {{ or }} for a brace") from None
    for _, _, path, spec in pieces:
        if path is None:
            continue
        if spec not in _SPECS and "|" not in spec:
            raise ValueError(
                f'in its text, "{{{path}:{spec}}}" must end in :%, :s, :verb, :often, :abs or :text'
            )
        if path not in (*_TODAYS, *["trigger"] * has_trigger, *definition.worked_out(1)):
            try:
                value = _find(definition, path)[1]
            except ValueError as error:
                raise ValueError(f'in its text, "{{{path}}}" names nothing: {error}') from None
            if not _can_be_written(value, spec):
                wanted = {"": "a number, a shape, a word or an id", "text": "an id"}.get(spec, "a number")
                raise ValueError(f'in its text, "{{{path}{f":{spec}" * bool(spec)}}}" must name {wanted}')


def fill_line(text: str, definition: Model, words: Words, trigger: str | None = None, **given: str) -> str:
    """`given` are further placeholders, already written. A score's amount gets the tag of its sort."""
    today = {**_of_today(words, trigger), **definition.worked_out(words.level)}

    def value_of(path: str, spec: str) -> str:
        if path in given or (path in ("trigger", "called") and path in today):
            return given.get(path) or cast(str, today[path])
        key, value = (path, today[path]) if path in today else _find(definition, path)
        level = words.level
        if level > 1 and path not in today and _is_a_drawback(definition, path):
            level = 1
        if key == "count" and isinstance(value, Amount):
            value = value.times(level)
        written = _written(value, spec or "%" * (key in _PERCENTAGES), replace(words, level=level))
        tag = _TAGS.get(path.rpartition(".")[2])
        return with_tag(written, tag) if tag and spec in ("", "abs") else written

    return fill_template(text, value_of)


def words_in_line(text: str, definition: Model) -> Iterator[str]:
    """Yield the words of the vocabulary that its placeholders write, for translators."""
    for piece in parse_template(text):
        if piece.name in ("trigger", "stake"):  # These are written with messages of their own.
            continue
        with suppress(ValueError):
            value = _find(definition, piece.name or "")[1]
            entries = value if isinstance(value, tuple) else (value,)
            yield from (plain_word(each) for each in entries if isinstance(each, str) and ":" not in each)
