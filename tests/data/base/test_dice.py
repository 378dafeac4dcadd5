from collections import Counter

import pytest

from components.glass import Shattered
from game.testing import Refused, Table
from tests.data.base.scenes import Scene, made
from tests.playing import classic, of_dice


@pytest.mark.covers("normal", "light", "heavy")
@pytest.mark.parametrize(
    ("kind", "weights"),
    [
        *((kind, [1, 1, 1, 1, 1, 1]) for kind in ("normal", "glass", "wild", "mirror", "echo")),
        ("light", [1, 1, 1, 0, 0, 0]),
        ("heavy", [0, 0, 1, 1, 1, 1]),
        ("odd", [1, 0, 1, 0, 1, 0]),
        ("even", [0, 1, 0, 1, 0, 1]),
    ],
)
def test_a_die_lands_by_its_weights(kind, weights):
    table, seen = classic(dice=[kind] * 30), Counter()
    assert of_dice(table, "weights")[0] == weights
    for seed in range(20):
        with table.run.fork(str(seed)):
            seen.update(table.do("roll")[-1].faces)
    expected = {face: 600 / sum(weights) for face, weight in enumerate(weights, 1) if weight}
    assert seen == pytest.approx(expected, rel=0.3)


@pytest.mark.parametrize("kind", ["normal", "light", "heavy", "wild", "mirror", "echo"])
def test_a_die_with_no_points_of_its_own_adds_none(kind):
    assert Scene(f"3:{kind}").pulse() == made()


@pytest.mark.covers("odd", "even")
@pytest.mark.parametrize(("kind", "own", "other"), [("odd", 3, 4), ("even", 4, 3)])
def test_odd_and_even_pay_for_their_own_faces(kind, own, other):
    assert Scene(f"{own}:{kind}").pulse() == made(points=5)
    assert Scene(f"{own}:{kind}*3").pulse() == made(points=5 + 2 * 3)
    assert Scene(f"{other}:{kind}").pulse() == made()


@pytest.mark.covers("glass")
def test_glass_pays_and_then_has_one_chance_in_five_to_shatter_into_a_bare_die():
    kept = Scene("3:glass").fated(False)
    assert (kept.pulse(), kept.odds, kept.kind(0, 0)) == (made(points=10), [0.2], "glass")
    broken = Scene("3:glass*3+marble+star_mark*6").fated()
    assert broken.pulse() == made(points=10 + 2 * 5 + 20)
    die = broken.at(0, 0)
    assert (die["kind"], die["level"], die["augments"]) == ("base:normal", 1, [])
    assert not any(side["mark"] for side in die["sides"])


@pytest.mark.parametrize("modifier", ["no_3s", "harsh_flops"])
def test_glass_that_does_not_pulse_cannot_shatter(modifier):
    scene = Scene("3:glass 4 4 5 6", modifiers=[modifier]).fated().throw()
    scene.bank()
    assert (scene.odds, scene.of_type(Shattered)) == ([], [])


@pytest.mark.covers("wild")
def test_a_wild_turns_freely_after_a_throw():
    table = classic(dice=["wild", "normal"])
    with pytest.raises(Refused, match="Roll the dice first"):
        table.do("choose", die=0, face=6)
    table.roll(1, 4).do("choose", die=0, face=6)
    table.do("choose", die=0, face=4)
    with pytest.raises(Refused, match="Only a Wild"):
        table.do("choose", die=1, face=6)
    assert (table.state["rerolls"], table.bank()) == (3, (10 + 8) * 3 // 2)


def test_a_wild_that_a_push_played_turned_is_tame_until_the_round_ends():
    table = Table(dice=["wild", "wild", *["normal"] * 4]).roll(1, 6, 6, 6, 6, 6)
    table.do("choose", die=0, face=6)
    table.push(1, 1, 2, 3, 4, 5).reroll(1, 1, 2, 3, 4, 5)
    with pytest.raises(Refused, match="turned for a push"):
        table.do("choose", die=0, face=2)
    assert {command["die"] for command in table.run.legal(["choose"])} == {1}
    table.bank()
    assert {command["die"] for command in table.roll().run.legal(["choose"])} == {0, 1}


def test_a_wild_turned_back_or_thrown_again_was_not_played_turned():
    table = Table(dice=["wild", "wild", *["normal"] * 4]).roll(*[6] * 6)
    for die, face in [(0, 1), (0, 6), (1, 2)]:
        table.do("choose", die=die, face=face)
    table.lock(0).reroll(*[6] * 6).push()
    assert of_dice(table, "wild")[:2] == [True, True]


@pytest.mark.covers("mirror")
def test_a_mirror_turns_over_only_when_it_is_thrown():
    table = classic(dice=["mirror", "mirror"]).roll(1, 2)
    assert table.faces == [6, 5]
    assert table.lock(0).reroll(3, 3).faces == [6, 4]


@pytest.mark.covers("echo")
def test_an_echo_copies_another_sort_of_die_after_the_mirrors_turn():
    table = classic(dice=["echo", "echo", "mirror"]).roll(2, 3, 1)
    assert table.faces == [6, 6, 6]
    assert table.lock(0).reroll(1, 1, 5).faces == [6, 2, 2]
    assert table.lock(2).reroll(1, 1, 1).faces == [6, 2, 2]
    assert classic(dice=["echo", "echo"]).roll(2, 3).faces == [2, 3]


def test_an_echo_copies_any_of_the_others():
    copied = {
        classic(dice=["echo", "normal", "normal"], seed=str(n)).roll(1, 2, 3).faces[0] for n in range(8)
    }
    assert copied == {2, 3}
