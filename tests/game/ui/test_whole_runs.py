"""From the title screen to a run's end, with one device alone."""

import pytest

from game.run import RunOptions
from game.ui.kit import Action
from tests.game.ui.monkey import Monkey
from tests.game.ui.pilot import Pilot


def begin(pilot, *choices):
    pilot.press("New run")
    for choice in choices:
        pilot.press(choice)
    pilot.player.app.screen.seed.text = "one device"
    pilot.press(Action.CONFIRM)


@pytest.mark.parametrize("device", ["mouse", "keys", "pad"])
def test_a_journey_is_won_and_goes_on_for_ever(open_game, easy_library, device):
    player = open_game(easy_library, real_time_clock=False)
    pilot = Pilot(player, device)
    begin(pilot, "stroll:stroll")
    pilot.play_until("won")
    history = player.app.profile.history.value
    assert (player.screen, pilot.state.level, history.wins) == ("RunOverScreen", 5, 1)
    pilot.press(Action.CONFIRM)
    pilot.play_until("level")
    assert (player.screen, pilot.state.level) == ("TableScreen", 5 + 1)


@pytest.mark.parametrize("device", ["mouse", "keys", "pad"])
def test_classic_is_played_to_defeat_and_one_press_starts_another(open_game, device):
    player = open_game()
    pilot = Pilot(player, device)
    begin(pilot, ("tab", "Classic"))
    pilot.play_until("lost")
    assert player.screen == "RunOverScreen"
    assert [run.outcome for run in player.app.profile.history.value.runs] == ["lost"]
    pilot.press(Action.ROLL)
    assert (pilot.state.mode, pilot.state.level, pilot.state.phase) == ("base:classic", 1, "level")
    assert pilot.state.seed != "one device"


def test_random_input_never_crashes_or_kills_a_screen(open_game, easy_library):
    player = open_game(easy_library, hints=True, show_odds=True)
    player.app.runs.start(RunOptions("journey", "monkey", "stroll:stroll"))
    monkey = Monkey(player, 1, lambda *size: setattr(player.app, "pixels", size))
    for _ in range(250):
        monkey.step()
    assert len(monkey.seen) >= 3
