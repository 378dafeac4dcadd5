"""The card of one offer or prize."""

from collections.abc import Sequence
from functools import partial

from game.commands import Draft
from game.ui.kit import Point, Rect, Span, Spot, Tip, Ui, highlight, motion, numbers, theme, widgets
from game.ui.table import tips
from game.ui.table.figures import FIGURE_COLORS, as_decimal
from game.ui.table.hands import draw_faces, example
from game.ui.table.play import Play
from systems.definitions.hands import HandDef
from systems.definitions.pieces import ItemDef

BODY_INK = "#ddd6f7"
_SMALLEST_BESIDE_TRAITS = 11
_SMALLEST_PICTURE = 38


def draw_card(
    ui: Ui,
    play: Play,
    rect: Rect,
    kind: str,
    price: int | None,
    draft: Draft,
    dealt: float,
    default: bool = False,
) -> None:
    """A prize has no `price`. `dealt` runs from 0 to 1 as the card arrives."""
    grip = play.grip
    key, tip = ("card", draft.command_type.verb, draft.position), tips.of_offer(play, kind)
    spot = Spot(key, rect, partial(grip.begin, draft, kind), None if grip.aim else tip, sound="")
    spot.off, spot.default = play.queries.why_never(draft), default and not grip.aim
    spot.beside, spot.over = play.layout.lower.inset(0, -8), True
    if not spot.off:
        spot.drag, spot.drop = partial(_drag, play, draft, kind), partial(_drop, play)
    hot = ui.spot(spot)
    aimed = grip.is_aiming(draft)
    color = tips.tag_of(play, kind)[1]
    rise = ui.ease(key, -4 if hot or aimed else 0, 26) + 30 * (1 - motion.overshoot(dealt))
    with ui.moved(dy=rise, alpha=dealt * 2):
        ui.box(rect, theme.tinted(color)._replace(shadow=4))
        if hot or aimed:
            ui.box(rect, theme.ring(theme.GREEN if aimed else theme.lighter(color), 12, 2, 6))
        if price is not None:
            dear = price > play.scene.state.money
            ui.remembered(_draw_ware, ui, play, rect, kind, tip, price, dear)
        else:
            _draw_prize(ui, play, rect, kind, tip)


def _rules_text(tip: Tip) -> tuple[Span, ...]:
    return *highlight(tip.body), Span(f" {tip.warning}", theme.RED)


def _draw_ware(ui: Ui, play: Play, rect: Rect, kind: str, tip: Tip, price: int, dear: bool) -> None:
    tall, (label, color) = rect.h > 130, tips.tag_of(play, kind)
    head, body = rect.inset(8, 7).cut_top(54 if tall else 42, 4)
    tag_width = ui.measure(numbers.money(price), 17, face="head")[0] + 12
    label_width = ui.measure(label.upper(), 10)[0] / ui.text_scale
    side = min(head.h - 2, max(_SMALLEST_PICTURE, head.w - tag_width - label_width - 12))
    picture, words = head.cut_left(side, 6)
    if tall:
        ui.halo(picture.center, 44, play.art.color(kind), 0.45)
    play.art.draw_kind(ui, kind, picture.center, side - 3)
    name, under = words.centered(words.w, 44).cut_top(22, 2)
    ui.text(play.art.name(kind), name.cut_right(7)[1], 19, face="head", edge="shadow", elide=True)
    tag, spare = under.cut_left(min(under.w, tag_width), 5)
    fill, ink = (widgets.OFF_COLOR, "#ff9aa6") if dear else (theme.GOLD, theme.INK)
    widgets.pill(ui, tag, numbers.money(price), fill, 17, ink)
    if label_width <= spare.w:
        ui.text(label.upper(), spare, 10, theme.lighter(color, 0.3), elide=True)
    found = play.art.definition(kind)
    if play.art.type(kind) == "hand":
        _draw_upgrade(ui, play, body, kind)
        return
    rules, (row, above) = _rules_text(tip), body.cut_bottom(15, 1)
    spare_row = tall and ui.measure(rules, _SMALLEST_BESIDE_TRAITS / ui.text_scale, body.w)[1] <= above.h + 2
    if spare_row and isinstance(found, ItemDef) and found.traits:
        _draw_traits(ui, play, row, found.traits)
        body = above
    ui.text(rules, body, 15 if tall else 14, BODY_INK, wrap=True, valign="top", elide=True)


def _draw_traits(ui: Ui, play: Play, row: Rect, traits: Sequence[str]) -> None:
    shown = traits[:2]
    cells = row.shares([3 + len(play.art.name(trait)) for trait in shown])
    for trait, cell in zip(shown, cells, strict=True):
        mark, name = cell.cut_left(14, 3)
        ui.icon(play.art.icon(trait), mark.center, 14, play.art.color(trait))
        ui.text(play.art.name(trait), name, 11, play.art.color(trait), elide=True)


def _draw_upgrade(ui: Ui, play: Play, body: Rect, kind: str) -> None:
    """Draws an example of the hand, and its base and mult before and after."""
    hand = play.services.content.get(kind, HandDef)
    level = next((each.level for each in play.scene.state.hands if each.id == kind), 1)
    (base, mult), (new_base, new_mult) = hand.upgraded(level - 1), hand.upgraded(level)
    figures, faces = body.centered(body.w, min(body.h, 60)).cut_bottom(min(22, body.h / 2), 3)
    draw_faces(ui, faces.centered(faces.w, min(faces.h, 24)), example(hand))
    points, factor = figures.columns(2, 4)
    widgets.pill(
        ui, points, f"{numbers.short(base)} » {numbers.short(new_base)}", FIGURE_COLORS["points"], 14
    )
    before, after = (numbers.fraction(as_decimal(each)) for each in (mult, new_mult))
    widgets.pill(ui, factor, f"×{before} » {after}", FIGURE_COLORS["mult"], 14)


def _draw_prize(ui: Ui, play: Play, rect: Rect, kind: str, tip: Tip) -> None:
    label, color = tips.tag_of(play, kind)
    picture, words = rect.inset(14, 10).cut_top(92, 2)
    ui.halo(picture.center, 74, play.art.color(kind), 0.6)
    play.art.draw_kind(ui, kind, picture.center, 80)
    ui.text(label.upper(), picture.cut_top(18)[0].cut_left(96)[0], 13, theme.lighter(color, 0.3), elide=True)
    if tip.reach:
        widgets.reach(ui, picture.cut_right(60)[0].cut_top(60)[0].moved(0, 4), tip.reach)
    name, body = words.cut_top(34, 4)
    ui.text(play.art.name(kind), name, 29, align="center", face="head", edge="shadow", elide=True)
    size = 34 if len(tip.body) < 12 else 18
    ui.text(_rules_text(tip), body, size, BODY_INK, "center", wrap=True, elide=True)


def _drag(play: Play, draft: Draft, kind: str, _point: Point) -> None:
    """Only what asks for a cell can be dragged; anything else would be bought by a slip of the hand."""
    if not play.grip.dragged and play.grip.cells_for(draft):
        play.grip.begin(draft, kind)
        play.grip.dragged = True


def _drop(play: Play, point: Point) -> None:
    dragged, play.grip.dragged = play.grip.dragged, False
    if dragged and (cell := play.camera.cell_at(point)):
        play.grip.aim_at(cell)


def dealing(ui: Ui, age: float, index: int) -> float:
    if ui.settings.reduced_motion or ui.settings.instant:
        return 1
    return motion.clamp((age - 0.04 * index) / 0.28)
