"""An intent: an ability that shows its cells from the start of the round, so that it can be answered."""

from dataclasses import replace
from typing import Literal, Self

from pydantic import model_validator

from components.core import Cell, Entity
from components.intents import Intended, Intents, Step
from components.plot import Facing
from components.progress import Stakes
from systems.grammar.ability import Ability
from systems.grammar.aim import Aim
from systems.grammar.context import Context, Words
from systems.grammar.counts import all_hold, describe_conditions
from systems.grammar.effect import describe_body
from systems.grammar.english import sentence
from systems.grammar.lines import check_line, fill_line
from systems.grammar.triggers import TriggerName
from systems.shapes import ALL
from systems.store.places import cell_of, is_present
from systems.store.tags import read_tags
from systems.world.model import Colour, Icon, Positive
from systems.world.world import World

INTENDS = "intends"
"""This is the index key of every entity whose definition has an intent."""


class Intent(Ability):
    """As a round starts it `marks` cells, if `when` holds. At its trigger, the body acts on what is there.

    It is due in the level's `first` round, and then `every` so many. The marks show its `icon` in its
    `colour`, and a wall on their `side` if it has one. `answer` tells the bots what to try.
    One with no body only warns of what another ability will do.
    """

    prose = ("name", "text")

    id: str
    name: str
    text: str = ""
    icon: Icon = "alert"
    colour: Colour = "#ff4f64"
    side: Facing | None = None
    marks: Aim
    first: Positive = 1
    every: Positive = 1
    trigger: TriggerName = "roll"
    answer: Literal["no_items", "no_dice", "nothing", "dice", "other"] = "other"

    @model_validator(mode="after")
    def _check(self) -> Self:
        check_line(self.text, self, has_trigger=True)
        if self.marks.follow and (self.marks.stay or self.marks.pick == "random"):
            raise ValueError("marks that follow the plot can neither stay nor be picked at random")
        if self.marks.cling and (self.marks.follow or self.marks.stay or self.marks.spread):
            raise ValueError("marks that cling can neither follow, stay nor spread")
        if not (self.body or self.text):
            raise ValueError('needs a "body", or a "text" that says what it warns of')
        if self.chance is not None:
            raise ValueError("an intent is a promise, so it takes no chance; give one to an effect instead")
        return self

    def is_due(self, context: Context) -> bool:
        since = context.world.one(Stakes).rounds - self.first
        in_turn = since >= 0 and since % self.every == 0
        return in_turn and context.level >= self.from_level and all_hold(self.when, context)

    def intended_by(self, world: World, source: Entity) -> Intended | None:
        return next((each for each in world.of(source, Intents).due if each.intent == self.id), None)

    def cells(self, context: Context) -> tuple[Cell, ...]:
        """Return the cells that it marks now."""
        intended = self.intended_by(context.world, context.source)
        if intended is None:
            return ()
        if intended.things:
            present = (thing for thing in intended.things if is_present(context.world, thing))
            return tuple(at for thing in present if (at := cell_of(context.world, thing)))
        return self.marks.cells(context) if intended.cells is None else intended.cells

    def steps(self, context: Context) -> tuple[Step, ...]:
        aimed = replace(context, marked=self.cells(context))
        return tuple(step for effect in self.body for step in effect.steps(aimed))

    def holds(self, context: Context) -> bool:
        return bool(self.body and self.cells(context))

    def run(self, context: Context) -> None:
        world, source, cells = context.world, context.source, self.cells(context)
        done = Intended(self.id, cells, done=True)
        due = (done if each.intent == self.id else each for each in world.of(source, Intents).due)
        world.add(source, Intents(tuple(due)))
        super().run(replace(context, marked=cells))

    def line(self, words: Words) -> str:
        return (
            fill_line(self.text, self, words, self.trigger) if self.text else read_tags(self.describe(words))
        )

    def describe(self, words: Words, trigger: str | None = None) -> str:
        if not self.body:
            return ""
        turn = "each round" if self.every == 1 else f"every {self.every} rounds"
        opening = [
            f"from <rank>rank</rank> {self.from_level}" * (words.level < self.from_level),
            turn + f" from round {self.first}" * (self.first > 1),
            describe_conditions(self.when, words),
        ]
        words = replace(words, level=max(words.level, self.from_level))
        marking = f"{', '.join(filter(None, opening))}: marks {self.marks.describe(words)}"
        body = describe_body(self.body, replace(words.aimed(ALL, self.filter), marked=True))
        return f"{sentence(marking)} {sentence(f'{self._describe_trigger(words, self.trigger)}: {body}')}"
