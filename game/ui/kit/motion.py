"""Easing curves, from 0 to 1, and a counter that rolls to its value."""

import math

from game.ui.kit.numbers import between


def clamp(amount: float) -> float:
    return min(1.0, max(0.0, amount))


def lerp(start: float, end: float, amount: float) -> float:
    return start + (end - start) * amount


def ease_out(amount: float) -> float:
    return 1 - (1 - clamp(amount)) ** 3


def ease_in_out(amount: float) -> float:
    amount = clamp(amount)
    return amount * amount * (3 - 2 * amount)


def overshoot(amount: float) -> float:
    """This curve passes 1 a little and comes back."""
    left = clamp(amount) - 1
    return 1 + 2.7 * left**3 + 1.7 * left**2


def hop(amount: float) -> float:
    """This curve goes up to 1 and down again."""
    return math.sin(math.pi * amount) if 0 < amount < 1 else 0.0


class Counter:
    """Shows a whole number of any size rolling towards its target."""

    def __init__(self, value: int = 0, seconds: float = 0.45) -> None:
        self._start = self._target = value
        self._since = -math.inf
        self._seconds = seconds

    def shown(self, target: int, now: float) -> int:
        value = between(self._start, self._target, ease_out((now - self._since) / self._seconds))
        if target != self._target:
            self._start, self._target, self._since = value, target, now
        return value
