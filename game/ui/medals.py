"""An achievement's medal, and the marks of the difficulties that were won."""

from collections.abc import Collection, Sequence

from game.drawings.render import MEDAL
from game.ui.art import Art
from game.ui.kit import Rect, Ui, theme


def draw_medal(art: Art, kind: str, ui: Ui, rect: Rect, earned: bool = True) -> None:
    square = rect.centered(min(rect.w, rect.h))
    art.drawing(ui, MEDAL, square, grey=not earned, alive=False)
    art.drawing(ui, kind, Rect.around(square.at(0.5, 0.445), square.w * 0.58), grey=not earned, alive=False)


def draw_marks(art: Art, ui: Ui, row: Rect, difficulties: Sequence[str], won: Collection[str]) -> None:
    """Draws a disc for each difficulty. One that was won is gold, and shows its icon."""
    step = min(row.h + 2, row.w / max(1, len(difficulties)))
    cells = row.centered(step * len(difficulties), row.h).columns(len(difficulties))
    for difficulty, cell in zip(difficulties, cells, strict=True):
        if difficulty in won:
            ui.box(cell.centered(step - 2), theme.solid(theme.GOLD, 99))
            ui.icon(art.icon(difficulty), cell.center, step * 0.68, theme.INK)
        else:
            ui.box(cell.centered(step * 0.6), theme.ring(theme.FAINT, 99, 1.5, 0))
