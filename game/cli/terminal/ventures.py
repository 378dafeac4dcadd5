"""What the terminal shows of a dare and of an encounter."""

from collections.abc import Iterator

from rich.text import Text

from game.cli.streams import printable
from game.cli.terminal.typed import cell_name
from game.view.ventures import view_dare, view_encounter
from systems.store.language import tr
from systems.store.numbers import short_text
from systems.world.world import World


def dare_lines(world: World) -> Iterator[Text]:
    dare, content = view_dare(world), world.content
    if dare is None:
        return
    name, rule, target = content[dare.id].name, dare.text, short_text(dare.target)
    if dare.taken:
        terms = tr("Dare taken: {name}. {rule} Target: {target}.", name=name, rule=rule, target=target)
    else:
        terms = tr(
            # Translators: The words that a player types, here "dare" and "skip", stay in English.
            'Type "dare" to leave on a dare: {name}. {rule} Target: {target}.',
            name=name,
            rule=rule,
            target=target,
        )
    yield Text(printable(terms), "magenta")
    if dare.prize:
        prize = tr(
            "Its prize: ${money}, and {name}. {prize}",
            money=dare.money,
            name=content[dare.prize].name,
            prize=content.text(dare.prize),
        )
    else:
        prize = tr("Its prize: ${money}.", money=dare.money)
    yield Text(printable(prize), "magenta")


def encounter_lines(world: World) -> Iterator[Text]:
    encounter, content = view_encounter(world), world.content
    if encounter is None:
        return
    yield Text(printable(content[encounter.id].name), "bold")
    yield Text(printable(content.text(encounter.id)), "italic")
    for number, choice in enumerate(encounter.choices, 1):
        chance = "" if choice.chance is None else f"{float(choice.chance):.0%}"
        odds = chance and " (" + tr("{chance} to win", chance=chance) + ")"
        cells = (
            " " + tr("At stake: {list}.", list=" ".join(map(cell_name, choice.cells))) if choice.cells else ""
        )
        yield Text.assemble((f"{number}  ", "bold yellow"), (printable(choice.name + odds), "bold"))
        yield Text(printable(f"   - {choice.price}{cells}"), "red")
        yield Text(printable(f"   + {choice.reward}"), "green")
        if choice.closed:
            yield Text(printable(f"   {choice.closed}"), "dim")
    yield Text(tr('Type "skip" to walk on.'), "dim")
