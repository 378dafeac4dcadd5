"""The protocol's `state`."""

from components.core import Seed
from components.economy import Offer, Option, Tally, Wallet
from components.hands import HandPlays
from components.map import Columns
from components.modifiers import Modifier
from components.progress import LevelResult, Progress, Records, Round, Route, Rules, Running, Stakes, Upcoming
from game.view.plain import Json, plain
from game.view.preview import preview_entry
from game.view.things import die_entry, item_entry, slot_entry
from systems.economy.consumables import POCKETS, held_consumables
from systems.economy.prices import offer_price, refresh_price
from systems.engine.names import short_id
from systems.engine.numbers import decimal_text
from systems.engine.places import dice, items, slots
from systems.engine.store import RUN
from systems.engine.world import World
from systems.hands.table import hands_of, standing_of, upgrades_of
from systems.progress.commands import TIMED
from systems.progress.modifiers import source_of
from systems.progress.rounds import banks_left, rerolls_left
from systems.progress.rules import last_level, mode_of
from systems.progress.scoring import push_minimum


def view_state(world: World) -> Json:
    state = {
        **_standing(world),
        **_figures(world),
        **_way(world),
        "hands": _hands(world),
        "modifiers": _modifiers(world),
        "dice": [die_entry(world, die) for die in dice(world)],
        "items": [item_entry(world, item) for item in items(world)],
        "slots": [slot_entry(world, slot) for slot in slots(world)],
        **_offers(world),
        "preview": preview_entry(world),
    }
    for field in world.content.vocabulary.state_fields.values():
        if field.section is None and (value := field.read(world, RUN)) is not None:
            state.setdefault(field.name, plain(value))
    return state


def map_columns(columns: Columns) -> list[list[Json]]:
    return [[{"world": dot.world, "next": list(dot.next)} for dot in column] for column in columns]


def _standing(world: World) -> Json:
    rules, progress = world.one(Rules), world.one(Progress)
    return {
        "mode": short_id(rules.mode),
        "seed": world.one(Seed).text,
        "difficulty": rules.difficulty,
        "dice_set": rules.dice_set,
        "sandbox": rules.sandbox,
        "phase": progress.stage,
        "level": progress.level,
        "last_level": last_level(world),
        "won": progress.won,
        "world": world.one(Route).world,
        "records": plain(world.one(Records)),
    }


def _figures(world: World) -> Json:
    stakes, now, running = world.one(Stakes), world.one(Round), world.one(Running)
    return {
        "target": stakes.target,
        "score": stakes.score,
        "pot": now.pot,
        "bar": now.bar,
        "money": world.one(Wallet).money,
        "banks": banks_left(world),
        "rerolls": rerolls_left(world),
        "points": running.points,
        "mult": decimal_text(running.mult),
        "xmult": decimal_text(running.xmult),
        "round": stakes.rounds,
        "rolled": now.rolled and world.one(Progress).stage == "level",
        "pushes": now.pushes,
        "push_minimum": None if "push" in mode_of(world).without else push_minimum(world),
        "clock": bool(world.figure(TIMED)),
    }


def _announced(entry: Upcoming) -> Json:
    raised = {"item_level": entry.item_level} if entry.item_level > 1 else {}
    return {"level": entry.level, "id": entry.id, **raised}


def _way(world: World) -> Json:
    route, level = world.one(Route), world.one(Progress).level
    announced = sorted((entry for _, entry in world.query(Upcoming)), key=lambda entry: entry.level)
    return {
        "map": map_columns(route.columns) or None,
        "position": list(route.position) if route.columns else None,
        "upcoming": [_announced(entry) for entry in announced if entry.level > level],
        "guards": [_announced(entry) | {"rank": entry.rank} for entry in announced if entry.rank is not None],
        "cycle": mode_of(world).cycle,
        "results": [plain(result) for _, result in world.query(LevelResult)],
    }


def _hands(world: World) -> list[Json]:
    plays, entries = dict(world.one(HandPlays).counts), []
    for hand in hands_of(world):
        rule, banned = standing_of(world, hand)
        if not (hand.secret and banned and hand.id not in plays):
            counts = {
                "id": hand.id,
                "level": upgrades_of(world, hand.id) + 1,
                "played": plays.get(hand.id, 0),
            }
            figures = {
                "base": rule.base,
                "mult": decimal_text(rule.mult),
                "factor": decimal_text(rule.factor),
            }
            entries.append({**counts, **figures, "banned": banned})
    return entries


def _modifiers(world: World) -> list[Json]:
    sourced = ((modifier, source_of(world, modifier)) for modifier, _ in world.query(Modifier))
    return [{"id": world.kind(modifier), "source": source} for modifier, source in sourced if source]


def _offers(world: World) -> Json:
    in_shop = world.one(Progress).stage == "shop"
    offers = [offer for _, offer in world.query(Offer)] if in_shop else []
    can_refresh = in_shop and "refresh" not in mode_of(world).without
    return {
        "consumables": [{"kind": world.kind(entity), "id": entity} for entity in held_consumables(world)],
        "pockets": 0 if "use" in mode_of(world).without else world.figure(POCKETS),
        "shop": [{**plain(offer), "price": offer_price(world, offer)} for offer in offers],
        "refresh_price": refresh_price(world) if can_refresh else None,
        "options": [plain(option) for _, option in world.query(Option)],
        "tally": [{"source": source, "amount": amount} for source, amount in world.one(Tally).lines],
    }
