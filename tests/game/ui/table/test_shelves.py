from itertools import combinations

import pytest

from game.ui.kit import Rect
from game.ui.table.shelves import Shelves
from game.view.state import OfferView

ROOM = Rect(0, 0, 950, 270)


def offers(*kinds):
    return [OfferView(kind, "any", False, 1) for kind in kinds]


def shelves():
    return Shelves(lambda kind: "item" if kind.startswith("item") else "die", lambda kind: kind)


def test_items_come_first_and_a_sale_moves_nothing():
    shop = shelves()
    before = shop.lay_out(offers("die", "item a", "item b"), ROOM)
    after = shop.lay_out(offers("die", "item b"), ROOM)
    assert [position for position, _ in before] == [1, 2, 0]
    assert after == list(zip((None, 1, 0), (place for _, place in before), strict=True))


@pytest.mark.parametrize("count", [0, 1, 2, 5, 6, 11, 14, 15, 25])
def test_any_number_of_offers_fits_without_touching(count):
    places = [place for _, place in shelves().lay_out(offers(*["die"] * count), ROOM)]
    assert len(places) == count
    assert all(ROOM.inset(-1).holds(place.at(1, 1)) for place in places)
    assert not any(one.overlap(other).w * one.overlap(other).h for one, other in combinations(places, 2))


def test_a_card_with_much_to_say_is_wider_but_only_so_far():
    kinds = ["item"] * 3 + ["d", "d" * 90, "d" * 5000]
    places = [place for _, place in shelves().lay_out(offers(*kinds), Rect(0, 0, 386, 270))]
    assert [place.w for place in places[3:]] == pytest.approx([100, 125, 145])
