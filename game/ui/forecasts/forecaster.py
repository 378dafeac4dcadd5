"""The window's side of the forecasts: it sends questions to the worker, and keeps the answers."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from multiprocessing import get_context

from game.advisor.payoff import Payoff
from game.run import Capture
from game.saves.run_format import to_document
from game.ui.assets import Assets
from game.ui.forecasts.worker import Order, Reply, Request, serve
from game.ui.library import Library
from game.ui.session import Session
from game.view.preview import Foresight
from game.view.state import RunState
from game.view.worth import Worth


class _Worker:
    """Starting a process, writing a save and filling a pipe can all block, so a thread does them."""

    def __init__(self, library: Library) -> None:
        self.library = library
        context = get_context("spawn")  # A fork would copy the window's threads and its OpenGL context.
        self._their_orders, self._orders = context.Pipe(duplex=False)
        self._replies, self._their_replies = context.Pipe(duplex=False)
        arguments = library.recipe, self._their_orders, self._their_replies
        self._process = context.Process(target=serve, args=arguments, daemon=True)
        self._courier = ThreadPoolExecutor(1, "forecasts")
        self._started = self._courier.submit(self._start)

    def _start(self) -> None:
        self._process.start()
        self._their_orders.close()
        self._their_replies.close()

    def order(self, moment: int, capture: Capture | None, questions: tuple[Request, ...]) -> None:
        def send() -> None:
            self._orders.send(Order(moment, to_document(capture) if capture else None, questions))

        self._courier.submit(send)

    def replies(self) -> list[Reply]:
        replies = []
        with suppress(EOFError, OSError):  # If the worker has died, the game goes on without forecasts.
            while self._replies.poll():
                replies.append(self._replies.recv())
        return replies

    def close(self) -> None:
        if self._started.exception() is None:
            self._process.kill()
            self._process.join()
        self._courier.shutdown(wait=False, cancel_futures=True)


class Forecaster:
    """The worker starts with the first question, and again whenever the mods are reloaded."""

    def __init__(self, assets: Assets) -> None:
        self._assets = assets
        self._worker: _Worker | None = None
        self._state: RunState | None = None
        self._moment = 0
        self._sent = False
        self._asked: tuple[Request, ...] = ()
        self.answers: dict[Request, Worth | None] = {}
        """The answers so far, which are all about the state that was last asked about."""
        self.payoff: Payoff | None = None

    def ask(self, session: Session, questions: Sequence[Request]) -> None:
        """Call it in each frame with all that is wanted, the most urgent first. It never waits."""
        if self._worker and self._worker.library is not self._assets.library:
            self.close()
        if session.outline is not self._state:
            self._state, self._moment = session.outline, self._moment + 1
            self._sent, self._asked, self.answers, self.payoff = False, (), {}, None
        if questions and tuple(questions) != self._asked:
            self._worker = self._worker or _Worker(self._assets.library)
            capture = None if self._sent else replace(session.run.capture(), commands=())
            self._sent, self._asked = True, tuple(questions)
            self._worker.order(self._moment, capture, self._asked)
        for reply in self._worker.replies() if self._worker else ():
            if reply.moment != self._moment:
                continue
            if isinstance(reply.answer, Payoff):
                self.payoff = reply.answer
            elif isinstance(reply.answer, Foresight):
                session.take_foresight(reply.answer)
            else:
                self.answers[reply.question] = reply.answer

    def close(self) -> None:
        if self._worker:
            self._worker.close()
        self._worker = self._state = None
