"""The sandbox's commands: setup, rig and give."""

from dataclasses import replace
from typing import Annotated, ClassVar, Literal

from pydantic import BaseModel, ConfigDict, Field

from components.core import Cell, Entity
from components.dice import FACES, SIDE_COUNTS, Locked, Rigged
from components.economy import Consumable, Offer, Option, Tally, Wallet
from components.modifiers import WorldModifier
from components.plot import Facing
from components.progress import Progress, Receipts, Route, Running, Stage, Stakes, Upcoming
from components.ventures import Dare
from systems.definitions.pieces import ModifierDef
from systems.definitions.rules import last_level, mode_of, world_number
from systems.definitions.sides import sides_from
from systems.definitions.ventures import DareDef
from systems.definitions.worlds import WorldDef
from systems.dice.faces import values_of
from systems.dice.forging import recut
from systems.dice.pool import MOST_DICE, place_die
from systems.dice.throwing import gather_dice
from systems.economy.acquiring import acquire, check_acquire
from systems.economy.consumables import pocket
from systems.economy.dares import post_dare
from systems.engine.activation import delete_whole, reset_counts, resolve
from systems.engine.command import CellField, Command
from systems.engine.registrar import Registrar
from systems.engine.schedule import Phase, run_phase
from systems.engine.spawning import end_scope
from systems.flow import stages
from systems.plot.arranging import cell_text, check_slot
from systems.plot.augments import add_augment, attach
from systems.plot.items import place_item
from systems.plot.moving import bring_back
from systems.plot.slots import change_slot, place_slot
from systems.progress.guards import apply_guard, draw_guards
from systems.progress.modifiers import apply_modifier
from systems.progress.rounds import BANKS
from systems.progress.route import extend_map_to
from systems.store.errors import Refused
from systems.store.places import dice, occupant_at, occupants, on_grid, slot_at, slots
from systems.world.content import UnknownId
from systems.world.model import Face, FaceOrBlank, Positive, SideNumber, Whole
from systems.world.working import side_with
from systems.world.world import World

Ids = Annotated[tuple[str, ...], Field(max_length=100)]


def _resolve(world: World, name: str, *types: str) -> str:
    try:
        return world.content.resolve(name, *types)
    except UnknownId as error:
        raise Refused(str(error)) from None


def _impose(world: World, kind: str) -> None:
    """Put a modifier in force in the way that play would: as a guard, a world's, or the run's."""
    tier = world.content.get(kind, ModifierDef).tier
    rule = next((rule for rule in mode_of(world).guards if tier in rule.tiers), None)
    if rule is not None:
        apply_guard(world, kind, rule)
    elif tier or any(kind in (place.boon, place.burden) for place in world.content.all(WorldDef)):
        apply_modifier(world, kind, "world", WorldModifier())
    else:
        apply_modifier(world, kind, "level", WorldModifier())


class SandboxCommand(Command):
    """Its `apply` may still refuse: the run then goes back to where it was."""

    stages: ClassVar[tuple[Stage, ...] | None] = None
    listed = False
    sandbox_only = True


class Entry(BaseModel):
    """One slot of a `setup` plot. `marks` maps a side's number to its mark, and `sides` recuts the die."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    at: CellField
    slot: str | None = None
    die: str | None = None
    item: str | None = None
    level: Positive = 1
    facing: Facing = "up"
    augments: Ids = ()
    slot_augments: Ids = ()
    marks: dict[Annotated[int, Field(ge=1, le=8)], str] = Field(default_factory=dict)
    sides: Annotated[tuple[Face | Literal["blank", "wild"], ...], Field(max_length=8)] | None = None

    def build(self, world: World) -> None:
        where = cell_text(self.at)
        if not on_grid(self.at):
            raise Refused(f"{where} is off the plot.")
        if slot_at(world, self.at) is not None:
            raise Refused(f"The plot lists {where} twice.")
        slot = place_slot(world, self.at, self.slot and _resolve(world, self.slot, "slot"))
        for name in self.slot_augments:
            attach(world, slot, _resolve(world, name, "augment"))
        occupant = self._build_occupant(world, where)
        if occupant is None:
            return
        sorts = ("augment", "material", "mark") if self.die else ("augment",)
        for name in self.augments:
            attach(world, occupant, _resolve(world, name, *sorts))
        for face, name in self.marks.items():
            if face > len(values_of(world, occupant)):
                raise Refused(f"The die at {where} has no side {face} to mark.")
            attach(world, occupant, _resolve(world, name, "mark"), face=face)

    def _build_occupant(self, world: World, where: str) -> Entity | None:
        if self.die is not None and self.item is not None:
            raise Refused(f"The slot at {where} holds a die or an item, not both.")
        if self.die is not None:
            die = place_die(world, _resolve(world, self.die, "die"), self.at, self.level)
            if self.sides is not None:
                if len(self.sides) not in SIDE_COUNTS:
                    raise Refused(f"A die has six or eight sides, not {len(self.sides)}.")
                recut(world, die, sides_from(self.sides))
            return die
        if self.marks or self.sides:
            raise Refused(f"There is no die at {where} to {'mark' if self.marks else 'recut'}.")
        if self.item is not None:
            return place_item(world, _resolve(world, self.item, "item"), self.at, self.level, self.facing)
        if self.augments:
            raise Refused(f"Nothing stands at {where} to augment; slot_augments go on the slot.")
        return None


class Setup(SandboxCommand):
    """Start a level and its first round afresh."""

    verb = "setup"
    level: Annotated[int, Field(strict=True, ge=1, le=10_000)] | None = None
    money: Whole | None = None
    target: Positive | None = None
    banks: Positive | None = None
    modifiers: Ids = ()
    consumables: Ids | None = None
    plot: tuple[Entry, ...] | None = None

    def check(self, world: World) -> None:
        if self.plot is not None and not 1 <= sum(entry.die is not None for entry in self.plot) <= MOST_DICE:
            raise Refused(f"A plot needs at least one die, and has {MOST_DICE} at most.")

    def apply(self, world: World) -> None:
        self._clear_the_table(world)
        self._give_belongings(world)
        self._go_to(world, self.level or max(1, world.one(Progress).level))
        for name in dict.fromkeys(_resolve(world, name, "modifier") for name in self.modifiers):
            _impose(world, name)
        stages.enter(world, "level")
        run_phase(world, Phase.LEVEL_START)
        stakes = world.one(Stakes)
        if self.target is not None:
            stakes = replace(stakes, opening_target=self.target, target=self.target)
        if self.banks is not None:
            stakes = replace(stakes, banks_spent=world.figure(BANKS) - self.banks)
        world.put(stakes)
        run_phase(world, Phase.ROUND_START)

    def _clear_the_table(self, world: World) -> None:
        end_scope(world, "round", "level", "world")
        bring_back(world)
        gather_dice(world)
        reset_counts(world)
        world.clear(Running, Receipts, Rigged, Tally, Dare)
        for entity, _ in (*world.query(Offer), *world.query(Option), *world.query(Upcoming)):
            world.delete(entity)

    def _give_belongings(self, world: World) -> None:
        if self.plot is not None:
            for entity in (*occupants(world), *slots(world)):
                delete_whole(world, entity)
            for entry in self.plot:
                entry.build(world)
        if self.money is not None:
            world.put(Wallet(self.money))
        if self.consumables is not None:
            for entity, _ in world.query(Consumable):
                world.delete(entity)
            for name in self.consumables:
                pocket(world, _resolve(world, name, "consumable"))

    def _go_to(self, world: World, level: int) -> None:
        won, column = level > (last_level(world) or level), world_number(world, level)
        extend_map_to(world, column)
        world.put(replace(world.one(Route), position=(column, 0), world=None))
        world.put(Progress(level=level - 1, won=won))
        draw_guards(world)
        for entity, upcoming in world.query(Upcoming):
            if upcoming.level <= level:
                world.delete(entity)
        world.put(Progress(level=level, won=won))


class Rig(SandboxCommand):
    """Fix what the next throw draws: for each die, the first side of that value. A blank is 0."""

    verb = "rig"
    faces: tuple[FaceOrBlank, ...]

    def check(self, world: World) -> None:
        if len(self.faces) != len(dice(world)):
            raise Refused(f"Give one face for each of the {len(dice(world))} dice, not {len(self.faces)}.")
        for position, (die, face) in enumerate(zip(dice(world), self.faces, strict=True)):
            is_ignored = world.has(die, Locked) and face in FACES
            if face not in values_of(world, die) and not is_ignored:
                raise Refused(f"Give faces that the dice have: die {position} has no {face}.")

    def apply(self, world: World) -> None:
        world.put(Rigged(self.faces))


class Give(SandboxCommand):
    """Add one piece of content, free. An empty cell gets a plain slot for it."""

    verb = "give"
    kind: str
    at: CellField | None = None
    face: Face = 6
    side: SideNumber | None = None

    def apply(self, world: World) -> None:
        kind = _resolve(world, self.kind)
        sort = world.content[kind].type
        if self.at is not None and not on_grid(self.at):
            check_slot(world, self.at)
        if sort == "modifier":
            _impose(world, kind)
        elif sort in ("dare", "encounter"):
            self._give_venture(world, kind)
        elif sort == "slot":
            self._give_slot(world, kind, self._cell())
        elif sort in ("augment", "mark"):
            self._give_augment(world, kind, self._cell())
        else:
            at = self.at if sort in ("item", "die", "material") else None
            if sort != "material" and at is not None and slot_at(world, at) is None:
                place_slot(world, at)
            check_acquire(world, kind, at)
            acquire(world, kind, at)
        resolve(world)

    def _cell(self) -> Cell:
        if self.at is None:
            raise Refused('Say where with "at".')
        return self.at

    def _give_venture(self, world: World, kind: str) -> None:
        progress, venture = world.one(Progress), world.content[kind]
        if progress.stage != "shop":
            raise Refused(f"{venture.name} can be given only in a shop.")
        if not isinstance(venture, DareDef):
            world.clear(Dare)
            stages.open_encounter(world, kind)
        elif progress.level % mode_of(world).cycle:
            post_dare(world, venture)
        else:
            raise Refused("No dare can be taken on the way to the map.")

    def _give_slot(self, world: World, kind: str, at: Cell) -> None:
        slot = slot_at(world, at)
        if slot is None:
            place_slot(world, at, kind)
        else:
            change_slot(world, slot, kind)

    def _give_augment(self, world: World, kind: str, at: Cell) -> None:
        check_slot(world, at)
        hosts = (host for host in (occupant_at(world, at), slot_at(world, at)) if host is not None)
        sides = ((host, self.side or side_with(world, host, self.face)) for host in hosts)
        if not any(add_augment(world, host, kind, face=side) for host, side in sides):
            raise Refused(f"Nothing at {cell_text(at)} can take {world.content[kind].name}.")


def register(game: Registrar) -> None:
    game.command(Setup, Rig, Give)
