"""What the window draws from: the loaded mods, the content on screen, and its pictures."""

from collections.abc import Sequence

from game.ui.art import Art
from game.ui.dice.renderer import DiceRenderer, Pose
from game.ui.kit import Point, Ui
from game.ui.library import Library
from game.ui.stickers import Stickers
from systems.world.content import Content


class Assets:
    """`content` is that of the run on screen, which may have other mods than the library."""

    def __init__(self, library: Library, dice: DiceRenderer) -> None:
        self.library, self.dice = library, dice
        self.stickers = Stickers()
        self.content = library.content
        self.art = Art(self.content, library.content, self.stickers)

    def draw_dice(self, ui: Ui, poses: Sequence[Pose], origin: Point = (0, 0)) -> None:
        self.dice.draw(ui, self.stickers, poses, origin)

    def reload(self, library: Library) -> None:
        self.library = library
        self.stickers.forget()
        self.dice.forget()

    def use(self, content: Content) -> None:
        if content is not self.content:
            self.content, self.art = content, Art(content, self.library.content, self.stickers)
