"""The bench, where a die lies unfolded while the player chooses how to change it, and then confirms."""

from functools import partial

from components.core import Cell
from game.commands import Draft
from game.ui.dice.net import Flap, unfold
from game.ui.kit import Action, Rect, Span, Spot, Ui, numbers, theme, widgets
from game.ui.kit.actions import LOCKS
from game.ui.pieces import Piece, piece_of
from game.ui.table.aim import CONFIRM, Aim
from game.ui.table.face_picker import draw_change, draw_face_row, open_picker
from game.ui.table.hud.usual import draw_figure
from game.ui.table.play import Play
from game.ui.table.plot.worth import change_color
from game.view.trial import Trial
from systems.grammar.effect import Choice
from systems.store.language import tr, tr_later, tr_plural

_MAT = theme.Box("#463d7c", "#3d346f", sunken=5)
"""It is light enough for a black die to be seen on it."""
_TAG_DEPTHS = {"square": 0.92, "up": 0.24, "down": 0.76}
_TITLES = {
    "side": tr_later("{name}: choose a side"),
    "face": tr_later("{name}: choose a value"),
    "to_side": tr_later("{name}: choose a side of the second die"),
}
_LAST_TITLE = tr_later("{name}: is this right?")
_STEPS = {
    "side": tr_later("First choose a side."),
    "face": tr_later("First choose a value."),
    "to_side": tr_later("First choose a side of the second die."),
}
_WIDTH, _ONE_DIE, _TWO_DICE, _FACES, _FRAME = 820, 310, 460, 110, 162


def draw_bench(ui: Ui, play: Play, aim: Aim) -> None:
    draft = aim.draft
    rows: list[tuple[Choice, Cell]] = [("side", draft.at)] if draft.at else []
    rows += [("to_side", draft.to)] if draft.to else []
    tall, has_faces = _TWO_DICE if draft.to else _ONE_DIE, "face" in aim.asks
    card = ui.stage.centered(_WIDTH, min(ui.stage.h - 12, _FRAME + tall + _FACES * has_faces))
    title = tr(_TITLES.get(aim.step or "", _LAST_TITLE), name=play.art.name(aim.kind))
    ui.fill(ui.area, theme.INK, 0.55)
    with open_picker(ui, play, card, title, "anvil") as inner:
        line, inner = inner.cut_top(24, 6)
        foot, inner = inner.cut_bottom(64, 10)
        ui.text(play.art.text(aim.kind), line.inset(6, 0), 16, theme.DIM, elide=True)
        supposed = _supposed(ui, aim)
        trial = play.queries.trial(supposed) if supposed else None
        faces, inner = inner.cut_bottom(_FACES - 10, 10) if has_faces else (None, inner)
        for (choice, cell), row in zip(rows, inner.rows(len(rows), 8), strict=True):
            if die := play.scene.occupant(cell):
                _draw_die(ui, play, aim, choice, die, trial, row)
        if faces:
            draw_face_row(ui, play, aim, faces)
        _draw_foot(ui, play, aim, supposed, trial, foot)


def _supposed(ui: Ui, aim: Aim) -> Draft | None:
    """Returns the whole draft whose result is shown: the one pointed at, or else the one chosen."""
    pointed = (draft for option, draft in aim.endings if ui.focus == (aim.asks[-1], option))
    return next(pointed, None if aim.step else aim.draft)


def _draw_die(
    ui: Ui, play: Play, aim: Aim, choice: Choice, die: Piece, trial: Trial | None, row: Rect
) -> None:
    now, arrow, later = row.shares((1, 0.12, 1))
    flaps = _draw_net(ui, play, die, now, play.art.name(die.kind))
    for flap in flaps if choice in aim.asks else ():
        _draw_option(ui, play, aim, choice, flap)
    ui.icon("arrow-right-bold", arrow.center, 34, theme.GOLD if trial else theme.SLATE)
    after = next((piece_of(each) for each in trial.dice if each.id == die.id), None) if trial else die
    if after is None:
        ui.box(later, _MAT)
        ui.heading(tr("Gone for good"), later.inset(20), 24, theme.RED, "center")
        return
    with ui.moved(alpha=1 if trial else 0.35):
        flaps = _draw_net(ui, play, after, later, tr("As it would be"))
    before, sides = play.art.die_look(die).sides, play.art.die_look(after).sides
    for flap in flaps:
        if before[flap.side - 1 : flap.side] != (sides[flap.side - 1],):
            _outline(ui, flap, theme.GREEN)


def _draw_net(ui: Ui, play: Play, die: Piece, rect: Rect, caption: str) -> list[Flap]:
    ui.box(rect, _MAT)
    room = rect.inset(14, 12)
    ui.text(caption, room.cut_right(room.w * 0.4)[0].cut_top(20)[0], 16, theme.DIM, "right", elide=True)
    play.art.draw_net(ui, die, room)
    return unfold(len(die.values), room)


def _draw_option(ui: Ui, play: Play, aim: Aim, choice: Choice, flap: Flap) -> None:
    off, core = play.grip.why_not(choice, flap.side), flap.core
    action = LOCKS[flap.side - 1] if choice == aim.keyed else None
    press = partial(play.grip.choose, choice, flap.side)
    hot = ui.spot(Spot((choice, flap.side), core, press, action=action, off=off))
    if getattr(aim.draft, choice) == flap.side:
        _outline(ui, flap, theme.GOLD)
    elif hot and not off:
        _outline(ui, flap, theme.WHITE)
    if off:
        ui.token("cancel", flap.middle, core.h * 0.4, theme.FAINT)
    elif action and ui.device == "keys" and flap.outline == "square":  # A triangle has no room for its key.
        widgets.keycap(ui, core.at(0.12, 0.14), ui.key_label(action), 20, 0.5)
    draw_change(ui, play, aim, (choice, flap.side), core.at(0.5, _TAG_DEPTHS[flap.outline]))


def _outline(ui: Ui, flap: Flap, color: str) -> None:
    if flap.outline == "square":
        ui.box(flap.rect, theme.ring(color, round(flap.rect.w * 0.2), 4, 6))
        return
    tip, base = (0, 1) if flap.outline == "up" else (1, 0)
    corners = [flap.rect.at(0.5, tip), flap.rect.at(0, base), flap.rect.at(1, base)]
    for index, corner in enumerate(corners):
        ui.line(corner, corners[index - 1], color, 4)


def _draw_foot(ui: Ui, play: Play, aim: Aim, supposed: Draft | None, trial: Trial | None, foot: Rect) -> None:
    confirm, foot = foot.cut_right(220, 12)
    usual, note = foot.cut_left(250, 12)
    if ui.settings.show_forecast:
        before, after = play.appraisal.unforged, play.appraisal.forgings.get(supposed) if supposed else None
        spans = [Span(numbers.short(before.mean) if before else "…")]
        if before and after:
            spans.append(Span(f" » {numbers.short(after.mean)}", change_color(before.mean, after.mean)))
        draw_figure(
            ui, usual, tr("This round, usually") if play.scene.rolled else tr("Usual round"), tuple(spans)
        )
    if trial:
        ui.text(_side_effects(play, aim, trial), note, 16, theme.GOLD, "center", wrap=True)
    off = tr(_STEPS[aim.step]) if aim.step in _STEPS else tr("First choose.") if aim.step else ""
    widgets.button(
        ui, confirm, tr("Confirm"), play.grip.confirm, theme.GREEN, off=off, key=CONFIRM, sound="",
        action=Action.CONFIRM, default=not off,
    )  # fmt: skip


def _side_effects(play: Play, aim: Aim, trial: Trial) -> str:
    """Tells what the nets do not show."""
    shown = aim.draft.at, aim.draft.to
    others = sum(die.id in trial.changed and die.at not in shown for die in play.scene.dice)
    notes = {
        tr("Another die changes too."): others == 1,
        tr_plural("{count} other die changes too.", "{count} other dice change too.", others): others > 1,
        tr("Chance has a say in the result."): not trial.certain,
    }
    return " ".join(words for words, applies in notes.items() if applies)
