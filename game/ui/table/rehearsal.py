"""While dice fly, the table that they will land on is drawn unseen, so that its words and boxes are ready."""

from collections.abc import Callable, Iterator
from functools import partial

from game.ui.kit import Ui
from game.ui.table.breakdown import running_breakdown
from game.ui.table.cells import draw_piece, tile_of
from game.ui.table.felt import draw_dice, draw_felt
from game.ui.table.hud.actions import draw_actions
from game.ui.table.hud.ledger import draw_ledger
from game.ui.table.hud.status import draw_status
from game.ui.table.play import Play
from game.ui.table.plot.worth import draw_bank

_BUSY_FRAMES = 5
"""The first frames of a throw lift the dice and run the physics."""
_FRAMES_TO_FIND_HANDS = 15
"""The rehearsal waits no longer than this for the thread, and then finds them itself."""


def rehearse_landing(ui: Ui, play: Play) -> Iterator[None]:
    """Each step is a frame's share of the work. The landing looks the same however few were taken."""
    for _ in range(_BUSY_FRAMES):
        yield
    session = play.services.session
    finding = session.start_finding_hands()
    for _ in range(_FRAMES_TO_FIND_HANDS):
        if finding.busy:
            yield
    state = session.state
    if state.phase != "level":
        return
    yield
    if play.wants_counsel:
        session.moment()
        yield
    ahead = play.ahead(state)
    yield
    for draw in (draw_ledger, draw_felt, draw_actions, draw_status, _draw_tray, _draw_plot):
        yield from _rehearse(ui, ahead, draw)
    # A bank is the likeliest press to need new pictures.
    ahead.scene.counting = running_breakdown(state)
    for draw in (draw_ledger, draw_felt, draw_actions):
        yield from _rehearse(ui, ahead, draw)


def _rehearse(ui: Ui, play: Play, draw: Callable[[Ui, Play], None]) -> Iterator[None]:
    while not ui.rehearse(partial(draw, ui, play)):
        yield
    yield


def _draw_tray(ui: Ui, play: Play) -> None:
    draw_dice(ui, play, settled=True)


def _draw_plot(ui: Ui, play: Play) -> None:
    """Draws only what a landing changes there."""
    for die in play.scene.dice:
        draw_piece(ui, play.art, die, tile_of(play.camera.rect(die.at)))
    if preview := play.scene.state.preview:
        draw_bank(ui, play, preview)
