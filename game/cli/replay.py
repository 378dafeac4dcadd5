"""`tumbleplot replay`"""

from pathlib import Path
from typing import Annotated

import typer

from game.cli.options import Common
from game.cli.streams import print_json, printable, reader_may_leave, warn
from game.cli.window import open_window
from game.saves.run_format import replay_fault
from systems.vocabulary.words import counted


def replay(
    common: Common,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A save.", show_default=False)],
    watch: Annotated[bool, typer.Option("--watch", metavar="", help="Show it in the window.")] = False,
) -> None:
    """Play a save's commands again from its seed, and check that they arrive at the saved state."""
    saved = common.resume(file)
    if watch:
        open_window(common, watch=file)
    fault = replay_fault(saved)
    if common.json:
        with reader_may_leave():
            print_json(
                {"ok": not fault, "error": fault, "seed": saved.options.seed, "commands": len(saved.commands)}
            )
    elif not fault:
        played = counted(len(saved.commands), "command")
        print(
            printable(f'Replayed {played} from the seed "{saved.options.seed}": the state is the saved one.')
        )
    if fault:
        warn(fault)
        raise typer.Exit(1)
