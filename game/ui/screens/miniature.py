"""A plot in small: a dice set's opening, or what a run had built when it ended."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from functools import partial

from components.dice import FACES, SIDE_COUNTS, Sides
from game.saves.history import Square, ThingRecord
from game.ui.art import Art
from game.ui.kit import Rect, Spot, Tip, Ui, numbers, theme
from game.ui.pieces import Piece
from game.ui.screens.portraits import name_of, tip_for
from game.ui.services import Services
from game.ui.soils import TURF
from game.ui.table.cells import draw_piece, draw_slot, draw_slot_badges, tile_of
from game.ui.table.island import CLIFF, draw_island, extent_of
from systems.definitions.pieces import DieDef
from systems.store.language import tr, tr_later
from systems.store.tags import joined

_FACING = {
    "up": tr_later("Facing up"),
    "right": tr_later("Facing right"),
    "down": tr_later("Facing down"),
    "left": tr_later("Facing left"),
}


def draw_miniature(
    services: Services,
    rect: Rect,
    squares: Sequence[Square],
    things: Sequence[ThingRecord] = (),
    largest: int = 84,
) -> None:
    """`things` tell more about the squares. What a missing mod defined is shown as a question mark."""
    if not squares:
        return
    ui = services.ui
    xs, ys = [square.x for square in squares], [square.y for square in squares]
    left, top = min(xs), min(ys)
    columns, rows = max(xs) - left + 1, max(ys) - top + 1
    land = frozenset((square.x, square.y) for square in squares)
    extent = extent_of(land)
    side = int(min(largest, rect.w / extent.w, rect.h / extent.h))
    frame = rect.centered(side * columns, side * rows).moved(0, -side * CLIFF / 2)
    ui.remembered(draw_island, ui, TURF, land, (frame.x - left * side, frame.y - top * side), side)
    slots = {thing.at: thing for thing in things if thing.sort == "slot"}
    occupants = {thing.at: thing for thing in things if thing.sort != "slot"}
    for square in squares:
        x, y = at = square.x, square.y
        tile = tile_of(Rect(frame.x + (x - left) * side, frame.y + (y - top) * side, side, side))
        recorded = slots.get(at), occupants.get(at)
        ui.remembered(_draw_square, ui, services.art, tile, square, *recorded)
        tip = partial(_tip, services, square, *recorded)
        focusable = bool(square.occupant) and len(squares) < 60
        ui.spot(Spot(("square", x, y), tile, tip=tip, focusable=focusable, beside=frame))


def _piece(art: Art, kind: str, thing: ThingRecord) -> Piece:
    """Leaves out the augments and marks of mods that are gone."""
    piece = Piece(
        thing.sort,
        0,
        kind,
        thing.at,
        thing.level,
        thing.facing,
        tuple(augment for augment in thing.augments if art.type(augment) in ("augment", "material")),
        off=thing.off,
        doom=thing.doom,
        marks=tuple(mark if mark and art.definition(mark) else None for mark in thing.marks),
        worn=frozenset(thing.void_faces),
        values=thing.values if len(thing.values) in SIDE_COUNTS else FACES,
        wild_sides=thing.wild_sides,
    )
    if not (new := art.new_die(kind)):
        return piece
    kept = zip(new.pictures, new.values, thing.values, strict=False)
    pictures = tuple(picture if was == value else None for picture, was, value in kept)
    return piece._replace(pictures=pictures, never_up=new.never_up)


def _draw_square(
    ui: Ui, art: Art, tile: Rect, square: Square, slot: ThingRecord | None, occupant: ThingRecord | None
) -> None:
    if art.type(square.slot) == "slot":
        piece = _piece(art, square.slot, slot) if slot else Piece("slot", 0, square.slot, (0, 0))
        draw_slot(ui, art, TURF, piece, tile)
        draw_slot_badges(ui, art, piece, tile)
    else:
        ui.box(tile, theme.flat(theme.PLUM, 4))
    if not (kind := square.occupant):
        return
    if occupant and art.type(kind) == occupant.sort:
        draw_piece(ui, art, _piece(art, kind, occupant), tile)
    elif art.definition(kind):
        art.draw_kind(ui, kind, tile.center, tile.w * 0.82)
    else:
        ui.token("help", tile.center, tile.w * 0.6, theme.DIM)


def _tip(
    services: Services, square: Square, slot: ThingRecord | None, occupant: ThingRecord | None
) -> Tip | None:
    content, art = services.content, services.art
    kind, thing = (square.occupant, occupant) if square.occupant else (square.slot, slot)
    die = art.new_die(kind)
    net = partial(art.draw_net, services.ui, _piece(art, kind, thing) if thing else die) if die else None
    if thing is None:
        return replace(tip_for(art, kind), figure=net) if kind in content.definitions else None
    facts = [
        tr("Rank {level}", level=numbers.short(thing.level)) if thing.level > 1 else "",
        tr(_FACING[thing.facing]) if art.aims(kind) else "",
        tr("Grown to {growth}", growth=numbers.fraction(thing.growth)) if Decimal(thing.growth) else "",
    ]
    riders = (*thing.augments, *(slot.augments if slot and occupant else ()))
    notes = [(name_of(content, each), art.text(each)) for each in riders]
    notes += [
        (tr("Side {side}: {mark}", side=face, mark=name_of(content, mark)), art.text(mark))
        for face, mark in enumerate(thing.marks, 1)
        if mark
    ]
    footer = "  ·  ".join(filter(None, facts))
    tip = Tip(name_of(content, kind), footer=footer, notes=tuple(notes), figure=net)
    if (found := art.definition(kind)) and found.has_line:
        words = found.words(content, thing.level)
        if isinstance(found, DieDef):
            words = replace(words, sides=(Sides(thing.values, thing.wild_sides), found.weights))
        return replace(tip, body=found.write_line(words), exact=joined([thing.rule, thing.drawback]))
    return replace(tip, body=thing.rule, warning=thing.drawback)
