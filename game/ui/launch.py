"""Opens the window, or says in a sentence why it cannot."""

from __future__ import annotations

import gc
import os
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import pyglet

from game.paths import home
from game.run import Run, RunOptions
from game.saves.json_file import JsonFile
from game.saves.profile import peek_settings
from game.saves.run_format import RUN_FORMAT
from game.ui.library import Library

if TYPE_CHECKING:
    from game.ui.kit.window import Window

_NO_WINDOW = "Tumbleplot cannot open a window, as {}; `tumbleplot play` runs it in the terminal."


class NoWindow(Exception):
    """The message is for the player."""


def open_window() -> Window:
    """Merely importing Arcade needs a display, so whatever imports it is imported after this."""
    pyglet.options.debug_gl = False
    try:
        from game.ui.kit.window import Window

        return Window("Tumbleplot")
    except Exception as error:  # each system and driver fails with a class of its own
        no_display = "display" in type(error).__name__.lower()
        reason = (
            "there is no display" if no_display else f"OpenGL 3.3 is not available ({type(error).__name__})"
        )
        raise NoWindow(_NO_WINDOW.format(reason)) from error


def launch(
    mods: Sequence[Path] = (),
    without: Sequence[str] = (),
    start: RunOptions | None = None,
    sandbox: bool = False,
    unlock_all: bool = False,
    watch: Path | None = None,
    release: str | None = None,
) -> int:
    """Play until the window closes, and give the exit status.

    May raise ModError, SaveError or UnknownId."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # our matrices are 3 × 3
    gc.disable()
    try:
        return _launch(
            Library(home(), mods, without, peek_settings(home()).mods, release),
            start,
            sandbox,
            unlock_all,
            watch,
        )
    finally:
        gc.enable()


def _launch(
    library: Library, start: RunOptions | None, sandbox: bool, unlock_all: bool, watch: Path | None
) -> int:
    """A mistake in the flags is reported before a window opens."""
    run = Run.start(library.content, replace(start, sandbox=sandbox or start.sandbox)) if start else None
    watched = JsonFile(watch, RUN_FORMAT).read(library.open_run) if watch else None
    try:
        window = open_window()
    except NoWindow as error:
        print(error, file=sys.stderr)
        return 2
    from game.ui.app import App
    from game.ui.audio import Audio
    from game.ui.crashes import Fatal

    app = App(window, home(), library, Audio(music_folder=home() / "music"))
    app.services.sandbox, app.services.unlock_all = sandbox, unlock_all
    try:
        if watched:
            app.guarded(lambda: app.runs.watch(watched))
        elif run:
            app.guarded(lambda: app.runs.adopt(run))
        gc.freeze()  # or a full collection would walk all that was loaded, and drop frames
        gc.enable()
        window.play(app)
    except Fatal as error:
        print(error, file=sys.stderr)
        return 1
    finally:
        app.close()
    return 0
