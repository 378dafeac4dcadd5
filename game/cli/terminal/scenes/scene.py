"""A run at one moment, with the names and texts that every phase shows."""

from collections.abc import Iterator, Sequence

from rich.console import RenderableType
from rich.table import Column, Table

from game.cli.streams import printable
from game.run import Run
from game.view.catalog import catalog_entry
from game.view.explain import Explanation
from game.view.labels import heading_of
from systems.grammar.behaviour import Definition
from systems.store.language import tr, tr_later

Shown = Iterator[RenderableType]
_TALLY_WORDS = {"banks": tr_later("Unused banks"), "rerolls": tr_later("Unused rerolls")}


def listing(*rows: Sequence[str]) -> Table:
    table = Table.grid(Column(style="bold yellow", no_wrap=True), Column(style="bold"), padding=(0, 2))
    for row in rows:
        table.add_row(*map(printable, row))
    return table


class Scene:
    """Things are told by their written lines or, with `exact`, by their exact rules."""

    def __init__(self, run: Run, exact: bool = False) -> None:
        self.run, self._exact = run, exact
        self.state = run.view()

    def name(self, kind: str) -> str:
        known = self.run.content.definitions.get(kind)
        return printable(
            known.name if known else tr(_TALLY_WORDS[kind]) if kind in _TALLY_WORDS else heading_of(kind)
        )

    def description(self, kind: str) -> str:
        entry = catalog_entry(self.run.content, self.run.content.get(kind, Definition))
        return str(entry["description" if self._exact else "text"])

    def told(self, told: Explanation) -> str:
        if told.text and not self._exact:
            return told.text
        return (
            tr("{description} Drawback: {drawback}", description=told.description, drawback=told.drawback)
            if told.drawback
            else told.description
        )

    def hand_text(self, hand: str, level: int) -> str:
        return (self.run.content.describe if self._exact else self.run.content.text)(hand, level)

    def numbered(self, kinds: Sequence[str], verb: str = "") -> Table:
        rows = ((f"{verb}{n}", self.name(kind), self.description(kind)) for n, kind in enumerate(kinds, 1))
        return listing(*rows)
