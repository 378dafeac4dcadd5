"""All that a mod may import. What docs/reference.md lists of it keeps working in every later release.

def register(mod: Mod) -> None:
    mod.component(Purring, "Purrs at each round's end.")
    mod.system(Phase.ROUND_END, purr)
"""

from components.core import Cell, Entity, Level, Number
from components.dice import Die, Locked, Sides, Weights
from components.economy import Offer, Wallet
from components.events import (
    Acquired,
    Banked,
    Created,
    Destroyed,
    Event,
    Forged,
    Happened,
    Noted,
    Transformed,
)
from components.glass import Shatter
from components.hands import Hand, HandPlays, Played
from components.modifiers import BossModifier, WorldModifier
from components.plot import Foreign, Growth, Item, Slot, Spawned, Trigger
from components.progress import Progress, Round, Route, Running, Stakes, Upcoming
from components.proposals import (
    Activate,
    ChangeAugment,
    ChangeShape,
    ChangeSlot,
    ChangeTrigger,
    Create,
    Destroy,
    Gain,
    Move,
    Proposal,
    Rotate,
    Transform,
)
from game.mods.registrar import Mod
from systems.definitions.extras import balance_of, setting_of
from systems.definitions.pieces import ItemDef
from systems.definitions.rules import last_level, mode_of, world_number
from systems.dice.faces import HELD, WEIGHT, turn_die, values_of
from systems.dice.forging import Cut, forge
from systems.dice.glass import FRAGILITY
from systems.dice.pool import POOL_SIZE
from systems.dice.rerolls import REROLLS, rerolls_left
from systems.dice.throwing import INVERTED
from systems.economy.consumables import POCKETS, held_consumables
from systems.economy.prices import (
    ANVIL_PRICE,
    PRICE,
    REFRESH_PRICE,
    SELL_PRICE,
    check_affordable,
    offer_price,
    sell_price,
)
from systems.economy.prizes import EXTRA_PRIZES
from systems.economy.shelves import SHELF_SIZE
from systems.economy.shop import DIE_UPGRADES, ITEM_UPGRADES
from systems.economy.tally import (
    BANK_PAY,
    INTEREST_CAP,
    INTEREST_STEP,
    OVERKILL,
    OVERKILL_CAP,
    REROLL_PAY,
    REWARD,
)
from systems.engine.activation import announce, resolve
from systems.engine.command import CellField, Command
from systems.engine.gains import DEBT, INCOME, gain, pay
from systems.engine.proposing import permit
from systems.engine.schedule import Phase
from systems.flow.commands import TIMED
from systems.grammar.amounts import Scaling, Steady
from systems.grammar.behaviour import Definition, behaviour_of
from systems.grammar.context import Context, Words
from systems.grammar.effect import LUCK, Aimed, Effect
from systems.hands.playing import HAND_UPGRADES, current_hands, is_matched, upgrade_hand
from systems.hands.table import (
    ALL_EVEN,
    BANNED,
    COUNTS_AS,
    HAND_BASE,
    HAND_LEVEL,
    HAND_MULT,
    HAND_SCORE,
    ONE_HAND,
    SHORT_STRAIGHTS,
    STRAIGHT_GAPS,
    upgrades_of,
)
from systems.plot.augments import add_augment
from systems.plot.destroying import destroy
from systems.plot.items import create_item, grow, place_item, transform_item
from systems.plot.pulse import PULSE_BACKWARDS, PULSES
from systems.plot.slots import change_slot, edge_cells, make_slot
from systems.plot.sparks import (
    ALWAYS_SPARKS,
    DIAGONAL_SPARKS,
    SPARK_REACH,
    SPARKING_HANDS,
    SPARKS,
    SPARKS_DOWN,
    SPARKS_LEFT,
    SPARKS_RIGHT,
    SPARKS_UP,
)
from systems.progress.guard_stages import STAGE_STOP
from systems.progress.rounds import BANKS, banks_left
from systems.progress.scoring import (
    FLOP_PENALTY,
    FLOP_SHARE,
    MUST_PUSH,
    PUSH_BONUS,
    PUSH_MINIMUM,
    STAYS_LOCKED,
)
from systems.progress.targets import TARGET, TARGET_GROWTH
from systems.shapes import Area
from systems.store.errors import Refused
from systems.store.language import tr, tr_later, tr_plural
from systems.store.numbers import short_text
from systems.store.places import (
    augments_of,
    cell_of,
    dice,
    distance,
    free_cells,
    is_present,
    items,
    occupant_at,
    slot_at,
    slots,
)
from systems.words.direct import add_die, give_consumable, growth_of, offers, run_effect
from systems.words.scoring import GROWTH_MADE, MONEY_MADE, MULT_MADE, POINTS_MADE
from systems.world.areas import area_of
from systems.world.content import Content
from systems.world.figures import ABILITY_WORKS, LEVEL, LIMIT, OFF, REACH, Figure
from systems.world.model import ItemRef
from systems.world.working import VOID, face_of, is_working, side_up
from systems.world.world import World

__all__ = [  # noqa: RUF022
    # Registering
    "Mod", "Phase", "Figure", "Command", "CellField", "Refused",
    # Effects and types of content
    "Effect", "Aimed", "Context", "Words", "Scaling", "Steady", "Definition", "ItemDef", "ItemRef", "Content",
    "short_text", "tr", "tr_plural", "tr_later",
    # The world and its components
    "World", "Entity", "Cell", "Die", "Sides", "Item", "Slot", "Foreign", "Spawned", "Played", "Progress",
    "Round", "Route", "Upcoming", "Wallet", "Locked", "Running", "Stakes", "Number", "Area", "Weights",
    "Trigger", "BossModifier", "WorldModifier", "Growth", "Level", "Offer", "Hand", "HandPlays",
    # Events
    "Event", "Happened", "Acquired", "Banked", "Created", "Destroyed", "Forged", "Noted", "Transformed",
    # Proposals
    "Proposal", "Activate", "ChangeAugment", "ChangeShape", "ChangeSlot", "ChangeTrigger", "Create",
    "Destroy", "Gain", "Move", "Rotate", "Shatter", "Transform",
    # Looking
    "area_of", "behaviour_of", "cell_of", "check_affordable", "dice", "distance", "edge_cells", "face_of",
    "free_cells", "is_matched", "is_present", "is_working", "items", "last_level", "mode_of", "occupant_at",
    "slot_at", "world_number", "banks_left", "rerolls_left", "side_up", "values_of", "slots", "augments_of",
    "growth_of", "offers", "offer_price", "sell_price", "held_consumables", "current_hands", "upgrades_of",
    "balance_of", "setting_of",
    # Acting
    "add_augment", "announce", "change_slot", "create_item", "destroy", "gain", "make_slot", "pay",
    "permit", "place_item", "resolve", "transform_item", "turn_die", "forge", "Cut", "add_die",
    "give_consumable", "grow", "upgrade_hand", "run_effect",
    # Figures
    "SPARKS_UP", "SPARKS_RIGHT", "SPARKS_DOWN", "SPARKS_LEFT", "EXTRA_PRIZES", "INCOME", "STAGE_STOP",
    "ABILITY_WORKS", "ALL_EVEN", "ALWAYS_SPARKS", "ANVIL_PRICE", "BANKS", "BANK_PAY", "BANNED", "COUNTS_AS",
    "DEBT", "DIAGONAL_SPARKS", "DIE_UPGRADES", "FLOP_PENALTY", "FLOP_SHARE", "FRAGILITY", "GROWTH_MADE",
    "HAND_BASE", "HAND_LEVEL", "HAND_MULT", "HAND_SCORE", "HAND_UPGRADES", "HELD", "INTEREST_CAP",
    "INTEREST_STEP", "INVERTED", "ITEM_UPGRADES", "LEVEL", "LIMIT", "LUCK", "MONEY_MADE", "MULT_MADE",
    "MUST_PUSH", "OFF", "ONE_HAND", "OVERKILL", "OVERKILL_CAP", "POCKETS", "POINTS_MADE", "POOL_SIZE",
    "PRICE", "PULSES", "PULSE_BACKWARDS", "PUSH_BONUS", "PUSH_MINIMUM", "REACH", "REFRESH_PRICE", "REROLLS",
    "REROLL_PAY", "REWARD", "SELL_PRICE", "SHELF_SIZE", "SHORT_STRAIGHTS", "SPARKING_HANDS", "SPARKS",
    "SPARK_REACH", "STAYS_LOCKED", "STRAIGHT_GAPS", "TARGET", "TARGET_GROWTH", "TIMED", "VOID", "WEIGHT",
]  # fmt: skip
