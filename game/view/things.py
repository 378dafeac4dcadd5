"""The state's entries for what stands on the plot."""

from components.core import Entity, Level
from components.dice import FACES, Locked, Side
from components.plot import Growth, Item, Placed, Slot
from game.view.plain import Json, plain
from systems.dice.commands import is_choosable
from systems.dice.faces import face_of, held_face, is_void, void_faces, weights_of
from systems.engine.figures import OFF
from systems.engine.numbers import decimal_text
from systems.engine.places import area_of, augments_of
from systems.engine.world import World
from systems.plot.augments import doom_of, mark_of
from systems.vocabulary.registry import Section


def _entry(world: World, entity: Entity, section: Section, fields: Json) -> Json:
    at = world.get(entity, Placed) or world.of(entity, Slot)
    augments = [world.kind(a) for a in augments_of(world, entity) if not world.has(a, Side)]
    entry = {"kind": world.kind(entity), "at": list(at.at), **fields, "augments": augments}
    entry.update(off=bool(world.figure(OFF, entity)), id=entity)
    if augments and (doom := doom_of(world, entity)) is not None:
        entry["doom"] = doom
    for field in world.content.vocabulary.state_fields.values():
        if field.section == section and (value := field.read(world, entity)) is not None:
            entry.setdefault(field.name, plain(value))
    return entry


def die_entry(world: World, die: Entity) -> Json:
    void, marks = void_faces(world, die), {face: mark_of(world, die, face) for face in FACES}
    return _entry(
        world,
        die,
        "dice",
        {
            "face": face_of(world, die),
            "locked": world.has(die, Locked),
            "held": held_face(world, die) is not None,
            "held_face": held_face(world, die),
            "void": is_void(world, die),
            "wild": is_choosable(world, die),
            "weights": [
                int(w) if w.denominator == 1 or w > 10**15 else float(w) for w in weights_of(world, die)
            ],
            "level": world.of(die, Level).value,
            "sides": [
                {"face": face, "mark": mark and world.kind(mark), "void": face in void}
                for face, mark in marks.items()
            ],
        },
    )


def item_entry(world: World, item: Entity) -> Json:
    fields: Json = {
        "level": world.of(item, Level).value,
        "facing": world.of(item, Item).facing,
        "targets": [list(cell) for cell in area_of(world, item).cells],
    }
    if growth := world.of(item, Growth).amount:
        fields["growth"] = decimal_text(growth)
    return _entry(world, item, "items", fields)


def slot_entry(world: World, slot: Entity) -> Json:
    return _entry(world, slot, "slots", {})
