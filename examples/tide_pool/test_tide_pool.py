from pathlib import Path

import pytest

from game.testing import Refused, Table

MOD = Path(__file__).parent


def pearls(table: Table) -> int:
    return int(table.state["currencies"]["tide_pool:pearls"])


def test_the_oyster_gives_a_pearl_on_a_low_face() -> None:
    table = Table("tide_pool:oyster normal normal", mods=[MOD])
    table.play(3, 5, 5)
    assert pearls(table) == 2
    table.play(1, 5, 5)
    assert pearls(table) == 3


def test_the_crab_scores_for_each_pearl() -> None:
    table = Table("tide_pool:hermit_crab normal normal normal", mods=[MOD])
    plain = Table(". normal normal normal", mods=[MOD])
    power = int(table.roll(5, 5, 5).state["preview"]["workings"][0]["mult"])
    assert table.bank() == plain.play(5, 5, 5) + 4 * 2 * power


def test_a_dive_turns_the_tide_into_pearls() -> None:
    table = Table("normal normal", mods=[MOD], money=5, settings={"tide_pool:high_water": 2})
    for _ in range(3):
        table.play(5, 5)
    assert table.state["counters"] == [{"id": "tide_pool:tide", "value": 2}]
    table.do("press", button="tide_pool:dive")
    assert (pearls(table), table.money) == (2 + 2, 5 - 2)
    with pytest.raises(Refused, match="The tide is out"):
        table.do("press", button="tide_pool:dive")


def test_a_second_wave_buys_a_reroll() -> None:
    table = Table(mods=[MOD]).roll()
    table.do("press", button="tide_pool:second_wave")
    assert (pearls(table), table.state["rerolls"]) == (0, 3 + 1)


def test_the_stall_takes_pearls_and_no_money() -> None:
    table = Table("normal normal .", mods=[MOD]).shop(money=0)
    assert pearls(table) == 2 + 1
    kinds = [offer["kind"] for offer in table.state["shop"]]
    table.do("buy", offer=kinds.index("tide_pool:oyster"))
    assert (pearls(table), table.money, table.count("tide_pool:oyster")) == (0, 0, 1)
