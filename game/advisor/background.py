"""Long sums on a second thread, done so that the first thread hardly notices."""

import sys
from collections.abc import Callable
from inspect import CO_GENERATOR
from threading import Thread
from time import perf_counter, sleep
from types import FrameType

_WORK_SECONDS = 0.001
_REST_SECONDS = 0.002


class _Superseded(BaseException):
    pass


class Background:
    """Runs one job at a time. A new job cancels the last.

    Beside a busy Python thread, every graphics call waits 5 ms to get the interpreter back.
    So a profiling hook makes the job rest between short spells of work.
    """

    def __init__(self) -> None:
        self._thread: Thread | None = None
        self._wanted: Callable[[], object] | None = None

    def start(self, job: Callable[[], object]) -> None:
        self._wanted = job
        self._thread = Thread(target=self._run, args=(job, self._thread), name="advisor", daemon=True)
        self._thread.start()

    @property
    def busy(self) -> bool:
        return self._thread is not None and self._thread.is_alive()

    def cancel(self) -> None:
        self._wanted = None

    def wait(self) -> None:
        if self._thread:
            self._thread.join()

    def _run(self, job: Callable[[], object], previous: Thread | None) -> None:
        if previous:
            previous.join()
        rest_at = 0.0

        def pace(frame: FrameType, event: str, _: object) -> None:
            nonlocal rest_at
            if perf_counter() >= rest_at and event == "call":
                if self._wanted is not job and _safe_to_stop(frame):
                    raise _Superseded
                sleep(_REST_SECONDS)
                rest_at = perf_counter() + _WORK_SECONDS

        sys.setprofile(pace)
        try:
            job()
        except _Superseded:
            pass
        finally:
            sys.setprofile(None)


def _safe_to_stop(frame: FrameType) -> bool:
    """The advisor's own functions keep no half-made results. A generator may be in the midst of closing."""
    return frame.f_globals.get("__package__") == __package__ and not frame.f_code.co_flags & CO_GENERATOR
