"""How any command gets in: it is read, checked and applied, and the same check lists what is legal."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from pydantic import ValidationError

from components.progress import Rules
from systems.definitions.extras import ButtonDef, in_use
from systems.definitions.rules import mode_of
from systems.engine.activation import resolve
from systems.engine.command import COMMANDS, Command
from systems.engine.proposing import refuse_if_prevented
from systems.plot.arranging import forget_arranging
from systems.plot.mimicry import update_mimics
from systems.progress.receipts import write_receipts
from systems.progress.targets import lift_raises
from systems.store.errors import Refused
from systems.store.language import tr
from systems.store.names import BASE, from_a_mod, unknown
from systems.world.world import World

_PLAIN = {int}


@lru_cache(maxsize=256)
def _plain_command(verb: type[Command], *fields: tuple[str, int]) -> Command:
    """The game's own commands are frozen all through, so the everyday ones are read once."""
    return verb.model_validate(dict(fields))


def read_command(world: World, given: object) -> Command:
    """A command from its JSON form. Raises `Refused` if it is malformed."""
    if not isinstance(given, (dict, Mapping)) or not isinstance(given.get("do"), str):
        if isinstance(given, Command):
            return given
        raise Refused('A command is an object with a "do", such as {"do": "roll"}.')
    fields, commands = dict(given), world.content.vocabulary[COMMANDS]
    verb = fields.pop("do").removeprefix(f"{BASE}:")
    if verb not in commands:
        raise Refused(unknown("command", verb, commands))
    try:
        if not from_a_mod(verb) and _PLAIN.issuperset(map(type, fields.values())):
            return _plain_command(commands[verb], *fields.items())
        return commands[verb].model_validate(fields)
    except ValidationError as error:
        problem = error.errors()[0]
        field = ".".join(map(str, problem["loc"]))[:60]
        said = {"missing": f'needs "{field}"', "extra_forbidden": f'takes no "{field}"'}
        detail = f'has a bad "{field}": {problem["msg"][:1].lower()}{problem["msg"][1:80]}'
        raise Refused(f'"{verb}" {said.get(problem["type"], detail)}.') from None


def prevent_commands(world: World, command: Command) -> None:
    """The interceptor through which `prevents` in content refuses commands."""
    refuse_if_prevented(world, command.verb, command.subject(world))


def _check_verb(world: World, verb: type[Command]) -> None:
    if verb.sandbox_only and not world.one(Rules).sandbox:
        raise Refused(tr('"{verb}" works only in a sandbox run.', verb=verb.verb))
    if verb.verb in mode_of(world).without:
        raise Refused(tr('{name} has no "{verb}".', name=mode_of(world).name, verb=verb.verb))
    verb.check_stage(world)


def _check_it_is_free(world: World, verb: type[Command]) -> None:
    """A mod's command that a button charges for cannot be had for nothing."""
    for button in in_use(world, ButtonDef) if from_a_mod(verb.verb) else ():
        if button.price and button.command and button.command["do"] == verb.verb:
            raise Refused(tr('That has a price: press the button "{button}".', button=button.id))


def _check_fields(world: World, command: Command) -> Command:
    command = world.vet(command)
    command.check(world)
    return command


def check_command(world: World, command: Command) -> Command:
    """The command as the interceptors left it. Raises `Refused`, and changes nothing."""
    _check_it_is_free(world, type(command))
    return check_unpriced(world, command)


def check_unpriced(world: World, command: Command) -> Command:
    """Check a command that a button sends, and has charged for."""
    _check_verb(world, type(command))
    return _check_fields(world, command)


def perform(world: World, command: Command) -> None:
    """Check a command, apply it, and finish all that it sets off."""
    command = check_command(world, command)
    if not command.keeps_undo:
        forget_arranging(world)
    first = len(world.outcome.events)
    command.apply(world)
    resolve(world)
    update_mimics(world)
    lift_raises(world)
    write_receipts(world, world.outcome.events[first:])


def _accepted(world: World, commands: Iterable[Command]) -> Iterator[Command]:
    for command in commands:
        try:
            _check_fields(world, command)
        except Refused:
            continue
        yield command


def legal_commands(world: World, verbs: Iterable[str] | None = None) -> Iterator[Command]:
    """The listed commands that would be accepted now; with `verbs`, only those."""
    commands = world.content.vocabulary[COMMANDS]
    for verb in (commands[name] for name in (commands if verbs is None else verbs)):
        if not verb.listed:
            continue
        try:
            _check_verb(world, verb)
            _check_it_is_free(world, verb)
        except Refused:
            continue
        for candidate in verb.candidates(world):
            series = (candidate,) if isinstance(candidate, Command) else candidate
            if (command := next(_accepted(world, series), None)) is not None:
                yield command
