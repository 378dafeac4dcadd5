"""Figures that are kept between reads must follow every change, and a rollback."""

from game.testing import Table
from systems.engine.figures import OFF
from systems.plot.pulse import PULSES


def test_a_kept_figure_follows_a_move_and_its_undoing():
    table = Table("sprout+blue .")
    sprout = table.entity(0, 0)
    assert table.world.figure(PULSES, sprout) == 2
    with table.run.fork("elsewhere"):
        table.do("move", source=(0, 0), to=(1, 0))
        assert table.world.figure(PULSES, sprout) == 1
    assert table.world.figure(PULSES, sprout) == 2


def test_a_kept_figure_follows_what_switches_its_source_off():
    table = Table("sprout+blue .")
    sprout = table.entity(0, 0)
    assert table.world.figure(PULSES, sprout) == 2
    table.do("give", kind="enemies:ghost", at=(1, 0))
    assert (table.world.figure(OFF, sprout), table.world.figure(PULSES, sprout)) == (1, 1)


def test_a_figure_that_counts_something_is_never_kept():
    table = Table("tycoon sprout", money=14)
    assert table.world.level(table.entity(1, 0)) == 1
    table.do("give", kind="purse")
    assert table.world.level(table.entity(1, 0)) == 2
