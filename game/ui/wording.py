"""Texts from the rules, as the window words them."""

import re

_CELL = r"[\[(]-?\d+, ?-?\d+[\])]"


def without_coordinates(reason: str) -> str:
    """The game's own refusals have a plain form. This is for a mod's, which may name a cell as [9, 8]."""
    reason = re.sub(rf"\b(?:at|in|on) {_CELL}", "there", reason)
    return re.sub(_CELL, lambda cell: "that cell" if cell.start() else "That cell", reason)
