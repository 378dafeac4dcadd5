"""A mode of play, with its targets, guards, shelves and rewards."""

from functools import lru_cache
from typing import Annotated, Literal

from pydantic import Field

from components.core import Number
from components.modifiers import Rank
from components.progress import Rules
from systems.definitions.pieces import Rulebook, Tier
from systems.engine.command import COMMANDS
from systems.engine.registrar import Registrar
from systems.grammar.context import Words
from systems.grammar.effect import EFFECTS
from systems.grammar.triggers import TriggerName
from systems.store.numbers import power, whole
from systems.world.content import MAIN_POOL, Rarity
from systems.world.model import (
    ONE_OR_MORE,
    AnyRef,
    DieRef,
    Exact,
    Model,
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


def register(game: Registrar) -> None:
    game.definition(ModeDef)
    game.component("rules", Rules)
