"""The short runs of commands that are worth trying in a shop or for a prize."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice
from random import Random

from components.core import Cell, Entity
from components.plot import Foreign, Placed, Spawned
from components.progress import Progress
from game.bots.bot import legal_from_mods
from game.bots.forging import best_forging, forges
from game.bots.layout import Layout
from game.bots.planner.anvil import Anvil, Rank
from game.bots.planner.liking import Liking, Shuns
from game.run import Json, Run
from systems.definitions.pieces import ConsumableDef, DieDef, ItemDef
from systems.definitions.rules import mode_of
from systems.economy.acquiring import Placing, destinations
from systems.economy.consumables import held_consumables
from systems.grammar.behaviour import Behaviour
from systems.store.errors import Refused
from systems.store.places import cell_of, dice, free_cells, items, occupant_at, occupants

_SWAPS_TRIED = 160
_IDLE_SHARE = 0.015
_SHARE_OF_A_HELPER = 0.06
"""What an item that scores nothing itself is taken to be worth, until it has been tried without."""


@dataclass(frozen=True, slots=True)
class Plan:
    """`kind` is what it acquires or improves. `promise` is a gain too slight for a few rounds to show."""

    commands: tuple[Json, ...]
    kind: str | None = None
    promise: float = 0


Idea = Callable[["Plans"], Iterable[Plan]]
"""Gives the ways to do one thing, on the plot as it stands when asked."""


class Plans:
    """`shares` is each cell's part of the score, and `losses` what selling an item was seen to cost."""

    def __init__(
        self,
        run: Run,
        rng: Random,
        shares: Mapping[Cell, float],
        losses: Mapping[Entity, float],
        liking: Liking,
        shuns: Shuns,
    ) -> None:
        self._run, self._world, self._rng = run, run.world, rng
        self._shares, self._losses = shares, losses
        self._liking, self._shuns = liking, shuns
        self._can_arrange = (
            run.world.one(Progress).stage != "pick" and "move" not in mode_of(run.world).without
        )

    @cached_property
    def _layout(self) -> Layout:
        return Layout(self._world, self._shares)

    @cached_property
    def _anvil(self) -> Anvil:
        return Anvil(self._world)

    def acquiring(self, command: Json, kind: str, placing: Placing = "either") -> Iterator[Plan]:
        """Ways to complete a `buy` or a `pick`, the likeliest first."""
        definition = self._run.content[kind]
        ways: Iterator[tuple[Json, ...]]
        if self._shuns(definition):
            return iter(())
        if isinstance(definition, ItemDef):
            ways = self._placing(command, definition)
        elif isinstance(definition, ConsumableDef) and not definition.instant:
            return self._using_at_once(command, kind)
        elif isinstance(definition, DieDef) and placing != "replace" and self._can_arrange:
            ways = chain(self._placing(command, definition), self._aiming(command, kind, placing))
        else:
            ways = self._aiming(command, kind, placing)
        return (Plan(way, kind) for way in ways)

    def _placing(self, command: Json, definition: Behaviour) -> Iterator[tuple[Json, ...]]:
        """Merge into a twin. Or take a free slot, or the weakest item's, and swap into the best cell."""
        world, free = self._world, free_cells(self._world)
        if mode_of(world).grows:
            yield (command,)
            return
        if twin := self._best_twin(definition.id):
            yield ({**command, "at": world.of(twin, Placed).at},)
        if not self._can_arrange:
            cells = [self._layout.best_free(definition, free)[0]] if free else self._weakest_cells(1)
            yield from (({**command, "at": at},) for at in cells)
            return
        for room in [self._layout.best_free(definition, free)[0]] if free else self._weakest_cells(1):
            sale = [] if free else [{"do": "sell", "at": room}]
            moves = self._layout.moves_to(self._layout.with_new(definition, room), room)
            yield (*sale, {**command, "at": room}, *moves)

    def _best_twin(self, kind: str) -> Entity | None:
        return next((item for item in reversed(self.weakest()) if self._world.kind(item) == kind), None)

    def in_turn(self, first: Idea, second: Idea) -> Iterator[Plan]:
        """Yield the likeliest way to do one thing and then another, which keeps what the first brought."""
        for before in islice(first(self), 1):
            owned, after = items(self._world), None
            with self._run.fork("plans"), suppress(Refused):
                for command in before.commands:
                    self._run.apply(command)
                kept = {**self._losses, **{item: 1 for item in items(self._world) if item not in owned}}
                then = Plans(self._run, self._rng, self._shares, kept, self._liking, self._shuns)
                after = next(iter(second(then)), None)
            if after is not None:
                yield Plan((*before.commands, *after.commands), after.kind)

    def _weakest_cells(self, count: int) -> list[Cell]:
        return [self._world.of(item, Placed).at for item in self.weakest()[:count]]

    def _using_at_once(self, command: Json, kind: str) -> Iterator[Plan]:
        position = len(held_consumables(self._world))
        if self._run.allows(command):
            with self._run.fork("plans"):
                self._run.apply(command)
                use = self._best_use(position)
            if use:
                yield Plan((command, *use.commands), kind, use.promise)

    def _best_use(self, position: int) -> Plan | None:
        """On the cell that makes the most of the score, of those where it can be used."""
        definition = self._world.definition(held_consumables(self._world)[position])
        if self._shuns(definition):
            return None
        if forges(definition):
            found = best_forging(self._run, position)
            return None if found is None else Plan((found[0],), promise=found[1])
        cells = sorted((cell_of(self._world, each) for each in occupants(self._world)), key=self._promise)
        for at in (None, *reversed(cells)):
            for face in (None, 6):
                use = {"do": "use", "consumable": position, "at": at, "face": face}
                if self._run.allows(use):
                    return Plan((use,))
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

    def _worth(self, item: Entity) -> float:
        share = self._shares.get(self._world.of(item, Placed).at)
        guess = 0 if self._world.has(item, Spawned) else _SHARE_OF_A_HELPER
        liked = self._liking.bonus(self._world.definition(item))
        return self._losses.get(item, guess if share is None else share) + liked

    def weakest(self) -> list[Entity]:
        """The player's items, the least missed first."""
        return sorted(
            (item for item in items(self._world) if not self._world.has(item, Foreign)), key=self._worth
        )

    def idle(self) -> list[Entity]:
        """Those that the player bought, and that were seen to make next to nothing themselves."""
        world = self._world
        bought = (item for item in self.weakest() if not world.has(item, Spawned))
        return [item for item in bought if self._shares.get(world.of(item, Placed).at, 0) < _IDLE_SHARE]

    def using(self) -> Iterator[Plan]:
        for position in range(len(held_consumables(self._world))):
            if use := self._best_use(position):
                yield use

    def _rank_of(self, entity: Entity) -> Rank:
        at = self._world.of(entity, Placed).at
        return self._anvil.next_rank(at, self._shares.get(at, 0) or self._losses.get(entity, 0) / 2)

    def rank_from_a_twin(self, kind: str) -> Rank | None:
        twin = self._best_twin(kind)
        return None if twin is None else self._rank_of(twin)

    def best_rank(self, money: int, least_gain_a_dollar: float) -> Rank | None:
        """The upgrade that should add most for its price, judged by the share that the thing makes now."""
        ranks = map(self._rank_of, (*self.weakest(), *dice(self._world)))
        for rank in sorted(ranks, key=lambda rank: -rank.gain_a_dollar):
            is_good = rank.price <= money and rank.gain_a_dollar > least_gain_a_dollar
            if is_good and self._run.allows({"do": "upgrade", "at": rank.at}):
                return rank
        return None

    def upgrading_a_helper(self) -> Iterator[Plan]:
        """One of the items that make nothing themselves, so that only practice can tell."""
        helpers = [item for item in self.weakest() if not self._world.has(item, Spawned)]
        cells = [at for item in helpers if (at := self._world.of(item, Placed).at) not in self._shares]
        for at in self._rng.sample(cells, min(len(cells), 1)):
            yield Plan(({"do": "upgrade", "at": at},))

    def added_by_mods(self) -> Iterator[Plan]:
        return (Plan((command,)) for command in legal_from_mods(self._run))

    def merging(self) -> Iterator[Plan]:
        merges = self._run.legal(["merge"]) if len(free_cells(self._world)) < 2 else []
        return (Plan((merge,)) for merge in self._rng.sample(merges, min(len(merges), 1)))

    def arranging(self, *, only_to_besiege: bool = False) -> Iterator[Plan]:
        """Yield a thorough rearrangement, then a slight one, which a wrong guess is less likely to spoil."""
        layout = Layout(self._world, self._shares)
        if only_to_besiege:
            layout.ignore_items()
        for tries in (_SWAPS_TRIED, _SWAPS_TRIED // 4) if self._can_arrange else ():
            if moves := layout.moves_to(layout.improved(self._rng, tries)):
                yield Plan(tuple(moves))
