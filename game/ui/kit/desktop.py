"""Corrects what pyglet gets wrong on each desktop. This is the only module that reaches into its window."""

import re
import sys
from collections.abc import Callable
from functools import wraps
from importlib import import_module
from typing import Any

import arcade
import pyglet

from game.ui.kit.layouts import MAC_POSITIONS, PC_POSITIONS
from game.ui.kit.sizing import Size, opening_size, smallest_size

ON_MAC = sys.platform == "darwin"
_USUAL_DPI, _LEAST_DPI, _MOST_DPI = 96, 48, 960
_X11_KEYCODE_OFFSET = 8
_MAC_LOOP_SECONDS = 1 / 240


class _FlatWindow(pyglet.window.Window):  # type: ignore[misc]
    """Arcade asks for a depth buffer. We use none, and Mesa's software fills far more slowly beside one."""

    def __init__(self, *, config: pyglet.gl.Config, **options: Any) -> None:
        config.depth_size = config.stencil_size = 0
        super().__init__(config=config, **options)


class DesktopWindow(arcade.Window, _FlatWindow):
    key_position: str | None = None
    """While a key's event is handled, this is the name that the key has on a US keyboard."""

    def __init__(self, title: str, remembered_size: Size | None, visible: bool) -> None:
        if not ON_MAC:
            # Arcade's mode scales a size each time that pyglet reuses it, as on leaving full screen.
            pyglet.options.dpi_scaling = "real"
        if sys.platform == "linux" and not arcade.headless:
            _accept_any_xft_dpi()
        if ON_MAC:
            self._watch_mac_keys()
            _slow_mac_loop()
        self._symbols_down: dict[int, int] = {}
        size = opening_size(remembered_size, *_screen_size_and_scale())
        super().__init__(*size, title, resizable=True, antialiasing=False, vsync=True, visible=visible)
        if not self.headless:
            self.set_minimum_size(*smallest_size((self.screen.width, self.screen.height)))

    def _create(self) -> None:
        """Arcade does not pass on pyglet's `file_drops`."""
        self._file_drops = True
        super()._create()

    def get_pixel_ratio(self) -> float:
        """Arcade multiplies the screen's viewport by this. Ours is in pixels already."""
        return 1.0

    def forget_held_keys(self) -> None:
        """On X11, pyglet takes a press for a repeat unless it saw the key's last release."""
        getattr(self, "pressed_keys", set()).clear()
        self._symbols_down.clear()

    def call_if_terminated(self, finish: Callable[[], None]) -> None:
        """On macOS, Cmd+Q and the Dock end the process without returning to Python."""
        if ON_MAC:
            self._quit_observer = _observe_mac_quit(finish)

    def _event_text_symbol(self, event: Any) -> tuple[str | None, int]:
        """X11 calls this for each key. A release gets its press's symbol, even if Shift changed between."""
        from pyglet.libs.x11.xlib import KeyPress

        text, symbol = super()._event_text_symbol(event)
        code = event.xkey.keycode
        self.key_position = PC_POSITIONS.get(code - _X11_KEYCODE_OFFSET)
        if event.type == KeyPress:
            return text, self._symbols_down.setdefault(code, symbol) if code else symbol
        return text, self._symbols_down.pop(code, symbol)

    if sys.platform == "win32":

        @wraps(arcade.Window._event_key)  # pyglet finds its handlers by their attributes.
        def _event_key(self, message: int, virtual_key: int, details: int) -> Any:
            self.key_position = PC_POSITIONS.get(details >> 16 & 0x1FF)
            return super()._event_key(message, virtual_key, details)

    def _watch_mac_keys(self) -> None:
        from pyglet.window.cocoa import pyglet_view

        symbol_of = pyglet_view.getSymbol

        def noting_position(nsevent: Any) -> Any:
            self.key_position = MAC_POSITIONS.get(nsevent.keyCode())
            return symbol_of(nsevent)

        pyglet_view.getSymbol = noting_position


def _screen_size_and_scale() -> tuple[Size, float]:
    screen = pyglet.display.get_display().get_default_screen()
    return (screen.width, screen.height), 1 if ON_MAC or arcade.headless else screen.get_scale()


def xft_dpi(resources: bytes | None) -> int:
    found = re.search(rb"^Xft\.dpi:\s*(\d+(?:\.\d+)?)", resources or b"", re.MULTILINE)
    return round(float(found[1])) if found and _LEAST_DPI <= float(found[1]) <= _MOST_DPI else _USUAL_DPI


def _accept_any_xft_dpi() -> None:
    """pyglet raises on any that is not a whole number, such as the 96.1 that some desktops set."""
    from pyglet.display.xlib import XlibScreen
    from pyglet.libs.x11.xlib import XResourceManagerString

    def get_dpi(self: Any) -> int:
        return xft_dpi(XResourceManagerString(self.display._display))

    XlibScreen.get_dpi = get_dpi  # type: ignore[method-assign]


def _slow_mac_loop() -> None:
    """On an M1, pyglet's loop runs from a timer, which Arcade leaves at its shortest: 0.1 ms."""
    loop: Any = pyglet.app.platform_event_loop
    start = loop.nsapp_start
    loop.nsapp_start = lambda _interval: start(_MAC_LOOP_SECONDS)


def _observe_mac_quit(finish: Callable[[], None]) -> object:
    cocoa: Any = import_module("pyglet.libs.darwin.cocoapy")
    subclass = cocoa.ObjCSubclass("NSObject", "TumbleplotQuitObserver")

    def willTerminate_(_self: object, _notification: object) -> None:
        finish()

    subclass.method("v@")(willTerminate_)
    observer = cocoa.ObjCClass("TumbleplotQuitObserver").alloc().init()
    cocoa.ObjCClass("NSNotificationCenter").defaultCenter().addObserver_selector_name_object_(
        observer,
        cocoa.get_selector("willTerminate:"),
        cocoa.get_NSString("NSApplicationWillTerminateNotification"),
        None,
    )
    return subclass, observer
