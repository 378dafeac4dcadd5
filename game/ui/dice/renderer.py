"""Draws dice: solids into a sheet at twice the resolution, then the sheet's cells onto the screen."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from typing import NamedTuple

import numpy as np
from arcade.gl import BufferDescription, Context, Framebuffer, Geometry
from PIL import Image

from game.ui.dice.emblem_sheet import ACROSS, EmblemSheet
from game.ui.dice.emblems import Emblem, emblem_of
from game.ui.dice.finishes import FINISHES, pattern_strip, surface
from game.ui.dice.look import DieLook, Rgb
from game.ui.dice.solids import SOLIDS, Mesh
from game.ui.dice.throw import Bounds
from game.ui.dice.turning import Array, turn
from game.ui.kit import Point, Rect, Ui
from game.ui.kit.programs import load_program
from game.ui.stickers import Stickers

TILT = turn((-0.3, 0, 0))
SUPERSAMPLE = 2
HASTY_SUPERSAMPLE = 1
"""A die that turns moves too fast for its edges to be studied. It is sharpened once all lie still."""
SHARPENED_A_FRAME = 1
REACH = 1.7
"""The side of a square that holds a die however it is turned, in die edges."""
COLUMNS = 6
_OUTLINE = 0.075
"""It is this thick, in halves of an edge."""
MOST_SIDES = max(SOLIDS)
Place = tuple[float, float, float, float]
"""It is a centre and two lengths on the sheet, each from 0 to 1."""


@dataclass(slots=True)
class Pose:
    """A die in one frame. Lengths are in the view's units, with y downward; height is in die edges."""

    look: DieLook
    x: float
    y: float
    size: float
    rotation: Array
    height: float = 0.0
    grey: float = 0.0
    flash: float = 0.0
    alpha: float = 1.0

    @property
    def drawn_size(self) -> float:
        return self.size * (1 + 0.2 * self.height)

    @property
    def drawn_y(self) -> float:
        return self.y - 0.34 * self.height * self.size

    @property
    def sight(self) -> object:
        """Poses of equal sight look alike, though a fade never quite ends."""
        figures = self.x, self.y, self.size, self.height, self.grey, self.flash, self.alpha
        return self.look, self.rotation.tobytes(), [round(figure, 2) for figure in figures]


class _Drawn(NamedTuple):
    """This is what a cell of the sheet holds."""

    look: DieLook
    rotation: bytes
    size: float
    supersample: int

    def in_haste(self) -> "_Drawn":
        return self._replace(supersample=HASTY_SUPERSAMPLE)


def _packed(colour: Rgb | None) -> int:
    """Returns a colour in the 24 bits that a float holds exactly, or -1."""
    return -1 if colour is None else colour[0] << 16 | colour[1] << 8 | colour[2]


@lru_cache(256)
def _emblems(look: DieLook) -> tuple[Emblem, ...]:
    return tuple(emblem_of(look, side) for side in range(1, len(look.sides) + 1))


def _row(pose: Pose, place: Place, tiles: dict[Emblem, int]) -> list[float]:
    """Returns what the shader is told of a die."""
    u, v, across, down = place
    look, spare = pose.look, [0] * (MOST_SIDES - len(pose.look.sides))
    prints = [
        tiles[emblem] << 3 | emblem.takes_ink << 2 | side.wild << 1 | side.worn
        for side, emblem in zip(look.sides, _emblems(look), strict=True)
    ]
    return [
        *(TILT @ pose.rotation).T.flat,
        *(2 * u - 1, 2 * v - 1, across, down),
        *map(_packed, (look.body, look.pips, look.trim or look.body)),
        len(look.sides),
        *surface(look.finish),
        *(_packed(side.mark) for side in look.sides),
        *spare,
        *prints,
        *spare,
    ]


def _stamp(pose: Pose, place: Place) -> tuple[float, ...]:
    """Returns where a die goes, where it is on the sheet, and its tone. No more is copied than it covers."""
    (u, v, across, down), size = place, pose.drawn_size
    wide, tall = _spread(len(pose.look.sides), pose.rotation.tobytes())
    box = pose.x, pose.drawn_y, size * wide, size * tall
    return *box, u, v, across * wide, down * tall, pose.grey, pose.flash, pose.alpha


@lru_cache(64)
def _spread(sides: int, rotation: bytes) -> list[float]:
    """Returns how far a die reaches from its middle, across and up, in edges and with a little to spare."""
    points = SOLIDS[sides].rough_mesh[0][:, :3]
    seen = (TILT @ np.frombuffer(rotation).reshape(3, 3))[:2] @ points.T
    return [min(REACH / 2, (reach + _OUTLINE) / 2 + 0.04) for reach in seen.max(axis=1).tolist()]


def _draw_shadow(ui: Ui, pose: Pose, origin: Point) -> None:
    """The higher a die is, the fainter and the further off is its shadow."""
    size, height = pose.drawn_size, pose.height
    middle = pose.x + size * (0.07 + 0.14 * height), pose.y + size * (0.17 + 0.085 * height)
    patch = Rect.around(middle, size * 1.5).moved(*origin)
    ui.image("die's shadow", _shadow(), patch, pose.alpha * 0.55 / (1 + height))


@cache
def _shadow() -> Image.Image:
    axis = np.linspace(-1, 1, 96)
    inward = np.clip((1 - np.hypot(axis[None, :], axis[:, None])) / 0.65, 0, 1)
    picture = Image.new("RGBA", inward.shape)
    picture.putalpha(Image.fromarray((inward**2 * (3 - 2 * inward) * 255).astype(np.uint8)))
    return picture


class DiceRenderer:
    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self._die = load_program(ctx, "die.vert", "die.frag")
        self._outline = load_program(ctx, "die.vert", "die_outline.frag")
        self._stamp = load_program(ctx, "die_stamp.vert", "die_stamp.frag")
        self._die["swell"], self._outline["swell"] = 0.0, _OUTLINE
        self._die["tiles"] = len(FINISHES)
        self._die["wild_tile"] = surface("rainbow")[0]
        self._die["emblems"], self._die["emblems_across"] = 1, ACROSS
        self._emblems = EmblemSheet(ctx)
        strip = pattern_strip()
        self._patterns = ctx.texture((strip.shape[1], strip.shape[0]), data=strip.tobytes())

        self._dice, self._stamps = ctx.buffer(reserve=37 * 4), ctx.buffer(reserve=11 * 4)
        self._solids = {
            (sides, supersample): self._geometry(mesh)
            for sides, solid in SOLIDS.items()
            for supersample, mesh in ((SUPERSAMPLE, solid.mesh), (HASTY_SUPERSAMPLE, solid.rough_mesh))
        }
        corners = np.array([-1, -1, 1, -1, -1, 1, 1, 1], np.float32)
        self._stamp_geometry = ctx.geometry(
            [
                BufferDescription(ctx.buffer(data=corners.tobytes()), "2f", ["corner"]),
                BufferDescription(self._stamps, "4f 4f 3f", ["box", "cell", "tone"], instanced=True),
            ],
            mode=ctx.TRIANGLE_STRIP,
        )
        self._sheet = self._framebuffer(1, 1)
        self._cell = 0
        self._has_drawn = False
        self._on_sheet: dict[int, _Drawn] = {}

    def forget(self) -> None:
        """A mod's pictures may have changed."""
        self._emblems.tiles.clear()

    def _geometry(self, mesh: Mesh) -> Geometry:
        vertices, indices = (self._ctx.buffer(data=part.tobytes()) for part in mesh)
        per_die = ["right", "up", "front", "place", "colours", "surface"]
        per_die += ["low_marks", "high_marks", "low_prints", "high_prints"]
        buffers = [
            BufferDescription(vertices, "3f 3f 3f", ["point", "normal", "side"]),
            BufferDescription(self._dice, "3f 3f 3f 4f 4f 4f 4f 4f 4f 4f", per_die, instanced=True),
        ]
        return self._ctx.geometry(buffers, index_buffer=indices)

    def draw(self, ui: Ui, stickers: Stickers, poses: Sequence[Pose], origin: Point) -> None:
        """Adds the dice to the upper layer. Their places are measured from `origin`."""
        if not self._has_drawn:  # A driver compiles shaders at their first use, which would stall a throw.
            poses = poses or [Pose(DieLook(), 0, 0, 8, np.eye(3), alpha=0)]
        if poses:
            is_sharp = all(die.supersample == SUPERSAMPLE for die in self._on_sheet.values())
            sight = tuple(pose.sight for pose in poses) if is_sharp else object()
            view = ui.area.moved(-origin[0], -origin[1])
            with ui.above():
                for pose in poses:
                    _draw_shadow(ui, pose, origin)
            ui.custom(partial(self._render, stickers, poses, view), (sight, view))

    def _render(self, stickers: Stickers, poses: Sequence[Pose], view: Bounds) -> None:
        """Draws onto the active framebuffer, whose viewport shows the rectangle `view`."""
        ctx, self._has_drawn = self._ctx, True
        if self._emblems.stock({emblem for pose in poses for emblem in _emblems(pose.look)}, stickers):
            self._on_sheet = {}
        cells = self._render_sheet(poses, ctx.viewport[2] / view[2])
        lowest_first = sorted(zip(poses, cells, strict=True), key=lambda pair: pair[0].height)
        data = np.array([_stamp(*pair) for pair in lowest_first], np.float32).tobytes()
        self._stamps.orphan(len(data))
        self._stamps.write(data)
        self._sheet.color_attachments[0].use(0)
        blending = ctx.blend_func
        with ctx.enabled_only(ctx.BLEND):
            ctx.blend_func = ctx.ONE, ctx.ONE_MINUS_SRC_ALPHA
            self._stamp["view"] = view
            self._stamp_geometry.render(self._stamp, instances=len(poses))
        ctx.blend_func = blending

    def _render_sheet(self, poses: Sequence[Pose], scale: float) -> list[Place]:
        """Updates the sheet. Returns each die's cell."""
        needed = math.ceil(max(pose.size for pose in poses) * REACH * SUPERSAMPLE * scale) + 4
        if not needed <= self._cell <= needed * 1.4:
            self._cell, self._on_sheet = round(needed * 1.1), {}
        used = self._cell * min(len(poses), COLUMNS), self._cell * math.ceil(len(poses) / COLUMNS)
        if used[0] > self._sheet.width or used[1] > self._sheet.height:
            self._grow_sheet(used)
        drawn = [_Drawn(pose.look, pose.rotation.tobytes(), pose.size, SUPERSAMPLE) for pose in poses]
        stale = [index for index, die in enumerate(drawn) if self._on_sheet.get(index) != die]
        moved = [index for index in stale if self._on_sheet.get(index) != drawn[index].in_haste()]
        redrawn = {index: drawn[index].in_haste() for index in moved}
        redrawn = redrawn or {index: drawn[index] for index in stale[:SHARPENED_A_FRAME]}
        self._on_sheet = {index: redrawn.get(index) or self._on_sheet[index] for index in range(len(poses))}
        self._redraw({index: poses[index] for index in redrawn}, scale, len(redrawn) == len(poses))
        return [self._place(index, scale) for index in range(len(poses))]

    def _place(self, index: int, scale: float) -> Place:
        """Returns the middle of a cell, and the length of its die's edge each way."""
        (width, height), die = self._sheet.size, self._on_sheet[index]
        (row, column), edge = divmod(index, COLUMNS), die.size * die.supersample * scale
        x, y = (column + 0.5) * self._cell, (row + 0.5) * self._cell
        return x / width, y / height, edge / width, edge / height

    def _used_part(self, index: int) -> tuple[int, int, int, int]:
        """A die drawn in haste needs only the middle of its cell."""
        row, column = divmod(index, COLUMNS)
        spare = max(0, self._cell * (SUPERSAMPLE - self._on_sheet[index].supersample) // SUPERSAMPLE // 2 - 2)
        side = self._cell - 2 * spare
        return column * self._cell + spare, row * self._cell + spare, side, side

    def _redraw(self, poses: Mapping[int, Pose], scale: float, is_all: bool) -> None:
        if not poses:
            return
        rows: dict[tuple[int, int], list[list[float]]] = defaultdict(list)
        for index, pose in poses.items():
            solid = len(pose.look.sides), self._on_sheet[index].supersample
            rows[solid].append(_row(pose, self._place(index, scale), self._emblems.tiles))
        self._emblems.texture.use(1)
        self._patterns.use(0)
        with self._sheet.activate(), self._ctx.enabled_only(self._ctx.CULL_FACE):
            for area in [None] if is_all else map(self._used_part, poses):
                self._sheet.clear(viewport=area)
            for solid, alike in rows.items():
                data = np.array(alike, np.float32).tobytes()
                self._dice.orphan(len(data))
                self._dice.write(data)
                self._solids[solid].render(self._outline, instances=len(alike))
                self._solids[solid].render(self._die, instances=len(alike))

    def _grow_sheet(self, needed: tuple[int, int]) -> None:
        """Leave room to spare, since dice grow as they leave the plot."""
        old, limit = self._sheet, self._ctx.info.MAX_TEXTURE_SIZE
        width, height = (
            min(limit, max(have, need * 13 // 10)) for have, need in zip(old.size, needed, strict=True)
        )
        self._sheet, self._on_sheet = self._framebuffer(width, height), {}

    def _framebuffer(self, width: int, height: int) -> Framebuffer:
        return self._ctx.framebuffer(color_attachments=[self._ctx.texture((width, height))])
