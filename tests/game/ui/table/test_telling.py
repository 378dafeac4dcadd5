"""What the table tells the player is true, and does not hide the game."""

from unittest import mock

from components.economy import Option
from components.progress import Progress
from game.ui.table import tips, tutorial
from tests.game.ui.table.helpers import items, roll, send, state


def tip_drawn(player):
    with mock.patch("game.ui.kit.stack.draw_tip") as draw:
        player.app.stale = True
        player.app.refresh()
    return draw.call_args and draw.call_args.args[1]


def test_a_pressed_button_has_no_tooltip_until_the_pointer_comes_back(sit):
    player = sit()
    roll(player, 1, 2, 3, 4, 5)
    player.point("push")
    assert "×1.15 total" in tip_drawn(player).body
    player.click("push")
    player.finish_animation()
    assert not tip_drawn(player)
    player.point("money")
    player.point("push")
    assert tip_drawn(player).title == "Push"


def test_an_enemy_is_tagged_as_one_and_has_no_rarity(sit):
    tip = tips.of_cell(sit({"at": [6, 7], "item": "enemies:zombie"}).app.screen.play, (6, 7))
    assert (tip.tag, tip.footer) == ("Enemy", "")


def test_a_look_teaches_its_lesson_once(sit):
    player = sit({"at": [6, 7], "item": "enemies:zombie"}, settings={"tutorial": True})
    play = player.app.screen.play
    player.app.runs.session.outline = state(player)._replace(sandbox=False)
    lesson = tutorial.lesson_due(play)
    assert "move dice onto the swords" in lesson.text
    tutorial.learn(play, lesson)
    assert tutorial.lesson_due(play).id == "roll"


def test_lent_ranks_are_named(sit):
    player = sit({"at": [6, 7], "item": "sprout"}, {"at": [7, 7], "item": "tycoon"}, money=30)
    assert "Acts at rank 3" in tips.of_cell(player.app.screen.play, (6, 7)).footer


def test_interest_is_quoted_with_its_cap(sit):
    assert tips.interest(sit().app.screen.play) == "$1 for each $5 held, up to $5"


def test_a_prize_on_a_full_plot_asks_what_to_sell(sit):
    player = sit(*({"at": [x, y], "item": "sprout"} for x in range(5, 10) for y in (6, 7)))
    world = player.app.runs.session.run.world
    world.put(Progress("pick", 2))
    world.spawn(Option("base:skull"))
    send(player, do="give", kind="purse")
    player.wait(1)
    assert not player.spot(("card", "pick", 0)).default
    player.click(("card", "pick", 0))
    player.click(("cell", (7, 6)))
    player.finish_animation()
    assert (items(player)[7, 6], len(items(player))) == (("skull", 1), 10)
