"""Draws dice: solids into a sheet at twice the resolution, then the sheet's cells onto the screen."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from arcade.gl import BufferDescription, Context, Framebuffer, Geometry, Program

from game.paths import ASSETS
from game.ui.dice.emblem_sheet import ACROSS, EmblemSheet
from game.ui.dice.emblems import Emblem, emblem_of
from game.ui.dice.finishes import FINISHES, pattern_strip, surface
from game.ui.dice.look import DieLook, Rgb
from game.ui.dice.solids import SOLIDS, Solid
from game.ui.dice.throw import Bounds
from game.ui.dice.turning import Array, turn

TILT = turn((-0.3, 0, 0))
SUPERSAMPLE = 2
HASTY_SUPERSAMPLE = 1.25
REACH = 1.7
"""The side of a square that holds a die however it is turned, in die edges."""
COLUMNS = 6
MOST_SIDES = max(SOLIDS)
Row = tuple[int, list[float]]
"""It has a die's number of sides, and what the shader is told of it."""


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


def _packed(colour: Rgb | None) -> int:
    """Returns a colour in the 24 bits that a float holds exactly, or -1."""
    return -1 if colour is None else colour[0] << 16 | colour[1] << 8 | colour[2]


@lru_cache(256)
def _emblems(look: DieLook) -> tuple[Emblem, ...]:
    return tuple(emblem_of(look, side) for side in range(1, len(look.sides) + 1))


def _row(pose: Pose, place: tuple[float, float, float, float], tiles: dict[Emblem, int]) -> Row:
    look, spare = pose.look, [0] * (MOST_SIDES - len(pose.look.sides))
    prints = [
        tiles[emblem] << 3 | emblem.takes_ink << 2 | side.wild << 1 | side.worn
        for side, emblem in zip(look.sides, _emblems(look), strict=True)
    ]
    return len(look.sides), [
        *(TILT @ pose.rotation).T.flat,
        *place,
        *map(_packed, (look.body, look.pips, look.trim or look.body)),
        len(look.sides),
        *surface(look.finish),
        *(_packed(side.mark) for side in look.sides),
        *spare,
        *prints,
        *spare,
    ]


class DiceRenderer:
    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self._die = self._program("die.vert", "die.frag")
        self._outline = self._program("die.vert", "die_outline.frag")
        self._stamp = self._program("die_stamp.vert", "die_stamp.frag")
        self._shadow = self._program("die_stamp.vert", "die_shadow.frag")
        self._die["swell"], self._outline["swell"] = 0.0, 0.075
        self._stamp["on_felt"], self._shadow["on_felt"] = 0.0, 1.0
        self._die["tiles"] = len(FINISHES)
        self._die["wild_tile"] = surface("rainbow")[0]
        self._die["emblems"], self._die["emblems_across"] = 1, ACROSS
        self._emblems = EmblemSheet(ctx)
        strip = pattern_strip()
        self._patterns = ctx.texture((strip.shape[1], strip.shape[0]), data=strip.tobytes())

        self._dice, self._stamps = ctx.buffer(reserve=37 * 4), ctx.buffer(reserve=12 * 4)
        self._solids = {sides: self._geometry(solid) for sides, solid in SOLIDS.items()}
        corners = np.array([-1, -1, 1, -1, -1, 1, 1, 1], np.float32)
        self._stamp_geometry = ctx.geometry(
            [
                BufferDescription(ctx.buffer(data=corners.tobytes()), "2f", ["corner"]),
                BufferDescription(self._stamps, "4f 4f 4f", ["box", "cell", "tone"], instanced=True),
            ],
            mode=ctx.TRIANGLE_STRIP,
        )
        self._sheet = self._framebuffer(1, 1)
        self._cell = 0
        self._on_sheet: list[Row] = []

    def forget(self) -> None:
        """A mod's pictures may have changed."""
        self._emblems.tiles.clear()

    def _geometry(self, solid: Solid) -> Geometry:
        vertices, indices = (self._ctx.buffer(data=part.tobytes()) for part in solid.mesh)
        per_die = ["right", "up", "front", "place", "colours", "surface"]
        per_die += ["low_marks", "high_marks", "low_prints", "high_prints"]
        buffers = [
            BufferDescription(vertices, "3f 3f 3f", ["point", "normal", "side"]),
            BufferDescription(self._dice, "3f 3f 3f 4f 4f 4f 4f 4f 4f 4f", per_die, instanced=True),
        ]
        return self._ctx.geometry(buffers, index_buffer=indices)

    def draw(self, poses: Sequence[Pose], view: Bounds, hasty: bool = False) -> None:
        """Draw onto the active framebuffer, whose viewport shows the rectangle `view`.

        `hasty` halves the work, for dice that move too fast for their edges to be studied.
        """
        if not poses:
            return
        ctx = self._ctx
        density = (HASTY_SUPERSAMPLE if hasty else SUPERSAMPLE) * ctx.viewport[2] / view[2]
        cells = self._render_sheet(poses, density)
        stamps = [
            (
                *(pose.x, pose.drawn_y, pose.drawn_size * REACH / 2, pose.height),
                *cell,
                *(pose.grey, pose.flash, pose.alpha, pose.y),
            )
            for pose, cell in sorted(zip(poses, cells, strict=True), key=lambda pair: pair[0].height)
        ]
        data = np.array(stamps, np.float32).tobytes()
        self._stamps.orphan(len(data))
        self._stamps.write(data)
        self._sheet.color_attachments[0].use(0)
        blending = ctx.blend_func
        with ctx.enabled_only(ctx.BLEND):
            ctx.blend_func = ctx.ONE, ctx.ONE_MINUS_SRC_ALPHA
            for program in (self._shadow, self._stamp):
                program["view"] = view
                self._stamp_geometry.render(program, instances=len(poses))
        ctx.blend_func = blending

    def _render_sheet(self, poses: Sequence[Pose], density: float) -> list[tuple[float, float, float, float]]:
        """Updates the sheet. Returns each die's cell as a centre and half sizes, from 0 to 1."""
        needed = math.ceil(max(pose.drawn_size for pose in poses) * REACH * density) + 4
        if not needed <= self._cell <= needed * 1.4:
            self._cell, self._on_sheet = round(needed * 1.2), []
        cell = self._cell
        used = cell * min(len(poses), COLUMNS), cell * math.ceil(len(poses) / COLUMNS)
        if used[0] > self._sheet.width or used[1] > self._sheet.height:
            self._grow_sheet(used)
        if self._emblems.stock({emblem for pose in poses for emblem in _emblems(pose.look)}):
            self._on_sheet = []
        width, height = self._sheet.size
        cells, rows = [], []
        for index, pose in enumerate(poses):
            u, v = (index % COLUMNS + 0.5) * cell / width, (index // COLUMNS + 0.5) * cell / height
            across, down = pose.drawn_size * density / width, pose.drawn_size * density / height
            cells.append((u, v, across * REACH / 2, down * REACH / 2))
            rows.append(_row(pose, (2 * u - 1, 2 * v - 1, across, down), self._emblems.tiles))
        self._redraw(rows, used)
        return cells

    def _redraw(self, rows: list[Row], used: tuple[int, int]) -> None:
        """Redraws only the dice that have turned, swollen or changed since the last frame."""
        before, self._on_sheet, cell = self._on_sheet, rows, self._cell
        changed = [index for index, row in enumerate(rows) if index >= len(before) or row != before[index]]
        if not changed:
            return
        self._emblems.texture.use(1)
        self._patterns.use(0)
        cells = [(index % COLUMNS * cell, index // COLUMNS * cell, cell, cell) for index in changed]
        with self._sheet.activate(), self._ctx.enabled_only(self._ctx.CULL_FACE):
            for area in [(0, 0, *used)] if len(changed) == len(rows) else cells:
                self._sheet.clear(viewport=area)
            for sides, geometry in self._solids.items():
                if alike := [rows[index][1] for index in changed if rows[index][0] == sides]:
                    data = np.array(alike, np.float32).tobytes()
                    self._dice.orphan(len(data))
                    self._dice.write(data)
                    geometry.render(self._outline, instances=len(alike))
                    geometry.render(self._die, instances=len(alike))

    def _grow_sheet(self, needed: tuple[int, int]) -> None:
        """Leave room to spare, since dice swell as they leap."""
        old, limit = self._sheet, self._ctx.info.MAX_TEXTURE_SIZE
        width, height = (
            min(limit, max(have, need * 13 // 10)) for have, need in zip(old.size, needed, strict=True)
        )
        self._sheet, self._on_sheet = self._framebuffer(width, height), []

    def _framebuffer(self, width: int, height: int) -> Framebuffer:
        return self._ctx.framebuffer(color_attachments=[self._ctx.texture((width, height))])

    def _program(self, vertex: str, fragment: str) -> Program:
        first, second = ((ASSETS / "shaders" / name).read_text("utf-8") for name in (vertex, fragment))
        return self._ctx.program(vertex_shader=first, fragment_shader=second)
