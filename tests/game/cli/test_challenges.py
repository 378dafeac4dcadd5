"""`--challenge`, and achievements outside the window."""

import pytest


def test_play_starts_it_and_a_save_resumes_it(talk, tmp_path):
    save = tmp_path / "run.json"
    first = talk("--challenge sudden_death --seed a", {"do": "travel", "to": 0}, more=("--save", save))[-1]
    assert (first["state"]["challenge"], first["state"]["last_level"]) == ("base:sudden_death", 15)
    assert talk("", more=("--load", save))[0]["state"] == first["state"]
    assert talk("")[0]["state"]["challenge"] is None


def test_map_and_simulate_take_it(cli):
    assert (
        cli("map --json --challenge castaway --seed a").lines[0]["columns"]
        == cli("map --json --difficulty beginner --seed a").lines[0]["columns"]
    )
    [summary] = cli("simulate --json --challenge castaway --bot random --runs 1 --jobs 1").lines
    assert summary["challenge"] == "base:castaway"


@pytest.mark.parametrize(
    "flags",
    [
        "play --challenge castawy",
        "play --challenge standard",
        "--challenge standard",
        "play --dice-set castaway",
    ],
)
def test_an_id_of_another_sort_is_refused(cli, flags):
    status, _, err = cli(flags)
    assert (status, flags.split()[-1] in err) == (2, True)


def test_the_flags_that_it_settles_are_ignored_with_a_warning(cli):
    result = cli("play --json --challenge castaway --mode classic --difficulty master --dice-set horde")
    assert result.err.count("is ignored: it is not for Castaway.") == 3


def test_the_terminal_tells_its_rule(cli):
    assert "Each level has one bank" in cli("play --challenge sudden_death", stdin="1").out


def test_an_achievement_is_told_outside_the_sandbox(cli, talk):
    commands = {"do": "travel", "to": 0}, "roll"
    replies = talk("--dice-set horde --seed a", *commands)
    assert [reply.get("achievements") for reply in replies] == [None, None, ["base:two_fistfuls"]]
    assert "achievements" not in talk("--dice-set horde --seed a --sandbox", *commands)[-1]
    assert (
        cli("play --dice-set horde --seed a", stdin="1\nr\nb\nr").out.count("Achievement: Two Fistfuls.") == 1
    )
