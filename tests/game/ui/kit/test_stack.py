from functools import partial

import pytest
from PIL import Image, ImageChops
from pyglet.math import Vec2

from game.saves.settings import Settings
from game.ui.kit import Action, Rect, Screen, Spot, Tip, actions, theme, widgets
from game.ui.kit.stack import ScreenStack
from tests.game.ui.player import Player


class Pad(Screen):
    """Six buttons in two rows, and a tile to drag."""

    def __init__(self):
        self.log, self.playing, self.figure = [], False, 0

    @property
    def busy(self):
        return self.playing

    def skip(self):
        self.playing = False

    def draw(self, ui):
        ui.fill(ui.area, theme.PLUM)
        extras = {"a": {"action": Action.ROLL}, "e": {"default": True}, "f": {"off": "Not now."}}
        for name, cell in zip("abcdef", Rect(100, 100, 600, 140).grid(3, 2, 10), strict=True):
            widgets.button(ui, cell, name, partial(self.log.append, name), key=name, **extras.get(name, {}))
        tip = Tip("Tile", "Pulse: +5 points.")
        ui.spot(Spot("tile", Rect(100, 400, 80, 80), tip=tip, drag=bool, drop=self.log.append))
        with ui.moved(self.figure, angle=self.figure / 50, about=(400, 500)):
            ui.heading(str(self.figure), Rect(300, 470, 200, 60), 50)


@pytest.fixture
def player(window):
    app = ScreenStack(window.ctx, Settings(reduced_motion=True))
    app.show(Pad())
    return Player(window, app)


@pytest.fixture
def log(player):
    return player.app.screen.log


def test_mouse_keys_and_controller_press_the_same_button(player, log):
    player.click("a")
    player.key("R")
    player.pad("x")
    assert log == ["a", "a", "a"]


def test_a_double_click_presses_once(player, log):
    player.click("b", times=2)
    player.click("b")
    assert log == ["b", "b"]


def test_confirm_ignores_what_the_mouse_rests_on(player, log):
    player.point("b")
    player.key("Enter")
    assert log == ["e"]


def test_the_focus_starts_on_the_default_and_follows_the_arrows(player, log):
    player.key("Up", "Enter", "Up", "Right", "Enter", "Right", "Enter")
    assert log == ["e", "c", "c"]


def test_a_control_that_is_off_says_why(player, log):
    player.click("f")
    assert (log, [toast.text for toast in player.app.effects.toasts]) == ([], ["Not now."])


@pytest.mark.parametrize("press", [lambda p: p.key("R"), lambda p: p.click("a"), lambda p: p.pad("x")])
def test_a_press_during_an_animation_only_skips_it(player, log, press):
    player.app.screen.playing = True
    press(player)
    assert (log, player.app.screen.playing) == ([], False)


def test_a_drag_ends_in_a_drop(player, log):
    player.drag((120, 420), (640, 360))
    assert log == [(640, 360)]


def test_a_rebound_key_swaps_with_its_owner(player, log):
    keys = actions.rebound({}, Action.ROLL, "P")
    player.app.change(keys=keys)
    player.key("R", "P")
    assert (keys, log) == ({"roll": "P", "push": "R"}, ["a"])


def test_a_held_stick_repeats_until_its_controller_is_unplugged(player):
    class Controller:
        def remove_handlers(self, _handlers):
            pass

    player.walk_to("d", "pad")
    player.window.gamepad.on_stick_motion(None, "leftstick", Vec2(1, 0))
    player.wait(0.5)
    assert player.ui.focus == "f"
    player.window.gamepad.on_stick_motion(None, "leftstick", Vec2(-1, 0))
    player.window.unplug(Controller())
    player.wait(1)
    assert (player.ui.focus, player.ui.device) == ("e", "keys")


def test_back_closes_a_screen_and_restores_the_focus(player):
    player.walk_to("c")
    player.app.push(Pad())
    player.key("Esc")
    assert (len(player.app.screens), player.ui.focus) == (1, "c")


def test_tinted_and_untinted_quads_keep_their_colours_and_their_order(player):
    def draw(ui):
        ui.fill(ui.area, "#204080")
        ui.box(Rect(0, 0, 400, 400), theme.flat("#c02010"))
        for column in range(300):
            ui.fill(Rect(column, 0, 1, 100), "#10e060")

    picture = player.app.photograph(draw, (1280, 720))
    colours = [picture.getpixel(at) for at in ((600, 600), (200, 200), (5, 50), (299, 50))]
    assert colours == [(32, 64, 128), (192, 32, 16), (16, 224, 96), (16, 224, 96)]


@pytest.mark.parametrize(
    "order, colour",
    [
        (("#000000", "#ff000080", "#00ff0080"), (64, 128, 0)),
        (("#000000", "#00ff0080", "#ff000080"), (128, 64, 0)),
    ],
)
def test_a_new_quad_goes_over_or_under_an_old_one_which_is_not_painted_twice(player, order, colour):
    def draw(colours, ui):
        for each in colours:
            ui.fill(ui.area, each)

    player.app.photograph(partial(draw, ("#000000", "#ff000080")), (1280, 720))
    picture = player.app.photograph(partial(draw, order), (1280, 720))
    assert picture.getpixel((50, 50)) == pytest.approx(colour, abs=1)


def test_the_ground_lies_under_what_was_drawn_first_and_shows_again_when_that_goes(player):
    def draw(ground, covered, ui):
        if covered:
            ui.fill(Rect(0, 0, 100, 100), "#ff000080")
        with ui.beneath():
            ui.fill(ui.area, ground)

    for ground, covered, colour in (
        ("#000000", True, (128, 0, 0)),
        ("#0000ff", True, (128, 0, 127)),
        ("#0000ff", False, (0, 0, 255)),
    ):
        picture = player.app.photograph(partial(draw, ground, covered), (1280, 720))
        assert picture.getpixel((50, 50)) == pytest.approx(colour, abs=1)


def test_repainting_only_what_changed_gives_the_same_picture_as_painting_it_all(player):
    for figure in (7, 60, 333):
        player.app.screen.figure = figure
        patched = player.picture()
    player.ui.renderer.atlas.clear()
    assert max(high for _, high in ImageChops.difference(patched, player.picture()).getextrema()) <= 2


def test_a_full_atlas_starts_again_without_spoiling_the_frame(player):
    before = player.picture()
    side = player.ui.renderer.atlas.side // 2 - 40
    for number in range(5):
        player.ui.renderer.atlas.region(number, lambda: Image.new("RGBA", (side, side), "red"))
    assert player.ui.renderer.atlas.generation > 1
    assert ImageChops.difference(before, player.picture()).getbbox() is None


def test_a_toast_does_not_cover_a_tooltip(player):
    bare = player.picture()
    player.point("tile")
    player.wait(1)
    with_tip = player.picture()
    tip = Rect(*ImageChops.difference(bare, with_tip).getbbox()[:2], 200, 60)
    player.app.effects.toast("A toast that is wider than the tooltip, and lies across it")
    player.wait(1)
    player.app.effects.put_toasts(Rect(0, tip.y, 700, 100))
    change = ImageChops.difference(with_tip, player.picture())
    assert change.getbbox() is not None
    assert change.crop((tip.x + 30, tip.y + 15, tip.x + 100, tip.y + 40)).getbbox() is None


def test_text_that_cannot_fit_is_recorded(player):
    player.app.screen.figure = 10**40
    player.app.refresh()
    assert player.ui.overflows == [str(10**40)]


def test_the_pointer_is_right_when_pixels_are_not_window_units(player):
    player.app.pixels = 2560, 1440
    player.wait()
    player.window.on_mouse_motion(140, 720 - 440, 0, 0)
    assert (player.ui.scale, player.ui.focus) == (2, "tile")


def test_time_stops_without_the_focus(player):
    player.window.on_deactivate()
    player.wait(1.2)
    asleep = player.ui.time
    player.wait(5)
    assert player.ui.time == asleep
    player.window.on_activate()
    player.wait(0.1)
    assert player.ui.time > asleep
