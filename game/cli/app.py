"""The table of commands, and how their failures end."""

from collections.abc import Sequence
from pkgutil import resolve_name
from typing import Annotated

import typer

from game.cli import streams
from game.cli.options import Common, Sandbox, with_common_flags
from game.cli.streams import BadInput, warn
from game.cli.window import open_window
from game.mods.loader import ModError
from game.paths import home
from game.saves.errors import SaveError
from game.saves.reports import write_report
from systems.store.errors import Refused, SystemFailed
from systems.world.content import UnknownId

_BAD_INPUT = 2
_COMMANDS = {
    "play": "game.cli.play:play",
    "score": "game.cli.score:score",
    "odds": "game.cli.odds:odds",
    "map": "game.cli.maps:map_command",
    "catalog": "game.cli.catalog:catalog",
    "simulate": "game.cli.simulate:simulate",
    "replay": "game.cli.replay:replay",
    "mod": "game.cli.mod:mod_app",
}


@with_common_flags
def tumbleplot(
    common: Common,
    context: typer.Context,
    sandbox: Sandbox = False,
    unlock_all: Annotated[
        bool, typer.Option("--unlock-all", metavar="", help="Open every dice set, difficulty and entry.")
    ] = False,
    version: Annotated[bool, typer.Option("--version", metavar="", help="Print the version.")] = False,
) -> None:
    """A dice roguelike. With no command it opens the window; --mode or --seed starts that run at once."""
    if version:
        from importlib.metadata import version as installed

        print(f"tumbleplot {installed('tumbleplot')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        if common.json:
            raise BadInput("--json needs a command, as in: tumbleplot play --json")
        open_window(common, sandbox=sandbox, unlock_all=unlock_all)
    elif common != Common() or sandbox or unlock_all:
        raise BadInput(
            f"Flags come after the command's name, as in: tumbleplot {context.invoked_subcommand} --json"
        )


def _app_for(arguments: Sequence[str]) -> typer.Typer:
    """Only the command that is named is imported. Help, or a mistake, needs them all."""
    app = typer.Typer(
        add_completion=False,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["--help", "-h"]},
    )
    app.callback(invoke_without_command=True)(tumbleplot)
    for name in arguments[:1] if set(arguments[:1]) <= _COMMANDS.keys() else _COMMANDS:
        command = resolve_name(_COMMANDS[name])
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name)(with_common_flags(command))
    return app


def run(arguments: Sequence[str]) -> int:
    """Parse and run one command line. A command gives another status than 0 by raising `typer.Exit`."""
    streams.prepare()
    command = typer.main.get_command(_app_for(arguments))
    try:
        with command.make_context("tumbleplot", list(arguments)) as context:
            command.invoke(context)
    except typer.Exit as ending:
        return ending.exit_code
    except typer.TyperException as error:
        warn(error.format_message())
        return _BAD_INPUT
    except (BadInput, UnknownId, ModError, SaveError, Refused, SystemFailed) as error:
        warn(str(error))
        return _BAD_INPUT
    except OSError as error:
        if streams.is_closed_pipe(error):
            raise
        warn(f"{error.filename or 'Input or output failed'}: {error.strerror or error}.")
        return _BAD_INPUT
    except Exception as error:
        report = write_report(home() / "logs", error, {"arguments": list(arguments)})
        warn(
            f"Unexpected {type(error).__name__}: {error}."
            + (f" There is a report in {report}" if report else "")
        )
        return 1
    return 0
