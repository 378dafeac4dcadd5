"""A round, a level, a world and a whole run of Journey."""

from fractions import Fraction

import pytest

from game.testing import Refused, Table
from game.view.hints import map_hints
from systems.economy.tally import BANK_PAY
from systems.progress.eligibility import leaves_a_hand
from systems.progress.scoring import PUSH_BONUS
from tests.data.base.scenes import FULL_RUN, JUNK, SIXES
from tests.playing import begun, conquer, defined, in_force, next_level, of_dice, short, tally


def played(table):
    return {short(hand["id"]): hand["played"] for hand in table.state["hands"] if hand["played"]}


def fields(table, *names):
    state = table.state
    return tuple(state[name] for name in names)


@pytest.mark.covers("journey")
def test_pushes_fill_the_pot_raise_the_bar_and_multiply_the_bank():
    table = Table(items=["high_roller"])
    bonus = table.world.figure(PUSH_BONUS)
    table.roll().reroll(*FULL_RUN).lock(0, 1).push(*[5] * 6)
    assert fields(table, "pot", "bar", "rerolls") == (454, 454, 2) and not any(of_dice(table, "locked"))
    table.push(*SIXES)
    assert fields(table, "pot", "bar") == (454 + 900, 900) and Fraction(table.state["xmult"]) == bonus**2 > 1
    assert table.state["preview"]["total"] == table.bank() == int((454 + 900 + 930 + 15) * bonus**2)
    assert fields(table, "pot", "bar", "xmult", "rerolls", "banks") == (0, 0, "1", 3, 9 - 1)
    assert played(table) == {"full_run": 1, "x_of_a_kind": 2}


def test_a_push_must_beat_the_bar_and_reach_a_minimum_that_is_the_same_in_every_world():
    with pytest.raises(Refused, match="a push needs at least"):
        Table().roll(*JUNK).push()
    with pytest.raises(Refused, match="does not beat the bar of 454"):
        Table().roll(*FULL_RUN).push(*FULL_RUN).push()
    least = [Table(level=level).state["push_minimum"] for level in (1, 5, 6)]
    assert least == [130] * 3


def test_a_flop_scores_and_plays_nothing_and_adds_a_twentieth_of_the_opening_target():
    table = Table(items=["high_roller"], target=1010)
    for flops in (1, 2):
        table.roll(*FULL_RUN).push(*FULL_RUN)
        assert (table.state["preview"]["total"], table.bank()) == (0, 0)
        assert fields(table, "target", "score", "banks", "points") == (1010 + flops * 51, 0, 9 - flops, 0)
    assert played(table) == {"full_run": 2}


def test_rerolls_run_out_and_need_a_die_to_throw():
    table = Table(dice=2).roll(1, 2).lock(0, 1)
    with pytest.raises(Refused, match="Every die is locked"):
        table.reroll()
    table.do("unlock", die=1)
    assert table.reroll().reroll().reroll(6, 6).faces == [1, 6]
    with pytest.raises(Refused, match=r"^No rerolls left\.$"):
        table.reroll()


def test_a_level_is_won_as_soon_as_a_bank_reaches_the_target_and_lost_with_the_last_bank():
    for target, phase in [(2 * 454, "tally"), (2 * 454 + 1, "lost")]:
        table = Table(target=target, banks=2)
        table.play(*FULL_RUN)
        table.play(*FULL_RUN)
        assert fields(table, "phase", "score", "banks") == (phase, 2 * 454, 0)


def test_the_score_stays_until_the_next_level_starts():
    table = Table().shop()
    assert table.state["score"] == 930
    assert fields(next_level(table), "score", "level") == (0, 2)


@pytest.mark.parametrize(("level", "rank"), [(1, "plain"), (2, "miniboss"), (4, "miniboss"), (10, "boss")])
def test_the_tally_and_the_prize_follow_the_levels_rank(level, rank):
    table = conquer(Table(level=level, money=14, banks=4))
    rules = defined(table, "journey")
    lines = {"reward": getattr(rules.rewards, rank), "banks": 3 * table.world.figure(BANK_PAY), "interest": 2}
    lines["overkill"] = 3  # Ten times the target is three doublings.
    assert (tally(table), table.money) == (lines, 14 + sum(lines.values()))
    table.do("continue")
    expected = ("shop", 0) if rank == "plain" else ("pick", 3)
    assert (table.state["phase"], len(table.state["options"])) == expected


def test_every_prize_on_offer_can_be_taken_and_costs_nothing():
    for seed in range(6):
        table = conquer(Table(". . normal", level=4 + seed % 2, seed=str(seed)))
        table.do("continue")
        picks = {command["option"]: command for command in table.run.legal(["pick"])}
        assert set(picks) == {0, 1, 2, None}
        for command in picks.values():
            before = table.money
            with table.run.fork("prize"):
                table.run.apply(command)
                assert table.state["phase"] == "shop" and table.money >= before


def test_travel_needs_a_path():
    table = begun()
    assert fields(table, "phase", "position", "world") == ("map", [0, 0], None)
    with pytest.raises(Refused, match="No path"):
        table.do("travel", to=3)
    table.do("travel", to=1)
    assert fields(table, "level", "position", "world") == (1, [1, 1], table.state["map"][1][1]["world"])


def test_a_whole_run_meets_the_guards_that_it_was_shown_and_goes_on_for_ever():
    table = begun(difficulty="beginner")
    shown, targets = {}, []
    for level in range(1, 16):
        state = next_level(table).state
        if level % 5 == 1:
            shown = {each["level"]: short(each["id"]) for each in state["guards"]}
            assert sorted(shown) == [level + 1, level + 3, level + 4]
            assert set(shown.items()) <= {(each["level"], short(each["id"])) for each in state["upcoming"]}
            column, row = state["position"]
            assert short(map_hints(table.world)[column][row].boss) == shown[level + 4]
        guard = in_force(table, "boss" if level % 5 == 0 else "miniboss")
        assert (state["level"], guard) == (level, [shown[level]] if level in shown else [])
        conquer(table)
    table.do("continue")
    assert table.state["phase"] == "won" and {"do": "continue"} in table.run.legal()
    for level in range(16, 27):
        assert next_level(table).state["level"] == level
        assert len(in_force(table, "run")) == (level - 11) // 5
        targets.append(Table(difficulty="beginner", level=level, target=None).state["target"])
        conquer(table)
    assert targets[10] / targets[5] > targets[5] / targets[0]


def test_an_endless_world_demands_one_of_two_minibosses_until_none_is_left():
    table = begun(difficulty="beginner")
    choices = []
    for world in range(3, 24):
        table.do("setup", level=5 * world)
        conquer(table)
        while table.state["phase"] != "map":
            table.run.apply(table.run.legal(["continue", "pick"])[-1])
        table.run.apply(table.run.legal(["travel"])[0])
        choices.append(len(table.state["options"]))
        if choices[-1]:
            with pytest.raises(Refused, match="must take one"):
                table.do("pick", option=None)
            table.do("pick", option=0)
        assert table.state["phase"] == "level"
    assert (choices[0], choices[-1]) == (2, 0)
    assert leaves_a_hand(table.world, [f"base:{name}" for name in in_force(table, "run")])


def drawn_guards(level, difficulty="intermediate", **options):
    tables = (Table(level=level, seed=str(seed), difficulty=difficulty, **options) for seed in range(60))
    return {short(guard["id"]) for table in tables for guard in table.state["guards"]}


def test_a_guard_that_would_do_nothing_is_not_drawn():
    idle = {
        "no_materials",
        "no_consumables",
        "item_disabled",
        "inverter",
        "silencer",
        "collector",
        "no_pyramids",
    }
    assert not drawn_guards(11, "master", dice=5) & {*idle, "no_singles", "no_pairs"}
    assert idle <= drawn_guards(11, dice=["odd+marble"] * 6, items=["sprout"], consumables=["second_wind"])


def test_the_harshest_guards_stay_out_of_the_first_world():
    assert not drawn_guards(1) & {"five_minibosses", "no_odds", "no_evens", "one_hand_per_level"}
