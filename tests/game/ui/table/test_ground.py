"""The plot is an island of its world's soil, and what stands on it is alive."""

import time
from itertools import combinations, product
from typing import get_args

import pytest
from PIL import ImageChops, ImageColor

from game.ui.cast import Rim
from game.ui.dice.emblems import pips_of
from game.ui.kit import Rect, theme
from game.ui.soils import SOILS, TURF, soil_of
from game.ui.table.camera import fitting_size
from game.ui.table.island import extent_of, patches
from game.ui.table.layout import lay_out
from systems.definitions.worlds import SoilName, WorldDef
from tests.game.ui.table.helpers import roll

STAGE = Rect(0, 0, 1280, 720)


def rendered(player):
    stickers, deadline = player.app.assets.stickers, time.monotonic() + 60
    player.wait(1)
    while stickers.busy:
        assert time.monotonic() < deadline
        time.sleep(0.01)
        stickers.collect()
    return player.picture()


def test_a_lone_slot_is_four_corners():
    assert patches({(3, 4)}) == {
        (3, 4): (False, False, False, True),
        (3, 5): (False, True, False, False),
        (4, 4): (False, False, True, False),
        (4, 5): (True, False, False, False),
    }


def test_a_hole_has_a_shore_all_round():
    ring = set(product(range(3), repeat=2)) - {(1, 1)}
    assert [sum(patches(ring)[corner]) for corner in product((1, 2), repeat=2)] == [3, 3, 3, 3]


def test_every_soil_is_drawn():
    assert [name for name, soil in SOILS.items() if soil.drawing.exists()] == list(get_args(SoilName))


@pytest.mark.parametrize(
    ("scenery", "named", "soil"),
    [(("dunes", "cat"), None, "sand"), (("cat",), None, "turf"), (("dunes",), "snow", "snow")],
)
def test_a_world_with_no_soil_gets_one_from_its_scenery(library, scenery, named, soil):
    world = library.content.get("base:plains", WorldDef).model_copy(
        update={"scenery": scenery, "soil": named}
    )
    assert soil_of(world).name == soil


def test_a_tall_plot_takes_room_from_the_tools_and_the_tray():
    tall, low = (extent_of(list(product(range(5), range(rows)))) for rows in (10, 3))
    usual, stretched = (lay_out(STAGE, "level", 3, True, island) for island in (low, tall))
    assert (usual.tall, usual.lower.h, stretched.tall, stretched.lower.h) == (False, 256, True, 204)
    assert fitting_size(stretched.plot_view, tall) == 46, "488 units for 10 rows, two shores and the cliff"
    assert stretched.plot_view.overlap(stretched.plot_tools).w == 0


def test_land_lies_between_the_slots_with_a_cliff_below(sit):
    player = sit(mode="classic")
    picture, camera = player.picture(), player.app.screen.play.camera
    between, cliff = camera.rect((6, 7)).at(0, 0.5), camera.rect((6, 7)).at(0.5, 1.19)
    seen = [picture.getpixel((round(x), round(y))) for x, y in (between, cliff)]
    assert seen == [ImageColor.getrgb(TURF.top), ImageColor.getrgb(TURF.rock)]


def test_a_die_has_as_many_pips_as_its_face():
    assert [len(set(pips_of(face))) for face in range(9)] == [0, 1, 2, 3, 4, 5, 6, 7, 8]


def test_the_rim_tells_rarity_unless_a_look_throbs(open_game, library):
    art = open_game().app.assets.art
    rare = next(each.id for each in library.content.definitions.values() if each.rarity == "rare")
    assert art.rim(rare) == Rim(theme.BLUE)
    assert art.rim("enemies:zombie") == Rim("#ff2d46", throbs=True)


@pytest.mark.parametrize("reduced", [False, True])
def test_a_drawing_replaces_its_placeholder_and_moves_unless_motion_is_reduced(sit, reduced):
    player = sit({"at": [6, 6], "item": "acorn"}, settings={"reduced_motion": reduced})
    player.wait(1)
    x, y, w, h = player.app.screen.play.camera.rect((6, 6))
    cell, stickers = (x, y, x + w, y + h), player.app.assets.stickers
    waiting = player.picture().crop(cell)
    del stickers.collect
    assert ImageChops.difference(waiting, rendered(player).crop(cell)).getbbox()
    frames = set()
    for _ in range(6):
        player.wait(0.4)
        frames.add(player.picture().crop(cell).tobytes())
    assert (len(frames) == 1) == reduced


def test_the_numbers_of_a_bank_never_overlap(sit):
    player = sit(*({"at": [x, y], "item": "high_roller"} for x in range(5, 10) for y in (6, 7)))
    roll(player, 6, 6, 6, 6, 6)
    player.key("Space")
    most = 0
    while player.app.screen.play.scene.banking:
        player.wait(0.05, step=0.05)
        shown = player.app.screen.play.flourishes.tags.shown
        most = max(most, len(shown))
        assert not [pair for pair in combinations(shown, 2) if min(Rect.overlap(*pair)[2:]) > 0]
    assert most >= 3
