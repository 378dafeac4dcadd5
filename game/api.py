"""All that a mod may import. What docs/reference.md lists of it keeps working in every later release.

def register(mod: Mod) -> None:
    mod.component(Purring, "Purrs at each round's end.")
    mod.system(Phase.ROUND_END, purr)
"""

from components.core import Cell, Entity
from components.dice import Die, Locked, Sides
from components.economy import Wallet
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
from components.hands import Played
from components.plot import Foreign, Item, Slot, Spawned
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
from systems.definitions.pieces import ItemDef
from systems.definitions.rules import last_level, mode_of, world_number
from systems.dice.faces import turn_die, values_of
from systems.dice.forging import Cut, forge
from systems.dice.rerolls import rerolls_left
from systems.economy.prices import check_affordable
from systems.engine.activation import announce, resolve
from systems.engine.command import CellField, Command
from systems.engine.gains import gain, pay
from systems.engine.proposing import permit
from systems.engine.schedule import Phase
from systems.grammar.amounts import Scaling, Steady
from systems.grammar.behaviour import Definition, behaviour_of
from systems.grammar.context import Context, Words
from systems.grammar.effect import Aimed, Effect
from systems.hands.playing import is_matched
from systems.plot.augments import add_augment
from systems.plot.destroying import destroy
from systems.plot.items import create_item, place_item, transform_item
from systems.plot.slots import change_slot, edge_cells, make_slot
from systems.progress.rounds import banks_left
from systems.store.errors import Refused
from systems.store.numbers import short_text
from systems.store.places import cell_of, dice, distance, free_cells, is_present, items, occupant_at, slot_at
from systems.world.areas import area_of
from systems.world.content import Content
from systems.world.figures import Figure
from systems.world.model import ItemRef
from systems.world.working import face_of, is_working, side_up
from systems.world.world import World

__all__ = [  # noqa: RUF022
    # Registering
    "Mod", "Phase", "Figure", "Command", "CellField", "Refused",
    # Effects and types of content
    "Effect", "Aimed", "Context", "Words", "Scaling", "Steady", "Definition", "ItemDef", "ItemRef", "Content",
    "short_text",
    # The world and its components
    "World", "Entity", "Cell", "Die", "Sides", "Item", "Slot", "Foreign", "Spawned", "Played", "Progress",
    "Round", "Route", "Upcoming", "Wallet", "Locked", "Running", "Stakes",
    # Events
    "Event", "Happened", "Acquired", "Banked", "Created", "Destroyed", "Forged", "Noted", "Transformed",
    # Proposals
    "Proposal", "Activate", "ChangeAugment", "ChangeShape", "ChangeSlot", "ChangeTrigger", "Create",
    "Destroy", "Gain", "Move", "Rotate", "Shatter", "Transform",
    # Looking
    "area_of", "behaviour_of", "cell_of", "check_affordable", "dice", "distance", "edge_cells", "face_of",
    "free_cells", "is_matched", "is_present", "is_working", "items", "last_level", "mode_of", "occupant_at",
    "slot_at", "world_number", "banks_left", "rerolls_left", "side_up", "values_of",
    # Acting
    "add_augment", "announce", "change_slot", "create_item", "destroy", "gain", "make_slot", "pay",
    "permit", "place_item", "resolve", "transform_item", "turn_die", "forge", "Cut",
]  # fmt: skip
