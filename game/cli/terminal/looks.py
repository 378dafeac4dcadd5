"""What the terminal says in place of the bars, tags and cells that the window draws for a look."""

from collections.abc import Iterator

from rich.text import Text

from game.cli.streams import printable
from game.cli.terminal.typed import cell_name
from game.view.looks import cells_of, fill_fields
from game.view.plain import Json
from systems.definitions.looks import LookDef
from systems.world.content import Content


def look_lines(state: Json, content: Content) -> Iterator[Text]:
    looks = [look for look in content.all(LookDef) if look.label and (look.bar or look.tag or look.cells)]
    for item in state["items"]:
        if said := [_said(look, item) for look in looks if item.get(look.field or "")]:
            heading = printable(f"{content[item['kind']].name} {cell_name(item['at'])}: ")
            yield Text.assemble((heading, "bold red"), printable(" ".join(said)))


def _said(look: LookDef, item: Json) -> str:
    label, cells = fill_fields(look.label, item, str), " ".join(map(cell_name, cells_of(look, item)))
    return f"{label} ({look.name}: {cells})" if cells else label
