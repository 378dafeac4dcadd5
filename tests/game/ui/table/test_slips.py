"""A slip of the hand costs nothing: a late press is dropped, and a bank that ends the run is confirmed."""

import pytest

from game.run import RunOptions
from game.saves.settings import INSTANT
from game.ui.kit import Action
from tests.game.ui.table.helpers import roll, send, state, watch, win_level

JUNK = 1, 2, 2, 4, 6
BANKS = [lambda p: p.key("Space"), lambda p: p.pad("y"), lambda p: p.click(Action.BANK)]
CONFIRMS = [lambda p: p.key("Enter"), lambda p: p.pad("a"), lambda p: p.click(Action.CONFIRM)]


def commands(player):
    return len(player.app.runs.session.run.commands)


def click_in_place(player):
    at = player.in_window(player.ui.pointer)
    player.window.on_mouse_press(*at, 1, 0)
    player.window.on_mouse_release(*at, 1, 0)


def spend_rerolls(player, *faces):
    roll(player, *faces)
    while state(player).rerolls:
        roll(player, *faces)


@pytest.mark.parametrize("bank", BANKS)
def test_a_last_bank_that_loses_is_confirmed_on_any_device(sit, bank):
    player = sit(banks=1)
    roll(player, *JUNK)
    bank(player)
    short = 5000 - (21 + 6 + 9 + 11)
    assert (
        player.app.screen.message
        == f"This is your last bank, and it falls {short:,} short. You can still reroll."
    )
    player.key("Space", "Enter")
    assert (player.screen, state(player).phase) == ("TableScreen", "level")
    bank(player)
    player.click("Bank anyway")
    assert state(player).phase == "lost"


@pytest.mark.parametrize("gap", [0, 0.1, 0.5])
def test_hammering_the_bank_key_never_answers_that_question(sit, gap):
    player = sit(banks=1)
    roll(player, *JUNK)
    player.hasty = True
    for _ in range(6):
        player.key("Space")
        player.wait(gap, step=0.05)
    assert (player.screen, state(player).phase) == ("Dialog", "level")


@pytest.mark.parametrize(
    ("faces", "setup", "said"),
    [
        ((6, 6, 6, 6, 6), {}, "push"),
        (JUNK, {"consumables": ["second_wind"]}, "use a consumable"),
        (JUNK, {"dice": ("wild", *["normal"] * 4)}, "turn a Wild"),
    ],
)
def test_the_question_names_what_is_left_to_try(sit, faces, setup, said):
    player = sit(banks=1, **setup)
    spend_rerolls(player, *faces)
    player.key("Space")
    assert player.app.screen.message.endswith(f"You can still {said}.")


def test_with_nothing_left_to_try_nothing_is_asked(sit):
    player = sit(banks=1)
    spend_rerolls(player, *JUNK)
    player.key("Space")
    assert state(player).phase == "lost"


@pytest.mark.parametrize(("setup", "phase"), [({"banks": 2}, "level"), ({"banks": 1, "target": 47}, "tally")])
def test_a_bank_that_does_not_lose_is_not_questioned(sit, setup, phase):
    player = sit(**setup)
    roll(player, *JUNK)
    player.key("Space")
    assert (player.screen, state(player).phase, state(player).score) == ("TableScreen", phase, 47)


@pytest.mark.parametrize("speed", [1, INSTANT])
def test_a_late_click_where_continue_was_buys_nothing(sit, speed):
    player = sit(level=3, target=10, money=500, settings={"speed": speed})
    win_level(player)
    player.click(Action.CONFIRM)
    before = state(player)
    for _ in range(2):
        player.wait(0.6)
        click_in_place(player)
    assert (before.phase, state(player), player.app.screen.play.grip.aim) == ("shop", before, None)
    player.wait(1)
    click_in_place(player)
    assert player.app.screen.play.grip.aim


@pytest.mark.parametrize("confirm", CONFIRMS[:2])
@pytest.mark.parametrize("speed", [1, INSTANT])
def test_hammering_confirm_passes_one_screen_and_no_more(sit, confirm, speed):
    player = sit(level=2, target=10, settings={"speed": speed})
    win_level(player)
    player.hesitate()
    player.hasty = True
    for _ in range(10):
        confirm(player)
        player.wait(0.2)
    assert (state(player).phase, player.app.screen.play.grip.aim) == ("pick", None)


def test_a_press_to_skip_a_show_that_has_just_ended_does_not_leave_the_tally(sit):
    player = sit(target=10, settings={"speed": 4})
    roll(player, *JUNK)
    player.key("Space")
    watch(player)
    player.hasty = True
    player.key("Enter")
    assert state(player).phase == "tally"
    player.wait(0.4)
    player.key("Enter")
    assert state(player).phase == "shop"


@pytest.mark.parametrize("start", CONFIRMS)
def test_the_press_that_starts_a_run_does_not_also_choose_a_world(open_game, start):
    player = open_game(tutorial=False)
    player.click("New run")
    start(player)
    player.wait(0.5)
    player.hasty = True
    click_in_place(player) if start is CONFIRMS[2] else start(player)
    assert (player.screen, commands(player)) == ("MapScreen", 0)


def test_a_dialog_is_not_answered_by_the_press_that_opened_it(open_game):
    player = open_game()
    player.app.runs.start(RunOptions("classic", "old"))
    send(player, do="roll")
    player.app.navigation.open("new_run")
    player.key("Enter")
    player.hasty = True
    player.key("Enter")
    assert player.screen == "Dialog"


def test_another_key_or_a_click_elsewhere_works_at_once(sit):
    player = sit(target=10, money=500, settings={"speed": INSTANT})
    win_level(player)
    player.click(Action.CONFIRM)
    player.hasty = True
    player.click(Action.CONFIRM)
    player.key("R")
    assert (state(player).level, state(player).rolled) == (2, True)
