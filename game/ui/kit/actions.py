"""What the player can ask for, and the keys and controller buttons that ask for it."""

import sys
from collections.abc import Mapping
from enum import StrEnum
from typing import Literal

from systems.store.language import tr_context, tr_context_later

Device = Literal["mouse", "keys", "pad"]


class Action(StrEnum):
    ROLL = "roll"
    PUSH = "push"
    BANK = "bank"
    HINT = "hint"
    CONFIRM = "confirm"
    BACK = "back"
    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"
    ROTATE = "rotate"
    SELL = "sell"
    UNDO = "undo"
    HANDS = "hands"
    MAP = "map"
    RECEIPT = "receipt"
    EXACT_RULES = "exact_rules"
    PREVIOUS = "previous"
    NEXT = "next"
    ZOOM_IN = "zoom_in"
    ZOOM_OUT = "zoom_out"
    LOCK_1 = "lock_1"
    LOCK_2 = "lock_2"
    LOCK_3 = "lock_3"
    LOCK_4 = "lock_4"
    LOCK_5 = "lock_5"
    LOCK_6 = "lock_6"
    LOCK_7 = "lock_7"
    LOCK_8 = "lock_8"
    LOCK_9 = "lock_9"
    LOCK_10 = "lock_10"
    FULL_SCREEN = "full_screen"
    CONSOLE = "console"
    RELOAD = "reload"
    COPY = "copy"
    RESTART = "restart"


LOCKS = tuple(Action(f"lock_{number}") for number in range(1, 11))
DIRECTIONS = {Action.UP: (0, -1), Action.DOWN: (0, 1), Action.LEFT: (-1, 0), Action.RIGHT: (1, 0)}

DEFAULT_KEYS: Mapping[Action, str] = {
    Action.ROLL: "R",
    Action.PUSH: "P",
    Action.BANK: "Space",
    Action.HINT: "H",
    Action.CONFIRM: "Enter",
    Action.BACK: "Esc",
    Action.UP: "Up",
    Action.DOWN: "Down",
    Action.LEFT: "Left",
    Action.RIGHT: "Right",
    Action.ROTATE: "T",
    Action.SELL: "S",
    Action.UNDO: "Ctrl+Z",
    Action.HANDS: "Tab",
    Action.MAP: "M",
    Action.RECEIPT: "I",
    Action.EXACT_RULES: "X",
    Action.PREVIOUS: "Q",
    Action.NEXT: "E",
    Action.ZOOM_IN: "=",
    Action.ZOOM_OUT: "-",
    **dict(zip(LOCKS, "1234567890", strict=True)),
    Action.FULL_SCREEN: "Ctrl+F" if sys.platform == "darwin" else "F11",  # macOS keeps F11 for itself.
    Action.CONSOLE: "`",
    Action.RELOAD: "F5",
    Action.COPY: "Ctrl+C",
    Action.RESTART: "F2",
}

# This maps pyglet's name for a button to its action and its label.
PAD_BUTTONS: Mapping[str, tuple[Action, str]] = {
    "a": (Action.CONFIRM, "A"),
    "b": (Action.BACK, "B"),
    "start": (Action.BACK, "Start"),
    "x": (Action.ROLL, "X"),
    "y": (Action.BANK, "Y"),
    "righttrigger": (Action.PUSH, "RT"),
    "lefttrigger": (Action.HINT, "LT"),
    "leftshoulder": (Action.PREVIOUS, "LB"),
    "rightshoulder": (Action.NEXT, "RB"),
    "back": (Action.HANDS, "Back"),
    "leftstick": (Action.UNDO, "L3"),
    "rightstick": (Action.ROTATE, "R3"),
}


_WORDED_KEYS = (
    # Translators: These go on small keycaps, so keep them very short.
    tr_context_later("key", "Space"),
    tr_context_later("key", "Enter"),
    tr_context_later("key", "Esc"),
    tr_context_later("key", "Tab"),
    tr_context_later("key", "Backspace"),
    tr_context_later("key", "Up"),
    tr_context_later("key", "Down"),
    tr_context_later("key", "Left"),
    tr_context_later("key", "Right"),
)


def key_caption(key: str) -> str:
    """Settings and events know a key by its English name. This is what the player reads."""
    return tr_context("key", key) if key in _WORDED_KEYS else key


def keys_in_force(chosen: Mapping[str, str]) -> dict[Action, str]:
    return {action: chosen.get(action, key) for action, key in DEFAULT_KEYS.items()}


def rebound(chosen: Mapping[str, str], action: Action, key: str) -> dict[str, str]:
    """Give `key` to `action`. Whatever had it gets the action's old key, so nothing is left without one."""
    keys = keys_in_force(chosen)
    swapped = {other: keys[action] if its == key else its for other, its in keys.items()} | {action: key}
    return {other.value: its for other, its in swapped.items() if its != DEFAULT_KEYS[other]}


def label(action: Action, device: Device, chosen: Mapping[str, str]) -> str:
    """Gives the text for a key cap, which is empty where the controller has no such button."""
    if device == "pad":
        return next((name for bound, name in PAD_BUTTONS.values() if bound is action), "")
    return key_caption(chosen.get(action, DEFAULT_KEYS[action]))
