"""What has been announced for the levels ahead, so that the player can prepare for it."""

from dataclasses import replace

from components.progress import Upcoming
from game.ui import cast, guards
from game.ui.kit import Rect, Spot, Tip, Ui, highlight, theme
from game.ui.kit.painter import SMALLEST_TEXT
from game.ui.table import tips
from game.ui.table.figures import RANK_COLORS
from game.ui.table.play import Play
from game.view.labels import label_of
from systems.store.language import tr, tr_plural

_LOWEST, _TALLEST, _GAP = 78, 130, 5
_HEAD, _PORTRAIT, _PAD = 46, 72, 5


def draw_outlook(ui: Ui, play: Play, room: Rect, most: float, at_foot: bool = False) -> Rect:
    """Draws as many as fit whole in `most` of the room's height, the nearest first. Returns the room left."""
    ahead = play.scene.state.upcoming
    heights = _heights(ui, [_rule(play, each) for each in ahead], room.w - _PORTRAIT - 3 * _PAD, most)
    if not heights:
        return room
    cut = Rect.cut_bottom if at_foot else Rect.cut_top
    cards, room = cut(room, sum(heights) + _GAP * (len(heights) - 1), _GAP)
    for index, (each, height) in enumerate(zip(ahead, heights, strict=False)):
        card, cards = cards.cut_top(height, _GAP)
        ui.remembered(_draw_coming, ui, play, card, each, index, (play.scene.loads, cast.beat(ui)))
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
    wanted = (min(_TALLEST, _HEAD + 2 + ui.measure(rule, 14, width)[1]) for rule in rules)
    return [need + min(share, max(0, want - need)) for need, want in zip(needs, wanted, strict=False)]


def _when(rank: str, levels: int) -> str:
    if not rank:
        return (
            tr("Arrives next")
            if levels == 1
            else tr_plural("Arrives in {count} level", "Arrives in {count} levels", levels)
        )
    if levels == 1:
        # Translators: The guard is "boss" or "miniboss", and comes in the next level.
        return tr("{guard} next", guard=label_of(rank))
    return tr_plural("{guard} in {count} level", "{guard} in {count} levels", levels, guard=label_of(rank))


def _draw_coming(ui: Ui, play: Play, card: Rect, coming: Upcoming, index: int, _moment: object) -> None:
    state, art, kind = play.scene.state, play.art, coming.id
    ranks = {(guard.level, guard.id): guard.rank or "" for guard in state.guards}
    rank, levels = ranks.get((coming.level, kind), ""), coming.level - state.level
    color = RANK_COLORS.get(rank, theme.RED)
    ui.box(card, theme.tinted(color) if levels == 1 else theme.HOLLOW._replace(edge=theme.faded(color, 0.35)))
    portrait, words = card.inset(_PAD).cut_left(_PORTRAIT, _PAD)
    toll = tips.announced_toll(play, coming.level, kind)
    portrait = portrait.centered(_PORTRAIT, min(portrait.h, _PORTRAIT + 14 * bool(toll)))
    art.drawing(ui, kind, portrait.cut_top(_PORTRAIT)[0].overlap(portrait), alive=levels == 1)
    guards.draw_toll(ui, portrait.cut_bottom(17)[0], toll)
    caption, words = words.cut_top(13)
    name, rule = words.cut_top(21, 1)
    ui.text(_when(rank, levels).upper(), caption, 12, theme.lighter(color, 0.4))
    title = (
        tr("{name}, rank {item_level}", name=art.name(kind), item_level=coming.item_level)
        if coming.item_level > 1
        else art.name(kind)
    )
    ui.text(title, name, 19, face="head", elide=True)
    ink = theme.lighter(theme.DIM, 0.6)
    ui.text(highlight(_rule(play, coming)), rule, 14, ink, wrap=True, valign="top", elide=True)

    def tip() -> Tip:
        told = tips.of_guard(play, coming.level, kind, rank)
        return replace(told, body=_rule(play, coming), exact=art.exact(kind, coming.item_level))

    ui.spot(Spot(("ahead", index), card, tip=tip))
