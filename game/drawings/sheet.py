"""A contact sheet: each drawing large and at the size of a small tile, with its name."""

import math
from collections.abc import Sequence

from PIL import Image, ImageDraw

from game.drawings.render import PALE, render
from game.fonts import BODY_FONTS

LARGE, SMALL = 170, 40
CELL_WIDTH, CELL_HEIGHT = 190, 220
_COLUMNS = 8
_BACKGROUND = "#2c2358"


def contact_sheet(drawings: Sequence[tuple[str, str]]) -> Image.Image:
    """Takes pairs of a name and a path."""
    columns = min(len(drawings), max(_COLUMNS, math.isqrt(len(drawings))))
    size = columns * CELL_WIDTH, math.ceil(len(drawings) / columns) * CELL_HEIGHT
    sheet = Image.new("RGBA", size, _BACKGROUND)
    font = BODY_FONTS[-1].open(14)
    for index, (name, path) in enumerate(drawings):
        cell = Image.new("RGBA", (CELL_WIDTH, CELL_HEIGHT), _BACKGROUND)
        cell.alpha_composite(render(path, LARGE), ((CELL_WIDTH - LARGE) // 2, 4))
        cell.alpha_composite(render(path, SMALL), (8, LARGE + 4))
        ImageDraw.Draw(cell).text((SMALL + 12, LARGE + 4 + SMALL // 2), name, PALE, font, "lm")
        sheet.paste(cell, (index % columns * CELL_WIDTH, index // columns * CELL_HEIGHT))
    return sheet.convert("RGB")
