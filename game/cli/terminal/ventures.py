"""What the terminal shows of a dare, an encounter and a world's prospects."""

from collections.abc import Iterator

from rich.text import Text

from game.cli.streams import printable
from game.cli.terminal.typed import cell_name
from game.view.ventures import view_dare, view_encounter
from systems.store.numbers import short_text
from systems.world.world import World


def dare_lines(world: World) -> Iterator[Text]:
    dare, content = view_dare(world), world.content
    if dare is None:
        return
    opening = "Dare taken" if dare.taken else 'Type "dare" to leave on a dare'
    rule = f"{opening}: {content[dare.id].name}. {dare.text} Target: {short_text(dare.target)}."
    yield Text(printable(rule), "magenta")
    thing = f", and {content[dare.prize].name}. {content.text(dare.prize)}" if dare.prize else "."
    yield Text(printable(f"Its prize: ${dare.money}{thing}"), "magenta")


def encounter_lines(world: World) -> Iterator[Text]:
    encounter, content = view_encounter(world), world.content
    if encounter is None:
        return
    yield Text(printable(content[encounter.id].name), "bold")
    yield Text(printable(content.text(encounter.id)), "italic")
    for number, choice in enumerate(encounter.choices, 1):
        odds = "" if choice.chance is None else f" ({float(choice.chance):.0%} to win)"
        cells = f" At stake: {' '.join(map(cell_name, choice.cells))}." if choice.cells else ""
        yield Text.assemble((f"{number}  ", "bold yellow"), (printable(choice.name + odds), "bold"))
        yield Text(printable(f"   - {choice.price}{cells}"), "red")
        yield Text(printable(f"   + {choice.reward}"), "green")
        if choice.closed:
            yield Text(printable(f"   {choice.closed}"), "dim")
    yield Text('Type "skip" to walk on.', "dim")
