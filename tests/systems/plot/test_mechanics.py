"""Each mechanic is an effect, a trigger, and something that a rule can prevent."""

import pytest

from components.events import Prevented
from components.progress import Records
from game.testing import run_system
from systems.plot.items import create_item
from tests.data.base.scenes import Scene, made
from tests.systems.modding import write_mod

MECHANICS = {
    "destroyed": ("destroy", '"destroy"'),
    "created": ("create", '"create", kind = "fisheye"'),
    "rerolled": ("transform", '"become", kind = "watering_can"'),
    "activated": ("activate", '"activate"'),
    "trigger_changed": ("change_trigger", '"set_trigger", to = "push"'),
    "augment_changed": ("change_augment", '"augment", kind = "lucky"'),
    "shape_changed": ("change_shape", '"set_shape", to = "knight"'),
    "moved": ("move", '"move"'),
    "rotated": ("rotate", '"rotate"'),
}
ONE_POINT = 'body = [{ do = "points", amount = 1 }]'


@pytest.fixture(scope="module")
def mod(tmp_path_factory):
    items = {
        "dummy": 'shape = "ray 1"; trigger = "sold"; body = [{ do = "mult", amount = 1 }]',
        "phoenix": 'trigger = "destroyed"; body = [{ do = "create", kind = "phoenix" }]',
        "hunter": 'shape = "king 1"; trigger = "created"; limit = 1000; body = [{ do = "destroy" }]',
        "breeder": 'trigger = "created"; body = { do = "copy", on = "self" }',
    }
    for trigger, (what, effect) in MECHANICS.items():
        noun = "slot" if what == "create" else "item"
        items[f"cause_{trigger}"] = f'shape = "ray 1"; trigger = "pulse"; body = [{{ do = {effect} }}]'
        for hears in ("targets", "any", "self"):
            items[f"{hears}_{trigger}"] = (
                f'shape = "ray 1"; trigger = "{trigger}"; hears = "{hears}"; {ONE_POINT}'
            )
        rule = f'what = "{what}", filter = {{ is = "{noun}" }}'
        items[f"guard_{trigger}"] = f'shape = "ray 1"; prevents = {{ {rule} }}'
    return write_mod(tmp_path_factory.mktemp("mod"), items)


def staged(mod, trigger, watcher):
    """A cause acts on the cell to its right. The watcher stands below that."""
    victim = "." if trigger == "created" else "t:dummy"
    return Scene(f"t:cause_{trigger}+right {victim} .\n- {watcher} -", mods=[mod])


@pytest.mark.parametrize("trigger", MECHANICS)
def test_a_mechanic_is_heard_by_an_item_that_targets_its_cell(mod, trigger):
    heard = staged(mod, trigger, f"t:targets_{trigger}").pulse()[0]
    assert heard == (0 if trigger == "moved" else 1), "a move is heard where it ends"
    assert staged(mod, trigger, f"t:targets_{trigger}+down").pulse()[0] == 0


@pytest.mark.parametrize("trigger", MECHANICS)
def test_a_mechanic_is_heard_from_anywhere(mod, trigger):
    causes_own_activation = trigger == "activated"
    assert staged(mod, trigger, f"t:any_{trigger}+down").pulse()[0] == 1 + causes_own_activation


@pytest.mark.parametrize("trigger", [name for name in MECHANICS if name not in ("created", "rerolled")])
def test_an_item_hears_what_happens_to_itself(mod, trigger):
    heard = Scene(f"t:cause_{trigger}+right t:self_{trigger} .", mods=[mod]).pulse()[0]
    assert heard == {"activated": 5, "trigger_changed": 0}.get(trigger, 1)


@pytest.mark.parametrize("trigger", MECHANICS)
def test_a_mechanic_can_be_prevented(mod, trigger):
    scene = staged(mod, trigger, f"t:guard_{trigger}")
    before = scene.at(1, 0)
    assert scene.pulse() == made()
    assert scene.at(1, 0) == before
    assert [event.what for event in scene.of_type(Prevented)] == [MECHANICS[trigger][0]]


def test_an_item_that_respawns_when_destroyed_stops_at_the_cells_limit(mod):
    scene = Scene("t:phoenix t:hunter", mods=[mod]).kill(0, 0)
    assert scene.count("t:phoenix") == 0
    assert scene.world.one(Records).destroyed == 1 + 20


def test_an_item_that_breeds_at_birth_fills_the_plot_and_stops(mod):
    scene = Scene(". . . .", mods=[mod])
    run_system(scene.world, lambda world: create_item(world, "t:breeder", scene.cell(0, 0)))
    assert scene.count("t:breeder") == 4


def test_a_filter_narrows_the_targets(tmp_path):
    cat = 'shape = "king 1"; trigger = "pulse"; filter = { is = "die", faces = [6] }; '
    folder = write_mod(tmp_path, {"cat": cat + 'body = [{ do = "points", amount = 7, each = "target" }]'})
    assert Scene("6 t:cat 6 6\n- 5 - -", mods=[folder]).pulse() == made(points=2 * 7)
