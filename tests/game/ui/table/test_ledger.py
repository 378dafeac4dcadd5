from decimal import Decimal

import pytest

from components.hands import Hand
from game.ui.table.breakdown import Breakdown, Gain, previewed_breakdown
from game.ui.table.hud.ledger_lines import HandLine, lines_of, weightiest
from tests.game.ui.table.helpers import roll, send


def previewed(player):
    return previewed_breakdown(player.app.screen.play.scene.state)


def gains(*entries):
    return tuple(Gain(source, figure, Decimal(amount)) for source, figure, amount in entries)


def test_singles_share_a_line(sit):
    player = sit()
    roll(player, 1, 2, 2, 4, 6)
    singles, pair = sorted(lines_of(previewed(player)), key=lambda line: -line.times)
    assert (singles.times, singles.hand.score, pair.hand.score) == (3, 6 + 9 + 11, 21)


@pytest.mark.release("1.0")
def test_the_lines_add_up_to_the_factors_with_a_pot_and_a_push(sit):
    player = sit({"at": [6, 7], "item": "high_roller"})
    roll(player, 1, 2, 3, 4, 5)
    send(player, do="rig", faces=[6] * 5)
    send(player, do="push")
    count = previewed(player)
    hand, *rest = lines_of(count)
    assert rest == [
        ("pot", "points", 180),
        ("pushes", "xmult", Decimal("1.15")),
        ("base:high_roller", "points", 15),
    ]
    assert count.base == hand.hand.score + 180 + 15


def test_what_moves_the_total_most_is_kept_in_its_order():
    pair = Hand("pair", (5, 5), (1, 2), base=10, mult=1, factor=1, score=20)
    feeds = gains(("a", "points", 30), ("b", "xmult", "0.4"), ("c", "mult", "0.1"), ("d", "points", 50))
    count = Breakdown((pair,), points=80, mult=Decimal("0.1"), xmult=Decimal("0.4"), gains=feeds)
    kept, rest = weightiest(count, lines_of(count), 3)
    assert kept == [HandLine(pair, 0), Gain("b", "xmult", Decimal("0.4")), Gain("d", "points", 50)]
    assert [line.source for line in rest] == ["a", "c"]


def test_an_xmult_of_nothing_is_the_weightiest_of_all():
    count = Breakdown(points=5, gains=gains(("a", "money", 1), ("b", "points", 5), ("c", "xmult", 0)))
    assert [line.source for line in weightiest(count, lines_of(count), 3)[0]] == ["a", "b", "c"]
    count = count._replace(points=10)
    assert [line.source for line in weightiest(count, lines_of(count), 2)[0]] == ["a", "c"]
