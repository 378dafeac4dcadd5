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
