import weakref
from unittest import mock


def test_voices_end_with_a_lost_windows_device_even_if_some_are_freed(window):
    from game.ui.audio import device

    class Player:
        finished = False

        def on_eos(self):
            self.finished = True

    sounding = Player()
    engine = mock.Mock(_players=[weakref.proxy(sounding), weakref.proxy(Player())])
    with (
        mock.patch("pyglet.media.get_audio_driver", return_value=mock.Mock(_xa2_driver=engine)),
        mock.patch("pyglet.clock.schedule_interval") as schedule,
    ):
        device.watch_windows_device()
    schedule.call_args.args[0](0.5)
    assert (sounding.finished, engine._players) == (True, [])
