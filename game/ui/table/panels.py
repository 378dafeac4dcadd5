"""The panels of the table, in the order in which they are drawn."""

from collections.abc import Callable
from typing import NamedTuple

from components.progress import Stage
from game.ui.kit import Ui
from game.ui.registry import Registry
from game.ui.table.extras.sheets import draw_mod_panels
from game.ui.table.extras.strip import draw_strip
from game.ui.table.felt import draw_felt
from game.ui.table.hud.actions import draw_actions
from game.ui.table.hud.ledger import draw_ledger
from game.ui.table.hud.pouch import draw_pouch
from game.ui.table.hud.stage import draw_boss_light
from game.ui.table.hud.status import draw_status
from game.ui.table.market.shop import draw_pick, draw_shop
from game.ui.table.market.tally import draw_tally
from game.ui.table.play import Play
from game.ui.table.plot.panel import PlotPanel
from game.ui.table.tips import spare_spoken_cells

PHASES: tuple[Stage, ...] = ("level", "tally", "pick", "shop")


class Panel(NamedTuple):
    """`make` is called once for each table, and returns what draws the panel in each of its `phases`."""

    make: Callable[[Play], Callable[[Ui], None]]
    phases: tuple[Stage, ...] = PHASES

    @staticmethod
    def drawn_by(draw: Callable[[Ui, Play], None], *phases: Stage) -> "Panel":
        """Makes a panel that has no state of its own. With no phases named, it shows in all."""
        return Panel(lambda play: lambda ui: draw(ui, play), phases or PHASES)


def standard_panels() -> Registry[Panel]:
    panels: Registry[Panel] = Registry("panel")
    panels.add("boss light", Panel.drawn_by(draw_boss_light, "level"))
    panels.add("status", Panel.drawn_by(draw_status))
    panels.add("plot", Panel(lambda play: PlotPanel(play).draw))
    panels.add("ledger", Panel.drawn_by(draw_ledger, "level", "tally"))
    panels.add("felt", Panel.drawn_by(draw_felt, "level"))
    panels.add("actions", Panel.drawn_by(draw_actions, "level"))
    panels.add("tally", Panel.drawn_by(draw_tally, "tally"))
    panels.add("prizes", Panel.drawn_by(draw_pick, "pick"))
    panels.add("shop", Panel.drawn_by(draw_shop, "shop"))
    panels.add("pouch", Panel.drawn_by(draw_pouch))
    panels.add("strip", Panel.drawn_by(draw_strip))
    panels.add("mod panels", Panel.drawn_by(draw_mod_panels))
    panels.add("spoken cells", Panel.drawn_by(spare_spoken_cells))
    return panels
