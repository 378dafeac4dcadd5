"""What the pages that start a run share: locks, the opening plot, and leaving the last run behind."""

from functools import partial

from game.run import RunOptions
from game.saves.history import Square
from game.saves.unlocks import why_locked
from game.ui.dialog import Choice
from game.ui.kit import Rect, theme
from game.ui.screens.miniature import draw_miniature
from game.ui.services import Services
from systems.definitions.modes import ModeDef
from systems.definitions.openings import Opening, Outfit
from systems.store.language import tr


def lock_of(services: Services, opening: Opening) -> str:
    """Returns why it cannot be chosen, or nothing."""
    if services.all_is_open:
        return ""
    return why_locked(opening, services.profile.history.value, services.discoveries, services.content)


def draw_opening_plot(services: Services, rect: Rect, outfit: Outfit, mode: ModeDef) -> None:
    services.ui.box(rect, theme.HOLLOW)
    squares = [
        Square(x, y, square.slot or mode.plain_slot, square.die or square.item)
        for (x, y), square in outfit.squares().items()
    ]
    draw_miniature(services, rect.inset(10, 8), squares)


def start_run(services: Services, options: RunOptions, straight_to_dice: bool = False) -> None:
    """Asks first if a run is in progress."""
    begin = partial(services.runs.start, options, straight_to_dice)
    saved = services.runs.resumable
    if saved and saved.run.commands:
        message = tr("Your run in progress ({summary}) will go into the history.", summary=saved.summary)
        choices = Choice(tr("Keep it")), Choice(tr("Start anew"), begin, theme.RED)
        services.navigation.ask(tr("Leave your run behind?"), message, choices)
    else:
        begin()
