"""The type of an achievement: a trigger, and what must hold when it comes."""

from typing import Annotated, Self

from pydantic import model_validator

from systems.engine.registrar import Registrar
from systems.grammar.ability import is_of_a_hand_among
from systems.grammar.behaviour import Definition
from systems.grammar.context import Context, Words
from systems.grammar.counts import Conditions, all_hold
from systems.grammar.filters import ANYTHING, FilterField
from systems.grammar.triggers import TRIGGERS, TriggerName
from systems.shapes import ALL
from systems.store.store import RUN
from systems.world.model import ONE_OR_MORE, HandOrTag
from systems.world.outcome import Signal
from systems.world.world import World

_NEVER_ANNOUNCED = ("spark", "pulse", "use", "applied")


class AchievementDef(Definition):
    """It is earned when its `trigger` comes, in a mode of its `pools`, while `when` holds of the whole plot.

    `about` and `hands` narrow the trigger. Its `text` says what to do, and its drawing is set on a medal.
    """

    type = "achievement"
    trigger: TriggerName
    about: FilterField = ANYTHING
    hands: Annotated[tuple[HandOrTag, ...], ONE_OR_MORE] = ()
    when: Conditions = ()

    @model_validator(mode="after")
    def _check_parts(self) -> Self:
        if not self.text:
            raise ValueError('has no text; add text = "What the player must do."')
        if self.trigger in _NEVER_ANNOUNCED:
            raise ValueError(f'"{self.trigger}" reaches one thing only; write trigger = "activated"')
        return self

    def describe(self, words: Words) -> str:
        return self.write_line(words)

    def is_earned_by(self, world: World, signal: Signal) -> bool:
        if self.hands and not is_of_a_hand_among(world, signal, self.hands):
            return False
        context = Context(world, RUN, ALL, ANYTHING, signal, fixed_level=1)
        noun = world.content.vocabulary[TRIGGERS][self.trigger].subject or "thing"
        subject, is_narrowed = signal.subject, self.about != ANYTHING
        if is_narrowed and not (subject is not None and self.about.passes(context, subject, noun)):
            return False
        return all_hold((*self.needs, *self.when), context)


def register(game: Registrar) -> None:
    game.definition(AchievementDef)
