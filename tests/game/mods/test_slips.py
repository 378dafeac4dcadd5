"""A newcomer's slips, and what `mod check` says of each."""

import json
from dataclasses import dataclass
from fractions import Fraction

import pytest

from game.saves.savable import check_savable
from game.testing import Table

HEAD = """from dataclasses import dataclass
from game.api import *
@dataclass(frozen=True)
class Jar:
    full: int = 0
"""
JAR = '[item.jar]\nname = "Jar"\ncomponents = "jar"'
WORLD = """[world.w]
name = "W"
category = "hands"
boon = "prices_down"
burden = "prices_up"
palette = { sky_top = "#111111", sky_bottom = "#111111", land = "#111111", accent = "#111111" }
scenery = ["cat", "mooon"]
"""


def code(body, registered):
    return {"__init__.py": f"{HEAD}{body}\ndef register(mod):\n    {registered}"}


def system(line):
    return code(
        f"def step(world):\n    {line}",
        "mod.component(Jar); mod.system(Phase.BANK, step, before='settle_score')",
    )


def order(fields, body):
    text = f"class Go(Command):\n    verb = 'bees:go'\n    {fields}\n    def apply(self, world): {body}"
    return code(text, "mod.command(Go)")


def effect(base, field, method):
    text = f"class Hum({base}):\n    {field}\n    def {method}\n    def describe(self, words): return 'hums'"
    hive = '[item.hive]\nname = "Hive"\nprice = 1\ntrigger = "pulse"\nbody = { do = "hum" }'
    return code(text, "mod.effect(Hum)") | {"a.toml": hive}


SLIPS = {
    "__init__.py:7: FrozenInstanceError: cannot assign to field 'full'; make a new one": system(
        "world.one(Jar).full += 1"
    ),
    "__init__.py:7: TypeError: Jar is a class; add Jar()": system("world.put(Jar)"),
    "no returned False; return nothing": code(
        "def no(world, c): return False", "mod.interceptor('roll', no)"
    ),
    "__init__.py:7: TypeError: Jar.full must be int, not 2.5": system("world.put(Jar(5 / 2))"),
    "__init__.py:7: TypeError: 0.5 is a float": system("gain(world, 'mult', 0.5, dice(world)[0])"),
    "__init__.py:7: SystemExit": system("raise SystemExit(3)"),
    "Go needs the classmethod candidates": order("far: int", "pass"),
    "__init__.py:9: ZeroDivisionError": order("at: CellField", "1 / 0"),
    'unknown stage "round"': order("stages = ('round',)", "pass"),
    'unknown sort in acts_on "dice"; did you mean "die"?': effect(
        "Aimed", "acts_on = 'dice'", "act(self, c, t): pass"
    ),
    "Hum must return its target or None, not (False,)": effect("Aimed", "", "act(self, c, t): return False"),
    "Hum must return a list of the entities": effect("Effect", "", "apply(self, c): return c.source"),
    "Event is never emitted itself": code("def hear(world, event): pass", "mod.listener(Event, hear)"),
    'unknown event "bankd"; did you mean "banked"?': code(
        "def hear(w, e): pass", "mod.listener('bankd', hear)"
    ),
    "a die has the faces 1 to 8, not 9": system("turn_die(world, dice(world)[0], 9)"),
    "the source of pay is an id": system("pay(world, 1, dice(world)[0])"),
    'warning: the game has a field "pot", which hides this one; call it "bees:pot"': code(
        "", "mod.state_field('pot', lambda world, run: 1)"
    ),
    "takes a dot: from .wax import": {"__init__.py": "import wax", "wax.py": ""},
    "only if mod.component is given a text": code("", "mod.component(Jar)") | {"a.toml": JAR},
    'with tier = "boss"': {"a.toml": '[boss.bear]\nname = "Bear"'},
    "main.py: warning: it never runs": {"main.py": "", "test_it.py": ""},
    "__init__.py:6: warning: random spoils": code("import random", "pass"),
    "__init__.py:6: warning: game.run.Run may change": code("from game.run import Run", "pass"),
    "__init__.py:6: warning: game.run may change": code("from game import api, run", "pass"),
    'a.toml:2: warning: unknown field "lockd"; did you mean "locked"?': {
        "a.toml": '[look.l]\nfield = "lockd"'
    },
    'a.toml:7: warning: unknown motif or icon "mooon"; did you mean "moon"?': {"a.toml": WORLD},
}


@pytest.mark.parametrize("said", SLIPS)
def test_a_slip_is_explained(workshop, command, said):
    status, out, _ = command("mod", "check", workshop.mod("bees", SLIPS[said]), "--without", "enemies")
    assert said in out
    assert (status, out.count("\n")) == (0 if "warning" in said else 1, 2)


def test_an_amounts_default_is_read_as_a_written_one_would_be(workshop):
    gains = "apply(self, c): gain(c.world, 'points', self.amount.at(c.level), c.source)"
    mod = workshop.mod("bees", effect("Effect", "amount: Scaling = 5", gains))
    table = Table(items=[{"item": "bees:hive", "level": 3}], dice=2, mods=mod)
    assert table.play(5, 5) == 30 + 3 * 5


def test_an_event_can_be_heard_by_its_name(workshop):
    tithe = "def tithe(world, event): pay(world, event.total + banks_left(world), 'base:sprout')"
    table = Table(dice=2, mods=workshop.mod("bees", code(tithe, "mod.listener('banked', tithe)")), banks=4)
    table.play(5, 5)
    assert table.money == 30 + 3


def test_what_a_mod_prints_stays_out_of_the_json(workshop, command):
    mod = workshop.mod("bees", system("print('buzz')"))
    _, out, error = command("score", "55512", "--json", "--mod", mod)
    assert (json.loads(out)["total"], "buzz" in error) == (90, True)


@dataclass(frozen=True)
class Comb:
    cells: tuple[tuple[int, int], ...] = ()
    share: Fraction | None = None


@pytest.mark.parametrize(
    "comb", [Comb([]), Comb(((1,),)), Comb(((1, "2"),)), Comb(((1, 10**2000),)), Comb(share=0.5)]
)
def test_a_component_that_a_save_could_not_hold_is_refused(comb):
    check_savable(Comb(((1, 2),), 3))
    with pytest.raises(TypeError, match=r"Comb\.\w+ must be"):
        check_savable(comb)
