"""The game's special words: their colours in a description, and a line that explains each."""

import re
from functools import lru_cache

from game.ui.kit.text import Span
from game.ui.kit.theme import BLUE, CYAN, GOLD, ORANGE, PINK, PURPLE, RED, darker

# Name, the forms that it takes in a sentence, explanation.
_KEYWORDS = (
    ("Pulse", r"puls(?:e[sd]?|ing)", "At a bank, everything on the plot acts once, row by row."),
    ("Xmult", r"xmult", "Multiplies the round's score after points and mult."),
    ("Mult", r"mult", "The round's score is multiplied by this, plus 1."),
    ("Push", r"push(?:e[sd])?", "Put these hands in the pot and throw again. You must then beat them."),
    ("Pot", r"pot", "What you have pushed this round. A bank scores it; a flop loses it."),
    ("Bar", r"bar", "The score of your last push. The next hands must beat it."),
    ("Flop", r"flop(?:s|ped)?", "A bank that fails to beat the bar: no score, and the target rises."),
    ("Matched", r"(?:un)?matched", "A matched die is in a hand of two or more dice."),
    ("Void", r"void", "A void die makes no hand, does not pulse, and items ignore it."),
    ("Held", r"held", "A held die keeps its face for the whole level."),
    ("Doomed", r"doom(?:ed|s)?", "Counts down as each round ends, and is destroyed at 0."),
    ("Augment", r"augments?", "An extra ability attached to an item, a die or a slot."),
    ("Material", r"materials?", "What a die is made of. A new one replaces the old."),
    ("Shatter", r"shatter(?:s|ed)?", "The die turns into a bare normal one."),
    ("Growth", r"grow(?:s|th|n)?", "A count that an item keeps for the whole run."),
    ("Mimic", r"mimics?", "Does what another item does first, with its own place, level and growth."),
    ("Reach", r"reach", "Each point makes an item's shape one step larger."),
    ("Created", r"created", "Made by an effect, not bought. It sells for nothing."),
    ("Merge", r"merg(?:e[sd]?|ing)", "Drop an item on its twin: their levels add up."),
    ("Tally", r"tally", "The money paid out when a level is won."),
    ("Interest", r"interest", "The tally pays $1 for each $5 that you hold, up to a cap."),
    ("King", r"king \d+", "Every cell within that many steps, diagonals too."),
    ("Rook", r"rook \d+", "That many cells up, down, left and right."),
    ("Bishop", r"bishop \d+", "That many cells along each diagonal."),
    ("Queen", r"queen \d+", "That many cells in all eight directions."),
    ("Knight", r"knight", "The eight cells that a chess knight could jump to."),
    ("Ray", r"ray \d+", "That many cells straight ahead. Rotate the item to aim it."),
    ("Tail", r"tail \d+", "That many cells straight behind."),
    ("Line", r"line \d+", "That many cells ahead and behind."),
    ("Wings", r"wings \d+", "That many cells to either side."),
    ("Cone", r"cone \d+", "A wedge that opens ahead, that many cells deep."),
    ("Ring", r"ring \d+", "The cells exactly that many steps away."),
)
_SHAPES = r"(?:king|rook|bishop|queen|ray|tail|line|wings|cone|ring) \d+|knight"
_NUMBER = r"\d(?:[\d,.]*\d)?(?:[MBT]|e\d+)?"
_COLORS = (
    (GOLD, rf"[+−-]?\${_NUMBER}"),
    (BLUE, rf"[+−-]?{_NUMBER} points?\b"),
    (PINK, rf"[×x]{_NUMBER}(?: x?mult\b)?|{_NUMBER} xmult\b"),
    (RED, rf"[+−-]?{_NUMBER} mult\b"),
    (ORANGE, rf"{_NUMBER}%"),
    (CYAN, rf"\b(?:{_SHAPES})\b"),
    (PURPLE, rf"\b(?:{'|'.join(forms for _, forms, _ in _KEYWORDS)})\b"),
)
_COLORED = re.compile("|".join(f"({pattern})" for _, pattern in _COLORS), re.IGNORECASE)

GLOSSARY = tuple((name, meaning) for name, _, meaning in _KEYWORDS)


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
    """The keywords in a text, each with its meaning."""
    return tuple(
        (name, meaning)
        for name, forms, meaning in _KEYWORDS
        if re.search(rf"\b(?:{forms})\b", text, re.IGNORECASE)
    )
