"""The numbers and words that float up during a show. No two of them ever overlap."""

from dataclasses import dataclass

from game.ui.kit import Point, Rect, Ui, motion, theme

MOST = 24
_LANES = 0, -1, 1, -2
"""A new tag takes the first of these rows that is free, counted down from its own."""
_WIDEST = 460


@dataclass
class Tag:
    """It pops up, waits to be read, and then flies to the figure at `end`, if it joins one."""

    text: str
    color: str
    size: int
    start: Point
    end: Point | None
    age: float = 0.0
    home: Rect | None = None

    @property
    def progress(self) -> float:
        return self.age / (0.75 if self.end else 1.1)


def _touch(one: Rect, other: Rect) -> bool:
    shared = one.overlap(other)
    return shared.w > 0 and shared.h > 0


class Tags:
    def __init__(self) -> None:
        self._tags: list[Tag] = []
        self.shown: list[Rect] = []

    def add(self, tag: Tag) -> None:
        self._tags = [*self._tags[1 - MOST :], tag]

    def update(self, seconds: float) -> None:
        for tag in self._tags:
            tag.age += seconds
        self._tags = [tag for tag in self._tags if tag.progress < 1]

    def draw(self, ui: Ui) -> None:
        """Where two would still meet, the older gives way."""
        for tag in self._tags:
            tag.home = tag.home or self._free_place(ui, tag)
        self.shown = []
        for tag in reversed(self._tags):
            assert tag.home
            place = _place(ui, tag, tag.home)
            if not any(_touch(place, each) for each in self.shown):
                self.shown.append(place)
                _draw(ui, tag, tag.home, place)

    def _free_place(self, ui: Ui, tag: Tag) -> Rect:
        w, h = min(_WIDEST, ui.measure(tag.text, tag.size, face="head")[0] + 18), tag.size + 11
        x, y = min(max(tag.start[0], w / 2), ui.area.w - w / 2), max(h / 2, tag.start[1] - 38)
        lanes = [Rect.around((x, y + lane * (h + 2)), w, h) for lane in _LANES]
        taken = [other.home for other in self._tags if other.home]
        free = (lane for lane in lanes if lane.y >= 0 and not any(_touch(lane, each) for each in taken))
        return next(free, lanes[0])


def _place(ui: Ui, tag: Tag, home: Rect) -> Rect:
    if ui.settings.reduced_motion:
        return home
    (x, y), zoom = home.center, motion.ease_out(0.2 + tag.progress * 5)
    if tag.end:
        flown = motion.clamp((tag.progress - 0.55) / 0.45) ** 2
        x, y, zoom = motion.lerp(x, tag.end[0], flown), motion.lerp(y, tag.end[1], flown), zoom - 0.3 * flown
    return Rect.around((x, y), home.w * zoom, home.h * zoom)


def _draw(ui: Ui, tag: Tag, home: Rect, place: Rect) -> None:
    box, alpha = Rect.around((0, 0), home.w, home.h), (1 - tag.progress) * (12 if tag.end else 4)
    with ui.moved(*place.center, zoom=place.w / home.w, alpha=min(1, alpha)):
        ui.box(box, theme.Box(tag.color, theme.darker(tag.color, 0.25), theme.INK, 2, 9))
        ink = theme.INK if sum(theme.rgba(tag.color)[:3]) > 1.98 else theme.WHITE
        ui.text(tag.text, box.inset(4, 2), tag.size, ink, "center", face="head", elide=True)
