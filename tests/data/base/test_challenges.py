"""Each challenge's twist, on its own plot. tests/benchmarks/challenges.py has a bot win them."""

import json

import pytest

from components.events import Flopped
from components.sparks import Sparked
from game.run import Run, RunOptions
from game.saves.replays import replay_fault
from game.saves.run_format import from_document, to_document
from game.testing import Refused, Table, content_with
from systems.definitions.openings import ChallengeDef

CONTENT = content_with()
SIXES = (6,) * 6


def kinds(table):
    return sorted(item["kind"].removeprefix("base:") for item in table.state["items"])


@pytest.mark.parametrize("challenge", CONTENT.all(ChallengeDef), ids=lambda each: each.id)
def test_it_has_its_own_plot_length_and_targets_and_resumes(challenge):
    run = Run.start(CONTENT, RunOptions("classic", "any", "master", challenge.id))
    run.apply(run.legal(["travel"])[0])
    run.apply({"do": "roll"})
    state = run.view()
    assert (state["mode"], state["challenge"], state["difficulty"]) == ("journey", challenge.id, None)
    assert (state["last_level"], len(state["slots"])) == (15, len(challenge.squares()))
    resumed = from_document(json.loads(to_document(run.capture())), CONTENT)
    assert (resumed.view(), replay_fault(resumed)) == (state, None)


def test_targets_follow_the_challenge_and_not_the_mode():
    targets = [Table(challenge="sudden_death", level=level, target=None).state["target"] for level in (1, 3)]
    assert targets == [250, 462]  # 250 × 1.36²


@pytest.mark.covers("no_take_backs")
def test_no_take_backs():
    table = Table(challenge="no_take_backs", banks=None).roll()
    assert table.state["banks"] == 6
    with pytest.raises(Refused):
        table.reroll()


@pytest.mark.covers("human_cannonball")
def test_human_cannonball():
    table = Table(challenge="human_cannonball")
    assert (table.play(*SIXES), len(table.of_type(Flopped))) == (0, 1)
    table.roll(1, 1, 2, 4, 6, 6).push(*SIXES).bank()
    assert table.banked[2] == 1.5


@pytest.mark.covers("set_in_stone")
def test_set_in_stone():
    table = Table("sprout .", challenge="set_in_stone")
    with pytest.raises(Refused):
        table.do("move", source=(0, 0), to=(1, 0))
    table.play(*SIXES)
    assert table.banked[0] == 10


@pytest.mark.covers("castaway")
def test_castaway():
    table = Table(". .", challenge="castaway").shop()
    offers = [offer for offer in table.state["shop"] if offer["shelf"] == "items"]
    assert [offer["price"] for offer in offers] == [4 * CONTENT[offer["kind"]].price for offer in offers]
    assert (len(kinds(table)), len(offers)) == (1, 4)


@pytest.mark.covers("masked_ball")
def test_masked_ball():
    table = Table("shamrock", challenge="masked_ball").shop()
    table.do("continue")
    assert CONTENT[table.at(0, 0)["kind"]].rarity == "uncommon"


@pytest.mark.covers("house_of_cards")
def test_house_of_cards():
    table = Table(
        "shamrock normal normal normal normal normal normal sprout sprout", challenge="house_of_cards"
    )
    table.roll(*SIXES).push(1, 1, 2, 4, 6, 5)
    assert [spark.kind for spark in table.of_type(Sparked)] == ["base:shamrock"] * 2
    table.bank()
    assert len(kinds(table)) == 1


@pytest.mark.covers("three_is_company")
def test_three_is_company():
    table = Table("shamrock normal normal normal .", challenge="three_is_company")
    table.play(6, 6, 6)
    assert len(table.of_type(Sparked)) == 3
    with pytest.raises(Refused):
        table.do("give", kind="normal", at=(4, 0))


@pytest.mark.covers("straight_and_narrow")
def test_straight_and_narrow():
    table, plain = Table(dice=5, challenge="straight_and_narrow"), Table(dice=5)
    assert table.play(1, 2, 3, 4, 5) == 2 * plain.play(1, 2, 3, 4, 5)
    hands = table.roll(6, 6, 6, 1, 1).state["preview"]["hands"]
    assert all(len(hand["faces"]) == 1 for hand in hands)


@pytest.mark.covers("island_hopping")
def test_island_hopping():
    table = Table("normal - shamrock - - - normal\n- shamrock", challenge="island_hopping")
    table.play(6, 6)
    assert {spark.at for spark in table.of_type(Sparked)} == {table.cell(2, 0), table.cell(1, 1)}


@pytest.mark.covers("sudden_death")
def test_sudden_death():
    state = Table(challenge="sudden_death", banks=None).state
    assert (state["banks"], state["rerolls"]) == (1, 8)


@pytest.mark.covers("gone_to_seed")
def test_gone_to_seed():
    table = Table(". . . . . . . .", challenge="gone_to_seed")
    before = table.count("sprout")
    table.play(*SIXES)
    assert table.count("sprout") == before + 3


@pytest.mark.covers("wear_and_tear")
def test_wear_and_tear():
    table = Table(challenge="wear_and_tear").shop()
    assert sorted(die["values"][0] for die in table.state["dice"]) == [0, 1, 1, 1, 1, 1]
