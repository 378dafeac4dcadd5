from unittest import mock

from game.run import RunOptions
from game.ui import launch
from game.ui.audio import Audio
from game.ui.run_control import RunControl


def test_the_first_run_is_adopted_at_the_windows_real_size(window, home, monkeypatch):
    """Adopting may open a question, whose blurred backdrop is taken from the window there and then."""
    small = mock.Mock(wraps=window, ctx=window.ctx, play=mock.Mock(), call_if_terminated=mock.Mock())
    small.get_framebuffer_size.return_value = 960, 540
    sizes = []

    def adopt(_runs, _run):
        [app_close] = small.call_if_terminated.call_args.args
        sizes.append(app_close.__self__.pixels)

    monkeypatch.setattr("game.ui.kit.window.Window", lambda *_: small)
    monkeypatch.setattr("game.ui.audio.Audio", lambda music_folder: Audio.silent())
    monkeypatch.setattr(launch, "_UNUSED_DECODERS", ())
    monkeypatch.setattr(RunControl, "adopt", adopt)
    assert launch.launch(start=RunOptions("classic"), language="en") == 0
    assert sizes == [(960, 540)]
