"""Measures a plot by playing a short level with it, under the real rules. Call it only on a fork.

The dice are set, not thrown, so that two plots are compared on the same luck. What the hands themselves are
worth comes from the advisor.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from math import log
from random import Random

from components.core import Cell, Entity, Level
from components.dice import FACES, Die, Locked, Thrown
from components.economy import Wallet
from components.events import Banked, Gained, Happened
from components.hands import HandUpgrades, Played
from components.plot import Doomed, Foreign, Growth, Spawned
from components.progress import Progress, Round, Running, Stakes, Upcoming
from game.advisor.advisor import Advisor
from game.advisor.goals import MeanScore
from game.advisor.problem import Problem
from game.advisor.reading import read_problem
from game.bots.planner.estimating import HandEstimator
from game.bots.planner.rounds import approximately
from game.run import Run
from systems.definitions.rules import mode_of
from systems.dice.throwing import land_dice
from systems.economy.consumables import held_consumables
from systems.economy.prices import PRICE
from systems.engine.activation import announce, resolve
from systems.engine.schedule import Phase, run_phase
from systems.plot.augments import doom_of
from systems.plot.destroying import count_down_doom
from systems.progress.rounds import banks_left
from systems.progress.scoring import MUST_PUSH
from systems.store.names import from_a_mod
from systems.store.places import dice, free_cells, items, occupants, slot_at
from systems.store.store import RUN
from systems.world.world import World

ROUNDS_A_LEVEL = 2
_POT_OF_A_PUSH = 0.7
_FORCED_PUSHES_THAT_COME_OFF = 0.65
_SPENT_A_LEVEL = 20
_LONGEST_DOOM = 5


@dataclass(frozen=True, slots=True)
class Measurement:
    """How a plot did.

    `now` and `later` are the logarithms of how many times its banks would make the target, today and once it
    has grown. `room` counts the slots that are free or hold something that came free. `intruders` are the
    items left that are not the player's, and `hits` the mods' events about those. `shares` is roughly the
    part of the score that came from each cell.
    """

    now: float
    later: float
    income: float
    room: int
    intruders: int
    hits: int
    shares: Mapping[Cell, float]


class Practice:
    def __init__(self, run: Run, advisor: Advisor) -> None:
        self._run, self._world, self._advisor = run, run.world, advisor
        self._throws: dict[object, tuple[int, ...]] = {}
        self._estimator = HandEstimator(run.world, advisor)
        self.luck = 0

    def change_luck(self) -> None:
        """Practices see the same throws until this is called."""
        self.luck += 1
        self._throws.clear()
        self._estimator = HandEstimator(self._world, self._advisor)

    def measure(self, levels_ahead: int) -> Measurement:
        """A round without a push, a tally, and a round with one on the plot as it would be `levels_ahead`."""
        world = self._world
        for entity, _ in world.query(Upcoming):
            world.delete(entity)
        world.put(Running())
        world.put(replace(world.one(Progress), stage="level"))
        before, purse = _Stores(world), _purse(world)
        intruders = {entity for entity, _ in world.query(Foreign)}
        run_phase(world, Phase.LEVEL_START)
        shares: dict[Cell, float] = {}
        first = self._round(shares, pushing=bool(world.figure(MUST_PUSH)))
        after_a_round, round_income = _Stores(world), _purse(world) - purse
        world.put(replace(world.one(Stakes), banks_unused=banks_left(world) // 2))
        run_phase(world, Phase.TALLY)
        run_phase(world, Phase.LEVEL_END)
        announce(world, "shop_start")
        announce(world, "bought")
        resolve(world)
        run_phase(world, Phase.LEVEL_START)
        income = _purse(world) - purse + round_income * (ROUNDS_A_LEVEL - 1)
        income += _SPENT_A_LEVEL - world.figure(PRICE, of=("items",), base=_SPENT_A_LEVEL)
        after_a_level = _Stores(world)
        after_a_round.repeat(world, before, levels_ahead * (ROUNDS_A_LEVEL - 1))
        after_a_level.repeat(world, before, levels_ahead)
        for _ in range(min(levels_ahead * ROUNDS_A_LEVEL, _LONGEST_DOOM) if world.query(Doomed) else 0):
            count_down_doom(world)
        world.put(Wallet(purse))
        second = self._round(shares, pushing="push" not in mode_of(world).without)
        about_things = (
            (event for event in world.outcome.events if isinstance(event, Happened)) if intruders else ()
        )
        hits = sum(event.entity in intruders and from_a_mod(event.type) for event in about_things)
        left = len(world.query(Foreign))
        return Measurement(first, second, approximately(income), _room(world), left, hits, shares)

    def _round(self, shares: dict[Cell, float], pushing: bool) -> float:
        world = self._world
        start = len(world.outcome.events)
        run_phase(world, Phase.ROUND_START)
        run_phase(world, Phase.ROLL)
        problem, banks = read_problem(self._run).before_a_throw(), float(banks_left(world))
        forced = bool(world.figure(MUST_PUSH))
        if pushing:
            self._land(self._throw(problem, 2))
            run_phase(world, Phase.PUSH)
            world.put(replace(world.one(Round), bar=0))
        faces = self._throw(problem, pushing)
        self._land(faces)
        for _ in range(min(problem.rerolls, 1 if pushing else 2)):
            self._reroll(faces)
        run_phase(world, Phase.BANK)
        events = world.outcome.events[start:]
        target = approximately(world.one(Stakes).target)
        run_phase(world, Phase.ROUND_END)
        banked = next((event for event in reversed(events) if isinstance(event, Banked)), None)
        if banked is None:
            return -log(target)
        landed = problem.table.score(problem.counting(faces)) if len(faces) == len(problem.dice) else 0
        improved = min(max(1, approximately(banked.hands) / max(approximately(landed), 1)), 1.15)
        hands = self._estimator.mean(problem) * (improved + _POT_OF_A_PUSH * pushing)
        added, mult = max(1, hands + approximately(banked.points)), max(approximately(1 + banked.mult), 0.01)
        for event in events:
            if isinstance(event, Gained) and event.at is not None:
                shares[event.at] = shares.get(event.at, 0) + _share(event, added, mult) / 2
        banks *= _FORCED_PUSHES_THAT_COME_OFF if forced else 1
        return log(added * mult * max(approximately(banked.xmult), 0.01) * banks / target)

    def _land(self, faces: tuple[int, ...]) -> None:
        world = self._world
        world.remove(RUN, Played)
        for die, face in zip(dice(world), faces + FACES * 5, strict=False):
            if not world.has(die, Locked):
                world.add(die, Die(face))
                world.add(die, Thrown())
        land_dice(world)
        resolve(world)

    def _reroll(self, faces: tuple[int, ...]) -> None:
        """Two dice in three are kept, and the rest come up as they were."""
        world, now = self._world, self._world.one(Round)
        if not now.rerolls_spent:
            for position, die in enumerate(dice(world)):
                if (position + self.luck) % 3:
                    world.add(die, Locked())
        world.put(replace(now, rerolls_spent=now.rerolls_spent + 1))
        self._land(faces)
        announce(world, "reroll")
        resolve(world)

    def _throw(self, problem: Problem, number: int) -> tuple[int, ...]:
        """Where a round of best play might end. Plots with as many dice share it, whatever their weights."""
        key = (len(problem.dice), self.luck, number)
        if key not in self._throws:
            fewer = self._throws.get((len(problem.dice) - 1, self.luck, number))
            self._throws[key] = (*fewer, fewer[0]) if fewer else self._play_out(problem, Random(repr(key)))
        return self._throws[key]

    def _play_out(self, problem: Problem, chance: Random) -> tuple[int, ...]:
        problem, faces = self._estimator.as_solved(problem), [0] * len(problem.dice)
        keep: tuple[int, ...] = ()
        for rerolls in range(min(problem.rerolls, 3), -1, -1):
            for position, die in enumerate(problem.dice):
                if position not in keep:
                    faces[position] = chance.choices(FACES, die.chances(problem.inverted))[0]
            move = self._advisor.advise(
                replace(problem, faces=tuple(faces), rerolls=rerolls), MeanScore()
            ).move
            keep = move.keep if move else ()
            for position, face in move.turn if move else ():
                faces[position] = face
        return tuple(faces)


class _Stores:
    """What lasts and can grow, at one moment."""

    def __init__(self, world: World) -> None:
        self.growth = {entity: growth.amount for entity, growth in world.query(Growth)}
        self.levels = {entity: world.of(entity, Level).value for entity in occupants(world)}
        self.hands = dict(world.one(HandUpgrades).counts)

    def repeat(self, world: World, before: "_Stores", times: int) -> None:
        """Grow again, this many times, all that grew between `before` and this moment."""
        for entity, amount in self.growth.items():
            if (more := amount - before.growth.get(entity, 0)) > 0 and world.exists(entity):
                world.add(entity, Growth(world.of(entity, Growth).amount + more * times))
        times //= 2  # Levels tend to come by luck, so one that came is no promise of the next.
        for entity, level in self.levels.items():
            if (more := level - before.levels.get(entity, level)) > 0 and world.exists(entity):
                world.add(entity, Level(world.of(entity, Level).value + more * times))
        if self.hands != before.hands:
            counts = dict(world.one(HandUpgrades).counts)
            for hand, count in self.hands.items():
                counts[hand] += (count - before.hands.get(hand, 0)) * times
            world.put(HandUpgrades(tuple(counts.items())))


def _purse(world: World) -> int:
    return world.one(Wallet).money + 2 * len(held_consumables(world))


def _room(world: World) -> int:
    lasting = sum(doom_of(world, slot_at(world, cell) or 0) is None for cell in free_cells(world))
    return lasting + sum(_is_fodder(world, item) for item in items(world))


def _is_fodder(world: World, item: Entity) -> bool:
    return world.has(item, Spawned) and not world.has(item, Foreign)


def _share(event: Gained, added: float, mult: float) -> float:
    amount = approximately(event.amount)
    if event.figure == "xmult":
        return log(max(amount, 0.01))
    return amount / {"points": added, "mult": mult, "money": 20}[event.figure]
