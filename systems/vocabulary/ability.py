"""An ability: a trigger, what it must find, and the effects that follow."""

from dataclasses import replace
from typing import Annotated, Literal

from systems.engine.context import Context
from systems.engine.places import shape_of
from systems.vocabulary.amounts import Scaling
from systems.vocabulary.counts import all_hold, describe_conditions
from systems.vocabulary.effect import Body, comes_up, describe_body, describe_chance, run_body
from systems.vocabulary.filters import ANYTHING, FilterField
from systems.vocabulary.model import ONE_OR_MORE, HandOrTag, Positive, TriggerName
from systems.vocabulary.rules import Reaching
from systems.vocabulary.selection import Selection
from systems.vocabulary.shapes import ALL
from systems.vocabulary.words import Words, a_or_an, counted, sentence

Hears = Literal["self", "targets", "any"]


class Ability(Reaching):
    """For a trigger that happens to one thing, `hears` says where that must be, and `about` what it must be.

    The `debuff` runs after the body, always at level 1.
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

    def answers(self, context: Context) -> bool:
        """Whether this occurrence of the trigger concerns it."""
        world, signal = context.world, context.signal
        if signal.hand is not None and self.hands:
            return world.content.hand(signal.hand.hand).is_among(self.hands, len(signal.hand.faces))
        if signal.subject is None:
            return True
        is_own = signal.subject == context.holder
        if self.hears != "targets":
            heard = is_own == (self.hears == "self")
        elif is_own:
            heard = (self.shape or shape_of(world, context.source)).is_self
        else:
            heard = signal.at in context.area().members
        noun = world.content.vocabulary.triggers[signal.trigger].subject or "thing"
        return heard and self.about.passes(context, signal.subject, noun)

    def holds(self, context: Context) -> bool:
        return (self.from_level == 1 or context.level >= self.from_level) and all_hold(self.when, context)

    def comes_up(self, context: Context) -> bool:
        return comes_up(self.chance, context)

    def run(self, context: Context) -> None:
        run_body(self.body, context)
        if self.debuff:
            run_body(self.debuff, replace(context, fixed_level=1))

    def describe(self, words: Words, trigger: str | None = None) -> str:
        """One sentence. `trigger` is today's, if it has been changed."""
        locked = words.level < self.from_level
        words = replace(words.aimed(self.shape, self.filter), level=max(words.level, self.from_level))
        words = replace(words, heard_hand=self.trigger == "hand")
        opening = [
            f"from level {self.from_level}" if locked else "",
            self._describe_trigger(words, trigger or self.trigger),
            describe_conditions(self.when, words),
            describe_chance(self.chance, words),
        ]
        text = describe_body(self.body, words) or "see its drawback"
        if self.limit is not None and words.type == "item" and self.trigger not in ("round_start", "tally"):
            text += f" ({'once' if self.limit == 1 else counted(self.limit, 'time')} a round)"
        return sentence(f"{', '.join(filter(None, opening))}: {text}")

    def describe_debuff(self, words: Words) -> str:
        return sentence(describe_body(self.debuff, replace(words.aimed(self.shape, self.filter), level=1)))

    def _describe_trigger(self, words: Words, trigger: str) -> str:
        kind = words.content.vocabulary.triggers[trigger]
        hand = f"a hand of {words.facets(self.hands, 'or')}" if self.hands else "a hand"
        heard = words.aimed(ALL if self.hears == "any" else None, self.about)
        if self.hears == "self" or (heard.shape.is_self and words.type != "slot"):
            who = "its host" if words.type == "augment" else "it"
        else:
            who = a_or_an(Selection().noun_phrase(heard, kind.subject or "thing")).replace(
                "an other", "another"
            )
        return kind.text.format(who=who, hand=hand)
