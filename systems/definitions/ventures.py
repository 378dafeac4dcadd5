"""The risks that the player chooses between levels: dares and encounters."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from systems.definitions.modes import Shelf
from systems.definitions.pieces import Rulebook
from systems.engine.registrar import Registrar
from systems.grammar.context import Words
from systems.grammar.counts import Conditions
from systems.grammar.effect import Body
from systems.grammar.lines import check_line, fill_line
from systems.store.language import tr, tr_later
from systems.world.model import ONE_OR_MORE, Face, Model, Whole, ref_to

StakeName = Literal["best_item", "cheapest_item", "best_die", "plainest_die", "top_row", "bottom_row"]
_STAKES: dict[StakeName, str] = {
    "best_item": tr_later("your best item"),
    "cheapest_item": tr_later("your cheapest item"),
    "best_die": tr_later("your best die"),
    "plainest_die": tr_later("your plainest die"),
    "top_row": tr_later("your top row"),
    "bottom_row": tr_later("your bottom row"),
}
Line = Annotated[str, Field(min_length=1, max_length=200)]


class DareDef(Rulebook):
    """Its rules hold for one level. Winning that pays `money`, and one thing from the shelf `prize`."""

    type = "dare"
    money: Whole = 0
    prize: Shelf | None = None


class Throw(Model):
    """One throw of the staked die, or else of a plain one. Under `at_least`, it `loses` and says `after`."""

    prose = ("after",)

    at_least: Face
    loses: Body = ()
    after: Line


class Choice(Model):
    """It `costs` money and runs `takes`. Then it runs `gives` and says `after`, unless its `throw` fails.

    `price` and `reward` are written lines, in which `{stake}` names what `on = "stake"` will act on.
    It is closed while its money or its stake is lacking.
    """

    prose = ("name", "price", "reward", "after")

    name: Annotated[str, Field(min_length=1, max_length=40)]
    price: Line
    reward: Line
    after: Line
    stake: StakeName | None = None
    costs: Whole = 0
    when: Conditions = ()
    takes: Body = ()
    gives: Body = ()
    throw: Throw | None = None

    @model_validator(mode="after")
    def _check_parts(self) -> Self:
        for line in (self.price, self.reward, self.after, self.throw.after if self.throw else ""):
            check_line(line, self, has_trigger=False)
        for effect in (*self.takes, *self.gives, *(self.throw.loses if self.throw else ())):
            if getattr(effect, "on", None) == "stake" and self.stake is None:
                raise ValueError('acts on its stake but has none; add stake = "best_item"')
            if effect.asks:
                raise ValueError(f'"{effect.do}" cannot ask the player for a side or a face here')
        return self

    def write(self, line: str, words: Words, stake: str = "") -> str:
        """Fill one of its lines. With no run to name the stake, it is told by its sort."""
        return fill_line(line, self, words, stake=stake or tr(_STAKES[self.stake or "best_item"]))


class EncounterDef(Rulebook):
    """A scene, told by its `text`, with two or three `choices`. With `worlds`, it is met only in those."""

    type = "encounter"
    worlds: Annotated[tuple[Annotated[str, ref_to("world")], ...], ONE_OR_MORE] = ()
    choices: Annotated[tuple[Choice, ...], Field(min_length=2, max_length=3)]

    def describe(self, words: Words, trigger: str | None = None) -> str:
        return " ".join(
            f"{choice.name}: {choice.write(choice.price, words)} {choice.write(choice.reward, words)}"
            for choice in self.choices
        )


def register(game: Registrar) -> None:
    game.definition(DareDef, EncounterDef)
