"""Wherever a mod's code fails, the command is undone, the mod is named, and the table can still be read."""

import pytest

from game.testing import Table
from systems.store.errors import SystemFailed

pytestmark = pytest.mark.filterwarnings("ignore:bees")

CODE = """from game.api import *
def sore(world, entity): return 1 / 0
def stings(context): return 1 / 0
def buzz(context): return "many"
class Swarm(Effect):
    def apply(self, context): 1 / 0
    def describe(self, words): return "swarms"
class Stray(Effect):
    def apply(self, context): return ["hive"]
    def describe(self, words): return "strays"
class Smoke(Command):
    verb = "bees:smoke"
    def subject(self, world): return 1 / 0
    def apply(self, world): pass
def sulk(world):
    if world.one(Wallet).money == 13:
        raise Refused("The bees sulk.")
def register(mod):
    mod.filter(sore, "sore {}", "hale {}")
    mod.counter(stings, "sting", "stings")
    mod.counter(buzz, "buzz", "buzzes")
    mod.effect(Swarm)
    mod.effect(Stray)
    mod.command(Smoke)
    mod.system(Phase.BANK, sulk)
"""
MONEY = '{ do = "money", amount = 1 }'
ITEMS = {
    "each": ("stings", f'body = [{MONEY}, {{ do = "points", amount = 1, each = "stings" }}]'),
    "when": ("stings", f'when = "stings"\nbody = [{MONEY}]'),
    "filter": ("sore", f'shape = "all"\nfilter = {{ sore = true }}\nbody = [{MONEY}, {{ do = "pulse" }}]'),
    "figure": ("stings", f'body = [{MONEY}]\nchanges = {{ figure = "pulses", add = 1, each = "stings" }}'),
    "text": ("buzz", f'body = [{MONEY}, {{ do = "points", amount = 1, each = "buzz" }}]'),
    "done": ("stray", f'body = [{MONEY}, {{ do = "stray" }}, {{ do = "destroy", on = "done" }}]'),
}


@pytest.fixture(scope="module")
def bees(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bees")
    items = [f'[item.{name}]\nname = "I"\ntrigger = "pulse"\n{rest}' for name, (_, rest) in ITEMS.items()]
    jar = '[consumable.jar]\nname = "Jar"\nbody = [{ do = "swarm" }]'
    (folder / "mod.toml").write_text('id = "bees"\napi = 2')
    (folder / "__init__.py").write_text(CODE)
    (folder / "content.toml").write_text("\n".join([*items, jar]))
    return folder


def assert_blamed(table, command, culprit):
    before = table.state, table.run.legal()
    with pytest.raises(SystemFailed, match=f"{culprit} failed"):
        table.run.apply(command)
    assert (table.state, table.run.legal()) == before
    table.do("switch_off", system=culprit)


@pytest.mark.parametrize("item", ITEMS)
def test_a_count_or_a_filter_that_fails_is_blamed_and_can_be_switched_off(bees, item):
    table = Table(f"bees:{item}", mods=[bees]).roll(1, 2, 3, 4, 5, 6)
    assert_blamed(table, {"do": "bank"}, f"bees:{ITEMS[item][0]}")
    assert table.bank() == (80 + 21) * 9 // 2


def test_a_consumable_that_fails_is_blamed_when_used_and_not_when_listed(bees):
    table = Table(mods=[bees], consumables=["bees:jar"])
    assert table.run.why_not({"do": "use", "consumable": 0}) is None
    assert_blamed(table, {"do": "use", "consumable": 0}, "bees:swarm")


def test_a_command_whose_subject_fails_is_blamed(bees):
    table = Table(mods=[bees])
    assert_blamed(table, {"do": "bees:smoke"}, "bees:smoke")
    assert "switched off" in table.run.why_not({"do": "bees:smoke"})


def test_a_system_that_refuses_the_bank_leaves_the_table_readable(bees):
    table = Table(mods=[bees], money=13).roll()
    assert not table.state["preview"]["certain"]
