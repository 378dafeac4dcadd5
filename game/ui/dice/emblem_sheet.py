"""A texture that holds the emblems of the dice in the tray, a tile for each."""

from collections.abc import Collection

from arcade.gl import Context
from PIL import Image

from game.ui.dice.emblems import Emblem, paint_emblem, picture_on
from game.ui.stickers import Stickers

TILE, ACROSS = 126, 16
"""There are tiles enough for the most dice, with eight different sides each."""


class EmblemSheet:
    def __init__(self, ctx: Context) -> None:
        self.texture = ctx.texture((TILE * ACROSS,) * 2)
        self.tiles: dict[Emblem, int] = {}
        self._without_pictures: set[Emblem] = set()

    def stock(self, emblems: Collection[Emblem], stickers: Stickers) -> bool:
        """Gives each a tile, starting afresh if the sheet is full. Returns whether any was painted."""
        if len({*emblems, *self.tiles}) > ACROSS**2:
            self.tiles.clear()
        painted = False
        for emblem in emblems:
            if emblem not in self.tiles or emblem in self._without_pictures:
                painted |= self._paint(emblem, stickers)
        return painted

    def _paint(self, emblem: Emblem, stickers: Stickers) -> bool:
        """A tile does without its picture until that is rendered, and is then painted again."""
        sticker = picture_on(emblem, TILE)
        picture = stickers.get(sticker) if sticker else None
        self._without_pictures.discard(emblem)
        if sticker and not picture:
            stickers.order(sticker, urgent=True)
            self._without_pictures.add(emblem)
            if emblem in self.tiles:
                return False
        tile = paint_emblem(emblem, TILE)
        if picture:
            tile = Image.alpha_composite(picture.convert("RGBA"), tile)
        row, column = divmod(self.tiles.setdefault(emblem, len(self.tiles) % ACROSS**2), ACROSS)
        self.texture.write(tile.convert("RGBa").tobytes(), viewport=(column * TILE, row * TILE, TILE, TILE))
        return True
