"""The card of one offer or prize."""

from functools import partial

from game.ui.kit import Point, Rect, Span, Spot, Ui, highlight, motion, numbers, theme, widgets
from game.ui.table import tips
from game.ui.table.play import Play
from game.ui.table.scene import Command, Record
from systems.vocabulary.shapes import Shape


def draw_card(
    ui: Ui, play: Play, rect: Rect, offer: Record, command: Command, dealt: float, **spot: bool
) -> None:
    """`dealt` runs from 0 to 1 as the card arrives."""
    kind, art, grip = offer["kind"], play.art, play.grip
    off, key = play.moves.why_never(command), ("card", repr(command))
    press = partial(grip.begin, command, kind)
    tip = tips.of_offer(play, offer)
    dragging = {"drag": partial(_drag, play, command, kind), "drop": partial(_drop, play)} if not off else {}
    hot = ui.spot(Spot(key, rect, press, tip, off=off, sound="", **spot, **dragging))  # type: ignore[arg-type]
    aimed = bool(grip.aim and command.items() <= grip.aim.command.items())
    label, color = tips.tag_of(play, kind)
    rise = ui.ease(key, -4 if hot or aimed else 0, 26) + 30 * (1 - motion.overshoot(dealt))
    with ui.moved(dy=rise, alpha=dealt * 2):
        ui.box(rect, theme.tinted(color)._replace(shadow=4))
        if hot or aimed:
            ui.box(rect, theme.ring(theme.GREEN if aimed else theme.lighter(color), 12, 2, 6))
        roomy = rect.h > 150
        head, body = rect.inset(10, 7).cut_top(76 if roomy else min(46, rect.h - 14), 3)
        picture, words = head.cut_left(head.h, 8)
        with ui.moved(angle=0.1 * ui.wave(1.1) if hot else 0, about=picture.center):
            art.draw_kind(ui, kind, picture.center, picture.h * 0.88)
        if (shape := art.shape(kind)) and body.h > 22:
            diagram, body = body.cut_right(min(body.h, 70 if roomy else 45), 4)
            _draw_shape(ui, shape, diagram.cut_top(diagram.w)[0])
        name, under = words.centered(words.w, min(words.h, 54)).cut_top(min(words.h, 54) * 0.55)
        ui.text(art.name(kind), name, 26 if roomy else 19, face="head", shadow=True, elide=True)
        if "price" in offer:
            tag, under = under.cut_right(54, 3)
            dear = offer["price"] > play.scene.state["money"]
            fill, ink = (widgets.OFF_COLOR, "#ff9aa6") if dear else (theme.GOLD, theme.INK)
            widgets.pill(ui, tag, numbers.money(offer["price"]), fill, 17, ink)
        ui.text(label.upper(), under, 14 if roomy else 11, theme.lighter(color, 0.3), elide=True)
        if body.h > 22:
            text = *highlight(tip.body), Span(f" {tip.warning}", theme.RED)
            ui.text(text, body, 18 if roomy else 13, "#ddd6f7", wrap=True, valign="top", elide=True)


def _draw_shape(ui: Ui, shape: Shape, square: Rect) -> None:
    """The cells that an item reaches, as far as two steps away."""
    for index, dot in enumerate(square.grid(5, 5, 1.5)):
        offset = index % 5 - 2, index // 5 - 2
        color = theme.CREAM if offset == (0, 0) else theme.CYAN if offset in shape.offsets() else "#0d0a1c80"
        ui.box(dot, theme.flat(color, 2))


def _drag(play: Play, command: Command, kind: str, _point: Point) -> None:
    """Only what needs a cell can be dragged; anything else would be bought by a slip of the hand."""
    if not play.grip.dragged and any(each.get("at") for each in play.moves.completing(command)):
        play.grip.begin(command, kind)
        play.grip.dragged = True


def _drop(play: Play, point: Point) -> None:
    play.grip.dragged = False
    if cell := play.camera.cell_at(point):
        play.grip.aim_at(cell)


def dealing(ui: Ui, age: float, index: int) -> float:
    if ui.settings.reduced_motion or ui.settings.instant:
        return 1
    return motion.clamp((age - 0.04 * index) / 0.28)
