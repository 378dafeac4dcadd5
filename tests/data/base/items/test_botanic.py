import pytest

from tests.data.base.scenes import Scene, made


@pytest.mark.covers("sprout")
def test_sprout():
    assert Scene("sprout*2").pulse()[0] == 10


@pytest.mark.covers("seed")
def test_seed():
    scene = Scene(". seed . .")
    scene.pulse()
    assert scene.count("sprout") == 2


@pytest.mark.covers("shamrock")
def test_shamrock():
    assert Scene("5 shamrock 5 5").pulse()[0] == 2 * 10 * 2


@pytest.mark.covers("watering_can")
def test_watering_can():
    assert Scene("5 shamrock 5 5\nsprout watering_can").pulse()[0] == 2 * (10 + 15) * 2 + 5 + 15


@pytest.mark.covers("ladybird")
def test_ladybird():
    assert Scene("5 ladybird 5 5\nsprout sprout").pulse()[0] == 2 * 2 * 10 * 2 + 2 * 5


@pytest.mark.covers("dandelion")
def test_dandelion():
    assert Scene("5 dandelion 5 5\nshamrock . shamrock").pulse()[0] == 2 * 20 + 2 * 2 * 20


@pytest.mark.covers("beehive")
def test_beehive():
    assert Scene("5 beehive 5 5\n. sprout").pulse()[0] == 5 + 2 * 5


@pytest.mark.covers("wildflowers")
def test_wildflowers():
    assert Scene("5 wildflowers 5 5\ncactus cactus acorn").pulse()[1] == pytest.approx(2 * 2 * 0.1)


@pytest.mark.covers("rainforest")
def test_rainforest():
    assert Scene("sprout rainforest sprout sprout sprout").pulse()[2] == pytest.approx(1.2)


@pytest.mark.covers("world_tree")
def test_world_tree():
    assert Scene("5 5 5 . world_tree . shamrock").pulse()[0] == 3 * 10 * 2


@pytest.mark.covers("graft")
def test_graft():
    assert len(Scene("graft+right ladybird").at(1, 0)["targets"]) == 24


@pytest.mark.covers("sunflower")
def test_sunflower():
    assert Scene("5 sunflower 5 5").pulse()[0] == 2 * 5 * 4 * 2


@pytest.mark.covers("strawberry")
def test_strawberry():
    assert Scene("5 strawberry 2 5 5 2").pulse()[0] == 50 * 2.5


@pytest.mark.covers("daisy")
def test_daisy():
    assert Scene("5 daisy 2 5 5 2").pulse()[1] == pytest.approx(0.3)


@pytest.mark.covers("thistle")
def test_thistle():
    assert Scene("thistle 1 shamrock . 5 5 5").pulse()[0] == 10 * 2


@pytest.mark.covers("bouquet")
def test_bouquet():
    assert Scene("5 bouquet 5 5\n1 . 2").pulse()[0] == 2 * 3 * 10 * 2


@pytest.mark.covers("pea_pod")
def test_pea_pod():
    assert Scene("5 pea_pod 5").pulse()[1] == pytest.approx(2 * 0.6)
    assert Scene("5 pea_pod 5 5").pulse()[1] == pytest.approx(0)


@pytest.mark.covers("bamboo")
def test_bamboo():
    assert Scene("2 bamboo 2 2 2").pushed()[0] == 4 * 20 * 3
    assert Scene("2 bamboo 2 2 2").pulse()[0] == 0


@pytest.mark.covers("lotus")
def test_lotus():
    assert Scene("5 lotus 5\n- 5").pulse()[2] == pytest.approx(1.5)
    assert Scene("5 lotus 5\n- 1").pulse()[2] == pytest.approx(1)


@pytest.mark.covers("cactus")
def test_cactus():
    assert Scene("5 cactus 5 5").pulse()[0] == 2 * 6 * 6 * 2


@pytest.mark.covers("acorn")
def test_acorn():
    scene = Scene("5 acorn 5 5").grown(1, 0, 17)
    scene.pulse()
    assert scene.kind(1, 0) == "acorn"
    scene.pulse()
    assert scene.kind(1, 0) == "great_oak"


@pytest.mark.covers("great_oak")
def test_great_oak():
    assert Scene("5 great_oak 5 5").pulse()[0] == 2 * 2 * 20 * 2


@pytest.mark.covers("apple_tree")
def test_apple_tree():
    scene = Scene("5 apple_tree 5 5\n. .")
    scene.pulse()
    assert scene.count("apple") == 1


@pytest.mark.covers("apple")
def test_apple():
    assert Scene("apple").pulse()[1] == pytest.approx(0.5)


@pytest.mark.covers("fern")
def test_fern():
    scene = Scene("5 fern - 5").fated()
    scene.pulse()
    assert scene.slot(0, 0)["augments"] == ["base:mossy"]


@pytest.mark.covers("greenhouse")
def test_greenhouse():
    assert Scene("greenhouse daisy").win().at(1, 0)["level"] == 2


@pytest.mark.covers("flytrap")
def test_flytrap():
    assert Scene("flytrap .").spawn("sprout", (1, 0)).pulse() == made(xmult=1.5)
    assert Scene("flytrap sprout").pulse()[2] == pytest.approx(1)


@pytest.mark.covers("money_tree")
def test_money_tree():
    scene = Scene("5 money_tree 5 5").fated()
    scene.pulse()
    assert (scene.money, scene.odds) == (2, [0.25, 0.25])


@pytest.mark.covers("ivy")
def test_ivy():
    assert Scene("5 ivy 5 5").grown(1, 0, 4).pulse() == made(mult=2 * 0.4)
    assert Scene("ivy").growth(0, 0) == 1
