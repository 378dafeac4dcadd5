"""Definitions in general, and those that become entities and so can act."""

from collections.abc import Iterable
from dataclasses import fields
from decimal import Decimal
from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import Field, PrivateAttr, ValidationInfo, model_validator

from systems.engine.names import from_a_mod, unknown
from systems.engine.numbers import short_text, whole
from systems.vocabulary.ability import Ability, Hears
from systems.vocabulary.amounts import Scaling
from systems.vocabulary.changes import Change, Prevention, Reaching
from systems.vocabulary.counts import Conditions
from systems.vocabulary.effect import Body, Effect
from systems.vocabulary.filters import ANYTHING, FilterField
from systems.vocabulary.model import (
    ONE_OR_MORE,
    Colour,
    Exact,
    HandOrTag,
    Icon,
    Model,
    Positive,
    Reading,
    ShapeField,
    TriggerName,
    Whole,
    exact,
    read_by,
    reading,
)
from systems.vocabulary.shapes import SELF, Shape
from systems.vocabulary.words import Words, sentence

Rarity = Literal["common", "uncommon", "rare", "legendary"]
MAIN_POOL = "main"


class Definition(Model):
    """One piece of content. A mode draws it only from a pool in `pools`, and only while `needs` hold."""

    type: ClassVar[str]
    id: str
    name: Annotated[str, Field(min_length=1, max_length=80)]
    icon: Icon = "help"
    colour: Colour | None = None
    flavour: Annotated[str, Field(max_length=400)] = ""
    price: Whole = 0
    rarity: Rarity = "common"
    pools: Annotated[tuple[str, ...], ONE_OR_MORE] = (MAIN_POOL,)
    needs: Conditions = ()
    requires: Annotated[tuple[str, ...], ONE_OR_MORE] = ()

    def describe(self, words: Words) -> str:
        return self.flavour


def _component(value: object, info: ValidationInfo) -> object:
    known = reading(info)
    table = dict(value) if isinstance(value, dict) else {"type": value}
    written, words = table.pop("type", ""), known.vocabulary
    found = known.find(written, words.components.__contains__) if isinstance(written, str) else None
    if found and from_a_mod(found) and found not in words.attachable:
        raise ValueError(f'content can attach "{found}" only if mod.component is given a text for it')
    kind = words.components[known.word("component", written, words.attachable)]
    names = [field.name for field in fields(kind.cls)]
    for key in table.keys() - set(names):
        raise ValueError(unknown("field", key, names))
    exactly = {key: exact(entry) if isinstance(entry, Decimal) else entry for key, entry in table.items()}
    return kind.adapter.validate_python(exactly, context=known)


ComponentField = Annotated[object, read_by(_component, str | dict[str, Any])]


class Behaviour(Definition):
    """Its main ability is written at the top level, and any others under `also`."""

    shape: ShapeField = SELF
    widens: Exact = 0
    filter: FilterField = ANYTHING
    trigger: TriggerName | None = None
    hears: Hears = "targets"
    about: FilterField = ANYTHING
    hands: Annotated[tuple[HandOrTag, ...], ONE_OR_MORE] = ()
    when: Conditions = ()
    chance: Scaling | None = None
    limit: Positive | None = None
    from_level: Positive = 1
    body: Body = ()
    debuff: Body = ()
    also: Annotated[tuple[Ability, ...], ONE_OR_MORE] = ()
    changes: Annotated[tuple[Change, ...], ONE_OR_MORE] = ()
    prevents: Annotated[tuple[Prevention, ...], ONE_OR_MORE] = ()
    components: Annotated[tuple[ComponentField, ...], ONE_OR_MORE] = ()

    _hooks: frozenset[str] = PrivateAttr(frozenset())

    @model_validator(mode="after")
    def _check_and_index(self, info: ValidationInfo) -> Self:
        self.check_parts()
        if len({type(component) for component in self.components}) < len(self.components):
            raise ValueError("lists a component twice")
        self._hooks = frozenset(self._find_hooks(reading(info)))
        return self

    def check_parts(self) -> None:
        if self.trigger is None and (self.body or self.debuff):
            raise ValueError('has a body but no trigger; add trigger = "pulse"')
        if self.trigger is not None and not (self.body or self.debuff):
            raise ValueError('has a trigger but no body; add body = [{ do = "points", amount = 5 }]')

    def _find_hooks(self, known: Reading) -> Iterable[str]:
        def keys(key: str, part: Reaching, local: bool) -> list[str]:
            return [key] if local and (part.shape or self.shape).is_self else [key, f"{key} afar"]

        for ability in self.abilities:
            key = f"hears {ability.trigger}"
            has_subject = known.vocabulary.triggers[ability.trigger].subject is not None
            if has_subject and ability.hears == "self":
                yield key
            else:
                yield from keys(key, ability, local=has_subject and ability.hears != "any")
        for change in self.changes:
            figure = known.vocabulary.figures[change.figure]
            yield from keys(figure.changed, change, figure.per_entity)
        for prevention in self.prevents:
            for what in prevention.what:
                yield from keys(f"prevents {what}", prevention, local=True)

    @cached_property
    def hooks(self) -> frozenset[str]:
        """The index keys that its entities are filed under, so that the engine finds them at once."""
        return self._hooks

    @property
    def host_shape(self) -> Shape | None:
        """The shape that it gives to what it is attached to."""
        return None

    @cached_property
    def abilities(self) -> tuple[Ability, ...]:
        others = tuple(ability.inheriting(self.filter) for ability in self.also)
        if self.trigger is None:
            return others
        shared = {name: getattr(self, name) for name in Ability.model_fields if name != "shape"}
        return (Ability.model_construct(**shared), *others)

    @cached_property
    def abilities_by_trigger(self) -> dict[str, tuple[int, ...]]:
        table: dict[str, tuple[int, ...]] = {}
        for position, ability in enumerate(self.abilities):
            table[ability.trigger] = (*table.get(ability.trigger, ()), position)
        return table

    @cached_property
    def heard_beyond_shape(self) -> frozenset[str]:
        return frozenset(a.trigger for a in self.abilities if a.hears == "any" or a.shape is not None)

    @cached_property
    def changes_of(self) -> dict[str, list[Change]]:
        table: dict[str, list[Change]] = {}
        for change in self.changes:
            table.setdefault(change.figure, []).append(change.inheriting(self.filter))
        return table

    @cached_property
    def preventions(self) -> tuple[Prevention, ...]:
        return tuple(prevention.inheriting(self.filter) for prevention in self.prevents)

    @cached_property
    def effects(self) -> tuple[Effect, ...]:
        return tuple(effect for ability in self.abilities for effect in ability.body)

    def reach_at(self, level: int) -> int:
        return whole(self.widens * (level - 1))

    def describe(self, words: Words, trigger: str | None = None) -> str:
        """`trigger` is today's main trigger, if it has been changed."""
        vocabulary = words.content.vocabulary
        parts: list[str] = []
        later: list[str] = []
        for position, ability in enumerate(self.abilities):
            text = ability.describe(words, trigger if position == 0 else None)
            (later if ability.from_level > words.level else parts).append(text)
        for changes in self.changes_of.values():
            parts += [sentence(change.describe(words)) for change in changes]
        parts += [sentence(prevention.describe(words)) for prevention in self.preventions]
        parts += [vocabulary.describe_component(component, words) for component in self.components]
        parts += later
        parts += [remark(self, words) for remark in vocabulary.remarks.values()]
        parts.append(f"Growth: {short_text(words.growth)}." if words.growth else "")
        return " ".join(filter(None, parts))

    def describe_drawback(self, words: Words) -> str:
        return " ".join(
            ability.describe_debuff(words, alone=len(self.abilities) == 1)
            for ability in self.abilities
            if ability.debuff
        )
