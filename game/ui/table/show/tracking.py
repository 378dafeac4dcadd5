"""Carries each event's result into the scene, so that the picture changes when the event is shown."""

from typing import NamedTuple

from components import events as ev
from game.ui.pieces import Piece, piece_of
from game.ui.table.breakdown import Gain, summed
from game.ui.table.figures import as_decimal
from game.ui.table.scene import Scene
from game.ui.table.show.event_table import EventTable
from game.ui.table.show.pacing import HandShown, Scored
from game.view.plain import plain
from game.view.protocol import thing_json
from game.view.state import RunState
from systems.store.names import from_a_mod


class Tracked(NamedTuple):
    """`final` is the state that the command ended in, without its preview."""

    scene: Scene
    final: RunState


def track(scene: Scene, event: ev.Event, final: RunState) -> None:
    if from_a_mod(event.type):
        _amend_look(scene, event)
    RESULTS.handle(Tracked(scene, final), event)


def _amend_look(scene: Scene, event: ev.Event) -> None:
    """The fields of a mod's event replace those of its entity, so that a bar falls in step with the show."""
    fields = plain(event)
    if (entity := fields.get("entity")) in scene.look_fields:
        scene.amend(entity, {name: fields[name] for name in fields.keys() - {"id", "kind", "at"}})


def _gained(tracked: Tracked, event: ev.Gained) -> None:
    scene, bank = tracked.scene, tracked.scene.counting
    if event.figure == "money":
        scene.figures.money = int(event.total)
    elif bank and bank.total is None:
        gain = Gain(event.source, event.figure, as_decimal(event.amount))
        bank = bank._replace(gains=tuple(summed((*bank.gains, gain))))
        match event.figure:
            case "points":
                scene.counting = bank._replace(points=int(event.total))
            case "mult":
                scene.counting = bank._replace(mult=as_decimal(event.total))
            case "xmult":
                scene.counting = bank._replace(xmult=as_decimal(event.total))


def _currency_changed(tracked: Tracked, event: ev.CurrencyChanged) -> None:
    tracked.scene.currencies[event.currency] = event.total


def _level_started(tracked: Tracked, _event: ev.LevelStarted) -> None:
    tracked.scene.load(tracked.final)
    tracked.scene.counting = None


def _hand_shown(tracked: Tracked, event: HandShown) -> None:
    if bank := tracked.scene.counting:
        tracked.scene.counting = bank._replace(hands=(*bank.hands, event.hand))


def _pushed(tracked: Tracked, event: ev.Pushed) -> None:
    tracked.scene.figures.pot, tracked.scene.figures.bar = event.pot, event.score


def _banked(tracked: Tracked, event: ev.Banked) -> None:
    scene = tracked.scene
    if scene.counting:
        scene.counting = scene.counting._replace(total=event.total)
        scene.figures.pot = scene.figures.bar = 0
        scene.figures.banks -= 1


def _scored(tracked: Tracked, event: Scored) -> None:
    tracked.scene.figures.score = event.score


def _flopped(tracked: Tracked, _event: ev.Flopped) -> None:
    scene = tracked.scene
    if scene.counting:
        scene.counting = scene.counting._replace(total=0, flop=True, gains=())
        scene.figures.pot = scene.figures.bar = 0


def _target_changed(tracked: Tracked, event: ev.TargetChanged) -> None:
    tracked.scene.figures.target = event.target


def _created(tracked: Tracked, event: ev.Created) -> None:
    (scene, final), entity = tracked, event.entity
    if event.at:
        scene.pieces[entity] = Piece("item", entity, event.kind, event.at, event.level)
        if die := next((die for die in final.dice if die.id == entity), None):
            scene.pieces[entity] = piece_of(die)._replace(at=event.at, face=None, side=None)
        if item := next((item for item in final.items if item.id == entity), None):
            scene.amend(entity, thing_json(item))


def _removed(tracked: Tracked, event: ev.Happened) -> None:
    tracked.scene.pieces.pop(event.entity, None)


def _transformed(tracked: Tracked, event: ev.Transformed) -> None:
    """A die takes the sides of its new kind too, since the same command may throw it."""
    (scene, final), entity = tracked, event.entity
    scene.change(entity, kind=event.kind)
    die = next((die for die in final.dice if die.id == entity), None)
    if die and (piece := scene.pieces.get(entity)):
        side = piece.side and min(piece.side, len(die.values))
        scene.change(entity, values=die.values, wild_sides=die.wild_sides, side=side)


def _forged(tracked: Tracked, event: ev.Forged) -> None:
    tracked.scene.change(event.entity, values=event.values, wild_sides=event.wild_sides)


def _moved(tracked: Tracked, event: ev.Moved) -> None:
    tracked.scene.change(event.entity, at=event.to)


def _rotated(tracked: Tracked, event: ev.Rotated) -> None:
    tracked.scene.change(event.entity, facing=event.facing)


def _levelled(tracked: Tracked, event: ev.Levelled) -> None:
    tracked.scene.change(event.entity, level=event.level)


def _grew(tracked: Tracked, event: ev.Grew) -> None:
    tracked.scene.change(event.entity, growth=event.total)


def _slot_made(tracked: Tracked, event: ev.SlotMade) -> None:
    if event.at:
        tracked.scene.slots[event.at] = Piece("slot", event.entity, event.kind, event.at)


def _slot_destroyed(tracked: Tracked, event: ev.SlotDestroyed) -> None:
    if event.at:
        tracked.scene.slots.pop(event.at, None)


RESULTS: EventTable[Tracked] = EventTable()
RESULTS.add(ev.Gained, _gained)
RESULTS.add(ev.CurrencyChanged, _currency_changed)
RESULTS.add(ev.LevelStarted, _level_started)
RESULTS.add(HandShown, _hand_shown)
RESULTS.add(ev.Pushed, _pushed)
RESULTS.add(ev.Banked, _banked)
RESULTS.add(Scored, _scored)
RESULTS.add(ev.Flopped, _flopped)
RESULTS.add(ev.TargetChanged, _target_changed)
RESULTS.add(ev.Created, _created)
RESULTS.add(ev.Transformed, _transformed)
RESULTS.add(ev.Forged, _forged)
RESULTS.add(ev.Moved, _moved)
RESULTS.add(ev.Rotated, _rotated)
RESULTS.add(ev.Levelled, _levelled)
RESULTS.add(ev.Grew, _grew)
RESULTS.add(ev.SlotMade, _slot_made)
RESULTS.add(ev.SlotDestroyed, _slot_destroyed)
RESULTS.add(ev.Destroyed, _removed)
RESULTS.add(ev.Sold, _removed)
RESULTS.add(ev.Merged, _removed)
