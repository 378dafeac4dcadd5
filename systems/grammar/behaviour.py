"""Definitions in general, and those that become entities and so can act."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property
from typing import Annotated, Any, Self

from pydantic import PrivateAttr, ValidationInfo, model_validator

from components.core import Entity, Kind
from components.plot import Slot
from systems.grammar.ability import Ability, Hears
from systems.grammar.amounts import Scaling
from systems.grammar.changes import PREVENTABLE, Change, Prevention, Reaching, befalls_a_thing
from systems.grammar.components import ComponentField, describe_component
from systems.grammar.context import Context, Words, called_text
from systems.grammar.counts import Conditions
from systems.grammar.effect import Body, Effect, Otherwise
from systems.grammar.english import sentence
from systems.grammar.filters import ANYTHING, FilterField, Noun
from systems.grammar.intent import INTENDS, Intent
from systems.grammar.lines import check_line, fill_line
from systems.grammar.triggers import TRIGGERS, TriggerName
from systems.shapes import SELF
from systems.store.numbers import short_text
from systems.store.tags import joined, read_tags
from systems.world.content import BaseDefinition, Content
from systems.world.figures import FIGURES, Adjustment, Figure
from systems.world.model import (
    ONE_OR_MORE,
    HandOrTag,
    Positive,
    Reading,
    reading,
)
from systems.world.outcome import USE
from systems.world.vocabulary import Registry, Vocabulary
from systems.world.world import BaseBehaviour, World


class Definition(BaseDefinition):
    """One piece of content. A mode draws it only from a pool in `pools`, and only while `needs` hold."""

    needs: Conditions = ()

    @classmethod
    def declare(cls, identifier: str, table: Mapping[str, Any], vocabulary: Vocabulary) -> None:
        """Add the words that a definition brings with it. Its table has not been checked yet."""

    def words(self, content: Content, level: int = 1) -> Words:
        """Return what its description knows when no run is going."""
        return Words(content, self.type, level, SELF, ANYTHING)

    def describe(self, words: Words) -> str:
        return self.flavour

    @model_validator(mode="after")
    def _check_text(self) -> Self:
        if self.text:
            check_line(self.text, self, has_trigger=self.main_trigger is not None)
        return self

    @property
    def main_trigger(self) -> str | None:
        return None

    @property
    def has_line(self) -> bool:
        """Whether `line` is other than its exact rule."""
        return bool(self.text)

    def write_line(self, words: Words, trigger: str | None = None) -> str:
        """Fill its written line with today's figures. `trigger` is the main one, if that has changed."""
        return fill_line(self.text, self, words, trigger or self.main_trigger)

    def line(self, content: Content, level: int) -> str:
        if self.has_line:
            return self.write_line(self.words(content, level))
        return joined([self.description(content, level), self.drawback(content)])

    def description(self, content: Content, level: int) -> str:
        return read_tags(self.describe(self.words(content, level)))


TYPES: Registry[str, type[Definition]] = Registry("types")
REMARKS: Registry[str, Callable[[Definition, Words], str]] = Registry("remarks")


def words_for(content: Content, identifier: str, level: int = 1) -> Words:
    return content.get(identifier, Definition).words(content, level)


def rule_of(content: Content, identifier: str, level: int = 1) -> str:
    """Return its description as a phrase, with its tags still written out, for use within another."""
    return content.get(identifier, Definition).describe(words_for(content, identifier, level))


class Behaviour(BaseBehaviour, Definition):
    """Its main ability is written at the top level, and any others under `also`."""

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
    otherwise: Otherwise = ()
    target: FilterField | None = None
    also: Annotated[tuple[Ability, ...], ONE_OR_MORE] = ()
    intents: Annotated[tuple[Intent, ...], ONE_OR_MORE] = ()
    changes: Annotated[tuple[Change, ...], ONE_OR_MORE] = ()
    prevents: Annotated[tuple[Prevention, ...], ONE_OR_MORE] = ()
    components: Annotated[tuple[ComponentField, ...], ONE_OR_MORE] = ()

    _hooks: frozenset[str] = PrivateAttr(frozenset())

    @model_validator(mode="after")
    def _check_and_index(self, info: ValidationInfo) -> Self:
        self.check_parts()
        if len({type(component) for component in self.components}) < len(self.components):
            raise ValueError("lists a component twice")
        if len({intent.id for intent in self.intents}) < len(self.intents):
            raise ValueError("has two intents with one id")
        self._hooks = frozenset(self._find_hooks(reading(info)))
        return self

    @property
    def main_trigger(self) -> str | None:
        return self.trigger or next((ability.trigger for ability in self.also), None)

    def check_parts(self) -> None:
        if self.trigger is None and (self.body or self.debuff):
            raise ValueError('has a body but no trigger; add trigger = "pulse"')
        if self.trigger is not None and not (self.body or self.debuff):
            raise ValueError('has a trigger but no body; add body = [{ do = "points", amount = 5 }]')
        if self.otherwise and not (self.when or self.chance):
            raise ValueError('has an "else" but no "when" or "chance" that could fail')
        if any(ability.target and ability.trigger != USE for ability in self.abilities):
            raise ValueError('"target" goes with trigger = "use"; to narrow its shape, write "filter"')

    def _find_hooks(self, known: Reading) -> Iterable[str]:
        def keys(key: str, part: Reaching, local: bool) -> list[str]:
            return [key] if local and (part.shape or self.shape).is_self else [key, f"{key} remotely"]

        for ability in self.abilities:
            key = f"hears {ability.trigger}"
            has_subject = known.vocabulary[TRIGGERS][ability.trigger].subject is not None
            if has_subject and ability.hears == "self":
                yield key
            else:
                yield from keys(key, ability, local=has_subject and ability.hears != "any")
        if self.intents:
            yield INTENDS
        for change in self.changes:
            figure = known.vocabulary[FIGURES][change.figure]
            yield from keys(figure.changed, change, figure.per_entity)
        for prevention in self.prevents:
            for what in prevention.what:
                local = befalls_a_thing(known.vocabulary[PREVENTABLE][what])
                yield from keys(f"prevents {what}", prevention, local)

    @cached_property
    def hooks(self) -> frozenset[str]:
        return self._hooks

    @cached_property
    def abilities(self) -> tuple[Ability, ...]:
        others = tuple(ability.inheriting(self.filter) for ability in self.also) + self.intents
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
        return tuple(effect for ability in self.abilities for effect in (*ability.body, *ability.otherwise))

    def adjustments(
        self, world: World, source: Entity, figure: Figure[Any], subject: Entity | None
    ) -> Iterator[Adjustment]:
        on_a_slot = figure.reaches_slots and world.has(subject, Slot) and not world.content.is_of_1_0
        noun: Noun = "slot" if on_a_slot else "thing"
        for change in self.changes_of[figure.name]:
            context = Context(world, source, change.shape, change.filter)
            if (subject is None or change.reaches(context, subject, noun)) and change.holds(context):
                yield from change.adjustments(context)

    def words(self, content: Content, level: int = 1) -> Words:
        return Words(content, self.type, level, self.shape.widened(self.reach_at(level)), self.filter)

    def drawback(self, content: Content) -> str:
        return read_tags(self.describe_drawback(self.words(content)))

    def describe(self, words: Words, trigger: str | None = None) -> str:
        """`trigger` is today's main trigger, if it has been changed."""
        vocabulary = words.content.vocabulary
        parts: list[str] = []
        later: list[str] = []
        components = self.components if words.components is None else words.components
        for position, ability in enumerate(self.abilities):
            text = ability.describe(words, trigger if position == 0 else None)
            (later if ability.from_level > words.level else parts).append(text)
        for changes in self.changes_of.values():
            parts += [sentence(change.describe(words)) for change in changes]
        parts += [sentence(prevention.describe(words)) for prevention in self.preventions]
        parts += [describe_component(component, words) for component in components]
        parts += later
        parts += [remark(self, words) for remark in vocabulary[REMARKS].values()]
        parts.append(f"Called: {called_text(words.content, words.called)}." if words.called else "")
        parts.append(f"<growth>Growth</growth>: {short_text(words.growth)}." if words.growth else "")
        return words.as_released(" ".join(filter(None, parts)))

    def describe_drawback(self, words: Words) -> str:
        return words.as_released(
            " ".join(
                ability.describe_debuff(words, alone=len(self.abilities) == 1)
                for ability in self.abilities
                if ability.debuff
            )
        )


def effects_of(definition: BaseDefinition) -> tuple[Effect, ...]:
    """Return all that it can do. A consumable's body belongs to no ability."""
    return (*definition.effects, *definition.body) if isinstance(definition, Behaviour) else ()


def behaviour_of(world: World, entity: Entity) -> Behaviour:
    """The entity's definition, typed with its abilities and its other keys."""
    return world.behaviours[world.rows[entity][Kind].id]  # type: ignore[return-value]
