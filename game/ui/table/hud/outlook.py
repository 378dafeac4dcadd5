"""What has been announced for the levels ahead, so that the player can prepare for it."""

from dataclasses import replace

from components.progress import Upcoming
from game.ui.kit import Rect, Spot, Tip, Ui, highlight, theme
from game.ui.kit.painter import SMALLEST_TEXT
from game.ui.table import tips
from game.ui.table.figures import RANK_COLORS
from game.ui.table.play import Play

_LOWEST, _TALLEST, _GAP = 74, 130, 6
_HEAD = 47


def draw_outlook(ui: Ui, play: Play, room: Rect, most: float) -> Rect:
    """Draws as many as fit whole in the top `most` of `room`, the nearest first. Returns the room left."""
    ahead = play.scene.state.upcoming
    heights = _heights(ui, [_rule(play, each) for each in ahead], room.w - 18, most)
    for index, (each, height) in enumerate(zip(ahead, heights, strict=False)):
        card, room = room.cut_top(height, _GAP)
        _draw_coming(ui, play, card, each, index)
    return room


def _rule(play: Play, coming: Upcoming) -> str:
    return play.art.text(coming.id, coming.item_level)


def _heights(ui: Ui, rules: list[str], width: float, most: float) -> list[float]:
    """Each card gets what its rule needs in small print, and then a share of what is left."""
    needs = [
        max(_LOWEST, _HEAD + ui.measure(rule, SMALLEST_TEXT / ui.text_scale, width)[1]) for rule in rules
    ]
    while len(needs) > 1 and sum(needs) + _GAP * (len(needs) - 1) > most:
        needs.pop()
    if not needs or most < _LOWEST:
        return []
    share = (most - sum(needs) - _GAP * (len(needs) - 1)) / len(needs)
    wanted = (min(_TALLEST, _HEAD + 5 + ui.measure(rule, 15, width)[1]) for rule in rules)
    return [need + min(share, max(0, want - need)) for need, want in zip(needs, wanted, strict=False)]


def _draw_coming(ui: Ui, play: Play, card: Rect, coming: Upcoming, index: int) -> None:
    state, art, kind = play.scene.state, play.art, coming.id
    ranks = {(guard.level, guard.id): guard.rank or "" for guard in state.guards}
    rank, levels = ranks.get((coming.level, kind), ""), coming.level - state.level
    color = RANK_COLORS.get(rank, theme.RED)
    ui.box(card, theme.HOLLOW._replace(edge=theme.faded(color, 0.35)))
    head, rule = card.inset(9, 6).cut_top(34, 1)
    portrait, words = head.cut_left(34, 8)
    ui.token(art.icon(kind), portrait.center, 28, color, 0.85)
    caption, name = words.cut_top(13)
    when = "next level" if levels == 1 else f"in {levels} levels"
    ui.text(f"{rank or 'Arrives'} {when}".upper(), caption, 11, theme.lighter(color, 0.2))
    title = art.name(kind) + (f", rank {coming.item_level}" if coming.item_level > 1 else "")
    ui.text(title, name, 18, theme.lighter(theme.DIM, 0.6), face="head", elide=True)
    ui.text(highlight(_rule(play, coming)), rule, 15, theme.DIM, wrap=True, elide=True)

    def tip() -> Tip:
        footer = tips.level_ahead(play, coming.level)
        told = tips.of_kind(play, kind, rank or "coming", color, footer)
        return replace(told, body=_rule(play, coming), exact=art.exact(kind, coming.item_level))

    ui.spot(Spot(("ahead", index), card, tip=tip))
