"""Rules that only a mod's content brings into play."""

import pytest

from game.testing import Table
from tests.systems.modding import write_mod

PULSE = 'trigger = "pulse"'


@pytest.fixture
def modded(tmp_path):
    def table(plot, items, more="", **setup):
        (write_mod(tmp_path, items) / "more.toml").write_text(more.replace("; ", "\n"))
        return Table(plot, mods=tmp_path, **setup)

    return table


@pytest.mark.parametrize("uses", ["", ", uses = 1"])
@pytest.mark.parametrize(("blows", "left"), [(1, 1), (2, 0)])
def test_each_prevention_has_its_own_uses(modded, uses, blows, left):
    body = ", ".join(['{ do = "rotate" }', *['{ do = "destroy" }'] * blows])
    items = {
        "rock": f'prevents = [{{ what = "rotate"{uses} }}, {{ what = "destroy", uses = 1 }}]',
        "pick": f'{PULSE}; shape = "rook 1"; body = [{body}]',
    }
    table = modded("t:pick t:rock+right", items)
    table.play()
    assert table.count("t:rock") == left


@pytest.mark.parametrize(
    "rule",
    [
        'body = { do = "points", amount = 1, when = "money", else = { do = "turn", face = "chosen" } }',
        'when = "money"; body = { do = "points", amount = 1 }; else = { do = "turn", face = "chosen" }',
    ],
)
def test_an_effect_under_else_may_ask_for_a_face(modded, rule):
    cue = f'trigger = "use"; shape = "rook 1"; target = {{ is = "die" }}; {rule}'
    table = modded("t:cue normal", {"cue": cue}).roll(1)
    assert [command["face"] for command in table.run.legal(["use_item"])] == [2, 3, 4, 5, 6]
    table.do("use_item", item=0, at=(1, 0), face=4)
    assert table.faces == [4]
