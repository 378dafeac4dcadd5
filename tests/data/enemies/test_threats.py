"""What enemies show before they act, how their harm grows, and what a bank would do to them."""

import json

import pytest

from game.cli.terminal.looks import look_lines
from game.saves.run_format import from_document, to_document
from game.testing import Table, content_with
from systems.definitions.pieces import ItemDef

THROW = (1, 2, 3, 4, 5, 6)
ENEMIES = [item.id for item in content_with().all(ItemDef, "enemies")]


def drawn(cells):
    return [(x - 5, y - 5) for x, y in cells]


def marks(table, intent):
    return drawn(cell for each in table.state["intents"] if each["id"] == intent for cell in each["cells"])


def where(table, test):
    return drawn(item["at"] for item in table.state["items"] if test(item))


@pytest.mark.parametrize("kind", ENEMIES)
def test_each_shows_an_intent_and_none_saps_the_total(kind):
    table = Table(f"{kind}*3 prospector*2 .\nnormal normal sprout")
    assert any(intent["kind"] == kind and intent["cells"] for intent in table.state["intents"])
    table.play(1, 1)
    assert table.banked[2] == 1


@pytest.mark.covers("enemies:siege")
def test_the_state_lists_the_slots_from_which_dice_wound():
    table = Table("enemies:zombie . . enemies:ghost\n- . . .")
    assert drawn(table.at(0, 0)["open_cells"]) == [(1, 0), (1, 1)]
    assert table.at(3, 0)["open_cells"] == []


@pytest.mark.covers("enemies:coming_wound", "enemies:coming_death")
@pytest.mark.parametrize(
    ("faces", "wound", "dies"), [((1, 3), None, None), ((3, 3), 6, None), ((4, 4), 8, True)]
)
def test_the_state_says_what_a_bank_would_do(faces, wound, dies):
    table = Table("normal enemies:spider_rat normal")
    assert "wound" not in table.at(1, 0)
    rat = table.roll(*faces).at(1, 0)
    assert (rat.get("wound"), rat.get("dies"), rat["health"]) == (wound, dies, 8)
    table.bank()
    assert table.at(1, 0).get("health") == (None if dies else 8 - (wound or 0))


def test_the_terminal_tells_health_swords_and_the_coming_wound():
    table = Table("normal enemies:spider_rat normal").roll(4, 4)
    [line] = look_lines(table.state, table.run.content)
    assert line.plain.startswith("Spider Rat G6: Health 8 of 8.")
    assert line.plain.endswith("(Swords: F6 H6) A bank now wounds it by 8. A bank now kills it.")


@pytest.mark.parametrize(("level", "seized"), [(1, 1), (2, 2), (4, 3)])
def test_a_tophat_seizes_what_it_marked_wherever_that_is_moved(level, seized):
    table = Table(f"enemies:tophat*{level} sprout sprout sprout sprout .")
    first, *others = marks(table, "foreclose")
    table.do("move", source=first, to=(5, 0))
    assert sorted(marks(table, "foreclose")) == [*others, (5, 0)]
    table.play(*THROW)
    assert (where(table, lambda item: "ransom" in item), len(others) + 1) == ([*others, (5, 0)], seized)


def test_a_tophat_that_came_in_mid_round_still_seizes():
    table = Table("sprout .")
    table.do("give", kind="enemies:tophat", at=(1, 0))
    table.play(*THROW)
    assert table.at(0, 0)["ransom"] == 3


@pytest.mark.parametrize(("level", "kind"), [(1, "enemies:buy"), (2, "base:blue")])
def test_from_rank_2_a_tophats_death_frees_what_it_seized(level, kind):
    table = Table(f"enemies:tophat*{level} sprout+blue", consumables=["enemies:holy_water"])
    table.play(*THROW)
    table.do("use", consumable=0, at=(0, 0))
    assert table.slot(1, 0)["kind"] == kind


def test_a_higher_skeleton_dooms_more_on_a_longer_fuse():
    table = Table("enemies:skeleton*2 sprout sprout sprout")
    marked = marks(table, "curse")
    table.play(*THROW)
    assert (where(table, lambda item: item.get("doom") == 4 - 1), len(marked)) == (marked, 2)


def test_a_zombie_shows_where_it_spreads_in_the_round_that_it_does():
    table = Table(". enemies:zombie .")
    assert marks(table, "spread") == []
    table.play(*THROW)
    assert marks(table, "spread") == [(0, 0)]
    table.play(*THROW)
    assert table.at(0, 0)["kind"] == "enemies:zombie"


def test_a_higher_zombie_eats_points_and_breeds_weaklings_at_once():
    fed = Table("high_roller*20 - -\nnormal normal")
    fed.play(6, 6)
    table = Table("high_roller*20 - -\nnormal normal - enemies:zombie*3 .")
    table.play(6, 6)
    left = fed.banked[0] - 15
    assert left > 10 and table.banked[0] == left - 2 * (left // 10)
    assert (table.at(4, 1)["level"], table.at(4, 1)["health"]) == (1, 6)


def test_a_higher_ghost_haunts_a_slot_that_can_be_left():
    table = Table("enemies:ghost*2 - sprout .")
    assert marks(table, "haunt") == [(2, 0)]
    assert table.roll().at(2, 0)["off"]
    table.bank()
    table.do("move", source=(2, 0), to=(3, 0))
    assert not table.roll().at(3, 0)["off"]


@pytest.mark.parametrize(("level", "snubbed"), [(2, [(2, 0)]), (4, [(2, 0), (3, 0)])])
def test_a_higher_monocle_snubs_the_highest_ranks_within_three_slots(level, snubbed):
    table = Table(f"enemies:monocle*{level} sprout sprout*3 sprout*2 sprout*4")
    assert sorted(marks(table, "snub")) == snubbed


def test_a_snubbed_item_gives_half():
    totals = [Table(f"enemies:monocle*{level} sprout*2", dice=2).play(5, 5) for level in (1, 2)]
    assert totals == [30 + 10, 30 + 5]


@pytest.mark.parametrize(("level", "haunted"), [(2, 1), (3, 1), (4, 2)])
def test_a_ghost_spares_its_corners_and_haunts_two_at_most(level, haunted):
    table = Table(f"enemies:ghost*{level} sprout\nsprout sprout")
    assert sorted(where(table, lambda item: item["off"])) == [(0, 1), (1, 0)]
    assert len(marks(table, "haunt")) == haunted


@pytest.mark.covers("enemies:lamp_moth")
def test_a_moth_drinks_the_sparks_of_the_busiest_die():
    table = Table("shamrock normal shamrock - normal shamrock - enemies:lamp_moth")
    assert marks(table, "drink") == [(1, 0)]
    table.play(6, 6)
    assert [drawn([event.at]) for event in table.events if event.type == "sparked"] == [[(5, 0)]]


@pytest.mark.covers("enemies:pip_pecker")
def test_a_pecker_steals_two_sides_at_most_and_a_resumed_run_gets_them_back():
    table, seen = Table("normal - enemies:pip_pecker", consumables=["enemies:holy_water"]), []
    for _ in range(3):
        table.play(1)
        seen.append(table.run.state().dice[0].values)
    assert seen == [(1, 2, 3, 4, 5, 0), (1, 2, 3, 4, 0, 0), (1, 2, 3, 4, 0, 0)]
    resumed = from_document(json.loads(to_document(table.run.capture())), content_with())
    resumed.apply({"do": "use", "consumable": 0, "at": [7, 5]})
    assert resumed.state().dice[0].values == THROW


@pytest.mark.covers("enemies:flea")
def test_a_flea_lowers_the_ranks_beside_it_and_hops_unless_a_die_blocks_it():
    table = Table("enemies:flea*2 sprout*5 - normal")
    assert table.world.level(table.entity(1, 0)) == 5 - 2
    table.play(1)
    assert table.at(1, 0)["kind"] == "enemies:flea"
    table.do("move", source=(3, 0), to=marks(table, "hop")[0])
    table.play(1)
    assert table.at(1, 0)["kind"] == "enemies:flea"


@pytest.mark.covers("enemies:toll_troll")
def test_a_troll_charges_its_rank_for_a_reroll_and_lets_the_penniless_by():
    table = Table("enemies:toll_troll*2", money=3).roll()
    assert [table.money, *(table.reroll().money for _ in range(3))] == [3, 1, 0, 0]


@pytest.mark.covers("enemies:tin_drummer")
def test_a_drummer_raises_the_target_and_is_open_only_at_its_corners():
    table = Table("enemies:tin_drummer*2 normal\nnormal normal", target=10_000)
    assert drawn(table.at(0, 0)["open_cells"]) == [(1, 1)]
    table.play(3, 3, 3)
    assert (table.state["target"], table.at(0, 0)["health"]) == (10_600, 8 - 3)
