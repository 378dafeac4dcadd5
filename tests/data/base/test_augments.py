import pytest

from game.testing import Refused
from tests.data.base.scenes import PUSH, Scene, made


@pytest.mark.covers("doomed")
def test_doom_runs_out_after_three_rounds():
    scene = Scene("sprout+doomed")
    assert [scene.pulse()[0] for _ in range(4)] == [5, 5, 5, 0]


@pytest.mark.covers("fleeting")
def test_a_fleeting_item_lasts_a_round_and_cannot_be_merged_away():
    scene = Scene("sprout+fleeting sprout")
    with pytest.raises(Refused, match="Fleeting"):
        scene.do("merge", source=(0, 0), to=(1, 0))
    assert [scene.pulse()[0] for _ in range(2)] == [2 * 5, 5]


@pytest.mark.covers("fleeting", "wreath")
def test_a_fleeting_item_that_is_saved_stays_for_good():
    scene = Scene("sprout+fleeting wreath")
    scene.pulse()
    assert (scene.kind(0, 0), scene.augments(0, 0)) == ("sprout", [])


@pytest.mark.covers("shiny", "charged", "radiant")
def test_augments_score_when_their_host_pulses():
    assert Scene("seed+shiny 6:normal+charged+radiant").pulse() == made(points=25, mult=0.3, xmult=1.25)


@pytest.mark.covers("gilded")
def test_gilded_pays_at_the_tally():
    assert Scene("seed+gilded 6:normal+gilded").win().paid("gilded") == 2 * 1


@pytest.mark.covers("echoing")
def test_echoing_adds_a_pulse_before_blue_doubles_it():
    assert Scene("sprout+echoing").pulse() == made(points=2 * 5)
    assert Scene("sprout+echoing+blue").pulse() == made(points=(1 + 1) * 2 * 5)


@pytest.mark.covers("farsighted")
def test_farsighted_adds_reach():
    assert len(Scene("seed+farsighted").at(0, 0)["targets"]) == 5 * 5 - 1


@pytest.mark.covers("regal")
def test_regal_gives_a_queens_shape():
    assert len(Scene("relay+regal").at(0, 0)["targets"]) == 8 * 2


@pytest.mark.covers("tireless")
def test_tireless_raises_the_limit():
    scene = Scene("alarm_clock+right sprout+tireless", consumables=["second_wind"] * 4).throw()
    for _ in range(4):
        scene.do("use", consumable=0)
    for _ in range(11):
        scene.reroll()
    assert scene.banks() == made(points=(5 + 5) * 5)


@pytest.mark.covers("warded")
def test_a_ward_holds_once_a_round():
    scene = Scene("seed+warded")
    assert scene.kill(0, 0).count("seed") == 1
    assert scene.kill(0, 0).count("seed") == 0


@pytest.mark.covers("anchored")
def test_an_anchored_item_is_stronger_and_stays_put():
    scene = Scene("sprout+anchored turbine .")
    with pytest.raises(Refused, match="Anchored"):
        scene.do("move", source=(0, 0), to=(2, 0))
    assert scene.pulse() == made(points=(1 + 2) * 5)


@pytest.mark.covers("steady")
def test_steady_pulses_into_the_round_after_a_flop():
    assert Scene("sprout+steady").flop().pulse() == made(points=2 * 5)


@pytest.mark.covers("eager")
def test_eager_pulses_at_each_push():
    assert Scene("sprout+eager").pushed() == made(points=2 * 5, xmult=PUSH)


@pytest.mark.covers("lucky")
def test_lucky_doubles_a_chance():
    assert Scene("prospector+lucky seed").fated().kill(1, 0).odds == [2 * 0.1]


@pytest.mark.covers("volatile")
def test_a_volatile_item_pulses_its_neighbours_as_it_dies():
    assert Scene("sprout seed+volatile sprout").kill(1, 0).pulse() == made(points=2 * 2 * 5)


@pytest.mark.covers("haunted")
def test_a_haunted_item_comes_back_once_at_its_own_level():
    scene = Scene("sprout*3+haunted").kill(0, 0)
    assert scene.pulse() == made(points=3 * 5)
    assert scene.kill(0, 0).count("sprout") == 0


@pytest.mark.covers("spinning")
def test_a_spinning_item_turns_as_it_activates():
    scene = Scene("sprout+spinning+blue")
    scene.pulse()
    assert scene.at(0, 0)["facing"] == "down"


@pytest.mark.covers("mossy")
def test_moss_grows_under_whatever_stands_on_it():
    scene = Scene("mossy+sprout")
    assert [scene.pulse()[0] for _ in range(2)] == [5 + 2, 5 + 2 * 2]


@pytest.mark.covers("wired")
def test_a_wired_slot_passes_sparks_to_its_right():
    assert Scene("5 5 wired+sprout shamrock").pulse() == made(points=5 + 10 * 1.5)
