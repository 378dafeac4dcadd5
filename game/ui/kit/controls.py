"""Turns the mouse, keys and a controller into presses on the top screen's spots."""

import math
from collections.abc import Callable
from typing import Any, Protocol

from game.ui.kit import theme
from game.ui.kit.actions import DIRECTIONS, Action, Device, keys_in_force
from game.ui.kit.effects import Effects
from game.ui.kit.late_presses import LatePresses
from game.ui.kit.rect import Point, Rect
from game.ui.kit.screen import Screen
from game.ui.kit.spots import Spot, nearest_toward
from game.ui.kit.ui import Ui

DOUBLE_CLICK_SECONDS = 0.35
DRAG_DISTANCE = 7


class Controlled(Protocol):
    """The controls need this much of the stack of screens that owns them."""

    ui: Ui
    effects: Effects
    screens: list[Screen]
    stale: bool

    @property
    def screen(self) -> Screen: ...
    def refresh(self) -> None: ...
    def pop(self) -> None: ...
    def change(self, **settings: Any) -> None: ...
    def sound(self, name: str) -> None: ...


class Controls:
    def __init__(self, stack: Controlled) -> None:
        self._stack = stack
        self._ui = stack.ui
        self._grabbed: Spot | None = None
        self._grabbed_at: Point = (0, 0)
        self._tap_counts = False
        self._last_click: tuple[Point, float] = (0, 0), -math.inf
        self._focus_was: Rect | None = None
        self._late = LatePresses()

    def forget(self) -> None:
        """The screen changed, so nothing of the old one stays focused or in hand."""
        self.drop_late_presses()
        self._grabbed = self._focus_was = self._ui.focus = self._ui.dragging = None
        self._ui.left_at = self._ui.pointer

    def drop_late_presses(self) -> None:
        """New controls have taken the place of those that the player was pressing."""
        old = self._under(self._ui.pointer)
        self._late.screen_changed(self._ui.time, old.rect if old and old.press else None)

    def settle_focus(self) -> None:
        """After a frame: follow the pointer, or find a new home for a focus whose spot has gone."""
        ui = self._ui
        spot = self._under(ui.pointer) if ui.device == "mouse" else ui.find(ui.focus) or self._first_focus()
        ui.focus = spot.key if spot else None
        ui.pressed = ui.pressed if ui.pressed == ui.focus else None
        self._focus_was = spot.rect if spot else self._focus_was

    def _first_focus(self) -> Spot | None:
        spots = [spot for spot in self._ui.spots if spot.focusable]
        if default := self._default():
            return default
        if was := self._focus_was:
            return min(spots, key=lambda spot: math.dist(spot.rect.center, was.center), default=None)
        return next((spot for spot in spots if spot.press), spots[0] if spots else None)

    def _default(self) -> Spot | None:
        return next((spot for spot in reversed(self._ui.spots) if spot.default), None)

    def _under(self, point: Point) -> Spot | None:
        return next((spot for spot in reversed(self._ui.spots) if spot.under(point)), None)

    def _skipped(self) -> bool:
        """Bring the spots up to date; then, if an animation is playing, spend this press on ending it."""
        self._stack.refresh()
        self._stack.stale = True
        busy = self._stack.screen.busy
        if busy:
            self._stack.screen.skip()
        return busy

    def point(self, at: Point) -> None:
        ui = self._ui
        ui.pointer, ui.device = at, "mouse"
        self._late.pointed(at)
        if ui.left_at and math.dist(at, ui.left_at) > DRAG_DISTANCE:
            ui.left_at = None
        grabbed = self._grabbed
        if grabbed and (ui.dragging is not None or math.dist(at, self._grabbed_at) > DRAG_DISTANCE):
            ui.dragging = grabbed.key
            if grabbed.drag:
                grabbed.drag(at)
        hovered = self._under(at)
        if hovered and hovered.key != ui.focus and hovered.press and not hovered.off:
            self._stack.sound("hover")
        self.settle_focus()

    def click(self, at: Point, alternate: bool = False) -> None:
        ui = self._ui
        ui.pointer, ui.device = at, "mouse"
        (before, then), self._last_click = self._last_click, (at, ui.time)
        self._late.pressed(ui.time)
        if self._skipped() or self._late.is_late_click(ui.time, at):
            return
        if self._grabbed or not (spot := self._under(at)):
            return
        doubled = ui.time - then < DOUBLE_CLICK_SECONDS and math.dist(at, before) < DRAG_DISTANCE
        if alternate:
            self._press(spot, spot.alt)
        elif spot.drag:
            self._grabbed, self._grabbed_at = spot, at
            self._tap_counts = spot.repeat or not doubled
        elif spot.repeat or not doubled:
            self._press(spot, spot.press)

    def release(self, at: Point) -> None:
        grabbed, dragged = self._grabbed, self._ui.dragging is not None
        self._grabbed = self._ui.dragging = None
        if not grabbed:
            return
        self._late.pressed(self._ui.time)
        self._stack.refresh()
        self._stack.stale = True
        if dragged:
            if grabbed.drop:
                grabbed.drop(at)
        elif self._tap_counts and (spot := self._ui.find(grabbed.key)):
            self._press(spot, spot.press)

    def key(self, name: str) -> None:
        self._stack.refresh()
        if self._stack.screen.key(name):
            self._stack.stale = True
            return
        chosen = self._ui.settings.keys
        keys = keys_in_force(chosen)
        # A key that the player chose outranks the default of an action that came with a later release.
        bound = {keys[action]: action for action in sorted(keys, key=lambda action: action in chosen)}
        if name in bound:
            self.act(bound[name], "keys")
        else:
            self._skipped()

    def act(self, action: Action, device: Device) -> None:
        ui, stack = self._ui, self._stack
        if action is Action.FULL_SCREEN:
            stack.change(full_screen=not ui.settings.full_screen)
            return
        if action is Action.EXACT_RULES:
            ui.exact_rules = not ui.exact_rules
            return
        self._late.pressed(ui.time, action)
        if self._skipped():
            return
        arriving = ui.device == "mouse"
        if device == "pad" or action in DIRECTIONS or not arriving:
            ui.device = device
        if stack.screen.act(action):
            return
        if action in DIRECTIONS:
            self._step(action, arriving)
        elif spot := self._spot_for(action, arriving):
            if action is Action.BACK or not self._late.is_late_action(ui.time, action):
                self._press(spot, spot.press)
        elif action is Action.BACK and len(stack.screens) > 1:
            stack.sound("back")
            stack.pop()

    def _spot_for(self, action: Action, by_mouse: bool) -> Spot | None:
        """Confirm never presses what the mouse merely happens to rest on."""
        focused = None if by_mouse else self._ui.find(self._ui.focus)
        if action is Action.CONFIRM:
            return focused if focused and focused.press else self._default()
        bound = [spot for spot in self._ui.spots if spot.action is action]
        return next((spot for spot in bound if not spot.off), bound[0] if bound else None)

    def _step(self, action: Action, arriving: bool) -> None:
        ui = self._ui
        current, direction = ui.find(ui.focus), DIRECTIONS[action]
        if current and current.adjust and direction[0]:
            self._stack.sound("click")
            current.adjust(direction[0])
            return
        if not current or (arriving and not current.focusable):
            ui.focus = None
        elif spot := nearest_toward(current.rect, direction, [s for s in ui.spots if s.focusable]):
            ui.focus = spot.key
            self._stack.sound("hover")
        self.settle_focus()

    def _press(self, spot: Spot, response: Callable[[], object] | None) -> None:
        if spot.off:
            self._stack.sound("error")
            self._stack.effects.toast(spot.off, "cancel", theme.RED)
        elif response:
            self._ui.last_press = spot.key, self._ui.time
            self._ui.pressed = spot.key
            if spot.sound:
                self._stack.sound(spot.sound)
            response()
