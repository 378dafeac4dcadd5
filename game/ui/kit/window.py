"""The operating system's window: it hands input to a stack, and asks it for frames."""

import contextlib
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import arcade
import pyglet

from game.drawings.render import KEEPER, render
from game.ui.kit import theme
from game.ui.kit.actions import DIRECTIONS, Action, keys_in_force
from game.ui.kit.desktop import ON_MAC, DesktopWindow
from game.ui.kit.devices import Gamepad, Repeater, Wheel, key_name
from game.ui.kit.rect import Point
from game.ui.kit.sizing import Size
from game.ui.kit.stack import ScreenStack
from systems.store.language import tr
from systems.store.names import replace_unprintable

FRAME, IDLE_FRAME, LONGEST_STEP = 1 / 60, 1 / 4, 1 / 10
AWAKE_SECONDS = 1.0


class Window(DesktopWindow):
    stack: ScreenStack

    def __init__(self, title: str, size: Size | None = None, visible: bool = True) -> None:
        super().__init__(title, size, visible)
        self._known_size = self.get_size()
        self._repeater, self._wheel = Repeater(), Wheel()
        self.gamepad = Gamepad(self._pad_action, self._repeater)
        self._focused = True
        self._awake = AWAKE_SECONDS
        self._idle = False
        self._repaint_in = 0.0

    def play(self, stack: ScreenStack) -> None:
        """Run until the window is closed."""
        self.stack = stack
        if not self.headless:
            icon = render(KEEPER, 64)
            self.set_icon(pyglet.image.ImageData(*icon.size, "RGBA", icon.tobytes(), -4 * icon.width))
            pyglet.clock.schedule_once(self._find_controllers, 0.5)
        self.run()

    def _find_controllers(self, _dt: float) -> None:
        with contextlib.suppress(OSError):  # A system may have no input devices to list.
            self._controllers = pyglet.input.ControllerManager()
            self._controllers.push_handlers(on_connect=self.plug_in, on_disconnect=self.unplug)
            for controller in self._controllers.get_controllers():
                self.plug_in(controller)

    def plug_in(self, controller: Any) -> None:
        with contextlib.suppress(OSError, pyglet.input.DeviceException):
            controller.open()
            controller.push_handlers(self.gamepad)

    def unplug(self, controller: Any) -> None:
        controller.remove_handlers(self.gamepad)
        self.gamepad.let_go()
        self.stack.ui.device = "keys"
        self.stack.effects.toast(tr("The controller was unplugged."), "controller-off", theme.ORANGE)

    def _send(self, handle: Callable[..., object], *arguments: object) -> None:
        self._wake()
        self.stack.guarded(partial(handle, *arguments))

    def _pad_action(self, action: Action) -> None:
        if self._focused:
            self._send(self.stack.controls.act, action, "pad")

    def on_update(self, delta_time: float) -> None:
        if self.stack.finished:
            self.close()
            return
        self._awake = AWAKE_SECONDS if self._focused or self.stack.screen.busy else self._awake - delta_time
        self._set_idle(self._awake <= 0)
        if self._idle:
            self.stack.guarded(partial(self.stack.tend, delta_time))
            return
        if self.stack.settings.full_screen != self.fullscreen and not self.headless:
            self._switch_full_screen()
        self._remember_size()
        self._repeater.update(delta_time)
        self._wheel.update(delta_time)
        self.stack.guarded(partial(self.stack.update, min(delta_time, LONGEST_STEP)))

    def _switch_full_screen(self) -> None:
        """X11 makes a new window, so the release of the key is lost."""
        self.set_fullscreen(not self.fullscreen)
        self.forget_held_keys()

    def _remember_size(self) -> None:
        size = self.get_size()
        if size != self._known_size and not self.fullscreen and min(size) > 1:
            self._known_size = size
            self.stack.guarded(partial(self.stack.change, window_size=size))

    def _set_idle(self, idle: bool) -> None:
        if idle != self._idle:
            self._idle = idle
            self.set_update_rate(IDLE_FRAME if idle else FRAME)

    def _wake(self) -> None:
        self._awake = AWAKE_SECONDS
        self._set_idle(False)

    def draw(self, dt: float) -> None:
        """Copying a frame to the screen is half of its cost, so one that changes nothing is left out."""
        if self._idle:
            return
        painted, self._repaint_in = self.stack.pictures, self._repaint_in - dt
        self.switch_to()
        self.on_draw()
        if self.stack.pictures != painted:
            self._repaint_in = IDLE_FRAME
            self.flip()

    def on_draw(self) -> None:
        width, height = self.get_framebuffer_size()
        if width > 0 and height > 0:  # A minimised window has no size on Windows.
            self.stack.pixels = width, height
            self.stack.guarded(partial(self.stack.render, only_if_changed=self._repaint_in > 0))

    def on_activate(self) -> None:
        self._focused = True
        self._wake()

    def on_deactivate(self) -> None:
        self._focused = False
        self.forget_held_keys()
        self._repeater.release()

    def on_expose(self) -> None:
        self._awake, self._repaint_in = AWAKE_SECONDS, 0

    def on_resize(self, width: int, height: int) -> None:
        self._awake, self._repaint_in = AWAKE_SECONDS, 0

    def _in_units(self, x: float, y: float) -> Point:
        """The pointer comes in window units, which on a HiDPI screen are not pixels."""
        area = self.stack.ui.area
        return x * area.w / max(1, self.width), area.h - y * area.h / max(1, self.height)

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self._send(self.stack.controls.point, self._in_units(x, y))

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        self.on_mouse_motion(x, y, dx, dy)

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        second = button != arcade.MOUSE_BUTTON_LEFT or (ON_MAC and bool(modifiers & arcade.key.MOD_CTRL))
        self._send(self.stack.controls.click, self._in_units(x, y), second)

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button == arcade.MOUSE_BUTTON_LEFT:
            self._send(self.stack.controls.release, self._in_units(x, y))

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        upward = -scroll_y if ON_MAC else scroll_y  # pyglet turns a Mac's wheel over, like the pointer.
        if steps := self._wheel.steps(upward):
            self._send(self.stack.screen.scroll, steps)

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        name = key_name(symbol, modifiers, self.key_position, self.stack.settings.keys.values())
        if name is None:
            self._repeater.release()  # macOS reports no key's release while Command is down.
            return
        press = partial(self._send, self.stack.controls.key, name)
        keys = keys_in_force(self.stack.settings.keys)
        if name == "Backspace" or any(keys[direction] == name for direction in DIRECTIONS):
            self._repeater.hold(symbol, press)
        press()

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self._repeater.release(symbol)

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        for path in paths:
            self._send(self.stack.dropped, Path(path))

    def on_text(self, text: str) -> None:
        if text := replace_unprintable(text, ""):
            self._send(self.stack.screen.typed, text)
