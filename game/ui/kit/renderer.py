"""Puts a frame's quads on the screen. The lower layers are kept, and repainted only where they changed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import groupby

import numpy as np
from arcade.gl import BufferDescription, Context, Framebuffer
from PIL import Image
from pyglet import gl as opengl

from game.ui.kit.atlas import Atlas
from game.ui.kit.patches import FIELDS, Area, Patch, Patcher, Quad, Table, table_of
from game.ui.kit.programs import load_program
from game.ui.kit.textures import like_the_screen


@dataclass(frozen=True)
class Custom:
    """These are OpenGL calls among the quads. Two with equal `sight` draw the same."""

    draw: Callable[[], None] = field(compare=False)
    sight: object

    def __call__(self) -> None:
        self.draw()


Mark = Quad | Custom
_BATCH = 128
"""Mesa's software cuts a longer batch in mid-quad, and then fills triangles, at under half the speed."""
_SMALL_ATLAS = 3072


class _Layer:
    """Its picture includes the layers below it."""

    def __init__(self, gl: Context, size: tuple[int, int]) -> None:
        self.picture = gl.framebuffer(color_attachments=[like_the_screen(gl, size)])
        self.patcher = Patcher()


class Renderer:
    def __init__(self, gl: Context) -> None:
        self.gl = gl
        self.size = 0, 0
        self.atlas = Atlas(gl, _SMALL_ATLAS)
        self._program = load_program(gl, "quad.vert", "quad.frag")
        self._vertices = gl.buffer(reserve=_BATCH * 4 * FIELDS * 4, usage="stream")
        corners = np.arange(_BATCH)[:, None] * 4 + np.array([0, 1, 2, 2, 1, 3])
        self._geometry = gl.geometry(
            [
                BufferDescription(
                    self._vertices, "4f 4f 4f 1f", ["in_box", "in_source", "in_color", "in_angle"]
                )
            ],
            index_buffer=gl.buffer(data=corners.astype(np.uint32).tobytes()),
            mode=gl.TRIANGLES,
        )
        self._ground, self._still = _Layer(gl, (1, 1)), _Layer(gl, (1, 1))
        self._shown: object = None
        self._generation = -1

    def resize(self, size: tuple[int, int], scale: float) -> None:
        if size == self.size:
            return
        self.size = size
        self._ground, self._still = _Layer(self.gl, size), _Layer(self.gl, size)
        side = min(_SMALL_ATLAS if scale <= 1.25 else 4096, self.gl.info.MAX_TEXTURE_SIZE)
        if side != self.atlas.side:
            self.atlas = Atlas(self.gl, side)
        self.atlas.clear()
        self._program["screen"], self._program["atlas_side"] = size, side
        self._generation = -1

    def shows(
        self, ground: list[Quad], still: list[Quad], live: Sequence[Mark], shift: tuple[int, int]
    ) -> bool:
        """Tells whether this is the picture that was presented last."""
        return self._generation == self.atlas.generation and (shift, live, still, ground) == self._shown

    def present(
        self, ground: list[Quad], still: list[Quad], live: Sequence[Mark], shift: tuple[int, int]
    ) -> None:
        self._repaint(ground, still)
        self._shown = shift, live, still, ground
        screen = self.gl.screen
        screen.use(force=True)
        screen.viewport = 0, 0, *self.size
        screen.scissor = None
        self._copy_to_screen((0, 0))
        if shift != (0, 0):
            self._copy_to_screen(shift)
        for is_custom, marks in groupby(live, callable):
            if is_custom:
                for draw in filter(callable, marks):
                    draw()
            else:
                self._prepare(top_row_first=False)
                self._draw(table_of([mark for mark in marks if isinstance(mark, tuple)]))

    def photograph(self, ground: list[Quad], still: list[Quad]) -> Image.Image:
        """Paints the quads off the screen, at the present size, and returns the picture."""
        self._repaint(ground, still)
        self._shown = None
        return Image.frombytes("RGB", self.size, self._still.picture.read(components=4), "raw", "RGBX")

    def _copy_to_screen(self, shift: tuple[int, int]) -> None:
        (w, h), (dx, dy) = self.size, shift
        left, top, right, bottom = max(0, dx), max(0, dy), min(w, w + dx), min(h, h + dy)
        source, target = (left - dx, top - dy, right - dx, bottom - dy), (left, h - top, right, h - bottom)
        self._copy(self._still.picture, [(source, target)])

    def _copy(self, picture: Framebuffer, moves: Sequence[tuple[Area, Area]]) -> None:
        """Copies each move's first area of the picture to its second of the active framebuffer."""
        opengl.glBindFramebuffer(opengl.GL_READ_FRAMEBUFFER, picture.glo)  # type: ignore[attr-defined]
        for source, target in moves:
            opengl.glBlitFramebuffer(*source, *target, opengl.GL_COLOR_BUFFER_BIT, opengl.GL_NEAREST)
        self.gl.fbo.use(force=True)

    def _repaint(self, ground: list[Quad], still: list[Quad]) -> None:
        spoilt = [] if self._generation == self.atlas.generation else [(0, 0, *self.size)]
        self._generation = self.atlas.generation
        if patches := self._ground.patcher.patches(ground, spoilt, self.size):
            with self._ground.picture.activate():
                self._paint(patches)
        if patches := self._still.patcher.patches(still, [patch.area for patch in patches], self.size):
            with self._still.picture.activate():
                wiped = [patch.area for patch in patches if not patch.is_on_top]
                self._copy(self._ground.picture, [(area, area) for area in wiped])
                self._paint(patches)

    def _paint(self, patches: list[Patch]) -> None:
        self._prepare(top_row_first=True)
        for (left, top, right, bottom), quads, _ in patches:
            self.gl.fbo.scissor = left, top, right - left, bottom - top
            self._draw(quads)
        self.gl.fbo.scissor = None

    def _prepare(self, top_row_first: bool) -> None:
        self.gl.enable_only(self.gl.BLEND)
        self.gl.blend_func = self.gl.ONE, self.gl.ONE_MINUS_SRC_ALPHA
        self.atlas.texture.use(0)
        self._program["downward"] = 1 if top_row_first else -1

    def _draw(self, table: Table) -> None:
        for start in range(0, len(table), _BATCH):
            batch = table[start : start + _BATCH]
            self._vertices.orphan(batch.nbytes * 4)
            self._vertices.write(np.repeat(batch, 4, axis=0).tobytes())
            self._geometry.render(self._program, vertices=len(batch) * 6)
