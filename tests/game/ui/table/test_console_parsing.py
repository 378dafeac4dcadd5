import pytest

from game.ui.table.sandbox.parsing import parse


@pytest.mark.parametrize(
    ("line", "command"),
    [
        ("give seed", {"do": "give", "kind": "seed"}),
        (" give seed 7, 5", {"do": "give", "kind": "seed", "at": [7, 5]}),
        ("rig 5 5 1", {"do": "rig", "faces": [5, 5, 1]}),
        ("rig 551", {"do": "rig", "faces": [5, 5, 1]}),
        ("setup level=4 modifiers=miser,clock", {"do": "setup", "level": 4, "modifiers": ["miser", "clock"]}),
        ('{"do": "roll"}', {"do": "roll"}),
    ],
)
def test_a_line_becomes_a_command(line, command):
    assert parse(line) == command


@pytest.mark.parametrize(
    "line", ["", "give", "give seed here", "rig ²", "setup 4", "{", '{"a":' + "[" * 9999]
)
def test_anything_else_says_what_was_expected(line):
    with pytest.raises(ValueError, match=r"Try: give|not JSON"):
        parse(line)
