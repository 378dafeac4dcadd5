import json
import shutil
import threading
from pathlib import Path

import pytest

from game.saves import history
from game.saves.autosaver import Autosaver
from game.saves.errors import SaveError
from game.saves.history import History, Record
from game.saves.profile import Profile, peek_settings
from game.saves.reports import write_report
from game.saves.settings import Settings
from game.saves.slots import SaveSlot

FORMAT_1 = Path(__file__).parent / "profile_format_1"


@pytest.fixture
def saver():
    saver = Autosaver()
    yield saver
    saver.close()


def record(number, outcome="lost", **fields):
    return Record(id=f"{number:08x}", ended="2026-01-01", outcome=outcome, mode="m", seed="s", **fields)


def test_settings_persist(home, saver):
    Profile(home, saver).choose(speed=2, keys={"roll": "X"})
    saver.flush()
    assert peek_settings(home) == Settings(speed=2, keys={"roll": "X"})


def test_files_of_format_1_still_load(home, saver):
    shutil.copytree(FORMAT_1, home)
    profile = Profile(home, saver)
    assert profile.notices == []
    assert (profile.settings.value.speed, profile.settings.value.keys) == (2, {"hint": "J"})
    assert profile.history.value.runs[0].seed == "format-1"
    assert profile.history.value.played == 1


@pytest.mark.parametrize("text", ["", "{]", '{"format": 1, "speed": -3}', '{"format": 1, "shake": NaN}'])
def test_damaged_settings_are_set_aside_for_the_defaults(home, saver, text):
    home.mkdir()
    (home / "settings.json").write_text(text)
    profile = Profile(home, saver)
    assert profile.settings.value == Settings()
    assert "set aside" in profile.notices[0]
    assert (home / "settings.damaged-1.json").read_text() == text


@pytest.mark.parametrize("text", ["{]", '{"format": 1, "speed": -3}'])
def test_a_peek_at_damaged_settings_finds_the_last_good_ones_and_changes_nothing(home, saver, text):
    files = {"settings.json": text, "settings.json.bak": '{"format": 1, "language": "es"}'}
    home.mkdir()
    for name, written in files.items():
        (home / name).write_text(written)
    assert peek_settings(home) == Settings(language="es")
    assert {path.name: path.read_text() for path in home.iterdir()} == files
    assert Profile(home, saver).settings.value == Settings(language="es")


def test_deleted_settings_are_the_defaults_whatever_copy_is_left(home, saver):
    home.mkdir()
    (home / "settings.json.bak").write_text('{"format": 1, "language": "es"}')
    assert peek_settings(home) == Profile(home, saver).settings.value == Settings()


def test_settings_from_a_newer_game_are_never_overwritten(home, saver):
    home.mkdir()
    (home / "settings.json").write_text('{"format": 2}')
    profile = Profile(home, saver)
    profile.choose(speed=4)
    saver.flush()
    assert profile.settings.value.speed == 4
    assert (home / "settings.json").read_text() == '{"format": 2}'


def test_two_copies_of_the_game_keep_each_others_changes(home):
    savers = Autosaver(), Autosaver()
    first, second = (Profile(home, saver) for saver in savers)
    first.choose(speed=2)
    second.choose(shake=0)
    for number in range(6):
        (first, second)[number % 2].history.change(lambda old, n=number: old.with_run(record(n)))
    for saver in savers:
        saver.close()
    assert peek_settings(home) == Settings(speed=2, shake=0)
    assert len(json.loads((home / "history.json").read_text())["runs"]) == 6


def test_a_second_window_gets_its_own_run_file_which_is_found_again(home):
    first, second = SaveSlot(home), SaveSlot(home)
    assert (first.path.name, second.path.name) == ("run.json", "run-2.json")
    second.path.write_text("{}")
    first.release()
    second.release()
    assert SaveSlot(home).path.name == "run-2.json"


def test_changes_made_while_the_disk_fails_are_written_once_it_works(home, saver):
    home.write_text("a file where the folder should be")
    profile = Profile(home, saver)
    profile.choose(speed=2)
    profile.choose(shake=0)
    saver.flush()
    assert len(saver.notices()) == 1
    home.unlink()
    profile.choose(hints=False)
    saver.flush()
    assert not saver.failing
    assert peek_settings(home) == Settings(speed=2, shake=0, hints=False)


def test_a_stuck_disk_holds_nobody_up_and_gets_the_newest_job(saver, monkeypatch):
    monkeypatch.setattr("game.saves.autosaver.CATCH_UP_SECONDS", 0)
    unstuck, done = threading.Event(), []
    saver.submit("disk", unstuck.wait)
    for number in range(5):
        saver.supersede("run", lambda number=number: done.append(number))
    unstuck.set()
    saver.flush()
    assert done == [4]


def test_a_failure_is_told_again_after_a_success(saver):
    def fail():
        raise SaveError("full")

    for job in (fail, fail, list, fail):
        saver.submit("run", job)
    saver.flush()
    assert saver.notices() == ["full", "full"]


def test_a_run_recorded_again_counts_once():
    past = History().with_run(record(1, "won", figures={"level": 15}))
    past = past.with_run(record(1, "won", figures={"level": 19}))
    assert (len(past.runs), past.played, past.wins, past.bests) == (1, 1, 1, {"level": 19})


def test_bests_and_unlocks_outlast_the_runs_that_earned_them(monkeypatch):
    monkeypatch.setattr(history, "MOST_RUNS", 1)
    past = History().with_run(record(1, figures={"level": 9}), ["base:set"])
    past = past.with_run(record(2, figures={"level": 4, "bank": 10**400}))
    assert [run.id for run in past.runs] == ["00000002"]
    assert (past.played, past.bests, past.unlocked) == (2, {"level": 9, "bank": 10**400}, ("base:set",))


def test_a_report_holds_the_error_the_seed_and_the_commands(home):
    path = write_report(home, KeyError("lost"), {"seed": "é😀"}, [{"do": "roll"}])
    text = path.read_text("utf-8")
    assert "KeyError: 'lost'" in text
    assert "seed: é😀" in text
    assert text.endswith('{"do": "roll"}\n')
