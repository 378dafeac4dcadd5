"""The process that renders for the window. A thread would not do, because resvg keeps the GIL."""

import signal
from contextlib import suppress
from typing import Any, Protocol

from game.drawings.render import render


class Pipe(Protocol):
    def recv(self) -> Any: ...
    def send_bytes(self, pixels: bytes, /) -> None: ...


def serve(pipe: Pipe) -> None:
    """Answers each `(path, size, look)` with premultiplied pixels, until the window's end is closed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the window's to answer.
    with suppress(EOFError, OSError):
        while True:
            pipe.send_bytes(render(*pipe.recv()).convert("RGBa").tobytes())
