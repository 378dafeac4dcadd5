"""A mod's command is its own, however the game's are cached and written down."""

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


def test_a_mods_command_is_read_afresh_and_logged_in_its_turn(tmp_path):
    (tmp_path / "mod.toml").write_text('id = "steps"\napi = 2')
    (tmp_path / "__init__.py").write_text(STEPS)
    table = Table(mods=[tmp_path], money=0)
    for verb in ("steps:step", "roll", "steps:step"):
        table.run.apply({"do": verb})
    assert table.money == 2 + 2
    assert [text.split('"')[3] for text in table.run.commands[-3:]] == ["steps:step", "roll", "steps:step"]
