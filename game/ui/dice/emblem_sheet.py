"""A texture that holds the emblems of the dice in the tray, a tile for each."""

from collections.abc import Collection

from arcade.gl import Context

from game.ui.dice.emblems import Emblem, paint_emblem

TILE, ACROSS = 128, 16
"""There are tiles enough for the most dice, with eight different sides each."""


class EmblemSheet:
    def __init__(self, ctx: Context) -> None:
        self.texture = ctx.texture((TILE * ACROSS,) * 2)
        self.tiles: dict[Emblem, int] = {}

    def stock(self, emblems: Collection[Emblem]) -> bool:
        """Gives each a tile, starting afresh if the sheet is full. Returns whether any was painted."""
        if len({*emblems, *self.tiles}) > ACROSS**2:
            self.tiles.clear()
        missing = [emblem for emblem in emblems if emblem not in self.tiles]
        for emblem in missing:
            self.tiles[emblem] = len(self.tiles) % ACROSS**2
            row, column = divmod(self.tiles[emblem], ACROSS)
            pixels = paint_emblem(emblem, TILE).convert("RGBa").tobytes()
            self.texture.write(pixels, viewport=(column * TILE, row * TILE, TILE, TILE))
        return bool(missing)
