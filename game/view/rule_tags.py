"""Tags an exact rule. Those are generated in English alone, from words that the grammar itself chooses."""

import re
from functools import lru_cache

from systems.store.tags import TaggedText

_NUMBER = r"[+−-]?\d(?:[\d,.\xa0]*\d)?(?:e\d+)?"
_SHAPES = ("king", "rook", "bishop", "queen", "ray", "tail", "line", "wings", "cone", "ring")
_FORMS = {
    "points": rf"{_NUMBER} points?",
    "total": rf"×(?:{_NUMBER} )?(?:total|mult)|xmult",
    "mult": rf"(?:{_NUMBER} )?mult",
    "spark": r"spark(?:s|ed|ing)?",
    "power": r"power",
    "rank": r"ranks?",
    "pulse": r"puls(?:e[sd]?|ing)",
    "push": r"push(?:e[sd])?",
    "pot": r"pot",
    "bar": r"(?-i:bar)",
    "flop": r"flop(?:s|ped)?",
    "matched": r"(?:un)?matched",
    "void": r"void",
    "held": r"held",
    "doomed": r"doom(?:ed|s)?",
    "augment": r"augments?",
    "material": r"materials?",
    "shatter": r"shatter(?:s|ed)?",
    "growth": r"grow(?:s|th|n)?",
    "mimic": r"mimics?",
    "reach": r"(?<=\d )reach",
    "created": r"created",
    "merge": r"merg(?:e[sd]?|ing)",
    "tally": r"tally",
    "interest": r"interest",
    "parity": r"parity",
    "triplet": r"(?-i:triplets?)",
    "n_uplet": r"n-uplets?",
    "knight": "knight",
    **{shape: rf"{shape} \d+" for shape in _SHAPES},
}
_WORD = re.compile("|".join(rf"(?<!\w)(?P<{tag}>{forms})\b" for tag, forms in _FORMS.items()), re.IGNORECASE)


@lru_cache(maxsize=1024)
def tagged_rule(rule: str) -> str:
    parts, done = [], 0
    for found in _WORD.finditer(rule):
        parts += [(rule[done : found.start()], ""), (found[0], found.lastgroup or "")]
        done = found.end()
    return TaggedText.of([*parts, (rule[done:], "")])
