"""Rules that only a mod's content brings into play."""

import pytest

from components.hands import HandUpgrades
from game.advisor.advisor import QUICK, Advisor
from game.advisor.counsel import Questions, moment_of
from game.api import area_of
from game.testing import Table
from systems.definitions.modes import Shelf
from systems.economy.shelves import draw_shelf
from systems.grammar.behaviour import words_for
from systems.progress.eligibility import leaves_a_hand
from systems.store.chance import Draws
from tests.systems.modding import write_mod

PULSE = 'trigger = "pulse"'


@pytest.fixture
def modded(tmp_path):
    def table(plot, items, more="", **setup):
        (write_mod(tmp_path, items) / "more.toml").write_text(more.replace("; ", "\n"))
        return Table(plot, mods=tmp_path, **setup)

    return table


@pytest.mark.parametrize("uses", ["", ", uses = 1"])
@pytest.mark.parametrize(("blows", "left"), [(1, 1), (2, 0)])
def test_each_prevention_has_its_own_uses(modded, uses, blows, left):
    body = ", ".join(['{ do = "rotate" }', *['{ do = "destroy" }'] * blows])
    items = {
        "rock": f'prevents = [{{ what = "rotate"{uses} }}, {{ what = "destroy", uses = 1 }}]',
        "pick": f'{PULSE}; shape = "rook 1"; body = [{body}]',
    }
    table = modded("t:pick t:rock+right", items)
    table.play()
    assert table.count("t:rock") == left


@pytest.mark.parametrize(
    "rule",
    [
        'body = { do = "points", amount = 1, when = "money", else = { do = "turn", face = "chosen" } }',
        'when = "money"; body = { do = "points", amount = 1 }; else = { do = "turn", face = "chosen" }',
    ],
)
def test_an_effect_under_else_may_ask_for_a_face(modded, rule):
    cue = f'trigger = "use"; shape = "rook 1"; target = {{ is = "die" }}; {rule}'
    table = modded("t:cue normal", {"cue": cue}).roll(1)
    assert [command["face"] for command in table.run.legal(["use_item"])] == [2, 3, 4, 5, 6]
    table.do("use_item", item=0, at=(1, 0), face=4)
    assert table.faces == [4]


def test_a_hand_of_some_faces_takes_no_more_than_its_most(modded):
    low = '[hand.low]; name = "Low"; base = 100; mult = 10; among = [1, 2]; least = 3; most = 4'
    table = modded("", {}, low, dice=5)
    assert table.play(1, 2, 2, 2, 2) == (100 + 2 + 2 + 2 + 2) * 10 + (5 + 1)
    content = table.run.content
    assert content["t:low"].describe(words_for(content, "t:low")).startswith("3 to 4 dice, each showing")


@pytest.mark.parametrize(("count", "points"), [("plays", 2), ("level_plays", 2), ("hand_upgrades", 3)])
def test_three_of_a_kind_is_counted_among_triplets_and_five_are_not(modded, count, points):
    each = f'{{ count = "{count}", of = "triplets" }}'
    table = modded(
        "t:fan", {"fan": f'{PULSE}; body = {{ do = "points", amount = 1, each = {each} }}'}, dice=5
    )
    table.world.put(HandUpgrades((("base:pair", 1), ("base:x_of_a_kind", 3))))
    for faces in [(5, 5, 5, 1, 2), (5, 5, 5, 5, 5), (6, 6, 6, 1, 2)]:
        table.play(*faces)
    assert table.banked.points == points


def test_the_hint_works_while_every_hand_is_banned(modded):
    table = modded("t:ban normal normal", {"ban": 'changes = { figure = "banned", set = 1 }'}).roll(5, 5)
    hint = Questions.of(table.run).hint(Advisor(QUICK))
    assert (hint.action, hint.value, hint.reason) == ("bank", 0, "hopeless")


def test_a_hint_is_dropped_when_a_used_item_changes_the_plot_but_not_at_a_lock(modded):
    can = 'trigger = "use"; shape = "rook 1"; body = { do = "destroy" }'
    table = modded("t:can shamrock normal normal", {"can": can}).roll(5, 5)
    before = moment_of(table.run)
    assert moment_of(table.lock(0).run) == before
    table.do("use_item", item=0)
    assert moment_of(table.run) != before


def test_an_item_can_be_given_a_shape_that_covers_nothing(modded):
    blind = f'{PULSE}; shape = "rook 1"; body = {{ do = "set_shape", to = "0,0" }}'
    table = modded("t:blind ladybird sprout", {"blind": blind})
    table.play()
    assert list(area_of(table.world, table.entity(1, 0))) == []


def drawn(table, kinds, **keys):
    shelf = Shelf.model_construct(name="stall", kinds=kinds, **keys)
    return sorted(draw_shelf(table.world, shelf, Draws("test"), 3, ()))


def test_a_kind_that_a_shelf_lists_twice_is_offered_once():
    assert drawn(Table(), ("base:skull", "base:skull", "base:seed")) == ["base:seed", "base:skull"]


@pytest.mark.parametrize(("money", "offers"), [(0, []), (1, ["t:gem", "t:low"])])
def test_a_hand_or_a_further_die_is_offered_only_when_its_needs_hold(modded, money, offers):
    low = '[hand.low]; name = "Low"; base = 5; mult = 1; among = [1]; needs = "money"'
    table = modded("", {}, f'{low}; [die.gem]; name = "Gem"; needs = "money"', money=money)
    assert drawn(table, ("t:gem", "t:low"), placing="add") == offers


def test_whether_a_guard_leaves_a_hand_follows_each_runs_settings(modded):
    more = (
        '[setting.harsh]; name = "Harsh"; default = false; '
        '[modifier.gag]; name = "Gag"; changes = { figure = "banned", set = 1, when = "harsh" }'
    )
    tables = [modded("", {}, more, settings={"t:harsh": harsh}) for harsh in (False, True)]
    assert [leaves_a_hand(table.world, ["t:gag"]) for table in tables] == [True, False]
