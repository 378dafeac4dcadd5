"""Measures a plot by playing two short levels of usual rounds with it. Call it only on a fork."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import log

from components.core import Cell, Entity, Level
from components.economy import Wallet
from components.events import Banked, Event, Gained
from components.hands import HandUpgrades
from components.plot import Doomed, Foreign, Growth, Spawned
from components.progress import Progress, Round, Running, Stakes
from game.bots.forging import Taste, forges
from game.bots.intruders import menace
from game.bots.planner.rounds import approximately
from systems.economy.consumables import held_consumables
from systems.economy.prices import PRICE
from systems.engine.activation import announce, resolve
from systems.flow.commands import Bank
from systems.flow.usual_play import UsualPlayer, fair_sample
from systems.flow.usual_round import go_to_a_round, hide_the_future, play_up_to_the_bank, usual_player
from systems.plot.augments import doom_of
from systems.plot.destroying import count_down_doom
from systems.progress.rounds import banks_left
from systems.progress.scoring import MUST_PUSH
from systems.store.numbers import CAP
from systems.store.places import free_cells, items, occupants, slot_at
from systems.world.world import World

_ROUNDS_A_LEVEL = 2
_BANDS_OF_LUCK = 6
"""The best four of these are played. The planner throws better than the usual player, and flops less."""
_FORCED_PUSHES_THAT_COME_OFF = 0.75
_SPENT_A_LEVEL = 20
_LONGEST_DOOM = 4


@dataclass(frozen=True, slots=True)
class Measurement:
    """It says how a plot did.

    `now` and `later` are the logarithms of how many times its banks would make the target, today and once it
    has grown. `room` counts the slots that are free or hold something that came free. `intruders` is the
    menace left in items that are not the player's.
    `shares` is roughly the part of the score that came from each cell.
    """

    now: float = 0
    later: float = 0
    income: float = 0
    room: int = 0
    intruders: float = 0
    shares: Mapping[Cell, float] = field(default_factory=dict)


class Practice:
    def __init__(self, world: World) -> None:
        self._world = world
        self._sample: tuple[UsualPlayer, tuple[int, ...]] | None = None
        self._visits = 0

    def change_luck(self) -> None:
        """Practices see the same throws until this is called."""
        self._sample, self._visits = None, self._visits + 1

    def measure(self, levels_ahead: int) -> Measurement:
        """Play a level, let what grew in it grow for `levels_ahead` more, and play another."""
        world, shares = self._world, dict[Cell, float]()
        hide_the_future(world, f"practice {self._visits}")
        before, purse = _Growth(world), _purse(world)
        go_to_a_round(world)
        world.put(Running())
        forced = _FORCED_PUSHES_THAT_COME_OFF if world.figure(MUST_PUSH) else 1
        scale = banks_left(world) * forced / approximately(world.one(Stakes).target)
        fitness = Taste(world).worth if _forges_by_itself(world) else None
        now, intruders = self._level(0, shares), menace(world)
        forged = 0 if fitness is None else (Taste(world).worth - fitness) * levels_ahead
        announce(world, "shop_start")
        announce(world, "bought")
        resolve(world)
        income = (
            _purse(world) - purse + _SPENT_A_LEVEL - world.figure(PRICE, of=("items",), base=_SPENT_A_LEVEL)
        )
        _Growth(world).repeat(world, before, levels_ahead)
        for _ in range(min(levels_ahead * _ROUNDS_A_LEVEL, _LONGEST_DOOM) if world.query(Doomed) else 0):
            count_down_doom(world)
        world.put(Wallet(purse))
        go_to_a_round(world)
        room, later = _room(world), self._level(1, shares)
        intruders = (intruders + menace(world)) / 2
        now, later = log(now * scale), log(later * scale) + forged
        return Measurement(now, later, approximately(income), room, intruders, shares)

    def _level(self, number: int, shares: dict[Cell, float]) -> float:
        """Return the mean of its rounds, less what they added to the target. The last of them wins it."""
        world, totals, target = self._world, [], self._world.one(Stakes).target
        for step in range(_ROUNDS_A_LEVEL):
            self._sample = self._sample or fair_sample(usual_player(world), _BANDS_OF_LUCK, self._visits)
            player, lucks = self._sample
            start, stakes = len(world.outcome.events), world.one(Stakes)
            is_last = step == _ROUNDS_A_LEVEL - 1
            world.put(
                replace(stakes, score=stakes.target if is_last else -CAP, banks_spent=0 if is_last else -1)
            )
            luck = lucks[(0, 3, 1, 2)[number * _ROUNDS_A_LEVEL + step]]
            play_up_to_the_bank(world, replace(usual_player(world), most=player.most), luck)
            world.put(replace(world.one(Round), bar=0, rolled=True))
            Bank().apply(world)
            totals.append(_note_shares(world.outcome.events[start:], shares))
            if world.one(Progress).stage != "level":
                break
        raised = approximately(world.one(Stakes).target) / approximately(target)
        return max(1, sum(totals) / len(totals)) / max(1, raised)


def _note_shares(events: Sequence[Event], shares: dict[Cell, float]) -> float:
    """Return the round's total."""
    for end, banked in enumerate(events):
        if isinstance(banked, Banked):
            points = max(1, approximately(banked.pot + banked.hands + banked.points))
            wholes = {"points": points, "mult": max(approximately(1 + banked.mult), 0.01), "money": 20}
            for event in events[:end]:
                if isinstance(event, Gained) and event.at is not None:
                    amount = approximately(event.amount)
                    share = (
                        log(max(amount, 0.01)) if event.figure == "xmult" else amount / wholes[event.figure]
                    )
                    shares[event.at] = shares.get(event.at, 0) + share / (2 * _ROUNDS_A_LEVEL)
            return approximately(banked.total)
    return 0


class _Growth:
    """It holds what lasts and can grow, as it is at one moment."""

    def __init__(self, world: World) -> None:
        self.growth = {entity: growth.amount for entity, growth in world.query(Growth)}
        self.levels = {entity: world.of(entity, Level).value for entity in occupants(world)}
        self.hands = dict(world.one(HandUpgrades).counts)

    def repeat(self, world: World, before: "_Growth", times: int) -> None:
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


def _forges_by_itself(world: World) -> bool:
    return any(forges(world.definition(each)) for each in occupants(world))


def _purse(world: World) -> int:
    return world.one(Wallet).money + 2 * len(held_consumables(world))


def _room(world: World) -> int:
    lasting = sum(doom_of(world, slot_at(world, cell) or 0) is None for cell in free_cells(world))
    return lasting + sum(_is_fodder(world, item) for item in items(world))


def _is_fodder(world: World, item: Entity) -> bool:
    return world.has(item, Spawned) and not world.has(item, Foreign)
