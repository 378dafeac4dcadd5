"""The planner's risks: whether to take a dare, and what to choose at an encounter."""

from statistics import fmean

from components.progress import Stakes
from components.ventures import Dare
from game.bots.planner.judge import Judge
from game.bots.planner.plans import Plan
from game.run import Json, Run
from systems.definitions.ventures import EncounterDef
from systems.flow.commands import TakeDare
from systems.flow.usual_round import supposing, usual_round
from systems.progress.rounds import banks_left

_MARGIN, _MARGIN_FOR_AN_ITEM = 4, 2
"""Usual rounds, one of them bad, must make a dare's target this many times over. An item is worth a risk."""
_ROUNDS_TRIED = (1, 3, 5, 7)
_THROWS_TRIED = 4


def can_afford_dare(run: Run) -> bool:
    world, dare = run.world, run.world.one(Dare)
    if dare.kind is None or not run.allows(TakeDare()):
        return False
    margin = _MARGIN_FOR_AN_ITEM if dare.prize and run.content[dare.prize].type == "item" else _MARGIN
    with supposing(world, [TakeDare()]):
        totals = [usual_round(world, number).total for number in _ROUNDS_TRIED]
        scored = min(totals) + sum(totals) // len(totals) * (banks_left(world) - 1)
        return scored >= margin * world.one(Stakes).target


def best_choice(run: Run, judge: Judge, encounter: EncounterDef) -> Json:
    """It walks on unless a choice makes a profit. One with a throw is tried with several sorts of luck."""
    profits: dict[int | None, float] = {None: 0}
    for position, choice in enumerate(encounter.choices):
        plan = Plan(({"do": "pick", "option": position},))
        if run.allows(plan.commands[0]):
            tries = range(_THROWS_TRIED if choice.throw else 1)
            profits[position] = fmean(_profit(run, judge, plan, luck) for luck in tries)
    return {"do": "pick", "option": max(profits, key=profits.__getitem__)}


def _profit(run: Run, judge: Judge, plan: Plan, luck: int) -> float:
    with run.fork("encounter"):
        for _ in range(luck):
            run.world.draws("encounters")
        appraisal = judge.appraiser.appraise(plan)
    return 0 if appraisal is None else judge.profit(appraisal)
