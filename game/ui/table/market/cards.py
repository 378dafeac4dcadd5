"""The card of one offer or prize."""

from functools import partial

from game.ui.kit import Point, Rect, Span, Spot, Tip, Ui, highlight, motion, numbers, theme, widgets
from game.ui.table import tips
from game.ui.table.play import Play
from game.ui.table.scene import Command, Record
from systems.vocabulary.shapes import Shape

BODY_INK = "#ddd6f7"


def draw_card(
    ui: Ui, play: Play, rect: Rect, offer: Record, command: Command, dealt: float, default: bool = False
) -> None:
    """`dealt` runs from 0 to 1 as the card arrives."""
    kind, grip = offer["kind"], play.grip
    key, tip = ("card", *command.values()), tips.of_offer(play, offer)
    spot = Spot(key, rect, partial(grip.begin, command, kind), None if grip.aim else tip, sound="")
    spot.off, spot.default = play.moves.why_never(command), default and not grip.aim
    if not spot.off:
        spot.drag, spot.drop = partial(_drag, play, command, kind), partial(_drop, play)
    hot = ui.spot(spot)
    aimed = bool(grip.aim and command.items() <= grip.aim.command.items())
    color = tips.tag_of(play, kind)[1]
    rise = ui.ease(key, -4 if hot or aimed else 0, 26) + 30 * (1 - motion.overshoot(dealt))
    with ui.moved(dy=rise, alpha=dealt * 2):
        ui.box(rect, theme.tinted(color)._replace(shadow=4))
        if hot or aimed:
            ui.box(rect, theme.ring(theme.GREEN if aimed else theme.lighter(color), 12, 2, 6))
        if "price" in offer:
            dear = offer["price"] > play.scene.state["money"]
            ui.remembered(_draw_ware, ui, play, rect, kind, tip, offer["price"], dear)
        else:
            _draw_prize(ui, play, rect, kind, tip)


def _rules_text(tip: Tip) -> tuple[Span, ...]:
    return *highlight(tip.body), Span(f" {tip.warning}", theme.RED)


def _draw_ware(ui: Ui, play: Play, rect: Rect, kind: str, tip: Tip, price: int, dear: bool) -> None:
    left, words = rect.inset(7, 6).cut_left(50, 8)
    tag, picture = left.centered(left.w, min(left.h, 76)).cut_bottom(20, 1)
    play.art.draw_kind(ui, kind, picture.center, min(46, picture.h))
    fill, ink = (widgets.OFF_COLOR, "#ff9aa6") if dear else (theme.GOLD, theme.INK)
    widgets.pill(ui, tag, numbers.money(price), fill, 17, ink)
    head, body = words.cut_top(20, 2)
    head = head.cut_right(14)[1]
    name = ui.text(play.art.name(kind), head, 18, face="head", shadow=True, elide=True)
    label, color = tips.tag_of(play, kind)
    spare = head.cut_left(name.w, 7)[1]
    if ui.measure(label.upper(), 10)[0] <= spare.w:
        ui.text(label.upper(), spare.moved(0, 1), 10, theme.lighter(color, 0.3))
    ui.text(_rules_text(tip), body, 14 if body.h > 60 else 13, BODY_INK, wrap=True, valign="top", elide=True)


def _draw_prize(ui: Ui, play: Play, rect: Rect, kind: str, tip: Tip) -> None:
    label, color = tips.tag_of(play, kind)
    head, body = rect.inset(14, 12).cut_top(80, 8)
    picture, words = head.cut_left(head.h, 12)
    ui.halo(picture.center, 62, color, 0.55)
    play.art.draw_kind(ui, kind, picture.center, 72)
    name, under = words.inset(0, 11).cut_top(34)
    ui.text(play.art.name(kind), name, 28, face="head", shadow=True, elide=True)
    ui.text(label.upper(), under, 14, theme.lighter(color, 0.3), elide=True)
    if shape := play.art.shape(kind):
        diagram, body = body.cut_right(64, 8)
        _draw_shape(ui, shape, diagram.cut_top(diagram.w)[0])
    ui.text(_rules_text(tip), body, 19, BODY_INK, wrap=True, valign="top", elide=True)


def _draw_shape(ui: Ui, shape: Shape, square: Rect) -> None:
    """The cells that an item reaches, as far as two steps away."""
    for index, dot in enumerate(square.grid(5, 5, 1.5)):
        offset = index % 5 - 2, index // 5 - 2
        color = theme.CREAM if offset == (0, 0) else theme.CYAN if offset in shape.offsets() else "#0d0a1c80"
        ui.box(dot, theme.flat(color, 2))


def _drag(play: Play, command: Command, kind: str, _point: Point) -> None:
    """Only what asks for a cell can be dragged; anything else would be bought by a slip of the hand."""
    if not play.grip.dragged and play.grip.cells_for(command):
        play.grip.begin(command, kind)
        play.grip.dragged = True


def _drop(play: Play, point: Point) -> None:
    dragged, play.grip.dragged = play.grip.dragged, False
    if dragged and (cell := play.camera.cell_at(point)):
        play.grip.aim_at(cell)


def dealing(ui: Ui, age: float, index: int) -> float:
    if ui.settings.reduced_motion or ui.settings.instant:
        return 1
    return motion.clamp((age - 0.04 * index) / 0.28)
