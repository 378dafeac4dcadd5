import pytest

from game.run import RunOptions
from game.ui.table.looks import filled_in
from game.ui.table.tutorial import LESSONS
from systems.vocabulary.definitions import ItemDef
from tests.game.ui.table.helpers import items, roll, send, state, win_level

HUGE = 10**400


@pytest.mark.parametrize(
    ("pixels", "text_size"), [((960, 540), 1.3), ((1280, 720), 1), ((1920, 1080), 1.3), ((2560, 1080), 1)]
)
def test_no_text_leaves_its_box_at_the_extremes(sit, library, pixels, text_size):
    wordiest = sorted(
        library.content.all(ItemDef, "main"), key=lambda item: -len(library.content.describe(item.id))
    )
    plot = [
        {"at": [x, y], "item": "sprout", "level": HUGE if x == y == 0 else 2}
        for y in range(15)
        for x in range(21)
    ]
    plot = [entry for entry in plot if not (5 <= entry["at"][0] < 15 and 5 <= entry["at"][1] < 8)]
    plot[1] = {"at": [1, 0], "item": wordiest[0].id}
    player = sit(
        *plot,
        dice=("normal",) * 30,
        settings={"text_size": text_size, "show_odds": False, "hints": False},
        level=5,
        target=HUGE,
        money=10**12,
        modifiers=["worn_sides", "no_1s", "no_pairs", "miser"],
    )
    player.stage.pixels = pixels

    def overflows():
        player.wait(1, step=0.5)
        return player.ui.overflows

    player.point(("cell", (1, 0)))
    assert overflows() == []
    roll(player, *[2, 3, 4, 5, 6] * 6)
    assert overflows() == []
    send(player, do="bank")
    for command in ({"do": "continue"}, {"do": "pick", "option": None}):
        assert overflows() == []
        send(player, **command)
    assert (state(player)["phase"], overflows()) == ("shop", [])


def test_dice_are_really_drawn_in_the_tray(sit):
    player = sit(dice=("normal",))
    roll(player, 1)
    player.wait(2)
    x, y = player.spot(("die", state(player)["dice"][0]["id"])).rect.center
    picture = player.picture()
    assert max(picture.getpixel((x, y - 10))) < 90
    assert min(picture.getpixel((x - 20, y - 10))) > 200


def test_every_control_of_the_shop_can_be_reached_with_the_arrows(sit):
    player = sit(target=10, money=50, consumables=["second_wind"])
    win_level(player)
    player.key("Enter", "Down")
    player.wait(1)
    assert {spot.key for spot in player.ui.spots if spot.focusable and spot.press} <= player.routes().keys()


def test_the_first_run_teaches_a_line_at_a_time_and_only_once(open_game):
    player = open_game()
    app = player.stage
    app.start(RunOptions("journey", "lessons"))
    app.route(app.send({"do": "travel", "to": 0}))
    for key in ("R", "R", "R", "Space"):
        player.finish_animation()
        player.key(key)
    assert app.settings.lessons_seen == ("roll", "lock", "hands", "bank")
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
    assert (items(player), state(player)["rolled"]) == ({(7, 7): ("cornerstone", 1)}, False)
    assert "Placed at=[7, 7]" in player.spot(("cell", (7, 7))).tip().footer
    player.key("Esc", "R")
    assert state(player)["rolled"]


def test_a_looks_label_takes_fields_and_nothing_else():
    text = "−{amount} {missing} {amount.__class__} {"
    assert filled_in(text, {"amount": 1200}) == "−1,200 {missing} {amount.__class__} {"
