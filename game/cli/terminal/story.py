"""Tells what a command did, a line an event. What the next scene shows anyway is left out."""

from collections.abc import Sequence

from rich.text import Text

from components import events as told
from components.core import Cell
from components.dice import Sides
from components.events import Event
from components.glass import Shattered
from components.sparks import Sparked
from components.ventures import EncounterEnded
from game.cli.streams import printable
from game.cli.terminal.sides import sides_text
from game.cli.terminal.typed import cell_name
from game.cli.terminal.worth import Namer, gain_text
from systems.store.language import tr, tr_later
from systems.store.numbers import multiplied_out, short_text
from systems.store.tags import joined

_MOST_LINES = 24
_FATES: dict[type[Event], str] = {
    Shattered: tr_later("{thing} shatters."),
    told.Created: tr_later("{thing} appears."),
    told.Destroyed: tr_later("{thing} is destroyed."),
    told.Sold: tr_later("{thing} is sold."),
    told.SlotMade: tr_later("{thing} is laid."),
    told.SlotDestroyed: tr_later("{thing} crumbles."),
}
_STYLES: dict[type[Event], str] = {
    told.Banked: "bold green",
    told.Pushed: "bold magenta",
    told.Flopped: "bold red",
    Sparked: "yellow",
}


def story(events: Sequence[Event], name: Namer) -> list[Text]:
    lines: list[Text] = []
    heard: dict[Cell | None, Text] = {}
    for event in events:
        if isinstance(event, told.StageEntered):  # The tally, or the next level, has a scene of its own.
            break
        if isinstance(event, told.Gained) and (spark := heard.pop(event.at, None)):
            spark.append(f": {gain_text(event.figure, event.amount)}", "default")
        elif line := _of_the_round(event, name) or _of_a_thing(event, name):
            lines.append(Text(printable(f"  {line}"), _STYLES.get(type(event), "")))
            # What an item gains in answer to a spark goes on the spark's line.
            heard = {**heard, event.at: lines[-1]} if isinstance(event, Sparked) else {}
    if len(lines) > _MOST_LINES:
        half = _MOST_LINES // 2
        lines[half:-half] = [Text("  " + tr("... and {count} more ...", count=len(lines) - 2 * half), "dim")]
    return lines


def _of_the_round(event: Event, name: Namer) -> str | None:
    match event:
        case told.Gained(figure=figure, amount=amount, source=source):
            return f"{name(source)}: {gain_text(figure, amount)}"
        case told.Pushed():
            score, pot, xmult = map(short_text, (event.score, event.pot, event.xmult))
            return tr(
                "Pushed {score}. The pot is {pot}, at ×{xmult} total.", score=score, pot=pot, xmult=xmult
            )
        case told.Banked():
            parts = " + ".join(short_text(part) for part in (event.pot, event.hands, event.points) if part)
            times = "".join(
                f" × {short_text(factor)}" for factor in (1 + event.mult, event.xmult) if factor != 1
            )
            if event.hands and event.total < multiplied_out(
                event.pot + event.hands + event.points, event.mult, event.xmult
            ):
                whole = f"({parts}){times}"
                return tr("Banked {total} of {sum}", total=short_text(event.total), sum=whole)
            return tr("Banked {total}", total=short_text(event.total)) + (
                f" = ({parts}){times}" if times or "+" in parts else ""
            )
        case told.Flopped():
            return tr("Flop!") + (
                " " + tr("The pot of {pot} is lost.", pot=short_text(event.pot)) if event.pot else ""
            )
        case EncounterEnded(face=face, text=text, gained=gained):
            thrown = (
                ""
                if face is None
                else tr("The die shows {face}.", face=face)
                if face
                else tr("The die shows a blank.")
            )
            return joined(
                [
                    thrown,
                    text,
                    tr("New: {list}.", list=", ".join(map(name, dict.fromkeys(gained)))) if gained else "",
                ]
            )
        case told.CurrencyChanged(currency=currency, amount=amount):
            return f"{name(currency)}: {'+' * (amount > 0)}{short_text(amount)}"
        case told.TargetChanged():
            return tr("The target is now {target}.", target=short_text(event.target))
        case told.HandUpgraded():
            return tr("{name} is now rank {level}.", name=name(event.hand), level=event.level)
        case told.Noted(text=text) | told.ChainCut(message=text) | told.Prevented(reason=text):
            return text
    return None


def _of_a_thing(event: Event, name: Namer) -> str | None:
    if not isinstance(event, told.Happened):
        return None
    thing = (
        tr("{name} at {cell}", name=name(event.kind), cell=cell_name(event.at))
        if event.at
        else name(event.kind)
    )
    match event:
        case Sparked(origin=origin) if origin and origin != event.at:
            return tr("{cell} sparks {thing}", cell=cell_name(origin), thing=thing)
        case Sparked():
            return tr("{thing} sparks", thing=thing)
        case told.Transformed():
            thing = (
                tr("{name} at {cell}", name=name(event.was), cell=cell_name(event.at))
                if event.at
                else name(event.was)
            )
            return tr("{thing} becomes {name}.", thing=thing, name=name(event.kind))
        case told.Forged():
            sides = sides_text(Sides(event.values, event.wild_sides))
            return tr("{thing} is forged: {sides}.", thing=thing, sides=sides)
        case told.Levelled():
            return tr("{thing} is now rank {level}.", thing=thing, level=event.level)
        case told.Augmented():
            return (
                tr("{thing} gains {name}.", thing=thing, name=name(event.augment))
                if event.added
                else tr("{thing} loses {name}.", thing=thing, name=name(event.augment))
            )
    return tr(_FATES[type(event)], thing=thing) if type(event) in _FATES else None
