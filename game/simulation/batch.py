"""Plays many runs, in this process or on several cores. The order of results never depends on which."""

import gc
import signal
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from functools import cache
from itertools import islice
from multiprocessing import get_context

from game.simulation.playout import Entrant, Playout, play_out
from systems.engine.content import Content

Load = Callable[[], Content]
"""Loads the content again in another process, so it must be picklable and hashable."""

_WAITING_PER_JOB = 16
_OBJECTS_BETWEEN_COLLECTIONS = 20_000


def play_here(content: Content, entrant: Entrant, seeds: Iterator[str]) -> Iterator[Playout]:
    with _collecting_seldom():
        for seed in seeds:
            yield play_out(content, entrant, seed)


@contextmanager
def _collecting_seldom() -> Iterator[None]:
    """Runs make few cycles, and at its usual pace the collector takes a twentieth of the time."""
    usual = gc.get_threshold()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


def play_on_cores(
    load: Load, entrant: Entrant, seeds: Iterator[str], jobs: int, together: int
) -> Iterator[Playout]:
    """Each job takes `together` runs at a time. Only a few wait at once, so memory stays flat."""
    pool = ProcessPoolExecutor(jobs, get_context("spawn"), _leave_ctrl_c_to_the_parent)
    waiting: deque[Future[list[Playout]]] = deque()
    try:
        while some := tuple(islice(seeds, together)):
            waiting.append(pool.submit(_play, load, entrant, some))
            if len(waiting) >= jobs * _WAITING_PER_JOB:
                yield from waiting.popleft().result()
        while waiting:
            yield from waiting.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def _leave_ctrl_c_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


@cache
def _loaded(load: Load) -> Content:
    return load()


def _play(load: Load, entrant: Entrant, seeds: Sequence[str]) -> list[Playout]:
    return list(play_here(_loaded(load), entrant, iter(seeds)))
