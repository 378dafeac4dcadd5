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
from game.cli.terminal.typed import cell_name
from game.cli.terminal.worth import Namer, gain_text
from systems.definitions.sides import side_words
from systems.store.numbers import short_text

_MOST_LINES = 24
_VERBS: dict[type[Event], str] = {
    Shattered: "shatters",
    told.Created: "appears",
    told.Destroyed: "is destroyed",
    told.Sold: "is sold",
    told.SlotMade: "is laid",
    told.SlotDestroyed: "crumbles",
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
        lines[half:-half] = [Text(f"  ... and {len(lines) - 2 * half:,} more ...", "dim")]
    return lines


def _of_the_round(event: Event, name: Namer) -> str | None:
    match event:
        case told.Gained(figure=figure, amount=amount, source=source):
            return f"{name(source)}: {gain_text(figure, amount)}"
        case told.Pushed():
            score, pot, xmult = map(short_text, (event.score, event.pot, event.xmult))
            return f"Pushed {score}. The pot is {pot}, at ×{xmult} total."
        case told.Banked():
            parts = " + ".join(short_text(part) for part in (event.pot, event.hands, event.points) if part)
            times = "".join(
                f" × {short_text(factor)}" for factor in (1 + event.mult, event.xmult) if factor != 1
            )
            return f"Banked {short_text(event.total)}" + (
                f" = ({parts}){times}" if times or "+" in parts else ""
            )
        case told.Flopped():
            return "Flop!" + (f" The pot of {short_text(event.pot)} is lost." if event.pot else "")
        case EncounterEnded(face=face, text=text, gained=gained):
            thrown = "" if face is None else f"The die shows {face or 'a blank'}. "
            return thrown + text + (f" New: {', '.join(map(name, dict.fromkeys(gained)))}." if gained else "")
        case told.CurrencyChanged(currency=currency, amount=amount):
            return f"{name(currency)}: {'+' * (amount > 0)}{short_text(amount)}"
        case told.TargetChanged():
            return f"The target is now {short_text(event.target)}."
        case told.HandUpgraded():
            return f"{name(event.hand)} is now rank {event.level}."
        case told.Noted(text=text) | told.ChainCut(message=text) | told.Prevented(reason=text):
            return text
    return None


def _of_a_thing(event: Event, name: Namer) -> str | None:
    if not isinstance(event, told.Happened):
        return None
    where = f" at {cell_name(event.at)}" if event.at else ""
    match event:
        case Sparked(origin=origin) if origin and origin != event.at:
            return f"{cell_name(origin)} sparks {name(event.kind)}{where}"
        case Sparked():
            return f"{name(event.kind)}{where} sparks"
        case told.Transformed():
            return f"{name(event.was)}{where} becomes {name(event.kind)}."
        case told.Forged():
            sides = " ".join(side_words(Sides(event.values, event.wild_sides)))
            return f"{name(event.kind)}{where} is forged: {sides}."
        case told.Levelled():
            return f"{name(event.kind)}{where} is now rank {event.level}."
        case told.Augmented():
            return f"{name(event.kind)}{where} {'gains' if event.added else 'loses'} {name(event.augment)}."
    return f"{name(event.kind)}{where} {_VERBS[type(event)]}." if type(event) in _VERBS else None
