"""Saves resume amid intents, stages, dares and challenges, and a program for 1.0 still finishes a run."""

from dataclasses import replace

import pytest

from components.progress import Stakes
from game.run import Run, RunOptions
from game.testing import Table, content_with
from game.view.protocol import state_json
from tests.game.saves.runs import loaded, saved

ROUND = {"do": "roll"}, {"do": "bank"}
PHASES_OF_1_0 = {"map", "level", "tally", "pick", "shop", "won", "lost"}


def assert_resumes_at_each_step(run, steps):
    copies = []
    for step in steps:
        copies.append(loaded(saved(run)))
        assert state_json(copies[-1].state()) == state_json(run.state())
        events = run.apply(step)
        assert all(copy.apply(step) == events for copy in copies)
    assert {saved(copy) for copy in copies} == {saved(run)}


@pytest.mark.parametrize("guard", ["whirlwind", "spider", "toad"])
def test_a_save_resumes_before_and_after_an_intent_acts(guard):
    table = Table("sprout normal .\nnormal enemies:tophat normal\n. sprout normal", modifiers=[guard])
    assert {intent["kind"] for intent in table.state["intents"]} == {f"base:{guard}", "enemies:tophat"}
    assert_resumes_at_each_step(table.run, ROUND * 2)


def test_a_save_resumes_in_each_stage():
    table = Table("sprout normal normal\nnormal . normal", modifiers=["sun_king"], target=9)
    assert_resumes_at_each_step(table.run, ROUND * 2)
    assert (table.state["modifiers"][0]["stage"], table.state["score"]) == (3, 6)
    assert_resumes_at_each_step(table.run, ROUND)
    assert table.state["phase"] == "tally"


def test_a_save_resumes_in_the_level_of_a_dare():
    table = Table(dice=6, target=1)
    for step in (*ROUND, {"do": "continue"}, {"do": "give", "kind": "runaway"}):
        table.run.apply(step)
    assert_resumes_at_each_step(table.run, [{"do": "dare"}, *ROUND])
    assert table.state["dare"]["taken"]


def test_a_save_resumes_in_a_round_of_a_challenge():
    table = Table(challenge="sudden_death")
    assert_resumes_at_each_step(table.run, ROUND)


@pytest.mark.parametrize("option", [0, None])
def test_the_commands_of_1_0_finish_a_run(option):
    """The targets are cut to 3, so that it meets every encounter, dare and stage on its way."""
    run = Run.start(content_with(), RunOptions("journey", "old", "beginner", sandbox=True))
    met = set()
    while (state := state_json(run.state()))["phase"] not in ("won", "lost"):
        assert state["phase"] in PHASES_OF_1_0
        met |= {key for key in ("dare", "encounter", "intents") if state[key]}
        met |= {each["stage"] for each in state["modifiers"] if "stage" in each}
        if state["phase"] == "level":
            with run.world.transaction():
                run.world.put(replace(run.world.one(Stakes), target=3))
        legal = run.legal(["travel", "roll", "bank", "continue", "pick"])
        pick = {"do": "pick", "option": option}
        run.apply(pick if pick in legal else legal[0])
    assert (state["phase"], met) == ("won", {"dare", "encounter", "intents", 1, 2, 3})
