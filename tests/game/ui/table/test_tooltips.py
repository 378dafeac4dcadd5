"""Tooltips keep out of the way, and cards can be read."""

from unittest import mock

import pytest

from game.saves.profile import peek_settings
from game.ui.kit import Action, Rect, tooltip
from game.ui.table import tips, tutorial
from game.ui.table.market.faces import Ware, draw_card_face
from tests.game.ui.table.helpers import roll, send, win_level

BOUNDS = Rect(0, 0, 1000, 600)


def test_a_tooltip_steps_past_a_row_that_it_would_hide():
    row = [Rect(x, 200, 100, 100) for x in range(0, 1000, 100)]
    assert tooltip.clear_of(row, row[4], Rect(514, 194, 250, 150), BOUNDS) == (514, 43, 250, 150)


def test_a_tooltip_that_hides_nothing_stays():
    cell, place = Rect(400, 200, 100, 100), Rect(514, 194, 250, 150)
    assert tooltip.clear_of([cell], cell, place, BOUNDS) == place


@pytest.mark.parametrize("key", [("cell", (9, 6)), ("source", "base:shamrock", "points")])
def test_no_cell_that_is_spoken_of_is_covered(sit, key):
    player = sit({"at": [9, 6], "item": "shamrock"}, {"at": [14, 6], "item": "shamrock"})
    roll(player, 6, 6, 6, 6, 6)
    with mock.patch.object(tooltip, "_draw_card") as draw:
        player.point(key)
        player.wait(1.2)
    card, camera = draw.call_args.args[2], player.app.screen.play.camera
    assert camera.rect((9, 6)) in player.ui.spoken_of
    assert {part.w * part.h for part in map(card.overlap, player.ui.spoken_of)} == {0}


def test_a_new_screen_opens_no_tooltip_until_the_pointer_moves(sit):
    player = sit(target=10)
    win_level(player)
    player.wait(3)
    player.click(Action.CONFIRM)
    player.finish_animation()
    with mock.patch.object(tooltip, "_draw_card") as draw:
        player.wait(1)
        player.wait(1)
        assert player.spot(player.ui.focus).tip
        assert not draw.called
        player.point(player.ui.focus)
        player.wait(1)
        player.wait(1)
        assert draw.called


def test_a_word_is_explained_five_times_and_then_only_on_request(sit, home):
    player = sit({"at": [9, 6], "item": "shamrock"})
    for _ in range(7):
        player.point(("cell", (9, 6)))
        player.wait(0.1)
        player.wait(1)
        player.point("money")
        player.wait(0.1)
    player.app.saver.flush()
    assert peek_settings(home).words_met == {"Spark": 5, "Flammable": 5, "Burnable": 5}
    spot = player.spot(("cell", (9, 6)))
    player.ui.exact_rules = True
    assert "Spark" in [note.keyword for note in tooltip._notes(player.ui, spot.tip(), 250, 600)]


@pytest.mark.parametrize("extra", [[], [{"at": [5, 0]}, {"at": [5, 12]}]])
def test_a_lesson_hides_no_slot(sit, extra):
    play = sit(*extra).app.screen.play
    hidden = [play.camera.rect(cell).overlap(tutorial.lesson_card(play)) for cell in play.scene.slots]
    assert {part.w * part.h for part in hidden} == {0}


def test_flavour_is_in_the_tooltip(sit):
    assert tips.of_kind(sit().app.screen.play, "base:sprout").flavour == "Everyone starts somewhere."


def test_every_written_line_is_legible_on_a_card_and_grows_with_the_setting(sit, library):
    player = sit()
    ui, play = player.ui, player.app.screen.play

    def pixels(kind, text_size):
        ui.begin((960, 540), text_size)
        with mock.patch.object(ui, "text", wraps=ui.text) as text:
            draw_card_face(ui, play, Rect(0, 0, 270, 208), Ware(kind, 5, False, False, 1))
        line, room, size, _ = text.call_args.args
        return ui._fit(line, "body", size, room.w, room.h, True).size

    items = [each.id for each in library.content.definitions.values() if each.type == "item" and each.text]
    sizes = {kind: (pixels(kind, 1), pixels(kind, 1.3)) for kind in items}
    assert {kind: pair for kind, pair in sizes.items() if not 11 <= pair[0] < pair[1]} == {}


@pytest.mark.parametrize(
    ("die", "before", "after"),
    [
        ("normal", "Lands on 1 to 6.", "Forged to land on 6, 2, 3, 4, 5, 6."),
        ("tall_die", "Lands on 5 to 8. Spark:", "Forged to land on 6, 6, 6, 7, 7, 8. Spark:"),
    ],
)
def test_a_forged_die_tells_its_sides_as_they_are(sit, die, before, after):
    player = sit(dice=(die,), consumables=["chisel"])
    assert player.spot(("cell", (5, 5))).tip().body.startswith(before)
    send(player, do="use", consumable=0, at=[5, 5], side=1, face=6)
    tip = player.spot(("cell", (5, 5))).tip()
    assert tip.body.startswith(after)
    assert tip.exact.startswith("Its sides are 6, ")


def test_a_selected_piece_tells_the_mouse_how_to_swap(sit):
    player = sit({"at": [9, 6], "item": "shamrock"})
    player.click(("cell", (9, 6)))
    assert player.spot(("cell", (5, 5))).tip().body == "To swap two things, drag one onto the other."
    assert player.spot(("cell", (5, 7))).tip() is None


def test_a_die_in_the_tray_is_explained_clear_of_the_plot_and_the_tray(sit):
    player = sit()
    roll(player, 1, 1, 2, 3, 5)
    with mock.patch.object(tooltip, "_draw_card") as draw:
        player.point(("die", player.app.screen.play.scene.dice[2].id))
        player.wait(1)
        player.wait(1)
    card, layout = draw.call_args.args[2], player.app.screen.play.layout
    assert card.right <= min(layout.plot.x, layout.lower.x)
