import pytest

from game.testing import Refused
from tests.data.base.scenes import Scene, made


def test_dropping_on_an_occupied_slot_swaps():
    scene = Scene("sprout 6 .")
    scene.do("move", source=(0, 0), to=(1, 0))
    assert (scene.kind(0, 0), scene.kind(1, 0)) == ("normal", "sprout")


def test_a_slot_keeps_its_own_augments_when_its_item_leaves():
    scene = Scene("mossy+sprout+shiny .")
    scene.do("move", source=(0, 0), to=(1, 0))
    assert (scene.slot(0, 0)["augments"], scene.augments(1, 0)) == (["base:mossy"], ["shiny"])


def test_four_rotations_come_full_circle_and_the_targets_follow():
    scene, seen = Scene("piston"), []
    for _ in range(4):
        scene.do("rotate", at=(0, 0))
        seen.append((scene.at(0, 0)["facing"], *map(tuple, scene.at(0, 0)["targets"])))
    assert seen == [
        ("right", scene.cell(1, 0)),
        ("down", scene.cell(0, 1)),
        ("left", scene.cell(-1, 0)),
        ("up", scene.cell(0, -1)),
    ]


def test_merging_adds_levels_growth_augments_and_doom():
    scene = Scene("adder*2+shiny+doomed adder*3+charged").grown(0, 0, 4).grown(1, 0, 1)
    scene.do("merge", source=(0, 0), to=(1, 0))
    assert (scene.kind(0, 0), scene.at(1, 0)["level"], scene.growth(1, 0)) == ("", 2 + 3, 4 + 1)
    assert sorted(scene.augments(1, 0)) == ["charged", "doomed", "shiny"]


def test_undo_takes_back_each_step_in_turn():
    scene = Scene("adder*2+shiny+doomed adder+shiny . 6").grown(0, 0, 4)
    states = []
    for verb, fields in [
        ("rotate", {"at": (0, 0)}),
        ("move", {"source": (1, 0), "to": (3, 0)}),
        ("merge", {"source": (0, 0), "to": (3, 0)}),
    ]:
        states.append(scene.state)
        scene.do(verb, **fields)
    for state in reversed(states):
        scene.do("undo")
        assert scene.state == state


def test_any_other_command_clears_the_undo_history():
    scene = Scene("sprout . seed")
    scene.do("move", source=(0, 0), to=(1, 0))
    scene.do("sell", at=(2, 0))
    with pytest.raises(Refused, match="nothing to undo"):
        scene.do("undo")


def test_an_item_sells_for_half_and_a_created_one_for_nothing():
    scene = Scene("great_oak .").spawn("great_oak", (1, 0))
    scene.do("sell", at=(1, 0))
    assert scene.money == 0
    scene.do("sell", at=(0, 0))
    assert scene.money == scene.run.content["base:great_oak"].price // 2


@pytest.mark.release("1.0")
def test_arranging_is_heard_once_at_the_roll():
    scene = Scene("pendulum . . dynamo seed")
    scene.do("move", source=(0, 0), to=(1, 0))
    scene.do("move", source=(1, 0), to=(2, 0))
    scene.do("rotate", at=(4, 0))
    scene.do("rotate", at=(4, 0))
    assert (scene.state["points"], scene.state["mult"]) == (0, "0")
    assert (scene.pulse(), scene.pulse()) == (made(points=40, mult=0.2), made())


def test_an_item_put_back_as_it_stood_is_not_heard():
    scene = Scene("pendulum .")
    scene.do("move", source=(0, 0), to=(1, 0))
    scene.do("move", source=(1, 0), to=(0, 0))
    assert scene.pulse() == made()


@pytest.mark.release("1.0")
def test_arranging_in_the_shop_is_heard_at_the_next_roll():
    scene = Scene("pendulum .").shop()
    scene.do("move", source=(0, 0), to=(1, 0))
    scene.do("continue")
    assert scene.throw().state["points"] == 40


@pytest.mark.parametrize(
    ("verb", "fields", "reason"),
    [
        ("move", {"source": (0, 0), "to": (40, 0)}, "off the plot"),
        ("move", {"source": (0, 0), "to": (-9, 0)}, "off the plot"),
        ("move", {"source": (0, 0), "to": (0, 1)}, "no slot"),
        ("move", {"source": (3, 0), "to": (0, 0)}, "Nothing stands"),
        ("move", {"source": (0, 0), "to": (0, 0)}, "already"),
        ("merge", {"source": (0, 0), "to": (1, 0)}, "Sprout and Seed"),
        ("merge", {"source": (0, 0), "to": (0, 0)}, "already"),
        ("merge", {"source": (0, 0), "to": (2, 0)}, "Only items"),
        ("merge", {"source": (0, 0), "to": (3, 0)}, "Nothing stands"),
        ("rotate", {"at": (2, 0)}, "Only items"),
        ("rotate", {"at": "here"}, "at"),
        ("sell", {"at": (2, 0)}, "last die"),
        ("sell", {"at": (3, 0)}, "Nothing stands"),
    ],
)
def test_bad_arranging_is_refused_and_changes_nothing(verb, fields, reason):
    scene = Scene("sprout seed 6 .")
    before = scene.state
    with pytest.raises(Refused, match=reason):
        scene.do(verb, **fields)
    assert scene.state == before


@pytest.mark.parametrize("verb", ["rotate", "sell"])
def test_the_plot_is_fixed_once_the_dice_are_rolled(verb):
    with pytest.raises(Refused, match="fixed"):
        Scene("sprout").throw().do(verb, at=(0, 0))


def test_an_item_cannot_be_bought_onto_a_full_plot():
    scene = Scene("sprout 6").shop(money=99)
    with pytest.raises(Refused, match="slot"):
        scene.do("buy", offer=0)
    assert scene.money == 99


def test_merging_does_not_reset_the_doom_of_fodder():
    scene = Scene("apple .")
    scene.pulse()
    scene.spawn("apple", (1, 0)).do("merge", source=(0, 0), to=(1, 0))
    assert (scene.at(1, 0)["level"], scene.at(1, 0)["doom"]) == (2, 3 - 1)
    scene.do("undo")
    assert scene.at(1, 0)["doom"] == 3


def test_an_item_is_not_lost_by_merging_it_into_a_fleeting_copy():
    with pytest.raises(Refused, match="Fleeting"):
        Scene("sprout sprout+fleeting").do("merge", source=(0, 0), to=(1, 0))
