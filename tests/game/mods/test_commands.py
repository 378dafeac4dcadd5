"""A mod's command is its own, however the game's are cached and written down."""

import pytest

from game.testing import Table

STEPS = """
from game.api import *

class Step(Command):
    verb = "steps:step"
    sizes: list[int] = [1, 2]
    def apply(self, world):
        pay(world, self.sizes.pop(), "steps")

def register(mod):
    mod.command(Step)
"""


def steps_table(folder, code=STEPS):
    (folder / "mod.toml").write_text('id = "steps"\napi = 2')
    (folder / "__init__.py").write_text(code)
    return Table(mods=[folder], money=0)


def test_a_mods_command_is_read_afresh_and_logged_in_its_turn(tmp_path):
    table = steps_table(tmp_path)
    for verb in ("steps:step", "roll", "steps:step"):
        table.run.apply({"do": verb})
    assert table.money == 2 + 2
    assert [text.split('"')[3] for text in table.run.commands[-3:]] == ["steps:step", "roll", "steps:step"]


def test_a_mods_command_is_logged_as_it_was_sent(tmp_path):
    table = steps_table(tmp_path)
    table.do("steps:step", sizes=[5, 7])
    assert (table.money, table.run.commands[-1]) == (7, '{"do":"steps:step","sizes":[5,7]}')


def test_a_mods_command_that_cannot_be_logged_changes_nothing(tmp_path):
    table = steps_table(tmp_path, STEPS.replace("list[int]", "list"))
    with pytest.raises(ValueError, match="serialize"):
        table.do("steps:step", sizes=[object(), 7])
    assert table.money == 0
