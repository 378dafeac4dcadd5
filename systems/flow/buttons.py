"""The buttons that content defines, and the command that presses one."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Self

from components.core import Kind
from components.economy import Presses
from components.progress import Progress, Stakes
from systems.definitions.extras import ButtonDef, in_use
from systems.definitions.needs import is_needed
from systems.economy.currencies import check_funds, spend
from systems.engine.activation import resolve
from systems.engine.command import COMMANDS, CellField, Command
from systems.engine.registrar import Registrar
from systems.flow.dispatch import check_unpriced, read_command
from systems.grammar.context import Context
from systems.grammar.counts import all_hold
from systems.grammar.effect import run_body
from systems.store.errors import Refused, SystemFailed
from systems.store.language import tr
from systems.store.names import unknown
from systems.store.places import cell_of, slots
from systems.store.store import RUN
from systems.world.world import World


def buttons_on_show(world: World) -> list[ButtonDef]:
    stage = world.one(Progress).stage
    return [each for each in in_use(world, ButtonDef) if stage in each.stages and is_needed(world, each)]


def needs_a_cell(world: World, button: ButtonDef) -> bool:
    if button.command is None or "at" in button.command:
        return False
    field = world.content.vocabulary[COMMANDS][button.command["do"]].model_fields.get("at")
    return field is not None and field.is_required()


def _presses(world: World) -> Presses:
    """Return the presses of this round, tally, prize or shop."""
    progress, kept = world.one(Progress), world.one(Presses)
    now = Presses(progress.level, progress.stage, world.one(Stakes).rounds)
    return kept if (kept.level, kept.stage, kept.round) == (now.level, now.stage, now.round) else now


class Press(Command):
    """Press a button, given by its id. One that is on the things of the plot takes an `at`."""

    verb = "press"
    stages = None
    button: str
    at: CellField | None = None

    @classmethod
    def candidates(cls, world: World) -> Iterable[Self]:
        for button in buttons_on_show(world):
            cells = [cell_of(world, slot) for slot in slots(world)] if needs_a_cell(world, button) else [None]
            yield from (cls(button=button.id, at=at) for at in cells)

    def _definition(self, world: World) -> ButtonDef:
        buttons = {each.id: each for each in world.content.all(ButtonDef)}
        if self.button not in buttons:
            raise Refused(unknown("button", self.button, buttons))
        return buttons[self.button]

    def _command(self, world: World, button: ButtonDef) -> Command | None:
        if button.command is None:
            return None
        cell = {} if self.at is None else {"at": self.at}
        return check_unpriced(world, read_command(world, button.command | cell))

    def check(self, world: World) -> None:
        button = self._definition(world)
        if self.at is not None and not needs_a_cell(world, button):
            raise Refused(tr("{name} takes no cell.", name=button.name))
        if all(each is not button for each in buttons_on_show(world)) or not all_hold(
            button.when, Context(world, RUN, button.shape, button.filter, fixed_level=1)
        ):
            raise Refused(tr("{name} cannot be used now.", name=button.name))
        if button.limit and _presses(world).buttons.count(button.id) >= button.limit:
            raise Refused(tr("{name} is spent until the next round.", name=button.name))
        check_funds(world, button.price, button.currency)
        if self._command(world, button) and button.price:
            # The command may cost something too. A mod's code that raises is reported by the real press.
            with suppress(SystemFailed), world.transaction(keep=False):
                spend(world, button.price, button.currency, button.id)
                self._command(world, button)

    def apply(self, world: World) -> None:
        button, presses = self._definition(world), _presses(world)
        if button.limit:
            world.put(Presses(presses.level, presses.stage, presses.round, (*presses.buttons, button.id)))
        spend(world, button.price, button.currency, button.id)
        if command := self._command(world, button):
            command.apply(world)
            resolve(world)
        if button.body:
            source = world.spawn(Kind(button.id))
            world.outcome.gone.append(source)
            run_body(button.body, Context(world, source, None, button.filter))


def register(game: Registrar) -> None:
    game.component("presses", Presses)
    game.command(Press)
