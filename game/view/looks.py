"""The words and cells of a look, filled in from the fields of what wears it."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from components.core import Cell
from systems.definitions.looks import LookDef


def fill_fields(text: str, fields: Mapping[str, Any], written: Callable[[Any], str]) -> str:
    """Puts the fields in for each {name}. A mod's text is not given to `str.format`."""
    return re.sub(r"\{([\w:]+)\}", lambda found: written(fields.get(found[1], found[0])), text)


def cells_of(look: LookDef, fields: Mapping[str, Any]) -> list[Cell]:
    """A mod's field may hold anything, so whatever is no cell is passed over."""
    listed, cells = fields.get(look.cells or ""), []
    for entry in listed if isinstance(listed, list) else ():
        match entry:
            case [int(x), int(y)]:
                cells.append((x, y))
    return cells
