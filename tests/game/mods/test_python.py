"""What a mod's Python can do with `game.api` alone, and the traps that `mod check` warns it of."""

import os
import subprocess
import sys
import zipfile
from fractions import Fraction
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

from game import api
from game.testing import Table, bare_world, run_system
from systems.store.names import from_a_mod
from systems.world.figures import FIGURES

ROOT = Path(__file__).parents[3]
TYPED = """
from dataclasses import dataclass

from game.api import REROLLS, Mod, Phase, World, area_of, dice, face_of, run_effect
from game.testing import Table


@dataclass(frozen=True)
class Purr:
    rounds: int = 0


def purr(world: World) -> None:
    for die in dice(world):
        if (0, 0) in area_of(world, die) and face_of(world, die) == world.figure(REROLLS):
            run_effect(world, {"do": "points", "amount": world.one(Purr).rounds}, die)


def register(mod: Mod) -> None:
    mod.system(Phase.BANK, purr, before="settle_score")


def slip(world: World) -> str:
    return world.figure(REROLLS) + Table().bank()
"""


def test_mypy_checks_a_mod_strictly_against_the_wheel(tmp_path):
    [wheel] = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(site := tmp_path / "site")
    assert all((site / package / "py.typed").exists() for package in ("game", "systems", "components"))
    assert (site / "game/assets/locale/es.po").exists() and (site / "game/data/base/locale/ru.po").exists()
    (tmp_path / "cats.py").write_text(TYPED)
    checked = subprocess.run(
        [sys.executable, "-m", "mypy", "--strict", "cats.py"],
        cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(site)}, capture_output=True, text=True,
    )  # fmt: skip
    [error, _] = checked.stdout.splitlines()
    assert 'Incompatible return value type (got "int", expected "str")' in error


def test_each_of_the_games_figures_is_exported_in_capitals():
    figures = bare_world().content.vocabulary[FIGURES]
    own = {name.upper(): figure for name, figure in figures.items() if not from_a_mod(name)}
    assert {name: getattr(api, name) for name in api.__all__ if name.isupper()} == own


def test_python_adds_dice_and_consumables_while_there_is_room():
    table = Table("normal .")
    made = [api.add_die(table.world, "heavy") for _ in range(2)]
    given = [api.give_consumable(table.world, "base:chisel") for _ in range(3)]
    assert (made, table.at(1, 0)["kind"]) == ([table.entity(1, 0), None], "base:heavy")
    assert given == [*api.held_consumables(table.world), None]
    assert [offer.kind for offer in api.offers(table.shop().world)] == [
        each["kind"] for each in table.state["shop"]
    ]


def test_python_runs_any_effect_as_toml_has_it():
    table = Table("sprout*2 normal").roll(3)
    effects = [
        {"do": "turn", "face": "over", "shape": "rook 1"},
        {"do": "mult", "amount": 0.1, "each": "done"},
    ]
    run_system(table.world, lambda world: api.run_effect(world, effects, table.entity(0, 0)))
    run_system(table.world, lambda world: api.run_effect(world, {"do": "money", "amount": 3}))
    assert (table.faces, table.world.one(api.Running).mult, table.money) == ([4], Fraction(1, 5), 3)
    with pytest.raises(ValueError, match='unknown effect "pionts"; did you mean "points"'):
        api.run_effect(table.world, {"do": "pionts"})


def test_a_system_runs_alone_by_its_name():
    table = Table("sprout normal").roll(3)
    run_system(table.world, "pulse_plot")
    assert table.world.one(api.Running).points == 5
    with pytest.raises(ValueError, match='did you mean "pulse_plot"'):
        run_system(table.world, "pulse_plots")


TWICE = """
from game.api import Phase

def register(mod):
    def pulse_twice(world):
        usual(world)
        usual(world)

    usual = mod.replace_system(Phase.BANK, "pulse_plot", pulse_twice)
    mod.system(Phase.BANK, register_nothing, after="pulse_plot")

def register_nothing(world):
    pass
"""


def test_a_replaced_system_comes_back_when_its_replacement_is_switched_off(workshop):
    table = Table("sprout normal", mods=workshop.mod("cats", {"__init__.py": TWICE}))
    assert table.play(3) == 8 + 2 * 5
    table.do("switch_off", system="cats:pulse_twice")
    assert table.play(3) == 8 + 5


TRAPPED = """
from game.api import Phase

banks = 0
seen = []
TABLE = {1: 2}

class Tally:
    total = 0

def count(world):
    global banks
    banks += TABLE[1]
    seen.append(1)
    Tally.total += 1

def tidy(world):
    pass

def register(mod):
    mod.system(Phase.BANK, count)
    mod.system(Phase.BANK, tidy, after="settle_score")
"""


def test_mod_check_warns_of_each_silent_trap(workshop, command):
    files = {"__init__.py": TRAPPED, "components.py": "", "systems/__init__.py": "", "game/notes.txt": ""}
    status, out, _ = command("mod", "check", workshop.mod("cats", files))
    said = [
        "__init__.py:11: warning: cats:count runs after the bank is scored",
        'components.py: warning: it hides the game\'s own "components"',
        'systems/__init__.py: warning: it hides the game\'s own "systems"',
        *(
            f"__init__.py: warning: the variable {name} changed in play"
            for name in ("banks", "seen", "Tally.total")
        ),
    ]
    assert (status, out.count("warning"), [line for line in said if line not in out]) == (0, len(said), [])
