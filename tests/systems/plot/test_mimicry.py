"""An item that `mimics` acts in every way as another."""

import json

import pytest

from components.plot import Growth, StandIn
from game.saves.run_format import from_document, to_document
from game.testing import Table
from tests.systems.modding import write_mod

pytestmark = pytest.mark.usefixtures("audited_caches")

ITEMS = {
    "mimic": 'shape = "ray 1"; mimics = true',
    "leftmost": 'shape = "all"; mimics = true',
    "passive": 'changes = { figure = "rerolls", add = 1 }',
    "grower": 'trigger = "pulse"; body = { do = "points", amount = 1, each = "growth" }; '
    'also = { trigger = "reroll", body = { do = "grow", amount = 10 } }',
    "sparky": 'trigger = "spark"; body = { do = "points", amount = 10 }',
    "bomb": 'trigger = "pulse"; body = [{ do = "points", amount = 7 }, { do = "destroy", on = "self" }]',
    "only": 'unique = true; changes = { figure = "rerolls", add = 1 }',
}


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    mod = write_mod(tmp_path_factory.mktemp("mimics"), ITEMS)
    return lambda plot: Table(plot, mods=mod)


@pytest.mark.parametrize(
    ("plot", "rerolls"),
    [
        ("t:mimic+right t:passive", 5),
        ("t:mimic+right t:mimic+right t:passive", 6),
        ("t:mimic+right t:mimic+left t:passive", 4),
        ("t:mimic+right t:only", 4),
        ("t:passive t:sparky t:leftmost", 5),
        ("t:mimic*2+right t:passive*3", 3 + 4 + 3),
    ],
)
def test_passives_are_mimicked_through_any_number_of_mimics(table, plot, rerolls):
    assert table(plot).state["rerolls"] == rerolls


def test_it_has_the_growth_and_the_further_abilities_but_grows_nothing_twice(table):
    scene = table("t:mimic+right t:grower")
    scene.world.add(scene.entity(1, 0), Growth(5))
    scene.roll().reroll().bank()
    assert (scene.banked[0], scene.at(1, 0)["growth"]) == (15 + 15, "15")


def test_it_hears_the_sparks_of_its_own_cell(table):
    scene = table("normal normal t:mimic+right t:sparky")
    scene.play(5, 5)
    assert scene.banked[0] == 10 * 1.5


def test_what_an_original_does_to_itself_befalls_the_mimic(table):
    scene = table("t:mimic+right t:bomb")
    scene.play()
    assert (scene.banked[0], scene.state["items"], scene.world.query(StandIn)) == (14, [], [])


def test_it_follows_arranging_undoing_merging_and_saving(table):
    scene = table("t:mimic+right t:passive t:mimic+left")
    scene.do("rotate", at=(0, 0))
    assert (scene.state["rerolls"], "mimics" in scene.at(0, 0)) == (5, False)
    scene.do("undo")
    assert (scene.state["rerolls"], scene.at(0, 0)["mimics"]) == (6, "t:passive")
    scene.do("merge", source=(2, 0), to=(0, 0))
    assert (scene.state["rerolls"], len(scene.world.query(StandIn))) == (6, 1)
    assert (
        from_document(json.loads(to_document(scene.run.capture())), scene.run.content).view() == scene.state
    )


def test_a_mimic_of_a_usable_item_is_used_too(table):
    scene = table("normal t:mimic+right seal_pup").roll(1)
    scene.do("use_item", item=0, at=(0, 0))
    assert (scene.faces, scene.at(1, 0)["uses"], scene.at(2, 0)["uses"]) == ([6], 0, 1)
