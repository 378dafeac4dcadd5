import pytest

from game.testing import Table
from systems.hands.playing import is_matched
from tests.playing import classic, split


def thrown(faces, mode="classic", upgrades=(), **options):
    table = Table(mode=mode, dice=len(faces), **options)
    for hand in upgrades:
        table.do("give", kind=hand)
    return table.roll(*map(int, faces))


@pytest.mark.covers("high_roll", "single", "pair", "two_pair", "x_of_a_kind", "small_straight", "full_house")
@pytest.mark.covers("large_straight", "all_even", "all_odd", "three_pairs", "two_triplets", "full_run")
@pytest.mark.covers("pyramid", "step_pyramid", "great_pyramid")
@pytest.mark.parametrize(
    ("mode", "faces", "hand", "plain", "upgraded"),
    [
        ("classic", "12456", "high_roll", 5 + 6, (6 + 6) * 1.5),
        ("journey", "4", "single", 5 + 4, (6 + 4) * 1.5),
        ("classic", "33", "pair", (10 + 6) * 1.5, (13 + 6) * 2),
        ("classic", "3344", "two_pair", (20 + 14) * 1.5, (26 + 14) * 2),
        ("classic", "55512", "x_of_a_kind", (30 + 15) * 2, (39 + 15) * 2.5),
        ("classic", "5555", "x_of_a_kind", (60 + 20) * 3, (69 + 20) * 3.5),
        ("classic", "55555", "x_of_a_kind", (100 + 25) * 4, (109 + 25) * 4.5),
        ("classic", "1" * 30, "x_of_a_kind", (4350 + 30) * 29, (4359 + 30) * 29.5),
        ("classic", "2345", "small_straight", (30 + 14) * 2.5, (39 + 14) * 3),
        ("classic", "22233", "full_house", (40 + 12) * 2.5, (52 + 12) * 3),
        ("classic", "12345", "large_straight", (45 + 15) * 3, (58 + 15) * 3.5),
        ("classic", "22446", "all_even", (40 + 18) * 2, (52 + 18) * 2.5),
        ("classic", "11335", "all_odd", (40 + 13) * 2, (52 + 13) * 2.5),
        ("classic", "112266", "three_pairs", (50 + 18) * 3, (65 + 18) * 3.5),
        ("classic", "111222", "two_triplets", (65 + 9) * 4, (84 + 9) * 4.5),
        ("classic", "123456", "full_run", (80 + 21) * 4.5, (104 + 21) * 5),
        ("classic", "244466666", "pyramid", (200 + 44) * 10, (260 + 44) * 10.5),
        ("journey", "111225", "step_pyramid", (45 + 12) * 3, (58 + 12) * 3.5),
        ("journey", "1111222556", "great_pyramid", (150 + 26) * 5, (195 + 26) * 5.5),
    ],
)
def test_a_hand_and_its_first_upgrade(mode, faces, hand, plain, upgraded):
    assert split(thrown(faces, mode)) == [(hand, int(plain))]
    assert split(thrown(faces, mode, [hand])) == [(hand, int(upgraded))]


def test_each_upgrade_builds_on_the_base_before_it():
    table = thrown("33", upgrades=["pair"] * 3)
    assert split(table) == [("pair", (10 + 3 + 3 + 4 + 6) * 3)]
    assert {hand["id"]: hand["level"] for hand in table.state["hands"]}["base:pair"] == 4


def test_each_mode_has_its_own_hands():
    in_classic, in_journey = ({hand["id"] for hand in table.state["hands"]} for table in (classic(), Table()))
    assert in_classic - in_journey == {"base:high_roll"}
    assert in_journey - in_classic == {"base:single", "base:step_pyramid", "base:great_pyramid"}


def test_a_throw_makes_several_hands_listed_by_falling_score():
    assert split(thrown("555126", "journey")) == [
        ("x_of_a_kind", 90),
        ("single", 5 + 6),
        ("single", 5 + 2),
        ("single", 5 + 1),
    ]


def test_the_first_dice_in_reading_order_are_the_ones_matched():
    table = thrown("23455", "journey")
    matched = [is_matched(table.world, die["id"]) for die in table.state["dice"]]
    assert matched == [True, True, True, True, False]
