"""While dice fly, the table that they will land on is drawn unseen, so that its words and boxes are ready."""

from collections.abc import Callable, Iterator
from functools import partial

from game.ui.kit import Ui
from game.ui.table.breakdown import running_breakdown
from game.ui.table.felt import draw_dice, draw_felt
from game.ui.table.hud.actions import draw_actions
from game.ui.table.hud.ledger import draw_ledger
from game.ui.table.hud.status import draw_status
from game.ui.table.play import Play
from game.ui.table.plot.panel import PlotPanel


def rehearse_landing(ui: Ui, play: Play) -> Iterator[None]:
    """Each step is a frame's share of the work. The landing looks the same however few were taken."""
    yield  # This frame has run the physics.
    state = play.services.session.state
    if state.phase != "level":
        return
    yield
    ahead = play.ahead(state)
    yield
    for draw in (draw_ledger, draw_felt, draw_actions, draw_status, partial(draw_dice, settled=True)):
        yield from _rehearse(ui, partial(draw, ui, ahead))
    yield from _rehearse(ui, partial(PlotPanel(ahead).draw, ui))
    ahead.scene.counting = running_breakdown(state)
    for draw in (draw_ledger, draw_felt, draw_actions):
        yield from _rehearse(ui, partial(draw, ui, ahead))


def _rehearse(ui: Ui, draw: Callable[[], None]) -> Iterator[None]:
    while not ui.rehearse(draw):
        yield
    yield
