"""Asks for one of the values in play. The bench shares its frame and its row of faces."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from game.commands import Choose
from game.ui.dice.look import DieLook, SideLook
from game.ui.kit import Action, Point, Rect, Spot, Ui, numbers, theme, widgets
from game.ui.kit.actions import LOCKS
from game.ui.table.aim import Aim
from game.ui.table.play import Play
from game.ui.table.plot.worth import change_color
from systems.grammar.effect import Choice
from systems.store.language import tr

_PITCH = 96


@contextmanager
def open_picker(ui: Ui, play: Play, card: Rect, title: str, icon: str) -> Iterator[Rect]:
    """Yields the room inside the card. Nothing else can be pressed, and a click outside it cancels."""
    ui.spots.clear()
    ui.spot(Spot("outside", ui.area, play.grip.let_go, focusable=False, sound="back"))
    ui.spot(Spot("picker", card, focusable=False))
    with ui.moved(zoom=ui.ease("picker", 1, 24, start=0.8), about=card.center):
        inner = widgets.panel(ui, card, title, icon)
        ui.box(card, theme.ring(theme.PURPLE, 18))
        cancel = card.inset(12, 8).cut_top(32)[0].cut_right(130)[0]
        widgets.button(ui, cancel, tr("Cancel"), play.grip.let_go, action=Action.BACK, sound="back")
        yield inner


def draw_face_picker(ui: Ui, play: Play, aim: Aim) -> None:
    card = play.layout.plot.cut_bottom(190)[0].centered(
        24 + _PITCH * len(play.scene.state.values_in_play), 166
    )
    with open_picker(
        ui, play, card, tr("{name}: choose a face", name=play.art.name(aim.kind)), "dice-multiple"
    ) as inner:
        draw_face_row(ui, play, aim, inner)
        if aim.draft.command_type is Choose and ui.settings.show_preview:
            _draw_hands_made(ui, play, aim)


def _draw_hands_made(ui: Ui, play: Play, aim: Aim) -> None:
    """Tags each face of a Wild with what the hands would be worth. Red ones would not beat the bar."""
    state = play.scene.state
    tried = ((face, play.queries.hands_after(aim.choosing("face", face))) for face in state.values_in_play)
    worths = {face: hands for face, hands in tried if hands is not None}
    for face, hands in worths.items():
        color = theme.GREEN if hands == max(worths.values()) else theme.CREAM
        if state.bar and hands <= state.bar:
            color = theme.lighter(theme.RED, 0.2)
        if spot := ui.find(("face", face)):
            words = tr("Hands {hands}", hands=numbers.short(hands))
            widgets.pill(ui, spot.rect.cut_top(20)[0].moved(0, -6), words, color, 14, theme.INK)


def draw_face_row(ui: Ui, play: Play, aim: Aim, row: Rect) -> None:
    look, faces = play.art.die_look(aim.die) if aim.die else DieLook(), play.scene.state.values_in_play
    places = row.centered(min(row.w, _PITCH * len(faces)), row.h).columns(len(faces), 8)
    for face, rect in zip(faces, places, strict=True):
        off, action = play.grip.why_not("face", face), LOCKS[face - 1] if aim.keyed == "face" else None
        press = partial(play.grip.choose, "face", face)
        hot = ui.spot(Spot(("face", face), rect, press, action=action, off=off))
        ui.box(rect, theme.tinted(theme.PURPLE) if hot and not off else theme.HOLLOW)
        if aim.draft.face == face:
            ui.box(rect, theme.ring(theme.GOLD, 12, 4, 6))
        key, picture = rect.cut_bottom(24)
        showing = replace(look, sides=(SideLook(face),) * len(look.sides))
        play.art.draw_die(ui, showing, 1, picture.centered(min(picture.h - 10, 74)), 0.25 if off else 1)
        ui.text(ui.key_label(action) if action else "", key, 15, theme.DIM, "center")
        draw_change(ui, play, aim, ("face", face), rect.at(0.5, 0))


def draw_change(ui: Ui, play: Play, aim: Aim, option: tuple[Choice, int], at: Point) -> None:
    """Tags an option of the last choice with what it would do to the usual round."""
    choice, number = option
    ending = dict(aim.endings).get(number) if choice == aim.asks[-1] else None
    before, after = play.appraisal.unforged, play.appraisal.forgings.get(ending) if ending else None
    if before and after:
        widgets.badge(ui, at, numbers.change(before.mean, after.mean), change_color(before.mean, after.mean))
