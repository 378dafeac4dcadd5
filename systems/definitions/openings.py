"""What is chosen before a run: difficulties, dice sets and challenges, and the feats that unlock them."""

from collections.abc import Mapping
from typing import Annotated, Self

from pydantic import Field, model_validator

from components.core import Cell
from components.plot import HEIGHT, WIDTH
from systems.definitions.modes import Small, Targets
from systems.definitions.pieces import Rulebook
from systems.engine.registrar import Registrar
from systems.grammar.behaviour import rule_of
from systems.grammar.context import Words
from systems.grammar.english import a_or_an, counted, listed, sentence
from systems.store.language import all_of, tr, tr_plural
from systems.world.model import (
    ONE_OR_MORE,
    AugmentRef,
    DieRef,
    Exact,
    ItemRef,
    Model,
    ModifierRef,
    Positive,
    SlotRef,
    Whole,
    ref_to,
)


class Feat(Model):
    """What one run must do to unlock something in the window. Every field that is given must hold.

    Its `achievement` may have been earned in any run.
    """

    achievement: Annotated[str, ref_to("achievement")] | None = None
    win: Annotated[str, ref_to("difficulty")] | None = None
    level: Positive | None = None
    bank: Positive | None = None
    money: Positive | None = None
    pushes: Positive | None = None
    flops: Positive | None = None
    destroyed: Positive | None = None

    def describe(self, words: Words) -> str:
        parts = [
            self.win and tr("win on {difficulty} or harder", difficulty=words.name(self.win)),
            self.level and tr("reach level {level}", level=self.level),
            self.bank and tr("bank {score} in one round", score=self.bank),
            self.money and tr("hold ${money}", money=self.money),
            self.pushes
            and tr_plural("push {count} time in one round", "push {count} times in one round", self.pushes),
            self.flops
            and tr_plural("flop {count} time in one run", "flop {count} times in one run", self.flops),
            self.destroyed
            and tr_plural(
                "destroy {count} item in one run", "destroy {count} items in one run", self.destroyed
            ),
        ]
        asked = all_of([part for part in parts if isinstance(part, str)] or [""])
        told = self.achievement and words.content.text(self.achievement), asked and sentence(asked)
        return " ".join(filter(None, told))


class Opening(Rulebook):
    """A choice made before a run. Its `modifiers` last for all of it."""

    modifiers: tuple[ModifierRef, ...] = ()
    unlock: Feat | None = None

    def describe(self, words: Words, trigger: str | None = None) -> str:
        lasting = (rule_of(words.content, modifier) for modifier in self.modifiers)
        return " ".join(filter(None, [super().describe(words, trigger), *lasting]))


class DifficultyDef(Opening):
    """With `growth`, its targets grow by that in place of the mode's."""

    type = "difficulty"
    worlds: Small
    growth: Annotated[tuple[Exact, ...], ONE_OR_MORE] = ()

    def describe(self, words: Words, trigger: str | None = None) -> str:
        return f"{counted(self.worlds, 'world')}. {super().describe(words, trigger)}".strip()


class Square(Model):
    """What one letter of a dice set's `rows` stands for."""

    slot: SlotRef | None = None
    die: DieRef | None = None
    item: ItemRef | None = None
    augments: tuple[AugmentRef, ...] = ()


class Outfit(Opening):
    """A run starts with this plot, money and consumables."""

    rows: Annotated[tuple[Annotated[str, Field(max_length=WIDTH)], ...], Field(max_length=HEIGHT)]
    legend: dict[str, Square]
    money: Whole = 0
    consumables: tuple[Annotated[str, ref_to("consumable")], ...] = ()

    @model_validator(mode="after")
    def _check_plot(self) -> Self:
        for letter in sorted(set("".join(self.rows)) - {".", " ", *self.legend}):
            raise ValueError(f'the letter "{letter}" is not in the legend')
        squares = self.squares().values()
        if any(square.die and square.item for square in squares):
            raise ValueError("a slot holds a die or an item, not both")
        if not 1 <= sum(square.die is not None for square in squares) <= 30:
            raise ValueError("the plot needs 1 to 30 dice")
        return self

    def squares(self) -> dict[Cell, Square]:
        """The opening plot, centred on the grid, in reading order."""
        left, top = (WIDTH - max(map(len, self.rows), default=0)) // 2, (HEIGHT - len(self.rows)) // 2
        return {
            (left + x, top + y): self.legend.get(letter) or Square()
            for y, row in enumerate(self.rows)
            for x, letter in enumerate(row)
            if letter != " "
        }

    def worked_out(self, level: int) -> Mapping[str, int]:
        squares = self.squares().values()
        return {"dice": sum(square.die is not None for square in squares), "slots": len(squares)}

    def describe(self, words: Words, trigger: str | None = None) -> str:
        squares = self.squares().values()
        dice = [square.die for square in squares if square.die]
        others = [*(square.item for square in squares if square.item), *self.consumables]
        parts = [counted(dice.count(die), words.name(die)) for die in dict.fromkeys(dice)]
        parts += [
            counted(n, words.name(kind)) if (n := others.count(kind)) > 1 else a_or_an(words.name(kind))
            for kind in dict.fromkeys(others)
        ]
        opening = f"{listed(parts)} on {len(squares)} slots, with ${self.money}."
        return f"{opening} {super().describe(words, trigger)}".strip()


class DiceSetDef(Outfit):
    """The opening plot is drawn in `rows`: a dot is a free slot, a space is none, letters are in `legend`."""

    type = "dice_set"


class ChallengeDef(Outfit):
    """A given plot and a twisted rule, in place of a dice set and a difficulty.

    It is played in its `mode`, through `worlds` worlds, against `targets` of its own.
    """

    type = "challenge"
    mode: Annotated[str, ref_to("mode")] = "base:journey"
    worlds: Small = 3
    targets: Targets


def register(game: Registrar) -> None:
    game.definition(DifficultyDef, DiceSetDef, ChallengeDef)
