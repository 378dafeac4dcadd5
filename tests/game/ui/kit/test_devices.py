"""Input as macOS, touchpads and other keyboard layouts send it."""

import pytest

from game.ui.kit.layouts import MAC_POSITIONS, PC_POSITIONS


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


@pytest.mark.parametrize(
    ("symbol", "scan_code", "name"),
    [
        pytest.param(27 << 32, 19, "R", id="a Russian letter"),
        pytest.param(None, 19, "R", id="a Russian letter on macOS"),
        pytest.param(ord("a"), 16, "A", id="AZERTY's letters keep their names"),
        pytest.param(ord("&"), 2, "1", id="AZERTY's top row"),
        pytest.param(ord("-"), 7, "6", id="AZERTY's minus"),
        pytest.param(ord(")"), 12, "-", id="AZERTY can still zoom out"),
        pytest.param(ord("-"), 53, "-", id="the German minus"),
        pytest.param(ord("-"), 13, "-", id="the Turkish minus"),
        pytest.param(ord("!"), 2, "1", id="Shift is down"),
    ],
)
def test_a_key_goes_by_its_place_where_it_has_no_latin_letter_or_digit(devices, symbol, scan_code, name):
    assert devices.key_name(symbol, 0, PC_POSITIONS.get(scan_code)) == name
    assert devices.key_name(symbol, devices.key.MOD_CTRL, PC_POSITIONS.get(scan_code)) == f"Ctrl+{name}"


def test_a_key_that_the_player_has_chosen_keeps_its_name(devices):
    assert devices.key_name(ord("&"), 0, "1", chosen=["&"]) == "&"


def test_a_mac_has_the_same_places_under_its_own_codes():
    assert sorted(MAC_POSITIONS.values()) == sorted(PC_POSITIONS.values())
    assert [MAC_POSITIONS[code] for code in (0x0F, 0x12, 0x16, 0x23, 0x2E, 0x32)] == list("R16PM`")
