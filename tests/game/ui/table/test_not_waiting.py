"""Slow work is left to other processes or done ahead, and the window catches up when it is done."""

import time
from unittest import mock

from PIL import Image

from game.advisor import counsel
from game.ui import session
from game.ui.dice.emblem_sheet import EmblemSheet
from game.ui.dice.emblems import emblem_of
from game.ui.dice.look import DieLook, SideLook
from game.ui.kit import text
from tests.game.ui.table.helpers import roll, send, state


def test_a_lock_leaves_a_long_bank_to_be_tried_by_the_worker(sit, monkeypatch):
    monkeypatch.setattr(session, "LONG_BANK", 0)
    player = sit({"at": [5, 6], "item": "shamrock"}, settings={"forecasts": True})
    roll(player, 6, 6, 6, 2, 3)
    own, deadline = player.app.runs.session, time.monotonic() + 60
    with mock.patch.object(session, "foresee", side_effect=AssertionError):
        player.key("1")
        assert own.is_preview_old
        assert any(die.locked for die in state(player).dice)
        while own.is_preview_old:
            assert time.monotonic() < deadline
            time.sleep(0.01)
            player.wait(0.1)
    player.finish_animation()
    assert player.app.screen.play.scene.state == own.run.state()


def test_a_lock_does_not_try_the_push_again(sit):
    player = sit({"at": [5, 6], "item": "shamrock"})
    roll(player, 6, 6, 6, 6, 3)
    own = player.app.runs.session
    _, bar = own.moment().push
    with mock.patch.object(counsel, "read_push", wraps=counsel.read_push) as read_push:
        player.key("1", "2")
        assert sum(die.locked for die in state(player).dice) == 2
        assert (own.moment().push[1], read_push.call_count) == (bar, 0)
        own.apply(own.read({"do": "reroll"}))
        own.moment()
        assert read_push.call_count == 1


def test_the_words_of_a_landing_are_set_unseen_while_the_dice_fly(sit):
    player = sit({"at": [5, 6], "item": "shamrock"}, settings={"reduced_motion": False})
    player.ui.renderer.atlas.clear()
    send(player, do="rig", faces=[6, 6, 6, 2, 3])
    with mock.patch.object(text, "bake_piece", wraps=text.bake_piece) as bake:
        player.key("R")
        while player.app.screen.busy:
            assert not player.ui.find(("source", "base:shamrock", "points"))
            player.wait(1 / 60, 1 / 60)
        assert {"Three", "Shamrock,"} <= {call.args[0] for call in bake.call_args_list}
        bake.reset_mock()
        player.wait(0.3)
    assert player.ui.find(("source", "base:shamrock", "points"))
    assert not bake.called


def test_a_sides_picture_is_ordered_and_painted_when_it_comes(window):
    emblem = emblem_of(DieLook(sides=(SideLook(6, False, None, False, "paw.svg"),) * 6), 1)
    sheet, stickers = EmblemSheet(window.ctx), mock.Mock()
    stickers.get.return_value = None
    assert [sheet.stock([emblem], stickers) for _ in range(2)] == [True, False]
    ordered = stickers.order.call_args.args[0]
    stickers.get.return_value = Image.new("RGBA", (ordered.size,) * 2, "red")
    assert [sheet.stock([emblem], stickers) for _ in range(2)] == [True, False]
    assert sheet.texture.read()[:4] == bytes((255, 0, 0, 255))
