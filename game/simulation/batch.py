"""Plays many runs, in this process or on several cores. The order of results never depends on which."""

import gc
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from functools import cache
from itertools import islice
from multiprocessing import get_context, parent_process

from game.simulation.playout import Entrant, Playout, play_out
from systems.world.content import Content

Load = Callable[[], Content]
"""Loads the content again in another process, so it must be picklable."""
_Batch = Future[list[Playout]]

_WAITING_PER_JOB = 16
_OBJECTS_BETWEEN_COLLECTIONS = 20_000

_load_here: Load
"""Set in a job's own process."""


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
    content: Content, load: Load, entrant: Entrant, seeds: Iterator[str], jobs: int, together: int
) -> Iterator[Playout]:
    """Each job takes `together` runs at a time. Only a few wait at once, so memory stays flat.

    The jobs start at once, before a progress bar can start its thread.
    """
    if _can_fork():  # A forked job has the content already, and so starts seconds sooner.
        pool = ProcessPoolExecutor(jobs, get_context("fork"), _start_job, (lambda: content,))
    else:
        pool = ProcessPoolExecutor(jobs, get_context("spawn"), _start_job, (load,))
    batches = iter(lambda: tuple(islice(seeds, together)), ())
    futures = (pool.submit(_play, entrant, some) for some in batches)
    return _in_order(pool, deque(islice(futures, jobs * _WAITING_PER_JOB)), futures)


def _can_fork() -> bool:
    return sys.platform == "linux" and threading.active_count() == 1


def _in_order(pool: Executor, waiting: deque[_Batch], more: Iterator[_Batch]) -> Iterator[Playout]:
    try:
        while waiting:
            yield from waiting.popleft().result()
            waiting.extend(islice(more, 1))
    finally:
        pool.shutdown(cancel_futures=True)


def _start_job(load: Load) -> None:
    global _load_here
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to answer.
    threading.Thread(target=_end_with_parent, daemon=True).start()
    _load_here = cache(load)


def _end_with_parent() -> None:
    """A parent that is killed cannot end its jobs, which would wait for more work for ever."""
    if parent := parent_process():
        parent.join()
        os._exit(1)


def _play(entrant: Entrant, seeds: Sequence[str]) -> list[Playout]:
    return list(play_here(_load_here(), entrant, iter(seeds)))
