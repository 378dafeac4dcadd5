"""`play --json`."""

import errno
import json

import pytest

from game.cli.streams import LONGEST_LINE

SETUP = {
    "do": "setup",
    "level": 4,
    "money": 20,
    "target": 5000,
    "banks": 9,
    "modifiers": ["miser"],
    "consumables": ["second_wind"],
    "plot": [
        {"at": [5, 5], "slot": "blue", "die": "glass", "augments": ["marble"]},
        {"at": [6, 5], "item": "skull", "level": 2},
        {"at": [7, 5], "slot_augments": ["doomed"]},
    ],
}


def has(entry, **fields):
    return {name: entry[name] for name in fields} == fields


def test_the_state_has_every_field_of_the_protocol(talk):
    gift = {"do": "give", "kind": "seed", "at": [7, 5]}
    first, ready, _, _, rolled = talk("--sandbox --seed A", SETUP, gift, {"do": "rig", "faces": [5]}, "roll")
    assert has(
        first["state"], mode="journey", seed="a", phase="map", world=None, position=[0, 0], preview=None
    )
    assert ready["state"]["dice"][0]["face"] is None
    state = rolled["state"]
    assert has(
        state, level=4, phase="level", target=5000, score=0, pot=0, bar=0, money=20, banks=9, rerolls=1
    )
    assert has(
        state, points=0, mult="0", xmult="1", world=None, position=[1, 0], shop=[], options=[], tally=[]
    )
    assert state["modifiers"] == [{"id": "base:miser", "source": "boss"}]
    assert has(state["upcoming"][0], level=5) and has(state["hands"][0], id="base:single", level=1, played=0)
    [die], [skull, seed] = state["dice"], state["items"]
    assert has(die, kind="base:glass", at=[5, 5], face=5, locked=False, held=False, void=False, level=1)
    assert has(die, weights=[1] * 6, augments=["base:marble"]) and len(die["sides"]) == 6
    assert has(skull, kind="base:skull", at=[6, 5], level=2, facing="up", augments=[], off=False)
    assert [7, 5] in skull["targets"] and has(seed, kind="base:seed", at=[7, 5])
    assert has(state["slots"][2], kind="base:plain", at=[7, 5], augments=["base:doomed"], doom=3)
    assert has(state["consumables"][0], kind="base:second_wind")
    assert state["preview"]["hands"] == [{"hand": "base:single", "faces": [5], "score": 10}]
    assert rolled["events"][0]["type"] == "thrown"


NOISE = [
    b"\xff\xfe",
    b"\xfe\x00",
    b"",
    b"roll",
    b'{"do": "roll"',
    b"[]",
    b"null",
    b'{"do": 3}',
    b'{"do": "rol"}',
    b'{"do": "\\ud800"}',
    b'{"do": "roll", "hard": true}',
    b'{"do": "bank"}',
    b'{"do": "lock"}',
    b'{"do": "lock", "die": -1}',
    b'{"do": "lock", "die": true}',
    b'{"do": "lock", "die": NaN}',
    b'{"do": "lock", "die": 1' + b"0" * 5000 + b"}",
    b'{"do": "rig", "faces": [1, 1, 1, 1, 1]}',
    b"[" * 100_000,
    b" " * LONGEST_LINE + b'{"do": "roll"}',
]


def test_a_bad_line_gets_a_reply_changes_nothing_and_ends_nothing(cli):
    stdin = b"\n".join([*NOISE, b'{"do": "roll"}'])
    opening, *refusals, rolled = cli("play --json --mode classic", stdin=stdin).lines
    assert len(refusals) == len(NOISE) and rolled["ok"]
    for reply in refusals:
        assert has(reply, ok=False, events=[], state=opening["state"], legal=opening["legal"])
        assert 0 < len(reply["error"]) < 200 and "Unexpected" not in reply["error"]


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ({"do": "setup", "plot": [{"at": [0, 0]}]}, "at least one die"),
        ({"do": "setup", "plot": [{"at": [21, 0], "die": "normal"}]}, "off the plot"),
        ({"do": "setup", "plot": [{"at": [0, 0], "die": "normal"}] * 2}, "twice"),
        ({"do": "setup", "money": 5, "modifiers": ["mizer"]}, '"miser"'),
        ({"do": "setup", "banks": 0}, "banks"),
        ({"do": "rig", "faces": [1]}, "each of the 6 dice"),
        ({"do": "rig", "faces": [7] * 6}, "faces"),
        ({"do": "give", "kind": "skul"}, '"skull"'),
        ({"do": "give", "kind": "marble"}, "Choose what"),
        ({"do": "give", "kind": "journey"}, "not something"),
    ],
)
def test_a_bad_sandbox_command_changes_nothing(talk, command, reason):
    opening, refused = talk("--sandbox", command)
    assert reason in refused["error"] and refused["state"] == opening["state"]


def test_setup_works_from_any_phase_and_brings_no_guard_of_its_own(talk):
    losing = [
        {"do": "setup", "banks": 1, "target": 10**9, "modifiers": ["clock", "prices_up"]},
        "roll",
        "bank",
    ]
    *_, lost, again = talk("--sandbox", *losing, {"do": "setup", "level": 10})
    assert (lost["state"]["phase"], lost["legal"]) == ("lost", [])
    assert has(again["state"], phase="level", level=10, modifiers=[], score=0, banks=4, position=[2, 0])


def test_a_saved_run_resumes_with_the_same_future_whatever_the_seeds_case(talk, tmp_path):
    save, commands = tmp_path / "my rüns" / "run.json", [{"do": "travel", "to": 0}, "roll", "reroll", "bank"]
    straight = talk("--seed", *commands, more=['<b>{"É"} 🎲'])
    talk("--seed", *commands[:2], more=[' <B>{"é"} 🎲 ', "--save", save])
    resumed = talk("--load", *commands[2:], more=[save])
    assert resumed[0]["state"] == straight[2]["state"] and resumed[1:] == straight[3:]
    assert resumed[0]["state"]["seed"] == '<b>{"é"} 🎲'


def test_a_damaged_save_is_refused_with_the_last_good_one_and_never_overwritten(cli, talk, tmp_path):
    save = tmp_path / "run.json"
    talk("--mode classic --save", "roll", "reroll", more=[save])
    save.write_text("{")
    status, _, err = cli("play --load", save, "--save", save)
    assert status == 2 and "run.json.bak" in err
    assert talk("--load", more=[f"{save}.bak"])[0]["state"]["rerolls"] == 3
    result = cli("play --json --mode classic --save", save, stdin='{"do": "roll"}')
    assert (tmp_path / "run.damaged-1.json").read_text() == "{" and "run.damaged-1.json" in result.err


def test_with_a_full_disk_the_game_goes_on_and_says_so_once(cli, tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    result = cli(
        "play --json --mode classic --save", tmp_path / "run", stdin='{"do": "roll"}\n{"do": "reroll"}'
    )
    assert all(reply["ok"] and "the disk is full" in reply["warning"] for reply in result.lines[1:])
    assert result.err.count("the disk is full") == 1


def test_an_unexpected_error_is_undone_and_reported_and_keeps_the_save(talk, home, tmp_path, monkeypatch):
    monkeypatch.setattr("systems.flow.stages.conclude_round", lambda world: 1 / 0)
    save = tmp_path / "run.json"
    _, rolled, failed = talk("--mode classic --seed unlucky --save", "roll", "bank", more=[save])
    [report] = (home / "logs").iterdir()
    assert has(failed, ok=False, state=rolled["state"]) and str(report) in failed["error"]
    assert all(part in report.read_text("utf-8") for part in ("unlucky", '"roll"', '"bank"', "ZeroDivision"))
    assert json.loads(save.read_text())["commands"] == [{"do": "roll"}]
