"""The second process. It opens the run as a save, with its own copy of the mods, and answers questions."""

import gc
import json
import signal
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from game.advisor.payoff import Payoff
from game.advisor.probing import read_payoff
from game.advisor.reading import read_problem
from game.run import Run
from game.saves.errors import SaveError
from game.ui.library import Library
from game.view.preview import Foresight, foresee
from game.view.worth import Question, Worth
from systems.store.errors import Refused, SystemFailed


class Pipe(Protocol):
    """The end of a pipe, whose class differs from one system to the next."""

    def send(self, message: Any, /) -> None: ...
    def recv(self) -> Any: ...
    def poll(self) -> bool: ...
    def close(self) -> None: ...


@dataclass(frozen=True)
class PlotPayoff:
    """What does the plot pay for each throw? A hint rests on this."""


@dataclass(frozen=True)
class FreshPreview:
    """What would a bank score now? The window asks only when trying it would hold up a frame."""


Request = Question | PlotPayoff | FreshPreview


class Order(NamedTuple):
    """It replaces all earlier orders. `save` comes only with the first of each `moment` of the run."""

    moment: int
    save: str | None
    questions: tuple[Request, ...]


class Reply(NamedTuple):
    """There is no `answer` if the rules refuse the question, a mod fails, or the save cannot be opened."""

    moment: int
    question: Request
    answer: Worth | Payoff | Foresight | None


def serve(load: Callable[[], Library], orders: Pipe, replies: Pipe) -> None:
    """Answers until the window's end of a pipe is closed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the window's to answer.
    library = load()
    gc.freeze()
    with suppress(EOFError, OSError):
        _answer_orders(library, orders, replies)


def _answer_orders(library: Library, orders: Pipe, replies: Pipe) -> None:
    run: Run | None = None
    waiting: deque[Request] = deque()
    answered: set[Request] = set()
    while True:
        while not waiting or orders.poll():
            order: Order = orders.recv()
            if order.save is not None:
                save, run, answered = order.save, None, set()
            waiting = deque(each for each in order.questions if each not in answered)
        question, answer = waiting.popleft(), None
        with suppress(Refused, SystemFailed, SaveError):
            run = run or library.open_run(json.loads(save))
            answer = _answer(question, run)
        answered.add(question)
        replies.send(Reply(order.moment, question, answer))


def _answer(question: Request, run: Run) -> Worth | Payoff | Foresight | None:
    if isinstance(question, FreshPreview):
        return foresee(run.world)
    if isinstance(question, PlotPayoff):
        return read_payoff(run.world, read_problem(run))
    return question.answer(run.world)
