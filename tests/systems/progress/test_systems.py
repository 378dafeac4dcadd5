"""Each system that moves a run on, alone."""

from fractions import Fraction

import pytest

from components.core import Scoped
from components.dice import Chosen, Locked, Tamed
from components.economy import Wallet
from components.events import Activated, Banked, Flopped, RoundStarted
from components.hands import HandPlays, Played
from components.modifiers import Boost, BossModifier
from components.plot import Activations, Trigger
from components.progress import Progress, Round, Route, Rules, Running, Stakes, Upcoming
from game.testing import bare_world, run_system
from systems.engine.activation import reset_counts
from systems.engine.spawning import add_boost
from systems.flow.opening import adopt_rules, lay_out_plot
from systems.flow.stages import end_level_modifiers
from systems.hands.playing import current_hands
from systems.plot.items import place_item
from systems.progress.guards import draw_guards, guard_level
from systems.progress.modifiers import modifiers_in_force
from systems.progress.rounds import BANKS, announce_flop, end_round_modifiers, fix_plot, open_round
from systems.progress.route import leave_world, weave_map
from systems.progress.scoring import empty_pot, fill_pot, find_hands, release_dice, settle_score
from systems.progress.targets import set_stakes
from systems.schedule import SCHEDULE
from systems.store.places import dice, items, slots
from tests.systems.worlds import holding, with_dice

ANNOUNCERS = [
    system for systems in SCHEDULE.values() for system in systems if "<locals>" in system.__qualname__
]


def hears(world, trigger, system):
    item = place_item(world, "base:high_roller", (0, 0))
    world.add(item, Trigger(trigger))
    return any(isinstance(event, Activated) for event in run_system(world, system))


def test_adopt_rules():
    world = holding(Rules("base:journey", "base:standard", "base:master"))
    run_system(world, adopt_rules)
    assert (modifiers_in_force(world), world.figure(BANKS)) == (["base:no_singles", "base:no_pairs"], 4 - 1)


@pytest.mark.release("1.0")
def test_lay_out_plot():
    world = bare_world()
    run_system(world, lay_out_plot)
    assert [len(things(world)) for things in (slots, dice, items)] == [15, 6, 1]
    assert world.one(Wallet).money == world.content["base:standard"].money


@pytest.mark.parametrize(("mode", "columns"), [("journey", 1 + 5), ("classic", 0)])
def test_weave_map(mode, columns):
    world = bare_world(mode=mode)
    run_system(world, weave_map)
    assert len(world.one(Route).columns) == columns


def test_leave_world_extends_a_map_that_has_run_out():
    world = bare_world()
    run_system(world, weave_map)
    world.put(Route(world.one(Route).columns, (5, 0), "base:city"))
    world.spawn(Scoped("world"))
    run_system(world, leave_world)
    route = world.one(Route)
    assert (route.world, world.query(Scoped)) == (None, []) and route.columns[5][0].next


def test_draw_guards():
    world = holding(Progress(level=5))
    run_system(world, draw_guards)
    guards = [(guard.level, guard.rank) for _, guard in world.query(Upcoming)]
    assert guards == [(7, "miniboss"), (9, "miniboss"), (10, "boss")]


def test_guard_level():
    world = holding(Progress(level=2))
    world.spawn(Upcoming(2, "base:no_1s", "miniboss"))
    world.spawn(Upcoming(4, "base:no_2s", "miniboss"))
    run_system(world, guard_level)
    assert [world.kind(guard) for guard, _ in world.query(BossModifier)] == ["base:no_1s"]


def test_set_stakes():
    world = holding(Progress(level=3), Stakes(54, 54, score=99), mode="classic")
    run_system(world, set_stakes)
    assert world.one(Stakes) == Stakes(72, 72)


def test_reset_counts():
    world = bare_world()
    world.spawn(Activations((5,)))
    run_system(world, reset_counts)
    assert world.query(Activations) == []


def test_open_round_keeps_only_the_rerolls_granted_between_rounds():
    world = holding(Round(rolled=True, rerolls_spent=3, rerolls_granted=2, pushes=1), Stakes(rounds=1))
    assert run_system(world, open_round) == [RoundStarted(2)]
    assert world.one(Round) == Round(rerolls_granted=2)


def test_fix_plot():
    world = bare_world()
    run_system(world, fix_plot)
    assert world.one(Round).rolled


def test_fill_pot():
    world = with_dice(5, 5, 5)
    world.put(Round(pot=50, bar=50, pushes=1))
    add_boost(world, Boost("push_bonus", set=Fraction(3, 2)), "round")
    run_system(world, fill_pot)
    assert (world.one(Round), world.one(Running).xmult) == (Round(pot=50 + 90, bar=90, pushes=2), 1.5)


def test_release_dice():
    world = with_dice(5, 5, kinds=["wild", "wild"])
    turned, locked = dice(world)
    world.add(turned, Chosen(1))
    world.add(locked, Locked())
    world.put(Played(current_hands(world)))
    run_system(world, release_dice)
    assert (world.query(Tamed), world.query(Locked)) == ([(turned, Tamed())], [])


@pytest.mark.parametrize(("bar", "plays"), [(89, (("base:x_of_a_kind", 1),)), (90, ())])
def test_find_hands(bar, plays):
    world = with_dice(5, 5, 5)
    world.put(Round(bar=bar))
    events = run_system(world, find_hands)
    assert (world.one(HandPlays).counts, Flopped(0, 90, 90) in events) == (plays, not plays)


@pytest.mark.parametrize(
    ("running", "total"),
    [
        (
            Running(2, Fraction(1, 2), Fraction(3, 2)),
            226,
        ),  # 101 × 1.5 rounds down to 151, and 151 × 1.5 to 226
        (Running(-500, 0, 1), 0),
        (Running(0, -3, 1), 0),
        (Running(0, 10**600, 10**600), 10**999),
    ],
)
def test_settle_score(running, total):
    world = holding(Round(pot=99), running)
    [event] = run_system(world, settle_score)
    assert isinstance(event, Banked) and event.total == total
    assert (world.one(Stakes), world.one(Running)) == (Stakes(score=total, banks_spent=1), Running())


def test_empty_pot():
    world = holding(Round(pot=9, bar=9))
    run_system(world, empty_pot)
    assert world.one(Round) == Round()


@pytest.mark.parametrize(("system", "left"), [(end_round_modifiers, "level"), (end_level_modifiers, "round")])
def test_a_scope_ends_alone(system, left):
    world = bare_world()
    for scope in ("round", "level", "world"):
        world.spawn(Scoped(scope))
    run_system(world, system)
    assert [scoped.scope for _, scoped in world.query(Scoped)] == [left, "world"]


@pytest.mark.parametrize("flopped", [True, False])
def test_announce_flop(flopped):
    assert hears(holding(Round(flopped=flopped)), "flop", announce_flop) == flopped


@pytest.mark.parametrize("system", ANNOUNCERS, ids=lambda system: system.__name__)
def test_an_announcer_sets_off_its_own_trigger_and_no_other(system):
    assert hears(bare_world(), system.__name__.removeprefix("announce_"), system)
    assert not hears(bare_world(), "throw", system)
