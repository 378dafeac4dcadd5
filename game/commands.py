"""The game's typed commands in one place, and the draft of a command that still lacks a choice."""

from typing import NamedTuple, TypeVar

from components.core import Cell
from systems.dice.commands import Lock, Reroll, Roll, Unlock
from systems.dice.wild import Choose
from systems.economy.consumables import Use
from systems.economy.shop import Buy, Discard, Refresh, Reserve, Sell, Upgrade
from systems.economy.usable_items import UseItem
from systems.economy.using import Using
from systems.engine.command import Command
from systems.flow.buttons import Press
from systems.flow.commands import Bank, Continue, Pick, Push, SwitchOff, TakeDare, Travel, Wait
from systems.plot.arranging import FromTo, Merge, MoveCommand, RotateCommand, Undo
from systems.store.names import from_a_mod

__all__ = [
    "Bank", "Buy", "Choose", "Command", "Continue", "Discard", "Draft", "Lock", "Merge", "MoveCommand",
    "Pick", "Press", "Push", "Refresh", "Reroll", "Reserve", "Roll", "RotateCommand", "Sell", "SwitchOff",
    "TakeDare", "Travel", "Undo", "Unlock", "Upgrade", "Use", "UseItem", "Using", "Wait", "between",
    "is_mod_command_on",
]  # fmt: skip

_FromTo = TypeVar("_FromTo", bound=FromTo)


def between(verb: type[_FromTo], source: Cell, to: Cell) -> _FromTo:
    """Builds a move or a merge, whose first field has a name that Python reserves."""
    return verb.model_validate({"from": source, "to": to})


def is_mod_command_on(command: Command, cell: Cell) -> bool:
    """Tells whether a mod's command names this cell and nothing else, so that one button can send it."""
    if isinstance(command, Press):
        return command.at == cell
    return from_a_mod(command.verb) and command.as_json() == {"do": command.verb, "at": list(cell)}


class Draft(NamedTuple):
    """A command that may still lack some choices. `position` is its offer, prize, pocket, item or die."""

    command_type: type[Buy | Pick | Use | UseItem | Choose]
    position: int
    at: Cell | None = None
    face: int | None = None
    side: int | None = None
    to: Cell | None = None
    to_side: int | None = None

    @staticmethod
    def of(command: Command) -> "Draft | None":
        match command:
            case Buy():
                return Draft(Buy, command.offer, command.at)
            case Pick(option=int(option)):
                return Draft(Pick, option, command.at)
            case Use() | UseItem():
                position = command.consumable if isinstance(command, Use) else command.item
                return Draft(type(command), position, *(getattr(command, name) for name in Draft._fields[2:]))
            case Choose():
                return Draft(Choose, command.die, face=command.face)
        return None

    def command(self) -> Command:
        if self.command_type is Buy:
            return Buy(offer=self.position, at=self.at)
        if self.command_type is Pick:
            return Pick(option=self.position, at=self.at)
        if issubclass(self.command_type, Using):
            choices = dict(zip(self._fields[2:], self[2:], strict=True))
            source = "consumable" if self.command_type is Use else "item"
            return self.command_type.model_validate({source: self.position, **choices})
        # A die that cannot be turned is refused for the same reason whatever the face.
        return Choose(die=self.position, face=self.face or 1)

    def leads_to(self, other: "Draft") -> bool:
        """Tells whether `other` makes all the choices that this one has made."""
        same_start = (self.command_type, self.position) == (other.command_type, other.position)
        return same_start and all(
            mine in (None, theirs) for mine, theirs in zip(self[2:], other[2:], strict=True)
        )
