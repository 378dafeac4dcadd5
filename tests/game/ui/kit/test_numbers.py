import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.ui.kit import numbers


@pytest.mark.parametrize(
    ("value", "written"),
    [
        (0, "0"),
        (1200, "1,200"),
        (999_999, "999,999"),
        (1_239_999, "1.23M"),
        (100_000_000, "100M"),
        (45_600_000_000, "45.6B"),
        (999_999_999_999_999, "999T"),
        (4_560_000_000_000_000_000, "4.56e18"),
        (10**400, "1e400"),
        (-2_500_000, "−2.5M"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_short(value, written):
    assert numbers.short(value) == written


def test_fractions_and_money():
    assert [numbers.fraction(text) for text in ("1", "1.5", "1.3225", "100", "-0.5", "1e400")] == [
        "1", "1.5", "1.32", "100", "−0.5", "1e400",
    ]  # fmt: skip
    assert (numbers.money(27), numbers.money(-3), numbers.signed(5)) == ("$27", "−$3", "+5")


@given(st.integers(0, 10**999), st.integers(0, 10**999), st.floats(0, 1))
def test_any_score_can_be_shown(low, high, progress):
    assert len(numbers.short(high)) <= 8
    assert 0 <= numbers.share(low, high) <= 1
    assert min(low, high) <= numbers.between(low, high, progress) <= max(low, high)
