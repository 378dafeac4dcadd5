"""The game's special words: the colour that each tag gives a text, and a line that explains each."""

import re
from functools import lru_cache
from typing import NamedTuple

from game.ui.kit.text import Span
from game.ui.kit.theme import BLUE, CYAN, GOLD, ORANGE, PINK, PURPLE, RED, darker
from systems.store.language import tr_later
from systems.store.tags import Part, parts_of


class Keyword(NamedTuple):
    """A text marks it with `tag`. `picture` is an icon, or for a shape, an example."""

    tag: str
    name: str
    picture: str
    meaning: str


WORDS = (
    Keyword(
        "spark",
        tr_later("Spark"),
        "lightning-bolt",
        tr_later(
            "At a <push>push</push> or a bank, "
            "each die of your best hand <spark>sparks</spark> the items beside it."
        ),
    ),
    Keyword(
        "power",
        tr_later("Power"),
        "arm-flex",
        tr_later(
            "A hand's own multiplier. "
            "It also multiplies the <points>points</points> of its <spark>sparks</spark>."
        ),
    ),
    Keyword(
        "rank",
        tr_later("Rank"),
        "chevron-double-up",
        tr_later("How far a thing has been upgraded or <merge>merged</merge>."),
    ),
    Keyword(
        "pulse",
        tr_later("Pulse"),
        "flash",
        tr_later("At a bank, everything on the plot acts once, row by row."),
    ),
    Keyword(
        "total",
        tr_later("×total"),
        "close-thick",
        tr_later("Multiplies the round's score after <points>points</points> and <mult>mult</mult>."),
    ),
    Keyword(
        "mult",
        tr_later("Mult"),
        "plus-thick",
        tr_later("Starts at 1 and adds up. It multiplies the round's <points>points</points>."),
    ),
    Keyword(
        "push",
        # Translators: To push is to push one's luck.
        tr_later("Push"),
        "chevron-triple-up",
        tr_later("Put these hands in the <pot>pot</pot> and throw again. You must then beat them."),
    ),
    Keyword(
        "pot",
        tr_later("Pot"),
        "pot-mix",
        tr_later(
            "What you have <push>pushed</push> this round. A bank scores it; a <flop>flop</flop> loses it."
        ),
    ),
    Keyword(
        "bar",
        # Translators: The bar is a height to clear, as in the high jump.
        tr_later("Bar"),
        "format-vertical-align-top",
        tr_later("The score of your last <push>push</push>. The next hands must beat it."),
    ),
    Keyword(
        "flop",
        # Translators: A flop is a failure, not the term from poker.
        tr_later("Flop"),
        "emoticon-dead",
        tr_later("A bank that fails to beat the <bar>bar</bar>: no score, and the target rises."),
    ),
    Keyword(
        "matched",
        tr_later("Matched"),
        "dice-multiple",
        tr_later("A <matched>matched</matched> die is in a hand of two or more dice."),
    ),
    Keyword(
        "void",
        tr_later("Void"),
        "cancel",
        tr_later(
            "A <void>void</void> die makes no hand, does not <pulse>pulse</pulse>, and items ignore it."
        ),
    ),
    Keyword(
        "held",
        tr_later("Held"),
        "help-circle",
        tr_later("A <held>held</held> die keeps its face for the whole level."),
    ),
    Keyword(
        "doomed",
        tr_later("Doomed"),
        "timer-sand",
        tr_later("Counts down as each round ends, and is destroyed at 0."),
    ),
    Keyword(
        "augment",
        tr_later("Augment"),
        "puzzle-plus",
        tr_later("An extra ability attached to an item, a die or a slot."),
    ),
    Keyword(
        "material",
        tr_later("Material"),
        "diamond-stone",
        tr_later("What a die is made of. A new one replaces the old."),
    ),
    Keyword(
        "shatter", tr_later("Shatter"), "glass-fragile", tr_later("The die turns into a bare normal one.")
    ),
    Keyword(
        "growth", tr_later("Growth"), "trending-up", tr_later("A count that an item keeps for the whole run.")
    ),
    Keyword(
        "mimic",
        tr_later("Mimic"),
        "drama-masks",
        tr_later("Does what another item does, from its own place."),
    ),
    Keyword(
        "reach",
        tr_later("Reach"),
        "arrow-expand-all",
        tr_later("Each point makes an item's shape one step larger."),
    ),
    Keyword(
        "created",
        tr_later("Created"),
        "creation",
        tr_later("Made by an effect, not bought. It sells for nothing."),
    ),
    Keyword(
        "merge",
        tr_later("Merge"),
        "call-merge",
        tr_later("Drop an item on its twin: their <rank>ranks</rank> add up."),
    ),
    Keyword("tally", tr_later("Tally"), "cash-multiple", tr_later("The money paid out when a level is won.")),
    Keyword(
        "interest",
        tr_later("Interest"),
        "piggy-bank",
        tr_later("The <tally>tally</tally> pays $1 for each $5 that you hold, up to a cap."),
    ),
    Keyword(
        "parity",
        tr_later("Parity"),
        "contrast-circle",
        tr_later("A hand whose dice are all even, or all odd."),
    ),
    Keyword(
        "triplet", tr_later("Triplet"), "dice-3", tr_later("Three of a Kind, Full House or Two Triplets.")
    ),
    Keyword(
        "n_uplet",
        tr_later("N-uplet"),
        "equal-box",
        tr_later("A hand of equal groups: Two Pair, Three Pairs or Two Triplets."),
    ),
)
SHAPES = (
    Keyword(
        "king", tr_later("King"), "king 1", tr_later("Every cell within that many steps, diagonals too.")
    ),
    Keyword("rook", tr_later("Rook"), "rook 2", tr_later("That many cells up, down, left and right.")),
    Keyword("bishop", tr_later("Bishop"), "bishop 2", tr_later("That many cells along each diagonal.")),
    Keyword("queen", tr_later("Queen"), "queen 2", tr_later("That many cells in all eight directions.")),
    Keyword(
        "knight", tr_later("Knight"), "knight", tr_later("The eight cells that a chess knight could jump to.")
    ),
    Keyword(
        "ray",
        tr_later("Ray"),
        "ray 2",
        tr_later("That many cells straight ahead. Rotate the item to aim it."),
    ),
    Keyword("tail", tr_later("Tail"), "tail 2", tr_later("That many cells straight behind.")),
    Keyword("line", tr_later("Line"), "line 2", tr_later("That many cells ahead and behind.")),
    Keyword("wings", tr_later("Wings"), "wings 2", tr_later("That many cells to either side.")),
    Keyword("cone", tr_later("Cone"), "cone 2", tr_later("A wedge that opens ahead, that many cells deep.")),
    Keyword("ring", tr_later("Ring"), "ring 2", tr_later("The cells exactly that many steps away.")),
)
_COLORS = {
    **{word.tag: PURPLE for word in WORDS},
    **{shape.tag: CYAN for shape in SHAPES},
    "points": BLUE,
    "mult": RED,
    "total": PINK,
    "spark": ORANGE,
    "money": GOLD,
    "chance": ORANGE,
}
_NUMBER = r"\d(?:[\d,.\xa0]*\d)?(?:[A-Z]\b|e\d+)?"
_SIGNED = re.compile(rf"(?P<money>[+−-]?\${_NUMBER})|(?P<total>×{_NUMBER})|(?P<chance>{_NUMBER}%)")
"""A figure's sign says what it is in any language, so it needs no tag."""


def highlight(text: str, on_paper: bool = False) -> tuple[Span, ...]:
    """Colour a text by its tags."""
    return _spans(parts_of(text), on_paper)


@lru_cache(1024)
def _spans(parts: tuple[Part, ...], on_paper: bool) -> tuple[Span, ...]:
    def span(words: str, tag: str | None) -> Span:
        color = _COLORS.get(tag or "")
        return Span(words, color and (darker(color, 0.36) if on_paper else color))

    spans = []
    for words, tag in parts:
        done = 0
        for found in () if tag else _SIGNED.finditer(words):
            spans += [Span(words[done : found.start()]), span(found[0], found.lastgroup)]
            done = found.end()
        spans.append(span(words[done:], tag))
    return tuple(spans)


def keywords_in(*texts: str) -> list[Keyword]:
    tags = {tag for text in texts for _, tag in parts_of(text)}
    return [keyword for keyword in (*WORDS, *SHAPES) if keyword.tag in tags]
