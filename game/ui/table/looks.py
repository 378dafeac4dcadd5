"""Looks that content gives to fields of the state and to events, so that a mod needs no drawing code."""

import math
from collections.abc import Iterable, Mapping

from PIL import Image, ImageDraw

from game.ui.kit import Rect, Ui, numbers, theme, widgets
from game.ui.table import particles
from game.ui.table.cells import ROOMY, badge_height, radius_of
from game.ui.table.scene import LookFields
from game.view.looks import fill_fields
from systems.definitions.looks import LookDef
from systems.store.tags import TaggedText, read_tags

TEETH = 5


class Looks:
    def __init__(self, looks: Iterable[LookDef]) -> None:
        self._all = list(looks)
        self._dressed: tuple[Mapping[int, LookFields], dict[int, list[LookDef]]] = {}, {}

    def of_event(self, kind: str) -> list[LookDef]:
        return [look for look in self._all if look.event == kind]

    def worn_by(self, fields: LookFields) -> list[LookDef]:
        return [look for look in self._all if look.field and fields.get(look.field)]

    def dressed(self, things: Mapping[int, LookFields]) -> dict[int, list[LookDef]]:
        """Returns the looks of each slot, item or die that wears any. An event changes few of them."""
        before, worn = self._dressed
        if things is not before:
            found = (
                (entity, worn.get(entity) if fields is before.get(entity) else self.worn_by(fields))
                for entity, fields in things.items()
            )
            self._dressed = things, {entity: looks for entity, looks in found if looks}
        return self._dressed[1]


def color_of(look: LookDef) -> str:
    return look.colour or look.ring or theme.ORANGE


def filled_in(text: str, fields: LookFields) -> str:
    parts = read_tags(text).parts
    return TaggedText.of((fill_fields(words, fields, _written), tag) for words, tag in parts)


def _written(value: object) -> str:
    return numbers.short(value) if isinstance(value, int) else str(value)


def draw_frame(ui: Ui, look: LookDef, tile: Rect, flushed: bool) -> None:
    """Draws the part of a look that lies under its wearer."""
    if look.ring:
        alpha = 0.55 if look.throb and not flushed else 1
        ui.box(tile.inset(-1), theme.ring(look.ring, radius_of(tile), 3, tile.w // 8), alpha)
    if look.jagged:
        color = color_of(look)
        ui.picture(("jagged", color), tile.inset(-tile.w * 0.07), lambda w, _h: _jagged_frame(w, color))


def draw_particles(ui: Ui, look: LookDef, tile: Rect) -> None:
    """A small tile does without them if the look has another sign."""
    if look.particles and (tile.w >= ROOMY or not (look.ring or look.emblem)):
        count = 5 if tile.w >= ROOMY else 2
        particles.draw_stream(
            ui, look.particles, tile.inset(tile.w * 0.1), color_of(look), count, tile.w * 0.5
        )


def draw_look(ui: Ui, look: LookDef, fields: LookFields, tile: Rect) -> None:
    color = color_of(look)
    if look.emblem and not look.cells:
        ui.token(look.emblem, tile.at(0.1, 0.56), max(9, tile.w * 0.28), color)
    value, most = (fields.get(field) for field in look.bar or ("", ""))
    if isinstance(value, int) and isinstance(most, int):
        trough = Rect.around(tile.at(0.5, 0.96), tile.w * 0.86, max(5, round(tile.h * 0.13)))
        widgets.bar(ui, trough, numbers.share(value, most), theme.lighter(color, 0.2))
    if look.badge in fields and tile.w >= ROOMY:
        words = _written(fields[look.badge or ""])
        widgets.badge(ui, tile.at(0.12, 0.9), words, color, badge_height(tile), theme.CREAM)


def draw_tag(ui: Ui, look: LookDef, fields: LookFields, tile: Rect) -> None:
    widgets.badge(
        ui, tile.at(0.5, 0.02), filled_in(look.tag, fields), color_of(look), max(15, badge_height(tile))
    )


def draw_post(ui: Ui, look: LookDef, tile: Rect, manned: bool) -> None:
    """Marks a cell where a die should stand. The mark is larger once one does."""
    center, size = tile.at(0.14, 0.86), max(10, round(tile.w * (0.36 if manned else 0.27)))
    fill, ink = (color_of(look), theme.INK) if manned else (theme.INK, color_of(look))
    ui.box(Rect.around(center, size), theme.Box(fill, fill, ink, 1.5, 99))
    ui.icon(look.emblem or "target", center, size * 0.72, ink)


def _jagged_frame(side: int, color: str) -> Image.Image:
    large = side * 3
    outline = []
    for quarter in range(4):
        cos, sin = math.cos(quarter * math.pi / 2), math.sin(quarter * math.pi / 2)
        for step in range(2 * TEETH):
            x, y = 0.93 * (step / TEETH - 1), -0.85 if step % 2 else -1
            outline.append((large / 2 * (1 + x * cos - y * sin), large / 2 * (1 + x * sin + y * cos)))
    picture = Image.new("RGBA", (large, large), theme.faded(color, 0))
    pen = ImageDraw.Draw(picture)
    pen.polygon(outline, color)
    pen.rounded_rectangle([large * 0.115] * 2 + [large * 0.885] * 2, large * 0.1, theme.faded(color, 0.25))
    return picture.reduce(3)
