import pytest

from tests.data.base.scenes import PUSH, lit, lit_by_a_bank, made
from tests.data.base.scenes import FullScene as Scene


@pytest.mark.covers("burn:torch")
def test_torch():
    assert lit_by_a_bank(". burn:torch . .") == [(0, 0), (2, 0)]


@pytest.mark.covers("burn:blowtorch")
def test_blowtorch():
    assert lit_by_a_bank("5 5 burn:blowtorch+right . . .") == [(3, 0), (4, 0)]


@pytest.mark.covers("burn:burning_glass")
def test_burning_glass():
    assert lit_by_a_bank("5 burn:burning_glass . 5") == [(0, 0)]
    assert Scene("5 burn:burning_glass . 5").pulse()[1] == pytest.approx(0.2)


@pytest.mark.covers("burn:flint_wheel")
def test_flint_wheel():
    scene = Scene("burn:flint_wheel+right .").throw().reroll()
    assert (lit(scene), scene.at(0, 0)["facing"]) == ([(1, 0)], "down")


@pytest.mark.covers("burn:volcano")
def test_volcano():
    assert Scene(". burn:volcano .").pushed() == made(xmult=1.1 * 1.1 * PUSH)


@pytest.mark.covers("burn:eternal_flame")
def test_eternal_flame():
    assert lit(Scene(". burn:eternal_flame . .")) == [(1, 0), (0, 0), (2, 0)]
