"""Cached values must follow every change, and a rollback."""

import pytest

from components.core import Kind, Level
from components.dice import Die, Locked
from components.economy import Wallet
from components.modifiers import Boost
from components.plot import Activations, Called, Foreign, Growth, Item, Placed, Spawned, Trigger
from game.testing import Table, bare_world
from systems.dice.pool import place_die
from systems.engine.spawning import add_boost
from systems.grammar.filters import CRITERIA
from systems.plot.augments import attach
from systems.plot.items import place_item
from systems.plot.pulse import PULSES
from systems.plot.slots import change_slot, make_slot
from systems.store.cache import StaleCache, auditing, cached
from systems.store.places import occupant_at, slot_at
from systems.world.figures import OFF
from tests.systems.modding import write_mod


def test_a_cached_figure_follows_a_move_and_its_undoing():
    table = Table("sprout+blue .")
    sprout = table.entity(0, 0)
    assert table.world.figure(PULSES, sprout) == 2
    with table.run.fork("elsewhere"):
        table.do("move", source=(0, 0), to=(1, 0))
        assert table.world.figure(PULSES, sprout) == 1
    assert table.world.figure(PULSES, sprout) == 2


def test_a_cached_figure_follows_what_switches_its_source_off():
    table = Table("sprout+blue .")
    sprout = table.entity(0, 0)
    assert table.world.figure(PULSES, sprout) == 2
    table.do("give", kind="enemies:ghost", at=(1, 0))
    assert (table.world.figure(OFF, sprout), table.world.figure(PULSES, sprout)) == (1, 1)


def test_a_figure_that_counts_something_is_never_cached():
    table = Table("tycoon sprout", money=14)
    assert table.world.level(table.entity(1, 0)) == 1
    table.do("give", kind="purse")
    assert table.world.level(table.entity(1, 0)) == 2


def test_a_value_lasts_until_a_type_that_it_reads_is_written():
    calls = []

    @cached(Level)
    def doubled(world, entity):
        calls.append(entity)
        return 2 * world.of(entity, Level).value

    @cached()
    def quadrupled(world, entity):
        return 2 * doubled(world, entity)

    world = bare_world()
    entity = world.spawn(Level(2))
    assert doubled(world, entity) == 4
    world.put(Wallet(3))
    assert (quadrupled(world, entity), len(calls)) == (8, 1)
    with world.transaction(keep=False):
        world.add(entity, Level(5))
        assert quadrupled(world, entity) == 20
    assert quadrupled(world, entity) == 8


def test_a_value_that_reads_a_place_outlasts_a_change_elsewhere():
    calls = []

    @cached()
    def kind_under(world, entity):
        calls.append(entity)
        world.declare_place(entity)
        return world.kind(slot_at(world, world.of(entity, Placed).at))

    table = Table("sprout .")
    world, sprout = table.world, table.entity(0, 0)
    plain = kind_under(world, sprout)
    table.do("give", kind="seed", at=(1, 0))
    assert (kind_under(world, sprout), len(calls)) == (plain, 1)
    with world.transaction(keep=False):
        change_slot(world, slot_at(world, world.of(sprout, Placed).at), "base:white")
        assert kind_under(world, sprout) == "base:white"
    assert kind_under(world, sprout) == plain


def test_an_audit_catches_a_read_that_is_not_declared():
    @cached(Level)
    def money(world):
        return world.one(Wallet).money

    world = bare_world()
    assert money(world) == 0
    world.put(Wallet(3))
    with auditing(), pytest.raises(StaleCache, match=r"money.* is cached as 0, but is 3"):
        money(world)


def doubler(tmp_path, filter="{}"):
    rest = f'shape = "king 1"; filter = {filter}; changes = [{{ figure = "pulses", add = 1 }}]'
    return write_mod(tmp_path, {"doubler": rest})


def test_a_cached_figure_follows_the_level_of_its_source(tmp_path):
    table = Table("t:doubler sprout", mods=doubler(tmp_path))
    assert table.world.figure(PULSES, table.entity(1, 0)) == 1 + 1
    table.world.add(table.entity(0, 0), Level(3))
    assert table.world.figure(PULSES, table.entity(1, 0)) == 1 + 3


def test_a_cached_figure_follows_the_side_that_shows(tmp_path):
    mod = doubler(tmp_path)
    (mod / "marks.toml").write_text('[mark.twin]\nname = "Twin"\nchanges = [{ figure = "pulses", add = 1 }]')
    table = Table("normal+t:twin*6", mods=mod).roll(6)
    assert table.world.figure(PULSES, table.entity(0, 0)) == 2
    table.reroll(5)
    assert table.world.figure(PULSES, table.entity(0, 0)) == 1


def adding(component):
    return lambda world, entity: world.add(entity, component)


def attaching(kind):
    return lambda world, entity: attach(world, entity, kind)


def becoming(kind):
    return adding(Kind(kind))


TURNABOUTS = {
    "kinds": ('"seed"', "sprout", becoming("base:seed")),
    "not_kinds": ('"sprout"', "sprout", becoming("base:seed")),
    "traits": ('"deathly"', "sprout", becoming("base:skull")),
    "rarities": ('"legendary"', "sprout", becoming("base:world_tree")),
    "matched": ("true", "normal", adding(Die(2))),
    "locked": ("true", "normal", adding(Locked())),
    "void": ("true", "normal", lambda world, die: add_boost(world, Boost("void", 1, host=die), "level")),
    "doomed": ("true", "sprout", attaching("base:doomed")),
    "augmented": ("true", "normal", attaching("base:marble")),
    "bare": ("false", "normal", adding(Level(2))),
    "spawned": ("true", "sprout", adding(Spawned())),
    "growing": ("true", "sprout", adding(Growth(1))),
    "yours": ("false", "sprout", adding(Foreign())),
    "faces": ("6", "normal", adding(Die(6))),
    "min_level": ("2", "sprout", adding(Level(2))),
    "max_level": ("1", "sprout*2", adding(Level(1))),
    "augments": ('"marble"', "normal", attaching("base:marble")),
    "material": ("true", "normal", attaching("base:marble")),
    "slots": ('"white"', "sprout", lambda world, _: change_slot(world, slot_at(world, (6, 5)), "base:white")),
    "alike": ("true", "sprout", becoming("t:doubler")),
    "aligned": ("true", "sprout+left", adding(Item("up"))),
    "active": ("true", "sprout", adding(Activations((1,)))),
    "sparking": ("true", "normal", adding(Die(2))),
    "hears_sparks": ("true", "sprout", adding(Trigger("spark"))),
    "edge": ("false", "sprout", lambda world, _: make_slot(world, (6, 4))),
    "dice_beside": ("2", "sprout", lambda world, _: place_die(world, "base:normal", (7, 5))),
    "items_beside": ("2", "sprout", lambda world, _: place_item(world, "base:seed", (7, 5))),
    "kin_beside": ("1", "sprout", lambda world, _: place_item(world, "base:seed", (7, 5))),
    "called": ("true", "normal", lambda world, _: world.add(occupant_at(world, (5, 5)), Called(1))),
    "dark": ("true", "sprout", adding(Placed((6, 4)))),
    "movable": ("false", "sprout", attaching("base:anchored")),
}
"""For each filter key: its value, a thing that fails it, and one write after which the thing passes."""


@pytest.mark.parametrize(
    "key",
    [
        key
        for key in bare_world().content.vocabulary[CRITERIA]
        if ":" not in key and key not in ("in_shape", "marked")
    ],
)
def test_a_cached_figure_follows_what_each_filter_key_reads(key, tmp_path):
    value, thing, write = TURNABOUTS[key]
    table = Table(f"t:doubler {thing} .\n- normal", mods=doubler(tmp_path, f"{{ {key} = {value} }}"))
    table.roll(*[1, 2][-len(table.faces) :])
    world, entity = table.world, table.entity(1, 0)
    assert world.figure(PULSES, entity) == 1
    write(world, entity)
    assert world.figure(PULSES, entity) == 2
