"""A mod's looks keep in step with the show."""

from game.testing import Table
from game.ui.table.looks import Looks
from game.ui.table.scene import Scene
from game.ui.table.show.pacing import plan
from game.ui.table.show.tracking import track
from game.view.plain import event_json
from systems.vocabulary.looks import LookDef


def test_flames_come_and_health_falls_as_their_events_play():
    table = Table("burn:torch normal enemies:tombstone normal").roll(2, 2)
    scene, looks = Scene(table.state), Looks(table.run.content.all(LookDef))
    table.bank()
    seen = []
    for event, seconds in plan(list(map(event_json, table.events))):
        track(scene, event, table.state)
        if ":" in event["type"]:
            assert seconds > 0
            seen.append({worn[0].id: record.get("health") for record, worn in looks.dressed(scene.records)})
    assert seen == [{"burn:flames": None, "enemies:menace": health} for health in (8, 8 - 2, 8 - 2 - 2)]
    scene.load(table.state)
    assert [worn[0].id for _, worn in looks.dressed(scene.records)] == ["enemies:menace"]
