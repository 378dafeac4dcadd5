import pytest

from tests.data.base.scenes import Scene, made
from tests.playing import defined


@pytest.mark.covers("mockingbird")
def test_mockingbird():
    assert Scene("- sunflower\n5 mockingbird 5 5").pulse()[0] == 2 * 20 * 2


@pytest.mark.covers("understudy")
def test_understudy():
    assert Scene("5 shamrock 5 5\n- understudy").pulse()[0] == 2 * 20 + 2 * 60


@pytest.mark.covers("puppeteer")
def test_puppeteer():
    assert Scene("5 puppeteer . 5\n- - - . shamrock\n- - shamrock").pulse()[0] == 10 * 1.5


@pytest.mark.covers("parrot")
def test_parrot():
    assert Scene("parrot*3+right sprout").pulse()[0] == 5 + 3 * 5


@pytest.mark.covers("chorus")
def test_chorus():
    assert Scene("5 shamrock 5 5\n- chorus").pulse()[2] == 1
    assert Scene("5 shamrock+blue 5 5\n- chorus").pulse()[2] == pytest.approx(1.2)


@pytest.mark.covers("hall_of_mirrors")
def test_hall_of_mirrors():
    assert Scene("5 shamrock 5 5\nhall_of_mirrors").pulse()[0] == 4 * 20


@pytest.mark.covers("paper_doll")
def test_paper_doll():
    assert Scene("5 paper_doll 5 5").pulse()[0] == 2 * 30
    assert Scene("paper_doll .").fated().win().count("paper_doll") == 2


@pytest.mark.covers("stork")
def test_stork():
    assert Scene("stork . seed . .").pulse()[1] == pytest.approx(0.5)


@pytest.mark.covers("accordion")
def test_accordion():
    scene = Scene("accordion")
    scene.pulse()
    assert (scene.kind(0, 0), scene.floor(-1, 0), scene.floor(1, 0)) == ("", "plain", "plain")


@pytest.mark.covers("rabbit")
def test_rabbit():
    assert Scene("5 rabbit 5 5").pulse()[1] == pytest.approx(2 * 0.2)
    assert Scene("rabbit .").fated().win().count("rabbit") == 2


@pytest.mark.covers("photocopier")
def test_photocopier():
    scene = Scene(". photocopier daisy")
    assert (scene.kind(0, 0), scene.augments(0, 0)) == ("daisy", ["fleeting"])


@pytest.mark.covers("quilt")
def test_quilt():
    assert Scene("5 quilt 5 5\ndaisy bullion").pulse()[1] == pytest.approx(2 * 2 * 0.1)


@pytest.mark.covers("loom")
def test_loom():
    assert Scene(". loom . sprout").spawn("rat", (0, 0), (2, 0)).pulse() == made(5, 0, 1.4)


@pytest.mark.covers("doppelganger")
def test_doppelganger():
    assert Scene(". bullion doppelganger daisy .").count("bullion") == 2


@pytest.mark.covers("twin_cherries")
def test_twin_cherries():
    assert Scene("5 twin_cherries 5 5").pulse()[1] == pytest.approx(2 * 2 * 0.1)


@pytest.mark.covers("bookends")
def test_bookends():
    assert Scene("5 bookends 5 5").pulse()[1] == pytest.approx(2 * 0.5)
    assert Scene("5 bookends 1 5").pulse()[1] == pytest.approx(0)


@pytest.mark.covers("echo_drum")
def test_echo_drum():
    assert Scene("5:normal+marble echo_drum . 5").pulse()[0] == 2 * 20


@pytest.mark.covers("tailor")
def test_tailor():
    assert len(Scene("tailor+right ladybird").fated().win().at(1, 0)["targets"]) == 24


@pytest.mark.covers("copycat")
def test_copycat():
    assert Scene("copycat+right 1 1 1").fated().throw().reroll(1, 4, 4).faces == [4, 4, 4]


@pytest.mark.covers("spindle")
def test_spindle():
    scene = Scene("5 spindle . 5").fated()
    scene.pulse()
    assert scene.augments(0, 0) in (["shiny"], ["charged"])


@pytest.mark.covers("magpie")
def test_magpie():
    assert Scene("5:normal+marble+shiny magpie . 5").pulse()[1] == pytest.approx(2 * 0.3)


@pytest.mark.covers("deja_vu")
def test_deja_vu():
    assert Scene("5 deja_vu 5 5").pulse()[0] == 2 * 9 * 2


@pytest.mark.covers("cobweb")
def test_cobweb():
    assert Scene("5 5 cobweb\n- - shamrock shamrock").pulse()[0] == 2 * 10 * 1.5


@pytest.mark.covers("chameleon")
def test_chameleon():
    scene = Scene("chameleon*2+right bullion").win()
    assert (scene.kind(0, 0), scene.at(0, 0)["level"]) == ("bullion", 2)


@pytest.mark.covers("kaleidoscope")
def test_kaleidoscope():
    assert len(Scene("kaleidoscope+right relay").at(1, 0)["targets"]) in (8, 12, 16)


@pytest.mark.covers("butterfly")
def test_butterfly():
    scene = Scene("butterfly+right daisy").fated().win()
    assert defined(scene, scene.kind(1, 0)).rarity == "uncommon"


@pytest.mark.covers("stencil")
def test_stencil():
    assert len(Scene("stencil+right relay").at(1, 0)["targets"]) == 16


@pytest.mark.covers("shadow_play")
def test_shadow_play():
    assert Scene("shadow_play sprout").kill(1, 0).kind(1, 0) == "shade"


@pytest.mark.covers("shade")
def test_shade():
    assert Scene("5 5 shade shamrock").pulse()[0] == 10 * 1.5
