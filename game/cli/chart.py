"""The map as text: each column of worlds, and the paths from every dot."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.cli.streams import printable
from game.view.hints import Hint, Hints
from game.view.plain import Json
from systems.definitions.worlds import WorldDef
from systems.store.language import localised, tr
from systems.store.numbers import decimal_text
from systems.world.content import Content

if TYPE_CHECKING:
    from rich.table import Table


def chart(
    content: Content,
    columns: Sequence[Sequence[Json]],
    hints: Hints,
    position: Sequence[int] = (),
) -> "Table":
    from rich.table import Table

    def name(kind: str | None) -> str:
        return printable(content[kind].name) if kind else ""

    def climate(hint: Hint) -> str:
        traits = (sign + name(trait) for sign, trait in (("+", hint.favours), ("−", hint.stunts)) if trait)
        return "\n".join([name(hint.climate), printable(" ".join(traits))]).strip()

    table = Table(
        tr("Dot"),
        tr("World") + "\n" + tr("Encounter"),
        tr("Boon") + "\n" + tr("Burden"),
        tr("Climate"),
        tr("Boss"),
        tr("Leads to"),
        box=None,
        header_style="dim",
        padding=(0, 1, 0, 0),
    )
    for number, column in enumerate(columns):
        for row, (dot, hint) in enumerate(zip(column, hints[number], strict=True)):
            place = content.get(dot["world"], WorldDef) if dot["world"] else None
            here = [number, row] == list(position)
            table.add_row(
                dot_name(number, row) + (" <" if here else ""),
                f"{name(place.id)}\n{name(hint.encounter)}" if place else tr("Start"),
                f"{name(place.boon)}\n{name(place.burden)}" if place else "",
                climate(hint),
                with_toll(name(hint.boss), decimal_text(hint.toll), "\n"),
                " ".join(dot_name(number + 1, onward) for onward in dot["next"]),
                style="bold yellow" if here else "cyan" if number % 2 else "",
            )
    return table


def with_toll(name: str, toll: str, gap: str = " ") -> str:
    return name if toll == "1" else name + gap + tr("(target ×{toll})", toll=localised(toll))


def dot_name(column: int, row: int) -> str:
    return f"{column}{chr(ord('a') + row)}" if column else "0"
