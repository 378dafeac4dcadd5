"""Rules that release 1.0 got wrong. They are tried on its own content, whose figures never change."""

import pytest

from components.economy import Offer
from components.modifiers import Boost, BossModifier
from components.plot import Earned, Growth, Reshaped, Spawned, Trigger
from game.testing import Table
from systems.engine.spawning import add_boost
from systems.store.errors import Refused
from systems.world.working import is_working
from tests.playing import of_dice, offers
from tests.systems.modding import write_mod

pytestmark = [pytest.mark.release("1.0"), pytest.mark.usefixtures("audited_caches")]


def guarded(guard, plot="", **options):
    return Table(plot, modifiers=[guard], consumables=["pardon"], **options)


def pardon(table):
    table.do("use", consumable=0)
    return table


def test_a_pardon_frees_held_dice_for_the_round():
    table = pardon(guarded("lockdown", dice=4))
    assert of_dice(table, "held") == [False] * 4
    assert table.roll(1, 2, 3, 4).reroll(6, 6, 5, 5).faces == [6, 6, 5, 5]
    table.bank()
    assert sum(of_dice(table, "held")) == 2


@pytest.mark.parametrize("guard", ["no_repeats", "worn_sides"])
def test_a_pardon_lifts_bans_and_wear(guard):
    table = guarded(guard, dice=2)
    assert table.play(5, 5) == 30
    assert pardon(table).play(5, 5) == 30
    assert table.play(5, 5) < 30


def test_a_pardon_lifts_the_purists_bans():
    table = guarded("one_hand_per_level", dice=3)
    assert table.play(5, 5, 1) == 30
    assert pardon(table).play(5, 5, 5) == 90


def test_a_pardon_switches_a_sabotaged_item_on():
    table = guarded("item_disabled", "sprout", dice=2)
    assert (table.play(5, 5), pardon(table).play(5, 5), table.play(5, 5)) == (30, 35, 30)


def test_a_pardon_lifts_what_the_clock_has_added():
    table = guarded("clock", dice=2, target=1000).roll().reroll()
    assert table.state["target"] == 1020
    assert pardon(table).reroll().state["target"] == 1000
    table.bank()
    assert table.state["target"] == 1020


def test_a_bank_that_reaches_the_lifted_target_wins():
    table = pardon(guarded("clock", dice=2, target=30).roll(5, 5))
    assert (table.bank(), table.state["phase"]) == (30, "tally")


def test_the_councils_members_rest_while_it_is_off():
    table = Table(modifiers=["five_minibosses"], level=15)
    council, *members = [entity for entity, _ in table.world.query(BossModifier)]
    add_boost(table.world, Boost("off", 1, host=council), "round")
    assert [is_working(table.world, member) for member in members] == [False] * 5


def merged(plot, source, to, prepare=lambda table: None, **options):
    table = Table(plot, **options)
    prepare(table)
    table.do("merge", source=source, to=to)
    return table, table.entity(*to)


EITHER_WAY = pytest.mark.parametrize(("source", "to"), [((0, 0), (1, 0)), ((1, 0), (0, 0))])


@EITHER_WAY
def test_a_merge_keeps_the_value_that_either_gained(source, to):
    def age(table):
        for _ in range(5):
            table.win()
        table.do("setup", money=0)
        table.do("give", kind="nest_egg", at=(1, 0))

    table, _ = merged("nest_egg .", source, to, age)
    table.do("sell", at=to)
    assert table.money == 2 + 5 * 2


@EITHER_WAY
def test_a_merge_keeps_every_change_and_every_harm(source, to):
    def change(table):
        world, first, second = table.world, table.entity(0, 0), table.entity(1, 0)
        for component in (Trigger("push"), Reshaped("rook 2"), Growth(3), Spawned(), Earned(points=7)):
            world.add(first, component)
        for component in (Reshaped("ring 2"), Growth(4), Earned(points=1)):
            world.add(second, component)
        add_boost(world, Boost("off", 1, host=first), "level")

    table, item = merged("crow+doomed crow*2+shiny", source, to, change)
    entry = table.at(*to)
    assert (entry["level"], entry["growth"], entry["doom"], entry["off"]) == (3, "7", 3, True)
    assert entry["augments"] == ["base:doomed", "base:shiny"]
    parts = [table.world.get(item, kind) for kind in (Trigger, Reshaped, Spawned, Earned)]
    assert parts == [Trigger("push"), Reshaped("ring 2"), None, Earned(points=8)]
    table.do("undo")
    assert [table.at(x, 0)["off"] for x in (0, 1)] == [True, False]


@pytest.mark.parametrize("effect", ["mimic", "activate", "pulse", "copy", "become"])
def test_what_is_off_earns_nothing_for_others(effect, tmp_path):
    body = f'body = [{{ do = "{effect}" }}, {{ do = "points", amount = 100, each = "done" }}]'
    mod = write_mod(tmp_path, {"user": f'shape = "ray 1"; trigger = "pulse"; {body}'})
    assert Table(". t:user+right sprout", mods=mod, dice=1).play(5) > 100
    assert Table(". t:user+right sprout enemies:ghost", mods=mod, dice=1).play(5) == 10


def shop_with(kind, shelf, plot="", **options):
    table = Table(plot, **options).shop(money=50)
    entity, _ = table.world.query(Offer)[0]
    table.world.add(entity, Offer(f"base:{kind}", shelf))
    return table


@pytest.mark.parametrize(
    ("kind", "shelf"), [("bribe", "consumables"), ("bullion", "items"), ("wild", "dice")]
)
def test_nothing_sells_for_more_than_was_paid(kind, shelf):
    table = shop_with(kind, shelf, ".")
    add_boost(table.world, Boost("price", set=1), "run")
    table.do("buy", offer=0)
    table.do("discard", consumable=0) if shelf == "consumables" else table.do("sell", at=(0, 0))
    assert table.money == 50


def test_what_an_effect_made_sells_for_nothing():
    table = Table("vending_machine .", consumables=["spare_die"]).shop(money=0)
    table.do("use", consumable=0, at=(1, 0))
    table.do("sell", at=(1, 0))
    table.do("discard", consumable=0)
    assert table.money == 0


def test_cuts_to_a_target_multiply():
    table = Table("lobbyist lobbyist lobbyist lobbyist")
    table.do("setup", money=50)
    assert table.state["target"] == 222  # 700, 525, 394, 296, each rounded up
    table.do("setup", target=1000, money=0, consumables=["bribe", "bribe"])
    table.do("use", consumable=0)
    table.do("use", consumable=0)
    assert table.state["target"] == 563


def test_a_wild_turned_for_a_push_is_tamed_even_outside_any_hand():
    table = Table(dice=["normal"] * 4 + ["wild"], difficulty="expert").roll(6, 6, 6, 6, 2)
    table.do("choose", die=4, face=1)
    with pytest.raises(Refused, match="turned for a push"):
        table.push().do("choose", die=4, face=3)


def test_an_offer_bought_onto_its_twin_merges():
    table = shop_with("crow", "items", "crow*2+right sprout")
    assert offers(table, "items")[0][1]["price"] == 4
    table.do("buy", offer=0, at=(0, 0))
    assert (table.count("crow"), table.at(0, 0)["level"], table.at(0, 0)["facing"]) == (1, 3, "right")
    assert table.money == 46


def test_an_offer_cannot_merge_where_a_merge_is_prevented():
    table = shop_with("crow", "items", "crow")
    table.do("give", kind="fleeting", at=(0, 0))
    with pytest.raises(Refused, match="Fleeting prevents that"):
        table.do("buy", offer=0, at=(0, 0))


def test_a_refusal_about_a_cell_has_a_wording_without_coordinates():
    with pytest.raises(Refused, match=r"no room at \[5, 5\]") as refusal:
        shop_with("crow", "items", "sprout").do("buy", offer=0, at=(0, 0))
    assert refusal.value.plain == "That slot is taken."


def test_undo_goes_back_fifty_steps():
    table = Table("sunflower")
    for _ in range(61):
        table.do("rotate", at=(0, 0))
    for _ in range(50):
        table.do("undo")
    assert (table.at(0, 0)["facing"], table.run.allows({"do": "undo"})) == ("left", False)
