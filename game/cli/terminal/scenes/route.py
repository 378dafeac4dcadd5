"""The map, and the ways onward."""

from game.cli.chart import chart
from game.cli.terminal.scenes.scene import Scene, Shown, listing
from game.view.hints import map_hints
from systems.definitions.worlds import WorldDef
from systems.progress.encounters import encounter_of_dot
from systems.store.language import tr


def map_lines(scene: Scene) -> Shown:
    if scene.state["map"]:
        yield chart(
            scene.run.content, scene.state["map"], map_hints(scene.run.world), scene.state["position"]
        )
    else:
        yield tr("This mode has no map.")


def ways_onward(scene: Scene) -> Shown:
    yield from map_lines(scene)
    column, row = scene.state["position"]
    here, ahead = scene.state["map"][column][row], scene.state["map"][column + 1]
    worlds = [ahead[onward]["world"] for onward in here["next"]]
    yield ""
    for number, (onward, kind) in enumerate(zip(here["next"], worlds, strict=True), 1):
        climate = scene.run.content.get(kind, WorldDef).climate
        held = climate, encounter_of_dot(scene.run.world, column + 1, onward)
        notes = (f"{scene.name(each)}: {scene.description(each)}" for each in held if each)
        yield listing((str(number), scene.name(kind), "\n".join([scene.description(kind), *notes])))
