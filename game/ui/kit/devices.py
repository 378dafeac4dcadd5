"""Keyboards and controllers as pyglet reports them, turned into key names and actions."""

import math
from collections.abc import Callable, Collection, Hashable

from pyglet.math import Vec2
from pyglet.window import key

from game.ui.kit.actions import PAD_BUTTONS, Action
from game.ui.kit.layouts import effective_name

_NAMES = {
    key.ESCAPE: "Esc", key.ENTER: "Enter", key.NUM_ENTER: "Enter", key.SPACE: "Space",
    key.NUM_ADD: "=", key.PLUS: "=", key.NUM_SUBTRACT: "-",
    **{key.NUM_0 + digit: str(digit) for digit in range(10)},
}  # fmt: skip
_MODIFIERS = {
    key.LSHIFT, key.RSHIFT, key.LCTRL, key.RCTRL, key.LALT, key.RALT, key.LMETA, key.RMETA, key.LOPTION,
    key.ROPTION, key.LCOMMAND, key.RCOMMAND, key.LWINDOWS, key.RWINDOWS, key.CAPSLOCK, key.NUMLOCK,
    key.FUNCTION,
}  # fmt: skip
_TILTED, _CENTERED = 0.6, 0.35
_FIRST_REPEAT, _LATER_REPEATS = 0.38, 0.09
_NEW_GESTURE = 0.25


def key_name(
    symbol: int | None, modifiers: int, position: str | None = None, chosen: Collection[str] = ()
) -> str | None:
    """Gives a name such as "R" or "Ctrl+Z", for which Command also serves, or None for keys like Alt+Tab.

    macOS gives no symbol for a key that pyglet does not know.
    """
    if symbol in _MODIFIERS or modifiers & key.MOD_ALT:
        return None
    name = effective_name(None if symbol is None else _symbol_name(symbol), position, chosen)
    return f"Ctrl+{name}" if name and modifiers & (key.MOD_CTRL | key.MOD_COMMAND) else name


def _symbol_name(symbol: int) -> str:
    printable = chr(symbol).upper() if 32 < symbol < 127 else None
    return _NAMES.get(symbol) or printable or key.symbol_string(symbol).replace("_", " ").title()[:16]


class Repeater:
    """Does a thing again and again while its key or stick is held."""

    def __init__(self) -> None:
        self._held: tuple[Hashable, Callable[[], None]] | None = None
        self._wait = 0.0

    def hold(self, source: Hashable, again: Callable[[], None]) -> None:
        self._held, self._wait = (source, again), _FIRST_REPEAT

    def release(self, source: Hashable = None) -> None:
        if self._held and source in (None, self._held[0]):
            self._held = None

    def update(self, dt: float) -> None:
        self._wait -= dt
        if self._held and self._wait <= 0:
            self._wait = _LATER_REPEATS
            self._held[1]()


class Wheel:
    """Makes whole steps from a wheel, or from a touchpad, which sends a stream of small fractions."""

    def __init__(self) -> None:
        self._turned, self._rested = 0.0, _NEW_GESTURE

    def update(self, dt: float) -> None:
        self._rested += dt

    def steps(self, amount: float) -> int:
        """A gesture's first nudge is a step however small, since a Mac's wheel starts at a tenth."""
        if not amount:
            return 0
        paused, self._rested = self._rested >= _NEW_GESTURE, 0.0
        self._turned = math.copysign(max(1, abs(amount)), amount) if paused else self._turned + amount
        whole = int(self._turned)
        self._turned -= whole
        return whole


class Gamepad:
    """Handles the events of any number of pyglet controllers."""

    def __init__(self, act: Callable[[Action], None], repeater: Repeater) -> None:
        self._act = act
        self._repeater = repeater
        self._leaning: dict[str, Action | None] = {}
        self._pulled: set[str] = set()

    def on_button_press(self, _controller: object, button: str) -> None:
        if button in PAD_BUTTONS:
            self._act(PAD_BUTTONS[button][0])

    def on_trigger_motion(self, controller: object, trigger: str, value: float) -> None:
        if value > _TILTED and trigger not in self._pulled:
            self._pulled.add(trigger)
            self.on_button_press(controller, trigger)
        elif value < _CENTERED:
            self._pulled.discard(trigger)

    def on_dpad_motion(self, controller: object, vector: Vec2) -> None:
        self.on_stick_motion(controller, "dpad", vector)

    def on_stick_motion(self, _controller: object, stick: str, vector: Vec2) -> None:
        if _CENTERED <= vector.length() <= _TILTED:
            return
        action = _leaning(stick, vector)
        if action is self._leaning.get(stick):
            return
        self._leaning[stick] = action
        if action is None:
            self._repeater.release(stick)
        else:
            self._repeater.hold(stick, lambda: self._act(action))
            self._act(action)

    def let_go(self) -> None:
        """An unplugged controller never reports that its stick came back."""
        self._leaning.clear()
        self._pulled.clear()
        self._repeater.release()


def _leaning(stick: str, vector: Vec2) -> Action | None:
    if vector.length() < _CENTERED:
        return None
    if stick == "rightstick":
        return Action.ZOOM_IN if vector.y > 0 else Action.ZOOM_OUT
    if abs(vector.x) > abs(vector.y):
        return Action.RIGHT if vector.x > 0 else Action.LEFT
    return Action.UP if vector.y > 0 else Action.DOWN
