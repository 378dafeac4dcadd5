"""The autosaver writes files on a thread of its own, so that no frame waits for the disk."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait

from game.saves.errors import SaveError
from systems.store.language import tr

CATCH_UP_SECONDS = 0.1


class Autosaver:
    """Jobs run in the order given. They must not touch a live run."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "autosaver")
        self._latest: dict[str, Future[None]] = {}
        self._failing: set[str] = set()
        self._notices: deque[str] = deque()

    def submit(self, topic: str, job: Callable[[], object]) -> None:
        self._latest[topic] = self._thread.submit(self._run, topic, job)

    def supersede(self, topic: str, job: Callable[[], object]) -> None:
        """Submit a job that makes the topic's earlier ones needless.

        Waiting for the last one, which is nearly always done, keeps the disk at most one job behind.
        Only on a disk too slow for that are jobs dropped.
        """
        if earlier := self._latest.get(topic):
            wait([earlier], CATCH_UP_SECONDS)
            earlier.cancel()
        self.submit(topic, job)

    @property
    def failing(self) -> bool:
        return bool(self._failing)

    def notices(self) -> list[str]:
        """What the player has not been told yet. A spell of failures is told once."""
        return [self._notices.popleft() for _ in range(len(self._notices))]

    def flush(self) -> None:
        self._thread.submit(lambda: None).result()

    def close(self) -> None:
        self._thread.shutdown()

    def _run(self, topic: str, job: Callable[[], object]) -> None:
        try:
            job()
        except Exception as error:  # Nobody reads the future, so anything unsaid here would be lost.
            if topic not in self._failing:
                self._notices.append(
                    str(error)
                    if isinstance(error, SaveError)
                    else tr("Cannot save: {error}", error=repr(error))
                )
            self._failing.add(topic)
        else:
            self._failing.discard(topic)
