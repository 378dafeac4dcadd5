"""Throws as people type them."""

import re
import unicodedata

from game.cli.streams import BadInput, quoted
from systems.dice.pool import MOST_DICE


def words_of(text: str) -> list[str]:
    """The words, without the separators, quotes and `.0` that lists and spreadsheets put around numbers."""
    bare = unicodedata.normalize("NFKC", text).strip().strip("[]()")
    return [re.sub(r"(?<=^[0-9])\.0$", "", word) for word in re.findall(r'[^\s,;"]+', bare)]


def parse_throw(text: str, blanks: bool = False) -> tuple[int, ...]:
    """`5 5 1`, `5,5,1`, `551` and `[5, 5, 1]` are the same throw. With `blanks`, a 0 is one."""
    words = words_of(text)
    for word in words:
        if not re.fullmatch("[0-8]+" if blanks else "[1-8]+", word):
            raise BadInput(f"{quoted(word)} is not a face: dice show 1 to 8.")
    faces = "".join(words)
    if not 1 <= len(faces) <= MOST_DICE:
        raise BadInput(f"A throw has 1 to {MOST_DICE} dice, not {len(faces)}.")
    return tuple(map(int, faces))
