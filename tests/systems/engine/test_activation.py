"""Limits, hearing, and abilities that outlive their own source."""

import pytest

from components.events import Activated
from game.testing import Table, run_system
from systems.engine.activation import announce
from systems.plot.items import change_trigger
from systems.store.places import occupants
from tests.systems.modding import write_mod

POINTS = '{ do = "points", amount = 7 }'
ITEMS = {
    "spinner": 'trigger = "pulse"; shape = "ray 1"; body = [' + '{ do = "rotate" }, ' * 7 + "]",
    "dial": f'trigger = "pulse"; body = [{POINTS}]; '
    'also = { trigger = "rotated", hears = "self", body = [{ do = "points", amount = 100 }] }',
    "lookout": f'trigger = "moved"; hears = "any"; shape = "ray 1"; body = [{POINTS}]; '
    f'also = {{ trigger = "rotated", body = [{POINTS}] }}',
}
SELF_REMOVING = {
    "augment": '{ do = "strip", on = "self" }',
    "material": '{ do = "reroll_material", on = "self" }',
    "mark": '{ do = "shatter", on = "self" }',
}


@pytest.fixture(scope="module")
def mod(tmp_path_factory):
    folder = write_mod(tmp_path_factory.mktemp("mod"), ITEMS)
    tables = (
        f'[{sort}.{sort}]\nname = "Brief"\npools = []\ntrigger = "pulse"\n'
        f'body = [{effect}, {POINTS}, {{ do = "grow" }}]'
        for sort, effect in SELF_REMOVING.items()
    )
    (folder / "augments.toml").write_text("\n".join(tables))
    return folder


def test_each_ability_has_a_limit_of_its_own_so_that_listening_never_costs_an_item_its_pulse(mod):
    table = Table("t:spinner+right t:dial", mods=[mod])
    table.play(1, 2, 3, 4, 5, 6)
    assert table.banked[0] == 5 * 100 + 7


@pytest.mark.parametrize("sort", SELF_REMOVING)
def test_an_augment_that_removes_itself_finishes_its_body(mod, sort):
    table = Table(f"normal+t:{sort}", mods=[mod])
    table.play(6)
    assert table.banked[0] == 7
    assert f"t:{sort}" not in str(table.at(0, 0))


@pytest.mark.parametrize("crowd", [2, 14])
def test_a_new_trigger_is_heard_however_crowded_the_plot(mod, crowd):
    table = Table(" ".join(["t:lookout"] * crowd), mods=[mod])
    first, *_, last = occupants(table.world)[:crowd]

    def turn_the_last(world):
        announce(world, "rotated", last)

    run_system(table.world, turn_the_last)
    run_system(table.world, lambda world: change_trigger(world, first, "rotated"))
    events = run_system(table.world, turn_the_last)
    assert [event.entity for event in events if isinstance(event, Activated)] == [first]


@pytest.mark.release("1.0")
def test_a_preview_that_was_cut_short_is_not_certain(monkeypatch):
    table = Table("gear gear gear gear").roll()
    assert table.state["preview"]["certain"]
    monkeypatch.setattr("systems.engine.activation.EVENT_LIMIT", 10)
    assert not table.state["preview"]["certain"]
