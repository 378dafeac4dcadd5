from itertools import combinations

import pytest

from game.ui.kit import Rect
from game.ui.table.shelves import Shelves
from game.view.state import OfferView

STALL, SIDE = Rect(0, 400, 1230, 200), Rect(970, 0, 250, 220)


def offers(*kinds):
    return [OfferView(kind, "any", False, 1) for kind in kinds]


def shelves():
    return Shelves(lambda kind: kind.split()[0])


def test_items_come_first_and_a_sale_moves_nothing():
    shop = shelves()
    before = shop.lay_out(offers("die", "item a", "item b"), STALL, SIDE)
    after = shop.lay_out(offers("die", "item b"), STALL, SIDE)
    assert [(place.position, place.on_stall) for place in before] == [(1, True), (2, True), (0, False)]
    assert [place.position for place in after] == [None, 1, 0]
    assert [place.rect for place in after] == [place.rect for place in before]


@pytest.mark.parametrize("sort", ["item", "die"])
@pytest.mark.parametrize("count", [0, 1, 2, 5, 6, 11, 14, 15, 25])
def test_any_number_of_offers_fits_without_touching(count, sort):
    places = shelves().lay_out(offers(*[sort] * count), STALL, SIDE)
    assert len(places) == count
    assert all((STALL if on_stall else SIDE).inset(-1).holds(rect.at(1, 1)) for _, rect, on_stall in places)
    rects = [place.rect for place in places]
    assert not any(one.overlap(other).w * one.overlap(other).h for one, other in combinations(rects, 2))


@pytest.mark.parametrize(
    ("kinds", "on_stall"),
    [
        (["item"] * 4 + ["hand", "die", "consumable"], ["item"] * 4),
        (["hand"] * 5 + ["die"] * 4 + ["item"] * 3, ["item"] * 3 + ["die"] * 3),
    ],
)
def test_supplies_spill_onto_the_stall_only_when_their_list_is_crowded(kinds, on_stall):
    places = shelves().lay_out(offers(*kinds), STALL, SIDE)
    assert [kinds[place.position] for place in places if place.on_stall] == on_stall
