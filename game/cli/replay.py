"""`tumbleplot replay`"""

from pathlib import Path
from typing import Annotated

import typer

from game.cli.options import Common
from game.cli.streams import print_json, printable, reader_may_leave, warn
from game.cli.window import open_window
from game.run import Json, Run
from game.saves.replays import replay_fault
from systems.grammar.english import counted

_ENDING = (
    'The save ends at level {level}, in the phase "{phase}", with {score:,} of {target:,} and ${money:,}.'
)


def replay(
    common: Common,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A save.", show_default=False)],
    watch: Annotated[bool, typer.Option("--watch", metavar="", help="Show it in the window.")] = False,
) -> None:
    """Play a save's commands again from its seed, and check that they arrive at the saved state."""
    saved = common.resume(file)
    if watch:
        open_window(common, watch=file)
    fault, ending = replay_fault(saved), _ending(saved)
    with reader_may_leave():
        if common.json:
            facts = {"seed": saved.options.seed, "commands": len(saved.commands), "ending": ending}
            print_json({"ok": not fault, "error": fault, **facts})
        elif fault:
            print(f"The replay parts from the save. {_ENDING.format_map(ending)}")
        else:
            played, seed = counted(len(saved.commands), "command"), saved.options.seed
            print(printable(f'Replayed {played} from the seed "{seed}": the state is the saved one.'))
    if fault:
        warn(fault)
        raise typer.Exit(1)


def _ending(saved: Run) -> Json:
    state = saved.view()
    return {key: state[key] for key in ("phase", "level", "won", "score", "target", "money")}
