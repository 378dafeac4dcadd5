"""What the terminal says a plot or a throw is worth: sparks, the bank, the receipt and the usual round."""

from collections.abc import Callable, Iterator

from rich.table import Column, Table
from rich.text import Text

from components.core import Cell, Number
from components.progress import Receipts
from game.cli.streams import printable
from game.cli.terminal.typed import cell_name
from game.view.preview import PreviewView
from systems.flow.usual_round import Forecast, bank_totals
from systems.store.errors import Refused, SystemFailed
from systems.store.language import all_of, tr, tr_later, tr_plural
from systems.store.numbers import short_text
from systems.store.places import cell_of, dice, occupant_at
from systems.world.world import World

Namer = Callable[[str], str]
_GAINS = {
    "points": tr_later("<points>{amount} points</points>"),
    "mult": tr_later("<mult>{amount} mult</mult>"),
    "xmult": tr_later("<total>{amount} total</total>"),
}


def gain_text(figure: str, amount: Number) -> str:
    size, sign = (short_text(-amount), "−") if amount < 0 else (short_text(amount), "+")
    amount_text = {"xmult": "×", "money": f"{sign}$"}.get(figure, sign) + size
    return tr(_GAINS[figure], amount=amount_text) if figure in _GAINS else amount_text


def usual_text(usual: Forecast) -> str:
    return tr(
        "{mean} (from {low} to {high})",
        mean=short_text(usual.mean),
        low=short_text(usual.low),
        high=short_text(usual.high),
    )


def bank_text(world: World, preview: PreviewView) -> str:
    """Where chance has a say, this is a range. The preview is no end of it, as it leaves out every pick."""
    try:
        totals = [preview.total] if preview.certain else list(bank_totals(world))
    except (Refused, SystemFailed):  # The bank itself will say what a mod did.
        return tr("an unknown score")
    low, high = short_text(min(totals)), short_text(max(totals))
    return low if min(totals) == max(totals) else tr("{low} to {high}", low=low, high=high)


def spark_lines(world: World, preview: PreviewView, name: Namer) -> Iterator[Text]:
    """Yields a line for each die or relay whose sparks would be heard, and a warning of any losses."""
    numbers = {cell_of(world, die): number for number, die in enumerate(dice(world), 1)}

    def called(at: Cell) -> str:
        if at in numbers:
            return tr("die {number}", number=numbers[at])
        thing = occupant_at(world, at)
        return cell_name(at) if thing is None else f"{name(world.kind(thing))} {cell_name(at)}"

    reached: dict[Cell, list[str]] = {}
    for origin, at in preview.sparks:
        reached.setdefault(origin, []).append(called(at))
    for origin, things in reached.items():
        yield Text(
            printable("  " + tr("{die} will spark {things}", die=called(origin), things=all_of(things))),
            "yellow",
        )
    if preview.losses:
        lost = (f"{name(each.kind)} {cell_name(each.at) if each.at else ''}" for each in preview.losses)
        yield Text(printable("  " + tr("A bank will destroy {things}.", things=all_of(lost))), "red")


def receipt(receipts: Receipts, name: Namer) -> Table:
    """Returns the whole of the last round, by source."""
    table = Table.grid(Column(style="bold"), Column(style="dim"), Column(), padding=(0, 2))
    for label, points in ((tr("Pot"), receipts.pot), (tr("Hands"), receipts.hands)):
        if points:
            table.add_row(label, "", gain_text("points", points))
    for line in receipts.banked:
        figures = (("points", line.points, 0), ("mult", line.mult, 0), ("xmult", line.xmult, 1))
        table.add_row(
            name(line.source) + (f" {cell_name(line.at)}" if line.at else ""),
            tr_plural("{count} spark", "{count} sparks", line.sparks) if line.sparks else "",
            ", ".join(gain_text(figure, amount) for figure, amount, idle in figures if amount != idle),
        )
    table.add_row(tr("The round"), "", Text(short_text(receipts.total), "bold green"))
    return table
