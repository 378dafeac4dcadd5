"""The short runs of commands that are worth trying in a shop or for a prize."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from random import Random

from components.core import Cell, Entity, Level
from components.plot import Facing, Foreign, Item, Placed, Spawned
from components.progress import Progress
from game.bots.bot import legal_from_mods
from game.bots.placing import PlotSurvey, turning
from game.run import Json, Run
from systems.definitions.pieces import ConsumableDef, ItemDef
from systems.definitions.rules import mode_of
from systems.economy.acquiring import Placing, destinations
from systems.economy.consumables import held_consumables
from systems.economy.prices import anvil_price
from systems.store.places import cell_of, dice, free_cells, items, occupant_at, occupants

_SHARE_OF_A_HELPER = 0.06
"""What an item that scores nothing itself is taken to be worth, until it has been tried without."""


@dataclass(frozen=True, slots=True)
class Plan:
    """`kind` is what it acquires or improves."""

    commands: tuple[Json, ...]
    kind: str | None = None


class Plans:
    """`shares` is each cell's part of the score, and `losses` what selling an item was seen to cost."""

    def __init__(
        self, run: Run, rng: Random, shares: Mapping[Cell, float], losses: Mapping[Entity, float]
    ) -> None:
        self._run, self._world, self._rng = run, run.world, rng
        self._shares, self._losses = shares, losses
        self._survey = PlotSurvey(run.world, rng)
        self._can_arrange = (
            run.world.one(Progress).stage == "shop" and "move" not in mode_of(run.world).without
        )

    def acquiring(self, command: Json, kind: str, placing: Placing = "either") -> Iterator[Plan]:
        """Ways to complete a `buy` or a `pick`, the likeliest first."""
        definition = self._run.content[kind]
        ways: Iterator[tuple[Json, ...]]
        if isinstance(definition, ItemDef):
            ways = self._placing_item(command, definition)
        elif isinstance(definition, ConsumableDef) and not definition.instant:
            ways = self._using_at_once(command)
        else:
            ways = self._aiming(command, kind, placing)
        return (Plan(way, kind) for way in ways)

    def _placing_item(self, command: Json, definition: ItemDef) -> Iterator[tuple[Json, ...]]:
        world = self._world
        if mode_of(world).grows:
            yield (command,)
            return
        spare = [item for item in items(world) if self._is_fodder(item)]
        if not free_cells(world) and not spare:
            spare = self.weakest()[:1]
        sellable = {world.of(item, Placed).at for item in spare}
        if not self._can_arrange:
            sellable = {at for at in sellable if self._run.allows({**command, "at": at})}
        spots = self._survey.ranked(definition, definition.shape, [*free_cells(world), *sorted(sellable)])
        twins = [item for item in items(world) if world.kind(item) == definition.id and item not in spare]

        def placed(at: Cell, facing: Facing) -> tuple[Json, ...]:
            sale = [{"do": "sell", "at": at}] if at in sellable and self._can_arrange else []
            return (*sale, {**command, "at": at}, *turning(at, "up", facing if self._can_arrange else "up"))

        if spots and twins and self._can_arrange and len(free_cells(world)) < 4:
            at = spots[0][1]
            yield (*placed(at, "up"), {"do": "merge", "from": at, "to": world.of(twins[0], Placed).at})
        if spots:
            yield placed(*spots[0][1:])
        if spots and spots[-1][0] < spots[0][0]:
            yield placed(*spots[-1][1:])

    def _using_at_once(self, command: Json) -> Iterator[tuple[Json, ...]]:
        position = len(held_consumables(self._world))
        if self._run.allows(command):
            with self._run.fork("plans"):
                self._run.apply(command)
                use = self._best_use(position)
            if use:
                yield command, use

    def _best_use(self, position: int) -> Json | None:
        """On the cell that makes the most of the score, of those where it can be used."""
        cells = sorted((cell_of(self._world, each) for each in occupants(self._world)), key=self._promise)
        for at in (None, *reversed(cells)):
            for face in (None, 6):
                use = {"do": "use", "consumable": position, "at": at, "face": face}
                if self._run.allows(use):
                    return use
        return None

    def _aiming(self, command: Json, kind: str, placing: Placing) -> Iterator[tuple[Json, ...]]:
        world = self._world
        cells = list(destinations(world, kind, placing))
        self._rng.shuffle(cells)
        cells.sort(key=lambda at: (occupant_at(world, at) is not None, self._shares.get(at or (-1, -1), 0)))
        for at in cells:
            if self._run.allows({**command, "at": at}):
                yield ({**command, "at": at},)
                return

    def _promise(self, at: Cell | None) -> float:
        return self._shares.get(at or (-1, -1), 0) + self._rng.random() * 0.03

    def _is_fodder(self, item: Entity) -> bool:
        world = self._world
        return world.has(item, Spawned) and not world.has(item, Foreign) and self._worth(item) < 0.04

    def _worth(self, item: Entity) -> float:
        share = self._shares.get(self._world.of(item, Placed).at)
        guess = 0 if self._world.has(item, Spawned) else _SHARE_OF_A_HELPER
        return self._losses.get(item, guess if share is None else share)

    def weakest(self) -> list[Entity]:
        """The player's items, the least missed first."""
        return sorted(
            (item for item in items(self._world) if not self._world.has(item, Foreign)), key=self._worth
        )

    def using(self) -> Iterator[Plan]:
        for position in range(len(held_consumables(self._world))):
            if use := self._best_use(position):
                yield Plan((use,))

    def best_upgrade(self, money: int, least_gain_a_dollar: float) -> Plan | None:
        """The upgrade that should add most for its price, judged by the share that the thing makes now."""
        world = self._world

        def gain_a_dollar(entity: Entity) -> float:
            share = self._shares.get(world.of(entity, Placed).at, 0) or self._losses.get(entity, 0)
            return min(share, 1) * 0.7 / world.of(entity, Level).value / max(1, anvil_price(world, entity))

        things = (e for e in (*self.weakest(), *dice(world)) if anvil_price(world, e) <= money)
        for entity in sorted(things, key=gain_a_dollar, reverse=True):
            command = {"do": "upgrade", "at": world.of(entity, Placed).at}
            if gain_a_dollar(entity) > least_gain_a_dollar and self._run.allows(command):
                return Plan((command,))
        return None

    def upgrading_a_helper(self) -> Iterator[Plan]:
        """One of the items that make nothing themselves, so that only practice can tell."""
        helpers = [item for item in self.weakest() if not self._world.has(item, Spawned)]
        cells = [at for item in helpers if (at := self._world.of(item, Placed).at) not in self._shares]
        for at in self._rng.sample(cells, min(len(cells), 1)):
            yield Plan(({"do": "upgrade", "at": at},))

    def besieging(self) -> Iterator[Plan]:
        intruders = [item for item in items(self._world) if self._world.has(item, Foreign)]
        for intruder in self._rng.sample(intruders, len(intruders)):
            if moves := [move for move in self._survey.siege(intruder) if self._run.allows(move)]:
                yield Plan(tuple(moves))

    def added_by_mods(self) -> Iterator[Plan]:
        return (Plan((command,)) for command in legal_from_mods(self._run))

    def arranging(self) -> Iterator[Plan]:
        world = self._world
        if not self._can_arrange:
            return
        if len(free_cells(world)) < 2:
            merges = self._run.legal(["merge"])
            yield from (Plan((merge,)) for merge in self._rng.sample(merges, min(len(merges), 1)))
        for item, to, facing in self._survey.better_spots():
            at = world.of(item, Placed).at
            move = [{"do": "move", "from": at, "to": to}] if to != at else []
            yield Plan((*move, *turning(to, world.of(item, Item).facing, facing)))
