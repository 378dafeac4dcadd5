"""The last screen and the history show the plot as it was."""

import json
from unittest import mock

import pytest

from components.plot import Growth
from game.ui.screens import miniature
from tests.game.ui.table.helpers import roll, send, state
from tests.game.ui.test_hazards import reopened


@pytest.fixture
def player(sit):
    """Has a turned, grown and doomed Sprout of level 11, and a Marble die with a Star on its 3."""
    sprout = {"at": [5, 7], "item": "sprout", "level": 11, "augments": ["doomed"]}
    player = sit(
        sprout, {"at": [5, 5], "die": "normal", "augments": ["marble"]}, banks=1, consumables=["star_stamp"]
    )
    send(player, do="use", consumable=0, at=[5, 5], face=3)
    player.app.runs.session.run.world.add(state(player).items[0].id, Growth(7))
    send(player, do="rotate", at=[5, 7])
    return player


def assert_shown_as_it_was(player):
    with mock.patch.object(miniature, "draw_piece") as draw:
        player.ui.renderer.atlas.clear()
        player.wait(0.1)
    drawn = {call.args[2].at: call.args[2] for call in draw.call_args_list}
    sprout, die = drawn[5, 7], drawn[5, 5]
    assert (sprout.level, sprout.facing, sprout.augments[-1]) == (11, "right", "base:doomed")
    assert (die.augments, die.marks[2], die.top_side) == (("base:marble",), "base:star_mark", 3)
    tip = player.spot(("square", 5, 7)).tip()
    assert (f"+{5 * 11} points" in tip.body, tip.footer) == (True, "Rank 11  ·  Grown to 7")


def test_the_last_screen(player):
    roll(player, 1, 2, 2, 4, 6)
    send(player, do="bank")
    assert player.screen == "RunOverScreen"
    assert_shown_as_it_was(player)


def test_the_history_without_the_runs_save(player, open_game, home):
    player.key("F2")
    [save] = player.app.runs.keeper.saves().values()
    save.unlink()
    player = reopened(player, open_game)
    player.click("History")
    assert_shown_as_it_was(player)


def test_a_record_with_no_details_as_in_release_1_0_gets_them_from_its_save(player, open_game, home):
    player.key("F2")
    player.app.close()
    written = json.loads((home / "history.json").read_text())
    del written["runs"][0]["things"]
    (home / "history.json").write_text(json.dumps(written))
    player = open_game()
    player.click("History")
    assert_shown_as_it_was(player)
