import json

import pytest

from components.dice import Weights
from components.sparks import Sparked
from game.cli.protocol import answer
from game.cli.saved_run import SavedRun
from game.testing import Table
from systems.flow.usual_round import UsualRound, bank_totals, series_needed, usual_round
from systems.store.places import dice
from tests.systems.modding import write_mod

PLOT = "t:ten . . .\n- - normal . normal normal\n- - - normal normal normal"


@pytest.fixture(scope="module")
def mod(tmp_path_factory):
    ten = 'trigger = "spark"; body = [{ do = "points", amount = 10 }]'
    flat = 'trigger = "pulse"; body = [{ do = "points", amount = 10 }]'
    return write_mod(tmp_path_factory.mktemp("usual"), {"ten": ten, "flat": flat})


def ask(table, **fields):
    return answer(SavedRun(table.run, None), json.dumps({"do": "forecast", **fields}))


def moving(source, to):
    return [{"do": "move", "from": Table.cell(*source), "to": Table.cell(*to)}]


def test_a_pool_that_cannot_vary_has_an_exact_forecast(mod):
    table = Table("normal t:ten normal normal t:flat", mods=mod)
    for die in dice(table.world):
        table.world.add(die, Weights((0, 0, 0, 0, 1, 0)))
    assert ask(table)["forecast"] == {"mean": 90 + 40 + 10, "low": 140, "high": 140}


def test_it_changes_nothing_and_answers_alike_twice(mod):
    table = Table(PLOT, mods=mod).shop()
    before = table.run.capture(), table.state, table.run.legal()
    first = ask(table, after=moving((0, 0), (3, 1)))
    assert first == ask(table, after=moving((0, 0), (3, 1)))
    assert (first["ok"], first["events"], first["state"], first["legal"]) == (True, [], *before[1:])
    assert dict(table.run.capture().snapshot.entities).keys() == dict(before[0].snapshot.entities).keys()
    assert table.run.commands == list(before[0].commands)


def test_more_dice_beside_an_item_are_worth_more(mod):
    table = Table(PLOT, mods=mod)
    none, one, three = (table.run.forecast(moving((0, 0), to)).mean for to in ((1, 0), (2, 0), (3, 1)))
    assert none == table.run.forecast().mean < one < three


def test_it_cannot_see_the_dice_to_come(mod):
    one, other = Table(PLOT, mods=mod, seed="one"), Table(PLOT, mods=mod, seed="other")
    other.do("rig", faces=[6] * 6)
    for after in ([], [{"do": "roll"}]):
        assert one.run.forecast(after) == other.run.forecast(after)


def test_moving_a_die_does_not_change_its_luck():
    table = Table("light heavy odd even normal normal .")
    assert table.run.forecast(moving((0, 0), (6, 0))) == table.run.forecast()


def test_the_sample_favours_no_die(mod):
    world = Table(
        " . ".join(["normal t:ten"] * 3) + "\n-\n" + " . ".join(["normal t:ten"] * 3), mods=mod
    ).world
    events = [event for number in range(10) for event in usual_round(world, number).events]
    sparks = [sum(isinstance(e, Sparked) and e.die == die for e in events) for die in dice(world)]
    assert max(sparks) - min(sparks) <= 2


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"after": [{"do": "bank"}]}, "Roll the dice first."),
        ({"after": [{"do": "roll"}, 7]}, "A command is an object"),
        ({"after": {"do": "roll"}}, "give a list"),
        ({"before": []}, 'takes no "before"'),
    ],
)
def test_a_bad_forecast_is_refused_with_the_reason(fields, reason):
    reply = ask(Table(), **fields)
    assert (reply["ok"], "forecast" in reply, reply["state"]["rolled"]) == (False, False, False)
    assert reason in reply["error"]


def test_there_is_a_forecast_in_every_phase_of_both_modes():
    for table in (Table(level=2), Table(mode="classic")):
        table.do("setup", target=1)
        table.roll()
        assert table.run.forecast().high > 0
        table.bank()
        while table.state["phase"] != "level":
            found = table.run.forecast()
            assert found.low <= found.mean <= found.high > 0
            table.run.apply(table.run.legal(["continue", "pick"])[-1])


def test_the_range_of_a_bank_runs_from_no_luck_to_all_of_it(tmp_path):
    rare = 'trigger = "pulse"; chance = 0.001; body = [{ do = "xmult", amount = 3 }]'
    table = Table("t:rare t:rare", dice=2, mods=write_mod(tmp_path, {"rare": rare})).roll(5, 5)
    totals = list(bank_totals(table.world))
    assert (min(totals), max(totals)) == (30, 30 * 3 * 3)


def test_the_preview_names_what_a_bank_would_destroy():
    table = Table("seed . skull sprout", dice=2).roll(5, 5)
    assert table.state["preview"]["destroyed"] == [{"kind": "base:sprout", "at": [8, 5]}]


def test_a_busy_plot_is_forecast_from_fewer_series():
    quiet, busy, frantic = ([UsualRound(0, [None] * events)] * 10 for events in (50, 1000, 9000))
    assert [series_needed(first) for first in (quiet, busy, frantic)] == [10, 4, 1]
