"""What goes wrong around a run: interruptions, damaged files, failing disks and mods that raise."""

import errno
import json
import os

import pytest

from game.commands import Roll, SwitchOff
from game.run import RunOptions
from game.ui.kit import Action
from systems.store.errors import SystemFailed
from tests.game.ui.pilot import Pilot
from tests.game.ui.table.helpers import roll, send, state, toasts, watch, win_level


def verbs(player):
    return [json.loads(command)["do"] for command in player.app.runs.session.run.commands]


def reopened(player, open_game, **options):
    player.app.close()
    return open_game(**options)


def test_a_menu_or_a_resize_in_mid_bank_loses_and_repeats_nothing(sit):
    player = sit()
    roll(player, 5, 5, 5, 1, 2)
    player.key("Space")
    player.wait(0.6)
    player.app.pixels = 1000, 900
    player.app.navigation.open("pause")
    player.wait(1)
    player.key("Esc")
    watch(player)
    figures = player.app.screen.play.scene.figures
    assert (figures.score, figures.banks) == (90 + (5 + 1) + (5 + 2), 4 - 1)
    assert verbs(player).count("bank") == 1


def test_a_resize_in_mid_throw_leaves_every_die_in_the_tray(sit):
    player = sit()
    player.key("R")
    player.wait(0.3)
    player.app.pixels = 2560, 1080
    watch(player)
    player.wait(1)
    felt = player.app.screen.play.layout.felt
    assert all(felt.holds(player.spot(("die", die.id)).rect.center) for die in state(player).dice)


def test_closing_in_mid_bank_resumes_after_it(sit, open_game):
    player = sit(target=10)
    roll(player, 5, 5, 5, 1, 2)
    player.key("Space")
    assert player.app.screen.busy
    before, player = state(player), reopened(player, open_game)
    player.key("Enter")
    assert (player.screen, state(player)) == ("TableScreen", before)
    assert before.phase == "tally"


def test_every_phase_resumes_as_it_was(open_game, easy_library):
    player = open_game(easy_library)
    player.app.runs.start(RunOptions("journey", "phases", "stroll:stroll"))
    for phase in ("map", "level", "tally", "shop", "pick"):
        Pilot(player, "keys").play_until(phase)
        before, screen = state(player), player.screen
        player = reopened(player, open_game, library=easy_library)
        player.key("Enter")
        assert (state(player), player.screen) == (before, screen)


def test_a_double_click_travels_once_and_rolls_nothing(open_game):
    player = open_game(speed=1000)
    player.app.runs.start(RunOptions("journey", "twice"))
    player.click(player.app.screen.choices[0], times=2)
    player.finish_animation()
    assert verbs(player) == ["travel"]


def test_one_press_too_many_does_not_leave_the_shop(sit):
    player = sit(target=10)
    win_level(player)
    player.hesitate()
    player.hasty = True
    player.key("Enter", "Enter", "Enter", "Enter")
    assert state(player).phase == "shop"


def test_with_every_die_void_and_locked_the_run_can_still_end(sit):
    player = sit(modifiers=["no_odds"], banks=1)
    roll(player, 1, 3, 5, 1, 3)
    player.key(*"12345", "R")
    assert verbs(player)[-1] == "lock"
    player.key("Space")
    player.click("Bank anyway")
    watch(player)
    assert player.screen == "RunOverScreen"


def test_a_purchase_with_no_room_says_why_and_costs_nothing(sit):
    filler = [{"at": [x, y], "die": "normal"} for x in range(5, 10) for y in (6, 7)]
    player = sit(*filler, target=10, money=99)
    win_level(player)
    send(player, do="continue")
    before, art = state(player), player.app.assets.art
    index = next(at for at, offer in enumerate(before.shop) if art.type(offer.kind) == "item")
    player.click(("card", "buy", index))
    assert "slot" in toasts(player)[-1]
    assert state(player) is before


@pytest.mark.parametrize("damage", [b"", b'{"format": 1, "wor', b"\xff\xfe not JSON"])
def test_a_damaged_save_is_set_aside_for_the_last_good_one(sit, open_game, home, damage):
    player = sit()
    player.app.saver.flush()
    send(player, do="roll")
    player.app.close()
    (home / "run.json").write_bytes(damage)
    player = open_game()
    assert "set aside as run.damaged-1.json" in toasts(player)[0]
    assert damage in [path.read_bytes() for path in home.glob("run*") if path.name != "run.json"]
    player.key("Enter")
    assert verbs(player) == ["setup"]


def test_damaged_settings_are_set_aside_and_the_player_is_told(open_game, home):
    home.mkdir()
    (home / "settings.json").write_text("{]")
    player = open_game()
    assert "set aside as settings.damaged-1.json" in toasts(player)[0]
    assert player.app.settings.speed == 1


def test_with_a_full_disk_the_game_goes_on_and_says_so(sit, monkeypatch):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    player = sit()
    monkeypatch.setattr(os, "fsync", full)
    roll(player, 5, 5, 5, 1, 2)
    player.app.saver.flush()
    player.wait()
    assert any("save" in toast for toast in toasts(player))
    assert state(player).preview.total == 90 + (5 + 1) + (5 + 2)


def test_a_run_whose_mod_is_gone_is_kept_and_the_history_still_opens(open_game, easy_library, home):
    player = open_game(easy_library)
    for seed in ("first", "second"):
        player.app.runs.start(RunOptions("journey", seed, "stroll:stroll"))
        Pilot(player, "keys").play_until("tally")
    player.app.close()
    saved = (home / "run.json").read_bytes()
    player = open_game()
    assert "stroll" in player.spot("Continue").off
    player.app.navigation.open("history")
    player.click("Watch replay")
    assert (player.screen, (home / "run.json").read_bytes()) == ("HistoryPage", saved)


def test_a_second_window_says_so_and_saves_apart(sit, open_game):
    first, second = sit(), open_game()
    assert "already open" in toasts(second)[0]
    assert first.app.runs.keeper.slot.path != second.app.runs.keeper.slot.path


def test_a_system_that_raises_is_reported_and_can_be_switched_off(sit, home, monkeypatch):
    player = sit()
    sent = []

    def apply(command, judge=None):
        sent.append(command)
        if command == Roll():
            raise SystemFailed("cats:purr", ZeroDivisionError())
        return []

    monkeypatch.setattr(player.app.runs.session.run, "apply", apply)
    player.key("R")
    assert player.screen == "Dialog"
    [report] = (home / "logs").iterdir()
    assert all(word in report.read_text("utf-8") for word in ("seed: table", "mod: cats", '"setup"'))
    player.click("Go on without it")
    assert (player.screen, sent[-1]) == ("TableScreen", SwitchOff(system="cats:purr"))


def test_an_unexpected_error_keeps_the_run_and_says_where_the_report_is(open_game, home, monkeypatch):
    player = open_game(guarded=True)
    player.app.runs.start(RunOptions("classic", "oops"))
    send(player, do="roll")
    before = state(player)
    monkeypatch.setattr(player.app.screen, "update", lambda _dt: 1 / 0)
    player.wait(0.1)
    assert str(home / "logs") in player.app.screen.message
    player.key("Enter", "Enter")
    assert (player.screen, state(player)) == ("TableScreen", before)


def test_a_seed_stays_text(open_game):
    seed = "<script>{0}\"'🎲%s"
    player = open_game()
    player.app.navigation.open("new_run")
    player.click("seed")
    player.write(seed)
    player.key("Enter", "Enter", "Esc")
    player.picture()
    assert (player.screen, state(player).seed) == ("PauseScreen", seed)


def test_a_controller_unplugged_in_mid_run_does_no_harm(sit):
    class Controller:
        def remove_handlers(self, _handlers):
            return

    player = sit()
    player.pad("x")
    player.window.unplug(Controller())
    player.finish_animation()
    player.click(Action.BANK)
    assert verbs(player)[-2:] == ["roll", "bank"]
    assert "unplugged" in toasts(player)[0]
