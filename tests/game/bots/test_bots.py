from random import Random

import pytest

from components.core import Seed
from components.economy import Offer, Wallet
from game.bots.at_random import RandomBot
from game.bots.greedy import Greedy
from game.bots.planner.liking import Liking
from game.bots.planner.planner import Planner
from game.run import Run
from game.testing import Table
from systems.store.places import beside

MOD = """
[item.jackpot]
name = "Jackpot"
price = 5
shape = "king 1"
trigger = "pulse"
filter = { is = "die" }
body = [{ do = "mult", amount = 1, each = "target" }]

[item.dud]
name = "Dud"
price = 5
trigger = "pulse"
body = [{ do = "points", amount = -50 }]
"""


def turn(bot):
    played = []
    for command in bot.turn():
        bot.run.apply(command)
        played.append(command)
    return played


def verbs(bot):
    return [command["do"] for command in turn(bot)]


def shop_with(table, money, *kinds):
    table.shop(money)
    for entity, _ in table.world.query(Offer):
        table.world.delete(entity)
    for kind in kinds:
        table.world.spawn(Offer(table.run.content.resolve(kind), "items"))
    table.world.put(Wallet(money))
    return table


@pytest.fixture(scope="module")
def mod(tmp_path_factory):
    folder = tmp_path_factory.mktemp("mod")
    (folder / "mod.toml").write_text('id = "m"\nname = "M"\nversion = "1"\napi = 2\ndepends = ["base"]\n')
    (folder / "items.toml").write_text(MOD)
    return folder


def test_the_random_bot_picks_a_verb_first():
    table = Table().roll(1, 2, 2, 4, 5, 5)
    assert len(table.run.legal(["lock"])) == 6
    picks = [next(RandomBot(table.run, Random(n)).turn())["do"] for n in range(300)]
    assert set(picks) == {"lock", "reroll", "bank"}
    assert 70 < picks.count("lock") < 130


def test_greedy_keeps_what_matches():
    table = Table().roll(2, 1, 2, 4, 6, 5)
    assert turn(Greedy(table.run, Random(0))) == [
        {"do": "lock", "die": 0},
        {"do": "lock", "die": 2},
        {"do": "reroll"},
    ]


def test_the_planner_banks_a_winning_throw_at_once():
    assert verbs(Planner(Table(target=400).roll(1, 2, 3, 4, 5, 6).run, Random(0))) == ["bank"]


def test_the_planner_pushes_a_low_bar_and_not_a_high_one():
    low, high = Table(target=2000, banks=4).roll(1, 1, 2, 2, 2, 6), Table(target=2000, banks=4).roll(*[6] * 6)
    assert verbs(Planner(low.run, Random(0))) == ["push"]
    assert verbs(Planner(high.run, Random(0))) == ["bank"]


@pytest.mark.parametrize(
    ("faces", "verb"),
    [((1, 1, 2, 3, 5, 6), "reroll"), ((1, 1, 2, 2, 2, 6), "push"), ((6, 6, 6, 6, 6, 6), "reroll")],
)
def test_where_a_bank_needs_a_push_the_planner_looks_for_hands_that_it_can_push_and_beat(faces, verb):
    table = Table(target=2000, banks=4, modifiers=["harsh_flops"]).roll(*faces)
    assert verbs(Planner(table.run, Random(0)))[-1] == verb


def test_the_planner_judges_a_mods_items_by_trying_them(mod):
    table = shop_with(Table(". . . . normal normal\n. . . . . normal", mods=[mod]), 10, "m:dud", "m:jackpot")
    turn(Planner(table.run, Random(0)))
    assert (table.count("m:dud"), table.count("m:jackpot")) == (0, 1)
    assert table.roll().bank() and table.banked[1] == 3


@pytest.mark.parametrize(("trait", "bought"), [("base:botanic", "shamrock"), ("base:deathly", "black_cat")])
@pytest.mark.release("1.0")
def test_the_planner_favours_the_trait_that_it_is_told_to(trait, bought):
    table = shop_with(Table(". . ."), 5, "shamrock", "black_cat")
    turn(Planner(table.run, Random(0), Liking(trait)))
    assert [item["kind"] for item in table.state["items"]] == [f"base:{bought}"]


def test_the_planner_besieges_an_armoured_enemy_from_its_corners():
    table = Table(". . . normal normal\n. enemies:tin_drummer*3 . normal normal\n. . .", target=900)
    verbs(Planner(table.run, Random(0)))
    assert sum(die["at"] in table.at(1, 1)["open_cells"] for die in table.state["dice"]) >= 3


def test_the_planner_sets_dice_beside_an_enemy():
    table = Table("enemies:spider_rat . . normal normal\n. . . normal normal", money=20, target=900)
    turn(Planner(table.run, Random(0)))
    assert {table.at(*cell)["kind"] for cell in ((1, 0), (0, 1), (1, 1))} == {"base:normal"}


def test_the_planner_buys_back_a_seized_item_before_it_rolls():
    table = Table("even_steven+enemies:buy enemies:tophat", money=20, target=900)
    assert verbs(Planner(table.run, Random(0)))[0] == "enemies:buy_back"


@pytest.mark.parametrize("kind", [Greedy, Planner])
def test_no_bot_sees_the_future(kind):
    def first_choices(seed):
        table = shop_with(Table(". . . skull"), 9, "seed", "four_leaf_clover", "cactus")
        table.world.put(Seed(seed))
        return turn(kind(table.run, Random(0)))

    assert first_choices("one future") == first_choices("another")


def test_thinking_leaves_no_trace_on_the_run():
    table = shop_with(Table(". . . seed"), 30, "skull", "hydra", "marble", "pair")
    twin = Run(table.run.capture())
    for command in turn(Planner(table.run, Random(0))):
        twin.apply(command)
    assert (twin.view(), twin.commands) == (table.state, table.run.commands)


CROSS = ". . . . normal\n. . . normal . normal\n. . . . normal\nnormal normal"


@pytest.mark.parametrize("kind", [Greedy, Planner])
def test_a_spark_item_is_put_among_the_dice(kind):
    table = shop_with(Table(CROSS), 4, "sunflower")
    turn(kind(table.run, Random(0)))
    [item] = table.state["items"]
    assert sum(tuple(die["at"]) in beside(tuple(item["at"])) for die in table.state["dice"]) == 4


def test_the_planner_brings_its_dice_and_its_best_item_together():
    table = shop_with(Table(f"sunflower*5 - {CROSS}"), 0)
    before = table.run.forecast().mean
    turn(Planner(table.run, Random(0)))
    assert table.run.forecast().mean > 2 * before


def test_greedy_gives_up_a_lesser_hand_that_has_much_to_spark():
    def locked(plot):
        table = Table(plot).roll(1, 1, 6, 6, 6, 6, 3)
        return [command["die"] for command in turn(Greedy(table.run, Random(0)))[:-1]]

    rest = "normal . normal normal normal normal normal"
    assert locked(f"sprout normal sprout {rest}") == [0, 1, 2, 3, 4, 5]
    assert locked(f"shamrock normal shamrock {rest}") == [1, 2, 3, 4, 5]


def test_the_handicaps_take_one_skill_each():
    def first_verbs(handicap, faces=(), level=6):
        table = Table(f"sunflower {CROSS}", level=level, target=9000, banks=4)
        return verbs(Planner((table.roll(*faces) if faces else table).run, Random(0), None, handicap))

    weak = (1, 1, 2, 2, 2, 6)
    assert (first_verbs(None, weak), first_verbs("first_throw", weak, level=5)) == (["push"], ["push"])
    assert first_verbs("first_throw", weak) == ["bank"]
    assert first_verbs("no_push", weak)[-1] == "reroll"
    assert "move" in first_verbs("scrambled") and first_verbs(None) == ["roll"]
