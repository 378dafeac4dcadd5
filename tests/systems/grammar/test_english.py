import pytest

from systems.grammar.english import counted


@pytest.mark.parametrize(
    ("count", "noun", "expected"),
    [
        (1, "Tabby", "1 Tabby"),
        (2, "Tabby", "2 Tabbies"),
        (2, "Monkey", "2 Monkeys"),
        (3, "Spyglass", "3 Spyglasses"),
        (2, "Tinderbox", "2 Tinderboxes"),
        (2, "Hot Punch", "2 Hot Punches"),
        (2, "Tweezers", "2 Tweezers"),
        (6, "Normal Die", "6 Normal Dice"),
        (2, "Birdie", "2 Birdies"),
        (0, "rank", "0 ranks"),
    ],
)
def test_a_counted_name_takes_its_plural(count, noun, expected):
    assert counted(count, noun) == expected
