"""A picture of the run that has just ended, saved to share."""

from io import BytesIO
from pathlib import Path

from PIL import Image

from game.saves.errors import SaveError
from game.saves.files import write_whole
from game.saves.history import Record
from game.saves.recording import record_of
from game.ui.backdrops import draw_backdrop
from game.ui.kit import Action, Rect, Span, Ui, numbers, theme, widgets
from game.ui.screens.miniature import draw_miniature
from game.ui.screens.page import Page, nothing_here
from game.ui.screens.summary import opening_of
from game.ui.services import Services
from systems.store.language import tr, tr_later

PIXELS = 1600, 900
_LONGEST_WAIT_SECONDS = 8
_LARGEST_TILE = 150
_PLATE = theme.Box("#2e2659ee", "#221b45ee", theme.GOLD, 3, 22, shadow=12)


class PicturePage(Page):
    """A first exposure orders the drawings at the picture's size. The second is kept."""

    title, icon, color = tr_later("Picture"), "camera", theme.ORANGE

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._record = record = record_of(services.session.run)
        name = f"tumbleplot-{record.ended[:10]}-level-{record.figures['level']}-{record.id[:6]}.png"
        self.path: Path = services.home.absolute() / "pictures" / name
        self._picture: Image.Image | None = None
        self._trouble = ""
        self._waited = 0.0
        self._expose()

    def _expose(self) -> Image.Image:
        return self.services.stack.photograph(lambda ui: _draw_card(ui, self.services, self._record), PIXELS)

    def update(self, dt: float) -> None:
        self._waited += dt
        if self._picture or (self.services.assets.stickers.busy and self._waited < _LONGEST_WAIT_SECONDS):
            return
        self._picture, encoded = self._expose(), BytesIO()
        self._picture.save(encoded, "PNG")
        try:
            write_whole(self.path, encoded.getvalue())
        except SaveError as error:
            self._trouble = str(error)

    def _copy_path(self) -> None:
        self.services.clipboard.set_clipboard_text(str(self.path).encode("utf-8", "replace").decode())
        self.services.effects.toast(tr("The path is on the clipboard."), "content-copy", theme.GREEN)

    def draw_body(self, ui: Ui, body: Rect, header: Rect) -> None:
        if not (picture := self._picture):
            nothing_here(ui, body, self.icon, tr("Hold still…"))
            return
        footer, room = body.cut_bottom(76, 16)
        frame = room.centered(room.h * PIXELS[0] / PIXELS[1], room.h)
        ui.box(frame.inset(-6), theme.PAPER)
        ui.picture(self, frame, lambda w, h: picture.resize((w, h), Image.Resampling.LANCZOS).convert("RGBA"))
        copy, words = widgets.panel(ui, footer).cut_right(270, 12)
        told, color = (
            (self._trouble, theme.RED)
            if self._trouble
            else (tr("Saved as {path}", path=self.path), theme.CREAM)
        )
        ui.text(told, words.inset(6, 0), 17, color, wrap=True, elide=True)
        widgets.button(
            ui,
            copy,
            tr("Copy path"),
            self._copy_path,
            icon="content-copy",
            action=Action.COPY,
            off=self._trouble,
        )


def _draw_card(ui: Ui, services: Services, record: Record) -> None:
    draw_backdrop(ui, services.session.world, 0.12)
    plate, plot = ui.area.inset(30).cut_left(370, 26)
    draw_miniature(services, plot, record.plot, record.things, _LARGEST_TILE)
    ui.box(plate, _PLATE)
    logo, rest = plate.inset(24, 18).cut_top(74, 6)
    ui.title((Span("Tumble", theme.GOLD), Span("plot", theme.GREEN)), logo, 62, align="center")
    level, won = numbers.short(record.figures["level"]), record.outcome == "won"
    headline, rest = rest.cut_top(56)
    ui.heading(tr("Victory!") if won else tr("A good try"), headline, 44, align="center")
    opening, rest = rest.cut_top(46, 10)
    ui.text(opening_of(services.content, record), opening, 18, theme.DIM, "center", wrap=True, elide=True)
    facts = (
        (tr("Score"), numbers.short(sum(each.score for each in record.levels)), theme.GOLD),
        (tr("Best bank"), numbers.short(record.figures["bank"]), theme.GREEN),
        (tr("Level"), level, theme.CYAN),
        (tr("Seed"), record.seed, theme.CREAM),
    )
    for (label, value, color), row in zip(facts, rest.rows(len(facts), 10), strict=True):
        ui.box(row, theme.HOLLOW)
        top, under = row.inset(12, 8).cut_top(20)
        ui.text(label.upper(), top, 15, theme.DIM, "center")
        ui.text(
            value,
            under,
            44,
            color,
            "center",
            face="body" if value is record.seed else "head",
            wrap=True,
            elide=True,
        )
