"""A die that becomes another kind in mid-round is shown as what it has become."""

import pytest

from components.dice import Rigged
from game.ui.library import Library
from tests.game.ui.table.helpers import roll, state, watch
from tests.systems.modding import write_mod

ON_A_PUSH = 'trigger = "push"; shape = "all"; filter = { is = "die" }; '
ITEMS = {
    "hammer": ON_A_PUSH + 'body = [{ do = "shatter" }]',
    "lathe": ON_A_PUSH + 'body = [{ do = "recast_die", kind = "octo_die" }]',
}


@pytest.fixture(scope="module")
def modded(tmp_path_factory):
    mod = write_mod(tmp_path_factory.mktemp("recasting"), ITEMS)
    return Library(tmp_path_factory.mktemp("recasting home"), [mod])


@pytest.fixture
def rolled_beside(sit, modded):
    def rolled_beside(item):
        player = sit({"at": [5, 7], "item": item}, settings={"library": modded})
        roll(player, 6, 6, 6, 6, 6)
        return player

    return rolled_beside


def poses(player):
    return player.app.screen.play.tray.poses()


def test_a_die_that_shatters_at_a_push_is_seen_in_the_next_throw(rolled_beside):
    player = rolled_beside("t:hammer")
    player.key("P")
    watch(player)
    assert [pose.alpha for pose in poses(player)] == [1] * 5


def test_a_die_that_gains_sides_at_a_push_can_land_on_one_of_them(rolled_beside):
    player = rolled_beside("t:lathe")
    world = player.app.runs.session.run.world
    with world.transaction():
        world.put(Rigged((8,) * 5))
    player.key("P")
    watch(player)
    assert [die.face for die in state(player).dice] == [8] * 5
    assert [len(pose.look.sides) for pose in poses(player)] == [8] * 5
