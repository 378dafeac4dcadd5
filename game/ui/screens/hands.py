"""The run's hands: an example of each, its rank, its worth and how often it was played."""

from functools import partial

from game.ui.kit import Action, Rect, Screen, Spot, Tip, Ui, forms, numbers, theme, widgets
from game.ui.services import Services
from game.ui.table.figures import FIGURE_COLORS, as_decimal
from game.ui.table.hands import draw_faces, example
from game.ui.wording import how_bent
from game.view.state import HandView
from systems.definitions.hands import HandDef
from systems.store.language import tr
from systems.store.tags import joined

_ROWS = 8


class HandsScreen(Screen):
    overlay = True

    def __init__(self, services: Services) -> None:
        self.services = services
        self._pages = forms.Pages(2 * _ROWS)

    def act(self, action: Action) -> bool:
        if action is Action.HANDS:
            self.services.navigation.back()
        return action is Action.HANDS

    def scroll(self, steps: float) -> None:
        self._pages.scroll(steps)

    def draw(self, ui: Ui) -> None:
        head, grid = widgets.panel(ui, ui.stage.centered(1200, 684)).inset(6, 2).cut_top(46, 10)
        back, head = head.cut_right(132, 12)
        pager, head = head.cut_right(200, 12)
        title, head = head.cut_left(150)
        ui.heading(tr("Hands"), title.inset(6, 0), 36)
        ui.text(
            tr("A hand scores (base + its faces) × power. Power multiplies its sparks' points too."),
            head,
            17,
            theme.DIM,
        )
        widgets.button(
            ui,
            back,
            tr("Back"),
            self.services.navigation.back,
            action=Action.BACK,
            default=True,
            sound="back",
        )
        shown = self._pages.of(self.services.session.state.hands)
        rows = max(6, -(-len(shown) // 2))
        cells = (cell for column in grid.columns(2, 10) for cell in column.rows(rows, 6))
        for entry, cell in zip(shown, cells, strict=False):
            self._draw_hand(ui, entry, cell)
        self._pages.draw(ui, pager)

    def _tip(self, entry: HandView) -> Tip:
        content, ban = self.services.content, tr("It cannot be made now.") if entry.banned else ""
        hand = content.get(entry.id, HandDef)
        bent = how_bent(hand, self.services.session.state.bends)
        return Tip(hand.name, joined([self.services.art.text(entry.id, entry.level), bent]), warning=ban)

    def _draw_hand(self, ui: Ui, entry: HandView, cell: Rect) -> None:
        hand = self.services.content.get(entry.id, HandDef)
        forms.card(ui, Spot(hand.id, cell, tip=partial(self._tip, entry)), look=theme.HOLLOW)
        level, rest = cell.inset(10, 7).cut_left(62, 10)
        played, rest = rest.cut_right(62, 8)
        worth, words = rest.cut_right(166, 8)
        name, dice = words.centered(words.w, 55).cut_top(25, 2)
        upgraded = theme.darker(theme.GOLD, 0.25) if entry.level > 1 else theme.SLATE
        widgets.pill(
            ui, level.centered(62, 30), tr("Rank {level}", level=numbers.short(entry.level)), upgraded, 17
        )
        with ui.moved(alpha=0.4 if entry.banned else 1):
            ui.heading(hand.name, name, 21)
            draw_faces(ui, dice, example(hand, self.services.session.state.bends))
        _draw_worth(ui, worth.centered(worth.w, 30), entry)
        count, label = played.centered(played.w, 44).cut_top(28)
        ui.heading(
            numbers.short(entry.played),
            count,
            25,
            theme.ORANGE if entry.played else theme.FAINT,
            "center",
        )
        # Translators: It stands under the number of times that a hand was played.
        ui.text(tr("played"), label, 12, theme.DIM, "center")


def _draw_worth(ui: Ui, row: Rect, entry: HandView) -> None:
    if entry.banned:
        widgets.pill(ui, row, tr("Not allowed"), theme.darker(theme.RED, 0.5), 17)
        return
    base, rest = row.cut_left(80)
    times, power = rest.cut_left(22)
    widgets.pill(ui, base, numbers.short(entry.base), theme.darker(theme.BLUE, 0.15), 19)
    ui.heading("×", times, 19, theme.DIM, "center")
    widgets.pill(ui, power, numbers.fraction(as_decimal(entry.mult)), FIGURE_COLORS["power"], 19)
