from fractions import Fraction
from itertools import permutations

from game.testing import Table, bare_world
from systems.dice.rerolls import REROLLS
from systems.store.chance import Draws, tidy_seed
from systems.store.numbers import decimal_text, millionths, whole
from systems.world.figures import Adjustment, Figure
from tests.systems.modding import write_mod

COUNT = Figure("count", 3, low=1, high=50)


def test_a_figure_is_set_then_added_to_then_multiplied_then_rounded_down_in_any_order_of_modifiers():
    changes = [Adjustment(10, 0, 1, ()), Adjustment(None, 1, 1, ()), Adjustment(None, 0, Fraction(3, 2), ())]
    assert {COUNT.combine(order) for order in permutations(changes)} == {(10 + 1) * 3 // 2}


def test_a_figure_is_rounded_once_and_clamped_last():
    half, double = Adjustment(None, 0, Fraction(1, 2), ()), Adjustment(None, 0, 2, ())
    assert COUNT.combine([half, double]) == 3
    assert [COUNT.combine([Adjustment(None, add, 2, ())]) for add in (-9, 99)] == [1, 50]


def test_fractions_round_down_to_millionths_and_everything_stops_at_the_cap():
    assert [decimal_text(millionths(Fraction(n, 3))) for n in (2, -2, 9)] == ["0.666666", "-0.666667", "3"]
    assert whole(10**1200) == millionths(Fraction(10**1200, 7)) == 10**999


def test_a_seed_gives_the_same_numbers_on_every_system():
    draws = Draws(tidy_seed("  Lucky É "), "dice", 1)
    assert [draws.below(1000) for _ in range(4)] == [912, 413, 608, 884]


def test_a_stream_is_not_shifted_by_another():
    quiet, busy = bare_world(), bare_world()
    busy.draws("shop").below(6)
    first = quiet.draws("dice").below(10**9)
    assert first == busy.draws("dice").below(10**9) != busy.draws("dice").below(10**9)


def test_what_a_modifier_imposed_outlasts_it_beside_a_ghost(tmp_path):
    write_mod(tmp_path, {})
    (tmp_path / "rules.toml").write_text(
        '[modifier.patron]\nname = "Patron"\ntrigger = "level_start"\n'
        'body = { do = "boost", figure = "rerolls", add = 1, scope = "run" }'
    )
    table = Table("enemies:ghost", mods=tmp_path, modifiers=["t:patron"])
    table.do("setup")
    assert table.world.figure(REROLLS) == 3 + 1
