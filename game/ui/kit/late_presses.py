"""Tells a press that was meant for the last screen from one that is meant for the new one."""

import math

from game.ui.kit.actions import Action
from game.ui.kit.rect import Point, Rect

REACTION_SECONDS = 0.3
LATE_KEY_SECONDS, LATE_CLICK_SECONDS = 0.7, 1.5
HAMMERING_SECONDS = 0.35


class LatePresses:
    """Times are real seconds, whatever the speed setting. After a change of screen, a press is late if:

    - it repeats the key or button that was pressed last, soon after;
    - it is a click on where the last screen had a control, and the pointer has not left that place;
    - the screen changed by itself, too recently for anybody to have seen it.

    A run of quick presses is late for as long as it lasts.
    """

    def __init__(self) -> None:
        self._last_action: Action | None = None
        self._pressed_at = 0.0
        self._changed_at = self._dropped_at = -math.inf
        self._by_itself = False
        self._old_action: Action | None = None
        self._old_control: Rect | None = None

    def screen_changed(self, now: float, control_under_pointer: Rect | None) -> None:
        self._changed_at, self._by_itself = now, now > self._pressed_at
        self._old_action, self._old_control = self._last_action, control_under_pointer

    def pressed(self, now: float, action: Action | None = None) -> None:
        """Every press is noted here, a click as one with no action."""
        self._pressed_at, self._last_action = now, action
        if action is not self._old_action:
            self._old_action = None

    def pointed(self, at: Point) -> None:
        if self._old_control and not self._old_control.holds(at):
            self._old_control = None

    def is_late_action(self, now: float, action: Action) -> bool:
        return self._is_late(now, action is self._old_action, LATE_KEY_SECONDS)

    def is_late_click(self, now: float, at: Point) -> bool:
        self.pointed(at)
        return self._is_late(now, self._old_control is not None, LATE_CLICK_SECONDS)

    def _is_late(self, now: float, repeats: bool, seconds: float) -> bool:
        age, hammering = now - self._changed_at, now - self._dropped_at < HAMMERING_SECONDS
        late = (self._by_itself and age < REACTION_SECONDS) or (repeats and (age < seconds or hammering))
        if late:
            self._dropped_at = now
        return late
