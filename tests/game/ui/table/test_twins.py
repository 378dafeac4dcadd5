"""An offer or a prize that is put on its twin merges with it, and no refusal shows coordinates."""

import re
from functools import partial

import pytest

from components.economy import Offer, Option
from components.progress import Progress
from game.ui.library import Library
from game.ui.wording import without_coordinates
from tests.game.ui.table.helpers import centre, go_shopping, items, send, state, toasts

SKULL = {"at": [9, 7], "item": "skull", "level": 2}
FULL = [{"at": [x, y], "item": "sprout"} for x in range(5, 10) for y in (6, 7)]


@pytest.fixture(params=[None, "1.0"], scope="module")
def release(request, tmp_path_factory):
    """With 1.0's content the rules accept these merges, but do not list them."""
    return Library(tmp_path_factory.mktemp("twins"), release=request.param)


@pytest.fixture
def sit(sit, release):
    return partial(sit, settings={"library": release})


def offer_a_skull(player, verb):
    """Returns the key of its card."""
    go_shopping(player)
    world = player.app.runs.session.run.world
    with world.transaction():
        shelf = next(each.shelf for each in state(player).shop if world.content[each.kind].type == "item")
        for entity, _ in world.query(Offer):
            world.delete(entity)
        if verb == "pick":
            world.put(Progress("pick", 2))
        world.spawn(Option("base:skull") if verb == "pick" else Offer("base:skull", shelf))
    send(player, do="give", kind="purse")
    player.wait(1)
    return "card", verb, 0


@pytest.mark.parametrize("verb", ["buy", "pick"])
@pytest.mark.parametrize("others", [[], FULL], ids=["with room", "on a full plot"])
def test_a_card_dropped_on_its_twin_merges(sit, verb, others):
    player = sit(*others, SKULL, target=10, money=50)
    card = offer_a_skull(player, verb)
    before = items(player)
    player.drag(player.spot(card).rect.center, centre(player, (9, 7)))
    player.finish_animation()
    assert (items(player), toasts(player)) == (before | {(9, 7): ("skull", 2 + 1)}, [])


def test_keys_go_to_a_free_slot_first_and_can_choose_the_twin(sit):
    player = sit(SKULL | {"at": [5, 6]}, target=10, money=50)
    player.walk_to(offer_a_skull(player, "buy"))
    player.key("Enter")
    assert player.ui.focus == ("cell", (6, 6))
    player.key("Left", "Enter")
    assert items(player) == {(5, 6): ("skull", 2 + 1)}


def test_no_refusal_names_a_cell_by_its_coordinates(sit):
    player = sit(SKULL, {"at": [5, 7], "item": "sprout"}, target=10, money=50)
    card = offer_a_skull(player, "buy")
    for cell in ((5, 7), (4, 7)):
        player.drag(player.spot(card).rect.center, player.app.screen.play.camera.point(cell))
        player.key("Esc")
    for key in "TS":
        player.point(("cell", (6, 7)))
        player.key(key)
    assert len(toasts(player)) >= 3
    assert [toast for toast in toasts(player) if re.search(r"\d", toast)] == []


@pytest.mark.parametrize(
    ("reason", "shown"),
    [
        ("There is nothing to buy back at [9, 8].", "There is nothing to buy back there."),
        ("(3, 4) is too far from [0,1].", "That cell is too far from that cell."),
        ("It costs $1,200 (2 of 3).", "It costs $1,200 (2 of 3)."),
    ],
)
def test_a_mods_refusal_loses_its_coordinates_too(reason, shown):
    assert without_coordinates(reason) == shown
