"""What shapes a whole run: modes, difficulties, dice sets and worlds."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from components.core import Cell, Number
from components.modifiers import Rank
from components.plot import HEIGHT, WIDTH
from components.progress import Rules
from systems.definitions.pieces import Rulebook, Tier
from systems.engine.command import COMMANDS
from systems.engine.registrar import Registrar
from systems.grammar.behaviour import Definition, rule_of
from systems.grammar.context import Words
from systems.grammar.effect import EFFECTS
from systems.grammar.english import a_or_an, counted, listed, sentence
from systems.grammar.triggers import TriggerName
from systems.store.language import all_of, tr, tr_plural
from systems.store.numbers import power, whole
from systems.world.content import MAIN_POOL, Content, Rarity
from systems.world.model import (
    ONE_OR_MORE,
    AnyRef,
    AugmentRef,
    Colour,
    DieRef,
    Exact,
    ItemRef,
    Model,
    ModifierRef,
    Positive,
    SlotRef,
    Whole,
    ref_to,
    word_of,
)

Small = Annotated[int, Field(strict=True, ge=1, le=100)]


class Curve(Model):
    """A figure that rises with a count n: `(base + step × n + square × n²) × factor ** n`."""

    base: Exact
    step: Exact = 0
    square: Exact = 0
    factor: Exact = 1

    def at(self, count: int) -> int:
        return _on_curve(self.base, self.step, self.square, self.factor, count)


@lru_cache(maxsize=1024)
def _on_curve(base: Number, step: Number, square: Number, factor: Number, count: int) -> int:
    return whole((base + step * count + square * count**2) * power(factor, count))


class Targets(Model):
    """`first` at level 1, and `growth` times more at each level after, kept to `digits` digits if given.

    A list gives each cycle of levels a growth of its own, and the last holds from then on.

    After a win, the growth itself grows by `endless` each level.
    """

    first: Positive
    growth: Annotated[tuple[Exact, ...], ONE_OR_MORE, Field(min_length=1)]
    digits: Small | None = None
    endless: Exact = 1


class GuardRule(Model):
    """Level `step` of each cycle is guarded by a modifier of one of `tiers`.

    A `fitted` guard is drawn to suit the run, and scales the target. Any other is drawn evenly.
    """

    step: Small
    rank: Rank
    tiers: tuple[Tier, ...]
    fitted: bool = False


class Shelf(Model):
    """`count` different offers, drawn from the pool's definitions of `types`, or from `kinds`.

    `does` keeps only those with one of these effects, and `hears` those with that trigger. A `price` is
    added to their own, and rises with how many the player has.
    `affinity` weighs what matches the player's items. `placing` says where a die may go.
    `weights` makes whatever has one of these effects so many times as likely as others of its rarity.
    It is stocked after the levels `from_level` to `to_level`, and with `steps` only after those of a cycle.
    """

    name: str
    count: Small = 1
    types: Annotated[tuple[str, ...], ONE_OR_MORE] = ()
    kinds: Annotated[tuple[AnyRef, ...], ONE_OR_MORE] = ()
    rarities: dict[Rarity, Whole] = Field(default_factory=dict)
    does: Annotated[tuple[Annotated[str, word_of("effect", EFFECTS)], ...], ONE_OR_MORE] = ()
    hears: TriggerName | None = None
    price: Curve | None = None
    from_level: Positive = 1
    to_level: Positive | None = None
    steps: tuple[Positive, ...] = ()
    affinity: Small = 1
    weights: dict[Annotated[str, word_of("effect", EFFECTS)], Annotated[Positive, Field(le=100)]] = Field(
        default_factory=dict
    )
    placing: Literal["add", "replace", "either"] = "either"


class Rewards(Model):
    """The tally's reward by the level's rank. It is at least `share` of the target."""

    plain: Whole
    miniboss: Whole
    boss: Whole
    share: Exact = 0


class ModeDef(Rulebook):
    """A way to play. Levels come in cycles of `cycle`; with a `difficulty`, each cycle is a world on a map.

    `without` lists commands that it does not have. A plot that `grows` makes room for what is bought.
    With `lists_twins`, `legal` also lists buying or picking an item onto its twin.
    A dare is offered before the `dare_steps` of a cycle, and an encounter follows its `encounter_step`.
    With `varied_guards`, no guard comes twice while another is left, a world has one of a family at most,
    and no miniboss is drawn that would void more than a quarter of the pool's sides.
    A `merciful` mode starts every round with some way to score.
    """

    type = "mode"
    pool: str = MAIN_POOL
    dice_set: Annotated[str, ref_to("dice_set")]
    difficulty: Annotated[str, ref_to("difficulty")] | None = None
    plain_slot: SlotRef
    plain_die: DieRef
    without: tuple[Annotated[str, word_of("command", COMMANDS)], ...] = ()
    grows: bool = False
    lists_twins: bool = False
    cycle: Small
    targets: Targets
    guards: tuple[GuardRule, ...] = ()
    varied_guards: bool = False
    merciful: bool = False
    push_minimum: Curve = Curve.model_construct(base=0)
    rewards: Rewards
    shelves: tuple[Shelf, ...] = ()
    prizes: dict[Rank, tuple[Shelf, ...]] = Field(default_factory=dict)
    prices: dict[AnyRef, Whole] = Field(default_factory=dict)
    refresh_price: Curve = Curve.model_construct(base=0)
    anvil_price: Curve
    anvil_share: Exact = 0
    dare_steps: tuple[Annotated[Small, Field(ge=2)], ...] = ()
    encounter_step: Small | None = None

    def step_of(self, level: int) -> int:
        """Return the level's place in its cycle, from 1."""
        return (level - 1) % self.cycle + 1

    def guard_rule(self, level: int) -> GuardRule | None:
        step = self.step_of(level)
        return next((rule for rule in self.guards if rule.step == step), None)

    def describe(self, words: Words, trigger: str | None = None) -> str:
        return self.flavour or super().describe(words, trigger)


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
        parts = [
            counted(dice.count(die), words.name(die), words.name(die).replace("Die", "Dice"))
            for die in dict.fromkeys(dice)
        ]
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


class CategoryDef(Definition):
    """A sort of world. Its colour and icon mark the world's dot on the map."""

    type = "category"


SoilName = Literal[
    "turf",
    "straw",
    "sand",
    "clay",
    "rooftops",
    "moon",
    "snow",
    "ash",
    "plates",
    "cloud",
    "rock",
    "peat",
    "boards",
    "seabed",
]


class Palette(Model):
    sky_top: Colour
    sky_bottom: Colour
    land: Colour
    accent: Colour


class ClimateDef(Rulebook):
    """Its rules hold throughout a world, where items of the trait that it `favours` are offered more.

    The map shows that trait, and the one that its rules are said to harm, which it `stunts`.
    """

    type = "climate"
    favours: Annotated[str, ref_to("trait")] | None = None
    stunts: Annotated[str, ref_to("trait")] | None = None


class WorldDef(Definition):
    """`scenery` lists the motifs that its backdrop is painted from. `soil` is what the plot is made of."""

    type = "world"
    category: Annotated[str, ref_to("category")]
    boon: ModifierRef
    burden: ModifierRef
    climate: Annotated[str, ref_to("climate")] | None = None
    palette: Palette
    scenery: tuple[str, ...] = ()
    soil: SoilName | None = None

    @property
    def has_line(self) -> bool:
        return True

    def line(self, content: Content, level: int) -> str:
        return tr(
            "Boon: {boon} Burden: {burden}", boon=content.text(self.boon), burden=content.text(self.burden)
        )

    def describe(self, words: Words) -> str:
        return f"Boon: {rule_of(words.content, self.boon)} Burden: {rule_of(words.content, self.burden)}"


def register(game: Registrar) -> None:
    game.definition(ModeDef, DifficultyDef, DiceSetDef, ChallengeDef, CategoryDef, ClimateDef, WorldDef)
    game.component("rules", Rules)
