"""The card that explains what is pointed at, with a note under it for each keyword."""

from typing import NamedTuple

from game.ui.kit import theme, widgets
from game.ui.kit.keywords import explain, highlight
from game.ui.kit.rect import Rect
from game.ui.kit.spots import Tip
from game.ui.kit.text import Span, Text
from game.ui.kit.ui import Ui

_PAD, _GAP, _TITLE = 13, 7, 26
_MOST_NOTES = 3
_NOTES_RATE = 2.5
"""Notes come half a second after the card, so that a passing pointer hides little."""
_NOTE = theme.Box("#241d49", "#1b1538", theme.SLATE, 1.5, 10, shadow=6)


class _Paragraph(NamedTuple):
    text: Text
    size: float
    color: str


def draw_tip(ui: Ui, tip: Tip, anchor: Rect) -> None:
    paragraphs = [
        _Paragraph(highlight(tip.body, on_paper=True) if tip.body else "", 15, "#463c6b"),
        _Paragraph(tip.warning, 15, "#cf2140"),
        _Paragraph(tip.footer, 13, "#8a6a32"),
    ]
    paragraphs = [each for each in paragraphs if each.text]
    width = (250 if len(tip.body) + len(tip.footer) < 220 else 360) * ui.text_scale
    heights = [ui.measure(each.text, each.size, width - 2 * _PAD)[1] for each in paragraphs]
    frame = 2 * _PAD + (_TITLE if tip.title else -_GAP) + _GAP * len(heights)
    squeeze = min(1, (ui.area.h - 16 - frame) / max(1, sum(heights)))
    height = frame + sum(heights) * squeeze
    notes = _notes(ui, tip, width, ui.area.h - 16 - height)
    place = _place(ui.area.inset(8), anchor, width, height + sum(tall + 5 for _, tall in notes))
    card, below = place.cut_top(height, 5)
    _draw_card(ui, tip, card, anchor)
    room = card.inset(_PAD).cut_top(_TITLE, _GAP)[1] if tip.title else card.inset(_PAD)
    for each, tall in zip(paragraphs, heights, strict=True):
        row, room = room.cut_top(tall * squeeze, _GAP)
        ui.text(each.text, row, each.size, each.color, wrap=True, valign="top")
    lingered = ui.ease(("notes", tip.title, anchor), 1, _NOTES_RATE, start=0)
    with ui.moved(alpha=8 * lingered - 6):
        for note, tall in notes if lingered > 0.75 else ():
            row, below = below.cut_top(tall, 5)
            ui.box(row, _NOTE)
            ui.text(note, row.inset(_PAD, 8), 13, theme.DIM, wrap=True)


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


def _notes(ui: Ui, tip: Tip, width: float, room: float) -> list[tuple[Text, float]]:
    """As many of the explanations as there is room for."""
    keywords = [note for note in explain(f"{tip.body} {tip.warning}") if note[0] != tip.title]
    notes: list[tuple[Text, float]] = []
    for name, meaning in (*tip.notes, *keywords[:_MOST_NOTES]):
        text = Span(f"{name}  ", theme.CREAM), *highlight(meaning)
        tall = ui.measure(text, 13, width - 2 * _PAD)[1] + 17
        room -= tall + 5
        if room > 0:
            notes.append((text, tall))
    return notes


def _place(bounds: Rect, anchor: Rect, w: float, h: float) -> Rect:
    """Beside the anchor if there is room; otherwise over or under it."""
    x, y = anchor.right + 14, min(anchor.y - 6, anchor.center[1] - 30)
    if x + w > bounds.right:
        x = anchor.x - 14 - w
    if x < bounds.x:
        x, y = anchor.center[0] - w / 2, anchor.y - h - 10 if anchor.y - h > 18 else anchor.bottom + 10
    return Rect(max(bounds.x, min(x, bounds.right - w)), max(bounds.y, min(y, bounds.bottom - h)), w, h)
