import pytest

from tests.data.base.scenes import FullScene as Scene


@pytest.mark.covers("burn:raw_meat")
def test_raw_meat():
    assert Scene("5 burn:raw_meat 5 5").pulse()[0] == 2 * 8 * 2


@pytest.mark.covers("burn:cooked_meat")
def test_cooked_meat():
    assert Scene("5 burn:cooked_meat 5 5").pulse()[0] == 2 * 40 * 2


@pytest.mark.covers("burn:iron_ore")
def test_iron_ore():
    assert Scene("5 burn:iron_ore 5 5").pulse()[1] == pytest.approx(2 * 0.1)


@pytest.mark.covers("burn:iron_bar")
def test_iron_bar():
    assert Scene("5 burn:iron_bar 5 5").pulse()[1] == pytest.approx(2 * 0.5)


@pytest.mark.covers("burn:corn")
def test_corn():
    assert Scene("5 burn:corn 5 5\n. . . burn:corn").pulse()[0] == 2 * 2 * 10 * 2 + 2 * 10 * 2


@pytest.mark.covers("burn:popcorn")
def test_popcorn():
    assert Scene("5 5 burn:popcorn . shamrock").pulse()[0] == 10 * 1.5


@pytest.mark.covers("burn:clay")
def test_clay():
    assert Scene("5 burn:clay 5 5").pulse()[0] == 2 * 12 * 2


@pytest.mark.covers("burn:firebrick")
def test_firebrick():
    scene = Scene("burn:firebrick .")
    scene.pulse()
    assert (scene.count("red"), scene.kind(0, 0)) == (3, "")
