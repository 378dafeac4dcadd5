"""What `register(mod)` can add, and what happens when that code fails."""

import io
import json
import re
from pathlib import Path

import pytest

from game import api
from game.saves.errors import SaveError
from game.saves.run_format import from_document, to_document
from game.testing import Refused, Table
from systems.store.errors import SystemFailed

HEAD = "from dataclasses import dataclass, replace\nfrom fractions import Fraction\nfrom game.api import *\n"
DEEP = """
@dataclass(frozen=True)
class Diary:
    banks: tuple[Fraction, ...] = ()

def note_bank(world, event):
    world.put(Diary((*world.one(Diary).banks, Fraction(event.total, 3))))

def double_points(world, gain):
    return replace(gain, amount=gain.amount * 2)

def leap(x, y, n):
    return (x, y) == (n, 0)

def adds_to_seven(faces):
    return len(faces) == 2 and sum(faces) == 7

def register(mod):
    mod.component(Diary)
    mod.listener(Banked, note_bank)
    mod.interceptor(Gain, double_points)
    mod.shape(leap)
    mod.hand_test(adds_to_seven, "two dice that add up to 7")
    mod.state_field("diary", lambda world, run: world.one(Diary).banks)
    mod.state_field("money", lambda world, run: "overwritten")
    assert mod.module("burn").Burning and mod.module("absent") is None
"""
DEEP_CONTENT = """
[hand.seven]
name = "Seven"
test = "adds_to_seven"
base = 93
mult = 1
[item.frog]
name = "Frog"
shape = "leap 2"
trigger = "pulse"
body = { do = "points", amount = 1, each = "pips" }
"""
FAULTY = """
def boom(world):
    raise ValueError("no luck")

class Fizzle(Effect):
    def apply(self, context):
        context.world.chance(0.5)
    def describe(self, words):
        return "fizzles"

def register(mod):
    mod.system(Phase.BANK, boom, after="pulse_plot")
    mod.effect(Fizzle)
"""


def test_a_mod_adds_shapes_hands_interceptors_and_saved_state(workshop):
    mod = workshop.mod("deep", {"__init__.py": HEAD + DEEP, "x.toml": DEEP_CONTENT}, 'optional = ["burn"]')
    table = Table("deep:frog normal normal", mods=[mod])
    assert table.play(3, 4) == (93 + 7) + 4 * 2
    resumed = from_document(json.loads(to_document(table.run.capture())), table.run.content)
    assert (resumed.view()["diary"], resumed.view()["money"]) == (["36"], 0)


@pytest.mark.parametrize(
    ("code", "error"),
    [
        ("mod.system(Phase.BANK, dice, after='pulse_plt')", 'did you mean "pulse_plot"?'),
        ("mod.system('bank', dice)", "a phase, such as Phase.BANK"),
        ("mod.system(Phase.BANK, lambda world: 0)", "give a function made with def"),
        ("mod.component(dataclass(type('Purr', (), {})))", "needs @dataclass(frozen=True)"),
        (
            "mod.component(dataclass(frozen=True)(type('P', (), {'__annotations__': {'toys': list}})))",
            "P.toys cannot be saved",
        ),
        ("mod.figure(Figure('purrs', 0))", 'must be "cats:purrs"'),
        ("mod.event(type('Purred', (Event,), {}))", 'needs a line: type = "cats:purred"'),
        ("mod.effect(Aimed)", "Aimed needs act(self, context, target) and describe(self, words)"),
        ("mod.counter(slot_at, 'jar', 'jars')", "slot_at must take (context)"),
        ("mod.filter(dice, '{}', '{}')", "dice must take (world, entity)"),
        ("mod.system(Phase.BANK, None)", "give a function of (world), without calling it"),
        ("mod.interceptor(Destroyed, slot_at)", "Destroyed must be a subclass of Proposal"),
        ("mod.component(Wallet())", "without calling it"),
        ("mod.component(Wallet, 'Has {mony}.')", 'did you mean "money"?'),
        ("mod.interceptor('sel', slot_at)", 'did you mean "sell"?'),
    ],
)
def test_a_slip_in_register_is_explained_at_its_line(workshop, code, error):
    [found] = workshop.errors({"__init__.py": f"{HEAD}def register(mod):\n    {code}"})
    assert found.startswith("cats/__init__.py:5: ") and error in found


def test_a_system_that_raises_is_undone_reported_and_can_be_switched_off(workshop, command, monkeypatch):
    mod = workshop.mod("cats", {"__init__.py": HEAD + FAULTY})
    sent = [{"do": "roll"}, {"do": "bank"}, {"do": "switch_off", "system": "cats:boom"}, {"do": "bank"}]
    lines = io.BufferedReader(io.BytesIO("\n".join(map(json.dumps, sent)).encode()))
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(lines))
    status, out, _ = command("play", "--json", "--mode", "classic", "--seed", "whiskers", "--mod", mod)
    _, rolled, failed, _, banked = map(json.loads, out.splitlines())
    assert (status, failed["ok"], failed["state"], banked["ok"]) == (0, False, rolled["state"], True)
    assert "cats:boom failed: ValueError: no luck" in failed["error"]
    [report] = (workshop.home / "logs").iterdir()
    assert all(word in report.read_text("utf-8") for word in ("whiskers", "mod: cats", '"roll"'))


def test_an_effect_that_raises_is_blamed_and_spoils_no_preview(workshop):
    item = '[item.dud]\nname = "Dud"\ntrigger = "pulse"\nbody = { do = "fizzle" }'
    mod = workshop.mod("cats", {"__init__.py": HEAD + FAULTY, "x.toml": item})
    table = Table("cats:dud normal", mods=[mod]).roll(3)
    assert table.state["preview"]["certain"] is False
    with pytest.raises(SystemFailed, match=r"cats:fizzle failed.*use Fraction"):
        table.bank()
    for name in ("cats:fizzle", "cats:boom"):
        table.do("switch_off", system=name)
    assert table.bank() == 5 + 3


def test_code_that_raises_while_the_table_is_only_looked_at_is_a_warning(workshop):
    code = "def no(world, thing):\n    1 / 0\ndef register(mod):\n    mod.interceptor('roll', no)\n"
    table = Table(mods=[workshop.mod("cats", {"__init__.py": code + "    mod.state_field('x', no)"})])
    with pytest.warns(RuntimeWarning, match="cats:.* failed: ZeroDivisionError"):
        assert "x" not in table.state and {"do": "roll"} in table.run.legal()


def test_a_mods_command_can_be_switched_off():
    table = Table("sprout+enemies:buy", money=9)
    table.do("switch_off", system="enemies:buy_back")
    with pytest.raises(Refused, match="switched off"):
        table.do("enemies:buy_back", at=(0, 0))


def test_a_component_that_was_never_registered_is_named_when_saving():
    table = Table()
    table.world.put(type("Stray", (), {})())
    with pytest.raises(SaveError, match=r"mod.component\(Stray\)"):
        to_document(table.run.capture())


def test_a_run_whose_mod_was_removed_is_refused_by_name_and_kept(workshop, command, tmp_path):
    mod, save = workshop.mod("cats"), tmp_path / "run.json"
    save.write_text(text := to_document(Table(mods=[mod]).run.capture()))
    assert command("replay", save)[0] == 0
    (mod / "mod.toml").unlink()
    mod.rmdir()
    status, _, error = command("play", "--json", "--load", save, "--save", save)
    assert (status, 'the mod "cats"' in error, save.read_text()) == (2, True, text)


def test_the_engine_has_no_word_of_the_shipped_mods():
    words = re.compile(
        r"(?<![a-z])(burn|fire|flam[em]|ignit|enem[iy]|zombie|ghost|torch|bount)", re.IGNORECASE
    )
    root = Path(api.__file__).parent.parent
    files = [file for folder in ("game", "systems", "components") for file in (root / folder).rglob("*.py")]
    assert len(files) > 100
    assert [(file.name, word) for file in files for word in words.findall(file.read_text("utf-8"))] == []


def test_the_api_lists_all_that_it_imports():
    assert sorted(api.__all__) == sorted(name for name in vars(api) if not name.startswith("_"))
