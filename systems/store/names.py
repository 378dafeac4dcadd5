"""Whose a name is, and which name a user probably meant."""

import re
from collections.abc import Iterable
from difflib import SequenceMatcher, get_close_matches

BASE = "base"
_AS_LIKELY = 0.06
# These are control codes, line breaks, overrides of the direction of writing, and halves of surrogate pairs.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def short_id(identifier: str) -> str:
    return identifier.removeprefix(f"{BASE}:")


def from_a_mod(name: str) -> bool:
    """Whether a verb, event, system or component is a mod's. The engine's own have no prefix."""
    return ":" in name


def replace_unprintable(text: str, stand_in: str) -> str:
    """Unlike `str.isprintable`, this accepts no-break spaces, joiners and letters newer than Python."""
    return _UNPRINTABLE.sub(stand_in, text)


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    """`unknown trigger "puls"; did you mean "pulse"?`"""
    by_tail: dict[str, str] = {}
    for candidate in known:
        by_tail.setdefault(candidate.rpartition(":")[2], short_id(candidate))
    shown = name if len(name) <= 60 else f"{name[:60]}..."
    shown = replace_unprintable(shown, "?")
    tail = shown.rpartition(":")[2].lower()
    near = get_close_matches(tail, by_tail, n=3, cutoff=0.72) or get_close_matches(tail, by_tail, 1, 0.5)
    likeness = {name: SequenceMatcher(None, name, tail).ratio() for name in near}
    near = [name for name in near if likeness[name] > likeness[near[0]] - _AS_LIKELY]
    if near:
        return f'unknown {what} "{shown}"; did you mean ' + " or ".join(f'"{by_tail[n]}"' for n in near) + "?"
    if 0 < len(by_tail) <= 14:
        return f'unknown {what} "{shown}"; choose from {", ".join(by_tail.values())}'
    return f'unknown {what} "{shown}"'
