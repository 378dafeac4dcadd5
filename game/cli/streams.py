"""Standard input and output, whatever their encodings."""

import codecs
import errno
import io
import json
import os
import sys
import unicodedata
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, cast

from systems.store.names import replace_unprintable

if TYPE_CHECKING:
    from rich.console import Console

LONGEST_LINE = 1_000_000
TOO_LONG = f"The line is longer than {LONGEST_LINE:,} characters."

_PLAIN = {
    "×": "x",
    "−": "-",
    "–": "-",
    "—": "-",
    "÷": "/",
    "’": "'",
    "“": '"',
    "”": '"',
    "·": "-",
    "█": "#",
    "░": ".",
}


class BadInput(Exception):
    """The command cannot go on with what it was given. The message names the cause."""


def prepare() -> None:
    """Stand in for closed streams, and spell what the terminal cannot show with what it can."""
    codecs.register_error("plain", _spell_plainly)
    warnings.formatwarning = lambda message, *_, **__: f"tumbleplot: {printable(str(message))}\n"
    for name in ("stdin", "stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, io.TextIOWrapper(open(os.devnull, "r+b"), "utf-8"))  # noqa: PTH123, SIM115
        elif name != "stdin" and isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="plain")


def is_closed_pipe(error: OSError) -> bool:
    """Windows calls a write to one an invalid argument."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None
    return on_windows or isinstance(error, BrokenPipeError)


@contextmanager
def reader_may_leave() -> Iterator[None]:
    """A closed pipe ends only this block, for a command that still has a file to write or a verdict."""
    try:
        yield
    except OSError as error:
        if not is_closed_pipe(error):
            raise


def _spell_plainly(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(map(_plain_letter, error.object[error.start : error.end])), error.end


def _plain_letter(letter: str) -> str:
    """Joiners and accents take no room of their own, so they are left out."""
    if unicodedata.category(letter) in ("Cf", "Mn"):
        return ""
    return (
        _PLAIN.get(letter) or unicodedata.normalize("NFKD", letter).encode("ascii", "ignore").decode() or "?"
    )


def _encoding(start: bytes) -> str:
    """Picks UTF-16 only if the text opens as UTF-16 would, so that a line of noise cannot spoil the rest."""
    for encoding in ("utf-16-le", "utf-16-be"):
        opening = start.decode(encoding, "replace").removeprefix("\ufeff")
        if len(start) == 4 and all("\t" <= letter <= "~" for letter in opening):
            return encoding
    return "utf-8"


def input_lines() -> Iterator[str | None]:
    """Yields each line as soon as it arrives, without its ending. None stands for one that is too long."""
    source = cast(io.BufferedReader, sys.stdin.buffer)
    start = source.peek(4)[:4]
    if not start:
        return
    text = io.TextIOWrapper(source, _encoding(start), errors="replace")
    try:
        while line := text.readline(LONGEST_LINE + 1):
            if line.endswith("\n") or len(line) <= LONGEST_LINE:
                yield line.removesuffix("\n").lstrip("\ufeff")
                continue
            while line and not line.endswith("\n"):
                line = text.readline(LONGEST_LINE)
            yield None
    finally:
        text.detach()


def print_json(value: object) -> None:
    """Prints one line of ASCII, and flushes it."""
    sys.stdout.write(json.dumps(value) + "\n")
    sys.stdout.flush()


def warn(message: str) -> None:
    print(f"tumbleplot: {printable(message)}", file=sys.stderr)


def printable(text: str) -> str:
    """Returns text from a user or a mod, without the control codes that a terminal would obey."""
    return "\n".join(replace_unprintable(line, "?") for line in text.split("\n"))


def quoted(text: str) -> str:
    shown = text if len(text) <= 40 else f"{text[:40]}..."
    return f'"{shown}"'.replace("\n", " ")


def console() -> "Console":
    """The console prints for people. Brackets and colons in names stay as they are."""
    from rich.console import Console  # It is slow to load, and scripts never need it.

    class Piped(Console):
        def on_broken_pipe(self) -> None:
            raise BrokenPipeError

    return Piped(markup=False, emoji=False, highlight=False)
