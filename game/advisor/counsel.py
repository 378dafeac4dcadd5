"""The two things that a player is told: the chance that a push comes off, and the best dice to keep."""

from dataclasses import dataclass

from components.progress import Progress, Round
from game.advisor.advisor import INTERACTIVE, Advisor
from game.advisor.background import Background
from game.advisor.goals import Beat, Goal, MeanScore, Utility
from game.advisor.problem import Advice, Decision, Problem
from game.advisor.reading import read_problem, read_push
from game.run import Run


@dataclass(frozen=True, slots=True)
class Hint:
    """With a `bar`, `value` is the chance to beat it. Without, it is the mean score of the final hands."""

    move: Decision
    value: float
    exact: bool
    bar: int | None


@dataclass(frozen=True, slots=True)
class _Wager:
    """Once the bar is beaten, rerolling for more risks the pot."""

    bar: int
    pot: int

    def __call__(self, score: int) -> float:
        return MeanScore().of_score(score) if score > self.bar else -MeanScore().of_score(self.pot)


@dataclass(frozen=True, slots=True)
class Questions:
    """The questions are plain data, which any thread may hold."""

    problem: Problem
    bar: int
    pot: int
    push: tuple[Problem, int] | None

    @staticmethod
    def of(run: Run) -> "Questions | None":
        """Returns None unless there are dice on the table."""
        now = run.world.one(Round)
        if run.world.one(Progress).stage != "level" or not now.rolled:
            return None
        return Questions(read_problem(run), now.bar, now.pot, read_push(run))

    def push_chance(self, advisor: Advisor) -> Advice | None:
        return advisor.advise(self.push[0], Beat(self.push[1])) if self.push else None

    def hint(self, advisor: Advisor) -> Hint | None:
        problem = self.problem
        behind = self.bar > 0 and problem.table.score(problem.counting(problem.faces)) <= self.bar
        goal: Goal = MeanScore()
        if self.bar:
            goal = Beat(self.bar) if behind else Utility(_Wager(self.bar, self.pot))
        advice = advisor.advise(problem, goal)
        if advice.move is None:
            return None
        return Hint(advice.move, advice.value, advice.exact, self.bar if behind else None)


@dataclass(slots=True)
class _Answers:
    push_chance: Advice | None = None
    hint: Hint | None = None


class Counsel:
    """Works in the background. Each answer is None until it is ready, and never that of an earlier throw."""

    def __init__(self) -> None:
        self._advisor = Advisor(INTERACTIVE)
        self._background = Background()
        self._questions: Questions | None = None
        self._answers = _Answers()

    @property
    def push_chance(self) -> Advice | None:
        return self._answers.push_chance

    @property
    def hint(self) -> Hint | None:
        return self._answers.hint

    def ask(self, run: Run) -> None:
        """Call it on the run's thread after each command. The answers stand if nothing relevant changed."""
        questions = Questions.of(run)
        if questions == self._questions:
            return
        self.close()
        self._questions = questions
        answers = self._answers

        def answer() -> None:
            assert questions is not None
            answers.push_chance = questions.push_chance(self._advisor)
            answers.hint = questions.hint(self._advisor)

        if questions is not None:
            self._background.start(answer)

    def wait(self) -> None:
        self._background.wait()

    def close(self) -> None:
        """Drop the answers, and any work under way."""
        self._background.cancel()
        self._questions, self._answers = None, _Answers()
