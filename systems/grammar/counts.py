"""Counts: the quantities that `each` multiplies by and `when` tests."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import Field, model_validator

from components.core import Entity, Number
from systems.grammar.context import Context, Words
from systems.grammar.english import a_or_an, figure_text, listed
from systems.grammar.filters import Noun
from systems.grammar.selection import Selection
from systems.store.cache import Anything
from systems.store.numbers import short_text
from systems.world.model import ONE_OR_MORE, Exact, HandOrTag, Positive, Whole, word_of
from systems.world.vocabulary import Registry


@dataclass(frozen=True)
class Counter:
    """Something that content can count.

    `one` and `many` word it. They may hold `{thing}`, `{things}` or `{it}` for the count's selection,
    `{where}` for its shape, `{hand}` or `{hands}` for its `of`, and `#` for the number. `yes` and `no`
    word it as a condition, and `each` as a rate, if it reads better so.
    """

    name: str
    read: Callable[[Context, "Count"], Number]
    one: str
    many: str
    doc: str
    noun: Noun = "thing"
    yes: str = ""
    no: str = ""
    each: str = ""


COUNTERS: Registry[str, Counter] = Registry("counts")


class Count(Selection):
    """A counter's name, or a table: `{ count = "money", per = 5, most = 10 }`."""

    count: Annotated[str, word_of("count", COUNTERS)] = "target"
    of: Annotated[tuple[HandOrTag, ...], ONE_OR_MORE] = ()
    per: Positive = 1
    most: Whole | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_name(cls, value: Any) -> Any:
        return {"count": value} if isinstance(value, str) else value

    def value(self, context: Context) -> Number:
        context.world.cache.declare((Anything,))
        total = context.world.content.vocabulary[COUNTERS][self.count].read(context, self)
        if self.per != 1:
            total //= self.per
        return total if self.most is None else min(total, self.most)

    def selected(self, context: Context, noun: Noun = "thing") -> list[Entity]:
        found = context.counted = Selection.selected(self, context, noun)
        return found

    def _worded(self, words: Words, text: str) -> str:
        counter = words.content.vocabulary[COUNTERS][self.count]
        named, where = words.facets(self.of, "or"), (self.shape or words.shape).where
        return text.format(
            thing=self.noun_phrase(words, counter.noun),
            things=self.noun_phrase(words, counter.noun, plural=True),
            it=self.group_phrase(words, counter.noun),
            hand=words.one_hand(self.of),
            hands=named or "hands",
            such="such hand" if words.heard_hand and not named else words.one_hand(self.of),
            suches=named or ("such hands" if words.heard_hand else "hands"),
            that=named or ("that hand" if words.heard_hand else "any hand"),
            where=where and f" {where}",
        )

    def quantity(self, words: Words, amount: Number, suffix: str = "") -> str:
        """As in "3 pushes this round" or "$5 saved"."""
        counter = words.content.vocabulary[COUNTERS][self.count]
        noun = self._worded(words, counter.one if amount == 1 and not suffix else counter.many)
        if "#%" in noun:
            return noun.replace("#%", f"{short_text(amount)}%{suffix}")
        number = f"{short_text(amount)}{suffix}"
        return noun.replace("#", number) if "#" in noun else f"{number} {noun}"

    def describe(self, words: Words) -> str:
        """As in "for each die in KING 1"."""
        counter = words.content.vocabulary[COUNTERS][self.count]
        if self.count == "done" and words.done_one:
            return counter.yes
        if self.per != 1:
            text = f"for every {self.quantity(words, self.per)}"
        else:
            text = self._worded(words, counter.each or f"for each {counter.one}").replace("#", "1")
        if self.most is None:
            return text
        unit = "$" if "$#" in counter.one else ""
        return f"{text} (counts up to {figure_text(self.most * self.per, unit)})"


class Condition(Count):
    """A count with bounds. With none, it must be above 0."""

    at_least: Exact | None = None
    at_most: Exact | None = None
    every: Annotated[int, Field(strict=True, ge=2)] | None = None

    def holds(self, context: Context) -> bool:
        value = self.value(context)
        if self.every is not None:
            return value > 0 and value % self.every == 0
        if self.at_most is None:
            return value > 0 if self.at_least is None else value >= self.at_least
        return value <= self.at_most and (self.at_least is None or value >= self.at_least)

    def describe(self, words: Words) -> str:
        """As in "with 3+ pushes this round"."""
        counter = words.content.vocabulary[COUNTERS][self.count]
        if self._asks_about_itself(words):
            tests = self.filter_within(words.filter).tests
            states = (
                criterion.describe(words, value).replace("{}", "").strip() for criterion, value in tests
            )
            return f"if it is {listed(states)}"
        if self.every is not None:
            return f"every {self.quantity(words, self.every)}"
        if self.per != 1:
            return f"with {self._bounds(words)}"
        if self.at_most == 0:
            many = self._worded(words, counter.many)
            none = many.replace("#", "0") if "#" in many else f"no {many}"
            return self._worded(words, counter.no) or f"with {none}"
        if self.at_most is None and self.at_least in (None, 1):
            one = self._worded(words, counter.one)
            some = one.replace("#", "1+") if "#" in one else a_or_an(one)
            return self._worded(words, counter.yes) or f"with {some}"
        return f"with {self._bounds(words)}"

    def _asks_about_itself(self, words: Words) -> bool:
        bare = self.count == "target" and self.at_least is None and self.at_most is None
        own = words.type in ("item", "die", "material", "mark") and self.is_own_cell(words)
        return bare and own and bool(self.filter_within(words.filter).tests)

    def _bounds(self, words: Words) -> str:
        if self.at_most is None:
            return self.quantity(words, (self.at_least or 1) * self.per, "+")
        most = self.quantity(words, self.at_most * self.per + self.per - 1)
        if self.at_least is None:
            return f"at most {most}"
        if self.at_least == self.at_most and self.per == 1:
            return f"exactly {most}"
        return f"{short_text(self.at_least * self.per)} to {most}"


Conditions = Annotated[tuple[Condition, ...], ONE_OR_MORE]


def all_hold(conditions: tuple[Condition, ...], context: Context) -> bool:
    return not conditions or all(condition.holds(context) for condition in conditions)


def describe_conditions(conditions: tuple[Condition, ...], words: Words) -> str:
    return listed(condition.describe(words) for condition in conditions).replace(" and with ", " and ")
