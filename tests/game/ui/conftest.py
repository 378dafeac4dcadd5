import pytest


@pytest.fixture(scope="session")
def window():
    """One hidden window for all tests, since opening one takes half a second."""
    from game.ui.kit.window import Window

    window = Window("Tumbleplot tests", visible=False)
    window.set_vsync(False)
    yield window
    window.close()
