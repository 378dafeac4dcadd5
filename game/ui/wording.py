"""Texts from the rules, as the window words them."""

import re

from systems.definitions.hands import HandDef
from systems.solver.bends import Bends
from systems.solver.patterns import Among, Straight
from systems.store.language import reads_english, tr, tr_plural

_CELL = r"[\[(]-?\d+, ?-?\d+[\])]"


def without_coordinates(reason: str) -> str:
    """The game's own refusals have a plain form. This is for a mod's, which may name a cell as [9, 8]."""
    if reads_english():
        reason = re.sub(rf"\b(?:at|in|on) {_CELL}", "there", reason)
    return re.sub(_CELL, lambda cell: tr("that cell") if cell.start() else tr("That cell"), reason)


def how_bent(hand: HandDef, bends: Bends) -> str:
    """Tells how the hand now differs from its written rule."""
    notes = []
    if hand.straight and (least := bends.pattern(Straight(hand.straight)).least) < hand.straight:
        notes.append(tr_plural("Now {count} die is enough.", "Now {count} dice are enough.", least))
    if hand.straight and bends.gaps:
        notes.append(tr_plural("It may skip a value.", "It may skip {count} values.", bends.gaps))
    if hand.among and bends.pattern(written := Among(hand.among, hand.least)) != written:
        notes.append(tr("Now all dice count as even."))
    notes += [
        tr("{shown}s count as {face}s.", shown=shown, face=face)
        for shown, face in enumerate(bends.counts_as, 1)
        if shown != face
    ]
    return " ".join(notes)
