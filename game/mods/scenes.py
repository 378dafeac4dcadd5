"""Random scenes around one piece of content, stocked with whatever its definition mentions."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import product
from math import hypot
from random import Random
from typing import Any

from components.core import Entity, Kind
from components.dice import Die
from components.plot import FACINGS, Called, Growth, Spawned
from components.progress import Round
from game.run import Run, RunOptions
from systems.definitions.pieces import ItemDef, ModifierDef
from systems.dice.faces import lying_on
from systems.flow.sandbox import Entry
from systems.grammar.behaviour import Behaviour
from systems.store.errors import Refused
from systems.store.names import BASE
from systems.store.places import dice, items, occupant_at, slot_at
from systems.words.calling import Call
from systems.world.content import Content

PLACEABLE_TYPES = ("item", "die", "slot", "augment", "material", "mark", "modifier")
"""A piece of one of these types can be put in a scene, and tried there."""
_MIDDLE = (10, 7)
_CELLS = [(10 + x, 7 + y) for x, y in sorted(product(range(-2, 3), repeat=2), key=lambda xy: hypot(*xy))[1:]]
"""The nearest come first."""
_SORTS = ("die", "item", "free", "none")
_MOST_DICE = 9


class _Stock:
    """It draws kinds of each type, and half the time those that the piece mentions."""

    def __init__(self, content: Content, piece: Behaviour, rng: Random) -> None:
        self._content, self._rng = content, rng
        named = {piece.id, *re.findall(r"[\w-]+:[\w-]+", repr(piece))} & content.definitions.keys()
        named |= {item.id for item in content.all(ItemDef) if named.intersection(item.traits)}
        self._named = sorted(named)

    def draw(self, *types: str) -> str:
        content = self._content
        if types not in content.derived.setdefault(_Stock, {}):
            kinds = (each for each in content.definitions.values() if each.type in types)
            content.derived[_Stock][types] = [each.id for each in kinds if each.id.startswith(f"{BASE}:")]
        named = [kind for kind in self._named if content[kind].type in types]
        kind: str = self._rng.choice(
            named if named and self._rng.random() < 0.5 else content.derived[_Stock][types]
        )
        return kind

    def mentioned(self, sort: str) -> list[str]:
        return [kind for kind in self._named if self._content[kind].type == sort]

    def some(self, chance: float, *types: str) -> list[str]:
        return [self.draw(*types)] if self._rng.random() < chance else []

    def entry(self, at: tuple[int, int], sort: str) -> dict[str, Any]:
        rng = self._rng
        entry: dict[str, Any] = {"at": at, "slot_augments": self.some(0.1, "augment")}
        entry["slot"] = next(iter(self.some(0.3, "slot")), None)
        if sort == "free":
            return entry
        is_plain = sort == "die" and rng.random() < 0.4
        extras = self.some(0.3, *(("augment", "material") if sort == "die" else ("augment",)))
        kind = f"{BASE}:normal" if is_plain else self.draw(sort)
        return entry | {
            sort: kind,
            "level": rng.choice((1, 1, 2, 6)),
            "facing": rng.choice(FACINGS),
            "augments": extras,
        }


def _surroundings(stock: _Stock, rng: Random) -> list[dict[str, Any]]:
    """Each scene leans to one sort of thing, so that crowds of each come up."""
    sorts = rng.choices(_SORTS, [rng.choice((1, 1, 6)) for _ in _SORTS], k=len(_CELLS))
    entries = [stock.entry(at, sort) for at, sort in zip(_CELLS, sorts, strict=True) if sort != "none"]
    spare = [entry for entry in entries if "die" in entry][_MOST_DICE:]
    return [*(entry for entry in entries if entry not in spare), {"at": (0, 0), "die": "normal"}]


def _add_piece(run: Run, piece: Behaviour, stock: _Stock, rng: Random) -> None:
    """It comes last, so that it has not yet done all that there was to do."""
    world, host = run.world, rng.choice(getattr(piece, "on", None) or [piece.type])
    if piece.type == "modifier":
        run.apply({"do": "give", "kind": piece.id})
        return
    entry = stock.entry(_MIDDLE, host if host in ("item", "die") else rng.choice(_SORTS[:3]))
    if piece.type in ("item", "die", "slot"):
        entry |= {piece.type: piece.id, "augments": []}
    elif piece.type == "mark":
        entry["marks"] = dict.fromkeys(range(1, 7), piece.id)
    else:
        entry["slot_augments" if host == "slot" else "augments"] = [piece.id]
    if slot_at(world, _MIDDLE) is None:
        Entry.model_validate(entry).build(world)
    if thing := occupant_at(world, _MIDDLE):
        world.add(thing, Growth(rng.randint(0, 3)))
        if world.has(thing, Die) and world.one(Round).rolled:
            world.add(thing, lying_on(world, thing, rng.randint(1, 6)))


def _play_a_little(run: Run, rng: Random) -> None:
    world = run.world
    for item in items(world):
        for component in (Growth(rng.randint(1, 9)), Spawned()):
            if rng.random() < 0.3:
                world.add(item, component)
    if rng.random() < 0.15:
        return
    with suppress(Refused):
        run.apply({"do": "roll"})
        for die in rng.sample(range(len(dice(world))), len(dice(world)) // 3):
            run.apply({"do": "lock", "die": die})
    if rng.random() < 0.5:
        world.put(replace(world.one(Round), pushes=1, pot=20, bar=20))


def scenes(content: Content, piece: Behaviour, count: int) -> Iterator[tuple[Run, Entity]]:
    """Yield each run with the piece's entity. The same content always gives the same scenes."""
    guards = [
        guard.id for guard in content.all(ModifierDef) if guard.tier and guard.id.startswith(f"{BASE}:")
    ]
    for number in range(count):
        rng = Random(number)
        stock = _Stock(content, piece, rng)
        run = Run.start(content, RunOptions("journey", f"scene {number}", sandbox=True))
        modifiers, held = rng.sample(guards, rng.random() < 0.3), stock.some(0.5, "consumable")
        modifiers += [kind for kind in stock.mentioned("modifier") if number % 2 and kind != piece.id]
        setup = {
            "money": rng.choice((0, 9, 60)),
            "modifiers": modifiers,
            "consumables": held,
            "target": 10**9,
        }
        run.apply(
            {"do": "setup", "plot": _surroundings(stock, rng), "level": rng.choice((1, 3, 11)), **setup}
        )
        _play_a_little(run, rng)
        _add_piece(run, piece, stock, rng)
        for entity in [entity for entity, kind in run.world.query(Kind) if kind.id == piece.id]:
            if any(isinstance(effect, Call) for effect in piece.effects):
                run.world.add(entity, Called(face=rng.randint(1, 6)))
            yield run, entity
