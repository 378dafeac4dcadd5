import pytest

from tests.data.base.scenes import Scene, made


@pytest.mark.covers("skull")
def test_skull():
    assert Scene("skull sprout\nsprout sprout").pulse()[0] == 3 * 5


@pytest.mark.covers("rat_nest")
def test_rat_nest():
    assert Scene(". rat_nest .\n. . .").count("rat") == 2


@pytest.mark.covers("rat")
def test_rat():
    assert Scene("5 rat 5 5").pulse()[0] == 2 * 10 * 2


@pytest.mark.covers("crow")
def test_crow():
    assert Scene("crow . sprout skull\n- - sprout").pulse()[1] == pytest.approx(2 * 0.4)


@pytest.mark.covers("scythe")
def test_scythe():
    assert Scene("- .\n5 scythe 5 5").spawn("sprout", (1, 0)).pulse() == made(mult=1)


@pytest.mark.covers("ossuary")
def test_ossuary():
    assert Scene("5 ossuary 5 5 sprout").kill(4, 0).pulse() == made(2 * 2 * 2)


@pytest.mark.covers("funeral_bell")
def test_funeral_bell():
    assert Scene("5 5 . shamrock funeral_bell . skull\n- - - - - sprout").pulse()[0] == 5 + 10 * 1.5


@pytest.mark.covers("grim_ledger")
def test_grim_ledger():
    scene = Scene("sprout " * 10 + "grim_ledger")
    for x in range(10):
        scene.kill(x, 0)
    assert scene.pulse() == made(xmult=1.2)


@pytest.mark.covers("pale_rider")
def test_pale_rider():
    assert Scene("5 pale_rider 5 5 . . .").spawn("sprout", (4, 0), (5, 0), (6, 0)).pulse() == made(
        5, 0, 1.5 * 1.5
    )


@pytest.mark.covers("black_cat")
def test_black_cat():
    assert Scene("5 black_cat 5 5\nrat rat sprout").pulse()[1] == pytest.approx(2 * 2 * 0.5)


@pytest.mark.covers("wreath")
def test_wreath():
    scene = Scene("wreath sprout skull")
    scene.pulse()
    assert scene.count("sprout") == 1


@pytest.mark.covers("open_grave")
def test_open_grave():
    assert Scene("open_grave").kill(0, 0).count("plain") == 1 + 6 + 2


@pytest.mark.covers("cursed_doll")
def test_cursed_doll():
    assert Scene("cursed_doll+right sprout").pulse()[0] == 4 * 5


@pytest.mark.covers("coffin")
def test_coffin():
    assert Scene("coffin sprout").kill(1, 0).kind(1, 0) == "sprout"


@pytest.mark.covers("haunted_house")
def test_haunted_house():
    assert Scene("haunted_house sprout").augments(1, 0) == ["haunted"]


@pytest.mark.covers("plague_mask")
def test_plague_mask():
    scene = Scene("plague_mask rat sprout").fated()
    assert scene.pulse()[2] == 1.5
    assert scene.augments(2, 0) == ["doomed"]
    assert Scene("plague_mask sprout").pulse()[2] == pytest.approx(1)


@pytest.mark.covers("obelisk")
def test_obelisk():
    assert Scene("obelisk+right .").win().floor(1, 0) == "black"


@pytest.mark.covers("knucklebones")
def test_knucklebones():
    assert Scene("5 knucklebones 2 5 5 2").pulse()[0] == 40 * 2.5


@pytest.mark.covers("mourner")
def test_mourner():
    scene = Scene("5 mourner 5 5 5 5 5").flop()
    assert scene.pulse(5, 5, 5, 1, 1, 2) == made(2 * 8 * 3)


@pytest.mark.covers("thirteen")
def test_thirteen():
    assert Scene("6 thirteen 6\n- 1").pulse()[2] == pytest.approx(1.75)
    assert Scene("6 thirteen 6\n- 2").pulse()[2] == pytest.approx(1)


@pytest.mark.covers("banshee")
def test_banshee():
    scene = Scene("5 banshee 5 5")
    assert scene.pulse() == made(mult=2 * 0.6)
    assert [die["void"] for die in scene.throw().state["dice"]] == [True, True, False]


@pytest.mark.covers("broken_mirror")
def test_broken_mirror():
    assert Scene("broken_mirror 5 shamrock . 5").pulse()[0] == 2 * 10 * 1.5


@pytest.mark.covers("last_rites")
def test_last_rites():
    assert Scene("last_rites", banks=1).pulse() == made(xmult=3)
    assert Scene("last_rites").pulse()[2] == pytest.approx(1)


@pytest.mark.covers("altar")
def test_altar():
    assert Scene("altar+right 5 5").pulse(5) == made(xmult=3)


@pytest.mark.covers("prospector")
def test_prospector():
    scene = Scene("prospector sprout").fated().kill(1, 0)
    assert (scene.count("golden"), scene.odds) == (1, [0.1])


@pytest.mark.covers("maggot")
def test_maggot():
    assert Scene("5 5 . . maggot+right shamrock").spawn("rat", (3, 0)).pulse() == made(3 * 10 * 1.5)


@pytest.mark.covers("buzzsaw")
def test_buzzsaw():
    scene = Scene("- sprout\n5 buzzsaw 5 5")
    assert scene.pulse() == made(2 * 40 * 2)
    assert (scene.kind(1, 0), scene.at(1, 1)["facing"]) == ("", "down")
