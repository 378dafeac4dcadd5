"""The words of the engine itself."""

from components.core import Attached, Gone, Kind, Level, Scoped, Seed, Streams, SwitchedOff
from components.economy import Wallet
from components.events import Activated, ChainCut, Gained, Noted, Prevented, Targeted
from components.modifiers import Boost, Imposed
from components.plot import Activations, Busy, CellActivations, Earned, Preventions
from components.progress import Running
from systems.engine.gains import DEBT, INCOME
from systems.engine.registrar import Registrar
from systems.grammar.effect import LUCK
from systems.shapes import SHAPE_KINDS
from systems.world.figures import ABILITY_WORKS, LEVEL, LIMIT, OFF, REACH
from systems.world.working import VOID


def register(game: Registrar) -> None:
    game.component("kind", Kind)
    game.component("level", Level)
    game.component("scoped", Scoped)
    game.component("attached", Attached)
    game.component("gone", Gone)
    game.component("seed", Seed)
    game.component("streams", Streams)
    game.component("switched_off", SwitchedOff)
    game.component("boost", Boost)
    game.component("imposed", Imposed)
    game.component("activations", Activations)
    game.component("preventions", Preventions)
    game.component("busy", Busy)
    game.component("cell_activations", CellActivations)
    game.component("running", Running)
    game.component("earned", Earned)
    game.component("wallet", Wallet)
    game.shape(*SHAPE_KINDS)
    game.figure(OFF, ABILITY_WORKS, REACH, LIMIT, LEVEL, LUCK, VOID, DEBT, INCOME)
    game.event(Noted, ChainCut, Activated, Targeted, Prevented, Gained)
    game.trigger("activated", "when {who} activates", "An item's ability ran.", "item")
    game.preventable("activate", "activating")
    game.preventable("gain", "scoring or paying")
