"""The guards that play on the plot: what each does, and that its answer works."""

from random import Random

import pytest

from components.events import Gained
from components.modifiers import Boost
from game.bots.planner.answers import answer_intents
from game.testing import Table, content_with
from systems.definitions.pieces import ModifierDef
from systems.engine.spawning import add_boost
from tests.systems.modding import write_mod

pytestmark = pytest.mark.usefixtures("audited_caches")

PLOT_GUARDS = [guard for guard in content_with().all(ModifierDef) if guard.tier and guard.intents]
PAIR = (10 + 5 + 5) * 1.5


@pytest.fixture(scope="module")
def against(tmp_path_factory):
    """`t:ear` gives 10 points a spark and `t:drum` 100 a pulse, whatever the balance."""
    items = {
        "ear": 'trigger = "spark"; body = { do = "points", amount = 10 }; traits = "serpent"',
        "drum": 'trigger = "pulse"; body = { do = "points", amount = 100 }; price = 9',
    }
    mod = write_mod(tmp_path_factory.mktemp("t"), items)
    return lambda guard, plot, **setup: Table(plot, mods=mod, modifiers=[guard], **setup)


def marked(table, number=0):
    return [(x - 5, y - 5) for x, y in table.state["intents"][number]["cells"]]


def move(table, source, to):
    table.do("move", source=source, to=to)
    return table


def test_the_cast():
    tiers = [guard.tier for guard in PLOT_GUARDS]
    assert (tiers.count("boss"), tiers.count("mini")) == (14, 10)
    assert [len(guard.stages) for guard in PLOT_GUARDS if guard.last_world] == [3, 3, 3]
    assert all(0.75 <= guard.toll <= 1.5 for guard in PLOT_GUARDS)


@pytest.mark.covers("tide")
def test_the_tide_drowns_items_in_a_row_and_dice_float(against):
    plot = "t:drum normal\nnormal ."
    assert marked(against("tide", plot)) == [(0, 0), (1, 0)]
    assert against("tide", plot).play(5, 5) == PAIR
    assert move(against("tide", plot), (0, 0), (0, 1)).play(5, 5) == PAIR + 100


@pytest.mark.covers("whirlwind")
def test_the_whirlwind_turns_the_rim_and_leaves_the_middle(against):
    assert against("whirlwind", ". normal .\n. t:ear .\n. normal .").play(5, 5) == PAIR
    assert against("whirlwind", "normal . .\n. t:ear .\n. . normal").play(5, 5) == PAIR + 2 * 15


@pytest.mark.covers("toad")
def test_the_toad_squats_on_what_scored_most_until_dice_ring_it(against):
    plot = ". . normal\nnormal t:drum normal\nt:ear . normal"
    table = against("toad", plot)
    assert marked(table) == [(1, 1)]
    assert marked(move(table, (2, 2), (1, 2))) == []
    table = against("toad", "t:drum normal t:ear normal")
    assert table.play(5, 5) == PAIR + 2 * 15
    assert marked(table) == [(2, 0)]


@pytest.mark.covers("crab")
def test_the_crab_pulses_backwards_and_misses_the_first_four(against):
    table = against("crab", "t:drum t:drum t:drum t:drum t:drum t:drum", dice=2)
    assert table.play(5, 5) == PAIR + 200
    assert [event.at for event in table.of_type(Gained)] == [table.cell(5, 0), table.cell(4, 0)]
    assert against("crab", "t:ear t:ear t:ear t:ear t:drum", dice=2).play(5, 5) == PAIR + 100


@pytest.mark.covers("gale")
def test_the_gale_cuts_one_direction_a_round(against):
    table = against("gale", "t:ear normal\nnormal .")
    rounds = [(table.state["intents"][0]["side"], table.play(5, 5) - PAIR) for _ in range(5)]
    assert rounds == [("left", 15), ("up", 15), ("right", 30), ("down", 30), ("left", 15)]


@pytest.mark.covers("stargazer")
def test_the_stargazer_destroys_only_what_could_have_been_moved(against):
    table = against("stargazer", "t:drum t:ear t:drum+anchored normal normal")
    assert marked(table) == [(0, 0), (1, 0)]
    move(table, (0, 0), (3, 0)).roll(5, 5)
    assert (table.count("t:drum"), table.count("t:ear"), len(table.faces)) == (2, 0, 2)


@pytest.mark.covers("spider", "snail")
@pytest.mark.parametrize(("guard", "cells", "last"), [("spider", [2, 3, 3], 0), ("snail", [1, 2, 2], 0)])
def test_webs_and_slime_pile_up(against, guard, cells, last):
    table = against(guard, "normal t:ear normal")
    rounds = [(len(marked(table)), table.play(5, 5) - PAIR) for _ in range(3)]
    assert ([count for count, _ in rounds], rounds[-1][1]) == (cells, last)


@pytest.mark.covers("gorgon")
def test_the_gorgon_voids_a_column(against):
    plot = "normal .\nnormal ."
    assert against("gorgon", plot).play(5, 5) == 0
    assert move(move(against("gorgon", plot), (0, 0), (1, 0)), (0, 1), (1, 1)).play(5, 5) == PAIR


@pytest.mark.covers("grandmaster", "wolf", "vampire", "bouncer", "hatchling", "mole", "drizzle")
@pytest.mark.parametrize(
    ("guard", "plot", "ignored", "answer", "answered"),
    [
        ("grandmaster", "t:drum normal normal", 50, ((0, 0), (1, 0)), 100),
        ("wolf", "t:drum . normal normal", 0, ((0, 0), (1, 0)), 100),
        ("vampire", "t:drum*3 . .\nnormal . normal\n. . .", 100, ((0, 0), (1, 1)), 300),
        ("bouncer", "t:drum t:drum t:drum\nnormal t:drum normal", 300, ((1, 1), (0, 1)), 400),
        ("hatchling", "normal t:ear*2 t:ear*2 normal", 30, ((2, 0), (3, 0)), 90),
        ("mole", "t:drum . normal normal", 0, ((0, 0), (1, 0)), 100),
        ("drizzle", "t:ear normal normal", 0, ((0, 0), (1, 0)), 30),
    ],
)
def test_one_move_answers(against, guard, plot, ignored, answer, answered):
    assert against(guard, plot).play(5, 5) == PAIR + ignored
    assert move(against(guard, plot), *answer).play(5, 5) == PAIR + answered


@pytest.mark.covers("balloonist", "porter")
def test_what_is_carried_sparks_where_it_lands(against):
    assert against("balloonist", "t:ear normal normal . .").play(5, 5) == PAIR
    assert against("balloonist", "t:ear normal normal . t:ear").play(5, 5) == PAIR + 15
    assert against("porter", "t:ear .\nnormal -\nnormal -").play(5, 5) == PAIR
    assert against("porter", ". t:ear\nnormal -\nnormal -").play(5, 5) == PAIR + 15


@pytest.mark.covers("bailiff")
def test_the_bailiff_charges_for_each_item_in_the_column(against):
    plot = "t:drum normal\nt:drum normal"
    assert against("bailiff", plot, money=5).roll(5, 5).money == 3
    assert move(against("bailiff", plot, money=5), (0, 0), (1, 0)).roll(5, 5).money == 4


@pytest.mark.covers("ram")
def test_the_ram_is_stopped_only_by_a_die_on_both_marks(against):
    assert against("ram", "normal .", target=1000).roll(5).state["target"] == 1100
    assert against("ram", "normal normal", target=1000).roll(5, 5).state["target"] == 1000


@pytest.mark.covers("imp")
def test_the_imp_turns_a_row_over_at_each_reroll(against):
    table = against("imp", "normal normal").roll(1, 2).lock(0)
    assert table.faces == [1, 2]
    assert table.reroll(1, 3).faces == [6, 4]


@pytest.mark.covers("kraken", "sun_king", "house")
@pytest.mark.parametrize(
    ("guard", "intents"),
    [
        ("kraken", [["flood"], ["tentacle"], ["tentacle", "drag"]]),
        ("sun_king", [["transit"], ["whirl"], ["eclipse", "whirl"]]),
        ("house", [["bet"], ["bet", "cut"], ["bet", "cut", "seize"]]),
    ],
)
def test_a_last_boss_changes_with_each_third_of_its_health(against, guard, intents):
    table, seen = against(guard, "normal normal normal", target=28 * 3), []
    for faces in ((5, 5, 1), (6, 6, 1), (6, 6, 1)):
        stage = table.state["modifiers"][0]["stage"]
        seen.append((stage, [intent["id"] for intent in table.state["intents"]]))
        table.play(*faces)
    assert seen == list(enumerate(intents, 1))


@pytest.mark.parametrize("guard", ["kraken", "sun_king", "house"])
def test_a_last_boss_gives_two_banks_and_says_so(guard):
    table = Table(modifiers=[guard], banks=None)
    assert table.state["banks"] == 4 + 2
    assert "+2 banks, but one stage per bank" in table.world.content[f"base:{guard}"].text


def test_a_bank_stops_at_the_end_of_each_stage_but_the_last(against):
    table, seen = against("sun_king", "normal normal", target=61), []
    for _ in range(3):
        stage, shown = table.state["modifiers"][0]["stage"], table.roll(5, 5).state["preview"]
        seen.append((stage, shown["total"], shown["ends_stage"], table.bank()))
    assert seen == [(1, 21, True, 21), (2, 20, True, 20), (3, PAIR, False, PAIR)]
    assert (table.state["phase"], table.state["score"]) == ("tally", 41 + PAIR)


@pytest.mark.parametrize(("banks", "scored"), [(1, PAIR + 100), (2, PAIR + 100), (3, 34)])
def test_a_level_with_fewer_banks_than_stages_can_still_be_won(against, banks, scored):
    table = against("sun_king", "t:drum normal normal", target=100)
    # The level has 4 banks, and the boss gives 2 more.
    add_boost(table.world, Boost("banks", add=banks - 6), "level")
    assert table.play(5, 5) == scored


def test_a_pardon_lets_one_bank_through_every_stage(against):
    table = against("sun_king", "t:drum normal normal", target=100, consumables=["pardon"])
    table.do("use", consumable=0)
    assert (table.play(5, 5), table.state["phase"]) == (PAIR + 100, "tally")


def test_a_pardon_takes_the_marks_away(against):
    table = against("tide", "t:drum normal normal", consumables=["pardon"])
    table.do("use", consumable=0)
    assert (table.state["intents"], table.play(5, 5)) == ([], PAIR + 100)


def test_the_forecast_feels_a_threat_and_its_answer(against):
    table = against("mole", "t:drum . normal normal")
    ignored = table.run.forecast().mean
    answered = table.run.forecast([{"do": "move", "from": table.cell(0, 0), "to": table.cell(1, 0)}]).mean
    assert answered - ignored == 100


def test_the_planner_moves_its_items_from_under_the_meteors(against):
    table = against("stargazer", "t:drum t:drum . .\nnormal normal . .", target=1000)
    for command in answer_intents(table.run, Random(1), {}):
        table.run.apply(command)
    assert table.play(5, 5) == PAIR + 200
