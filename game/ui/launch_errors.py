"""Tells the player why there is no window, whether or not they have a console to read it in."""

import os
import sys
from pathlib import Path

import typer

from game.saves.reports import write_report
from systems.store.language import tr, tr_later

_NO_DISPLAY = tr_later("there is no display")
_OPENGL_ERRORS = frozenset(
    {"NoOpenGLException", "NoSuchConfigException", "ContextException", "ConfigException", "GLXInfoException",
     "MissingFunctionException"}
)  # fmt: skip


def cause_of(error: Exception) -> str:
    """The errors are known by name, since the modules that define them may be what failed to import."""
    name = type(error).__name__
    if name == "NoSuchDisplayException":
        return tr(_NO_DISPLAY)
    detail = " ".join(str(error).split())[:200].rstrip(".") or name
    if name in _OPENGL_ERRORS:
        return tr("OpenGL 3.3 is not available ({detail})", detail=detail)
    if isinstance(error, ImportError):
        return tr("a library is missing ({detail})", detail=detail)
    return tr("there was an error ({name}: {detail})", name=name, detail=detail)


def report_no_window(error: Exception, logs: Path) -> None:
    cause = cause_of(error)
    message = tr(
        "Tumbleplot cannot open a window, as {cause}; `tumbleplot play` runs it in the terminal.", cause=cause
    )
    report = write_report(logs, error, {"problem": message})
    print(
        tr("{message} A report is in {report}", message=message, report=report) if report else message,
        file=sys.stderr,
    )
    if cause != tr(_NO_DISPLAY):
        show_last_report(logs)


def show_last_report(logs: Path) -> None:
    """Opens it in the desktop's text viewer, unless the player is reading a terminal."""
    console_is_hidden = os.name == "nt" and getattr(sys, "frozen", False)
    report = max(logs.glob("error-*.txt"), default=None)
    if report and (console_is_hidden or not sys.stderr.isatty()):
        typer.launch(str(report))
