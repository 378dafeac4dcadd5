"""Input as macOS and touchpads send it."""

import pytest


@pytest.fixture
def devices(window):
    from game.ui.kit import devices

    return devices


def test_a_key_with_no_symbol_and_the_fn_key_have_no_name(devices):
    key = devices.key
    assert [devices.key_name(symbol, 0) for symbol in (None, key.FUNCTION)] == [None, None]
    assert devices.key_name(key.Z, key.MOD_COMMAND) == "Ctrl+Z"


def test_a_touchpads_fractions_add_up_to_whole_steps(devices):
    wheel = devices.Wheel()
    assert [wheel.steps(0.25) for _ in range(9)] == [1, 0, 0, 0, 1, 0, 0, 0, 1]
    wheel.update(1)
    assert [wheel.steps(amount) for amount in (0, -0.1, -1, 1)] == [0, -1, -1, 1]
