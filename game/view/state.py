"""A frozen, typed view of a whole run. The window reads it, and the protocol's `state` is made from it."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from components.core import Entity, Number, Seed
from components.economy import Offer, Option, Tally, Wallet
from components.hands import HandPlays
from components.map import Columns
from components.modifiers import GuardStage, Modifier
from components.progress import (
    LevelResult,
    Progress,
    Receipts,
    Records,
    Round,
    Route,
    Rules,
    Running,
    Stage,
    Stakes,
    Upcoming,
)
from game.view.extras import ButtonView, CounterView, view_buttons, view_counters, view_currencies
from game.view.hints import Hints, map_hints
from game.view.intents import IntentView, view_intents
from game.view.preview import Foresight, PreviewView, foresee
from game.view.things import (
    DieView,
    ItemView,
    ModFields,
    SlotView,
    mod_fields_of,
    view_die,
    view_item,
    view_slot,
)
from game.view.ventures import DareView, EncounterView, view_dare, view_encounter
from systems.definitions.pieces import ModifierDef
from systems.definitions.rules import challenge_of, last_level, mode_of
from systems.dice.faces import values_in_play
from systems.dice.rerolls import rerolls_left
from systems.economy.consumables import POCKETS, held_consumables
from systems.economy.prices import currency_of, offer_price, refresh_price, spending_money
from systems.flow.commands import TIMED
from systems.hands.table import hand_table, hands_of, standing_of, upgrades_of
from systems.progress.guards import toll_at
from systems.progress.modifiers import source_of
from systems.progress.rounds import banks_left
from systems.progress.route import climate_of
from systems.progress.scoring import push_minimum
from systems.solver.bends import Bends
from systems.store.places import dice, items, slots
from systems.store.store import RUN
from systems.world.world import World


class HandView(NamedTuple):
    """One row of the run's table of hands."""

    id: str
    level: int
    played: int
    base: int
    mult: Number
    factor: Number
    banned: bool


class ModifierView(NamedTuple):
    """A modifier in force. Its `source` is `boss`, `miniboss`, `world` or `run`. `stage` counts from 1."""

    id: str
    source: str
    stage: int = 1
    stages: tuple[str, ...] = ()


class ConsumableView(NamedTuple):
    id: Entity
    kind: str


class OfferView(NamedTuple):
    kind: str
    shelf: str
    reserved: bool
    price: int
    currency: str | None = None
    """It is None for a price in money."""


class TallyLine(NamedTuple):
    source: str
    amount: int


class RunState(NamedTuple):
    """docs/protocol.md explains the fields. `announced` also holds what is due in this level or before."""

    mode: str
    seed: str
    difficulty: str | None
    dice_set: str
    challenge: str | None
    sandbox: bool
    phase: Stage
    level: int
    last_level: int | None
    won: bool
    world: str | None
    records: Records
    target: int
    score: int
    pot: int
    bar: int
    money: int
    spending_money: int
    """It includes whatever debt is allowed."""
    banks: int
    rerolls: int
    points: int
    mult: Number
    xmult: Number
    round: int
    rolled: bool
    pushes: int
    push_minimum: int | None
    clock: bool
    map: Columns
    position: tuple[int, int]
    announced: tuple[Upcoming, ...]
    tolls: Mapping[int, Number]
    cycle: int
    results: tuple[LevelResult, ...]
    hands: tuple[HandView, ...]
    bends: Bends
    modifiers: tuple[ModifierView, ...]
    intents: tuple[IntentView, ...]
    dice: tuple[DieView, ...]
    values_in_play: tuple[int, ...]
    items: tuple[ItemView, ...]
    slots: tuple[SlotView, ...]
    consumables: tuple[ConsumableView, ...]
    pockets: int
    shop: tuple[OfferView, ...]
    refresh_price: int | None
    options: tuple[Option, ...]
    dare: DareView | None
    encounter: EncounterView | None
    climate: str | None
    hints: Hints
    """They are worked out only while a way is to be chosen."""
    tally: tuple[TallyLine, ...]
    receipts: Receipts
    preview: PreviewView | None
    mod_fields: ModFields
    settings: Mapping[str, int]
    currencies: Mapping[str, int]
    counters: tuple[CounterView, ...]
    buttons: tuple[ButtonView, ...]

    def can_pay(self, ware: OfferView | ButtonView) -> bool:
        return ware.price <= (self.currencies.get(ware.currency, 0) if ware.currency else self.spending_money)

    @property
    def upcoming(self) -> list[Upcoming]:
        return [entry for entry in self.announced if entry.level > self.level]

    @property
    def guards(self) -> list[Upcoming]:
        return [entry for entry in self.announced if entry.rank is not None]

    @property
    def ended(self) -> bool:
        return self.phase in ("won", "lost")


def view_state(world: World) -> RunState:
    return with_foresight(view_outline(world), foresee(world))


def with_foresight(outline: RunState, foresight: Foresight | None) -> RunState:
    if foresight is None:
        return outline
    foreseen = tuple(
        item._replace(mod_fields=MappingProxyType({**fields, **item.mod_fields}))
        if (fields := foresight.item_fields.get(item.id))
        else item
        for item in outline.items
    )
    return outline._replace(preview=foresight.preview, items=foreseen)


def view_outline(world: World) -> RunState:
    """Returns the state without its preview, which can take far longer than the rest."""
    rules, progress, route, mode = world.one(Rules), world.one(Progress), world.one(Route), mode_of(world)
    stakes, now, running = world.one(Stakes), world.one(Round), world.one(Running)
    in_shop = progress.stage == "shop"
    mod_fields = mod_fields_of(world, RUN, None)
    return RunState(
        mode=rules.mode,
        seed=world.one(Seed).text,
        difficulty=rules.difficulty,
        dice_set=rules.dice_set,
        challenge=challenge.id if (challenge := challenge_of(world)) else None,
        sandbox=rules.sandbox,
        phase=progress.stage,
        level=progress.level,
        last_level=last_level(world),
        won=progress.won,
        world=route.world,
        records=world.one(Records),
        target=stakes.target,
        score=stakes.score,
        pot=now.pot,
        bar=now.bar,
        money=world.one(Wallet).money,
        spending_money=spending_money(world),
        banks=banks_left(world),
        rerolls=rerolls_left(world),
        points=running.points,
        mult=running.mult,
        xmult=running.xmult,
        round=stakes.rounds,
        rolled=now.rolled and progress.stage == "level",
        pushes=now.pushes,
        push_minimum=None if "push" in mode.without else push_minimum(world),
        clock=bool(world.figure(TIMED)),
        map=route.columns,
        position=route.position,
        announced=tuple(sorted((entry for _, entry in world.query(Upcoming)), key=lambda entry: entry.level)),
        tolls={e.level: toll_at(world, e.id, e.level) for _, e in world.query(Upcoming) if e.rank},
        cycle=mode.cycle,
        results=tuple(result for _, result in world.query(LevelResult)),
        hands=_hands(world),
        bends=hand_table(world).bends,
        modifiers=_modifiers(world),
        intents=view_intents(world),
        dice=tuple(view_die(world, die) for die in dice(world)),
        values_in_play=values_in_play(world),
        items=tuple(view_item(world, item) for item in items(world)),
        slots=tuple(view_slot(world, slot) for slot in slots(world)),
        consumables=tuple(ConsumableView(each, world.kind(each)) for each in held_consumables(world)),
        pockets=0 if "use" in mode.without else world.figure(POCKETS),
        shop=_offers(world) if in_shop else (),
        refresh_price=refresh_price(world) if in_shop and "refresh" not in mode.without else None,
        options=tuple(option for _, option in world.query(Option)),
        dare=view_dare(world),
        encounter=view_encounter(world),
        hints=map_hints(world) if progress.stage == "map" else (),
        climate=climate.id if (climate := climate_of(world)) else None,
        tally=tuple(map(TallyLine._make, world.one(Tally).lines)),
        receipts=world.one(Receipts),
        preview=None,
        mod_fields=mod_fields,
        settings=dict(rules.settings),
        currencies=view_currencies(world),
        counters=view_counters(world, mod_fields),
        buttons=view_buttons(world),
    )


def _hands(world: World) -> tuple[HandView, ...]:
    plays, views = dict(world.one(HandPlays).counts), []
    for hand in hands_of(world):
        rule, banned = standing_of(world, hand)
        if not (hand.secret and banned and hand.id not in plays):
            level, played = upgrades_of(world, hand.id) + 1, plays.get(hand.id, 0)
            views.append(HandView(hand.id, level, played, rule.base, rule.mult, rule.factor, banned))
    return tuple(views)


def _modifiers(world: World) -> tuple[ModifierView, ...]:
    sourced = ((modifier, source_of(world, modifier)) for modifier, _ in world.query(Modifier))
    return tuple(_modifier(world, modifier, source) for modifier, source in sourced if source)


def _modifier(world: World, modifier: Entity, source: str) -> ModifierView:
    definition = world.content.get(world.kind(modifier), ModifierDef)
    return ModifierView(definition.id, source, world.of(modifier, GuardStage).number, definition.stages)


def _offers(world: World) -> tuple[OfferView, ...]:
    return tuple(
        OfferView(
            offer.kind, offer.shelf, offer.reserved, offer_price(world, offer), currency_of(world, offer)
        )
        for _, offer in world.query(Offer)
    )
