"""Seeded random clicks, drags, keys, buttons and resizes, with a check that the screen is still alive."""

import random
from collections import Counter

import arcade

from game.ui.kit.actions import DEFAULT_KEYS, DIRECTIONS, PAD_BUTTONS

SIZES = (960, 540), (1280, 720), (1000, 900), (1920, 1080), (2560, 1080), (1366, 768)
KEYS = [key for key in DEFAULT_KEYS.values() if key not in ("F11", "F2", "F5")] + ["Backspace", "Ctrl+V", "X"]
TEXTS = "a", "6", " ", "<script>", "{0}", '"', "🎲", "é", "give seed", "\u202e"
SCREENS = {"map": "MapScreen", "won": "RunOverScreen", "lost": "RunOverScreen"}
RESTARTS = "Start over", "Title", "Quit", "Reset keys"


class Monkey:
    """`resize` is given a width and a height. `seen` counts the screens and phases that were reached."""

    def __init__(self, player, seed, resize):
        self.player, self.app, self.window = player, player.app, player.window
        self.random, self.seen = random.Random(seed), Counter()
        self._resize = resize
        self._moves = {
            self._click_a_spot: 30, self._go_on: 22, self._key: 12, self._pad: 8, self._drag: 8,
            self._click_anywhere: 5, self._point: 4, self._wait: 6, self._scroll: 2, self._type: 1.5,
            self._half_a_click: 1, self._change_size: 0.3, self._unplug: 0.2, self._restart: 0.03,
        }  # fmt: skip

    def step(self):
        self.random.choices(list(self._moves), self._moves.values())[0]()
        self.app.finished = False
        self.app.change(full_screen=False) if self.app.settings.full_screen else None
        self.player.wait(0.05, step=0.05)
        if self.random.random() < 0.05:
            self.app.render()
            self.window.flip()
        self._check()

    def _check(self):
        player, app = self.player, self.app
        in_run = player.screen in ("TableScreen", *SCREENS.values()) and len(app.screens) == 1
        self.seen[app.runs.session.state.phase if in_run else player.screen] += 1
        assert player.ui.overflows == [], (player.screen, player.ui.overflows)
        if app.screen.busy:
            return
        assert any(spot.press and not spot.off for spot in player.ui.spots), f"{player.screen} is dead"
        if in_run:
            assert player.screen == SCREENS.get(app.runs.session.state.phase, "TableScreen")
        if player.screen == "TableScreen":
            assert app.screen.play.scene.state is app.runs.session.state, "the table trails the run"

    def _anywhere(self):
        return self.player.ui.area.at(self.random.uniform(-0.02, 1.02), self.random.uniform(-0.02, 1.02))

    def _a_spot(self):
        """One of a random kind, so that a large plot does not crowd out the buttons."""
        kinds = {}
        for spot in self.player.ui.spots:
            if spot.press and (spot.key not in RESTARTS or self.random.random() < 0.1):
                kinds.setdefault(spot.key[0] if isinstance(spot.key, tuple) else "button", []).append(spot)
        spots = self.random.choice(list(kinds.values())) if kinds else None
        return self.random.choice(spots).rect.center if spots else self._anywhere()

    def _click(self, point):
        at = self.player.in_window(point)
        button = arcade.MOUSE_BUTTON_RIGHT if self.random.random() < 0.08 else arcade.MOUSE_BUTTON_LEFT
        self.window.on_mouse_motion(*at, 0, 0)
        for _ in range(self.random.choice((1, 1, 1, 2))):
            self.window.on_mouse_press(*at, button, 0)
            self.window.on_mouse_release(*at, button, 0)

    def _click_a_spot(self):
        self._click(self._a_spot())

    def _click_anywhere(self):
        self._click(self._anywhere())

    def _half_a_click(self):
        """Other input then arrives with the button down, and the pointer away."""
        self.window.on_mouse_press(*self.player.in_window(self._a_spot()), arcade.MOUSE_BUTTON_LEFT, 0)
        self._point()

    def _drag(self):
        self.player.drag(self._a_spot(), self.random.choice((self._a_spot, self._anywhere))())

    def _point(self):
        self.window.on_mouse_motion(*self.player.in_window(self._a_spot()), 0, 0)

    def _go_on(self):
        """Without these, few runs would get anywhere."""
        in_menu = len(self.app.screens) > 1
        self.player.pad("b" if in_menu and self.random.random() < 0.4 else self.random.choice("axyy"))

    def _key(self):
        self.player.key(self.random.choice(KEYS))

    def _pad(self):
        self.player.pad(self.random.choice([*PAD_BUTTONS, *DIRECTIONS, *DIRECTIONS]))

    def _wait(self):
        self.player.wait(self.random.uniform(0.1, 2))

    def _scroll(self):
        self.window.on_mouse_scroll(0, 0, 0, self.random.choice((-1, 1, 0, 0.3)))

    def _type(self):
        self.player.write(self.random.choice(TEXTS))

    def _change_size(self):
        self._resize(*self.random.choice(SIZES))

    def _unplug(self):
        self.window.gamepad.let_go()

    def _restart(self):
        self.player.key("F2")
