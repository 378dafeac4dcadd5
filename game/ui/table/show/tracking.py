"""Carries each event's result into the scene, so that the picture changes when the event is shown."""

from decimal import Decimal

from game.ui.table.scene import Piece, Record, Scene, cell_of
from systems.engine.names import from_a_mod


def track(scene: Scene, event: Record, final: Record) -> None:
    """`final` is the state that the command ended in."""
    if "entity" in event:
        _track_piece(scene, event, final)
    elif event["type"] == "gained":
        _track_gain(scene, event)
    else:
        _track_round(scene, event, final)


def _track_gain(scene: Scene, event: Record) -> None:
    figure, count = event["figure"], scene.counting
    if figure == "money":
        scene.figures["money"] = int(event["total"])
    elif count and count.total is None:
        total = int(event["total"]) if figure == "points" else Decimal(event["total"])
        scene.counting = count._replace(gains=(*count.gains[-40:], event), **{figure: total})  # type: ignore[arg-type]


def _track_round(scene: Scene, event: Record, final: Record) -> None:
    count = scene.counting
    match event["type"]:
        case "level_started":
            scene.load(final)
            scene.counting = None
        case "hand" if count:
            scene.counting = count._replace(hands=(*count.hands, event))
        case "pushed":
            scene.figures |= {"pot": event["pot"], "bar": event["score"]}
        case "banked" if count:
            scene.counting = count._replace(total=event["total"])
            scene.figures |= {"pot": 0, "bar": 0, "banks": scene.figures["banks"] - 1}
        case "scored":
            scene.figures["score"] = event["score"]
        case "flopped" if count:
            scene.counting = count._replace(total=0, flop=True, gains=())
            scene.figures |= {"pot": 0, "bar": 0}
        case "target_changed":
            scene.figures["target"] = event["target"]


def _track_piece(scene: Scene, event: Record, final: Record) -> None:
    entity = event["entity"]
    match event["type"]:
        case "created" if event["at"]:
            is_die = any(die["id"] == entity for die in final["dice"])
            at = cell_of(event["at"])
            scene.pieces[entity] = Piece(
                "die" if is_die else "item", entity, event["kind"], at, event["level"]
            )
            for record in (record for record in final["items"] if record["id"] == entity):
                scene.amend(entity, record)
        case str(name) if from_a_mod(name) and entity in scene.records:
            scene.amend(entity, {key: event[key] for key in event.keys() - {"type", "id", "kind", "at"}})
        case "destroyed" | "sold" | "merged":
            scene.pieces.pop(entity, None)
        case "transformed":
            scene.change(entity, kind=event["kind"])
        case "moved":
            scene.change(entity, at=cell_of(event["to"]))
        case "rotated":
            scene.change(entity, facing=event["facing"])
        case "levelled":
            scene.change(entity, level=event["level"])
        case "slot_made":
            scene.slots[cell_of(event["at"])] = Piece("slot", entity, event["kind"], cell_of(event["at"]))
        case "slot_destroyed":
            scene.slots.pop(cell_of(event["at"]), None)
