"""What happened during a command, in order. Each event carries all that is needed to draw it."""

from dataclasses import dataclass
from typing import ClassVar

from components.core import Cell, Entity, Number
from components.hands import Hand
from components.plot import Facing
from components.proposals import Gainable


@dataclass(frozen=True, slots=True)
class Event:
    type: ClassVar[str]


@dataclass(frozen=True, slots=True)
class StageEntered(Event):
    type = "phase"
    phase: str


@dataclass(frozen=True, slots=True)
class Travelled(Event):
    type = "travelled"
    world: str
    position: tuple[int, int]


@dataclass(frozen=True, slots=True)
class LevelStarted(Event):
    type = "level_started"
    level: int
    target: int


@dataclass(frozen=True, slots=True)
class ModifierApplied(Event):
    type = "modifier_applied"
    kind: str
    source: str


@dataclass(frozen=True, slots=True)
class RoundStarted(Event):
    type = "round_started"
    number: int


@dataclass(frozen=True, slots=True)
class DiceThrown(Event):
    """`faces` are what the thrown `dice` show once abilities and bosses have acted."""

    type = "thrown"
    dice: tuple[Entity, ...]
    faces: tuple[int, ...]
    sides: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Pushed(Event):
    type = "pushed"
    score: int
    pot: int
    xmult: Number


@dataclass(frozen=True, slots=True)
class HandsPlayed(Event):
    type = "hands_played"
    hands: tuple[Hand, ...]


@dataclass(frozen=True, slots=True)
class Banked(Event):
    """`total` is what the round added, and `score` the level's score with it."""

    type = "banked"
    pot: int
    hands: int
    points: int
    mult: Number
    xmult: Number
    total: int
    score: int


@dataclass(frozen=True, slots=True)
class Flopped(Event):
    type = "flopped"
    pot: int
    bar: int
    hands: int


@dataclass(frozen=True, slots=True)
class TargetChanged(Event):
    type = "target_changed"
    amount: int
    target: int


@dataclass(frozen=True, slots=True)
class Gained(Event):
    """`source` is an id, or a word such as `interest` or `shop`. `total` is the figure afterwards."""

    type = "gained"
    figure: Gainable
    amount: Number
    total: Number
    source: str
    at: Cell | None = None


@dataclass(frozen=True, slots=True)
class CurrencyChanged(Event):
    """The player gained or spent some of a mod's currency, and now holds `total`."""

    type = "currency_changed"
    currency: str
    amount: int
    total: int
    at: Cell | None = None


@dataclass(frozen=True, slots=True)
class Noted(Event):
    """A small change that a few words tell, such as "+1 reroll"."""

    type = "noted"
    text: str
    at: Cell | None = None


@dataclass(frozen=True, slots=True)
class HandUpgraded(Event):
    type = "hand_upgraded"
    hand: str
    level: int


@dataclass(frozen=True, slots=True)
class Acquired(Event):
    """Bought, picked or given."""

    type = "acquired"
    kind: str
    at: Cell | None


@dataclass(frozen=True, slots=True)
class ShopStocked(Event):
    type = "shop_stocked"


@dataclass(frozen=True, slots=True)
class ChainCut(Event):
    """The command made so many events that the waiting triggers were dropped."""

    type = "chain_cut"
    message: str


@dataclass(frozen=True, slots=True)
class Happened(Event):
    """The base of the events that are about one entity."""

    entity: Entity
    kind: str
    at: Cell | None


@dataclass(frozen=True, slots=True)
class Activated(Happened):
    """The events up to the next activation are its doing. `cause` is the cell that set it off."""

    type = "activated"
    trigger: str
    cause: Cell | None


@dataclass(frozen=True, slots=True)
class Targeted(Event):
    """The cells that the current activation counted or acted on."""

    type = "targeted"
    cells: tuple[Cell, ...]


@dataclass(frozen=True, slots=True)
class LockChanged(Happened):
    type = "lock_changed"
    locked: bool


@dataclass(frozen=True, slots=True)
class Turned(Happened):
    type = "turned"
    face: int
    side: int | None = None


@dataclass(frozen=True, slots=True)
class Forged(Happened):
    """`sides` are the numbers of those that changed. The other fields tell of the whole die afterwards."""

    type = "forged"
    sides: tuple[int, ...]
    values: tuple[int, ...]
    wild_sides: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Created(Happened):
    """An item or a die was put on the plot, by whatever means."""

    type = "created"
    level: int


@dataclass(frozen=True, slots=True)
class Destroyed(Happened):
    """Of an item or a die."""

    type = "destroyed"
    cause: Entity | None


@dataclass(frozen=True, slots=True)
class Sold(Happened):
    type = "sold"
    price: int


@dataclass(frozen=True, slots=True)
class Used(Happened):
    """A consumable; `at` is the cell that it was used on."""

    type = "used"


@dataclass(frozen=True, slots=True)
class Transformed(Happened):
    """An item or a die became one of another `kind`."""

    type = "transformed"
    was: str


@dataclass(frozen=True, slots=True)
class Moved(Happened):
    """From `at`. A swap is two of these."""

    type = "moved"
    to: Cell


@dataclass(frozen=True, slots=True)
class Rotated(Happened):
    type = "rotated"
    facing: Facing


@dataclass(frozen=True, slots=True)
class Merged(Happened):
    """The item left the plot, and its levels went to the one at `to`."""

    type = "merged"
    to: Cell


@dataclass(frozen=True, slots=True)
class Levelled(Happened):
    type = "levelled"
    level: int


@dataclass(frozen=True, slots=True)
class Grew(Happened):
    type = "grew"
    amount: Number
    total: Number


@dataclass(frozen=True, slots=True)
class Mutated(Happened):
    """An item's `part`, its trigger or its shape, became `value`."""

    type = "mutated"
    part: str
    value: str


@dataclass(frozen=True, slots=True)
class Augmented(Happened):
    """The slot, item or die gained or lost an augment, a material or a mark."""

    type = "augmented"
    augment: str
    added: bool


@dataclass(frozen=True, slots=True)
class SlotMade(Happened):
    """A new slot, or one that became another `kind`."""

    type = "slot_made"


@dataclass(frozen=True, slots=True)
class SlotDestroyed(Happened):
    type = "slot_destroyed"


@dataclass(frozen=True, slots=True)
class Prevented(Happened):
    type = "prevented"
    what: str
    reason: str


@dataclass(frozen=True, slots=True)
class Undone(Event):
    type = "undone"
