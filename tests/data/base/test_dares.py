"""Dares: when they are offered, what they do to a level, and what they pay."""

import json

import pytest

from game.cli.terminal.ventures import dare_lines
from game.saves.run_format import from_document, to_document
from game.testing import Refused, Table
from tests.playing import begun, classic, conquer, next_level, tally

PLOT = "normal normal normal\nnormal normal normal\nhigh_roller*3 high_roller*2 ."


def offered(dare, plot=PLOT):
    """The shop before level 3, which has no guard."""
    table = Table(plot, level=2).shop(money=0)
    table.do("give", kind=dare)
    return table


def taken(dare, plot=PLOT):
    table = offered(dare, plot)
    table.do("dare")
    return table


def plain_target():
    table = offered("double_down")
    table.do("continue")
    return table.state["target"]


def test_a_dare_is_offered_in_every_shop_but_those_before_the_boss_and_the_map():
    table, offers = next_level(begun()), []
    for _ in range(5):
        conquer(table).shop()
        offers.append((table.state["dare"] is not None, table.run.allows({"do": "dare"})))
        next_level(table)
        assert table.state["dare"] is None
    assert offers == [(True, True)] * 3 + [(False, False)] * 2


@pytest.mark.parametrize("table", [classic, lambda: Table(release="1.0")])
def test_classic_and_old_content_have_no_dares(table):
    table = table().shop()
    assert table.state["dare"] is None
    with pytest.raises(Refused, match="No dare is on offer"):
        table.do("dare")


@pytest.mark.covers("double_down", "tall_order", "moonshot")
@pytest.mark.parametrize(("dare", "times"), [("double_down", 2), ("tall_order", 3), ("moonshot", 5)])
def test_the_target_is_the_one_shown(dare, times):
    table = offered(dare)
    shown = table.state["dare"]["target"]
    table.do("dare")
    assert table.state["target"] == table.state["dare"]["target"] == shown
    assert shown == pytest.approx(times * plain_target(), rel=0.01)


@pytest.mark.covers("one_shot", "short_notice", "cold_dice")
@pytest.mark.parametrize(
    ("dare", "supplies"), [("one_shot", (1, 3)), ("short_notice", (2, 3)), ("cold_dice", (4, 0))]
)
def test_supplies_are_cut_for_one_level(dare, supplies):
    table = taken(dare)
    assert (table.state["banks"], table.state["rerolls"]) == supplies
    next_level(table)
    assert (table.state["banks"], table.state["rerolls"], table.state["dare"]) == (4, 3, None)


@pytest.mark.covers("runaway")
def test_runaway_raises_the_target_each_round():
    table, opening = taken("runaway"), plain_target()
    assert table.state["target"] == opening * 14 // 10
    table.play(1, 1, 2, 2, 4, 6)
    assert table.state["target"] == opening * 18 // 10


def test_runaway_is_offered_at_the_target_of_its_first_round():
    table, first = offered("runaway"), plain_target() * 14 // 10
    assert table.state["dare"]["target"] == first
    assert f"Target: {first:,}." in next(dare_lines(table.run.world)).plain
    table.do("dare")
    assert table.state["dare"]["target"] == table.state["target"] == first


@pytest.mark.covers("featherweight")
def test_featherweight_takes_the_ranks_off_items():
    table = taken("featherweight")
    assert table.world.level(table.entity(0, 2)) == 1


def test_winning_pays_what_was_shown_even_on_a_full_plot():
    table = taken("tall_order", "normal normal normal\nnormal normal normal")
    prize = table.state["dare"]["prize"]
    assert (table.run.content[prize].rarity, table.count(prize)) == ("rare", 0)
    conquer(table)
    assert (table.count(prize), len(table.state["slots"]), tally(table)["tall_order"]) == (1, 7, 3)


def test_a_dare_that_is_declined_or_lost_pays_nothing():
    declined = offered("double_down")
    declined.do("continue")
    assert "double_down" not in tally(conquer(declined))
    lost = taken("one_shot")
    lost.play(1, 1, 2, 2, 4, 6)
    assert (lost.state["phase"], lost.money, len(lost.state["slots"])) == ("lost", 0, 9)


def test_a_refresh_keeps_the_dare():
    table = Table().shop(money=20)
    dare = table.state["dare"]
    table.do("refresh")
    assert table.state["dare"] == dare


@pytest.mark.parametrize("reach", [offered, taken])
def test_a_save_resumes_with_its_dare(reach):
    run = reach("tall_order").run
    assert from_document(json.loads(to_document(run.capture())), run.content).view() == run.view()
