from unittest import mock

from game.run import RunOptions
from game.ui.kit import Action
from game.ui.table import hint
from game.ui.table.looks import filled_in
from game.ui.table.tutorial import LESSONS
from tests.game.ui.table.helpers import await_hint, items, roll, state, win_level


def test_dice_are_really_drawn_in_the_tray(sit):
    player = sit(dice=("normal",))
    roll(player, 1)
    player.wait(2)
    x, y = player.spot(("die", state(player).dice[0].id)).rect.center
    picture = player.picture()
    assert max(picture.getpixel((x, y - 10))) < 90
    assert min(picture.getpixel((x - 20, y - 10))) > 200


def test_every_control_of_the_shop_can_be_reached_with_the_arrows(sit):
    player = sit(target=10, money=50, consumables=["second_wind"])
    win_level(player)
    player.key("Enter")
    player.wait(1)
    player.key("Down")
    assert {spot.key for spot in player.ui.spots if spot.focusable and spot.press} <= player.routes().keys()


def test_the_first_run_teaches_a_line_at_a_time_and_only_once(open_game):
    player = open_game()
    app = player.app
    app.runs.start(RunOptions("journey", "lessons"))
    app.runs.show(app.runs.send({"do": "travel", "to": 0}))
    for key in ("R", "R", "R", "Space"):
        player.finish_animation()
        player.key(key)
    assert app.settings.lessons_seen == ("roll", "lock", "sparks", "bank")
    player.finish_animation()
    player.click("Skip all")
    player.wait()
    assert player.ui.find("Got it") is None
    assert len({lesson.id for lesson in LESSONS}) == len(LESSONS)


def test_the_console_completes_ids_sends_commands_and_inspects(sit):
    player = sit()
    player.key("`")
    player.write("`give corners")
    player.key("Tab")
    player.write(" 7 7")
    player.key("R", "Enter")
    assert (items(player), state(player).rolled) == ({(7, 7): ("cornerstone", 1)}, False)
    assert "Placed at=[7, 7]" in player.spot(("cell", (7, 7))).tip().footer
    player.key("Esc", "R")
    assert state(player).rolled


def test_a_looks_label_takes_fields_and_nothing_else():
    text = "−{amount} {missing} {amount.__class__} {"
    assert filled_in(text, {"amount": 1200}) == "−1,200 {missing} {amount.__class__} {"


def test_a_flop_is_explained_before_it_is_banked(open_game):
    player = open_game(lessons_seen=("roll", "lock", "hands"))
    player.app.runs.start(RunOptions("journey", "lessons", sandbox=True))
    player.app.runs.show(player.app.runs.send({"do": "setup"}))
    roll(player, 6, 6, 6, 6, 6, 6)
    roll(player, 1, 1, 2, 2, 4, 6, key="P")
    play = player.app.screen.play
    assert [lesson.id for lesson in LESSONS if lesson.id in ("flop", "bank") and lesson.due(play)] == ["flop"]


def test_a_wild_is_taught_when_it_lands_and_a_push_only_with_rerolls_to_spare(sit):
    player = sit(dice=("wild", *["normal"] * 4))

    def due():
        return [
            each.id for each in LESSONS if each.id in ("wild", "push") and each.due(player.app.screen.play)
        ]

    assert due() == []
    roll(player, 6, 6, 6, 6, 6)
    assert due() == ["wild", "push"]
    while state(player).rerolls > 1:
        roll(player, 6, 6, 6, 6, 6)
    assert due() == ["wild"]


def test_the_mouse_asks_for_a_hint_and_follows_it(sit):
    player = sit(settings={"hints": True, "show_odds": True, "forecasts": True})
    roll(player, 6, 1, 6, 6, 6)
    player.key("1")
    player.click(Action.HINT)
    await_hint(player)
    player.click("advice")
    assert [die.locked for die in state(player).dice] == [True, False, True, True, True]


def test_the_total_is_counted_up_as_the_bank_plays(sit):
    player = sit({"at": [5, 6], "item": "high_roller"}, {"at": [6, 6], "item": "even_steven"})
    roll(player, 5, 5, 5, 2, 4)
    player.key("Space")
    totals = []
    while count := player.app.screen.play.scene.banking:
        totals.append(count.so_far)
        player.wait(0.05, step=0.05)
    hands = 90 + (5 + 4) + (5 + 2)
    assert list(dict.fromkeys(totals)) == [0, 90, 90 + (5 + 4), hands, hands + 15, (hands + 15) * 2]


def test_the_push_button_gives_the_chance_of_beating_the_bar(sit):
    player = sit(settings={"show_odds": True})
    # A button letters itself only when its words change, and the advisor may answer in any frame.
    with mock.patch.object(player.ui, "text", wraps=player.ui.text) as text:
        roll(player, 6, 6, 6, 6, 6)
        player.app.screen.play.counsel.wait()
        player.wait(0.1)
    assert f"0% to beat {(5 * 5 * 4 + 30) * 4}" in [call.args[0] for call in text.call_args_list]


def test_a_hint_says_to_turn_a_wild_before_it_says_to_bank(sit):
    player = sit(dice=("wild", *["normal"] * 4), target=500, settings={"hints": True, "forecasts": True})
    roll(player, 1, 6, 6, 6, 6)
    while state(player).rerolls:
        roll(player, 1, 6, 6, 6, 6)
    player.key("H")
    assert hint._advice(player.app.screen.play, await_hint(player)).startswith("Turn a 1 to 6 » Bank")
