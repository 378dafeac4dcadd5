"""Opens the window, and plays until it is closed."""

import ctypes
import gc
import os
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import pyglet

from game.caches.methods import cached_methods
from game.languages.choosing import check_language, system_language
from game.paths import home
from game.run import Run, RunOptions
from game.saves.json_file import JsonFile
from game.saves.profile import peek_settings
from game.saves.run_format import RUN_FORMAT
from game.ui.launch_errors import report_no_window, show_last_report
from game.ui.library import Library

_UNUSED_DECODERS = ("pyglet.media.codecs.ffmpeg_lib", "pyglet.image.codecs.gdkpixbuf2")
"""pyglet would run other programs to look for their libraries. It does without a module that is None."""


def launch(
    mods: Sequence[Path] = (),
    without: Sequence[str] = (),
    start: RunOptions | None = None,
    sandbox: bool = False,
    unlock_all: bool = False,
    watch: Path | None = None,
    release: str | None = None,
    language: str | None = None,
) -> int:
    """Play until the window closes, and give the exit status.

    May raise ModError, SaveError or UnknownId."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Our matrices are only 3 × 3.
    gc.disable()
    try:
        settings = peek_settings(home())
        code = language or settings.language or system_language()
        library = Library(home(), mods, without, settings.mods, release, code)
        if language:
            check_language(language, library.mods)
        if start:
            chosen = (*settings.mod_settings.items(), *start.settings)
            start = replace(start, sandbox=sandbox or start.sandbox, settings=chosen)
        return _launch(library, start, sandbox, unlock_all, watch)
    finally:
        gc.enable()


def _is_under_wine() -> bool:
    return sys.platform == "win32" and hasattr(ctypes.CDLL("ntdll"), "wine_get_version")


def _lacks_openal() -> bool:
    try:
        ctypes.CDLL("libopenal.so.1")
    except OSError:
        return True
    return False


def _launch(
    library: Library, start: RunOptions | None, sandbox: bool, unlock_all: bool, watch: Path | None
) -> int:
    """A mistake in the flags is reported before a window opens."""
    run = Run.start(library.content, start) if start else None
    watched = JsonFile(watch, RUN_FORMAT).read(library.open_run) if watch else None
    pyglet.options.debug_gl = False
    if _is_under_wine():  # Its XAudio2 holds a lock through pyglet's callbacks, and soon freezes the game.
        pyglet.options.audio = ("directsound", "silent")
    elif sys.platform == "linux" and _lacks_openal():  # pyglet would run a compiler three times to seek it.
        pyglet.options.audio = ("pulse", "silent")
    sys.modules.update(dict.fromkeys(_UNUSED_DECODERS))  # type: ignore[arg-type]
    try:
        # Merely importing Arcade needs a display, so these imports can fail too.
        with cached_methods("window"):
            from game.ui.app import App
            from game.ui.audio import Audio
            from game.ui.audio.device import watch_windows_device
            from game.ui.crashes import Fatal
            from game.ui.kit.window import Window

        window = Window("Tumbleplot", peek_settings(home()).window_size)
        app = App(window, home(), library, Audio(music_folder=home() / "music"))
    except Exception as error:  # Each system and driver fails with a class of its own.
        report_no_window(error, home() / "logs")
        return 2
    app.pixels = window.get_framebuffer_size()  # A question may be asked before the first frame.
    watch_windows_device()
    window.call_if_terminated(app.close)
    app.services.sandbox, app.services.unlock_all = sandbox, unlock_all
    try:
        if watched:
            app.guarded(lambda: app.runs.watch(watched))
        elif run:
            app.guarded(lambda: app.runs.adopt(run))
        gc.freeze()  # Otherwise a full collection would walk all that was loaded, and drop frames.
        gc.enable()
        window.play(app)
    except Fatal as error:
        print(error, file=sys.stderr)
        show_last_report(home() / "logs")
        return 1
    finally:
        app.close()
    return 0
