"""The hands, the rules in force and the guards to come."""

from rich.table import Table
from rich.text import Text

from game.cli.chart import with_toll
from game.cli.streams import printable
from game.cli.terminal.scenes.scene import Scene, Shown, listing
from game.view.labels import label_of
from game.view.plain import Json
from systems.store.language import tr


def hand_lines(scene: Scene) -> Shown:
    table = Table(tr("Hand"), tr("Rank"), tr("Played"), "", box=None, header_style="dim")
    for hand in scene.state["hands"]:
        text = tr("Banned now.") if hand["banned"] else scene.hand_text(hand["id"], hand["level"])
        table.add_row(scene.name(hand["id"]), str(hand["level"]), str(hand["played"]), printable(text))
    yield table


def modifier_lines(scene: Scene) -> Shown:
    lasting = [
        {"id": scene.state[key], "source": key} for key in ("climate", "challenge") if scene.state[key]
    ]
    yield listing(*(_modifier(scene, entry) for entry in scene.state["modifiers"] + lasting))


def _modifier(scene: Scene, entry: Json) -> tuple[str, str, str]:
    kind, text = entry["id"], scene.description(entry["id"])
    if stages := entry.get("stages"):
        stage, name = entry["stage"], stages[entry["stage"] - 1]
        text += " " + tr("Stage {stage} of {count}: {name}.", stage=stage, count=len(stages), name=name)
    return label_of(entry["source"]), _with_toll(scene, kind, scene.state["level"]), text


def coming_lines(scene: Scene) -> Shown:
    coming = [
        tr("{name} at level {level}", name=_with_toll(scene, e["id"], e["level"]), level=e["level"])
        for e in scene.state["upcoming"]
    ]
    if coming:
        yield Text(tr("Coming: {list}", list=", ".join(coming)), "dim")


def _with_toll(scene: Scene, kind: str, level: int) -> str:
    tolls = {(guard["id"], guard["level"]): guard["toll"] for guard in scene.state["guards"]}
    return with_toll(scene.name(kind), tolls.get((kind, level), "1"))
