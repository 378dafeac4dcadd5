"""What abilities can wait for. Each topic registers the triggers that it announces."""

import re
from dataclasses import dataclass
from typing import Annotated, Literal

from systems.grammar.english import capitalised
from systems.grammar.filters import Noun
from systems.store.tags import read_tags
from systems.world.model import word_of
from systems.world.vocabulary import Registry

Period = Literal["round", "level"]


@dataclass(frozen=True)
class TriggerKind:
    """A trigger with a `subject` happens to one thing, which `{who}` in its text stands for.

    `once_a` is for one that comes no more often than that. An ability that waits for one of a level's
    cannot be activated, mimicked or given another trigger, or it would pay to drag a level out.
    """

    name: str
    text: str
    doc: str
    subject: Noun | None = None
    once_a: Period | None = None
    label: str = ""
    """A written line opens with this word, if it has one, in place of `text`."""
    limit: int | None = None
    """An ability may answer it this often in a round, if that is not the usual limit."""
    delivered: bool = False
    """A mechanic brings it to listeners, whatever their shapes. `{from}` in its text is the subject."""

    @property
    def opening(self) -> str:
        """A written line's `{trigger}` reads so, in English."""
        return self.label or capitalised(re.sub(r"\{\w+\}", "it", read_tags(self.text)))


TRIGGERS: Registry[str, TriggerKind] = Registry("triggers")
TriggerName = Annotated[str, word_of("trigger", TRIGGERS)]
