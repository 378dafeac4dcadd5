"""Intents, on items of a mod: what is shown before the roll is what happens."""

import pytest

from game.testing import Table
from tests.systems.modding import write_mod

OFF = '{ do = "boost", figure = "off", set = 1 }'
ITEM = 'filter = { kinds = "sprout" }'


def intending(marks, body=OFF, more=""):
    intent = f'id = "x", name = "X", marks = {{ {marks} }}, body = [{body}]{more}'
    return f'shape = "all"; intents = [{{ {intent} }}]'


@pytest.fixture(scope="module")
def mod(tmp_path_factory):
    items = {
        "fixed": intending(f'{ITEM}, pick = "first"'),
        "chaser": intending(f"{ITEM}, follow = true, unless = {{ dice_beside = 1 }}"),
        "piler": intending('filter = { is = "free" }, pick = "random", stay = true'),
        "late": intending(ITEM, more=", first = 2, every = 2"),
        "belt": intending(f'{ITEM}, spread = "wings 9"', '{ do = "carry", way = "right" }'),
        "hunter": intending(f'{ITEM}, pick = "first", cling = true'),
        "sparing": intending('unless = { is = "die" }'),
        "post": 'prevents = { what = "move" }',
    }
    return write_mod(tmp_path_factory.mktemp("t"), items)


def marked(table):
    return [(x - 5, y - 5) for intent in table.state["intents"] for x, y in intent["cells"]]


def test_marks_stay_on_their_cells_and_strike_what_is_there_at_the_roll(mod, audited_caches):
    table = Table("t:fixed sprout seed", dice=2, mods=mod)
    assert marked(table) == [(1, 0)]
    table.do("move", source=(1, 0), to=(2, 0))
    assert (marked(table), table.state["intents"][0]["done"]) == ([(1, 0)], False)
    table.roll(5, 5)
    assert [item["kind"] for item in table.state["items"] if item["off"]] == ["base:seed"]
    assert table.state["intents"][0]["done"]
    table.bank()
    assert (marked(table), table.at(1, 0)["off"]) == ([(2, 0)], False)


def test_marks_that_follow_answer_each_move_and_its_undoing(mod, audited_caches):
    table = Table("t:chaser sprout . normal", mods=mod)
    table.do("move", source=(3, 0), to=(2, 0))
    assert marked(table) == []
    table.do("undo")
    assert marked(table) == [(1, 0)]


def test_marks_that_stay_pile_up_for_one_level(mod):
    table, counts = Table("t:piler . . . .", dice=2, mods=mod), []
    for _ in range(3):
        counts.append(len(marked(table)))
        table.play(5, 5)
    assert counts == [1, 2, 3]
    assert marked(table.shop()) == []
    table.do("continue")
    assert len(next(each for each in table.state["intents"] if each["kind"] == "t:piler")["cells"]) == 1


def test_an_intent_keeps_its_turn(mod):
    table, due = Table("t:late sprout", dice=2, mods=mod), []
    for _ in range(4):
        due.append(bool(marked(table)))
        table.play(5, 5)
    assert due == [False, True, False, True]


def test_what_is_carried_follows_its_arrows_passes_what_is_fixed_and_comes_back(mod):
    table = Table("t:belt\nsprout t:post normal .", mods=mod)
    steps = [(step["from"][0] - 5, step["to"][0] - 5) for step in table.state["intents"][0]["steps"]]
    assert steps == [(0, 2), (2, 3), (3, 0)]

    def row():
        return [table.at(x, 1).get("kind") for x in range(4)]

    before = row()
    table.roll(5)
    assert row() == [None, "t:post", "base:sprout", "base:normal"]
    table.bank()
    assert row() == before


def test_marks_that_cling_go_with_the_thing(mod):
    table = Table("t:hunter sprout sprout .", dice=2, mods=mod)
    table.do("move", source=(1, 0), to=(3, 0))
    assert marked(table) == [(3, 0)]
    table.roll(5, 5)
    assert [table.at(x, 0)["off"] for x in (2, 3)] == [False, True]


def test_the_exact_rule_tells_of_the_intent(mod):
    assert Table("t:fixed", mods=mod).describe(0, 0) == (
        "Each round: marks the first Sprout item. At the roll: switches off every marked item or die "
        "this round."
    )


def test_marks_can_spare_one_sort_of_thing(mod):
    assert marked(Table("t:sparing normal sprout", mods=mod)) == [(2, 0)]


def test_a_setup_brings_back_what_is_carried(mod):
    table = Table("t:belt\nsprout normal", mods=mod).roll(5)
    table.do("setup")
    assert table.at(0, 1)["kind"] == "base:sprout"
    table.play(5)
    assert table.at(0, 1)["kind"] == "base:sprout"
