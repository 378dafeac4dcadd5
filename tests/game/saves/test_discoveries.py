"""What a profile remembers having met, won and unlocked."""

import json
import shutil
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.saves.autosaver import Autosaver
from game.saves.discoveries import Best, Discoveries, found_in_play, known_of
from game.saves.history import History, Record
from game.saves.profile import Profile
from game.saves.unlocks import is_unlocked, newly_unlocked
from game.testing import Table, content_with
from systems.definitions.achievements import AchievementDef
from systems.definitions.openings import DiceSetDef

CONTENT = content_with()
HERE = Path(__file__).parent
IDS = st.frozensets(st.sampled_from("abc"))
BESTS = st.builds(Best, st.integers(0, 9), st.integers(0, 9))
FOUND = st.builds(
    Discoveries,
    met=IDS,
    achievements=IDS,
    wins=st.dictionaries(st.sampled_from("abc"), IDS),
    bests=st.dictionaries(st.sampled_from("abc"), BESTS),
)


@pytest.fixture
def saver():
    saver = Autosaver()
    yield saver
    saver.close()


def record(number=1, **fields):
    usual = {"ended": "2026-01-01", "outcome": "lost", "mode": "base:journey", "seed": "s"}
    return Record(id=f"{number:08x}", **usual | fields)


def open_sets(history):
    sets = CONTENT.all(DiceSetDef, "main")
    return {each.id.removeprefix("base:") for each in sets if is_unlocked(each, history, CONTENT)}


@given(FOUND, FOUND)
def test_order_and_repeats_do_not_matter(first, second):
    assert first.joined(second) == second.joined(first).joined(second)


def test_a_bank_is_the_best_of_the_items_on_the_plot():
    table = Table("sprout+blue", level=3)
    total = table.play(6, 6, 6, 6, 6, 6)
    found = found_in_play(table.run.state(), table.events)
    assert (found.bests, found.wins) == ({"base:sprout": Best(3, total)}, {})
    known = known_of(found, CONTENT)
    assert known >= {"base:sprout", "base:blue", "base:normal", "base:botanic"}
    assert "base:skull" not in known


def test_an_offer_is_met_but_has_no_best():
    table = Table().shop()
    found, offer = found_in_play(table.run.state(), table.events), table.state["shop"][0]["kind"]
    assert (offer in found.met, found.bests) == (True, {})


def test_a_win_marks_the_dice_set_and_the_items():
    table = Table("sprout", difficulty="beginner", level=15, target=1)
    table.play(6, 6, 6, 6, 6, 6)
    table.do("continue")
    wins = found_in_play(table.run.state(), table.events).wins
    assert wins == {"base:standard": {"base:beginner"}, "base:sprout": {"base:beginner"}}


def test_two_copies_of_the_game_lose_nothing_of_each_others(home, saver):
    first, second = Profile(home, saver), Profile(home, saver)
    first.discover(Discoveries(met={"a"}, wins={"set": {"easy"}}, bests={"a": Best(9, 1)}))
    second.discover(Discoveries(met={"b"}, wins={"set": {"hard"}}, bests={"a": Best(2, 50)}))
    saver.flush()
    both = Discoveries(met={"a", "b"}, wins={"set": {"easy", "hard"}}, bests={"a": Best(9, 50)})
    assert Profile(home, saver).discoveries.value == both


def test_sets_open_two_at_a_time_however_much_was_achieved():
    history, everything, opened = History(), [each.id for each in CONTENT.all(AchievementDef)], []
    for number in range(7):
        earned = newly_unlocked(record(number), history, everything, CONTENT)
        history = history.with_run(record(number), (each.id for each in earned))
        opened.append(len(open_sets(history)))
    assert opened == [4, 6, 8, 10, 12, 13, 13]


def test_a_sandbox_run_opens_nothing():
    assert newly_unlocked(record(sandbox=True), History(), ["base:first_cut"], CONTENT) == []


def test_a_profile_that_1_0_wrote_keeps_all_that_it_had(home, saver):
    shutil.copytree(HERE / "veteran_of_1_0", home, dirs_exist_ok=True)
    had = json.loads((home / "history.json").read_text("utf-8"))
    profile = Profile(home, saver)
    five = {"banker", "glassblower", "horde", "tightrope", "alchemist"}
    assert open_sets(profile.history.value) == {"standard", "gardener", *five}
    found = profile.discoveries.value
    assert found.met >= {square[3] for run in had["runs"] for square in run["plot"] if square[3]}
    assert found.won_with("base:standard") == {"base:beginner"}
    saver.flush()
    assert json.loads((home / "history.json").read_text("utf-8")) == had


@pytest.mark.parametrize(("is_of_1_0", "more"), [(True, {"glassblower", "twins"}), (False, set())])
def test_the_feats_of_1_0_count_for_its_runs_only(home, saver, is_of_1_0, more):
    profile = Profile(home, saver)
    profile.discover(Discoveries(met=set() if is_of_1_0 else {"base:sprout"}))
    profile.history.change(lambda old: old.with_run(record(figures={"level": 11, "flops": 5})))
    saver.flush()
    assert open_sets(Profile(home, saver).history.value) == {"standard", "gardener", *more}


def test_a_file_of_format_1_opens(home, saver):
    shutil.copytree(HERE / "discoveries_format_1", home, dirs_exist_ok=True)
    profile = Profile(home, saver)
    found = profile.discoveries.value
    assert profile.notices == []
    assert "base:journeys_end" in found.achievements
    assert (found.won_with("base:standard"), found.bests["base:shamrock"].level > 0) == (
        {"base:beginner"},
        True,
    )
