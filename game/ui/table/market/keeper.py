"""The shop's keeper, who has a word for whatever the player is doing."""

from game.drawings.render import KEEPER
from game.ui.guards import draw_bubble
from game.ui.kit import Rect, Ui, theme
from game.ui.table.play import Play
from systems.store.language import tr, tr_later

_GREETINGS = (
    # Translators: The shopkeeper's lines fit a small bubble, of about 40 letters.
    tr_later("Come in! It all fell off a cart."),
    tr_later("Still alive? Good for business."),
    tr_later("Fresh today. Or thereabouts."),
    tr_later("For you, the usual price."),
    tr_later("My best customer! My only one."),
    tr_later("Touch anything. Some of it bites."),
    tr_later("No refunds. Lovely to see you."),
)
_COUNTER = theme.Box("#b9773f", "#7a4526", theme.INK, 2, 7, lip=4)


def keepers_line(play: Play) -> str:
    state = play.scene.state
    if play.grip.aim and play.grip.aim.twins:
        return tr("Two of those? They merge, you know.")
    if play.grip.aim:
        return tr("Ooh, that one suits you.")
    if not state.shop:
        return tr("You've cleaned me out!")
    if not any(map(state.can_pay, state.shop)):
        return tr("Looking is free. For now.")
    if any(guard.rank == "boss" and guard.level == state.level + 1 for guard in state.guards):
        return tr("Boss next. Do pay in advance.")
    return tr(_GREETINGS[state.level % len(_GREETINGS)])


def draw_keeper(ui: Ui, play: Play, booth: Rect) -> None:
    bubble, room = booth.cut_top(74, 2)
    counter, portrait = room.cut_bottom(16)
    ui.halo(portrait.center, portrait.w * 0.6, theme.GOLD, 0.35)
    play.art.drawing(ui, KEEPER, portrait.inset(-6).moved(0, 7))
    ui.box(counter, _COUNTER)
    draw_bubble(ui, bubble, keepers_line(play), 15)
