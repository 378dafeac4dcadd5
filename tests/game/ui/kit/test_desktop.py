import pytest

from game.ui.kit.sizing import opening_size
from game.ui.launch_errors import cause_of


@pytest.mark.parametrize(
    ("remembered", "screen", "scale", "size"),
    [
        (None, (1920, 1080), 1, (1280, 720)),
        (None, (1366, 768), 1, (1201, 676)),
        (None, (1920, 1080), 1.5, (1690, 950)),
        (None, (3840, 2160), 2, (2560, 1440)),
        (None, (1080, 1920), 1, (1080, 608)),
        ((1920, 1009), (1920, 1080), 1.5, (1920, 1009)),
        ((2560, 1400), (1366, 768), 1, (1201, 676)),
        ((3, 3), (1920, 1080), 1, (960, 540)),
        ((3, 3), (800, 600), 1, (800, 450)),
    ],
)
def test_the_window_opens_at_a_size_that_fits_the_screen(remembered, screen, scale, size):
    assert opening_size(remembered, screen, scale) == size


@pytest.mark.parametrize(
    ("setting", "dpi"), [(b"96.1", 96), (b"143.9", 144), (b"192", 192), (b"0", 96), (b"-1", 96), (b"big", 96)]
)
def test_any_xft_dpi_gives_a_usable_one(window, setting, dpi):
    from game.ui.kit.desktop import xft_dpi

    assert xft_dpi(b"Xft.antialias:\t1\nXft.dpi:\t" + setting + b"\n") == dpi


def test_only_opengls_own_failures_are_blamed_on_it():
    no_opengl = type("NoOpenGLException", (Exception,), {})
    assert cause_of(no_opengl("Too old.")) == "OpenGL 3.3 is not available (Too old)"
    assert (
        cause_of(ImportError('Library "GLU" not found.')) == 'a library is missing (Library "GLU" not found)'
    )
    assert cause_of(ValueError("two\nlines")) == "there was an error (ValueError: two lines)"
