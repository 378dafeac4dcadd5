"""Dice stand far from the drawing unless it holds some."""

import json
from dataclasses import replace

import pytest

from components.progress import Route, Stakes
from game.run import Run, RunOptions
from game.saves.replays import replay_fault
from game.saves.run_format import from_document, to_document
from game.testing import Refused, Table, code_of, content_with, run_system
from game.view.catalog import catalog
from systems.definitions.worlds import WorldDef

THROW = (1, 2, 3, 4, 5, 6)


def test_the_catalog_marks_enemies_and_no_shop_sells_them():
    content = content_with()
    marked = [entry["id"] for entry in catalog(content) if entry.get("enemy") is True]
    names = ["zombie", "ghost", "tombstone", "skeleton", "spider_rat", "salamander", "tophat", "monocle"]
    names += ["lamp_moth", "pip_pecker", "flea", "toll_troll", "tin_drummer"]
    assert marked == [f"enemies:{name}" for name in names]
    assert not any("main" in content[kind].pools for kind in marked)
    assert "enemies:salamander" not in content_with(without=["burn"]).definitions


def test_matched_dice_in_king_1_wound_by_their_faces():
    table = Table("normal enemies:monocle normal normal\nnormal")
    table.play(4, 4, 4, 1)
    assert table.at(1, 0)["health"] == 10 - 4 - 4


def test_an_enemy_acts_before_it_is_slain_and_then_pays_its_bounty():
    table = Table("normal enemies:spider_rat normal", money=10)
    table.play(4, 4)
    assert (table.at(1, 0), table.money) == ({}, 10 - 3 + 4)


def test_a_flop_wounds_nobody_but_enemies_still_pulse():
    table = Table("normal normal normal enemies:spider_rat\nnormal normal", money=10)
    table.roll(6, 6, 6, 6, 6).push(2, 2, 2, 1, 3).bank()
    assert (table.at(3, 0)["health"], table.money) == (8, 10 - 3)


def test_an_effect_kills_outright_even_on_a_white_slot():
    table = Table("skull enemies:tophat*3+white")
    table.play(*THROW)
    assert (table.count("enemies:tophat"), table.money) == (0, 6 + 2)


def test_health_grows_by_4_a_level_and_slots_do_nothing():
    table = Table("enemies:spider_rat*3+blue", money=20)
    table.play(*THROW)
    assert (table.at(0, 0)["health"], table.money) == (8 + 8, 20 - (3 + 4))


@pytest.mark.parametrize(
    ("verb", "fields"),
    [
        ("move", {"source": (0, 0), "to": (2, 0)}),
        ("move", {"source": (3, 0), "to": (0, 0)}),
        ("merge", {"source": (0, 0), "to": (1, 0)}),
        ("sell", {"at": (0, 0)}),
        ("rotate", {"at": (0, 0)}),
        ("upgrade", {"at": (0, 0)}),
    ],
)
def test_the_player_cannot_handle_an_enemy(verb, fields):
    table = Table("enemies:tombstone enemies:tombstone . sprout").shop(money=99)
    with pytest.raises(Refused, match="an enemy"):
        table.do(verb, **fields)


@pytest.mark.covers("enemies:zombie")
def test_zombies_copy_themselves_every_second_round_of_their_own():
    table, counts = Table("enemies:zombie . . ."), []
    for _ in range(4):
        table.play(*THROW)
        counts.append((table.banked[0], table.count("enemies:zombie")))
    assert counts == [(-5, 1), (-5, 2), (-10, 2), (-10, 3)]


@pytest.mark.covers("enemies:ghost")
def test_a_ghost_nullifies_its_neighbours_but_their_dice_make_hands():
    table = Table("glass+marble+red enemies:ghost high_roller sprout\n- glass")
    assert table.play(6, 6) == (10 + 12) * 1.5 + 5
    assert table.at(1, 0)["health"] == 10


def test_nothing_destroys_a_ghost():
    table = Table("enemies:ghost+doomed - skull+farsighted")
    for _ in range(4):
        table.play(*THROW)
    assert table.count("enemies:ghost") == 1


@pytest.mark.covers("enemies:tombstone")
def test_a_ghost_dies_with_its_tombstone_which_nullified_dice_can_wound():
    table = Table("normal enemies:ghost normal\n- enemies:tombstone")
    table.play(6, 6)
    assert (table.state["items"], table.money) == ([], 2 + 3)


def test_each_ghost_brings_a_tombstone_and_dies_with_its_own():
    table = Table(". .")
    table.do("give", kind="enemies:ghost", at=(0, 0))
    table.do("give", kind="enemies:ghost", at=(1, 1))
    table.do("give", kind="enemies:holy_water")
    [far] = [i["at"] for i in table.state["items"] if "tomb" in i["kind"] and i["at"] != [6, 5]]
    table.do("use", consumable=0, at=far)
    assert [table.at(x, 0)["kind"] for x in (0, 1)] == ["enemies:ghost", "enemies:tombstone"]
    assert len(table.state["items"]) == 2


@pytest.mark.covers("enemies:skeleton", "enemies:holy_water")
def test_a_skeleton_dooms_the_players_items_until_it_is_slain():
    table = Table("enemies:skeleton sprout enemies:tombstone", consumables=["enemies:holy_water"])
    table.play(*THROW)
    assert (table.at(1, 0)["doom"], "doom" in table.at(2, 0)) == (3 - 1, False)
    table.do("use", consumable=0, at=(0, 0))
    assert ("doom" in table.at(1, 0), table.money) == (False, 5)


@pytest.mark.covers("enemies:spider_rat")
def test_a_spider_rat_steals_no_more_than_there_is():
    table = Table("enemies:spider_rat", money=4)
    assert [(table.play(*THROW), table.money)[1] for _ in range(2)] == [4 - 3, 0]


@pytest.mark.covers("enemies:salamander")
def test_a_salamander_lights_rook_2_and_crumbles_a_tenth_of_it():
    table, lost = Table(), 0
    row = [{"at": [x, 5]} for x in (3, 4, 6, 7, 8)]
    plot = [*row, {"at": [5, 5], "item": "enemies:salamander"}, {"at": [0, 0], "die": "normal"}]
    for _ in range(100):
        table.do("setup", plot=plot, target=10**9)
        table.play(1)
        assert sum(event.type == "burn:ignited" for event in table.events) == 4
        lost += sum(event.type == "slot_destroyed" for event in table.events)
    assert abs(lost - 100 * 4 * 0.1) < 3 * 6  # three standard deviations


@pytest.mark.covers("enemies:tophat", "enemies:buy")
def test_a_tophat_seizes_a_slot_until_it_is_bought_back():
    table = Table("enemies:tophat high_roller+blue .", money=4)
    table.play(*THROW)
    assert (table.banked[0], table.slot(1, 0)["kind"], table.at(1, 0)["off"]) == (0, "enemies:buy", True)
    for verb, fields in (("move", {"source": (1, 0), "to": (2, 0)}), ("sell", {"at": (1, 0)})):
        with pytest.raises(Refused, match=r"buy it back for \$3"):
            table.do(verb, **fields)
    assert {"do": "enemies:buy_back", "at": [6, 5]} in table.run.legal()
    table.do("enemies:buy_back", at=(1, 0))
    assert (table.money, table.slot(1, 0)["kind"], table.at(1, 0)["off"]) == (4 - 3, "base:blue", False)


def test_buying_back_needs_the_money_and_a_seized_slot():
    table = Table("sprout+enemies:buy sprout", money=2)
    with pytest.raises(Refused, match=r"costs \$3"):
        table.do("enemies:buy_back", at=(0, 0))
    with pytest.raises(Refused, match="nothing to buy back"):
        table.do("enemies:buy_back", at=(1, 0))


def test_a_seized_slot_is_freed_when_its_item_dies():
    table = Table("enemies:tophat sprout+blue+doomed")
    for _ in range(3):
        table.play(*THROW)
    assert (table.at(1, 0), table.slot(1, 0)["kind"]) == ({}, "base:blue")


@pytest.mark.covers("enemies:monocle")
def test_a_monocle_switches_off_fiscal_items_in_queen_3():
    table = Table("enemies:monocle sprout . lucky_penny prospector")
    assert [table.at(x, 0)["off"] for x in (1, 3, 4)] == [False, True, False]


def banked(plot, *faces):
    table = Table(plot)
    table.play(*faces or THROW)
    return table


@pytest.mark.covers("enemies:bait")
def test_bait_draws_a_zombie_that_is_worth_a_dollar():
    table = banked("enemies:bait .")
    assert (table.banked, table.at(1, 0)["bounty"]) == ((-5, 0, 1), 1)


@pytest.mark.covers("enemies:menace", "enemies:seized", "enemies:arrival", "enemies:wounding")
@pytest.mark.covers("enemies:sighting", "enemies:slaying", "enemies:buying_back")
def test_the_looks_name_fields_that_the_state_has():
    content, item = content_with(), Table("enemies:zombie - sprout+enemies:buy").state["items"]
    menace = content["enemies:menace"]
    assert (item[0][menace.field], [item[0][field] for field in menace.bar]) == (True, [6, 6])
    assert item[1][content["enemies:seized"].field] == 3
    assert content["enemies:wounding"].event == code_of("enemies").combat.Wounded.type


def journey(levels, **options):
    """The state at the start of each level, with the levels won by fiat."""

    run, seen = Run.start(content_with(), RunOptions(seed="walk", **options)), {}
    while len(seen) < levels:
        state = run.view()
        if state["phase"] == "level":
            seen.setdefault(state["level"], state)
            run.world.put(Stakes(1, 1, score=10**9))
            run.apply({"do": "roll"})
            run.apply({"do": "bank"})
        else:
            run.apply(run.legal(["travel", "continue", "pick"])[-1])
    return seen


def announced(state):
    return [entry for entry in state["upcoming"] if entry["id"].startswith("enemies:")]


@pytest.mark.parametrize(
    ("difficulty", "levels"),
    [("beginner", [6, 11]), ("intermediate", [6, 11]), ("advanced", [6, 8, 11])],
)
def test_enemies_arrive_from_the_second_world_a_level_after_they_are_announced(difficulty, levels):
    seen = journey(11, difficulty=difficulty)
    assert [level + 1 for level in range(1, 11) if announced(seen[level])] == levels
    assert not any(item.get("enemy") for item in seen[5]["items"])
    for level in levels:
        [entry] = announced(seen[level - 1])
        arrival = {"kind": entry["id"], "level": 1 if level < 11 else 2}
        assert (entry["level"], entry.get("item_level", 1)) == (level, arrival["level"])
        assert any(arrival.items() <= item.items() for item in seen[level]["items"])


def test_none_is_announced_while_three_stand():
    for standing, coming in ((2, 1), (3, 0)):
        table = Table("enemies:spider_rat " * standing + ".", level=10)
        table.world.put(replace(table.world.one(Route), world=content_with().all(WorldDef)[0].id))
        run_system(table.world, code_of("enemies").arrival.announce_enemy)
        assert len(announced(table.run.view())) == coming


def test_none_comes_twice_while_another_is_left():
    table = Table(level=10)
    table.world.put(replace(table.world.one(Route), world=content_with().all(WorldDef)[0].id))
    for _ in range(12):
        run_system(table.world, code_of("enemies").arrival.announce_enemy)
    assert len({entry["id"] for entry in announced(table.run.view())}) == 12


def test_none_arrives_in_classic():
    assert not any(announced(state) or state["items"] for state in journey(9, mode="classic").values())


def test_none_arrives_after_a_setup_until_the_next_travel():
    table = Table(level=7)
    for _ in range(2):
        assert not announced(table.state)
        table.shop().do("continue")
    assert (table.state["level"], table.state["items"]) == (9, [])


def test_on_a_full_plot_an_enemy_brings_its_own_slot():
    table = Table("normal")
    with table.world.transaction():
        code_of("enemies").arrival.arrive(table.world, "enemies:zombie", 1)
    [zombie] = table.state["items"]
    assert zombie["at"] in ([5, 4], [4, 5], [6, 5], [5, 6])


def test_a_fight_is_saved_and_replays():
    table = Table("enemies:tophat sprout+blue normal enemies:zombie normal .")
    table.do("give", kind="enemies:ghost", at=(0, 5))
    table.play(1, 1)
    resumed = from_document(json.loads(to_document(table.run.capture())), content_with())
    assert resumed.view() == table.state
    assert replay_fault(resumed) is None
