"""The map as text: each column of worlds, and the paths from every dot."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.cli.streams import printable
from game.view.plain import Json
from systems.definitions.modes import WorldDef
from systems.definitions.pieces import ModifierDef
from systems.store.language import tr
from systems.store.numbers import decimal_text
from systems.world.content import Content

if TYPE_CHECKING:
    from rich.table import Table


def chart(
    content: Content,
    columns: Sequence[Sequence[Json]],
    bosses: Sequence[Sequence[str | None]],
    position: Sequence[int] = (),
) -> "Table":
    from rich.table import Table

    def name(kind: str | None) -> str:
        return printable(content[kind].name) if kind else ""

    def boss_name(kind: str | None) -> str:
        return with_toll(name(kind), decimal_text(content.get(kind, ModifierDef).toll)) if kind else ""

    table = Table(
        tr("Dot"),
        tr("World"),
        tr("Boon"),
        tr("Burden"),
        tr("Boss"),
        tr("Leads to"),
        box=None,
        header_style="dim",
    )
    for number, column in enumerate(columns):
        for row, dot in enumerate(column):
            place = content.get(dot["world"], WorldDef) if dot["world"] else None
            here = [number, row] == list(position)
            table.add_row(
                dot_name(number, row) + (" <" if here else ""),
                *(map(name, (place.id, place.boon, place.burden)) if place else (tr("Start"), "", "")),
                boss_name(bosses[number][row]),
                " ".join(dot_name(number + 1, onward) for onward in dot["next"]),
                style="bold yellow" if here else "cyan" if number % 2 else "",
            )
    return table


def with_toll(name: str, toll: str) -> str:
    return name if toll == "1" else tr("{name} (target ×{toll})", name=name, toll=toll)


def dot_name(column: int, row: int) -> str:
    return f"{column}{chr(ord('a') + row)}" if column else "0"
