"""An item prize that has no room."""

import pytest

from components.economy import Option
from components.progress import Progress
from components.ventures import Dare
from game.testing import Refused, Table, run_system


def offered(prize, plot):
    table = Table(plot)
    table.world.put(Progress("pick", 2))
    table.world.spawn(Option(f"base:{prize}"))
    return table


def cells(table):
    return [tuple(command["at"]) for command in table.run.legal(["pick"]) if command.get("at")]


def test_it_takes_the_place_of_an_item_which_is_sold():
    table = offered("skull", "normal even_steven")
    assert cells(table) == [table.cell(1, 0)]
    table.do("pick", option=0, at=(1, 0))
    assert (table.at(1, 0)["kind"], table.money, table.state["phase"]) == ("base:skull", 14 // 2, "shop")


def test_nothing_is_sold_unless_it_is_named():
    with pytest.raises(Refused, match="no room"):
        offered("skull", "normal even_steven").do("pick", option=0)


@pytest.mark.parametrize(
    ("prize", "plot"),
    [
        ("skull", "normal even_steven ."),
        ("skull", "normal normal"),
        ("skull", "normal enemies:zombie"),
        ("wild", "normal even_steven"),
    ],
)
def test_only_the_players_item_gives_way_and_only_to_an_item_with_no_other_room(prize, plot):
    table = offered(prize, plot)
    assert table.cell(1, 0) not in cells(table)
    with pytest.raises(Refused, match=r"slot is taken|sold|sell"):
        table.do("pick", option=0, at=(1, 0))


def test_a_dare_pays_for_a_unique_prize_that_was_bought_meanwhile():
    table = Table("normal even_steven .")
    table.world.put(Dare("base:tall_order", "base:even_steven", taken=True))
    run_system(table.world, "pay_dare")
    assert (table.count("even_steven"), table.money) == (1, 3 + 14)
