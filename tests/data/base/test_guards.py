"""Every miniboss and boss: the same throw with and without it, and none of it left in the shop."""

import pytest

from components.economy import Option
from components.events import Flopped
from components.progress import Progress
from game.testing import Refused, Table, content_with
from systems.definitions.pieces import ModifierDef
from systems.hands.table import hand_table
from tests.data.base.scenes import Scene, made
from tests.playing import classic, conquer, defined, in_force, next_level, of_dice, split

GUARDS = [guard.id for guard in content_with().all(ModifierDef) if guard.tier]


def worth(faces, *modifiers):
    return sum(
        score for _, score in split(Table(dice=len(faces), modifiers=modifiers).roll(*map(int, faces)))
    )


@pytest.mark.parametrize("guard", GUARDS)
def test_a_guard_lasts_through_the_tally_and_leaves_nothing_behind(guard):
    def table(*modifiers):
        plot = {"items": ["high_roller+anchored"], "dice": ["normal+marble", *["normal"] * 5]}
        return Table(**plot, modifiers=modifiers, consumables=["second_wind"], level=5 + 2)

    def later(table):
        table.shop().do("continue")
        table.roll(1, 2, 3, 4, 6, 6)
        state = table.state
        pool = [(die["face"], die["held"], die["void"], die["sides"]) for die in state["dice"]]
        figures = [state[name] for name in ("modifiers", "rerolls", "target", "clock")]
        return figures, pool, split(table), [item["off"] for item in state["items"]], table.run.legal()

    guarded = conquer(table(guard).roll(1, 2, 3, 4, 6, 6))
    assert guarded.state["modifiers"][0]["id"] == guard
    assert later(guarded) == later(conquer(table()))


@pytest.mark.parametrize("guard", GUARDS)
def test_a_guard_scales_the_target_in_journey(guard):
    plain, guarded = (Table(target=None, modifiers=each).state["target"] for each in ([], [guard]))
    assert guarded == pytest.approx(plain * content_with()[guard].toll, rel=0.01)


@pytest.mark.covers("no_1s", "no_2s", "no_3s", "no_4s", "no_5s", "no_6s", "no_odds", "no_evens")
@pytest.mark.parametrize(
    ("guard", "void", "left"),
    [
        ("no_1s", [1], (45 + 20) * 3),
        ("no_2s", [2], 120 + 6),
        ("no_3s", [3], 6 + 7 + 9 + 10 + 11),
        ("no_4s", [4], 6 + 7 + 8 + 10 + 11),
        ("no_5s", [5], 100 + 11),
        ("no_6s", [6], (45 + 15) * 3),
        ("no_odds", [1, 3, 5], 7 + 9 + 11),
        ("no_evens", [2, 4, 6], 6 + 8 + 10),
    ],
)
def test_a_face_ban_makes_those_dice_void(guard, void, left):
    table = Table(modifiers=[guard]).roll(1, 2, 3, 4, 5, 6)
    assert [die["face"] for die in table.state["dice"] if die["void"]] == void
    assert (worth("123456"), table.bank()) == (454, left)


def test_a_void_die_neither_pulses_nor_counts_for_items():
    assert Scene("2:even+marble 4:even even_steven", modifiers=["no_2s"]).pulse() == made(points=5, mult=0.5)


@pytest.mark.covers("no_singles", "no_pairs", "no_triplets", "no_straights", "no_pyramids", "no_n_uplets")
@pytest.mark.covers("no_n_of_a_kind", "one_hand_per_throw")
@pytest.mark.parametrize(
    ("guard", "faces", "usual", "left"),
    [
        ("no_singles", "55512", 90 + 7 + 6, 90),
        ("no_pairs", "33", 24, 8 + 8),
        ("no_pairs", "112266", 204, 2 * (6 + 7 + 11)),
        ("no_triplets", "555", 90, 30 + 10),
        ("no_triplets", "5555", 240, 240),
        ("no_triplets", "22233", 130, 45 + 7),
        ("no_straights", "2345", 110, 7 + 8 + 9 + 10),
        ("no_pyramids", "111225", 171, 117 + 10),
        ("no_n_uplets", "111222", 296, 66 + 72),
        ("no_n_of_a_kind", "5555", 240, 30 + 30),
        ("no_n_of_a_kind", "555221", 195, 195),
        ("one_hand_per_throw", "55512", 90 + 7 + 6, 90),
    ],
)
def test_under_a_hand_ban_the_dice_form_the_best_hands_left(guard, faces, usual, left):
    assert (worth(faces), worth(faces, guard)) == (usual, left)


@pytest.mark.covers("item_disabled")
def test_item_disabled_switches_off_one_item_at_random():
    scenes = [Scene("sprout - high_roller", modifiers=["item_disabled"], seed=str(n)) for n in range(8)]
    assert {scene.pulse()[0] for scene in scenes} == {5, 15}
    assert all(sum(item["off"] for item in scene.state["items"]) == 1 for scene in scenes)


def test_a_guard_that_lasts_all_run_strikes_once_in_every_level():
    table = Table(items=["sprout", "high_roller", "odd_todd"], level=5)
    table.world.spawn(Option("base:item_disabled", forced=True))
    table.world.put(Progress("pick", 5))
    table.do("pick", option=0)
    for _ in range(3):
        assert sum(item["off"] for item in table.state["items"]) == 1
        next_level(table)


@pytest.mark.covers("no_consumables")
def test_no_consumables_refuses_their_use():
    table = Table(consumables=["second_wind"], modifiers=["no_consumables"]).roll()
    with pytest.raises(Refused, match="prevents that"):
        table.do("use", consumable=0)
    assert (len(table.state["consumables"]), table.run.legal(["use"])) == (1, [])


@pytest.mark.covers("no_materials")
def test_no_materials_spares_the_dies_own_ability():
    assert Scene("4:even+marble").pulse() == made(points=5 + 20)
    assert Scene("4:even+marble", modifiers=["no_materials"]).pulse() == made(points=5)


@pytest.mark.covers("inverter")
def test_the_inverter_turns_each_die_just_thrown_after_mirrors_and_echoes():
    table = classic(dice=["normal", "mirror", "light"], modifiers=["inverter"]).roll(1, 2, 3)
    assert table.faces == [6, 2, 4]
    assert table.lock(0).reroll(1, 1, 1).faces == [6, 1, 6]
    assert classic(dice=["echo", "normal"], modifiers=["inverter"]).roll(3, 1).faces == [6, 6]


@pytest.mark.covers("silencer")
def test_the_silencer_stops_abilities_but_not_weights_wilds_materials_or_items():
    scene = Scene("2:glass 3:odd 4:even+marble 1:mirror 6:echo 5:wild high_roller", modifiers=["silencer"])
    assert scene.fated().throw().faces == [2, 3, 4, 1, 6, 5]
    assert of_dice(scene, "weights")[1] == [1, 0, 1, 0, 1, 0]
    scene.do("choose", die=5, face=1)
    assert (scene.banks(), scene.kind(0, 0)) == (made(points=20 + 15), "glass")


@pytest.mark.covers("lockdown")
@pytest.mark.parametrize(("pool", "held"), [(1, 1), (5, 2), (6, 2), (10, 3), (30, 9)])
def test_the_lockdown_holds_three_tenths_of_the_pool_rounded_up(pool, held):
    assert sum(of_dice(classic(dice=pool, modifiers=["lockdown"]), "held")) == held


def test_held_dice_keep_their_faces_for_the_level_and_cannot_be_unlocked():
    table = Table(modifiers=["lockdown", "inverter"])

    def held():
        return {n: die["face"] for n, die in enumerate(table.state["dice"]) if die["held"]}

    table.roll(*[1] * 6)
    first = held()
    with pytest.raises(Refused, match="held"):
        table.do("unlock", die=min(first))
    table.reroll(*[2] * 6).bank()
    table.roll(*[3] * 6)
    assert held() == first and table.faces.count(7 - 3) >= 4


def test_the_lockdown_spares_wilds_and_ignores_weights():
    tables = [classic(dice=["wild"] * 4 + ["light"], modifiers=["lockdown"], seed=str(n)) for n in range(8)]
    assert all(of_dice(table, "held") == [False] * 4 + [True] for table in tables)
    assert max(table.roll().faces[4] for table in tables) > 3


@pytest.mark.covers("collector")
def test_the_collector_strips_one_die_as_the_level_is_left_and_nothing_prevents_it():
    table = conquer(classic(dice=["heavy*3+white+steel"] * 2, items=["insurance"], modifiers=["collector"]))
    assert table.count("heavy") == 2
    table.do("continue")
    pool = sorted((die["kind"], die["level"], die["augments"]) for die in table.state["dice"])
    assert pool == [("base:heavy", 3, ["base:steel"]), ("base:normal", 1, [])]


@pytest.mark.covers("miser")
def test_the_miser_takes_two_rerolls():
    assert classic(modifiers=["miser"]).state["rerolls"] == 3 - 2
    assert classic(modifiers=["miser"], items=["extra_reroll"], level=400).state["rerolls"] == 3 - 2 + 1
    assert Table(modifiers=["miser", "rerolls_minus", "rerolls_half"]).state["rerolls"] == 0


def test_the_founding_bosses_have_their_names_and_marks():
    marks = {"lockdown": "X", "inverter": "~", "collector": "?", "miser": "-", "silencer": "!"}
    for name, mark in marks.items():
        assert (defined(Table(), name).name, defined(Table(), name).mark) == (f"The {name.title()}", mark)


@pytest.mark.covers("no_repeats")
def test_no_repeats_bans_what_was_pushed_or_banked_but_not_what_flopped():
    table = Table(dice=5, modifiers=["no_repeats"]).roll(*[6] * 5).push(3, 3, 1, 2, 6)
    assert table.bank() == 0
    assert table.play(3, 3, 1, 2, 6) == 24 + 6 + 7 + 11
    assert split(table.roll(*[6] * 5)) == [("all_even", (40 + 30) * 2)]


@pytest.mark.covers("one_hand_per_level")
def test_one_hand_per_level_allows_only_the_first_kind_played():
    table = Table(modifiers=["one_hand_per_level"])
    assert table.play(3, 3, 1, 2, 5, 6) == 24
    assert split(table.roll(*[6] * 6)) == [("pair", (10 + 12) * 1.5)]
    assert split(table.reroll(1, 2, 3, 4, 5, 6)) == []


@pytest.mark.covers("clock")
def test_the_clock_ticks_at_every_throw_and_wait():
    table = Table(modifiers=["clock"], target=10_050)
    table.do("wait")
    table.roll().reroll(*[6] * 6).push().lock(0)
    assert table.state["target"] == 10_050 + 4 * 101
    with pytest.raises(Refused, match="No clock"):
        Table().do("wait")


@pytest.mark.covers("harsh_flops")
def test_harsh_flops_demands_a_push_and_charges_a_quarter():
    table = Table(modifiers=["harsh_flops"], target=10_001)
    assert (table.play(*[6] * 6), bool(table.of_type(Flopped))) == (0, True)
    assert table.state["target"] == 10_001 + 2501
    assert table.roll(*[5] * 6).push(*[6] * 6).bank() > 900 + 930


@pytest.mark.covers("worn_sides")
def test_worn_sides_voids_the_sides_that_were_matched_on_those_dice_alone():
    table = Table(dice=["even", "normal", "normal"], modifiers=["worn_sides"])
    assert table.play(4, 4, 1) == 27 + 6 + 5
    assert of_dice(table.roll(4, 4, 4), "void") == [True, True, False]
    assert of_dice(table.reroll(2, 2, 1), "void") == [False, False, False]


@pytest.mark.covers("five_minibosses")
@pytest.mark.parametrize("difficulty", ["intermediate", "master"])
def test_five_minibosses_are_different_with_one_face_ban_at_most_and_leave_a_hand(difficulty):
    for seed in range(15):
        table = Table(modifiers=["five_minibosses"], seed=str(seed), difficulty=difficulty)
        minis = in_force(table, "miniboss")
        assert len(set(minis) - set(in_force(table, "run"))) == 5
        assert sum(name[3:4].isdigit() for name in minis) <= 1
        faces = {side["face"] for side in table.state["dice"][0]["sides"] if not side["void"]}
        assert hand_table(table.world).can_score(faces, 6)
