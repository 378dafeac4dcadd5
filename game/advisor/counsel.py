"""The two things that a player is told: the chance that a push comes off, and what to do with the dice."""

from dataclasses import dataclass
from typing import NamedTuple

from components.dice import Locked
from components.progress import Progress, Round
from game.advisor.advisor import INTERACTIVE, Advisor
from game.advisor.background import Background
from game.advisor.goals import Beat
from game.advisor.hint import Hint, hint_for
from game.advisor.payoff import Payoff
from game.advisor.probing import read_payoff, read_sure_win
from game.advisor.problem import Advice, Problem
from game.advisor.prospect import Prospect
from game.advisor.reading import read_problem, read_push
from game.advisor.tactics import Situation
from game.run import Run


@dataclass(frozen=True, slots=True)
class Questions:
    """The questions are plain data, which any thread may hold."""

    push: tuple[Problem, int] | None
    situation: Situation | None
    prospect: Prospect
    wins: bool

    @staticmethod
    def of(run: Run, payoff: Payoff | None = None) -> "Questions | None":
        """Returns None unless there are dice on the table. The payoff is read here if it is not given."""
        world = run.world
        if world.one(Progress).stage != "level" or not world.one(Round).rolled:
            return None
        problem = read_problem(run)
        situation = None
        if problem.thrown:
            situation = Situation.of(run, problem, payoff or read_payoff(world, problem))
        push = situation.push if situation else read_push(run)
        return Questions(push, situation, Prospect.of(world), read_sure_win(world))

    def push_chance(self, advisor: Advisor) -> Advice | None:
        return _chance_of(advisor, self.push)

    def hint(self, advisor: Advisor) -> Hint | None:
        return hint_for(advisor, self.situation, self.prospect, self.wins) if self.situation else None


def _chance_of(advisor: Advisor, push: tuple[Problem, int] | None) -> Advice | None:
    return advisor.advise(push[0], Beat(push[1])) if push else None


class Moment(NamedTuple):
    push: tuple[Problem, int] | None
    rest: object


def moment_of(run: Run, last: Moment | None = None) -> Moment | None:
    """This changes with all that the answers rest on. Locking a die leaves it alone.

    A push runs the whole plot, so it is not tried again while the `last` moment still holds.
    """
    world = run.world
    if world.one(Progress).stage != "level" or not world.one(Round).rolled:
        return None
    rows = world.snapshot().entities
    state = [(entity, part) for entity, parts in rows for part in parts if not isinstance(part, Locked)]
    rest = state, read_problem(run)
    return last if last and last.rest == rest else Moment(read_push(run), rest)


@dataclass(slots=True)
class _Answers:
    push_chance: Advice | None = None
    hint: Hint | None = None
    hint_begun: bool = False


class Counsel:
    """Works in the background. Each answer is None until it is ready, and never that of an earlier throw."""

    def __init__(self) -> None:
        self._advisor = Advisor(INTERACTIVE)
        self._background = Background()
        self._moment: Moment | None = None
        self._answers = _Answers()

    @property
    def push_chance(self) -> Advice | None:
        return self._answers.push_chance

    @property
    def hint(self) -> Hint | None:
        return self._answers.hint

    def ask(self, moment: Moment | None) -> None:
        """Call it after each command. The answers stand if nothing relevant changed."""
        if moment == self._moment:
            return
        self.close()
        self._moment = moment
        push, answers = moment and moment.push, self._answers

        def answer() -> None:
            answers.push_chance = _chance_of(self._advisor, push)

        if push:
            self._background.start(answer)

    @property
    def needs_payoff(self) -> bool:
        return self._moment is not None and not self._answers.hint_begun

    def ask_for_hint(self, run: Run, payoff: Payoff) -> None:
        """Reading the payoff takes many frames' worth of time, so the caller has it read elsewhere."""
        questions, answers = Questions.of(run, payoff), self._answers
        answers.hint_begun = True

        def answer() -> None:
            assert questions is not None
            answers.push_chance = answers.push_chance or questions.push_chance(self._advisor)
            answers.hint = questions.hint(self._advisor)

        if questions is not None:
            self._background.start(answer)

    def wait(self) -> None:
        self._background.wait()

    def close(self) -> None:
        """Drop the answers, and any work under way."""
        self._background.cancel()
        self._moment, self._answers = None, _Answers()
