"""No way of starting or resuming a run loses another."""

import errno
import json
import os

import pytest

from game.commands import Roll
from game.run import Run, RunOptions
from game.saves import history, keeper
from game.saves.run_format import to_document
from tests.game.ui.pilot import Pilot
from tests.game.ui.table.helpers import send, state, toasts
from tests.game.ui.test_hazards import reopened


def rolled(player, seed, **options):
    player.app.runs.start(RunOptions("classic", seed, **options))
    send(player, do="roll")
    return state(player)


def records(player):
    return player.app.profile.history.value.runs


def resume(player, seed):
    record = next(record for record in records(player) if record.seed == seed)
    player.app.navigation.open("history")
    player.app.screen._choose(record)
    player.click("Resume")


def lose(player, seed):
    player.app.runs.start(RunOptions("classic", seed))
    while state(player).phase != "lost":
        player.app.runs.send(player.app.runs.session.run.legal(["roll", "bank", "continue"])[0])


@pytest.fixture
def waiting(open_game, easy_library):
    """A window without the mod that its saved run needs, and the state of that run."""
    player = open_game(easy_library)
    player.app.runs.start(RunOptions("journey", "waiting", "stroll:stroll"))
    Pilot(player, "keys").play_until("tally")
    before = state(player)
    return reopened(player, open_game), before


def test_a_new_run_asks_first_and_the_safe_answer_changes_nothing(waiting, home):
    player, _ = waiting
    saved = (home / "run.json").read_bytes()
    player.click("New run")
    player.key("Enter")
    assert "stroll" in player.app.screen.message
    player.key("Enter")
    player.app.saver.flush()
    assert (player.screen, records(player), (home / "run.json").read_bytes()) == ("NewRunPage", (), saved)


def test_a_run_that_waits_for_a_mod_is_resumed_from_the_history(waiting, open_game, easy_library):
    player, before = waiting
    player.app.runs.start(RunOptions("classic", "as --seed does"))
    player.click("Put it aside")
    [record] = records(player)
    assert (record.mode, record.difficulty, record.figures) == ("base:journey", "stroll:stroll", {"level": 1})
    resume(player, "waiting")
    assert (player.screen, "stroll" in toasts(player)[-1]) == ("HistoryPage", True)
    player = reopened(player, open_game, library=easy_library)
    resume(player, "waiting")
    assert (state(player), records(player)) == (before, ())


def test_a_replay_is_not_blamed_for_the_mod_that_the_saved_run_waits_for(waiting, library):
    player, _ = waiting
    assert "stroll" in toasts(player)[-1]
    player.app.runs.watch(Run.start(library.content, RunOptions("classic", "watched")))
    assert (player.screen, toasts(player)) == ("Watching", [])


def test_a_save_from_a_later_version_is_put_aside_whole(open_game, home):
    home.mkdir()
    (home / "run.json").write_text('{"format": 99}')
    player = open_game()
    player.app.runs.start(RunOptions("classic", "new"))
    player.click("Put it aside")
    [kept] = player.app.runs.keeper.saves().values()
    assert kept.read_text() == '{"format": 99}'
    assert json.loads((home / "run.json").read_text())["seed"] == "new"


def test_two_runs_left_on_one_seed_are_both_kept(open_game):
    player = open_game()
    rolled(player, "same")
    rolled(player, "same")
    send(player, do="reroll")
    player.key("F2")
    saves = player.app.runs.keeper.saves()
    assert [len(json.loads(saves[run.id].read_text())["commands"]) for run in records(player)] == [2, 1]


def test_resuming_swaps_two_runs_back_and_forth(open_game, home):
    player = open_game()
    first, second = rolled(player, "first"), rolled(player, "second")
    resume(player, "first")
    assert state(player) == first
    resume(player, "second")
    assert (state(player), len(player.app.runs.keeper.saves())) == (second, 1)


def test_a_sandbox_run_is_kept_but_earns_no_records(open_game):
    player = open_game()
    before = rolled(player, "sandbox", sandbox=True)
    player.key("F2")
    kept = player.app.profile.history.value
    assert (kept.played, kept.bests) == (0, {})
    resume(player, "sandbox")
    assert state(player) == before


def test_endless_play_is_kept_and_its_win_counts_once(open_game, easy_library):
    player = open_game(easy_library, real_time_clock=False)
    runs = player.app.runs
    runs.start(RunOptions("journey", "feat", "stroll:stroll"))
    while not (state(player).won and state(player).phase == "map"):
        legal = runs.session.run.legal(["travel", "roll", "push", "bank", "pick", "continue"])
        flops = bool(state(player).preview and state(player).preview.flop)
        runs.send(next((each for each in legal if (each["do"] == "push") == flops), legal[0]))
    before = state(player)
    runs.restart()
    resume(player, "feat")
    kept = player.app.profile.history.value
    assert (state(player), kept.wins, kept.played, kept.runs[0].resumable) == (before, 1, 1, False)


@pytest.mark.parametrize("folder", ["unfinished", "replays"], ids=["today", "as 1.0 kept it"])
def test_old_replays_and_records_are_pruned_but_not_a_run_that_was_left(open_game, home, monkeypatch, folder):
    monkeypatch.setattr(keeper, "MOST_REPLAYS", 1)
    monkeypatch.setattr(history, "MOST_RUNS", 1)
    player = open_game()
    before = rolled(player, "left")
    lose(player, "a")
    path = player.app.runs.keeper.saves()[records(player)[-1].id]
    path.rename(home / folder / path.name)
    lose(player, "b")
    assert ([run.seed for run in records(player)], len(player.app.runs.keeper.saves())) == (
        ["b", "left"],
        2,
    )
    resume(player, "left")
    assert state(player) == before


def test_the_run_of_a_second_window_is_found_once_both_have_closed(open_game, home):
    first, second = open_game(), open_game()
    before = rolled(second, "second")
    first.window.stack = first.app
    rolled(first, "first")
    second.app.close()
    player = reopened(first, open_game)
    assert (state(player).seed, (home / "run-2.json").exists()) == ("first", False)
    resume(player, "second")
    assert state(player) == before


def test_the_save_is_not_overwritten_until_the_old_run_is_safe(open_game, home):
    player = open_game()
    rolled(player, "old")
    (home / "unfinished").write_text("a file in the folder's way")
    rolled(player, "new")
    player.app.saver.flush()
    assert json.loads((home / "run.json").read_text())["seed"] == "old"
    (home / "unfinished").unlink()
    send(player, do="reroll")
    [kept] = player.app.runs.keeper.saves().values()
    assert [json.loads(path.read_text())["seed"] for path in (kept, home / "run.json")] == ["old", "new"]


def test_switching_mods_keeps_a_run_that_could_not_be_saved(open_game, monkeypatch):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    player = open_game()
    monkeypatch.setattr(os, "fsync", full)
    before = rolled(player, "unsaved")
    player.app.runs.choose_mods({})
    assert state(player) == before


@pytest.mark.parametrize(
    ("commands", "said"),
    [
        ([{"do": "roll"}, {"do": "roll"}], "move 2 of 2"),
        ([{"do": "gone:juggle"}], "move 1 of 1"),
        ([{"do": "roll"}, {"do": "lock", "die": 0}], "another result"),
        ([{"do": "roll"}], None),
    ],
)
def test_a_replay_that_parts_from_its_save_says_so_and_shows_the_saved_ending(
    open_game, library, commands, said
):
    run = Run.start(library.content, RunOptions("classic", "parted"))
    run.apply(Roll())
    player = open_game(speed=1000)
    player.app.runs.watch(library.open_run(json.loads(to_document(run.capture())) | {"commands": commands}))
    player.wait(3)
    if said:
        assert said in player.app.screen.message
        player.key("Enter")
        player.wait(1)
    assert (player.screen, player.app.screen.shown.play.scene.state) == ("Watching", run.state())
