"""The game's special words: their colours in a description, and a line that explains each."""

import re
from functools import lru_cache
from typing import NamedTuple

from game.ui.kit.text import Span
from game.ui.kit.theme import BLUE, CYAN, GOLD, ORANGE, PINK, PURPLE, RED, darker


class Keyword(NamedTuple):
    """`forms` are those that it takes in a sentence. `picture` is an icon, or for a shape, an example."""

    name: str
    forms: str
    picture: str
    meaning: str


WORDS = (
    Keyword(
        "Spark",
        r"spark(?:s|ed|ing)?",
        "lightning-bolt",
        "At a push or a bank, each die of your best hand sparks the items beside it.",
    ),
    Keyword(
        "Power", r"power", "arm-flex", "A hand's own multiplier. It also multiplies the points of its sparks."
    ),
    Keyword("Rank", r"ranks?", "chevron-double-up", "How far a thing has been upgraded or merged."),
    Keyword(
        "Pulse", r"puls(?:e[sd]?|ing)", "flash", "At a bank, everything on the plot acts once, row by row."
    ),
    Keyword(
        "×total",
        r"xmult|(?<=×)total|(?<=\d )total",
        "close-thick",
        "Multiplies the round's score after points and mult.",
    ),
    Keyword("Mult", r"mult", "plus-thick", "Starts at 1 and adds up. It multiplies the round's points."),
    Keyword(
        "Push",
        r"push(?:e[sd])?",
        "chevron-triple-up",
        "Put these hands in the pot and throw again. You must then beat them.",
    ),
    Keyword("Pot", r"pot", "pot-mix", "What you have pushed this round. A bank scores it; a flop loses it."),
    Keyword(
        "Bar",
        r"(?-i:bar)",
        "format-vertical-align-top",
        "The score of your last push. The next hands must beat it.",
    ),
    Keyword(
        "Flop",
        r"flop(?:s|ped)?",
        "emoticon-dead",
        "A bank that fails to beat the bar: no score, and the target rises.",
    ),
    Keyword("Matched", r"(?:un)?matched", "dice-multiple", "A matched die is in a hand of two or more dice."),
    Keyword("Void", r"void", "cancel", "A void die makes no hand, does not pulse, and items ignore it."),
    Keyword("Held", r"held", "help-circle", "A held die keeps its face for the whole level."),
    Keyword(
        "Doomed", r"doom(?:ed|s)?", "timer-sand", "Counts down as each round ends, and is destroyed at 0."
    ),
    Keyword("Augment", r"augments?", "puzzle-plus", "An extra ability attached to an item, a die or a slot."),
    Keyword("Material", r"materials?", "diamond-stone", "What a die is made of. A new one replaces the old."),
    Keyword("Shatter", r"shatter(?:s|ed)?", "glass-fragile", "The die turns into a bare normal one."),
    Keyword("Growth", r"grow(?:s|th|n)?", "trending-up", "A count that an item keeps for the whole run."),
    Keyword(
        "Mimic",
        r"mimics?",
        "drama-masks",
        "Does what another item does first, with its own place, rank and growth.",
    ),
    Keyword(
        "Reach", r"(?<=\d )reach", "arrow-expand-all", "Each point makes an item's shape one step larger."
    ),
    Keyword("Created", r"created", "creation", "Made by an effect, not bought. It sells for nothing."),
    Keyword("Merge", r"merg(?:e[sd]?|ing)", "call-merge", "Drop an item on its twin: their ranks add up."),
    Keyword("Tally", r"tally", "cash-multiple", "The money paid out when a level is won."),
    Keyword(
        "Interest", r"interest", "piggy-bank", "The tally pays $1 for each $5 that you hold, up to a cap."
    ),
    Keyword("Parity", r"parity", "contrast-circle", "A hand whose dice are all even, or all odd."),
    Keyword("Triplet", r"(?-i:triplets?)", "dice-3", "Three of a Kind, Full House or Two Triplets."),
    Keyword(
        "N-uplet", r"n-uplets?", "equal-box", "A hand of equal groups: Two Pair, Three Pairs or Two Triplets."
    ),
)
SHAPES = (
    Keyword("King", r"king \d+", "king 1", "Every cell within that many steps, diagonals too."),
    Keyword("Rook", r"rook \d+", "rook 2", "That many cells up, down, left and right."),
    Keyword("Bishop", r"bishop \d+", "bishop 2", "That many cells along each diagonal."),
    Keyword("Queen", r"queen \d+", "queen 2", "That many cells in all eight directions."),
    Keyword("Knight", r"knight", "knight", "The eight cells that a chess knight could jump to."),
    Keyword("Ray", r"ray \d+", "ray 2", "That many cells straight ahead. Rotate the item to aim it."),
    Keyword("Tail", r"tail \d+", "tail 2", "That many cells straight behind."),
    Keyword("Line", r"line \d+", "line 2", "That many cells ahead and behind."),
    Keyword("Wings", r"wings \d+", "wings 2", "That many cells to either side."),
    Keyword("Cone", r"cone \d+", "cone 2", "A wedge that opens ahead, that many cells deep."),
    Keyword("Ring", r"ring \d+", "ring 2", "The cells exactly that many steps away."),
)
_NUMBER = r"\d(?:[\d,.]*\d)?(?:[MBT]|e\d+)?"
_COLORS = (
    (GOLD, rf"[+−-]?\${_NUMBER}"),
    (BLUE, rf"[+−-]?{_NUMBER} points?\b"),
    (PINK, rf"[×x]{_NUMBER}(?: (?:x?mult|total)\b)?|{_NUMBER} xmult\b"),
    (RED, rf"[+−-]?{_NUMBER} mult\b"),
    (ORANGE, rf"{_NUMBER}%|\bspark(?:s|ed)?\b"),
    (CYAN, rf"\b(?:{'|'.join(shape.forms for shape in SHAPES)})\b"),
    (PURPLE, rf"\b(?:{'|'.join(word.forms for word in WORDS)})\b"),
)
_COLORED = re.compile("|".join(f"({pattern})" for _, pattern in _COLORS), re.IGNORECASE)


@lru_cache(1024)
def highlight(text: str, on_paper: bool = False) -> tuple[Span, ...]:
    """Colour the points, mult, money and keywords of a description."""
    spans, done = [], 0
    for found in _COLORED.finditer(text):
        color = _COLORS[(found.lastindex or 1) - 1][0]
        spans += [
            Span(text[done : found.start()]),
            Span(found[0], darker(color, 0.36) if on_paper else color),
        ]
        done = found.end()
    return (*spans, Span(text[done:]))


@lru_cache(256)
def explain(text: str) -> tuple[tuple[str, str], ...]:
    """Returns the keywords in a text, each with its meaning."""
    return tuple(
        (name, meaning)
        for name, forms, _, meaning in (*WORDS, *SHAPES)
        if re.search(rf"\b(?:{forms})\b", text, re.IGNORECASE)
    )
