"""The places on a screen that can be pointed at, and which of them has the focus."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass

from game.ui.kit.actions import Action
from game.ui.kit.rect import Point, Rect
from game.ui.kit.theme import PURPLE


@dataclass(frozen=True)
class Tip:
    """A tip is a tooltip. Keywords in `body` are explained; `warning` is red, and `footer` is small."""

    title: str
    body: str = ""
    tag: str = ""
    tag_color: str = PURPLE
    warning: str = ""
    footer: str = ""
    notes: tuple[tuple[str, str], ...] = ()
    reach: frozenset[tuple[int, int]] = frozenset()
    """These are the offsets of a shape, for a diagram."""
    exact: str = ""
    """This is the exact rule, if `body` is a written line."""
    flavour: str = ""
    figure: Callable[[Rect], None] | None = None
    """This paints a picture beside the text, in place of the diagram."""
    terms: tuple[tuple[str, str], ...] = ()
    """These notes are true of many things, so they stop once they are familiar, as keywords do."""


@dataclass(slots=True)
class Spot:
    """A spot is a control, declared afresh every frame. The mouse, keys and controller all reach it.

    press    a click, Confirm while it has the focus, or its `action`
    off      why it cannot be pressed; shown as its tooltip and when it is tried
    default  it takes Confirm, and the first focus, when the player has chosen nothing else
    repeat   a quick second click counts too; otherwise a double click presses once
    alt      a right click
    drag     the pointer is being dragged from it; `drop` follows, and `press` does not
    adjust   Left and Right, as -1 and 1, instead of moving the focus
    beside   what its tooltip should keep clear of, if that is more than the spot
    over     its tooltip waits a moment, and stands above `beside`: for a row that the pointer often crosses
    dock     its tooltip stands at the foot of this column, and is as narrow
    """

    key: Hashable
    rect: Rect
    press: Callable[[], object] | None = None
    tip: Tip | Callable[[], Tip | None] | None = None
    action: Action | None = None
    off: str = ""
    default: bool = False
    repeat: bool = False
    focusable: bool = True
    radius: float = 14
    sound: str = "click"
    alt: Callable[[], object] | None = None
    drag: Callable[[Point], object] | None = None
    drop: Callable[[Point], object] | None = None
    adjust: Callable[[int], object] | None = None
    window: Rect | None = None
    beside: Rect | None = None
    over: bool = False
    dock: Rect | None = None

    def under(self, point: Point) -> bool:
        return self.rect.holds(point) and (self.window is None or self.window.holds(point))


def nearest_toward(origin: Rect, direction: tuple[int, int], spots: list[Spot]) -> Spot | None:
    """Returns the spot that an arrow key should lead to: ahead, near, and in line if possible."""

    def along_and_across(rect: Rect) -> tuple[float, float, float, float]:
        sign = sum(direction)
        x, y = rect.center
        return (
            (x * sign, rect.w / 2, y, rect.h / 2) if direction[0] else (y * sign, rect.h / 2, x, rect.w / 2)
        )

    start, depth, lane, breadth = along_and_across(origin)
    best, lowest = None, float("inf")
    for spot in spots:
        ahead, its_depth, its_lane, its_breadth = along_and_across(spot.rect)
        if ahead - start < max(1, min(depth, its_depth)):
            continue
        gap = max(0, ahead - start - depth - its_depth)
        aside = abs(its_lane - lane) - breadth - its_breadth
        cost = gap + (60 + 3 * aside if aside >= 0 else 0) + 0.05 * (abs(its_lane - lane) + ahead - start)
        if cost < lowest:
            best, lowest = spot, cost
    return best
