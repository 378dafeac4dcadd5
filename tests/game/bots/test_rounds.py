from unittest.mock import patch

import numpy as np

from components.events import Banked, Pushed
from game.advisor.advisor import QUICK, Advisor
from game.advisor.payoff import Payoff
from game.bots.planner.planner import is_shunned
from game.bots.planner.rounds import RoundPlayer
from game.testing import Table

ADVISOR = Advisor(QUICK)
BERRY = "- normal - - -\nnormal strawberry normal - -\n- - - - -\nnormal normal normal - -"


def one_round(table, **options):
    player, events = RoundPlayer(table.run, ADVISOR, **options), []
    while True:
        for command in player.play():
            events += table.run.apply(command)
            if command["do"] == "bank":
                return events


def rounds(plot, count, items=(), **options):
    tables = (Table(plot, items=items, seed=str(seed)) for seed in range(count))
    return [event for table in tables for event in one_round(table, **options)]


def scored(events):
    return sum(event.total for event in events if isinstance(event, Banked))


def hands_only(world, problem):
    return Payoff(np.zeros((6, 6, 3)), np.zeros((6, len(problem.table.rules), 3)))


def test_playing_for_sparks_beats_playing_for_hands_alone():
    aware = scored(rounds(BERRY, 30))
    with patch("game.bots.planner.rounds.read_payoff", hands_only):
        blind = scored(rounds(BERRY, 30))
    assert aware > 1.1 * blind


def test_without_pushing_it_pushes_only_when_it_must():
    def pushes(events):
        return sum(isinstance(event, Pushed) for event in events)

    assert pushes(rounds(BERRY, 8)) > 0
    assert pushes(rounds(BERRY, 8, pushing=False)) == 0
    assert 0 < pushes(rounds(BERRY, 8, items=["high_wire"], pushing=False)) <= 8


def test_a_planner_that_never_pushes_takes_no_item_that_would_force_it_to():
    content = Table().run.content
    assert [is_shunned("no_push", content[f"base:{kind}"]) for kind in ("high_wire", "sprout")] == [
        True,
        False,
    ]
    assert not is_shunned(None, content["base:high_wire"])
