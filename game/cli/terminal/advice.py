"""The advisor's answers, in words."""

from functools import reduce

from game.advisor.advisor import Advisor
from game.advisor.counsel import Questions
from game.advisor.goals import Beat
from game.advisor.reading import read_push
from game.cli.streams import BadInput
from game.run import Run
from systems.store.language import tr
from systems.store.numbers import short_text
from systems.store.tags import joined


def hint_text(run: Run, advisor: Advisor) -> str:
    questions = Questions.of(run)
    hint = questions and questions.hint(advisor)
    if not hint:
        raise BadInput(tr("A hint needs dice on the table."))
    steps = [f"choose {die + 1} {face}" for die, face in hint.move.turn]
    kept = " ".join(str(die + 1) for die in hint.move.keep)
    if hint.action == "reroll":
        steps.append(f"keep {kept or 'none'}")
    else:
        steps += [f"lock {kept}", "push"] if hint.action == "push" and kept else [hint.action]
    advice = reduce(lambda first, then: tr("{first}, then {then}", first=first, then=then), steps)
    if hint.bar:
        chance, bar = _percent(hint.value, hint.exact), short_text(hint.bar)
        advice = tr("{advice} ({chance} to beat {bar})", advice=advice, chance=chance, bar=bar)
    elif hint.action == "reroll":
        score = short_text(round(hint.value))
        advice = (
            tr("{advice} (a round of {score})", advice=advice, score=score)
            if hint.exact
            else tr("{advice} (a round of about {score})", advice=advice, score=score)
        )
    return tr("Best: {advice}.", advice=joined([advice, hint.why], "; "))


def push_odds(run: Run, advisor: Advisor) -> str | None:
    push = read_push(run)
    if not push:
        return None
    problem, bar = push
    chance = advisor.advise(problem, Beat(bar))
    return tr("{chance} to beat these hands", chance=_percent(chance.value, chance.exact))


def _percent(value: float, exact: bool) -> str:
    chance = (
        tr("over 99%") if 0.99 < value < 1 - 1e-9 else tr("under 1%") if 0 < value < 0.01 else f"{value:.0%}"
    )
    return chance if exact else tr("about {chance}", chance=chance)
