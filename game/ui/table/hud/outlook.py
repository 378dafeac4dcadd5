"""What has been announced for the levels ahead, so that the player can prepare for it."""

from game.ui.kit import Rect, Spot, Ui, highlight, theme
from game.ui.table import tips
from game.ui.table.figures import RANK_COLORS
from game.ui.table.play import Play
from game.ui.table.scene import Record

_LOWEST, _TALLEST, _GAP = 74, 110, 6


def draw_outlook(ui: Ui, play: Play, room: Rect, most: float) -> Rect:
    """Takes no more than `most` from the top of `room`, and returns the rest."""
    ahead = play.scene.state["upcoming"][: int((most + _GAP) // (_LOWEST + _GAP))]
    for index, each in enumerate(ahead):
        wanted = 52 + ui.measure(play.art.description(each["id"]), 15, room.w - 18)[1]
        card, room = room.cut_top(min(wanted, _TALLEST, (most + _GAP) / len(ahead) - _GAP), _GAP)
        _draw_coming(ui, play, card, each, index)
    return room


def _draw_coming(ui: Ui, play: Play, card: Rect, coming: Record, index: int) -> None:
    state, art, kind = play.scene.state, play.art, coming["id"]
    ranks = {(guard["level"], guard["id"]): guard["rank"] for guard in state["guards"]}
    rank, levels = ranks.get((coming["level"], kind), ""), coming["level"] - state["level"]
    color = RANK_COLORS.get(rank, theme.RED)
    ui.box(card, theme.HOLLOW._replace(edge=theme.faded(color, 0.35)))
    head, rule = card.inset(9, 6).cut_top(34, 1)
    portrait, words = head.cut_left(34, 8)
    ui.token(art.icon(kind), portrait.center, 28, color, 0.85)
    caption, name = words.cut_top(13)
    when = "next level" if levels == 1 else f"in {levels} levels"
    ui.text(f"{rank or 'Arrives'} {when}".upper(), caption, 11, theme.lighter(color, 0.2))
    ui.text(art.name(kind), name, 18, theme.lighter(theme.DIM, 0.6), face="head", elide=True)
    ui.text(highlight(art.description(kind)), rule, 15, theme.DIM, wrap=True, elide=True)
    ui.spot(Spot(("ahead", index), card, tip=tips.of_kind(play, kind, rank, color)))
