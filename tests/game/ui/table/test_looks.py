"""A mod's looks keep in step with the show."""

from game.testing import Table
from game.ui.table.looks import Looks
from game.ui.table.scene import Scene
from game.ui.table.show.pacing import plan
from game.ui.table.show.tracking import track
from systems.definitions.looks import LookDef


def test_flames_come_and_health_falls_as_their_events_play():
    table = Table("burn:torch normal enemies:tombstone normal").roll(2, 2)
    scene, looks = Scene(table.run.state()), Looks(table.run.content.all(LookDef))
    table.bank()
    seen = []
    for event, seconds in plan(table.events):
        track(scene, event, table.run.state())
        if ":" in event.type:
            assert seconds > 0
            dressed = looks.dressed(scene.look_fields)
            seen.append({worn[0].id: scene.look_fields[at].get("health") for at, worn in dressed.items()})
    assert seen == [{"burn:flames": None, "enemies:menace": health} for health in (8, 8 - 2, 8 - 2 - 2)]
    scene.load(table.run.state())
    assert [worn[0].id for worn in looks.dressed(scene.look_fields).values()] == ["enemies:menace"]
