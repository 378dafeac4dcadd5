"""`tumbleplot catalog`"""

from collections.abc import Sequence
from itertools import groupby
from typing import Annotated

import typer

from game.cli.chart import with_toll
from game.cli.options import Common
from game.cli.streams import BadInput, console, print_json, printable
from game.view.catalog import catalog_entry, catalogued
from game.view.labels import label_of, type_label
from game.view.plain import Json
from systems.definitions.modes import ModeDef
from systems.store.names import short_id, unknown


def catalog(
    common: Common,
    kind: Annotated[
        str | None, typer.Argument(metavar="[KIND]", help="One type, such as item or die.")
    ] = None,
    origin: Annotated[
        str | None, typer.Option("--from", metavar="MOD_ID", help="Only what this mod adds.")
    ] = None,
) -> None:
    """List content, each with its written line and its exact rule. With --mode, prices are that mode's."""
    content = common.content()
    mode = content.get(content.resolve(common.mode, "mode"), ModeDef) if common.mode else None
    listed = catalogued(content)
    if kind is not None:
        wanted = _type_named(kind, sorted({each.type for each in listed}))
        listed = [each for each in listed if each.type == wanted]
    if origin is not None:
        if origin not in content.mods:
            raise BadInput(unknown("mod", origin, content.mods))
        listed = [each for each in listed if each.id.startswith(f"{origin}:")]
    entries = [catalog_entry(content, each, mode) for each in listed]
    if common.json:
        print_json(entries)
    else:
        _print_tables(entries)


def _type_named(kind: str, types: Sequence[str]) -> str:
    """Plurals will do: `items`, `dice`, `difficulties`, `dice-sets`."""
    name = kind.strip().lower().replace("-", "_")
    for singular in (name, name.removesuffix("s"), name.replace("ies", "y"), name.replace("dice", "die")):
        if singular in types:
            return singular
    raise BadInput(unknown("kind", kind, types))


def _print_tables(entries: Sequence[Json]) -> None:
    from rich.table import Column, Table
    from rich.text import Text

    screen = console()
    for kind, group in groupby(sorted(entries, key=lambda entry: entry["type"]), lambda entry: entry["type"]):
        listed = list(group)
        table = Table(
            Column("id", style="cyan", overflow="fold"),
            Column("", ratio=1, overflow="fold"),
            title=f"{printable(type_label(kind))} ({len(listed)})",
            title_justify="left",
            title_style="bold yellow",
            show_header=False,
            box=None,
        )
        for entry in listed:
            facts = [f"${entry['price']}", label_of(entry["rarity"])] if "price" in entry else []
            facts += map(short_id, entry.get("traits", ()))
            name = with_toll(entry["name"], entry.get("toll") or "1")
            heading = Text.assemble((printable(name), "bold"), (f"  {', '.join(facts)}", "dim"))
            lines = [heading, Text(printable(entry["text"]))]
            if entry["description"] != entry["text"]:
                lines.append(Text(printable(entry["description"]), "dim"))
            table.add_row(short_id(entry["id"]), Text("\n").join(lines))
        screen.print(table, "")
