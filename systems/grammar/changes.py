"""The standing parts of a definition: figures that it changes, and things that it prevents."""

import re
from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import Annotated, Any, Self

from pydantic import AfterValidator, ValidationInfo, field_validator, model_validator

from components.core import Entity, Number
from components.modifiers import Facet
from systems.grammar.amounts import ONE, ZERO, Multiplier, Scaling, Steady
from systems.grammar.context import Context, Words
from systems.grammar.counts import Conditions, Count, all_hold, describe_conditions
from systems.grammar.english import ending, figure_text, listed, more_or_less, signed, times_text
from systems.grammar.filters import ANYTHING, Filter, FilterField, Noun
from systems.grammar.selection import Selection
from systems.store.numbers import power, short_text, whole
from systems.store.places import cell_of
from systems.world.figures import FIGURES, Adjustment, Figure
from systems.world.model import ONE_OR_MORE, Exact, FigureName, Model, ShapeField, check_facets, reading
from systems.world.vocabulary import Registry
from systems.world.working import is_in_force

_VERBS: dict[Number, str] = {Fraction(1, 2): "halves", 2: "doubles", 3: "triples"}


class Reaching(Model):
    """A part with targets. With neither a `shape` nor a `filter`, it has those of its definition."""

    shape: ShapeField | None = None
    filter: FilterField = ANYTHING
    when: Conditions = ()

    def inheriting(self, filter: Filter) -> Self:
        own = self.shape is not None or "filter" in self.model_fields_set
        return self if own else self.model_copy(update={"filter": filter})

    def reaches(self, context: Context, subject: Entity, noun: Noun = "thing") -> bool:
        at = cell_of(context.world, subject)
        return (at is None or at in context.area().members) and self.filter.passes(context, subject, noun)

    def who(self, words: Words, noun: Noun = "thing") -> str:
        return Selection().object_phrase(words, noun)

    def on_condition(self, text: str, words: Words) -> str:
        return f"{describe_conditions(self.when, words)}, {text}" if self.when else text


class Altering(Model):
    """The fields that say how a figure changes: `set`, then `add`, then `times`."""

    figure: FigureName
    of: Annotated[tuple[Facet, ...], ONE_OR_MORE] = ()
    set: Steady | None = None
    add: Scaling = ZERO
    times: Multiplier = ONE
    each: Count | None = None

    @field_validator("of")
    @classmethod
    def _check_facets(cls, facets: tuple[Facet, ...], info: ValidationInfo) -> tuple[Facet, ...]:
        return check_facets(facets, info.data["figure"], info) if "figure" in info.data else facets

    @model_validator(mode="after")
    def _check_it_changes_something(self) -> Self:
        if not self.model_fields_set & {"set", "add", "times", "by_face"}:
            raise ValueError('needs one of "set", "add" and "times"')
        return self

    def _set_at(self, level: int) -> Number | None:
        return None if self.set is None else self.set.at(level)

    def adjustment(self, context: Context) -> Adjustment:
        level = context.level
        add, times = self.add.at(level), self.times.at(level)
        if self.each is not None:
            count = self.each.value(context)
            add, times = add * count, power(times, whole(count))
        return Adjustment(self._set_at(level), add, times, self.of)

    def describe_change(self, words: Words, who: str) -> str:
        figure = words.content.vocabulary[FIGURES][self.figure]
        level = words.level
        phrases = _phrases(figure, self._set_at(level), self.add.at(level), self.times.at(level))
        everything = {"face": "all faces", "hand": "all hands", "shelf": "wares", None: ""}[figure.facet]
        blanks = {
            "{who}": who,
            "{any}": who.replace("every ", "any ", 1).replace("everything", "anything"),
            "{ on}": "" if who == "every die" else f" on {who}",
            "{of}": words.facets(self.of) or everything,
            "{ for}": f" for {words.facets(self.of)}" if self.of else "",
        }
        text = listed(_filled(_of_itself(each) if who == "itself" else each, blanks) for each in phrases)
        return f"{text} {self.each.describe(words)}" if self.each else text


def _of_itself(template: str) -> str:
    """A thing that changes itself "can spark", and has "its sparks"."""
    return re.sub(r"\bthe (\S+) of {who}", r"its \1", template.replace("lets {who} ", "can "))


def _filled(template: str, blanks: Mapping[str, str]) -> str:
    for blank, text in blanks.items():
        template = template.replace(blank, text)
    return template


def _phrases(figure: Figure[Any], fixed: Number | None, add: Number, times: Number) -> Iterator[str]:
    if figure.raised:
        yield figure.raised if ((fixed or 0) + add) * times > 0 else figure.lowered
        return
    noun = f"the {figure.noun} of {{who}}" if figure.per_entity else figure.noun
    if fixed is not None or times == 0:
        value = figure_text(fixed if fixed and times else max(0, figure.low or 0), figure.unit)
        yield (figure.fixed or f"sets {noun} to {{x}}").replace("{x}", value)
    if add:
        blanks = {
            "{n}": signed(add, figure.unit),
            "{s}": ending(add),
            "{x}": figure_text(add, figure.unit),
            "{more}": more_or_less(add, figure.unit),
        }
        yield _filled(figure.added or f"{{n}} to {noun}", blanks)
    if times not in (0, 1):
        plain = f"{_VERBS[times]} {noun}" if times in _VERBS else f"multiplies {noun} by {{x}}"
        blanks = {
            "{%}": signed(times - 1, "%"),
            "{more}": more_or_less(times - 1, "%"),
            "{times}": times_text(times),
            "{x}": short_text(times),
            "{n}": f"×{short_text(times)}",
        }
        yield _filled(figure.multiplied or plain, blanks)


class Change(Altering, Reaching):
    """Changes a figure for as long as its source is in force. `by_face` sets one value for each face."""

    by_face: tuple[Exact, Exact, Exact, Exact, Exact, Exact] | None = None

    def holds(self, context: Context) -> bool:
        return is_in_force(context.world, context.source) and all_hold(self.when, context)

    def adjustments(self, context: Context) -> Iterator[Adjustment]:
        for face, value in enumerate(self.by_face or (), 1):
            yield Adjustment(value, 0, 1, (face,))
        yield self.adjustment(context)

    def describe(self, words: Words) -> str:
        words = words.aimed(self.shape, self.filter)
        figure = words.content.vocabulary[FIGURES][self.figure]
        who = self.who(words, "die" if figure.facet == "face" else "thing")
        text = self.describe_change(words, who)
        if self.by_face:
            values = " ".join(map(short_text, self.by_face))
            text = listed(filter(None, [f"sets the {figure.noun}s of {who} to {values}", text]))
        return text and self.on_condition(text, words)


PREVENTABLE: Registry[str, str] = Registry("preventable")
"""This table has the words for each mechanic or command that content can prevent."""


def befalls_a_thing(wording: str) -> bool:
    """Tell the likes of "being moved" from those of "forbids pushing", which hold for the whole run."""
    return wording.split()[0].endswith("ing")


def _preventable(name: str, info: ValidationInfo) -> str:
    return reading(info).word("mechanic or command", name, reading(info).vocabulary[PREVENTABLE])


class Prevention(Reaching):
    """Refuses mechanics or commands, always or `uses` times a round.

    A refused command spends no use, so `uses` limits only what effects do.
    `unless_own` lets a thing's own effect through.
    """

    what: Annotated[tuple[Annotated[str, AfterValidator(_preventable)], ...], ONE_OR_MORE]
    uses: Scaling | None = None
    unless_own: bool = False

    def stops(self, context: Context, subject: Entity | None, cause: Entity | None, used: int) -> bool:
        world = context.world
        own_doing = self.unless_own and cause == subject
        if subject is not None and (own_doing or not self.reaches(context, subject)):
            return False
        if self.uses is not None and used >= self.uses.at(context.level):
            return False
        return is_in_force(world, context.source) and all_hold(self.when, context)

    def describe(self, words: Words) -> str:
        words = words.aimed(self.shape, self.filter)
        wordings = [words.content.vocabulary[PREVENTABLE][name] for name in self.what]
        who = self.who(words)
        if self.uses is not None:
            who = who.replace("every", "any", 1)
        passive = [wording for wording in wordings if befalls_a_thing(wording)]
        parts = [wording for wording in wordings if wording not in passive]
        if passive:
            harms = listed(passive, "or").replace(" or being ", " or ").replace(", being ", ", ")
            parts.append(f"keeps {who} from {harms}")
        text = listed(parts)
        if self.unless_own:
            text += ", except by its own effect"
        if self.uses is not None:
            text += f", {times_text(self.uses.times(words.level))} a round"
        return self.on_condition(text, words)
