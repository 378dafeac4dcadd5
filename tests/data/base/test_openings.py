"""Difficulties and dice sets."""

from collections import Counter

import pytest

from game.testing import Table
from systems.economy.prices import PRICE
from tests.data.base.scenes import SIXES
from tests.playing import begun, conquer, defined, in_force, next_level, short, tally


def opened(dice_set="standard", **options):
    """At level 1, with no world's modifiers."""
    table = begun(dice_set=dice_set, **options)
    table.do("setup")
    return table


def kinds(table, section):
    return dict(Counter(short(each["kind"]) for each in table.state[section]))


@pytest.mark.covers("beginner", "intermediate", "advanced", "expert", "master")
@pytest.mark.parametrize(
    ("difficulty", "worlds", "bans", "banks", "dearer"),
    [
        ("beginner", 3, [], 4, False),
        ("intermediate", 5, [], 4, False),
        ("advanced", 5, [], 4, True),
        ("expert", 7, ["no_singles"], 4, True),
        ("master", 7, ["no_singles", "no_pairs"], 3, True),
    ],
)
def test_a_difficulty(difficulty, worlds, bans, banks, dearer):
    table = opened(difficulty=difficulty)
    state = table.state
    assert (len(state["map"]) - 1, state["last_level"], state["banks"]) == (worlds, 5 * worlds, banks)
    assert (in_force(table, "run"), table.world.figure(PRICE, base=100) > 100) == (bans, dearer)
    assert in_force(next_level(table), "run") == bans


def test_beginners_have_gentler_targets():
    assert opened(difficulty="beginner").state["target"] < opened().state["target"]


@pytest.mark.covers("standard", "gardener", "gambler", "banker", "glassblower", "reaper", "horde")
@pytest.mark.covers("tightrope", "alchemist", "twins", "potter", "mountaineer", "medium")
@pytest.mark.parametrize(
    ("dice_set", "dice", "items", "slots", "rerolls", "banks"),
    [
        ("standard", {"normal": 6}, {"sprout": 1, "shamrock": 1}, 5 * 3, 3, 4),
        ("gardener", {"normal": 5}, {"seed": 1}, 6 * 3, 3, 4),
        ("gambler", {"normal": 5, "wild": 1}, {"shamrock": 1}, 5 * 3, 3, 2),
        ("banker", {"normal": 6}, {"lucky_penny": 1}, 5 * 3, 3, 4),
        ("glassblower", {"glass": 6}, {"insurance": 1}, 5 * 3, 3, 3),
        ("reaper", {"normal": 6}, {"seed": 1, "skull": 1}, 9 + 5, 3, 4),
        ("horde", {"normal": 9}, {"shamrock": 1}, 5 + 7 + 5, 1, 4),
        ("tightrope", {"normal": 6}, {"shamrock": 1}, 15, 3, 4),
        ("alchemist", {"normal": 6}, {"shamrock": 1}, 3 + 5 + 5 + 3, 3, 4),
        ("twins", {"odd": 3, "even": 3}, {}, 6 + 7 + 6, 3, 4),
        ("potter", {"normal": 4, "clay_die": 2}, {"fingerprint": 1}, 5 * 3, 3, 4),
        ("mountaineer", {"octo_die": 4, "tall_die": 2}, {}, 5 * 3, 4, 4),
        ("medium", {"normal": 5, "ghost_die": 1, "storm_die": 1}, {"shamrock": 1}, 5 * 3, 3, 4),
    ],
)
def test_a_dice_set(dice_set, dice, items, slots, rerolls, banks):
    table = opened(dice_set)
    state = table.state
    assert (kinds(table, "dice"), kinds(table, "items"), len(state["slots"])) == (dice, items, slots)
    assert (state["rerolls"], state["banks"], state["money"]) == (
        rerolls,
        banks,
        defined(table, dice_set).money,
    )


def test_each_dice_sets_own_rule_is_in_force():
    def points(dice_set, **thing):
        table = opened(dice_set)
        table.do("setup", target=10**9, plot=[{"at": [0, 0], "die": "even"}, {"at": [9, 9], **thing}])
        table.play(4)
        return table.banked[0], len(table.state["items"][0]["targets"])

    usual = points("standard", item="sprout")
    assert points("gardener", item="sprout") == points("standard", item="sprout", level=2) != usual
    assert points("glassblower", item="high_roller")[0] == 2 * 5 + 15
    assert points("tightrope", item="skull")[1] == 5 * 5 - 1
    assert [opened(each).state["pockets"] for each in ("standard", "alchemist")] == [2, 4]
    pushed = [float(opened(each).roll(*SIXES).push().state["xmult"]) for each in ("standard", "gambler")]
    assert pushed[0] < pushed[1]
    plain, banker = (tally(conquer(opened(each))) for each in ("standard", "banker"))
    assert banker["reward"] == plain["reward"] // 2


@pytest.mark.covers("botanic", "rulebender", "deathly", "cloneweaver", "mechanical", "fiscal", "serpent")
def test_the_seven_traits_tell_apart_at_a_glance():
    traits = [each for each in Table().run.content.definitions.values() if each.type == "trait"]
    assert len({trait.colour for trait in traits}) == len({trait.icon for trait in traits}) == 7
