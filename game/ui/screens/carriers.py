"""The items that carried a run, for its last screen."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from components.plot import Earned
from game.ui.kit import Rect, Spot, Ui, highlight, theme
from game.ui.screens.portraits import tip_for
from game.ui.services import Services
from game.ui.session import Session
from game.ui.table.tips import earnings
from systems.store.language import tr

MOST_CARRIERS = 4
_LEAST_SHARE = 0.05


class Carrier(NamedTuple):
    kind: str
    earned: Earned


def carriers_of(session: Session) -> list[Carrier]:
    told = (session.explain(item.id) for item in session.state.items)
    return ranked([Carrier(each.kind, each.earned) for each in told if each and not each.foreign])


def ranked(items: Sequence[Carrier]) -> list[Carrier]:
    """An item counts for its share of all the points, plus its shares of all the mult and all the ×total."""
    parts = [(max(0, int(each.points)), max(0, int(each.mult * 100)), _doublings(each)) for _, each in items]
    wholes = [max(1, sum(column)) for column in zip(*parts, strict=True)]
    shares = [sum(part / whole for part, whole in zip(own, wholes, strict=True)) for own in parts]
    order = sorted(range(len(items)), key=lambda at: -shares[at])
    return [items[at] for at in order if shares[at] >= _LEAST_SHARE][:MOST_CARRIERS]


def _doublings(earned: Earned) -> int:
    """Counts, in hundredths, how often its ×total would double a score."""
    return round(100 * (math.log2(max(100, int(earned.xmult * 100))) - math.log2(100)))


def draw_carriers(ui: Ui, services: Services, rect: Rect, carriers: Sequence[Carrier]) -> None:
    ui.box(rect, theme.PANEL)
    label, room = rect.inset(12, 8).cut_left(96, 8)
    ui.text(tr("Carried by"), label, 21, theme.GOLD, face="head")
    for index, ((kind, earned), card) in enumerate(
        zip(carriers, room.columns(MOST_CARRIERS, 8), strict=False)
    ):
        ui.box(card, theme.HOLLOW)
        picture, words = card.inset(8, 4).cut_left(42, 8)
        services.art.draw_kind(ui, kind, picture.center, 40)
        name, gave = words.cut_top(23)
        ui.text(services.art.name(kind), name, 19, face="head", elide=True)
        ui.text(highlight(earnings(earned)), gave, 15, theme.DIM, wrap=True, elide=True)
        ui.spot(Spot(("carrier", index), card, tip=tip_for(services.art, kind), focusable=False))
