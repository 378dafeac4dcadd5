"""Puts a frame's quads on the screen. The lower layer is kept, and repainted only where it changed."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, groupby, pairwise
from operator import itemgetter

import numpy as np
from arcade.gl import BufferDescription, Context, Framebuffer, Program
from numpy.typing import NDArray
from PIL import Image
from pyglet import gl as opengl

from game.ui.kit.atlas import Atlas
from game.ui.kit.programs import load_program
from game.ui.kit.textures import like_the_screen

# Left, top, right, bottom in pixels; the same in the atlas; premultiplied r, g, b, a; clockwise radians.
Quad = tuple[float, ...]


@dataclass(frozen=True)
class Custom:
    """These are OpenGL calls among the quads. Two with equal `sight` draw the same."""

    draw: Callable[[], None] = field(compare=False)
    sight: object

    def __call__(self) -> None:
        self.draw()


Mark = Quad | Custom
Table = NDArray[np.float32]
Flags = NDArray[np.bool_]
Area = tuple[int, int, int, int]
"""It is left, top, right and bottom, in pixels."""
_FIELDS = 13
_BATCH = 128
"""Mesa's software cuts a longer batch in mid-quad, and then fills triangles, at under half the speed."""
_WORTH_A_BATCH = 10_000
"""Untinted quads get a batch of their own if they fill this many pixels."""
_SMALL_ATLAS = 3072
_DAMAGE_GRID = 4, 3


class Renderer:
    def __init__(self, gl: Context) -> None:
        self.gl = gl
        self.size = 0, 0
        self.atlas = Atlas(gl, _SMALL_ATLAS)
        self._tinted = load_program(gl, "quad.vert", "quad.frag")
        self._untinted = load_program(gl, "quad.vert", "quad_untinted.frag")
        self._vertices = gl.buffer(reserve=_BATCH * 4 * _FIELDS * 4, usage="stream")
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
        self._still = gl.framebuffer(color_attachments=[gl.texture((1, 1))])
        self._shown: list[Quad] = []
        self._live: object = None
        self._table = _table([])
        self._generation = -1

    def resize(self, size: tuple[int, int], scale: float) -> None:
        if size == self.size:
            return
        self.size = size
        self._still = self.gl.framebuffer(color_attachments=[like_the_screen(self.gl, size)])
        side = min(_SMALL_ATLAS if scale <= 1.25 else 4096, self.gl.info.MAX_TEXTURE_SIZE)
        if side != self.atlas.side:
            self.atlas = Atlas(self.gl, side)
        self.atlas.clear()
        self._generation = -1

    def shows(self, still: list[Quad], live: Sequence[Mark], shift: tuple[int, int]) -> bool:
        """Tells whether this is the picture that was presented last."""
        is_fresh = self._generation == self.atlas.generation
        return is_fresh and (live, shift) == self._live and still == self._shown

    def present(self, still: list[Quad], live: Sequence[Mark], shift: tuple[int, int]) -> None:
        self._repaint(still)
        self._live = live, shift
        screen = self.gl.screen
        screen.use(force=True)
        screen.viewport = 0, 0, *self.size
        screen.scissor = None
        self._copy(screen, (0, 0))
        if shift != (0, 0):
            self._copy(screen, shift)
        for is_custom, marks in groupby(live, callable):
            if is_custom:
                for draw in filter(callable, marks):
                    draw()
            else:
                self._prepare(top_row_first=False)
                self._draw(_table([mark for mark in marks if isinstance(mark, tuple)]), self._tinted)

    def photograph(self, quads: list[Quad]) -> Image.Image:
        """Paints the quads off the screen, at the present size, and returns the picture."""
        self._repaint(quads)
        return Image.frombytes("RGB", self.size, self._still.read(components=4), "raw", "RGBX")

    def _copy(self, screen: Framebuffer, shift: tuple[int, int]) -> None:
        (w, h), (dx, dy) = self.size, shift
        left, top, right, bottom = max(0, dx), max(0, dy), min(w, w + dx), min(h, h + dy)
        source, target = (left - dx, top - dy, right - dx, bottom - dy), (left, h - top, right, h - bottom)
        opengl.glBindFramebuffer(opengl.GL_READ_FRAMEBUFFER, self._still.glo)  # type: ignore[attr-defined]
        opengl.glBlitFramebuffer(*source, *target, opengl.GL_COLOR_BUFFER_BIT, opengl.GL_NEAREST)
        screen.use(force=True)

    def _repaint(self, quads: list[Quad]) -> None:
        fresh = self._generation != self.atlas.generation
        if not fresh and quads == self._shown:
            return
        is_new, went = self._take_in(quads)
        table, bounds, gone = self._table, _bounds(self._table), _bounds(_table(went))
        if fresh or not (went or is_new.any()):
            gone = np.array([(0, 0, *self.size)], np.float32)
        self._prepare(top_row_first=True)
        with self._still.activate():
            for area in _damage(np.vstack([gone, bounds[is_new]]), self.size):
                rows = _touching(bounds, *area)
                if not _touching(gone, *area).any() and _are_on_top(bounds[rows], is_new[rows]):
                    rows &= is_new
                left, top, right, bottom = area
                self._still.scissor = left, top, right - left, bottom - top
                for run, is_untinted in _runs(table[rows], area):
                    self._draw(run, self._untinted if is_untinted else self._tinted)
            self._still.scissor = None
        self._generation = self.atlas.generation

    def _take_in(self, quads: list[Quad]) -> tuple[Flags, list[Quad]]:
        """Brings the table up to date. Returns which of its rows are new, and the quads that went.

        Most are the very objects of the last frame, which caches kept, and their rows are only moved.
        """
        before, self._shown = self._shown, quads
        old, new = (np.fromiter(map(id, each), np.int64, len(each)) for each in (before, quads))
        _, old_rows, new_rows = np.intersect1d(old, new, return_indices=True)
        went = {before[row] for row in np.delete(np.arange(len(before)), old_rows).tolist()}
        fresh_rows = np.delete(np.arange(len(quads)), new_rows)
        came = [quads[row] for row in fresh_rows.tolist()]
        table = np.empty((len(quads), _FIELDS), np.float32)
        table[new_rows], table[fresh_rows] = self._table[old_rows], _table(came)
        self._table = table
        is_new = np.zeros(len(quads), np.bool_)
        is_new[fresh_rows] = [quad not in went for quad in came]
        return is_new, list(went.difference(came))

    def _prepare(self, top_row_first: bool) -> None:
        self.gl.enable_only(self.gl.BLEND)
        self.gl.blend_func = self.gl.ONE, self.gl.ONE_MINUS_SRC_ALPHA
        self.atlas.texture.use(0)
        for program in (self._tinted, self._untinted):
            program["screen"], program["downward"] = self.size, 1 if top_row_first else -1
            program["atlas_side"] = self.atlas.side

    def _draw(self, table: Table, program: Program) -> None:
        for start in range(0, len(table), _BATCH):
            batch = table[start : start + _BATCH]
            self._vertices.orphan(batch.nbytes * 4)
            self._vertices.write(np.repeat(batch, 4, axis=0).tobytes())
            self._geometry.render(program, vertices=len(batch) * 6)


def _runs(table: Table, area: Area) -> Iterator[tuple[Table, bool]]:
    """Cuts the table up, and tells of each part whether it is worth drawing as untinted."""
    left, top, right, bottom = area
    if not len(table) or (right - left) * (bottom - top) < _WORTH_A_BATCH:
        yield table, False
        return
    is_white = (table[:, 8:12] == 1).all(axis=1)
    sizes = np.minimum(table[:, 2:4], (right, bottom)) - np.maximum(table[:, :2], (left, top))
    starts = np.flatnonzero(np.append(True, is_white[1:] != is_white[:-1]))
    is_worth = is_white[starts] & (np.add.reduceat(sizes.prod(axis=1), starts) > _WORTH_A_BATCH)
    runs = zip(pairwise([*starts.tolist(), len(table)]), is_worth.tolist(), strict=True)
    for is_untinted, alike in groupby(runs, itemgetter(1)):
        spans = [span for span, _ in alike]
        yield table[spans[0][0] : spans[-1][1]], is_untinted


def _table(quads: list[Quad]) -> Table:
    return np.fromiter(chain.from_iterable(quads), np.float32, len(quads) * _FIELDS).reshape(-1, _FIELDS)


def _bounds(table: Table) -> Table:
    center, half = (table[:, 0:2] + table[:, 2:4]) / 2, abs(table[:, 2:4] - table[:, 0:2]) / 2
    reach = half * abs(np.cos(table[:, 12:])) + half[:, ::-1] * abs(np.sin(table[:, 12:])) + 1
    return np.hstack([center - reach, center + reach])


def _touching(bounds: Table, left: int, top: int, right: int, bottom: int) -> Flags:
    return (bounds[:, 0] < right) & (bounds[:, 2] > left) & (bounds[:, 1] < bottom) & (bounds[:, 3] > top)


def _are_on_top(bounds: Table, is_new: Flags) -> bool:
    """New quads that no old one lies over can be painted on what is there."""
    new, first = bounds[is_new], is_new.argmax()
    return not any(_touching(new, *old).any() for old in bounds[first:][~is_new[first:]])


def _damage(changed: Table, size: tuple[int, int]) -> Iterator[Area]:
    """Returns, for each cell of a coarse grid, the box around what changed in it."""
    (w, h), (columns, rows) = size, _DAMAGE_GRID
    for top, bottom in pairwise(h * row // rows for row in range(rows + 1)):
        for left, right in pairwise(w * column // columns for column in range(columns + 1)):
            here = changed[_touching(changed, left, top, right, bottom)]
            if len(here):
                (x0, y0), (x1, y1) = here[:, :2].min(axis=0), here[:, 2:].max(axis=0)
                yield max(left, int(x0)), max(top, int(y0)), min(right, int(x1) + 1), min(bottom, int(y1) + 1)
