"""The table shows what things are worth: sparks, ranges, receipts and the change from each placing."""

import time
from dataclasses import replace
from decimal import Decimal

import pytest

from components.economy import Offer
from components.plot import Earned
from game.run import RunOptions
from game.ui.forecasts.estimates import AS_IT_IS, Estimates
from game.ui.kit import numbers
from game.ui.kit.painter import Painter
from game.ui.kit.text import plain
from game.ui.library import Library
from game.ui.screens.carriers import Carrier, ranked
from game.ui.table.breakdown import banked_breakdown
from game.view.worth import Forecast, Link, UsualRoundAfter, Worth
from tests.game.ui.table.helpers import go_shopping, roll, send, state, watch
from tests.systems.modding import write_mod

ITEMS = {
    "ten": 'trigger = "spark"; text = "Spark: +{points} points."; body = [{ do = "points", amount = 10 }]',
    "coin": 'trigger = "pulse"; chance = 0.5; body = [{ do = "points", amount = 100 }]',
    "picky": 'trigger = "pulse"; shape = "all"; filter = { is = "item" }; '
    'body = [{ do = "activate", pick = "random" }]',
    "steady": 'trigger = "pulse"; body = [{ do = "points", amount = 500 }]',
    "locks": 'trigger = "pulse"; shape = "all"; filter = { is = "die", locked = true }; '
    'body = [{ do = "points", amount = 1000, each = "target" }]',
    "facing": 'trigger = "spark"; shape = "ray 1"; about = { in_shape = true }; '
    'body = [{ do = "points", amount = 50 }]',
}


@pytest.fixture(scope="module")
def modded(tmp_path_factory):
    mod = write_mod(tmp_path_factory.mktemp("worth"), ITEMS)
    return Library(tmp_path_factory.mktemp("worth home"), [mod])


@pytest.fixture
def kind(modded):
    return {each.partition(":")[2]: each for each in modded.content.definitions}.__getitem__


@pytest.fixture
def table(sit, modded, kind):
    """Five dice stand in row 5, from column 5."""

    def table(items, target=5000, **settings):
        plot = ({"at": list(at), "item": kind(name)} for at, name in items.items())
        return sit(*plot, target=target, settings={"library": modded, **settings})

    return table


@pytest.fixture
def texts(monkeypatch):
    """Gives all the words of the player's next frame."""
    drawn, text = [], Painter.text

    def noting(ui, content, *place, **style):
        drawn.append(plain(content))
        return text(ui, content, *place, **style)

    monkeypatch.setattr(Painter, "text", noting)
    monkeypatch.setattr(Painter, "remembered", lambda _ui, draw, *arguments: draw(*arguments))

    def texts(player):
        drawn.clear()
        player.wait(0.1)
        return list(drawn)

    return texts


def until(player, answered):
    for _ in range(6000):
        player.wait(0.1)
        if answered():
            return
        time.sleep(0.01)
    raise AssertionError("the forecaster never answered")


def has_every_answer(player):
    known = Estimates(player.app.services.forecaster.answers)
    return all(known.exact(ways[0]) for ways in player.app.screen.play.appraisal._ways.values())


def test_a_rough_figure_is_scaled_to_the_exact_one_until_its_own_series_are_in():
    moved = UsualRoundAfter(("moved",))
    answers = {
        AS_IT_IS: Worth(Forecast(100, 0, 200), series=2),
        replace(AS_IT_IS, series=1): Worth(Forecast(300, 20, 600)),
        moved: Worth(Forecast(150, 10, 250), series=2),
    }
    assert Estimates(answers).exact(AS_IT_IS) == (200, 10, 400)
    assert Estimates(answers).exact(moved) is None
    assert Estimates(answers).best(moved).forecast == (300, 20, 500)
    answers[replace(moved, series=1)] = Worth(Forecast(350, 30, 750))
    assert Estimates(answers).best(moved).forecast == (250, 20, 500)


def test_a_throw_shows_its_sparks_its_pay_and_its_overkill(table, texts):
    player = table({(5, 6): "ten"}, target=20)
    roll(player, 5, 5, 5, 1, 2)
    shown = texts(player)
    assert {"Three of a Kind  ·  3 dice spark", "Ten, 1 spark", "Wins, with $2 overkill"} <= set(shown)
    assert [count for _, count in state(player).preview.listeners] == [1, 0, 0, 0, 0]
    assert shown.count("+20") == 2  # It is on the tile and in the ledger.


def test_a_bank_warns_of_what_it_destroys(table, texts):
    player = table({(5, 6): "ten", (5, 7): "skull"})
    roll(player, 5, 5, 5, 1, 2)
    assert "A bank destroys Ten" in texts(player)


def test_sparks_crackle_at_a_push_and_the_tally_has_them_all(table, monkeypatch):
    player, sounds = table({(5, 6): "ten", (6, 6): "ten"}, target=20), []
    monkeypatch.setattr(player.app.feedback, "sound", lambda name, *_: sounds.append(name))
    roll(player, 1, 2, 3, 4, 5)
    send(player, do="rig", faces=[6] * 5)
    player.key("P")
    watch(player)
    assert [name for name in sounds if name in ("spark", "points")] == ["spark", "points"] * 2
    total = state(player).preview.total
    send(player, do="bank")
    bank = banked_breakdown(state(player))
    assert [gain.source.rpartition(":")[2] for gain in bank.gains] == ["pot", "hands", "pushes", "ten"]
    assert bank.total == total == int(bank.base * Decimal("1.15"))
    player.wait(1)
    player.key("I")
    assert player.screen == "ReceiptScreen"


def test_the_worker_prices_each_slot_and_then_the_range_of_a_bank(table, texts):
    player = table({(5, 7): "ten", (9, 7): "facing", (8, 7): "coin"}, forecasts=True)
    play, run = player.app.screen.play, player.app.runs.session.run
    appraisal = play.appraisal
    player.click(("cell", (5, 7)))
    player.point(("cell", (6, 6)))
    until(player, lambda: len(appraisal.placings) == 14 and has_every_answer(player))
    beside = appraisal.placings[6, 6].worth
    assert appraisal.usual == run.forecast() == appraisal.placings[6, 7].worth.forecast
    assert beside.forecast == run.forecast([{"do": "move", "from": [5, 7], "to": [6, 6]}])
    assert beside.forecast.mean > appraisal.usual.mean
    assert beside.links == {Link((6, 5), (6, 6), True)}
    assert f"{appraisal.usual.mean} » {beside.forecast.mean}" in texts(player)

    player.key("Esc")
    send(player, do="rotate", at=[9, 7])
    player.click(("cell", (9, 7)))
    player.point(("cell", (7, 6)))
    until(player, lambda: (7, 6) in appraisal.placings and appraisal.placings[7, 6].turns == 3)

    roll(player, 5, 5, 5, 1, 2)
    total = state(player).preview.total
    until(player, lambda: appraisal.bank_range)
    assert not appraisal.placings
    assert f"{total} to {total + 100}" in texts(player)


def test_a_range_counts_a_random_pick_that_is_sure_to_pay(table, texts):
    player = table({(5, 7): "steady", (6, 7): "steady", (7, 7): "picky"}, target=1500, forecasts=True)
    roll(player, 5, 5, 5, 1, 2)
    appraisal, total = player.app.screen.play.appraisal, state(player).preview.total
    until(player, lambda: appraisal.bank_range)
    assert total < 1500
    assert appraisal.bank_range == (total + 500, total + 500)
    assert "Should win" in texts(player)


def test_the_question_before_a_long_last_bank_counts_the_latest_lock(sit, modded, kind, monkeypatch):
    monkeypatch.setattr("game.ui.session.LONG_BANK", 0)
    player = sit({"at": [5, 7], "item": kind("locks")}, banks=1, settings={"library": modded})
    roll(player, 1, 2, 2, 4, 6)
    player.key("1")
    player.finish_animation()
    player.key("Space")
    assert f"it falls {5000 - (21 + 6 + 9 + 11) - 1000:,} short" in player.app.screen.message


def test_an_offer_held_with_a_controller_is_priced_on_every_slot_that_can_take_it(table, kind):
    player = table({(5, 6): "ten"}, target=1, forecasts=True)
    go_shopping(player)
    session, appraisal = player.app.runs.session, player.app.screen.play.appraisal
    for entity, _ in session.run.world.query(Offer):
        session.run.world.add(entity, replace(session.run.world.of(entity, Offer), kind=kind("ten")))
    send(player, do="give", kind="purse")
    player.walk_to(("card", "buy", 0), "pad")
    player.pad("a")
    aim = player.app.screen.play.grip.aim
    until(player, lambda: appraisal.placings.keys() == aim.cells and has_every_answer(player))
    assert aim.twins == {(5, 6)}
    for cell in ((5, 6), (6, 6), (6, 7)):
        bought = session.run.forecast([{"do": "buy", "offer": 0, "at": list(cell)}])
        assert appraisal.placings[cell].worth.forecast == bought
    assert appraisal.placings[5, 6].worth.forecast.mean > appraisal.placings[6, 7].worth.forecast.mean


def test_the_setting_turns_the_usual_round_off(table, texts):
    player, asked = table({(5, 7): "ten"}, show_forecast=False), []
    player.app.services.forecaster.ask = lambda _session, questions: asked.extend(questions)
    player.click(("cell", (5, 7)))
    assert "YOUR USUAL ROUND" not in texts(player)
    assert asked == []


def test_the_exact_rule_is_one_key_away(table, texts):
    player = table({(5, 7): "ten"})
    player.point(("cell", (5, 7)))
    assert {"Spark: +10 points.", "Press X for the exact rule"} <= set(texts(player))
    player.key("X")
    assert any(text.startswith("Exactly: ") for text in texts(player))


def test_a_key_that_the_player_chose_outranks_a_default(table):
    player = table({}, keys={"roll": "X"})
    player.key("X")
    assert state(player).rolled


@pytest.mark.parametrize(("seen", "phase"), [((), "level"), (("roll",), "map")])
def test_only_the_first_run_skips_the_map(open_game, seen, phase):
    player = open_game(lessons_seen=seen)
    player.app.navigation.open("new_run")
    player.key("Enter")
    assert state(player).phase == phase


def test_a_lesson_is_learnt_by_putting_down_what_it_told_you_to_pick_up(open_game):
    player = open_game(lessons_seen=("roll",))
    player.app.runs.start(RunOptions("journey", "lesson"), straight_to_dice=True)
    player.finish_animation()
    scene = player.app.screen.play.scene
    player.click(("cell", scene.dice[0].at))
    player.wait(0.1)
    player.click(("cell", min(scene.slots.keys() - scene.occupants().keys())))
    assert player.app.settings.lessons_seen == ("roll", "plot")


def test_a_mode_with_no_map_starts_as_ever(open_game):
    player = open_game()
    player.app.runs.start(RunOptions("classic"), straight_to_dice=True)
    assert (state(player).level, player.app.runs.session.run.commands) == (1, [])


def test_carriers_are_ranked_by_their_shares():
    earned = {"a": Earned(points=100), "idle": Earned(money=9), "b": Earned(points=300), "c": Earned(mult=1)}
    assert [each.kind for each in ranked([Carrier(*entry) for entry in earned.items()])] == ["c", "b", "a"]


@pytest.mark.parametrize(
    ("before", "after", "words"),
    [(2900, 4100, "+41%"), (200, 150, "−25%"), (1000, 1002, "0%"), (10, 125, "×12"), (0, 40, "+40")],
)
def test_a_change_is_written_short(before, after, words):
    assert numbers.change(before, after) == words
