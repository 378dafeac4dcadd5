"""The tray: its felt and rail, the dice, and the badges and spots that go with them."""

from collections.abc import Collection, Sequence
from functools import partial

import numpy as np
from PIL import Image

from components.core import Cell
from components.hands import Hand
from game.commands import Choose, Draft, Roll
from game.ui.dice.renderer import Pose
from game.ui.kit import Action, Rect, Spot, Tip, Ui, theme, widgets
from game.ui.kit.actions import LOCKS
from game.ui.pieces import Piece
from game.ui.table import tips
from game.ui.table.bolts import SPARK_COLOR
from game.ui.table.figures import HAND_COLORS
from game.ui.table.hint import draw_hint
from game.ui.table.hud.counter import draw_counter
from game.ui.table.hud.meter import draw_caption, draw_meter, draw_pot
from game.ui.table.play import Play
from systems.store.language import tr

WOOD = theme.Box("#b06a3b", "#7c4423", "#d08d58", 2, 22, shadow=8, lip=4)
CLOTH = theme.Box("#0d5a4a", "#0b5142", "#3b1f10", 2, 14, sunken=7)
RAIL = theme.Box("#04201b70", "#04201b48", "#5fd6b42a", 1.5, 12)
STITCH = "#5fd6b4"
MOST_BOLTS = 4


def draw_felt(ui: Ui, play: Play) -> None:
    felt = play.layout.felt
    with ui.beneath():
        ui.box(play.layout.lower, WOOD)
        ui.box(felt, CLOTH)
        ui.picture("nap", felt.inset(6), _nap, longest=700)
    rail = Rect(*play.tray.line_up.rail).inset(0, 2)
    if bank := play.scene.banking:
        counter = felt.inset(10).cut_top(rail.bottom - felt.y - 14)[0]
        ui.box(counter, RAIL)
        with ui.above():
            draw_counter(ui, play, counter, bank)
        return
    ui.box(rail, RAIL)
    draw_pot(ui, play)
    if play.scene.rolled:
        draw_meter(ui, play)
    if not play.showing and not play.hinting and play.is_told(2):
        draw_caption(ui, play)
    for side in (0.03, 0.97):
        ui.icon("lock", rail.at(side, 0.2), 16, STITCH, 0.3)
    if not play.tray.order:
        _draw_invitation(ui, play, play.layout.dice.cut_top(rail.h + 8)[1])
    elif not play.tray.tumbling and not any(die.locked or die.held for die in play.scene.dice):
        ui.text(
            tr("Dice that you lock wait here"), rail.inset(40, 8), 16, theme.faded(STITCH, 0.35), "center"
        )


def _draw_invitation(ui: Ui, play: Play, room: Rect) -> None:
    ui.spot(Spot("felt", play.layout.felt, partial(play.perform, Roll()), focusable=False, sound=""))
    words = ui.text(
        tr("Roll the dice"), room.moved(-22, -6), 30, theme.faded(STITCH, 0.7), "center", face="head"
    )
    widgets.keycap(ui, (words.right + 48, words.center[1]), ui.key_label(Action.ROLL), 34)


def _nap(width: int, height: int) -> Image.Image:
    """Paints a pool of lamplight, with the grain of the cloth in it."""
    x, y = np.meshgrid(np.linspace(-1, 1, width), np.linspace(-1, 1, height))
    light = (1 - x**2) * (1 - y**4) * np.random.default_rng(1).uniform(0.8, 1, x.shape)
    picture = Image.new("RGBA", (width, height), "#22b48e")
    picture.putalpha(Image.fromarray((light * 105).astype(np.uint8)))
    return picture


def draw_dice(ui: Ui, play: Play, settled: bool) -> None:
    """Draws on the upper layer. `settled` is false while a show plays."""
    dice = [(die, pose) for die in play.scene.dice if (pose := play.tray.pose_of(die.id))]
    dice = [(die, pose) for die, pose in dice if die.locked or die.held or not play.tray.tumbling]
    if settled and play.scene.rolled and ui.settings.hints:
        draw_hint(ui, play)
    linked = tips.linked_cells(play, ui.focus)
    for die, pose in dice:
        _draw_under(ui, play, die, pose, settled, linked)
    play.services.assets.draw_dice(ui, play.tray.poses())
    for die, pose in dice:
        _draw_over(ui, play, die, pose)
        if settled:
            _draw_controls(ui, play, die, pose)


def _sparks(ui: Ui, play: Play, die: Piece) -> bool:
    preview = play.scene.state.preview
    return bool(preview and ui.settings.show_preview and die.id in preview.sparking and play.hears_sparks)


def _outline(pose: Pose) -> Rect:
    return Rect.around((round(pose.x), round(pose.y)), round(pose.size * 1.24), round(pose.size * 1.38))


def _draw_under(ui: Ui, play: Play, die: Piece, pose: Pose, settled: bool, linked: Collection[Cell]) -> None:
    aim, hint = play.grip.aim, play.counsel.hint if play.hinting else None
    color = theme.PURPLE if die.held else theme.RED if die.locked else ""
    if settled and _sparks(ui, play, die):
        ui.halo((pose.x, pose.y), pose.size * 1.05, SPARK_COLOR, 0.75)
    if settled and hint and play.scene.position(die) in hint.move.keep:
        color = theme.CYAN
    if bank := play.scene.banking:
        color = _hand_color(bank.hands, die)
    if aim:
        color = theme.GREEN if die.at in aim.cells else ""
    if settled and (ui.focus in (("die", die.id), ("cell", die.at)) or die.at in linked):
        color = theme.WHITE
    if color and abs(pose.size - play.tray.line_up.size) < 1:
        ui.box(_outline(pose), theme.ring(color, round(pose.size * 0.2), 2.5, 7))


def _draw_over(ui: Ui, play: Play, die: Piece, pose: Pose) -> None:
    box, badge = _outline(pose), max(17, round(play.tray.line_up.size * 0.36))
    if die.void:
        ui.token("cancel", box.at(0.8, 0.82), badge * 1.15, theme.RED)
    if mark := die.mark_on(die.top_side):
        play.art.draw_kind(ui, mark, box.at(0.08, 0.1), badge)
    if die.held:
        x, y = box.at(0.92, 0.1)
        widgets.badge(ui, (x, y + 2 * ui.wave(1.2, die.id * 0.17)), "?", theme.PURPLE, badge, theme.WHITE)
    elif die.locked and not play.scene.banking:
        at = box.at(0.92, 0.08)
        with ui.moved(zoom=ui.ease(("lock", die.id), 1, 22, start=2), about=at):
            ui.box(Rect.around(at, badge), theme.Box(theme.RED, "#d22c45", theme.INK, 2, 99))
            ui.icon("lock", at, badge * 0.62, theme.WHITE)


def _draw_controls(ui: Ui, play: Play, die: Piece, pose: Pose) -> None:
    """The spot covers the die's whole column, so a second click in the same place unlocks it."""
    line_up, position = play.tray.line_up, play.scene.position(die)
    rank, box = play.tray.order.index(die.id), _outline(pose)
    low = Rect.around(line_up.place(rank, locked=False), box.w, box.h)
    action = LOCKS[rank] if rank < len(LOCKS) else None
    press = partial(play.grip.aim_at, die.at) if play.grip.aim else partial(play.grip.toggle_lock, die)
    other = low if die.locked or die.held else Rect.around(line_up.place(rank, locked=True), box.w, box.h)
    ui.spot(Spot(("berth", die.id), other, press, repeat=True, focusable=False, sound=""))
    spot = Spot(("die", die.id), box, press, partial(tips.of_piece, play, die), action, repeat=True, sound="")
    spot.dock, spot.over = play.layout.status, True
    ui.spot(spot)
    under = Rect(low.x, low.bottom + 2, low.w, 14) if line_up.rows == 1 else other.centered(other.w, 15)
    key = ui.key_label(action) if action and ui.device != "pad" else ""
    moment = play.scene.loads, ui.settings.show_preview
    if play.is_told(3):
        ui.remembered(_draw_notes, ui, play, die, low, box, (key, under), moment)
    choose = Draft(Choose, position)
    if play.queries.completions(choose) and not play.grip.aim:
        widgets.button(
            ui,
            Rect.around(box.at(0.14, 0.88), max(24, box.w * 0.42)),
            "",
            partial(play.grip.begin, choose, die.kind, die),
            theme.PURPLE,
            icon="sync",
            tip=Tip(tr("Turn it"), tr("Choose the face that this die shows. It is free.")),
            key=("turn", die.id),
        )
        spot.alt = partial(play.grip.begin, choose, die.kind, die)


def _draw_notes(
    ui: Ui, play: Play, die: Piece, low: Rect, box: Rect, key: tuple[str, Rect], _moment: object
) -> None:
    _draw_hand_bar(ui, play, die, low)
    _draw_listeners(ui, play, die, box)
    ui.text(*key, 13, STITCH, "center", elide=True)


def _draw_listeners(ui: Ui, play: Play, die: Piece, box: Rect) -> None:
    """A bolt for each spark that would be heard tells two dice with the same face apart."""
    preview = play.scene.state.preview
    if preview and ui.settings.show_preview:
        color, size = SPARK_COLOR if die.id in preview.sparking else theme.DIM, max(13, box.w * 0.36)
        count = min(MOST_BOLTS, dict(preview.listeners).get(die.id, 0))
        for index in range(count):
            x, y = box.at(0.5, 0.88)
            ui.token("lightning-bolt", (x + (index - (count - 1) / 2) * size * 0.62, y), size, color)


def _hand_color(hands: Sequence[Hand], die: Piece) -> str:
    """Returns the colour of its hand's row in the ledger, or none for a die that is not matched."""
    for index, hand in enumerate(hands):
        if die.id in hand.dice and len(hand.dice) > 1:
            return HAND_COLORS[index % len(HAND_COLORS)]
    return ""


def _draw_hand_bar(ui: Ui, play: Play, die: Piece, low: Rect) -> None:
    if ui.settings.show_preview and (color := _hand_color(play.scene.hands, die)):
        ui.box(Rect(low.x + 6, low.bottom + (-1 if low.h > 60 else -3), low.w - 12, 4), theme.flat(color, 2))
