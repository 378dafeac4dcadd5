"""The stack of screens, and the making of a frame."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field, replace
from itertools import filterfalse
from pathlib import Path
from typing import Any

from arcade.gl import Context
from PIL import Image, ImageFilter

from game.saves.settings import Settings
from game.ui.kit import text, theme
from game.ui.kit.controls import Controls
from game.ui.kit.effects import Effects
from game.ui.kit.motion import ease_out
from game.ui.kit.renderer import Renderer
from game.ui.kit.screen import Screen
from game.ui.kit.spots import Spot, Tip
from game.ui.kit.tooltip import draw_tip
from game.ui.kit.ui import Ui

FADE_SECONDS = 0.22


@dataclass
class _Covered:
    """This is what remains of a screen while another is open over it."""

    focus: Hashable
    frosted: Image.Image | None
    key: object = field(default_factory=object)


class ScreenStack:
    def __init__(self, gl: Context, settings: Settings) -> None:
        self.ui = Ui(Renderer(gl), settings)
        self.effects = Effects(self.ui)
        self.controls = Controls(self)
        self.screens: list[Screen] = []
        self.pixels = 1280, 720
        self.stale = True
        self.pictures = 0
        """This counts the frames that were painted."""
        self.finished = False
        self._covered: list[_Covered] = []
        self._fading = False
        self._explained: tuple[Hashable, list[str]] = None, []
        """This is the spot whose tooltip last explained keywords, and those words."""

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    @property
    def settings(self) -> Settings:
        return self.ui.settings

    def change(self, **settings: Any) -> None:
        self.ui.settings = self.settings.model_copy(update=settings)

    def use_fonts(self, paths: Iterable[Path]) -> None:
        """These fonts draw the letters that the game's own lack."""
        if text.use_mod_fonts(paths):
            self.ui.renderer.atlas.clear()

    def sound(self, name: str, pitch: float = 1, volume: float = 1) -> None:
        """A bare stack is silent."""

    def tend(self, dt: float) -> None:
        """Does the chores that go on while the window idles. A bare stack has none."""

    def dropped(self, file: Path) -> None:
        """A file was dropped on the window."""

    def guarded(self, work: Callable[[], object]) -> None:
        """All input, updating and drawing passes through here, for a game to survive its errors."""
        work()

    def quit(self) -> None:
        self.finished = True

    def show(self, screen: Screen) -> None:
        """Replace every screen with this one."""
        self.screens, self._covered = [screen], []
        self._changed(fade=True)

    def push(self, screen: Screen) -> None:
        """Open a screen over the present one, which Back returns to."""
        frosted = self._frost() if screen.overlay else None
        self._covered.append(_Covered(self.ui.focus, frosted))
        self.screens.append(screen)
        self._changed(fade=not screen.overlay)

    def pop(self) -> None:
        closed = self.screens.pop()
        self._changed(fade=not closed.overlay)
        self.ui.focus = self._covered.pop().focus
        self.ui.age = 0 if self._fading else 60

    def _changed(self, fade: bool) -> None:
        self.controls.forget()
        self.ui.age, self._fading, self.stale = 0, fade, True

    def _frost(self) -> Image.Image:
        ui = self.ui
        if self._covered and (frosted := self._covered[-1].frosted):
            return frosted
        self._compose(bare=True)
        ui.renderer.present(ui.ground, ui.still, ui.live, (0, 0))
        pixels = ui.renderer.gl.screen.read(viewport=(0, 0, *self.pixels), components=4)
        picture = Image.frombytes("RGB", self.pixels, pixels, "raw", "RGBX", 0, -1)
        small = picture.reduce(max(1, round(4 * ui.scale))).filter(ImageFilter.GaussianBlur(1.6))
        return Image.blend(small, Image.new("RGB", small.size, theme.INK), 0.58)

    def photograph(self, draw: Callable[[Ui], None], pixels: tuple[int, int]) -> Image.Image:
        """Returns what `draw` paints in a window of this size, whatever the size of the real one."""
        ui, self.stale = self.ui, True
        ui.begin(pixels, 1)
        draw(ui)
        return ui.renderer.photograph(ui.ground, [*ui.still, *filterfalse(callable, ui.live)])

    def update(self, dt: float) -> None:
        self.ui.time += dt
        self.ui.age += dt
        self.ui.idle_time += 0 if self.screen.busy else dt
        self.tend(dt)
        self.effects.update(dt)
        self.screen.update(dt)
        self._count_words_met()
        self.stale = True

    def _count_words_met(self) -> None:
        """Words are counted once their tooltip has closed, so that no note vanishes while it is read."""
        (key, words), met = self._explained, self.settings.words_met
        if words and key != self.ui.focus:
            self._explained = None, []
            self.change(words_met=met | {word: met.get(word, 0) + 1 for word in words})

    def refresh(self) -> None:
        """Lay the screen out again if anything has happened since it last was."""
        if self.stale:
            self._compose()
            self.controls.settle_focus()
            self.stale = False

    def render(self, only_if_changed: bool = False) -> None:
        self.stale = True
        self.refresh()
        picture = self.ui.ground, self.ui.still, self.ui.live, self.effects.shift
        if not (only_if_changed and self.ui.renderer.shows(*picture)):
            self.ui.renderer.present(*picture)
            self.pictures += 1

    def _compose(self, bare: bool = False) -> None:
        ui = self.ui
        for _attempt in range(2):  # An atlas that fills up in mid-frame spoils what was drawn before.
            ui.begin(self.pixels, self.settings.text_size)
            generation = ui.renderer.atlas.generation
            self._draw_covered()
            self.screen.draw(ui)
            if not bare:
                with ui.above():
                    self._draw_over_screen()
            if generation == ui.renderer.atlas.generation:
                return

    def _draw_covered(self) -> None:
        if self._covered and (frosted := self._covered[-1].frosted):
            self.ui.picture(self._covered[-1].key, self.ui.area, lambda _w, _h: frosted)

    def _draw_over_screen(self) -> None:
        ui = self.ui
        focused = None if self.screen.busy else ui.find(ui.focus)
        if focused and ui.device != "mouse":
            ui.box(focused.rect.inset(-4), theme.ring(theme.WHITE, focused.radius + 4, 3))
        if self._fading and (shown := ease_out(ui.entrance(0, FADE_SECONDS))) < 1:
            ui.fill(ui.area, theme.INK, 1 - shown)
        self.effects.draw()
        by_chance = ui.device == "mouse" and ui.left_at is not None
        if focused and focused.key != ui.pressed and ui.dragging is None and not by_chance:
            self._draw_tip(focused)

    def _draw_tip(self, spot: Spot) -> None:
        if (tip := _tip_of(spot)) and (words := list(draw_tip(self.ui, tip, spot))):
            self._explained = spot.key, words


def _tip_of(spot: Spot) -> Tip | None:
    tip = spot.tip() if callable(spot.tip) else spot.tip
    if not spot.off:
        return tip
    tip = tip or Tip("")
    return replace(tip, warning=f"{tip.warning}\n{spot.off}".strip())
