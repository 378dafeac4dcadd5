"""Encounters and climates: where they are met, what a choice takes, and what it gives."""

import json
from collections import Counter
from dataclasses import replace

import pytest

from components.progress import Route
from components.ventures import EncounterEnded
from game.saves.run_format import from_document, to_document
from game.testing import Refused, Table, content_with
from systems.definitions.ventures import EncounterDef
from systems.definitions.worlds import ClimateDef, WorldDef
from systems.plot.soundness import find_fault
from systems.progress.encounters import encounter_of_dot
from tests.playing import begun, conquer, in_force, next_level

PLOT = """
    sprout .      .      .
    normal normal normal heavy*2
    normal normal .      .
    skull*3+warded . .   .
"""
ENCOUNTERS = content_with().all(EncounterDef)
CHOICES = [(each.id, position) for each in ENCOUNTERS for position in range(len(each.choices))]


def meeting(encounter, plot=PLOT, money=20, **options):
    table = Table(plot, **options).shop(money=money)
    table.do("give", kind=encounter)
    return table


def choose(table, option):
    table.do("pick", option=option)
    [ended] = table.of_type(EncounterEnded)
    return ended


def test_each_world_holds_the_encounter_that_the_map_shows_after_its_third_level():
    table, met = next_level(begun()), {}
    for level in range(1, 11):
        conquer(table).do("continue")
        if table.state["encounter"]:
            met[level] = table.state["encounter"] == encounter_of_dot(table.world, *table.state["position"])
        next_level(table)
    assert met == {3: True, 8: True}


@pytest.mark.parametrize("seed", ["a", "b", "c"])
def test_no_roaming_encounter_is_in_two_columns_and_local_ones_stay_at_home(seed):
    world, columns = begun(seed=seed, difficulty="master").world, Counter()
    for column, dots in enumerate(world.one(Route).columns[1:], 1):
        held = [world.content[encounter_of_dot(world, column, row)] for row in range(len(dots))]
        assert all(dot.world in (each.worlds or [dot.world]) for dot, each in zip(dots, held, strict=True))
        columns.update({each.id for each in held if not each.worlds})
    assert set(columns.values()) == {1}


@pytest.mark.covers(
    "pedlar", "land_giant", "card_sharp", "talking_well", "hedge_witch", "moneylender", "smith", "surveyor",
    "sleeping_dragon", "old_master", "jackdaw", "ferryman", "looking_glass", "painter", "pip_fairy",
    "crossroads_imp", "gravedigger", "fortune_wheel", "genie", "giant_clam", "yeti", "automaton",
    "fairy_ring", "stowaway",
)  # fmt: skip
@pytest.mark.parametrize(("encounter", "option"), CHOICES)
def test_every_choice_takes_something_and_gives_something(encounter, option):
    table = meeting(encounter)
    ended = choose(table, option)
    gave = ended.money > 0 or ended.gained or ended.changed
    assert gave or ended.won is False
    assert ended.won or ended.money < 0 or ended.lost or ended.changed or ended.burdens
    assert (table.state["phase"], find_fault(table.world)) == ("shop", None)


@pytest.mark.parametrize("encounter", [each.id for each in ENCOUNTERS])
def test_a_bare_plot_in_debt_has_a_choice_and_may_walk_on(encounter):
    table = meeting(encounter, "normal", money=-1)
    picks = [command["option"] for command in table.run.legal(["pick"])]
    assert len(picks) > 1
    assert picks[-1] is None


def test_a_trade_takes_the_item_that_it_named_whatever_guards_it():
    table = meeting("pedlar")
    option = table.state["options"][0]
    assert (option["kind"], option["forced"]) == ("base:pedlar", False)
    assert (option["takes"], option["stake"]) == ("Give up your rank 3 Skull.", [[5, 8]])
    ended = choose(table, 0)
    assert (ended.lost, table.count("skull")) == (("base:skull",), 0)
    assert [table.run.content[kind].rarity for kind in ended.gained] == ["rare", "rare"]


def test_a_row_goes_with_what_stands_on_it():
    table = meeting("land_giant")
    assert table.state["options"][0]["takes"] == "Give up your bottom row of 4 slots, with Skull."
    [prize] = choose(table, 0).gained
    assert (len(table.state["slots"]), table.count("skull"), table.count(prize)) == (12, 0, 1)


def test_a_closed_choice_says_why_and_changes_nothing():
    table = meeting("old_master", money=11)
    before = table.state
    assert before["options"][0]["closed"] == "That costs $12, and you have $11."
    for fields, reason in (
        ({"option": 0}, "costs"),
        ({"option": 2}, "option"),
        ({"option": 1, "at": (0, 0)}, "cell"),
    ):
        with pytest.raises(Refused, match=reason):
            table.do("pick", **fields)
    assert table.state == before


@pytest.mark.parametrize(("face", "chance", "wilds", "dice"), [(6, 1, 1, 3), (3, 0, 0, 1)])
def test_a_staked_die_is_thrown_with_its_own_sides(face, chance, wilds, dice):
    table = meeting("card_sharp", "", dice=["normal", {"die": "normal", "sides": [face] * 6}])
    assert table.state["options"][0]["chance"] == chance
    assert (choose(table, 0).face, table.count("wild"), len(table.state["dice"])) == (face, wilds, dice)


def test_a_price_until_the_boss_is_shown_and_then_ends():
    table = meeting("pedlar", level=3)
    choose(table, 1)
    assert in_force(table, "world") == ["weary"]
    for _ in range(3):
        next_level(table)
    assert (table.state["level"], "weary" in in_force(table)) == (6, False)


def test_a_price_that_was_paid_before_is_paid_again():
    table = meeting("surveyor")
    choose(table, 1)
    table.do("give", kind="genie")
    assert choose(table, 0).burdens == ("base:ill_famed",)
    assert in_force(table) == ["ill_famed", "ill_famed"]


def test_a_save_resumes_in_an_encounter_with_the_same_luck():
    run = meeting("card_sharp").run
    resumed = from_document(json.loads(to_document(run.capture())), run.content)
    assert resumed.view() == run.view()
    assert resumed.apply({"do": "pick", "option": 0}) == run.apply({"do": "pick", "option": 0})


@pytest.mark.covers("weary", "rested", "butterfingers", "nimble", "indebted")
@pytest.mark.parametrize(
    ("modifier", "field", "value"),
    [
        ("weary", "banks", 3),
        ("rested", "banks", 5),
        ("butterfingers", "rerolls", 2),
        ("nimble", "rerolls", 4),
        ("indebted", "money", 8),
    ],
)
def test_a_bargain_changes_supplies(modifier, field, value):
    assert Table(modifiers=[modifier], banks=None, money=10).state[field] == value


@pytest.mark.covers("marked", "hexed", "safe_passage")
@pytest.mark.parametrize(("modifier", "times"), [("marked", 1.4), ("hexed", 1.15), ("safe_passage", 0.6)])
def test_a_bargain_changes_the_target(modifier, times):
    target = Table(modifiers=[modifier], target=None).state["target"]
    assert target == pytest.approx(times * Table(target=None).state["target"], rel=0.01)


@pytest.mark.covers("pensioned", "ill_famed")
def test_a_pension_pays_and_a_bad_name_costs():
    assert {"source": "base:pensioned", "amount": 3} in conquer(Table(modifiers=["pensioned"])).state["tally"]
    table = meeting("surveyor")
    choose(table, 1)
    offers = table.state["shop"]
    prices = table.run.content["base:journey"].prices
    listed = [prices.get(each["kind"], table.run.content[each["kind"]].price) for each in offers]
    assert [each["price"] for each in offers] == [price * 12 // 10 for price in listed]


@pytest.mark.covers("lush", "busy", "haunted_air", "booming", "sultry", "glassy", "giddy")
@pytest.mark.parametrize("climate", content_with().all(ClimateDef), ids=lambda climate: climate.id)
def test_a_climate_lifts_one_trait_and_halves_another(climate):
    content = content_with()
    first, second = (
        next(each.id for each in content.definitions.values() if getattr(each, "traits", ()) == (trait,))
        for trait in (climate.favours, climate.stunts)
    )
    table = Table(items=[{"item": kind, "level": 4} for kind in (first, second)], level=5).shop()
    table.do("continue")
    place = next(w.id for w in content.all(WorldDef) if w.climate == climate.id and w.boon != "base:fertile")
    route = table.world.one(Route)
    columns = tuple(tuple(replace(dot, world=place) for dot in dots) for dots in route.columns)
    table.world.put(replace(route, columns=columns))
    table.run.apply(table.run.legal(["travel"])[0])
    ranks = [
        table.world.level(item["id"]) for item in table.state["items"] if item["kind"] in (first, second)
    ]
    assert (table.state["climate"], ranks) == (climate.id, [5, 2])
