"""The process that renders drawings."""

import time
from multiprocessing import active_children
from threading import Thread
from unittest.mock import Mock

from game.drawings.render import Look
from game.paths import DATA
from game.ui.stickers import Sticker, Stickers


def delivered(stickers, size):
    sticker, deadline = Sticker(str(DATA / "base/art/sprout.svg"), size, Look()), time.monotonic() + 60
    stickers.order(sticker)
    while stickers.busy and time.monotonic() < deadline:
        time.sleep(0.01)
        stickers.collect()
    return stickers.get(sticker)


def test_drawings_still_come_after_their_process_has_died():
    stickers, others = Stickers(), set(active_children())
    assert delivered(stickers, 30).size == (30, 30)
    [process] = set(active_children()) - others
    process.kill()
    process.join()
    assert delivered(stickers, 46).size == (46, 46)
    stickers.close()


def test_nobody_waits_for_a_drawing_that_its_process_died_on():
    stickers = Stickers()
    stickers.order(fatal := Sticker(str(DATA / "base/art/sprout.svg"), 30, None))
    assert delivered(stickers, 30).size == (30, 30)
    assert (stickers.nearest(fatal), stickers.busy) == (None, False)
    stickers.close()


def test_nobody_waits_once_no_process_can_be_started(monkeypatch):
    stickers = Stickers()
    monkeypatch.setattr(stickers, "_fetch_from_a_new_process", Mock(side_effect=OSError))
    assert (delivered(stickers, 30), stickers.busy) == (None, False)


def test_no_process_is_started_while_the_game_exits(monkeypatch):
    stickers, started = Stickers(), []
    monkeypatch.setattr(stickers, "_fetch_from_a_new_process", lambda: started.append(1))
    monkeypatch.setattr("game.ui.stickers.main_thread", Thread)
    stickers._fetch()
    assert started == []
