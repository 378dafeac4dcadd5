"""An ability: a trigger, what it must find, and the effects that follow."""

from collections.abc import Collection
from dataclasses import replace
from typing import Annotated, Literal

from components.core import Entity
from systems.grammar.amounts import Scaling
from systems.grammar.changes import Reaching
from systems.grammar.context import Context, Words
from systems.grammar.counts import all_hold, describe_conditions
from systems.grammar.effect import (
    Body,
    Otherwise,
    comes_up,
    describe_body,
    describe_chance,
    describe_otherwise,
    run_body,
)
from systems.grammar.english import a_or_an, sentence, times_text
from systems.grammar.filters import ANYTHING, FilterField, Viewpoint
from systems.grammar.selection import Selection
from systems.grammar.triggers import TRIGGERS, TriggerKind, TriggerName
from systems.shapes import ALL, SELF
from systems.store.places import holder_of
from systems.world.areas import area_of, shape_of
from systems.world.content import BaseDefinition
from systems.world.figures import LIMIT
from systems.world.model import ONE_OR_MORE, HandOrTag, Positive
from systems.world.outcome import Signal
from systems.world.world import World

Hears = Literal["self", "targets", "any"]
_FREQUENT = ("throw", "activated", "moved", "rotated")
_FREQUENT_IN_OTHERS = ("destroyed", "created")


class Tagged(BaseDefinition):
    """An ability's `hands` can name this sort of definition, by its id or by a tag."""

    def facets(self, size: int) -> tuple[str, ...]:
        return (self.id,)

    def is_among(self, hands_or_tags: Collection[str], size: int) -> bool:
        return any(facet in hands_or_tags for facet in self.facets(size))


def is_of_a_hand_among(world: World, signal: Signal, hands_or_tags: Collection[str]) -> bool:
    hand = signal.hand
    return hand is not None and world.content.get(hand.hand, Tagged).is_among(hands_or_tags, len(hand.faces))


class Ability(Reaching):
    """For a trigger that happens to one thing, `hears` says where that must be, and `about` what it must be.

    The `debuff` runs after the body, always at level 1. Each ability of an item has a `limit` of its own.
    The effects under `else` run if `when` or `chance` fails. With the trigger `use`, `target` is what the
    player chooses: within its shape if it has one, and otherwise anywhere.
    """

    trigger: TriggerName
    hears: Hears = "targets"
    about: FilterField = ANYTHING
    hands: Annotated[tuple[HandOrTag, ...], ONE_OR_MORE] = ()
    chance: Scaling | None = None
    limit: Positive | None = None
    from_level: Positive = 1
    body: Body = ()
    debuff: Body = ()
    otherwise: Otherwise = ()
    target: FilterField | None = None

    @property
    def all_bodies(self) -> Body:
        """These are its `body`, its `debuff` and its `else`, in one row."""
        return (*self.body, *self.debuff, *self.otherwise)

    def answers(self, world: World, listener: Entity, signal: Signal) -> bool:
        """Whether this occurrence of the trigger concerns it."""
        if signal.hand is not None and self.hands:
            return is_of_a_hand_among(world, signal, self.hands)
        if signal.subject is None:
            return True
        is_own = signal.subject == holder_of(world, listener)
        if self.hears != "targets":
            heard = is_own == (self.hears == "self")
        elif is_own:
            is_changed = signal.trigger != self.trigger
            heard = is_changed or (self.shape or shape_of(world, listener)).is_self
        else:
            heard = signal.at in area_of(world, listener, self.shape).members
        if not heard:
            return False
        noun = world.content.vocabulary[TRIGGERS][signal.trigger].subject or "thing"
        return self.about.passes(
            Context(world, listener, self.shape, self.filter, signal), signal.subject, noun
        )

    def accepts(self, world: World, listener: Entity, signal: Signal) -> bool:
        """Whether a signal that was delivered to it passes its `hands` and its `about`."""
        if self.hands and not is_of_a_hand_among(world, signal, self.hands):
            return False
        if not self.about.tests or self.trigger != signal.trigger:
            return True
        return signal.subject is not None and self.about.passes(Viewpoint(world, listener), signal.subject)

    def holds(self, context: Context) -> bool:
        if self.from_level > 1 and context.level < self.from_level:
            return False
        return not self.when or bool(self.otherwise) or all_hold(self.when, context)

    def comes_up(self, context: Context) -> bool:
        return bool(self.otherwise) or comes_up(self.chance, context)

    def run(self, context: Context) -> None:
        """One with an `else` always activates, so its conditions and its chance are tried only here."""
        if self.otherwise and not (all_hold(self.when, context) and comes_up(self.chance, context)):
            run_body(self.otherwise, context)
            return
        run_body(self.body, context)
        if self.debuff:
            run_body(self.debuff, replace(context, fixed_level=1))

    def describe(self, words: Words, trigger: str | None = None) -> str:
        """One sentence, or none if it has only a debuff. `trigger` is today's, if it has been changed."""
        if not self.body:
            return ""
        locked, trigger = words.level < self.from_level, trigger or self.trigger
        words = replace(words.aimed(self.shape, self.filter), level=max(words.level, self.from_level))
        words = replace(words, heard_hand=self.trigger in ("hand", "spark"))
        heard = self._describe_trigger(words, trigger)
        opening = [
            f"from <rank>rank</rank> {self.from_level}" if locked else "",
            heard,
            "if this side shows" if words.type == "mark" else "",
            describe_conditions(self.when, words),
            describe_chance(self.chance, words),
        ]
        acting = replace(words, named="its host" in heard)
        if self.target:
            acting = replace(words.aimed(SELF, ANYTHING), named=True)
        text = describe_body(self.body, acting) + describe_otherwise(self.otherwise, acting)
        text += self._describe_limit(words, trigger)
        heading = ", ".join(filter(None, opening))
        return sentence(f"{heading}: {text}" if heading else text)

    def describe_debuff(self, words: Words, *, alone: bool) -> str:
        """Unless it is its item's only ability, the drawback says when it comes."""
        words = replace(words.aimed(self.shape, self.filter), level=1)
        when = "" if alone and self.body else f" ({self._describe_trigger(words, self.trigger)})"
        return sentence(describe_body(self.debuff, words) + when)

    def _describe_limit(self, words: Words, trigger: str) -> str:
        """The usual limit is told only where it is likely to be met."""
        kind = words.content.vocabulary[TRIGGERS][trigger]
        about_others = not self._is_about_itself(words)
        frequent = kind.limit or trigger in _FREQUENT or (about_others and trigger in _FREQUENT_IN_OTHERS)
        if words.type != "item" or kind.once_a or (self.limit is None and not frequent):
            return ""
        limit = self.limit or words.limit + (kind.limit or LIMIT.default) - LIMIT.default
        often = f"up to {times_text(limit)}" if limit > 2 else times_text(limit)
        return f" ({often} a round)"

    def _is_about_itself(self, words: Words) -> bool:
        return self.hears == "self" or (self.hears != "any" and words.shape.is_self and words.type != "slot")

    def _describe_sender(self, words: Words, kind: TriggerKind) -> str:
        narrowed = self.trigger == kind.name and (self.about.tests or self.hears == "any")
        sender = f" from {a_or_an(self.about.describe(words, kind.subject or 'thing'))}" if narrowed else ""
        hand = f" in {a_or_an(words.one_hand(self.hands))}" if self.hands else ""
        return f"{sender}{' anywhere' if narrowed and self.hears == 'any' else ''}{hand}"

    def _describe_trigger(self, words: Words, trigger: str) -> str:
        kind = words.content.vocabulary[TRIGGERS][trigger]
        if self.target:
            among = words.aimed(ALL if words.shape.is_self else None, self.target)
            return f"{kind.text} on {a_or_an(Selection().noun_phrase(among))}".replace("an other", "another")
        if kind.delivered:
            return kind.text.format_map({"from": self._describe_sender(words, kind)})
        if self._is_about_itself(words):
            who = "its host" if words.type == "augment" else "it"
        else:
            heard = words.aimed(ALL if self.hears == "any" else None, self.about)
            who = a_or_an(Selection().noun_phrase(heard, kind.subject or "thing"))
            who = who.replace("an other", "another")
            if trigger != self.trigger:
                who = f"it or {who}"
        return kind.text.format(who=who, hand=a_or_an(words.one_hand(self.hands)))
