from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.advisor.advisor import QUICK, Advisor
from game.advisor.counsel import Questions
from game.advisor.plays import play_of, plays_of
from game.advisor.prospect import Prospect
from game.advisor.reading import read_problem
from game.testing import Table
from systems.solver.knapsack import pack
from systems.solver.patterns import count_faces

ADVISOR = Advisor(QUICK)
BERRY = "- normal -\nnormal strawberry normal\n- - -\nnormal normal normal"


def hint_at(table):
    return Questions.of(table.run).hint(ADVISOR)


def test_a_strawberry_beside_three_dice_makes_it_chase_fives():
    faces = (5, 5, 1, 6, 6, 2)
    assert hint_at(Table(BERRY).roll(*faces)).move.keep == (0, 1)
    assert {3, 4} <= set(hint_at(Table(BERRY.replace("strawberry", ".")).roll(*faces)).move.keep)


def test_of_two_equal_faces_it_keeps_the_better_placed():
    plot = "normal normal normal normal normal normal\n- - - straightedge - -"
    hint = hint_at(Table(plot).roll(2, 3, 4, 2, 5, 5))
    assert 3 in hint.move.keep
    assert 0 not in hint.move.keep


def test_it_learns_what_a_throw_would_bank():
    table = Table(BERRY).roll(5, 5, 1, 5, 2, 2)
    situation = Questions.of(table.run).situation
    for faces in [(5, 5, 5, 1, 2, 2), (1, 5, 3, 5, 5, 5), (6, 6, 6, 1, 2, 4)]:
        estimate = replace(situation, problem=replace(situation.problem, faces=faces)).total
        assert estimate == Table(BERRY).play(*faces)


def test_asking_changes_nothing_and_cannot_see_the_dice_to_come():
    tables = [Table(BERRY, seed=seed).roll(5, 5, 1, 6, 6, 2) for seed in "ab"]
    tables[1].do("rig", faces=[6] * 6)
    before = tables[0].state
    assert hint_at(tables[0]) == hint_at(tables[1])
    assert tables[0].state == before


def test_it_says_bank_when_a_bank_wins():
    hint = hint_at(Table(target=50).roll(3, 3, 3, 1, 2, 6))
    assert (hint.action, hint.why) == ("bank", "it wins the level")


def test_it_banks_hands_that_cannot_be_beaten():
    assert hint_at(Table().roll(6, 6, 6, 6, 6, 6)).action == "bank"


def test_it_pushes_on_the_last_bank_when_only_a_push_can_win():
    best = Table().play(6, 6, 6, 6, 6, 6)
    table = Table(target=best + 1, banks=1).roll(4, 4, 4, 4, 1, 2)
    assert hint_at(table).action == "push"


def test_it_knows_when_a_push_is_forced():
    hint = hint_at(Table(items=["high_wire"]).roll(4, 4, 4, 4, 1, 2))
    assert (hint.action, hint.why) == ("push", "without a push, a bank is a flop")
    hint = hint_at(Table(items=["high_wire"]).roll(1, 1, 2, 3, 6, 6))
    assert (hint.action, hint.reason) == ("reroll", "too low to push")


def test_it_locks_the_dice_that_stay_locked_through_a_push():
    plot = "normal boa normal\nnormal normal normal\nnormal - -"
    hint = hint_at(Table(plot, items=["high_wire"]).roll(6, 6, 6, 6, 1, 2))
    assert (hint.action, hint.move.keep) == ("push", (0, 1))


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.integers(1, 6), min_size=1, max_size=7))
def test_the_best_hands_of_many_throws_are_those_of_the_real_split(faces):
    table, counts = read_problem(Table().run).table, count_faces(faces)
    many, one = plays_of(table, 7, [pack(counts)], 1), play_of(table, counts, 1)
    assert many.scores == one.scores
    assert many.hands.power[many.sparking[0]] == one.hands.power[one.sparking[0]]


def test_on_the_last_bank_little_but_winning_counts_and_overkill_adds_to_it():
    prospect = Prospect(target=400, lacking=400, usual=400, banks=0, doublings=2)
    worths = prospect(np.array([0, 200, 500, 800, 1600, 6400]))
    assert worths == pytest.approx([0, 0.25 / 20, 1.03, 1.042, 1.054, 1.054])


def test_it_knows_the_bar_that_a_push_would_really_leave():
    table = Table("normal trapdoor -\n- - -\nnormal normal normal\nnormal normal -", items=["high_wire"])
    hint = hint_at(table.roll(4, 4, 4, 4, 1, 2))
    assert (hint.action, hint.bar) == ("push", (228 + 6 + 7) * 9 // 10)
