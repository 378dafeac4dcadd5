from fractions import Fraction

import pytest

from components.events import Activated, Gained
from components.modifiers import Boost
from components.progress import ReceiptLine, Receipts
from components.sparks import Sparked
from game.testing import Table
from systems.engine.spawning import add_boost
from tests.systems.modding import write_mod

pytestmark = pytest.mark.usefixtures("audited_caches")

TEN = 'trigger = "spark"; body = [{ do = "points", amount = 10 }]'
ITEMS = {
    "ten": TEN,
    "fives": f"{TEN}; about = {{ faces = 5 }}",
    "straights": f'{TEN}; hands = "straights"',
    "anywhere": f'{TEN}; hears = "any"',
    "facing": f'{TEN}; shape = "ray 1"; about = {{ in_shape = true }}',
    "rising": 'trigger = "spark"; body = [{ do = "points", amount = 1, each = "sparks" }]',
    "mult": 'trigger = "spark"; body = [{ do = "mult", amount = 1 }]',
    "relay": 'trigger = "spark"; shape = "rook 1"; body = [{ do = "spark" }]',
    "starter": 'trigger = "pulse"; shape = "rook 1"; body = [{ do = "spark", times = 2 }]',
    "kicker": 'trigger = "spark"; shape = "ray 1"; body = [{ do = "activate" }]',
    "killer": 'trigger = "spark"; shape = "king 2"; body = [{ do = "destroy" }]',
    "lone": 'shape = "all"; changes = [{ figure = "always_sparks", set = 1 }]',
    "far": 'shape = "all"; changes = [{ figure = "spark_reach", add = 1 }]',
    "slant": 'shape = "all"; changes = [{ figure = "diagonal_sparks", set = 1 }]',
    "both": 'changes = [{ figure = "sparking_hands", add = 1 }]',
}


@pytest.fixture(scope="module")
def mod(tmp_path_factory):
    return write_mod(tmp_path_factory.mktemp("sparks"), ITEMS)


@pytest.mark.parametrize(
    ("plot", "faces", "points"),
    [
        ("normal t:ten normal normal", (5, 5, 5), 2 * 10 * 2),
        ("normal t:ten normal normal", (5, 2, 5), 15),
        ("normal t:ten normal normal", (1, 2, 4), 0),
        ("normal t:ten . normal normal normal normal", (1, 6, 6, 6, 1), 25),
        ("normal t:ten . normal normal normal normal normal", (1, 6, 6, 6, 6, 1), 0),
        ("normal t:ten . normal normal normal normal normal t:both", (1, 6, 6, 6, 6, 1), 15),
        ("normal normal\n- - t:ten", (5, 5), 0),
        ("normal normal t:slant\n- - t:ten", (5, 5), 15),
        ("normal normal . t:ten t:far", (5, 5), 15),
        ("t:ten normal . normal normal normal t:lone", (1, 5, 5, 5), 20),
        ("normal t:ten+blue normal", (5, 5), 4 * 15),
        ("normal+blue t:ten+blue normal", (5, 5), 6 * 15),
        ("normal t:fives normal normal normal normal", (5, 2, 5, 5, 2), 25),
        ("normal t:straights normal", (5, 5), 0),
        ("t:straights normal normal normal normal", (1, 2, 3, 4), 25),
        ("t:anywhere normal normal normal", (5, 5, 5), 3 * 20),
        ("normal t:facing+right normal", (5, 5), 15),
        ("normal t:rising normal normal", (5, 5, 5), 2 + 4),
        ("normal normal t:relay t:relay t:ten", (5, 5), 15),
        ("normal normal . t:starter t:ten", (5, 5), 30),
        ("t:killer normal t:ten normal", (5, 5), 0),
        ("normal normal t:kicker+right t:ten", (5, 5), 10),
    ],
)
def test_what_sparks_give(mod, plot, faces, points):
    table = Table(plot, mods=mod)
    table.play(*faces)
    assert table.banked[0] == points


def test_only_points_are_multiplied(mod):
    assert Table("normal t:mult normal normal", mods=mod).play(5, 5, 5) == 90 * (1 + 2)


def test_dice_spark_in_reading_order_and_before_the_pulse(mod):
    table = Table("sprout t:ten .\nt:ten normal t:ten\nnormal t:ten", mods=mod)
    table.play(5, 5)
    fed = [(event.at[0] - 5, event.at[1] - 5) for event in table.of_type(Gained)]
    assert fed == [(1, 0), (0, 1), (2, 1), (1, 2), (0, 1), (1, 2), (0, 0)]


def test_a_push_sparks_again_and_a_flop_loses_it_all(mod):
    def pushed(*faces):
        return Table("normal t:ten normal normal normal", mods=mod).roll(2, 2, 2, 2).push(*faces)

    assert pushed(3, 3, 3, 3).bank() == (204 + 216 + 4 * 30) * 115 // 100
    flopped = pushed(1, 1, 2, 2)
    assert (flopped.state["points"], flopped.bank(), flopped.of_type(Sparked)) == (60, 0, [])
    assert flopped.state["points"] == 0


def test_a_spark_ability_answers_twenty_times_a_round(mod):
    # Each play brings it 4 × 2 × 2 = 16 sparks.
    table = Table("- normal+blue\nnormal+blue t:mult+blue normal+blue\n- normal+blue", mods=mod)
    table.roll(5, 5, 5, 5).push(6, 6, 6, 6).bank()
    assert table.banked[1] == 20


def test_a_spark_goes_once_each_way_round_a_ring_of_relays(mod):
    table = Table("normal normal t:relay t:relay\n- - t:relay t:relay", mods=mod)
    table.play(5, 5)
    assert len(table.of_type(Activated)) == 1 + 2 * 3


def test_what_is_off_neither_sparks_nor_hears(mod):
    table = Table("normal t:ten normal normal", mods=mod)
    add_boost(table.world, Boost("off", 1, host=table.entity(0, 0)), "round")
    assert table.play(5, 5, 5) == 90 + 20
    add_boost(table.world, Boost("off", 1, host=table.entity(1, 0)), "round")
    assert table.play(5, 5, 5) == 90


def test_the_receipt_has_the_whole_round_by_source(mod):
    table = Table("normal t:ten normal normal normal sprout", mods=mod).roll(2, 2, 2, 2).push(3, 3, 3, 3)
    table.bank()
    assert table.world.one(Receipts) == Receipts(
        banked=(
            ReceiptLine("pushes", None, xmult=Fraction("1.15")),
            ReceiptLine("t:ten", (6, 5), points=120, sparks=4),
            ReceiptLine("base:sprout", (10, 5), points=5),
        ),
        pot=204,
        hands=216,
        total=(204 + 216 + 120 + 5) * 115 // 100,
    )


@pytest.mark.parametrize(("target", "paid"), [(46, 0), (45, 1), (23, 1), (22, 2), (11, 3), (5, 4), (1, 4)])
def test_overkill_pays_a_dollar_a_doubling(target, paid):
    table = Table(dice=3, target=target)
    assert table.play(5, 5, 5) == 90
    assert sum(line["amount"] for line in table.state["tally"] if line["source"] == "overkill") == paid
