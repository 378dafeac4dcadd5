"""`tumbleplot play`, as a person types it."""

import json

import pytest


def typed(cli, flags, *lines):
    stdin = "\n".join(line if isinstance(line, str) else json.dumps(line) for line in lines)
    status, out, err = cli(f"play --sandbox --seed test {flags}", stdin=stdin)
    assert (status, err) == (0, "")
    return " ".join(out.split())


def rig(*faces):
    return {"do": "rig", "faces": faces}


def test_a_classic_run_from_the_first_roll_to_defeat(cli):
    first = [rig(5, 5, 1, 1, 2), "r", "hint", rig(1, 1, 5, 1, 2), "keep 1 2", "b"]
    out = typed(
        cli, "--mode classic", "help", *first, "", "look", "hands", "c", rig(1, 2, 4, 5, 6), "R", "bank"
    )
    for said in (
        "Best: ",
        "Banked 90",
        "Level won, with 90 of 40",
        "Upgrade to level 2",
        "Replaces a die",
        "lost at level 2, with 11 of 54",
    ):
        assert said in out


def test_a_journey_through_the_map_a_push_a_flop_and_the_shop(cli):
    setup = {"do": "setup", "target": 500, "money": 50, "level": 2}
    flop = ["move K7 J7", "look J7", rig(*[6] * 6), "r", rig(1, 1, 2, 3, 5, 6), "p", "b"]
    out = typed(
        cli, "", "1b", "", setup, *flop, rig(*[6] * 6), "r", "b", "c", "skip", "1", "upgrade J7", "map"
    )
    for said in (
        "Level 1, ",
        "Pushed 930",
        "banking now is a flop",
        "target is now 525",
        "Pick one",
        "now level 2",
    ):
        assert said in out


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("bnak", '"bank"'),
        ("9", "choose from 1 to 6"),
        ("move 3 4", "is not a cell"),
        ("choose 1", "Type it like this"),
        ("keep 1 2 3 4 5 6", "Every die is locked"),
        ("{", "not JSON"),
    ],
)
def test_a_slip_is_explained(cli, line, said):
    assert said in typed(cli, "", "1", "r", line)
