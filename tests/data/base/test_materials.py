import pytest

from tests.data.base.scenes import PUSH, Scene, made


@pytest.mark.covers("marble")
def test_marble_gives_twenty_points():
    assert Scene("1:normal+marble").play(1) == 5 + 1 + 20


@pytest.mark.covers("ruby")
def test_ruby_gives_mult_when_matched():
    assert Scene("4:normal+ruby 4 1:normal+ruby").pulse() == made(mult=0.25)


@pytest.mark.covers("gold")
def test_gold_pays_by_the_winning_face():
    scene = Scene("6:normal+gold 5:normal+gold", target=1)
    scene.pulse()
    assert scene.paid("gold") == 6 // 3 + 5 // 3


@pytest.mark.covers("oak")
def test_oak_grows_each_round():
    scene = Scene("1:normal+oak")
    assert [scene.pulse()[0] for _ in range(3)] == [3, 2 * 3, 3 * 3]


@pytest.mark.covers("lead")
def test_lead_favours_high_faces():
    assert Scene("1:normal+lead").at(0, 0)["weights"] == [1, 1, 1, 1, 3, 3]


@pytest.mark.covers("rubber")
def test_rubber_pays_when_it_is_rerolled():
    assert Scene("1:normal+rubber 1:normal+rubber").throw().lock(0).reroll().reroll().banks() == made(
        points=2 * 15
    )


@pytest.mark.covers("steel")
def test_steel_is_never_void_held_or_shattered():
    scene = Scene("6:glass+steel", modifiers=["no_6s", "lockdown"]).fated()
    assert (scene.play(6), scene.kind(0, 0)) == (5 + 6 + 10, "glass")


@pytest.mark.covers("copper")
def test_copper_sparks_diagonally():
    assert Scene("- 4:normal+copper 4\nshamrock").pulse() == made(points=10 * 1.5)


@pytest.mark.covers("amber")
def test_amber_gives_mult_at_each_push():
    assert Scene("1:normal+amber 2 3 4 5 5").pushed() == made(mult=0.4, xmult=PUSH)


@pytest.mark.covers("bone")
def test_bone_feeds_on_deaths_beside_it():
    assert Scene("seed 1:normal+bone seed seed").kill(0, 0).kill(2, 0).kill(3, 0).pulse() == made(
        mult=2 * 0.2
    )


@pytest.mark.covers("crystal")
def test_crystal_multiplies_until_it_shatters():
    scene = Scene("1:normal+crystal 1").fated()
    assert (scene.pulse(), scene.odds, scene.pulse()) == (made(xmult=1.4), [0.1], made())


@pytest.mark.covers("opal")
def test_opal_sparks_from_outside_the_hand():
    assert Scene("shamrock 1:normal+opal 5 5").pulse() == made(points=10 * 1.5)


@pytest.mark.covers("star_mark", "heart_mark", "crown_mark")
def test_marks_score_only_on_their_own_side():
    scene = Scene("1:normal+star_mark*1+heart_mark*2+crown_mark*3")
    assert [scene.pulse(face) for face in (1, 2, 3, 4)] == [
        made(points=80),
        made(mult=0.8),
        made(xmult=1.5),
        made(),
    ]


@pytest.mark.covers("coin_mark")
def test_a_coin_mark_pays():
    scene = Scene("1:normal+coin_mark*1")
    scene.pulse()
    assert scene.money == 2


@pytest.mark.covers("spark_mark")
def test_a_spark_mark_doubles_the_dies_sparks():
    assert Scene("shamrock 1:normal+spark_mark*1 1").pulse() == made(points=2 * 10 * 1.5)


@pytest.mark.covers("wing_mark")
def test_a_wing_mark_grants_rerolls_when_pushed():
    assert Scene("1:normal+wing_mark*1 2 3 4 5 5").throw().push().state["rerolls"] == 3 + 2


@pytest.mark.covers("book_mark")
def test_a_book_mark_may_upgrade_the_best_hand():
    scene = Scene("4:normal+book_mark*4 4").fated()
    scene.pulse()
    assert (scene.odds, scene.hand_level("pair")) == ([0.5], 2)
