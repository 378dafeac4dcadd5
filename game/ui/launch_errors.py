"""Tells the player why there is no window, whether or not they have a console to read it in."""

import os
import sys
from pathlib import Path

import typer

from game.saves.reports import write_report

_NO_DISPLAY = "there is no display"
_OPENGL_ERRORS = frozenset(
    {"NoOpenGLException", "NoSuchConfigException", "ContextException", "ConfigException", "GLXInfoException",
     "MissingFunctionException"}
)  # fmt: skip


def cause_of(error: Exception) -> str:
    """The errors are known by name, since the modules that define them may be what failed to import."""
    name = type(error).__name__
    if name == "NoSuchDisplayException":
        return _NO_DISPLAY
    detail = " ".join(str(error).split())[:200].rstrip(".") or name
    if name in _OPENGL_ERRORS:
        return f"OpenGL 3.3 is not available ({detail})"
    if isinstance(error, ImportError):
        return f"a library is missing ({detail})"
    return f"there was an error ({name}: {detail})"


def report_no_window(error: Exception, logs: Path) -> None:
    cause = cause_of(error)
    message = f"Tumbleplot cannot open a window, as {cause}; `tumbleplot play` runs it in the terminal."
    report = write_report(logs, error, {"problem": message})
    print(f"{message} A report is in {report}" if report else message, file=sys.stderr)
    if cause != _NO_DISPLAY:
        show_last_report(logs)


def show_last_report(logs: Path) -> None:
    """Opens it in the desktop's text viewer, unless the player is reading a terminal."""
    console_is_hidden = os.name == "nt" and getattr(sys, "frozen", False)
    report = max(logs.glob("error-*.txt"), default=None)
    if report and (console_is_hidden or not sys.stderr.isatty()):
        typer.launch(str(report))
