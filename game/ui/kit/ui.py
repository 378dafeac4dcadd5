"""What a screen draws with: the painter, plus spots, the focus and time."""

import math
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import Any

from game.saves.settings import Settings
from game.ui.kit import actions
from game.ui.kit.actions import Action, Device
from game.ui.kit.atlas import OutOfRations
from game.ui.kit.motion import clamp
from game.ui.kit.painter import Painter
from game.ui.kit.rect import Point, Rect
from game.ui.kit.renderer import Renderer
from game.ui.kit.spots import Spot

PRESS_SECONDS = 0.12
BAKES_A_REHEARSAL = 5


class Ui(Painter):
    def __init__(self, renderer: Renderer, settings: Settings) -> None:
        super().__init__(renderer)
        self.settings = settings
        self.time = 0.0
        self.idle_time = 0.0
        """It stands still while a show plays, so that only what acts moves then."""
        self.age = 0.0
        self.device: Device = "mouse"
        self.pointer: Point = (-1, -1)
        self.focus: Hashable = None
        self.dragging: Hashable = None
        self.exact_rules = False
        """Whether tooltips add the exact rule to the written line."""
        self.spots: list[Spot] = []
        self.spoken_of: list[Rect] = []
        """These are the places that this frame's tooltip speaks of, and must not cover."""
        self.last_press: tuple[Hashable, float] = None, -math.inf
        self.pressed: Hashable = None
        """This is the focused spot, once it has been pressed. Its tooltip would hide the result."""
        self.left_at: Point | None = None
        """The last screen left the pointer here. Until it moves away, it asks for no tooltip."""
        self._eased: dict[Hashable, tuple[float, float]] = {}
        self._eased_before: dict[Hashable, tuple[float, float]] = {}

    def begin(self, pixels: tuple[int, int], text_scale: float) -> None:
        super().begin(pixels, text_scale)
        self.spots, self.spoken_of = [], []
        self._eased, self._eased_before = {}, self._eased

    def _outputs(self) -> tuple[list[Any], ...]:
        return self._layer, self.overflows, self.spots

    def rehearse(self, draw: Callable[[], None]) -> bool:
        """Bakes a few of the pictures that `draw` needs, and shows nothing. True once it lacks none.

        Call it before anything is drawn in a frame.
        """
        try:
            with self.renderer.atlas.rationed(BAKES_A_REHEARSAL):
                draw()
        except OutOfRations:
            return False
        finally:
            for drawn in (*self._outputs(), self.ground, self.live, self.spoken_of):
                drawn.clear()
            self._eased.clear()
        return True

    def spot(self, spot: Spot) -> bool:
        """Declare a spot for this frame. True while it is pointed at or has the focus."""
        self.spots.append(spot)
        return spot.key == self.focus

    def find(self, key: Hashable) -> Spot | None:
        return next((spot for spot in self.spots if spot.key == key), None)

    def just_pressed(self, key: Hashable) -> bool:
        return self.last_press[0] == key and self.time - self.last_press[1] < PRESS_SECONDS

    def key_label(self, action: Action) -> str:
        return actions.label(action, self.device, self.settings.keys)

    def ease(self, key: Hashable, target: float, rate: float = 18, start: float | None = None) -> float:
        """Returns a value that glides to `target`. It is forgotten after a frame in which nobody asks."""
        value, then = self._eased_before.get(key, (target if start is None else start, self.time))
        value += (target - value) * (1 - math.exp(-rate * (self.time - then)))
        if abs(target - value) < 0.004 or self.settings.reduced_motion:
            value = target
        self._eased[key] = value, self.time
        return value

    def dwell(self, key: Hashable) -> float:
        """Returns the seconds for which this has been asked in every frame."""
        since = self._eased_before.get(key, (0, self.time))[1]
        self._eased[key] = 0, since
        return self.time - since

    def entrance(self, delay: float = 0, seconds: float = 0.3) -> float:
        """Goes from 0 to 1 as the screen opens."""
        return 1.0 if self.settings.reduced_motion else clamp((self.age - delay) / seconds)

    def wave(self, seconds: float = 1.5, phase: float = 0) -> float:
        """Swings between -1 and 1 for ever, or stays at 0 under reduced motion."""
        return 0.0 if self.settings.reduced_motion else math.sin((self.time / seconds + phase) * math.tau)

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        """Hide what is drawn outside `rect`. Spots out there can still take the focus, but no click."""
        start = len(self.spots)
        with super().clipped(rect):
            yield
        for spot in self.spots[start:]:
            spot.window = rect
