"""How a mod's state and events look and sound. The window interprets these; the rules ignore them."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, ValidationInfo, model_validator

from systems.engine.registrar import Registrar
from systems.grammar.behaviour import Definition
from systems.world.hooks import EVENTS
from systems.world.model import Colour, Icon, reading, word_of

Particles = Literal["blaze", "embers", "smoke", "sparks", "shards", "leaves", "bubbles", "coins", "stars"]


def _sound(name: str, info: ValidationInfo) -> str:
    return reading(info).find_sound(name)


class LookDef(Definition):
    """Dresses every slot, item or die whose `field` in the state is set, or plays at each `event`.

    `bar` names two fields, a value and its maximum. `badge` names a field to show as a number. `label`
    floats up from an event's cell, and may hold the event's fields in braces. `sound` is a stock sound's
    name, or a `.wav` or `.sound` file in the mod. As a mod's event plays, its fields replace those of its
    entity, so a bar falls in step with the show. `lesson` is a line that a new player is shown before the
    first roll with a thing that wears the look. `tag` is a few words over the wearer, shown with the preview
    of a bank. `cells` names a field that lists where dice should stand: the `emblem` goes on each of those
    cells, and the bots take the hint.
    """

    type = "look"
    prose = ("name", "label", "lesson", "tag")
    name: str = ""
    field: str | None = None
    event: Annotated[str, word_of("event", EVENTS)] | None = None
    ring: Colour | None = None
    throb: bool = False
    jagged: bool = False
    bar: tuple[str, str] | None = None
    badge: str | None = None
    tag: str = ""
    cells: str | None = None
    emblem: Icon | None = None
    particles: Particles | None = None
    label: str = ""
    lesson: str = ""
    shake: bool = False
    sound: Annotated[str, AfterValidator(_sound)] | None = None

    @model_validator(mode="after")
    def _check_it_has_one_cue(self) -> Self:
        if (self.field is None) == (self.event is None):
            raise ValueError('needs exactly one of "field" and "event"')
        return self


def register(game: Registrar) -> None:
    game.definition(LookDef)
