"""The hint: what to do with the dice on the table, and why."""

from dataclasses import dataclass, replace
from typing import Literal

from game.advisor.advisor import Advisor
from game.advisor.goals import Beat
from game.advisor.problem import Decision
from game.advisor.prospect import Prospect
from game.advisor.tactics import Action, Option, Situation, Tactician
from systems.store.language import tr, tr_later

_CELLS_SOLVED_EXACTLY = 200_000
_USUAL_DICE = 6
_CELLS_OF_USUAL_DICE = 9**_USUAL_DICE  # Each of eight sides may be kept, or none.
_CLEAR_LEAD = 0.01

Reason = Literal["wins", "forced", "too low to push", "hopeless", "close", "best"]

REASONS: dict[Reason, str] = {
    "wins": tr_later("it wins the level"),
    "forced": tr_later("without a push, a bank is a flop"),
    "too low to push": tr_later("you must push, and these hands are too low"),
    "hopeless": tr_later("nothing can save this round"),
    "close": tr_later("but it is a close call"),
    "best": "",
}


@dataclass(frozen=True, slots=True)
class Hint:
    """Turn and lock the dice as `move` says, and then take the `action`.

    With a `bar`, `value` is the best chance to beat it. Without, it is about what the round will score.
    """

    action: Action
    move: Decision
    value: float
    exact: bool
    bar: int | None
    reason: Reason = "best"

    @property
    def why(self) -> str:
        """It is empty where the figure says it all."""
        return tr(REASONS[self.reason])


def hint_for(advisor: Advisor, situation: Situation, prospect: Prospect, wins: bool) -> Hint:
    """With `wins`, the real rules say that a bank is sure to win the level."""
    problem = situation.problem
    cells = _CELLS_OF_USUAL_DICE if len(problem.dice) <= _USUAL_DICE else _CELLS_SOLVED_EXACTLY
    tactician = Tactician(advisor, cells)
    if wins:
        return Hint("bank", Decision(tuple(range(len(problem.dice)))), situation.total, False, None, "wins")
    prospect = replace(prospect, usual=tactician.usual(situation))
    options = tactician.options(situation, prospect.seen_from(situation.total, wins=False))
    best, bar = options[0], None
    if best.action == "push":
        after = situation.pushed(best.move.keep)
        bar, odds = after.bar, advisor.advise(after.problem, Beat(after.bar))
    elif situation.score <= situation.bar and situation.bar:
        bar, odds = situation.bar, advisor.advise(problem, Beat(situation.bar))
    else:
        value = situation.total
        if best.action == "reroll" or best.move.turn:
            value = tactician.advise(situation, lambda totals: totals).value
        return Hint(best.action, best.move, value, False, None, _reason(situation, options))
    return Hint(best.action, best.move, odds.value, odds.exact, bar, _reason(situation, options))


def _reason(situation: Situation, options: list[Option]) -> Reason:
    best = options[0]
    if best.action == "bank" and not (situation.total or best.move.turn):
        return "hopeless"
    if situation.must_push:
        if best.action == "push":
            return "forced"
        return "best" if situation.push else "too low to push"
    rivals = [option.value for option in options if option.action != best.action]
    is_close = best.action != "reroll" and rivals and best.value - rivals[0] < _CLEAR_LEAD * abs(best.value)
    return "close" if is_close else "best"
