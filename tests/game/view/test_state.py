"""The view of a run agrees with its rules."""

import pytest

from game.testing import Table
from tests.systems.modding import write_mod


@pytest.mark.parametrize(("short_by", "payable"), [(10, True), (11, False)])
def test_an_offer_can_be_paid_for_with_the_debt_that_is_allowed(tmp_path, short_by, payable):
    mod = write_mod(tmp_path, {"credit": 'changes = [{ figure = "debt", add = 10 }]'})
    table = Table("t:credit . .", mods=mod).shop()
    offer = table.run.state().shop[0]
    table.shop(money=offer.price - short_by)
    assert any(buy["offer"] == 0 for buy in table.run.legal(["buy"])) == payable
    assert table.run.state().can_pay(offer) == payable
