"""Texts from the rules, as the window words them."""

import re

from systems.definitions.hands import HandDef
from systems.solver.bends import Bends
from systems.solver.patterns import Among, Straight

_CELL = r"[\[(]-?\d+, ?-?\d+[\])]"


def without_coordinates(reason: str) -> str:
    """The game's own refusals have a plain form. This is for a mod's, which may name a cell as [9, 8]."""
    reason = re.sub(rf"\b(?:at|in|on) {_CELL}", "there", reason)
    return re.sub(_CELL, lambda cell: "that cell" if cell.start() else "That cell", reason)


def how_bent(hand: HandDef, bends: Bends) -> str:
    """Tells how the hand now differs from its written rule."""
    notes = []
    if hand.straight and (least := bends.pattern(Straight(hand.straight)).least) < hand.straight:
        notes.append(f"Now {least} dice are enough.")
    if hand.straight and bends.gaps:
        notes.append(f"It may skip {'a value' if bends.gaps == 1 else f'{bends.gaps} values'}.")
    if hand.among and bends.pattern(written := Among(hand.among, hand.least)) != written:
        notes.append("Now all dice count as even.")
    notes += [f"{shown}s count as {face}s." for shown, face in enumerate(bends.counts_as, 1) if shown != face]
    return " ".join(notes)
