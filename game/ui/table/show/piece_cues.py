"""The cues of the events that happen to a piece on the plot."""

from functools import partial

from components import events as ev
from components.core import Cell
from components.glass import Shattered
from components.sparks import Sparked
from game.ui.audio import rising
from game.ui.kit import Ui, motion, numbers, theme
from game.ui.table.bolts import draw_crackle
from game.ui.table.cells import ROOMY, draw_piece, tile_of
from game.ui.table.figures import as_decimal
from game.ui.table.show.performer import Performer
from game.ui.wording import without_coordinates
from systems.definitions.sides import side_label
from systems.grammar.triggers import TRIGGERS
from systems.store.language import tr, tr_context, tr_plural
from systems.world.model import shape_named

MOST_BEAMS = 10
CRACKLE_SECONDS = 0.45
_SHARDS = "#bfeaff"


def activated(show: Performer, event: ev.Activated) -> None:
    play, show.actor = show.play, event.at
    if event.at is None:
        show.flourishes.bump(event.kind)
        return
    show.glow(event.at, theme.WHITE)
    if piece := play.scene.occupant(event.at):
        show.flourishes.move(piece.id, "squash")
        play.tray.hop(piece.id)
    if event.cause and event.cause != event.at and event.trigger != "spark":
        show.flourishes.beam(show.place(event.cause), show.place(event.at), theme.GOLD)
    show.sound("activate", rising(show.step), 0.5)


def sparked(show: Performer, event: Sparked) -> None:
    play = show.play
    show.flourishes.move(event.die, "hop")
    play.tray.hop(event.die, flash=0.8)
    if event.origin and event.at:
        ends = show.place(event.origin), show.place(event.at)
        show.flourishes.add(CRACKLE_SECONDS, partial(draw_crackle, *ends, play.camera.size * 0.16))
    show.sound("spark", rising(show.step))


def targeted(show: Performer, event: ev.Targeted) -> None:
    camera = show.play.camera
    for cell in event.cells[:MOST_BEAMS] if camera.size >= ROOMY else ():  # On small tiles they only tangle.
        if show.actor and cell != show.actor and camera.view.holds(camera.rect(cell).center):
            show.flourishes.beam(camera.point(show.actor), camera.point(cell), theme.CYAN)
            show.glow(cell, theme.CYAN)


def levelled(show: Performer, event: ev.Levelled) -> None:
    show.react(event, "upgrade", "hop", ("sparks", theme.GOLD))
    show.caption(tr("Rank {level}", level=numbers.short(event.level)), event.at)


def grew(show: Performer, event: ev.Grew) -> None:
    show.react(event, "augment", "hop")
    show.caption(tr("Grows to {total}", total=numbers.fraction(as_decimal(event.total))), event.at)


def mutated(show: Performer, event: ev.Mutated) -> None:
    show.react(event, "transform", "shudder", ("sparks", theme.PURPLE))
    vocabulary = show.play.services.content.vocabulary
    if event.part == "shape":
        told = tr("New shape: {value}", value=shape_named(vocabulary, event.value).everyday_words)
    else:
        told = tr(
            "New trigger: {value}", value=tr_context("trigger", vocabulary[TRIGGERS][event.value].opening)
        )
    show.caption(told, event.at)


def augmented(show: Performer, event: ev.Augmented) -> None:
    show.react(event, "augment", "hop", ("sparks", theme.PURPLE))
    show.caption(f"{'+' if event.added else '−'} {show.play.art.name(event.augment)}", event.at)


def forged(show: Performer, event: ev.Forged) -> None:
    show.react(event, "forge", "squash", ("sparks", theme.GOLD))
    show.play.tray.hop(event.entity, flash=0.9)
    if event.at:
        show.glow(event.at, theme.GOLD)
    sides = [side_label(event.values[n - 1], n in event.wild_sides) for n in event.sides]
    several = tr_plural("{count} new side", "{count} new sides", len(sides))
    show.caption(tr("New side: {side}", side=sides[0]) if len(sides) == 1 else several, event.at)


def prevented(show: Performer, event: ev.Prevented) -> None:
    show.react(event, "blocked", "shudder")
    show.caption(without_coordinates(event.reason), event.at)


def moved(show: Performer, event: ev.Moved) -> None:
    show.flourishes.move(event.entity, "slide", show.place(event.at))
    show.sound("drop")


def shattered(show: Performer, event: Shattered) -> None:
    show.react(event, "shatter", "shudder", ("shards", _SHARDS))
    show.effects.shake(0.45)
    if pose := show.play.tray.pose_of(event.entity):
        show.burst("shards", (pose.x, pose.y), _SHARDS, 28)
        show.flourishes.number(tr("Shattered!"), theme.BLUE, (pose.x, pose.y - 20))
        pose.alpha = 0


def destroyed(show: Performer, event: ev.Destroyed) -> None:
    show.react(event, "destroy", burst=("smoke", theme.DIM))
    _shrink_away(show, event.entity)


def sold(show: Performer, event: ev.Sold) -> None:
    show.react(event, "sell", burst=("coins", theme.GOLD))
    _shrink_away(show, event.entity)


def merged(show: Performer, event: ev.Merged) -> None:
    show.react(event, "merge")
    _shrink_away(show, event.entity, event.to)


def _shrink_away(show: Performer, entity: int, towards: Cell | None = None) -> None:
    play = show.play
    if not (piece := play.scene.pieces.get(entity)):
        return
    tile = tile_of(play.camera.rect(piece.at))
    x, y = play.camera.point(towards or piece.at)

    def vanish(ui: Ui, progress: float) -> None:
        gone = 0 if ui.settings.reduced_motion else motion.ease_in_out(progress)
        shift = (x - tile.center[0]) * gone, (y - tile.center[1]) * gone
        with ui.moved(*shift, zoom=1 - 0.8 * gone, angle=2 * gone, alpha=2 - 2 * progress, about=tile.center):
            draw_piece(ui, play.art, piece, tile)

    show.flourishes.add(0.3, vanish)
