"""What a game in the terminal leaves in the player's profile."""

import json
from dataclasses import replace

import pytest

from components.progress import Progress, Stakes
from game.run import Run, RunOptions
from game.saves.run_format import to_document
from game.testing import content_with

HORDE = "play --dice-set horde --seed a"


def kept(home, name):
    return json.loads((home / f"{name}.json").read_text())


def test_discoveries_and_achievements_are_kept_and_told_once(cli, home):
    first, second = (cli(HORDE, stdin="1\nr").out for _ in range(2))
    assert ("Achievement: Two Fistfuls" in first, "Achievement" in second) == (True, False)
    found = kept(home, "discoveries")
    assert (found["achievements"], "base:normal" in found["met"]) == (["base:two_fistfuls"], True)
    assert not (home / "history.json").exists()


@pytest.mark.parametrize("flag", ["--json", "--sandbox"])
def test_a_program_and_a_sandbox_earn_nothing(cli, home, flag):
    assert cli(HORDE, flag, stdin='{"do": "travel", "to": 0}\n{"do": "roll"}').status == 0
    assert list(home.glob("*.json")) == []


def test_a_win_leaves_a_mark_and_shows_its_unlock_and_counts_once(cli, home, tmp_path):
    run = Run.start(content_with(), RunOptions("journey", "a", "intermediate"))
    run.apply({"do": "travel", "to": 0})
    with run.world.transaction():
        run.world.put(replace(run.world.one(Progress), level=25))
        run.world.put(replace(run.world.one(Stakes), target=1))
    (tmp_path / "run.json").write_bytes(to_document(run.capture()).encode())
    first, second = (cli("play --load", tmp_path / "run.json", stdin="r\nb\nc").out for _ in range(2))
    assert ("Unlocked: Advanced" in first, "Unlocked" in second) == (True, False)
    assert "Victory!" in first
    assert kept(home, "discoveries")["wins"]["base:standard"] == ["base:intermediate"]
    assert (kept(home, "history")["played"], kept(home, "history")["wins"]) == (1, 1)


def test_a_profile_that_cannot_be_written_is_told_and_the_game_goes_on(cli, home):
    home.write_text("a file, where the folder should be")
    status, out, err = cli(HORDE, stdin="1\nr\nb")
    assert (status, "Banked" in out, "discoveries.json" in err) == (0, True, True)
