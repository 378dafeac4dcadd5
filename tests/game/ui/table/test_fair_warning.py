"""The table says what a choice costs before it is made, and hides nothing that the choice needs."""

from dataclasses import replace

import pytest

from components.economy import Offer, Option, Wallet
from components.progress import ReceiptLine
from game.commands import Buy, Draft
from game.run import Run, RunOptions
from game.ui.table.plot.worth import still_in_place
from systems.flow.stages import enter
from systems.progress.route import ways_onward
from tests.game.ui.table.helpers import go_shopping, items, roll, send, state, toasts, win_level


@pytest.fixture
def shown(monkeypatch):
    """Returns a function that draws a frame, and gives each text in it with its box."""

    def shown(player):
        ui, texts = player.ui, {}
        draw = ui.text

        def record(words, rect, *rest, **named):
            texts[str(words)] = rect
            return draw(words, rect, *rest, **named)

        with monkeypatch.context() as patch:
            patch.setattr(ui, "text", record)
            patch.setattr(ui, "remembered", lambda paint, *arguments: paint(*arguments))
            player.wait(0.1)
        return texts

    return shown


def test_the_first_world_leads_to_a_choice_of_worlds(open_game):
    player = open_game()
    player.app.runs.start(RunOptions("journey", "s4", difficulty="beginner"), straight_to_dice=True)
    assert len(ways_onward(player.app.runs.session.run.world)) > 1


def test_a_first_seed_with_no_such_world_is_drawn_again(open_game, monkeypatch):
    player, start, seeds = open_game(), Run.start, iter(["s3", "s4"])
    monkeypatch.setattr(
        Run, "start", lambda content, options: start(content, replace(options, seed=next(seeds)))
    )
    player.app.runs.start(RunOptions("journey", difficulty="beginner"), straight_to_dice=True)
    assert state(player).seed == "s4"


def test_a_dare_shows_the_target_that_the_first_round_must_reach(sit, shown):
    player = sit(target=10)
    go_shopping(player)
    send(player, do="give", kind="runaway")
    before, offered = state(player).dare.target, shown(player)
    send(player, do="dare")
    assert state(player).target == before
    assert f"Target {state(player).target:,}" in offered


def test_a_ransom_is_on_its_button(sit, shown):
    player = sit({"at": [5, 7], "item": "sprout", "slot": "enemies:buy"}, money=10)
    player.click(("cell", (5, 7)))
    assert "Buy back $3" in shown(player)


def test_a_material_warns_of_the_one_that_it_would_replace(sit, shown):
    player = sit(target=10, money=30)
    send(player, do="give", kind="ruby", at=[5, 5])
    go_shopping(player)
    world, shelf = player.app.runs.session.run.world, state(player).shop[0].shelf
    with world.transaction():
        for entity, _ in world.query(Offer):
            world.delete(entity)
        world.spawn(Offer("base:oak", shelf))
    send(player, do="give", kind="purse")
    player.click(("card", "buy", 0))
    player.point(("cell", (5, 5)))
    assert "Oak replaces this die's Ruby" in shown(player)
    player.point(("cell", (6, 5)))
    assert "Choose where to use Oak" in shown(player)


def test_a_list_of_hands_that_is_cut_short_leads_to_the_rest(sit, shown):
    player = sit(dice=("normal",) * 6)
    listed = [hand for hand in state(player).hands if player.ui.find(("hand kind", hand.id))]
    assert any(words.startswith(f"{13 - len(listed)} more hands") for words in shown(player))
    player.click("more hands")
    assert player.screen == "HandsScreen"


def test_notices_take_turns_and_stay_above_the_target(sit, shown):
    player = sit()
    notices = ["The first notice, which fills a few lines.", "The second notice, which does so too."]
    for notice in notices:
        player.app.effects.toast(notice)
    for notice in reversed(notices):
        texts = shown(player)
        assert texts.keys() & set(notices) == {notice}
        assert texts[notice].bottom < texts["TARGET"].y
        player.wait(4)


def test_a_die_that_sparks_with_no_hand_gets_a_caption_with_no_stray_dot(sit, shown):
    player = sit({"at": [5, 6], "item": "shamrock"}, dice=("ghost_die", "normal"))
    player.key("R")
    player.finish_animation()
    assert "1 die sparks" in shown(player)


def test_the_tally_tags_only_what_still_stands_where_it_paid(sit):
    player = sit({"at": [5, 6], "item": "shamrock"})
    here, moved = (ReceiptLine("base:shamrock", at, 10) for at in ((5, 6), (5, 5)))
    assert still_in_place(player.app.screen.play, [here, moved]) == [here]


def test_an_upgrade_is_told_beside_what_the_item_does_now(sit):
    player = sit({"at": [5, 6], "item": "shamrock"}, target=10, money=30)
    go_shopping(player)
    player.click(("cell", (5, 6)))
    told = player.spot(("tool", "upgrade")).tip.body
    assert told == "Now: Spark: +10 points.\nAt rank 2: Spark: +20 points."


def test_a_boss_with_stages_explains_the_moves_of_this_one(sit):
    player = sit()
    send(player, do="give", kind="sun_king")
    roll(player, 1, 1, 2, 3, 5)
    send(player, do="bank")
    assert [name for name, _ in player.spot("guard").tip.notes] == ["Transit"]


def test_no_medal_that_was_waiting_covers_the_ending(sit):
    player = sit(banks=1)
    roll(player, 1, 1, 2, 3, 5)
    player.app.effects.toast("A medal.", picture=lambda ui, rect: None)
    send(player, do="bank")
    player.wait(0.5)
    assert (player.screen, toasts(player)) == ("RunOverScreen", [])


@pytest.mark.parametrize(("money", "detail"), [(5, "3 left, costs $1"), (0, "3 left")])
def test_the_reroll_button_says_what_a_reroll_would_take(sit, shown, money, detail):
    player = sit({"at": [9, 7], "item": "enemies:toll_troll"}, money=money)
    roll(player, 1, 1, 2, 3, 5)
    assert detail in shown(player)
    assert state(player).money == money


def test_a_prize_names_the_one_hand_that_it_would_upgrade(sit):
    player = sit(target=10)
    win_level(player)
    world = player.app.runs.session.run.world
    with world.transaction():
        world.spawn(Option("base:lesson"))
        world.spawn(Option("base:masterclass"))
        enter(world, "pick")
    send(player, do="rig", faces=[1] * 5)
    player.wait(1)
    told = [player.spot(("card", "pick", position)).tip.footer for position in (0, 1)]
    assert told == ["X of a Kind goes to rank 2.", ""]
    assert {hand.level for hand in state(player).hands} == {1}


def shop_with_a_full_plot(sit, offered):
    """The player has no money, and each Shamrock sells for $1."""
    player = sit(*({"at": [x, y], "item": "shamrock"} for x in range(5, 10) for y in (6, 7)), target=10)
    go_shopping(player)
    world, shelf = player.app.runs.session.run.world, state(player).shop[0].shelf
    with world.transaction():
        for entity, _ in world.query(Offer):
            world.delete(entity)
        world.spawn(Offer(offered, shelf))
        world.put(Wallet(0))
    send(player, do="rig", faces=[1] * 5)
    return player


def test_an_offer_takes_the_place_of_an_item_whose_sale_helps_to_pay(sit, shown):
    player = shop_with_a_full_plot(sit, "base:sprout")
    player.click(("card", "buy", 0))
    player.point(("cell", (6, 7)))
    assert "Sell Shamrock for $1 to make room for Sprout" in shown(player)
    assert player.app.screen.play.camera.rect((9, 6)) in player.ui.spoken_of
    ways = player.app.screen.play.appraisal._ways
    assert len(ways) == 10
    assert ways[6, 7][0].answer(player.app.runs.session.run.world).forecast.mean > 0
    player.click(("cell", (6, 7)))
    player.finish_animation()
    assert (items(player)[6, 7], len(items(player)), state(player).money) == (("sprout", 1), 10, 0)


def test_nothing_is_sold_for_an_offer_that_would_still_be_too_dear(sit):
    player = shop_with_a_full_plot(sit, "base:high_roller")
    assert player.spot(("card", "buy", 0)).off
    player.app.screen.play.grip.begin(Draft(Buy, 0, (6, 7)), "base:high_roller")
    assert (items(player)[6, 7], state(player).money) == (("shamrock", 1), 0)
