"""Handing over to the window. Nothing else on the command line loads the graphics libraries."""

from dataclasses import replace
from pathlib import Path

import typer

from game.cli.options import Common


def open_window(
    common: Common, sandbox: bool = False, unlock_all: bool = False, watch: Path | None = None
) -> None:
    choices = (
        common.mode,
        common.seed,
        common.difficulty,
        common.dice_set,
        common.challenge,
        common.settings,
    )
    starts = watch is None and any(choice is not None for choice in choices)
    from game.ui.launch import launch

    if common.challenge:
        common.content()  # A dice set's id would otherwise pass for a challenge's.
    start = common.run_options(sandbox=sandbox) if starts else None
    if start and common.settings:
        start = replace(start, settings=(*common.chosen_settings(common.load().content).items(),))
    mods, without = common.mods or [], common.without or []
    raise typer.Exit(
        launch(mods, without, start, sandbox, unlock_all, watch, common.release, common.language)
    )
