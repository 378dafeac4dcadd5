"""Rendered drawings. A second process makes them, so that no frame waits for one."""

from collections import OrderedDict
from contextlib import suppress
from itertools import count
from multiprocessing import get_context
from queue import PriorityQueue
from threading import Thread, main_thread
from typing import NamedTuple

from PIL import Image

from game.drawings.render import Look
from game.drawings.worker import serve

SIZES = 30, 46, 62, 78, 94, 126, 158, 190, 254, 382, 510
"""All screens share these, which fill the atlas's shelves exactly."""
MOST_PIXELS = 8_000_000
_MOST_PROCESSES = 10


class Sticker(NamedTuple):
    path: str
    size: int
    look: Look


def size_for(pixels: float) -> int:
    return next((size for size in SIZES if size >= pixels), SIZES[-1])


class Stickers:
    """Keeps those used last. The process starts with the first order, and a thread does all the waiting."""

    def __init__(self) -> None:
        self._ready: OrderedDict[Sticker, Image.Image] = OrderedDict()
        self._pixels = 0
        self.edition = 0
        """This changes when pictures that were handed out may be out of date."""
        self._ordered: dict[Sticker, bool] = {}
        self._orders: PriorityQueue[tuple[bool, int, Sticker | None]] = PriorityQueue()
        self._delivered: list[tuple[Sticker, Image.Image]] = []
        self._lost: set[Sticker] = set()
        """A process died on these. They stay ordered, so that no other is asked for them."""
        self._serial = count()
        self._courier = Thread(target=self._fetch, name="stickers", daemon=True)

    @property
    def busy(self) -> bool:
        """Whether a drawing is still to come."""
        has_given_up = self._courier.ident is not None and not self._courier.is_alive()
        return not (has_given_up or self._ordered.keys() <= self._lost)

    def get(self, sticker: Sticker) -> Image.Image | None:
        if image := self._ready.get(sticker):
            self._ready.move_to_end(sticker)
        return image

    def nearest(self, sticker: Sticker) -> Sticker | None:
        """Returns it if it is ready. Otherwise orders it, and returns another size of it, if there is one."""
        if sticker in self._ready:
            return sticker
        self.order(sticker, urgent=True)
        others = (Sticker(sticker.path, size, sticker.look) for size in reversed(SIZES))
        return next((other for other in others if other in self._ready), None)

    def order(self, sticker: Sticker, urgent: bool = False) -> None:
        """The latest order is served first, since the player may have left an earlier one's screen."""
        if sticker in self._ready or self._ordered.get(sticker) in (True, urgent):
            return
        self._ordered[sticker] = urgent
        self._orders.put((not urgent, -next(self._serial), sticker))

    def collect(self) -> None:
        """Takes in what has been rendered. Call it between frames."""
        if self._ordered and self._courier.ident is None:
            self._courier.start()
        while self._delivered:
            sticker, image = self._delivered.pop()
            if self._ordered.pop(sticker, None) is not None:
                self._ready[sticker] = image
                self._pixels += sticker.size**2
        while self._pixels > MOST_PIXELS:
            self._pixels -= self._ready.popitem(last=False)[0].size ** 2

    def forget(self) -> None:
        """A mod's files may have changed."""
        self.edition += 1
        self._ready.clear()
        self._pixels = 0

    def close(self) -> None:
        self._orders.put((False, -next(self._serial), None))

    def _fetch(self) -> None:
        """A process that dies is replaced. A drawing that it died on keeps its placeholder."""
        for _ in range(_MOST_PROCESSES):
            if not main_thread().is_alive():  # Python ends the process itself when the game exits.
                break
            with suppress(EOFError, OSError):
                self._fetch_from_a_new_process()
                break

    def _fetch_from_a_new_process(self) -> None:
        context = get_context("spawn")  # A fork would copy the window's threads and its OpenGL context.
        ours, theirs = context.Pipe()
        with ours:
            with theirs:
                context.Process(target=serve, args=(theirs,), daemon=True).start()
            while sticker := self._orders.get()[-1]:
                if sticker in self._ordered:
                    try:
                        ours.send(tuple(sticker))
                    except OSError:
                        self._orders.put((False, -next(self._serial), sticker))
                        raise
                    try:
                        pixels = ours.recv_bytes()
                    except (EOFError, OSError):
                        self._lost.add(sticker)
                        raise
                    self._delivered.append((sticker, Image.frombytes("RGBa", (sticker.size,) * 2, pixels)))
