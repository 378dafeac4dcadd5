"""The card that explains what is pointed at, with a note under it for each keyword."""

import math
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from game.ui.kit import theme, widgets
from game.ui.kit.actions import Action
from game.ui.kit.keywords import highlight, keywords_in
from game.ui.kit.rect import Rect
from game.ui.kit.spots import Spot, Tip
from game.ui.kit.text import Span, Text
from game.ui.kit.ui import Ui
from systems.store.language import tr

_PAD, _GAP, _TITLE = 13, 7, 26
_MOST_NOTES = 3
FAMILIAR = 5
"""A keyword that has been explained this often is explained only with the exact rules."""
_WAIT, _NOTES_WAIT = 0.35, 0.9
"""Notes come a while after the card, so that a passing pointer hides little."""
_DIAGRAM, _FIGURE = (62, 62), (140, 105)
_NOTE = theme.Box("#241d49", "#1b1538", theme.SLATE, 1.5, 10, shadow=6)


class _Paragraph(NamedTuple):
    text: Text
    size: float
    color: str


class _Note(NamedTuple):
    keyword: str
    """It is empty for a note on anything but a keyword."""
    text: Text
    height: float


def draw_tip(ui: Ui, tip: Tip, spot: Spot) -> list[str]:
    """Returns the keywords that it explained."""
    age = ui.dwell(("tip", spot.key)) - _WAIT * spot.over
    if age < 0:
        return []
    with ui.moved(alpha=1 if ui.settings.reduced_motion else 0.3 + age * 8):
        return [note.keyword for note in _draw_stack(ui, tip, spot, age) if note.keyword]


def _draw_stack(ui: Ui, tip: Tip, spot: Spot, age: float) -> list[_Note]:
    paragraphs = [
        _Paragraph(highlight(tip.body, on_paper=True) if tip.body else "", 15, "#463c6b"),
        _Paragraph(tip.warning, 15, "#cf2140"),
        _Paragraph(tip.flavour and tr("“{words}”", words=tip.flavour), 13, "#7d62a8"),
        _Paragraph(tip.footer, 13, "#8a6a32"),
        _exact_rule(ui, tip),
    ]
    paragraphs = [each for each in paragraphs if each.text]
    column = (224 if len(tip.body) + len(tip.footer) < 220 else 334) * ui.text_scale
    aside = _FIGURE if tip.figure else _DIAGRAM if tip.reach else None
    width = column + 2 * _PAD + (aside[0] + _GAP if aside else 0)
    if spot.dock:
        width, column = spot.dock.w, spot.dock.w - 2 * _PAD
    heights = [ui.measure(each.text, each.size, column)[1] for each in paragraphs]
    frame = 2 * _PAD + (_TITLE if tip.title else -_GAP) + _GAP * len(heights)
    frame += aside[1] if aside and spot.dock else 0
    squeeze = min(1, (ui.area.h - 16 - frame) / max(1, sum(heights)))
    height = max(frame + sum(heights) * squeeze, 2 * _PAD + _TITLE + _GAP + aside[1] if aside else 0)
    anchor, bounds = spot.beside or spot.rect, ui.area.inset(8)
    foot = spot.dock.bottom if spot.dock else anchor.y - 8
    notes = _notes(ui, tip, width, (foot - 8 if spot.over else bounds.h) - height)
    whole = height + sum(note.height + 5 for note in notes)
    if spot.over:
        middle = (spot.dock or spot.rect).center[0]
        place = _inside(bounds, Rect(middle - width / 2, foot - whole, width, whole))
    else:
        place = _place(bounds, anchor, width, whole, (spot.window or bounds).right)
    place = clear_of(ui.spoken_of, anchor if spot.over else spot.rect, place, bounds)
    cut = Rect.cut_bottom if spot.over else Rect.cut_top
    card, rest = cut(place, height, 5)
    _draw_card(ui, tip, card, anchor)
    room = card.inset(_PAD).cut_top(_TITLE, _GAP)[1] if tip.title else card.inset(_PAD)
    if aside:
        paint = tip.figure or partial(widgets.reach_on_paper, ui, offsets=tip.reach)
        under = room.cut_bottom(aside[1])[0].centered(*aside)
        paint(under if spot.dock else Rect(room.right - aside[0], room.y, *aside))
    for each, tall in zip(paragraphs, heights, strict=True):
        row, room = room.cut_top(tall * squeeze, _GAP)
        ui.text(each.text, row.cut_left(column)[0], each.size, each.color, wrap=True, valign="top")
    shown = notes if age > _NOTES_WAIT else []
    with ui.moved(alpha=(age - _NOTES_WAIT) * 8):
        for note in shown:
            row, rest = cut(rest, note.height, 5)
            ui.box(row, _NOTE)
            ui.text(note.text, row.inset(_PAD, 8), 13, theme.DIM, wrap=True)
    return shown


def _exact_rule(ui: Ui, tip: Tip) -> _Paragraph:
    """A controller has no button to spare for it, so there it always shows."""
    key = ui.key_label(Action.EXACT_RULES)
    if tip.exact and (ui.exact_rules or not key):
        return _Paragraph(highlight(tr("Exactly: {rule}", rule=tip.exact), on_paper=True), 13, "#463c6b")
    return _Paragraph(tip.exact and tr("Press {key} for the exact rule", key=key), 12, theme.FAINT)


def _draw_card(ui: Ui, tip: Tip, card: Rect, anchor: Rect) -> None:
    ui.box(card, theme.PAPER)
    level = anchor.center[1]
    if card.y + 20 < level < card.bottom - 20:
        side, x = ("left", card.x - 2) if card.x > anchor.x else ("right", card.right + 2)
        ui.icon(f"menu-{side}", (x, level), 44, "#f9f0de")
    title = card.inset(_PAD).cut_top(_TITLE)[0]
    if tip.tag:
        wide = min(title.w / 2, ui.measure(tip.tag.upper(), 12, face="head")[0] + 18)
        tag, title = title.cut_right(wide, 6)
        widgets.pill(ui, tag.inset(0, 2), tip.tag.upper(), theme.darker(tip.tag_color, 0.18), 12)
    ui.text(tip.title, title, 21, theme.PLUM, face="head", elide=True)


def _notes(ui: Ui, tip: Tip, width: float, room: float) -> list[_Note]:
    """Returns as many of the explanations as there is room for."""
    met = {} if ui.exact_rules else ui.settings.words_met
    words = [(word.name, tr(word.name), tr(word.meaning)) for word in keywords_in(tip.body, tip.warning)]
    words += [(name, name, meaning) for name, meaning in tip.terms]
    keywords = [
        (keyword, name, meaning)
        for keyword, name, meaning in words
        if name != tip.title and met.get(keyword, 0) < FAMILIAR
    ]
    notes: list[_Note] = []
    for keyword, name, meaning in (*(("", *note) for note in tip.notes), *keywords[:_MOST_NOTES]):
        text = Span(f"{name}  ", theme.CREAM), *highlight(meaning)
        tall = ui.measure(text, 13, width - 2 * _PAD)[1] + 17
        room -= tall + 5
        if room > 0:
            notes.append(_Note(keyword, text, tall))
    return notes


def _place(bounds: Rect, anchor: Rect, w: float, h: float, edge: float) -> Rect:
    """Places it beside the anchor if there is room, short of `edge` if it can; otherwise over or under it."""
    x, y = anchor.right + 14, min(anchor.y - 6, anchor.center[1] - 30)
    if x + w > bounds.right or (x + w > edge + 30 and anchor.x - 14 - w >= bounds.x):
        x = anchor.x - 14 - w
    if x < bounds.x:
        x, y = anchor.center[0] - w / 2, anchor.y - h - 10 if anchor.y - h > 18 else anchor.bottom + 10
    return _inside(bounds, Rect(x, y, w, h))


def clear_of(spoken_of: list[Rect], pointed: Rect, place: Rect, bounds: Rect) -> Rect:
    """Moves `place` as little as will uncover what is spoken of, or as much of that as can be."""

    def covered(rect: Rect) -> int:
        return round(sum(part.w * part.h for part in map(rect.overlap, (pointed, *spoken_of))))

    if not spoken_of or not covered(place):
        return place
    others = (_inside(bounds, each) for each in _around([pointed, *spoken_of], place))
    return min(others, key=lambda rect: (covered(rect), math.dist(rect.center, pointed.center)))


def _around(rects: list[Rect], place: Rect) -> Iterator[Rect]:
    left, right = min(rect.x for rect in rects), max(rect.right for rect in rects)
    top, bottom = min(rect.y for rect in rects), max(rect.bottom for rect in rects)
    for x in (place.x, left - _GAP - place.w, right + _GAP):
        for y in (place.y, top - _GAP - place.h, bottom + _GAP):
            yield Rect(x, y, place.w, place.h)


def _inside(bounds: Rect, rect: Rect) -> Rect:
    x, y, w, h = rect
    return Rect(max(bounds.x, min(x, bounds.right - w)), max(bounds.y, min(y, bounds.bottom - h)), w, h)
