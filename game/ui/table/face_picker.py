"""Asks which face a die should show, or which of its sides is meant."""

from functools import partial

from components.dice import FACES
from game.ui.dice.look import DieLook
from game.ui.kit import Action, Spot, Ui, theme, widgets
from game.ui.kit.actions import LOCKS
from game.ui.table.grip import Aim
from game.ui.table.play import Play


def draw_face_picker(ui: Ui, play: Play, aim: Aim) -> None:
    ui.spots.clear()
    ui.spot(Spot("outside", ui.area, play.grip.let_go, focusable=False, sound="back"))
    card = play.layout.plot.cut_bottom(190)[0].centered(600, 166)
    look = play.art.die_look(aim.die) if aim.die else DieLook()
    with ui.moved(zoom=ui.ease("picker", 1, 24, start=0.8), about=card.center):
        inner = widgets.panel(ui, card, f"{play.art.name(aim.kind)}: choose a face", "dice-multiple")
        ui.box(card, theme.ring(theme.PURPLE, 18))
        cancel = card.inset(12, 8).cut_top(32)[0].cut_right(130)[0]
        widgets.button(ui, cancel, "Cancel", play.grip.let_go, action=Action.BACK, sound="back")
        for face, rect in zip(FACES, inner.columns(6, 8), strict=True):
            off = "" if face in aim.faces else "That face cannot be chosen."
            press = partial(play.grip.choose_face, face)
            hot = ui.spot(Spot(("face", face), rect, press, action=LOCKS[face - 1], off=off, sound=""))
            ui.box(rect, theme.tinted(theme.PURPLE) if hot and not off else theme.HOLLOW)
            key, picture = rect.cut_bottom(24)
            play.art.draw_die(ui, look, face, picture.centered(78), 0.25 if off else 1)
            ui.text(ui.key_label(LOCKS[face - 1]), key, 15, theme.DIM, "center")
