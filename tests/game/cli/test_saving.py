"""`play --save`, `play --load` and `replay`, with other runs' files and with those of release 1.0."""

import json
from pathlib import Path
from unicodedata import normalize

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.run import tidy_seed
from game.saves import release_1_0

OLD_SAVE = Path(__file__).parents[2] / "release_1_0" / "saves" / "mid-round.json"
ROLL, REROLL = '{"do": "roll"}\n', '{"do": "reroll"}\n'
COMPOSED, DECOMPOSED = "caf\xe9", "cafe\u0301"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def play(cli, folder):
    return lambda flags, typed=ROLL + REROLL: cli(f"play --json --mode classic {flags}", stdin=typed)


def saves(folder):
    """Each file's seed and number of commands."""
    read = {path.name: json.loads(path.read_bytes()) for path in folder.glob("*.json*")}
    return {name: (save["seed"], len(save["commands"])) for name, save in read.items()}


@pytest.mark.parametrize("seed", ["old", "new"])
def test_a_new_run_keeps_the_one_in_its_file(play, folder, seed):
    play("--seed old --save a.json")
    result = play(f"--seed {seed} --save a.json", ROLL)
    assert saves(folder) == {
        "a.json": (seed, 1),
        "a.kept-1.json": ("old", 2),
        "a.kept-1.json.bak": ("old", 1),
    }
    assert "a.kept-1.json" in result.err and result.err.count("\n") == 1
    play("--seed third --save a.json")
    assert (saves(folder)["a.kept-1.json"], saves(folder)["a.kept-2.json"]) == (("old", 2), (seed, 1))


def test_a_loaded_run_keeps_another_but_writes_over_itself(play, folder):
    play("--seed a --save a.json", ROLL)
    play("--seed b --save b.json", ROLL)
    assert "b.kept-1.json" in play("--load a.json --save b.json", REROLL).err
    assert play("--load b.json --save a.json", REROLL).err == ""
    assert play("--load a.json --save a.json", '{"do": "bank"}').err == ""
    assert {name: run for name, run in saves(folder).items() if name.endswith(".json")} == {
        "a.json": ("a", 4),
        "b.json": ("a", 2),
        "b.kept-1.json": ("b", 1),
    }


def test_the_last_good_copy_of_a_lost_file_is_kept_too(play, folder):
    play("--seed old --save a.json")
    (folder / "a.json").unlink()
    play("--seed new --save a.json")
    assert saves(folder)["a.kept-1.json"] == ("old", 1)


def test_a_save_of_1_0_goes_on_with_its_own_mods_and_replays(cli, folder):
    cli("play --json --save a.json --load", OLD_SAVE, stdin='{"do": "bank"}')
    assert set(json.loads((folder / "a.json").read_bytes())["mods"].values()) == {"1.0.0"}
    assert cli("replay a.json").status == 0


def test_a_replay_that_parts_from_its_save_shows_the_saved_ending(cli, play, folder):
    play("--seed a --save a.json")
    save = json.loads((folder / "a.json").read_bytes())
    save["snapshot"]["entities"][0][1]["wallet"] = {"money": 1234}
    (folder / "a.json").write_text(json.dumps(save))
    result = cli("replay a.json")
    assert result.status == 1 and "parts from the save. The save ends at level 1" in result.out
    assert "$1,234" in result.out and json.loads(cli("replay a.json --json").out)["ending"]["money"] == 1234


@pytest.mark.parametrize("later", ["component", "field"])
def test_what_1_0_did_not_save_is_no_difference(cli, folder, monkeypatch, later):
    """The records stand in for something that a later release keeps."""
    save = json.loads(OLD_SAVE.read_bytes())
    run = save["snapshot"]["entities"][0][1]
    del run["records"]["bank"]
    (folder / "a.json").write_text(json.dumps(save))
    assert cli("replay a.json").status == 1
    if later == "component":
        monkeypatch.delitem(release_1_0.FIELDS, "records")
    else:
        monkeypatch.setitem(release_1_0.FIELDS, "records", tuple(run["records"]))
    assert cli("replay a.json").status == 0


@pytest.mark.parametrize("command", ["play --json", "map --json --count 2"])
def test_a_seed_is_the_same_however_its_accents_are_stored(cli, command):
    composed, decomposed = (cli(command, "--seed", seed).lines for seed in (COMPOSED, DECOMPOSED.upper()))
    assert composed == decomposed and json.dumps(COMPOSED) in json.dumps(composed)


@given(st.text("aeEjJßİıΐϊΪᾳΑǰéÅ한 \u0301\u030c\u0308\u0345\u0323"))  # noqa: RUF001
def test_tidying_a_seed_twice_changes_nothing_more(text):
    assert (
        tidy_seed(normalize("NFC", text)) == tidy_seed(normalize("NFD", text)) == tidy_seed(tidy_seed(text))
    )


def test_an_old_save_keeps_its_decomposed_seed_and_replays(cli, play, folder, monkeypatch):
    with monkeypatch.context() as as_in_1_0:
        as_in_1_0.setattr("game.run.tidy_seed", str)
        play(f"--seed {DECOMPOSED} --save a.json --release 1.0")
    assert cli("replay a.json --json").lines[0]["seed"] == DECOMPOSED
