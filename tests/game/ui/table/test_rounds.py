from unittest import mock

import pytest

from game.saves.settings import INSTANT
from game.ui.dice.solids import CUBE
from game.ui.table.hud import actions
from tests.game.ui.table.helpers import await_hint, roll, send, state, toasts, watch


def faces_in_tray(player):
    tray = player.app.screen.play.tray
    return [CUBE.top_side(tray.pose_of(die).rotation) for die in tray.order]


def locks(player):
    return [die.locked for die in state(player).dice]


def test_dice_show_the_faces_that_the_rules_chose(sit):
    player = sit()
    send(player, do="rig", faces=[5, 1, 5, 2, 5])
    player.key("R")
    watch(player)
    player.wait(1)
    assert faces_in_tray(player) == [1, 2, 5, 5, 5]


def test_locking_by_key_mouse_and_controller(sit):
    player = sit()
    roll(player, 5, 1, 5, 2, 5)
    dice = [die.id for die in state(player).dice]
    player.key("3")  # the dice lie as 1 2 5 5 5, and are numbered from the left
    player.click(("die", dice[2]))
    player.walk_to(("die", dice[4]), "pad")
    player.pad("a")
    assert locks(player) == [True, False, True, False, True]
    player.key("4")
    assert locks(player) == [True, False, False, False, True]


def test_a_press_during_the_winning_bank_only_skips_to_the_tally(sit):
    player = sit(target=10)
    roll(player, 5, 5, 5, 1, 2)
    player.key("Space")
    sent = len(player.app.runs.session.run.commands)
    assert player.app.screen.play.scene.phase == "level"
    player.key("R")
    assert (player.app.screen.play.scene.phase, len(player.app.runs.session.run.commands)) == (
        "tally",
        sent,
    )


def test_a_double_click_banks_once_even_at_instant_speed(sit):
    player = sit(settings={"speed": INSTANT})
    roll(player, 5, 5, 5, 1, 2)
    player.click("bank", times=2)
    assert (state(player).banks, state(player).score, toasts(player)) == (3, 103, [])


@pytest.mark.parametrize("settings", [{"speed": 4}, {"speed": INSTANT}, {"reduced_motion": True}], ids=str)
def test_the_scene_ends_as_the_run_does_at_any_speed(sit, settings):
    player = sit({"at": [6, 7], "item": "seed"}, {"at": [8, 7], "item": "skull"}, settings=settings)
    roll(player, 5, 5, 5, 1, 2)
    player.key("Space")
    watch(player)
    scene = player.app.screen.play.scene
    # Hands of 90 + 6 + 7; the seed sows five sprouts, and the skull takes two of them for 5 each.
    assert (scene.figures.score, scene.counting.total, scene.counting.base) == (113, 113, 113)
    assert sorted(piece.at for piece in scene.pieces.values() if piece.kind == "base:sprout") == [
        (5, 6),
        (5, 7),
        (6, 6),
    ]


def test_a_long_chain_is_over_in_six_seconds(sit):
    sprouts = [{"at": [x, y], "item": "sprout"} for y in range(8, 12) for x in range(21)]
    player = sit(*sprouts)
    roll(player, 5, 5, 5, 1, 2)
    player.key("Space")
    assert 3 < watch(player) <= 6
    assert player.app.screen.play.scene.figures.score == 103 + 84 * 5


def test_a_flop_is_announced_and_then_shown(sit):
    player = sit()
    roll(player, 6, 6, 6, 6, 6)
    roll(player, 1, 2, 2, 4, 6, key="P")
    assert player.spot("bank").tip.title == "Flop"
    player.key("Space")
    player.wait(0.2)
    assert player.app.screen.play.scene.counting.flop
    watch(player)
    assert player.app.screen.play.scene.figures.target == 5250


def test_a_button_that_is_off_says_why(sit):
    player = sit()
    roll(player, 1, 2, 2, 4, 6)
    player.key("P")
    assert "a push needs at least" in toasts(player)[0]


def test_a_wild_is_turned_with_the_face_picker(sit):
    player = sit(dice=("wild", "normal"))
    roll(player, 1, 4)
    player.click(("turn", state(player).dice[0].id))
    player.key("4")
    player.wait(1)
    assert (faces_in_tray(player), locks(player)) == ([4, 4], [False, False])


def words_drawn(player):
    with mock.patch.object(player.ui, "text", wraps=player.ui.text) as text:
        player.wait(0.1)
    return [call.args[0] for call in text.call_args_list]


def test_each_face_of_a_wild_says_what_the_hands_would_be_worth(sit):
    player = sit(dice=("wild", "normal"))
    roll(player, 1, 4)
    before = state(player)
    player.click(("turn", before.dice[0].id))
    singles = [f"Hands {5 + face + 5 + 4}" for face in (1, 2, 3, 5, 6)]
    pair = f"Hands {(10 + 8) * 3 // 2}"
    tags = [words for words in words_drawn(player) if str(words).startswith("Hands ")]
    assert tags[-6:] == [*singles[:3], pair, *singles[3:]]
    assert state(player) == before


@pytest.mark.parametrize(("first", "reminded"), [("wild", True), ("normal", False)])
def test_a_flop_tells_its_cost_and_of_a_wild_that_can_be_turned(sit, first, reminded):
    player = sit(dice=(first, *["normal"] * 4))
    roll(player, 6, 6, 6, 6, 6)
    roll(player, 1, 2, 2, 4, 6, key="P")
    player.wait(1)
    assert ("You can still turn a Wild, for free" in words_drawn(player)) == reminded
    assert actions._flop_detail(player.app.screen.play) == "Score 0, target +5%"


def test_a_flop_that_keeps_some_of_the_pot_says_how_much(sit):
    player = sit(modifiers=["soft_flops"])
    roll(player, 6, 6, 6, 6, 6)
    roll(player, 1, 2, 2, 4, 6, key="P")
    pot = (100 + 30) * 4
    assert actions._flop_detail(player.app.screen.play) == f"Score {pot * 3 // 4}, target +5%"


def test_a_consumable_asks_for_its_die_and_its_side(sit):
    player = sit(consumables=["star_stamp"])
    player.click(("pouch", 0))
    player.click(("cell", (5, 7)))
    assert toasts(player)
    player.click(("cell", (6, 5)))
    player.click(("side", 3))
    player.key("Enter")
    assert state(player).dice[1].marks[2] == "base:star_mark"


@pytest.mark.parametrize(("real_time", "target"), [(True, 5100), (False, 5000)])
def test_the_clock_ticks_every_five_seconds_but_not_under_a_menu(sit, real_time, target):
    player = sit(modifiers=["clock"], settings={"real_time_clock": real_time, "speed": INSTANT})
    player.wait(11)
    player.key("Esc")
    player.wait(11)
    assert state(player).target == target


def test_the_hint_names_the_dice_to_keep_and_changes_nothing(sit):
    player = sit(settings={"hints": True, "show_odds": True, "forecasts": True})
    roll(player, 6, 6, 6, 6, 1)
    before = player.app.runs.session.run.view()
    player.key("H")
    assert tuple(await_hint(player).move.keep) == (0, 1, 2, 3)
    assert player.app.runs.session.run.view() == before


def test_losing_leaves_the_table(sit):
    player = sit(banks=1)
    roll(player, 6, 6, 6, 6, 6)
    send(player, do="bank")
    assert player.screen == "RunOverScreen"
