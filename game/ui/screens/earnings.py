"""What a run has unlocked and achieved, for its last screen."""

from game.ui.kit import Rect, Spot, theme
from game.ui.medals import draw_medal
from game.ui.screens.portraits import tip_for
from game.ui.services import Services
from systems.store.language import tr

_WIDEST_UNLOCK, _WIDEST_MEDAL = 230, 62


def draw_earnings(services: Services, rect: Rect) -> None:
    ui, art, session = services.ui, services.art, services.session
    ui.box(rect, theme.tinted(theme.GOLD))
    room = rect.inset(12, 4)
    width = min(_WIDEST_UNLOCK, room.w * 0.7 / max(1, len(session.unlocked)))
    for kind in session.unlocked:
        card, room = room.cut_left(width, 4)
        picture, words = card.cut_left(card.h, 8)
        art.drawing(ui, kind, picture)
        label, name = words.inset(0, 5).cut_top(17)
        ui.text(tr("Unlocked").upper(), label, 13, theme.GOLD)
        ui.text(art.name(kind), name, 26, face="head", elide=True)
        ui.spot(Spot(("unlocked", kind), card, tip=tip_for(art, kind)))
    if not session.achieved:
        return
    label, room = room.cut_left(136, 6)
    ui.heading(tr("Achieved"), label, 24, theme.GOLD, "center")
    width = min(_WIDEST_MEDAL, room.w / len(session.achieved))
    for kind in session.achieved:
        cell, room = room.cut_left(width)
        draw_medal(art, kind, ui, cell)
        ui.spot(Spot(("achieved", kind), cell, tip=tip_for(art, kind)))
