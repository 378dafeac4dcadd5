"""`tumbleplot play`"""

from pathlib import Path
from typing import Annotated

from typer import Option

from game.cli.options import Common, Sandbox
from game.cli.protocol import serve
from game.cli.saved_run import SavedRun
from game.cli.streams import warn
from game.run import Run
from systems.store.chance import tidy_seed
from systems.store.language import tr


def play(
    common: Common,
    sandbox: Sandbox = False,
    save: Annotated[
        Path | None, Option(metavar="FILE", help="Save here after every accepted command.")
    ] = None,
    load: Annotated[Path | None, Option(metavar="FILE", help="Resume this save.")] = None,
) -> None:
    """Play in the terminal. With --json, take one command a line and give one reply a line."""
    if load:
        run = _resume(common, load, sandbox)
    else:
        content = common.content()
        run = Run.start(content, common.settled_options(content, sandbox=sandbox))
    if common.json:
        serve(SavedRun(run, save))
    else:
        from game.cli.terminal.prompt import Prompt  # It loads rich and numpy, which scripts do without.

        Prompt(SavedRun(run, save)).play()


def _resume(common: Common, save: Path, sandbox: bool) -> Run:
    run = common.resume(save)
    if sandbox:
        run.make_sandbox()
    asked = {"seed": common.seed and tidy_seed(common.seed)}
    for kind in ("mode", "difficulty", "dice_set"):
        asked[kind] = getattr(common, kind) and run.content.resolve(getattr(common, kind), kind)
    for kind, value in asked.items():
        if value and getattr(run.options, kind) not in (value, None):
            warn(tr("--{flag} is ignored: a saved run keeps its own.", flag=kind.replace("_", "-")))
    if common.chosen_settings(run.content).items() - set(run.options.settings):
        warn(tr("--setting is ignored: a saved run keeps its own."))
    if common.challenge and run.content.resolve(common.challenge, "challenge") != run.options.dice_set:
        warn(tr("--challenge is ignored: a saved run keeps its own."))
    return run
