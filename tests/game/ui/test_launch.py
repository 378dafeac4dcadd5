from pathlib import Path
from unittest import mock

import pytest

from game.run import RunOptions
from game.ui import launch
from game.ui.audio import Audio
from game.ui.run_control import RunControl

TIDE_POOL = Path(__file__).parents[3] / "examples" / "tide_pool"


@pytest.fixture
def small(window, home, monkeypatch):
    """It stands in for the window that a launch opens, and closes at once."""
    small = mock.Mock(wraps=window, ctx=window.ctx, play=mock.Mock(), call_if_terminated=mock.Mock())
    small.get_framebuffer_size.return_value = 960, 540
    monkeypatch.setattr("game.ui.kit.window.Window", lambda *_: small)
    monkeypatch.setattr("game.ui.audio.Audio", lambda music_folder: Audio.silent())
    monkeypatch.setattr(launch, "_UNUSED_DECODERS", ())
    return small


def test_the_first_run_is_adopted_at_the_windows_real_size(small, monkeypatch):
    """Adopting may open a question, whose blurred backdrop is taken from the window there and then."""
    sizes = []

    def adopt(_runs, _run):
        [app_close] = small.call_if_terminated.call_args.args
        sizes.append(app_close.__self__.pixels)

    monkeypatch.setattr(RunControl, "adopt", adopt)
    assert launch.launch(start=RunOptions("classic"), language="en") == 0
    assert sizes == [(960, 540)]


@pytest.mark.parametrize(("flags", "value"), [((), 2), ((("tide_pool:high_water", 5),), 5)])
def test_a_run_started_by_flags_has_the_players_settings_unless_a_flag_outranks_them(
    small, home, flags, value
):
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_text('{"format": 1, "mod_settings": {"tide_pool:high_water": 2}}')
    assert launch.launch([TIDE_POOL], start=RunOptions(settings=flags), language="en") == 0
    [app] = small.play.call_args.args
    assert app.runs.session.state.settings == {"tide_pool:high_water": value}
