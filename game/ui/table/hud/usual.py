"""Your usual round, and what it would become with the thing in hand on the slot that is pointed at."""

from game.ui.kit import Rect, Span, Spot, Tip, Ui, numbers, theme
from game.ui.kit.text import Text
from game.ui.table.cells import pointed_cell
from game.ui.table.play import Play
from game.ui.table.plot.worth import change_color
from systems.store.language import tr, tr_later

_MEANING = tr_later("What one round scores with this plot, on average, over a fixed sample of throws.")


def draw_figure(ui: Ui, rect: Rect, name: str, figure: Text, color: str = theme.CREAM) -> None:
    """The name stands over the figure, or beside it where the room is low."""
    if rect.h >= 50:
        label, room = rect.centered(rect.w, min(rect.h, 68)).cut_top(18)
        ui.text(name.upper(), label, 14, theme.DIM, "center")
        ui.heading(figure, room, 44, color, "center")
    else:
        label, room = rect.cut_left(66, 2)
        ui.text(name.upper(), label, 12, theme.DIM, wrap=True)
        ui.heading(figure, room, 28, color, "right")


def draw_usual_round(ui: Ui, play: Play, rect: Rect) -> None:
    usual, cell = play.appraisal.usual, pointed_cell(ui)
    placing = play.appraisal.placings.get(cell) if cell else None
    spans = [Span(numbers.short(usual.mean) if usual else "…")]
    if usual and placing:
        after = placing.worth.forecast.mean
        spans.append(Span(f" » {numbers.short(after)}", change_color(usual.mean, after)))
    draw_figure(
        ui, rect, tr("Usual, if turned") if placing and placing.turns else tr("Usual round"), tuple(spans)
    )
    footer = (
        tr("From {low} to {high}.", low=numbers.short(usual.low), high=numbers.short(usual.high)) + "\n"
        if usual
        else ""
    )
    footer += tr("Pick something up, and each slot shows how it would change.")
    ui.spot(
        Spot(
            "usual round", rect, tip=Tip(tr("Your usual round"), tr(_MEANING), footer=footer), focusable=False
        )
    )
