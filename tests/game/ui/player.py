"""Plays the window through the same handlers that the operating system calls."""

import arcade
from PIL import Image
from pyglet.math import Vec2
from pyglet.window import key

from game.ui.kit.actions import DIRECTIONS
from game.ui.kit.devices import key_name
from game.ui.kit.spots import nearest_toward

SYMBOLS = {
    key_name(symbol, 0): symbol
    for name, symbol in vars(key).items()
    if name.isupper() or name[1:].isdigit()
    if isinstance(symbol, int) and not name.startswith(("MOD_", "MOTION_", "NUM_"))
}


class Player:
    hasty = False

    def __init__(self, window, app):
        self.window, self.app, self.ui = window, app, app.ui
        window.stack = app

    @property
    def screen(self):
        return type(self.app.screen).__name__

    def wait(self, seconds=0.4, step=0.1):
        for _ in range(max(1, round(seconds / step))):
            self.window.on_update(step)
        self.app.refresh()

    def finish_animation(self):
        for _ in range(20):
            if not self.app.screen.busy:
                break
            self.app.screen.skip()
            self.wait(0.1)
        self.wait(0.1)

    def hesitate(self):
        """Take as long as somebody who looks before pressing. A `hasty` player does not."""
        self.ui.time += 0 if self.hasty else 2

    def key(self, *names):
        for name in names:
            self.hesitate()
            symbol = SYMBOLS[name.removeprefix("Ctrl+")]
            self.window.on_key_press(symbol, key.MOD_CTRL if name.startswith("Ctrl+") else 0)
            self.window.on_key_release(symbol, 0)
        self.app.refresh()

    def write(self, text):
        for letter in text:
            self.window.on_text(letter)

    def pad(self, *names):
        gamepad = self.window.gamepad
        for name in names:
            self.hesitate()
            if name in DIRECTIONS:
                dx, dy = DIRECTIONS[name]
                gamepad.on_dpad_motion(None, Vec2(dx, -dy))
                gamepad.on_dpad_motion(None, Vec2(0, 0))
            elif name.endswith("trigger"):
                gamepad.on_trigger_motion(None, name, 1)
                gamepad.on_trigger_motion(None, name, 0)
            else:
                gamepad.on_button_press(None, name)
        self.app.refresh()

    def spot(self, spot_key):
        self.app.refresh()
        spot = self.ui.find(spot_key)
        assert spot, f"{self.screen} has no {spot_key!r} among {[spot.key for spot in self.ui.spots]}"
        return spot

    def in_window(self, point):
        area = self.ui.area
        return point[0] * self.window.width / area.w, (area.h - point[1]) * self.window.height / area.h

    def point(self, spot_key):
        self.window.on_mouse_motion(*self.in_window(self.spot(spot_key).rect.center), 0, 0)

    def click(self, spot_key, times=1):
        """Several `times` come as quickly as a double click."""
        self.hesitate()
        self.point(spot_key)
        at = self.in_window(self.ui.pointer)
        for _ in range(times):
            self.window.on_mouse_press(*at, arcade.MOUSE_BUTTON_LEFT, 0)
            self.window.on_mouse_release(*at, arcade.MOUSE_BUTTON_LEFT, 0)
        self.app.refresh()

    def drag(self, start, end):
        self.hesitate()
        self.window.on_mouse_press(*self.in_window(start), arcade.MOUSE_BUTTON_LEFT, 0)
        self.window.on_mouse_drag(*self.in_window(end), 0, 0, arcade.MOUSE_BUTTON_LEFT, 0)
        self.window.on_mouse_release(*self.in_window(end), arcade.MOUSE_BUTTON_LEFT, 0)

    def routes(self, goal=None):
        """The arrow presses that lead from the focus to each spot that they can reach, as far as `goal`."""
        spots = [spot for spot in self.ui.spots if spot.focusable]
        routes, queue = {self.ui.focus: []}, [self.spot(self.ui.focus)]
        for here in queue:
            if goal in routes:
                break
            for action, direction in DIRECTIONS.items():
                there = None if here.adjust and direction[0] else nearest_toward(here.rect, direction, spots)
                if there and there.key not in routes:
                    routes[there.key] = [*routes[here.key], action]
                    queue.append(there)
        return routes

    def walk_to(self, spot_key, device="keys"):
        """Move the focus with nothing but the arrow keys or the D-pad."""
        step = self.pad if device == "pad" else lambda action: self.key(action.title())
        if self.ui.device == "mouse":
            step(next(iter(DIRECTIONS)))
        for _ in range(5):
            self.app.refresh()
            if self.ui.focus == spot_key:
                return
            for action in self.routes(spot_key)[spot_key]:
                step(action)
        raise AssertionError(f"the focus never came to {spot_key!r}")

    def picture(self):
        self.app.render()
        pixels = self.window.ctx.screen.read(viewport=(0, 0, *self.app.pixels), components=4)
        return Image.frombytes("RGB", self.app.pixels, pixels, "raw", "RGBX", 0, -1)
