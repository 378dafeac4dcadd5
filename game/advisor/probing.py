"""Learns what the plot pays by trying the real rules on forks, so that it knows no item by name."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np

from components.core import Entity
from components.dice import VALUES, Die
from components.events import Banked
from components.hands import Hand, Played
from components.progress import Round, Running, Stakes
from game.advisor.lattice import Values
from game.advisor.payoff import Payoff, Sparking, gains_of
from game.advisor.problem import Problem
from systems.engine.activation import is_heard, resolve
from systems.engine.schedule import Phase, run_phase
from systems.flow.usual_round import hide_the_future
from systems.plot.sparks import ALWAYS_SPARKS, SPARK, SPARKING_HANDS, sparks_of
from systems.progress.scoring import MUST_PUSH, preview_bank
from systems.solver.splitting import HandTable, Made
from systems.store.errors import Refused, SystemFailed
from systems.store.places import dice
from systems.store.store import RUN
from systems.world.world import World

_LUCK = "probe"  # Every probe has the same luck, so that chance makes no face look better than another.
_PLAIN_FACE = 4
_MOST_DICE_IN_AN_EXAMPLE = 10


def read_payoff(world: World, problem: Problem) -> Payoff:
    """The dice must be on the table. A mod that fails on a fork is left for the real command to report."""
    pool = dice(world)
    payoff = Payoff(
        np.zeros((len(pool), problem.highest, 3)),
        np.zeros((len(pool), max(1, len(problem.table.rules)), 3)),  # Every hand may be banned.
        Sparking(
            world.figure(SPARKING_HANDS),
            tuple(position for position, die in enumerate(pool) if world.figure(ALWAYS_SPARKS, die)),
        ),
    )
    try:
        if is_heard(world, SPARK):
            _learn_sparks(world, problem.table, payoff)
        return _with_bank_and_push(world, problem, payoff)
    except (Refused, SystemFailed):
        return payoff


def read_sure_win(world: World) -> bool:
    """Whether a bank would win the level even if no chance effect came up."""
    stakes = world.one(Stakes)
    try:
        return stakes.score + preview_bank(world).total >= stakes.target
    except (Refused, SystemFailed):
        return False


@lru_cache(maxsize=8)
def _examples(table: HandTable, dice: int) -> dict[int, Made]:
    """Returns a middling hand for each rule that can spark, by the rule's place in the table."""
    hands = [hand for hand in table.hands_up_to(min(dice, _MOST_DICE_IN_AN_EXAMPLE)) if len(hand.faces) > 1]
    by_rule = ([hand for hand in hands if hand.hand == rule.id] for rule in table.rules)
    return {place: some[len(some) // 2] for place, some in enumerate(by_rule) if some}


def _learn_sparks(world: World, table: HandTable, payoff: Payoff) -> None:
    """Try each face with one kind of hand, and then each other kind with one face."""
    pool = dice(world)
    examples = list(_examples(table, len(pool)).items())
    if not examples:
        return
    for face in VALUES[: payoff.by_face.shape[1]]:
        payoff.by_face[:, face - 1] = _sparks(world, pool, face, examples[0][1])
    for rule, hand in examples[1:]:
        payoff.by_hand[:, rule] = _sparks(world, pool, _PLAIN_FACE, hand) - payoff.by_face[:, _PLAIN_FACE - 1]


def _sparks(world: World, pool: Sequence[Entity], face: int, made: Made) -> Values:
    """Returns what each die's spark gains, when all show this face and spark for such a hand."""
    hand = Hand(made.hand, made.faces, tuple(pool[: len(made.faces)]), made.base, 1, made.factor, made.score)
    gains = []
    with world.transaction(keep=False):
        hide_the_future(world, _LUCK)
        for die in pool:
            world.add(die, Die(face))
        world.put(Played((hand,)))
        for die in pool:
            world.put(Running())
            for heard in sparks_of(world, die, hand):
                if heard:
                    resolve(world)
            gains.append(running_gains(world))
    return np.array(gains)


def running_gains(world: World) -> Values:
    running = world.one(Running)
    return gains_of(running.points, running.mult, running.xmult)


def _with_bank_and_push(world: World, problem: Problem, payoff: Payoff) -> Payoff:
    """Bank the dice as they lie, with a push first and without. What sparks do not explain is the rest."""
    played = payoff.of_throw(problem)
    before = running_gains(world) + gains_of(world.one(Round).pot)
    banked, pushed = _banked(world, push=False), _banked(world, push=True)
    if banked is None or pushed is None:
        return payoff
    bank, push = banked - before - played, pushed - banked - played
    # Sparks that wear out would otherwise look like a push that takes points away.
    push[:2] = np.maximum(push[:2], 0)
    return replace(payoff, bank=bank, push=push)


def _banked(world: World, push: bool) -> Values | None:
    with world.transaction(keep=False) as outcome:
        hide_the_future(world, _LUCK)
        if push:
            run_phase(world, Phase.PUSH)
            world.remove(RUN, Played)
        now = world.one(Round)
        world.put(replace(now, bar=0, pushes=max(now.pushes, world.figure(MUST_PUSH))))
        run_phase(world, Phase.BANK)
        for event in reversed(outcome.events):
            if isinstance(event, Banked):
                return gains_of(event.pot + event.hands + event.points, event.mult, event.xmult)
    return None
