"""Which guards a route meets, and that no guard and item together leave no way to score."""

from contextlib import suppress
from dataclasses import replace
from itertools import chain, product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from components.events import Noted
from components.progress import LevelResult, Progress, Stakes, Upcoming
from game.run import Run, RunOptions
from game.testing import Refused, Table, content_with, run_system
from systems.definitions.pieces import ItemDef, ModifierDef
from systems.progress.eligibility import fits
from systems.progress.guards import draw_guards
from systems.progress.map_bosses import boss_of_dot
from systems.progress.route import leave_world, travel_to, ways_onward
from systems.progress.scoring import MUST_PUSH
from systems.store.places import dice
from systems.world.figures import FIGURES

CONTENT = content_with()
GUARDS = [guard.id for guard in CONTENT.all(ModifierDef) if guard.tier]
RULE_CHANGERS = [
    item.id
    for item in CONTENT.all(ItemDef, "main")
    if item.prevents
    or any(not CONTENT.vocabulary[FIGURES][figure].per_entity for figure in item.changes_of)
    or item.changes_of.keys() & {"void", "held", "off", "weight"}
]


def guards_on_a_route(seed, difficulty, worlds):
    """Walk the map without playing, and yield each world's guards."""
    world, chance = Run.start(CONTENT, RunOptions("journey", seed, difficulty)).world, Random(seed)
    for number in range(1, worlds + 1):
        row = chance.choice(ways_onward(world))
        shown = boss_of_dot(world, number, row)
        with world.transaction():
            travel_to(world, row)
        run_system(world, draw_guards)
        guards = [entry for _, entry in world.query(Upcoming) if entry.rank]
        assert guards[-1].id == shown
        yield [CONTENT[entry.id] for entry in guards]
        for entry in guards:
            world.spawn(LevelResult(entry.level, 1, 1, 1, None, entry.id))
        world.put(replace(world.one(Progress), level=5 * number))
        run_system(world, leave_world)


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.integers(), st.sampled_from([("beginner", 3), ("intermediate", 5), ("master", 7)]))
def test_a_route_meets_no_boss_twice_one_face_ban_a_world_and_a_last_boss_last(seed, difficulty):
    worlds = list(guards_on_a_route(str(seed), *difficulty))
    bosses = [guards[-1] for guards in worlds]
    assert len({boss.id for boss in bosses}) == len(bosses)
    assert [boss.last_world for boss in bosses] == [False] * (len(bosses) - 1) + [True]
    for guards in worlds:
        assert len(guards) == 3
        assert sum("void" in guard.changes_of for guard in guards) <= 1


def test_high_wire_asks_for_no_push_once_the_grinder_has_left_none_that_could_pay():
    table = Table("high_wire", dice=6, modifiers=["worn_sides"])
    for first, second in ((1, 2), (3, 4)):
        assert table.roll(*[first] * 6).push(*[second] * 6).bank() > 0
    assert table.world.figure(MUST_PUSH)
    table.play(*[5] * 6)
    table.roll(*[5] * 6).push(1, 1, 1, 1, 1, 1).bank()
    assert not table.world.figure(MUST_PUSH)
    assert table.play(6, 6, 1, 1, 1, 1) == (10 + 6 + 6) * 1.5


def test_sides_come_back_once_all_are_worn():
    table = Table(dice=2, modifiers=["worn_sides"])
    assert [table.play(face, face) for face in range(1, 7)] == [18, 21, 24, 27, 30, 33]
    assert "Nothing could score" in table.of_type(Noted)[-1].text
    assert table.play(5, 5) == 30


def throws():
    yield from ([face] * 6 for face in range(1, 7))
    yield from ([1, 2, 3, 4, 5, 6], [1, 1, 2, 2, 3, 3], [4, 4, 4, 5, 5, 5], [4, 4, 5, 5, 6, 6])
    yield from ([low, low, low, 6, 6, 6] for low in range(1, 6))


def play_to_score(run):
    """Bank the first throw, or push and throw, that scores. Return whether there was one."""
    score = run.world.one(Stakes).score
    for attempt in chain(product(throws()), product(throws(), repeat=2)):
        with suppress(Refused), run.world.transaction():
            for verb, faces in zip(("roll", "push"), attempt, strict=False):
                run.apply({"do": "rig", "faces": faces})
                run.apply({"do": verb})
            run.apply({"do": "bank"})
            if run.world.one(Stakes).score == score:
                raise Refused("It scored nothing, so it is rolled back.")
            return True
    return False


@pytest.mark.parametrize("guard", GUARDS)
def test_no_rule_changing_item_leaves_a_round_with_no_way_to_score(guard):
    for item in RULE_CHANGERS:
        run = Table(f"{item} normal normal .\nnormal . normal normal\n. normal . .", modifiers=[guard]).run
        for number in range(4):
            if run.world.one(Progress).stage == "level" and len(dice(run.world)) == 6:
                assert play_to_score(run), f"{item}, round {number + 1}"


@pytest.mark.parametrize(("sixes", "drawn"), [(3, True), (4, False)])
def test_no_guard_is_drawn_that_bans_too_many_of_the_sides(sixes, drawn):
    table = Table(dice=6, consumables=["chisel"] * sixes)
    for die in table.state["dice"][:sixes]:
        table.do("use", consumable=0, at=die["at"], side=1, face=6)
    # Six plain dice have 6 sixes among 36 sides, so the fourth recut makes it more than 9.
    assert fits(table.world, CONTENT["base:no_6s"], 2) is drawn
    assert fits(table.world, CONTENT["base:no_5s"], 2)
    # Each recut also turns an odd side even, and 18 + 4 is more than three fifths of 36.
    assert fits(table.world, CONTENT["base:no_evens"], 3) is drawn


@pytest.mark.parametrize("seed", "abcdef")
def test_a_new_map_shows_no_boss_twice_before_the_last_world(seed):
    hints = Run.start(CONTENT, RunOptions("journey", seed, "intermediate")).view()["hints"]
    bosses = [dot["boss"] for column in hints[1:-1] for dot in column]
    assert len(set(bosses)) == len(bosses) > 8
