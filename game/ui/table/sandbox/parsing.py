"""Reads a line of the console as a command in the protocol's form."""

import json
import re
from typing import Any

from game.view.plain import Json
from systems.store.language import tr

_EXAMPLES = "give seed 7 5   ·   rig 5 5 5 1 2   ·   setup level=4 money=20 modifiers=miser"
_LISTS = ("modifiers", "consumables")


def usage() -> str:
    return tr("{examples}   ·   or JSON", examples=_EXAMPLES)


def parse(line: str) -> Json:
    """Raises `ValueError` with what was expected."""
    if line.lstrip().startswith("{"):
        try:
            return dict(json.loads(line))
        except (ValueError, RecursionError) as error:
            raise ValueError(tr("That is not JSON: {error}", error=error)) from None
    match line.split():
        case ["give", kind]:
            return {"do": "give", "kind": kind}
        case ["give", kind, *place] if cell := re.fullmatch(r"([0-9]+)[ ,]+([0-9]+)", " ".join(place)):
            return {"do": "give", "kind": kind, "at": [int(cell[1]), int(cell[2])]}
        case ["rig", *faces] if re.fullmatch(r"[0-9,]+", "".join(faces)):
            return {"do": "rig", "faces": [int(face) for face in "".join(faces).replace(",", "")]}
        case ["setup", *fields] if all("=" in field for field in fields):
            return {**dict(map(_field, fields)), "do": "setup"}
    raise ValueError(tr("Try: {usage}", usage=usage()))


def _field(text: str) -> tuple[str, Any]:
    name, _, value = text.partition("=")
    if name in _LISTS:
        return name, [kind for kind in value.split(",") if kind]
    return name, int(value) if re.fullmatch(r"-?[0-9]+", value) else value
