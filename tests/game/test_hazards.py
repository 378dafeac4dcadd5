"""What goes wrong in games of this kind, below the window."""

import json

import pytest

from components.progress import Running
from game.advisor.advisor import Advisor
from game.advisor.counsel import Questions
from game.testing import Table, content_with
from tests.game.saves.runs import loaded, saved
from tests.playing import begun, offers


def test_previews_and_hints_leave_no_trace():
    table = Table("seed . skull prospector", dice=["glass"] * 3).roll()
    before, advisor = saved(table.run), Advisor()
    for _ in range(20):
        assert table.state["preview"] and Questions.of(table.run).hint(advisor)
    assert saved(table.run) == before


def test_a_run_resumed_in_any_phase_has_the_same_dice_and_shops_to_come():
    table, resumed = begun(difficulty="beginner"), {}
    steps = [
        {"do": "travel", "to": 0},
        {"do": "setup", "level": 15, "target": 1},
        {"do": "roll"},
        {"do": "bank"},
    ]
    steps += [{"do": "continue"}] * 2 + [{"do": "pick", "option": None}, {"do": "continue"}]
    steps += [{"do": "setup", "banks": 1, "target": 10**9}, {"do": "roll"}, {"do": "bank"}, {"do": "setup"}]
    for step in steps:
        resumed.setdefault(table.state["phase"], loaded(saved(table.run)))
        events = table.run.apply(step)
        assert all(run.apply(step) == events for run in resumed.values())
    assert set(resumed) == {"map", "level", "tally", "won", "pick", "shop", "lost"}
    assert {saved(run) for run in resumed.values()} == {saved(table.run)}


def test_a_score_past_any_float_adds_compares_prints_and_saves_exactly():
    table = Table(dice=1, target=10**400 + 12)
    table.world.put(Running(points=10**400))
    assert (table.play(1), table.state["phase"]) == (10**400 + 6, "level")
    table.run = loaded(saved(table.run))
    table.play(1)
    state = json.loads(json.dumps(table.state))
    assert (state["score"], state["phase"]) == (10**400 + 12, "tally")


@pytest.mark.parametrize("modifiers", [["lockdown"], ["no_odds", "no_evens"], ["no_singles"]])
def test_with_every_die_held_void_or_useless_the_player_can_still_bank(modifiers):
    table = Table(dice=1, modifiers=modifiers, banks=1).roll()
    assert {"do": "bank"} in table.run.legal()
    table.bank()
    assert table.state["phase"] == "lost"


def test_a_mod_that_empties_every_pool_leaves_a_bare_shop_and_no_guards(tmp_path):
    drawn = ("item", "die", "consumable", "material", "modifier")
    emptied = [each.id for each in content_with().definitions.values() if each.type in drawn]
    (tmp_path / "mod.toml").write_text('id = "famine"\napi = 2\ndepends = ["base", "burn", "enemies"]')
    (tmp_path / "famine.toml").write_text("".join(f'[patch."{kind}"]\nset.pools = []\n' for kind in emptied))
    table = Table(mods=[tmp_path], level=4).shop(money=99)
    table.do("refresh")
    assert len(table.state["shop"]) == len(offers(table, "hands")) > 0
    table.do("continue")
    assert (table.state["level"], table.state["modifiers"]) == (5, [])
