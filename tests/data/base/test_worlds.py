"""Worlds and their modifiers. The figures that the rules leave open are read from the content."""

from dataclasses import replace

import pytest

from components.progress import Route
from game.testing import Table, content_with
from systems.definitions.pieces import ModifierDef
from systems.definitions.worlds import CategoryDef, WorldDef
from tests.data.base.scenes import JUNK, SIXES, Scene, made
from tests.playing import begun, conquer, defined, in_force, next_level, of_dice, offers, short, tally

WORLDS = content_with().all(WorldDef)


def both(modifier, **options):
    return Table(**options), Table(modifiers=[modifier], **options)


def change(modifier):
    """What it adds and what it multiplies by."""
    [only] = defined(Table(), modifier).changes
    return only.add.at(1), only.times.at(1)


@pytest.mark.covers("rerolls_plus", "rerolls_minus", "rerolls_double", "rerolls_half")
@pytest.mark.covers("banks_plus", "banks_minus", "banks_double", "banks_half")
@pytest.mark.parametrize(
    ("modifiers", "rerolls", "banks"),
    [
        ([], 3, 4),
        (["rerolls_plus", "banks_plus"], 4, 5),
        (["rerolls_minus", "banks_minus"], 2, 3),
        (["rerolls_double", "banks_double"], 6, 8),
        (["rerolls_half", "banks_half"], 1, 2),
        (["rerolls_double", "rerolls_plus", "banks_half", "banks_minus"], (3 + 1) * 2, (4 - 1) // 2),
    ],
)
def test_supplies(modifiers, rerolls, banks):
    state = Table(modifiers=modifiers, banks=None).state
    assert (state["rerolls"], state["banks"]) == (rerolls, banks)


def test_a_level_never_starts_with_less_than_one_bank():
    assert Table(mode="classic", modifiers=["banks_minus", "banks_half"], banks=None).state["banks"] == 1


@pytest.mark.covers("double_straights", "double_n_of_a_kind", "double_singles_pairs", "double_pyramids")
@pytest.mark.covers("double_parity")
@pytest.mark.parametrize(
    ("modifier", "faces", "usual", "doubled"),
    [
        ("double_straights", "123456", 454, 2 * 454),
        ("double_n_of_a_kind", "5551", 90 + 6, 2 * 90 + 6),
        ("double_n_of_a_kind", "22233", 130, 2 * 72 + 24),
        ("double_singles_pairs", "331", 24 + 6, 2 * (24 + 6)),
        ("double_pyramids", "111225", 171, 2 * 171),
        ("double_parity", "22446", 116, 2 * 116),
    ],
)
def test_doubled_hands_score_twice_and_the_split_follows(modifier, faces, usual, doubled):
    assert [table.play(*map(int, faces)) for table in both(modifier, dice=len(faces))] == [usual, doubled]


@pytest.mark.covers("double_reward", "half_reward", "double_bank_bonus", "no_interest")
@pytest.mark.parametrize(
    ("modifier", "line", "times"),
    [
        ("double_reward", "reward", 2),
        ("half_reward", "reward", 0.5),
        ("double_bank_bonus", "banks", 2),
        ("no_interest", "interest", 0),
    ],
)
def test_one_line_of_the_tally_changes(modifier, line, times):
    usual, changed = (tally(conquer(table)) for table in both(modifier, money=20))
    assert changed.pop(line, 0) == int(usual.pop(line) * times)
    assert changed == usual


@pytest.mark.covers("prices_down", "prices_up")
@pytest.mark.parametrize(("modifier", "times"), [("prices_down", 0.75), ("prices_up", 1.25)])
def test_prices(modifier, times):
    usual, changed = ([o["price"] for o in conquer(table).shop().state["shop"]] for table in both(modifier))
    assert changed == [max(1, int(price * times)) for price in usual]


@pytest.mark.covers("cheap_anvil")
def test_cheap_anvil():
    tables = [conquer(table).shop(money=100) for table in both("cheap_anvil", plot="normal")]
    for table in tables:
        table.do("upgrade", at=(0, 0))
    usual, cheap = (100 - table.money for table in tables)
    assert cheap == int(usual * change("cheap_anvil")[1]) < usual


@pytest.mark.covers("bare_shelves")
def test_bare_shelves():
    usual, bare = (len(offers(conquer(table).shop(), "items")) for table in both("bare_shelves"))
    assert bare == usual - 1


@pytest.mark.covers("bold_pushes", "timid_pushes")
@pytest.mark.parametrize("modifier", ["bold_pushes", "timid_pushes"])
def test_what_a_push_multiplies_by(modifier):
    usual, changed = (float(table.roll(*SIXES).push().state["xmult"]) for table in both(modifier))
    assert changed == pytest.approx(usual + change(modifier)[0]) != usual


@pytest.mark.covers("soft_flops", "heavy_flops")
def test_what_a_flop_costs():
    usual, soft = (table.roll(*SIXES).push(*JUNK).bank() for table in both("soft_flops"))
    assert (usual, soft) == (0, int(930 * change("soft_flops")[0]))
    heavy = Scene(modifiers=["heavy_flops"], target=1000).flop()
    assert heavy.state["target"] == 1000 + 50 + 1000 * change("heavy_flops")[0]


@pytest.mark.covers("steep_targets", "towering_targets")
@pytest.mark.parametrize("modifier", ["steep_targets", "towering_targets"])
def test_targets(modifier):
    usual, raised = (table.state["target"] for table in both(modifier, target=None))
    assert usual < raised == pytest.approx(usual * change(modifier)[1], rel=0.01)


@pytest.mark.covers("long_reach")
def test_long_reach():
    targets = [len(table.at(0, 0)["targets"]) for table in both("long_reach", plot="skull")]
    assert targets == [3 * 3 - 1, 5 * 5 - 1]


@pytest.mark.covers("dice_echo")
def test_dice_echo():
    assert Scene("4:even+marble high_roller", modifiers=["dice_echo"]).pulse() == made(2 * (5 + 20) + 15)


@pytest.mark.covers("fertile")
def test_fertile():
    assert (
        Scene("sprout", modifiers=["fertile"]).pulse() == Scene("sprout*2").pulse() != Scene("sprout").pulse()
    )


@pytest.mark.covers("high_sixes")
def test_high_sixes():
    assert of_dice(Table(modifiers=["high_sixes"]), "weights")[0] == [1, 1, 1, 1, 1, change("high_sixes")[1]]


@pytest.mark.covers("toll_road")
def test_toll_road_charges_at_each_level_and_never_below_nothing():
    toll = -defined(Table(), "toll_road").body[0].amount.at(1)
    assert [Table(modifiers=["toll_road"], money=money).money for money in (20, 0)] == [20 - toll, 0]


@pytest.mark.covers("mountains", "plains", "city", "desert", "coast", "windswept_moor", "moonbase", "orchard")
@pytest.mark.covers("lagoon", "gold_gulch", "clockworks", "bazaar", "volcano", "sky_isles", "carnival")
@pytest.mark.covers("observatory", "caverns", "graveyard", "toadstool_wood", "reef")
@pytest.mark.parametrize("place", WORLDS, ids=lambda place: place.id)
def test_a_boon_and_a_burden_hold_for_five_levels_with_their_shops_and_no_longer(place):
    table = begun()
    route = table.world.one(Route)
    first = tuple(replace(dot, world=place.id) for dot in route.columns[1])
    table.world.put(replace(route, columns=(route.columns[0], first, *route.columns[2:])))
    expected = [short(place.boon), short(place.burden)]
    for level in range(1, 6):
        assert (next_level(table).state["level"], in_force(table, "world")) == (level, expected)
        assert in_force(conquer(table).shop(), "world") == expected
    table.do("continue")
    assert (table.state["phase"], table.state["world"], in_force(table)) == ("map", None, [])


def test_the_four_named_worlds_have_their_boons():
    boons = {name: short(defined(Table(), name).boon) for name in ("mountains", "plains", "city", "desert")}
    assert list(boons.values()) == [
        "double_straights",
        "double_n_of_a_kind",
        "double_singles_pairs",
        "double_pyramids",
    ]


@pytest.mark.covers("hands", "supplies", "money", "daring", "garden")
def test_every_category_and_world_modifier_is_used_and_no_two_worlds_are_alike():
    assert {place.category for place in WORLDS} == {each.id for each in content_with().all(CategoryDef)}
    loose = {each.id for each in content_with().all(ModifierDef, "main") if not each.tier}
    assert loose == {modifier for place in WORLDS for modifier in (place.boon, place.burden)}
    for part in (lambda w: (w.boon, w.burden), lambda w: w.palette, lambda w: w.scenery):
        assert len(set(map(part, WORLDS))) == len(WORLDS) >= 16
