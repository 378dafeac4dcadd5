"""The views as the protocol's JSON. Each key is written out, so that renaming a field changes no format."""

from components.hands import Hand
from components.map import Columns
from components.progress import LevelResult, Records, Upcoming
from game.view.hints import Hints
from game.view.intents import IntentView
from game.view.plain import Json
from game.view.preview import PreviewView, SourceView
from game.view.state import HandView, ModifierView, RunState
from game.view.things import DieView, ItemView, ModFields, SlotView, ThingView
from game.view.ventures import DareView
from systems.store.names import short_id
from systems.store.numbers import decimal_text


def state_json(state: RunState) -> Json:
    entry = {
        "mode": short_id(state.mode),
        "seed": state.seed,
        "difficulty": state.difficulty,
        "dice_set": state.dice_set,
        "challenge": state.challenge,
        "sandbox": state.sandbox,
        "phase": state.phase,
        "level": state.level,
        "last_level": state.last_level,
        "won": state.won,
        "world": state.world,
        "records": records_json(state.records),
        "target": state.target,
        "score": state.score,
        "pot": state.pot,
        "bar": state.bar,
        "money": state.money,
        "banks": state.banks,
        "rerolls": state.rerolls,
        "points": state.points,
        "mult": decimal_text(state.mult),
        "xmult": decimal_text(state.xmult),
        "round": state.round,
        "rolled": state.rolled,
        "pushes": state.pushes,
        "push_minimum": state.push_minimum,
        "clock": state.clock,
        "map": map_columns(state.map) or None,
        "position": list(state.position) if state.map else None,
        "upcoming": [_announced(entry) for entry in state.upcoming],
        "guards": [
            _announced(entry) | {"rank": entry.rank, "toll": decimal_text(state.tolls[entry.level])}
            for entry in state.guards
        ],
        "cycle": state.cycle,
        "results": [_result(result) for result in state.results],
        "hands": [_hand_row(hand) for hand in state.hands],
        "modifiers": [_modifier(each) for each in state.modifiers],
        "intents": [_intent(intent) for intent in state.intents],
        "dice": [_die(die) for die in state.dice],
        "items": [_item(item) for item in state.items],
        "slots": [_thing(slot, {}) for slot in state.slots],
        "consumables": [{"kind": each.kind, "id": each.id} for each in state.consumables],
        "pockets": state.pockets,
        "shop": [
            {"kind": each.kind, "shelf": each.shelf, "reserved": each.reserved, "price": each.price}
            | ({"currency": each.currency} if each.currency else {})
            for each in state.shop
        ],
        "refresh_price": state.refresh_price,
        "options": _options(state),
        "encounter": state.encounter.id if state.encounter else None,
        "dare": _dare(state.dare) if state.dare else None,
        "climate": state.climate,
        "hints": hint_columns(state.hints) or None,
        "tally": [{"source": line.source, "amount": line.amount} for line in state.tally],
        "preview": _preview(state.preview) if state.preview else None,
        "settings": dict(state.settings),
        "currencies": dict(state.currencies),
        "counters": [{"id": each.id, "value": each.value} for each in state.counters],
        "buttons": [
            {"id": each.id, "price": each.price, "currency": each.currency, "on_things": each.on_things}
            for each in state.buttons
        ],
    }
    return _with_mod_fields(entry, state.mod_fields)


def thing_json(thing: ThingView) -> Json:
    if isinstance(thing, SlotView):
        return _thing(thing, {})
    return _item(thing) if isinstance(thing, ItemView) else _die(thing)


def map_columns(columns: Columns) -> list[list[Json]]:
    return [[{"world": dot.world, "next": list(dot.next)} for dot in column] for column in columns]


def hint_columns(hints: Hints) -> list[list[Json]]:
    return [[hint._asdict() | {"toll": decimal_text(hint.toll)} for hint in column] for column in hints]


def hand_entry(hand: Hand) -> Json:
    """Returns a hand as `score` prints it."""
    return {"hand": hand.hand, "faces": list(hand.faces), "score": hand.score}


def records_json(records: Records) -> dict[str, int]:
    return {
        "bank": records.bank,
        "money": records.money,
        "pushes": records.pushes,
        "flops": records.flops,
        "destroyed": records.destroyed,
    }


def _with_mod_fields(entry: Json, mod_fields: ModFields) -> Json:
    for name in mod_fields:
        entry.setdefault(name, mod_fields[name])
    return entry


def _announced(entry: Upcoming) -> Json:
    raised = {"item_level": entry.item_level} if entry.item_level > 1 else {}
    return {"level": entry.level, "id": entry.id, **raised}


def _modifier(modifier: ModifierView) -> Json:
    staged = {"stage": modifier.stage, "stages": list(modifier.stages)} if modifier.stages else {}
    return {"id": modifier.id, "source": modifier.source, **staged}


def _intent(intent: IntentView) -> Json:
    return {
        "id": intent.id,
        "source": intent.source,
        "kind": intent.kind,
        "name": intent.name,
        "text": intent.text,
        "trigger": intent.trigger,
        "cells": [list(cell) for cell in intent.cells],
        "steps": [{"from": list(start), "to": list(to)} for start, to in intent.steps],
        "side": intent.side,
        "done": intent.done,
    }


def _options(state: RunState) -> list[Json]:
    options: list[Json] = [{"kind": each.kind, "forced": each.forced} for each in state.options]
    for option, choice in zip(options, state.encounter.choices if state.encounter else (), strict=False):
        option.update(name=choice.name, takes=choice.price, gives=choice.reward, closed=choice.closed)
        option["stake"] = list(map(list, choice.cells))
        option["chance"] = None if choice.chance is None else float(choice.chance)
    return options


def _dare(dare: DareView) -> Json:
    return {
        "id": dare.id,
        "text": dare.text,
        "target": dare.target,
        "money": dare.money,
        "prize": dare.prize,
        "taken": dare.taken,
    }


def _result(result: LevelResult) -> Json:
    return {
        "level": result.level,
        "target": result.target,
        "score": result.score,
        "banks": result.banks,
        "world": result.world,
        "guard": result.guard,
    }


def _hand_row(hand: HandView) -> Json:
    return {
        "id": hand.id,
        "level": hand.level,
        "played": hand.played,
        "base": hand.base,
        "mult": decimal_text(hand.mult),
        "factor": decimal_text(hand.factor),
        "banned": hand.banned,
    }


def _thing(thing: ThingView, own_fields: Json) -> Json:
    entry = {
        "kind": thing.kind,
        "at": list(thing.at),
        **own_fields,
        "augments": list(thing.augments),
        "off": thing.off,
        "id": thing.id,
    }
    if thing.doom is not None:
        entry["doom"] = thing.doom
    return _with_mod_fields(entry, thing.mod_fields) if thing.mod_fields else entry


def _item(item: ItemView) -> Json:
    fields: Json = {"level": item.level, "facing": item.facing, "targets": list(map(list, item.targets))}
    if item.growth:
        fields["growth"] = decimal_text(item.growth)
    if item.uses is not None:
        fields["uses"] = item.uses
    if item.mimics:
        fields["mimics"] = item.mimics
    return _thing(item, fields)


def _die(die: DieView) -> Json:
    fields = {
        "face": die.face,
        "locked": die.locked,
        "held": die.held,
        "held_face": die.held_face,
        "void": die.void,
        "wild": die.wild,
        "weights": [int(w) if w.denominator == 1 or w > 10**15 else float(w) for w in die.weights],
        "level": die.level,
        "side": die.side,
        "values": list(die.values),
        "sides": [
            {"face": face, "mark": mark, "void": side in die.void_sides, "wild": side in die.wild_sides}
            for side, (face, mark) in enumerate(zip(die.values, die.marks, strict=True), 1)
        ],
    }
    return _thing(die, fields)


def _preview(preview: PreviewView) -> Json:
    return {
        "hands": [hand_entry(hand) for hand in preview.hands],
        "total": preview.total,
        "certain": preview.certain,
        "flop": preview.flop,
        "ends_stage": preview.ends_stage,
        "workings": [_workings(hand) for hand in preview.hands],
        "sources": [_source(source) for source in preview.sources],
        "points": preview.points,
        "mult": decimal_text(preview.mult),
        "xmult": decimal_text(preview.xmult),
        "sparking": list(preview.sparking),
        "destroyed": [{"kind": each.kind, "at": list(each.at or ())} for each in preview.destroyed],
    }


def _workings(hand: Hand) -> Json:
    return {
        "dice": list(hand.dice),
        "base": hand.base,
        "mult": decimal_text(hand.mult),
        "factor": decimal_text(hand.factor),
    }


def _source(source: SourceView) -> Json:
    return {
        "kind": source.kind,
        "points": source.points,
        "mult": decimal_text(source.mult),
        "xmult": decimal_text(source.xmult),
        "money": source.money,
    }
